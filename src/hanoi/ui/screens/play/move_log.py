"""The Moves panel. It reads only the rows in view, so a game of any length is quick."""

from pygame import FRect

from hanoi.core import Move
from hanoi.core.message import InContext
from hanoi.language.catalogue import say, tr, written
from hanoi.play.play_session import PlaySession
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import ScrollPosition, scroll_list

ROW_HEIGHT = 32
NARROWEST_NUMBER = 24
DISK_NAME_WIDTH, ROUTE_WIDTH = 58, 46
NARROWEST_DISK, WIDEST_DISK, DISK_HEIGHT = 16, 40, 12
CHIP_WIDTH, CHIP_HEIGHT = 32, 20
FULL_ROW_WIDTH = 270  # What a row with the disk's name needs beside its number.
LONGEST_NUMBER = len("999,999,999")
EMPTY_ICON, EMPTY_WORDS_HEIGHT = 32, 60


def add(kit: Kit, session: PlaySession, area: FRect, scroll: ScrollPosition) -> None:
    theme, timeline = kit.theme, session.timeline
    if not timeline.length:
        _add_empty(kit, area)
        return
    number_width = max(NARROWEST_NUMBER, kit.width(_short(timeline.length), CAPTION))
    add_disk = _add_named_disk if area.w - number_width > FULL_ROW_WIDTH else _add_chip
    for index, row in scroll_list(
        kit,
        "log",
        say(InContext("tab", "Moves")),
        area,
        scroll,
        count=timeline.length,
        row_height=ROW_HEIGHT,
        selected=timeline.cursor - 1,
        select=lambda index: session.seek(index + 1),
    ):
        number, row = index + 1, inset(row, space.SMALL)
        move, ink = timeline.move(number), theme.ink if number <= timeline.cursor else theme.muted
        number_cell = cut_left(row, number_width, space.SMALL)
        kit.text(_short(number), number_cell, CAPTION, theme.muted, RIGHT)
        add_disk(kit, row, move, timeline.puzzle.disks, ink)
        route = f"{move.source} → {move.target}"
        kit.text(route, cut_left(row, ROUTE_WIDTH, space.TINY), LABEL, ink, LEFT)
        if session.shows_distance and (cost := timeline.cost(number)):
            _add_detour(kit, row, cost)


def _short(number: int) -> str:
    """Neighbouring rows differ in their last digits, so a long number keeps those."""
    digits = written(number)
    return digits if len(digits) <= LONGEST_NUMBER else f"…{digits[-LONGEST_NUMBER:]}"


def _add_empty(kit: Kit, area: FRect) -> None:
    block = around(area.center, area.w, 2 * EMPTY_ICON + space.SMALL + EMPTY_WORDS_HEIGHT)
    centre = cut_top(block, 2 * EMPTY_ICON, space.SMALL).center
    kit.circle(centre, EMPTY_ICON, kit.theme.accent_soft)
    kit.icon("list", centre, EMPTY_ICON, kit.theme.accent)
    kit.paragraph(tr("No moves yet.\nPick up the top disk to begin!"), block, BODY, kit.theme.muted)


def _add_named_disk(kit: Kit, row: FRect, move: Move, disks: int, ink: Colour) -> None:
    """Takes its room from the left of `row`."""
    width = NARROWEST_DISK + (WIDEST_DISK - NARROWEST_DISK) * move.disk / disks
    shape = around(cut_left(row, WIDEST_DISK, space.SMALL).center, width, DISK_HEIGHT)
    kit.box(shape, kit.theme.disk(move.disk, disks), DISK_HEIGHT / 2)
    name = tr("Disk {disk}", disk=move.disk)
    kit.text(name, cut_left(row, DISK_NAME_WIDTH, space.TINY), BODY, ink, LEFT)


def _add_chip(kit: Kit, row: FRect, move: Move, disks: int, ink: Colour) -> None:
    """The disk as a number on its colour. Takes its room from the left of `row`."""
    chip = around(cut_left(row, CHIP_WIDTH, space.SMALL).center, CHIP_WIDTH, CHIP_HEIGHT)
    colour = kit.theme.disk(move.disk, disks)
    kit.box(chip, colour, CHIP_HEIGHT / 2)
    kit.text(str(move.disk), chip, TAG, ink_on(colour))


def _add_detour(kit: Kit, cell: FRect, cost: int) -> None:
    words = tr("detour +{n}", n=cost)
    if kit.width(words, TAG) > cell.w:
        words = f"+{written(cost)}"
    kit.text(words, cell, TAG, kit.theme.warning, RIGHT)

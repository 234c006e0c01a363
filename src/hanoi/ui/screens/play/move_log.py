"""Lists the moves of the game in the side panel. A click on a row goes to that move.

Only the visible rows are read, so the list is fast for a game of any length. A "detour" is a move
that does not lie on a shortest path to the goal. Its row shows how many moves it wastes.
"""

from pygame import FRect

from hanoi.core import Move
from hanoi.core.message import InContext
from hanoi.language.catalogue import localised, tr, translate
from hanoi.play.play_session import PlaySession
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

ROW_HEIGHT = 32
NARROWEST_NUMBER = 24
DISK_NAME_WIDTH = 58
ROUTE_WIDTH = 46
NARROWEST_DISK = 16
WIDEST_DISK = 40
DISK_HEIGHT = 12
NUMBERED_DISK_WIDTH = 32
NUMBERED_DISK_HEIGHT = 20
# With this width beside the move number, a row says "Disk 3". Otherwise the disk only bears a "3".
FULL_ROW_WIDTH = 270
LONGEST_NUMBER = len("999,999,999")
EMPTY_ICON_SIZE = 32
EMPTY_TEXT_HEIGHT = 60


def draw(kit: Kit, session: PlaySession, area: FRect, scroll: ScrollPosition) -> None:
    timeline = session.timeline
    if not timeline.length:
        _draw_empty_notice(kit, area)
        return
    number_width = max(NARROWEST_NUMBER, kit.width(_shortened(timeline.length), CAPTION))
    has_room_for_names = area.w - number_width > FULL_ROW_WIDTH
    # Rows are counted from 0, and moves from 1. The cursor is the number of the last move played.
    visible_rows = scroll_list(
        kit,
        "log",
        translate(InContext("Moves", context="tab")),
        area,
        scroll,
        count=timeline.length,
        row_height=ROW_HEIGHT,
        selected=timeline.cursor - 1,
        select=lambda index: session.seek(index + 1),
    )
    for index, row in visible_rows:
        number = index + 1
        cells = inset(row, space.SMALL)
        number_cell = pop_left(cells, number_width, space.SMALL)
        kit.text(_shortened(number), number_cell, CAPTION, kit.theme.muted, RIGHT)
        _draw_move(kit, session, cells, number, has_room_for_name=has_room_for_names)


def _draw_move(
    kit: Kit, session: PlaySession, row: FRect, number: int, *, has_room_for_name: bool
) -> None:
    """Draw a move's disk, its route such as "A → C", and how many moves it wastes, if any."""
    timeline = session.timeline
    move = timeline.move(number)
    is_played = number <= timeline.cursor
    ink = kit.theme.ink if is_played else kit.theme.muted
    if has_room_for_name:
        _draw_named_disk(kit, row, move, timeline.puzzle.disks, ink)
    else:
        _draw_numbered_disk(kit, row, move, timeline.puzzle.disks)
    route_cell = pop_left(row, ROUTE_WIDTH, space.TINY)
    kit.text(f"{move.source} → {move.target}", route_cell, LABEL, ink, LEFT)
    if session.shows_distance and (wasted_moves := timeline.wasted_by_move(number)):
        _draw_detour(kit, row, wasted_moves)


def _shortened(number: int) -> str:
    """Format a move number. A long one keeps its last digits, which tell the rows apart."""
    digits = localised(number)
    return digits if len(digits) <= LONGEST_NUMBER else f"…{digits[-LONGEST_NUMBER:]}"


def _draw_empty_notice(kit: Kit, area: FRect) -> None:
    block = around(area.center, area.w, 2 * EMPTY_ICON_SIZE + space.SMALL + EMPTY_TEXT_HEIGHT)
    centre = pop_top(block, 2 * EMPTY_ICON_SIZE, space.SMALL).center
    kit.circle(centre, EMPTY_ICON_SIZE, kit.theme.accent_soft)
    kit.icon("list", centre, EMPTY_ICON_SIZE, kit.theme.accent)
    kit.paragraph(tr("No moves yet.\nPick up the top disk to begin!"), block, BODY, kit.theme.muted)


def _draw_named_disk(kit: Kit, row: FRect, move: Move, disks: int, ink: Colour) -> None:
    """Draw the disk and its name, in space that is cut from the left of `row`."""
    disk_cell = pop_left(row, WIDEST_DISK, space.SMALL)
    name_cell = pop_left(row, DISK_NAME_WIDTH, space.TINY)
    width = NARROWEST_DISK + (WIDEST_DISK - NARROWEST_DISK) * move.disk / disks
    shape = around(disk_cell.center, width, DISK_HEIGHT)
    kit.box(shape, kit.theme.disk(move.disk, disks), DISK_HEIGHT / 2)
    name = tr("Disk {disk}", disk=move.disk)
    kit.text(name, name_cell, BODY, ink, LEFT)


def _draw_numbered_disk(kit: Kit, row: FRect, move: Move, disks: int) -> None:
    """Draw the disk with its number on it, in space that is cut from the left of `row`."""
    cell = pop_left(row, NUMBERED_DISK_WIDTH, space.SMALL)
    shape = around(cell.center, NUMBERED_DISK_WIDTH, NUMBERED_DISK_HEIGHT)
    colour = kit.theme.disk(move.disk, disks)
    kit.box(shape, colour, NUMBERED_DISK_HEIGHT / 2)
    kit.text(str(move.disk), shape, TAG, ink_on(colour))


def _draw_detour(kit: Kit, cell: FRect, wasted_moves: int) -> None:
    words = tr("detour +{n}", n=wasted_moves)
    if kit.width(words, TAG) > cell.w:
        words = f"+{localised(wasted_moves)}"
    kit.text(words, cell, TAG, kit.theme.warning, RIGHT)

"""Draws the card of one chapter on the Journey's map, with its title and a tower.

Each disk of the tower is a button that opens one level. The first level is the bottom disk.
"""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.level import Chapter, Level
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import say, tr
from hanoi.play.stars import MAX_STARS
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, LABEL, LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

NARROW_CARD_WIDTH = 330
TOWER_SHARE = 0.52  # The tower takes this share of the card's width.
NARROW_TOWER_SHARE = 0.48
# The widths of the top and bottom disks are given as shares of the tower's width.
NARROWEST_DISK = 0.5
WIDEST_DISK = 0.94
DISK_GAP = 2
ROD_DEPTH_IN_BASE = 3
PAUSE_ICON_SIZE = 15
ROD_WIDTH = 8
ROD_TIP_HEIGHT = 10
BASE_HEIGHT = 9
THICKEST_DISK = 34
LINE_HEIGHT = 20
TITLE_HEIGHT = 28
BUTTON_HEIGHT = 40
STAR_SIZE = 13
NUMBER_WIDTH = 14


def add(
    kit: Kit,
    card: FRect,
    chapter: Chapter,
    progress: Progress,
    selected: Level,
    begun: Collection[Level],
    open_level: Callable[[Level], None],
) -> FRect:
    """Add the card, and return the free row under its text for the caller to fill."""
    plate(kit, f"chapter:{chapter.number}", say(chapter.title), card)
    body = inset(card, space.MEDIUM, space.SMALL + 2)
    share = NARROW_TOWER_SHARE if card.w < NARROW_CARD_WIDTH else TOWER_SHARE
    tower = cut_right(body, body.w * share)
    cut_left(body, space.TINY)
    free_row = cut_bottom(body, min(BUTTON_HEIGHT, body.h / 3))
    # The tower is narrow at its top, so the text may reach into the tower's area.
    body.w += tower.w * (1 - NARROWEST_DISK) / 2 - space.MEDIUM
    _add_text(kit, body, chapter)

    count = len(chapter.levels)
    disks = _add_stand(kit, tower, count)
    for index, (level, disk) in enumerate(zip(chapter.levels, disks, strict=True)):
        id = f"level:{level.id}"
        stars = progress.stars_of(level)
        colour = kit.theme.disk(count - index, count)
        is_selected = level is selected
        _add_disk(kit, disk, id, index + 1, stars, colour, is_selected=is_selected)
        if level in begun:
            centre = disk.centerx + space.LARGE, disk.centery
            kit.icon("pause", centre, PAUSE_ICON_SIZE, kit.theme.accent)
        kit.add(
            Control(
                id,
                Role.BUTTON,
                _spoken_label(level, stars),
                inset(disk, 0, -DISK_GAP / 2),
                partial(open_level, level),
                tip=say(level.task),
                focusable=False,
                announces_changes=is_selected,
            )
        )
    return free_row


def _add_text(kit: Kit, area: FRect, chapter: Chapter) -> None:
    theme = kit.theme
    if area.h > 4 * LINE_HEIGHT:
        cut_top(area, space.TINY)
    number = tr("Chapter {n}", n=chapter.number)
    kit.text(number, cut_top(area, LINE_HEIGHT), TAG, theme.accent, LEFT)
    kit.text(say(chapter.title), cut_top(area, TITLE_HEIGHT), HEADING, theme.ink, LEFT)
    area.w -= space.MEDIUM
    kit.text(say(chapter.summary), cut_top(area, LINE_HEIGHT), BODY, theme.muted, LEFT)


def _add_stand(kit: Kit, area: FRect, disk_count: int) -> list[FRect]:
    """Draw the base and the rod, and return the rectangles of the disks, from the bottom up."""
    kit.box(cut_bottom(area, BASE_HEIGHT, 1), kit.theme.wood_front, BASE_HEIGHT / 2)
    row_height = min((area.h - ROD_TIP_HEIGHT) / disk_count, THICKEST_DISK)
    rod_height = row_height * disk_count + ROD_TIP_HEIGHT
    rod_left = area.centerx - ROD_WIDTH / 2
    rod = FRect(rod_left, area.bottom - rod_height, ROD_WIDTH, rod_height + ROD_DEPTH_IN_BASE)
    kit.box(rod, kit.theme.rod, ROD_WIDTH / 2)
    disks = []
    for index in range(disk_count):
        row = cut_bottom(area, row_height)
        share = WIDEST_DISK - (WIDEST_DISK - NARROWEST_DISK) * index / (disk_count - 1)
        disks.append(around(row.center, row.w * share, row_height - DISK_GAP))
    return disks


def _spoken_label(level: Level, stars: int) -> str:
    """Return what a screen reader says for the disk of a level."""
    return say(
        Plural(
            "Level {id}: {says} {n} star",
            "Level {id}: {says} {n} stars",
            id=level.id,
            says=level.task,
            n=stars,
        )
    )


def _add_disk(
    kit: Kit, disk: FRect, id: str, number: int, stars: int, colour: Colour, *, is_selected: bool
) -> None:
    """Draw a level's disk with its number and stars. It gets its colour once the level is won."""
    theme = kit.theme
    if stars:
        fill = colour
        ink = ink_on(colour)
    elif is_selected:
        fill = theme.accent_soft
        ink = theme.accent
    else:
        fill = theme.surface
        ink = theme.muted
    kit.box(disk, kit.tinted(id, fill), disk.h / 2)
    if is_selected or not stars:
        kit.outline(disk, theme.accent if is_selected else theme.line, disk.h / 2)
    star_size = min(STAR_SIZE, (disk.w - NUMBER_WIDTH - space.MEDIUM) / MAX_STARS)
    stars_width = MAX_STARS * star_size if stars else 0
    line = around(disk.center, NUMBER_WIDTH + stars_width, disk.h)
    style = LABEL.sized(min(LABEL.size, disk.h * 0.8))
    kit.text(str(number), cut_left(line, NUMBER_WIDTH), style, ink)
    for _ in range(stars):
        kit.icon("star", cut_left(line, star_size).center, star_size, ink)

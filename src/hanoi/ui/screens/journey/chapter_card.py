"""Draws one chapter on the Journey's map: its picture, its title and a tower in its colour.

Each disk of the tower is a button that opens one level. The first level is the bottom disk.
The main chapters stand side by side along a road, and each extra chapter has a card of its own.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.level import Chapter, Level
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import tr, translate
from hanoi.play.stars import MAX_STARS
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADLINE, LABEL, LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on, mix
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel


class ChapterLook(NamedTuple):
    icon: str
    colour_number: int  # The chapter has the colour of this disk in a tower of COLOUR_COUNT disks.


COLOUR_COUNT = 10
LOOK_OF_CHAPTER = {
    1: ChapterLook("footprints", 1),
    2: ChapterLook("key", 3),
    3: ChapterLook("tower", 6),
    4: ChapterLook("broom", 2),
    5: ChapterLook("notes", 4),
    6: ChapterLook("signpost", 5),
    7: ChapterLook("robot", 7),
    8: ChapterLook("laptop", 10),
    9: ChapterLook("gift", 9),
    10: ChapterLook("bug", 8),
}
# A chapter with at least this much room gets a larger picture, and shows its summary.
ROOMY_WIDTH = 190
ROOMY_HEIGHT = 190
PICTURE_SIZE = 38
ROOMY_PICTURE_SIZE = 52
ICON_SHARE = 0.64
NUMBER_RADIUS = 10
UNWON_TINT = 0.14
WIDEST_TOWER = 180
# The widths of the top and bottom disks are given as shares of the tower's width.
NARROWEST_DISK = 0.52
WIDEST_DISK = 0.94
DISK_GAP = 2
ROD_DEPTH_IN_BASE = 3
PAUSE_ICON_SIZE = 15
ROD_WIDTH = 6
ROD_TIP_HEIGHT = 5
BASE_HEIGHT = 6
THICKEST_DISK = 32
TITLE_HEIGHT = 24
SUMMARY_HEIGHT = 20
SUMMARY_HEIGHT_ON_A_CARD = 24
STAR_SIZE = 13
NUMBER_WIDTH = 14


@dataclass
class ChapterCard:
    """Draws one chapter. A card is made anew for each frame."""

    chapter: Chapter
    progress: Progress
    selected: Level
    begun: Collection[Level]  # These levels are started but not won, and get a pause icon.
    open_level: Callable[[Level], None]

    def draw_on_road(self, kit: Kit, area: FRect) -> None:
        """Draw the chapter with its picture at the top, where the road passes under it."""
        size = picture_size(area)
        has_summary = _is_roomy(area)
        picture_row = pop_top(area, size, gap=2)
        self._draw_picture(kit, around(picture_row.center, size, size))
        style = HEADLINE if has_summary else LABEL
        title_row = pop_top(area, TITLE_HEIGHT)
        kit.text(translate(self.chapter.title), title_row, style, kit.theme.ink)
        if has_summary:
            row = pop_top(area, SUMMARY_HEIGHT, space.SMALL)
            kit.text(translate(self.chapter.summary), row, CAPTION, kit.theme.muted)
        self._draw_tower(kit, area)

    def draw_as_extra(self, kit: Kit, card: FRect) -> None:
        """Draw the chapter on a card of its own, with its picture beside its title."""
        title = translate(self.chapter.title)
        draw_panel(kit, f"chapter:{self.chapter.number}", title, card)
        has_summary = _is_roomy(card)
        body = inset(card, space.MEDIUM, space.MEDIUM) if has_summary else inset(card, 6, 6)
        header = pop_top(body, PICTURE_SIZE)
        picture = pop_left(header, PICTURE_SIZE, space.MEDIUM)
        self._draw_picture(kit, picture)
        kit.paragraph(title, header, LABEL if has_summary else TAG, kit.theme.ink, LEFT)
        if has_summary:
            row = pop_top(body, SUMMARY_HEIGHT_ON_A_CARD, space.TINY)
            kit.text(translate(self.chapter.summary), row, CAPTION, kit.theme.muted)
        self._draw_tower(kit, body)

    def _colour(self, kit: Kit) -> Colour:
        look = LOOK_OF_CHAPTER[self.chapter.number]
        return kit.theme.disk(look.colour_number, COLOUR_COUNT)

    def _draw_picture(self, kit: Kit, square: FRect) -> None:
        """Draw the chapter's icon on a circle of its colour, with its number in the corner."""
        number = self.chapter.number
        colour = self._colour(kit)
        name = tr("Chapter {n}", n=number)
        kit.add(Control(f"picture:{number}", Role.PICTURE, name, square, focusable=False))
        kit.circle(square.center, square.w / 2, colour)
        kit.icon(LOOK_OF_CHAPTER[number].icon, square.center, square.w * ICON_SHARE, ink_on(colour))
        centre = square.right - 2, square.bottom - NUMBER_RADIUS + 2
        kit.circle(centre, NUMBER_RADIUS, kit.theme.surface)
        kit.circle(centre, NUMBER_RADIUS, colour, width=1.5)
        cell = around(centre, 2 * NUMBER_RADIUS, 2 * NUMBER_RADIUS)
        kit.text(str(number), cell, TAG, kit.theme.ink)

    def _draw_tower(self, kit: Kit, area: FRect) -> None:
        levels = self.chapter.levels
        tower = around(area.center, min(area.w - space.SMALL, WIDEST_TOWER), area.h)
        disks = _draw_stand(kit, tower, len(levels))
        for number, (level, disk) in enumerate(zip(levels, disks, strict=True), 1):
            id = f"level:{level.id}"
            stars = self.progress.stars_of(level)
            is_selected = level is self.selected
            _draw_disk(kit, disk, id, number, stars, self._colour(kit), is_selected=is_selected)
            if level in self.begun:
                centre = disk.centerx + space.LARGE, disk.centery
                ink = kit.theme.on_accent if is_selected else kit.theme.accent
                kit.icon("pause", centre, PAUSE_ICON_SIZE, ink)
            # A negative inset enlarges the button, so that no click falls between two disks.
            button_area = inset(disk, 0, -DISK_GAP / 2)
            kit.add(
                Control(
                    id,
                    Role.BUTTON,
                    _spoken_label(level, stars),
                    button_area,
                    partial(self.open_level, level),
                    tip=translate(level.task),
                    focusable=False,
                    announces_changes=is_selected,
                )
            )


def picture_size(area: FRect) -> float:
    """Return the size of the picture of a chapter that has this area on the road."""
    return ROOMY_PICTURE_SIZE if _is_roomy(area) else PICTURE_SIZE


def _is_roomy(area: FRect) -> bool:
    return area.w >= ROOMY_WIDTH and area.h >= ROOMY_HEIGHT


def _draw_stand(kit: Kit, area: FRect, disk_count: int) -> list[FRect]:
    """Draw the base and the rod, and return the rectangles of the disks, from the bottom up."""
    base = pop_bottom(area, BASE_HEIGHT, gap=1)
    kit.box(base, kit.theme.wood_front, BASE_HEIGHT / 2)
    row_height = min((area.h - ROD_TIP_HEIGHT) / disk_count, THICKEST_DISK)
    rod_height = row_height * disk_count + ROD_TIP_HEIGHT
    rod_left = area.centerx - ROD_WIDTH / 2
    rod = FRect(rod_left, area.bottom - rod_height, ROD_WIDTH, rod_height + ROD_DEPTH_IN_BASE)
    kit.box(rod, kit.theme.rod, ROD_WIDTH / 2)
    narrowing_per_disk = (WIDEST_DISK - NARROWEST_DISK) / max(1, disk_count - 1)
    disks = []
    for index in range(disk_count):
        row = pop_bottom(area, row_height)
        share = WIDEST_DISK - narrowing_per_disk * index
        disks.append(around(row.center, row.w * share, row_height - DISK_GAP))
    return disks


def _spoken_label(level: Level, stars: int) -> str:
    """Return what a screen reader says for the disk of a level."""
    return translate(
        Plural(
            "Level {id}: {says} {n} star",
            "Level {id}: {says} {n} stars",
            id=level.id,
            says=level.task,
            n=stars,
        )
    )


def _draw_disk(
    kit: Kit, disk: FRect, id: str, number: int, stars: int, colour: Colour, *, is_selected: bool
) -> None:
    """Draw a level's disk with its number and stars. It is pale until the level is won."""
    theme = kit.theme
    if stars:
        fill = colour
        ink = ink_on(colour)
    elif is_selected:
        fill = theme.accent
        ink = theme.on_accent
    else:
        fill = mix(theme.surface, colour, UNWON_TINT)
        ink = theme.ink
    kit.box(disk, kit.with_hover_tint(id, fill), disk.h / 2)
    if is_selected:
        kit.outline(disk, theme.ink if stars else theme.accent, disk.h / 2, width=2)
    elif not stars:
        kit.outline(disk, mix(fill, colour, 0.5), disk.h / 2, width=1)
    star_size = min(STAR_SIZE, (disk.w - NUMBER_WIDTH - space.MEDIUM) / MAX_STARS)
    stars_width = MAX_STARS * star_size if stars else 0
    line = around(disk.center, NUMBER_WIDTH + stars_width, disk.h)
    style = LABEL.sized(min(LABEL.size, disk.h * 0.9))
    number_cell = pop_left(line, NUMBER_WIDTH)
    kit.text(str(number), number_cell, style, ink)
    for _ in range(stars):
        star_cell = pop_left(line, star_size)
        kit.icon("star", star_cell.center, star_size, ink)

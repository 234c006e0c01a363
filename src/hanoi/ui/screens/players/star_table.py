"""Draws a table with a row for each child, and their stars in each chapter of the Journey.

The Journey is the game's course. `ROAD` holds its main chapters, and `EXTRAS` its extra ones.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.course import EXTRAS, LEVELS, ROAD
from hanoi.journey.level import Chapter
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import tr, translate
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel, pill
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

LIST_ID = "children"
CHAPTERS_AS_SHOWN = ROAD + EXTRAS  # This is their order on the map.
HEADING_HEIGHT = 22
ROW_HEIGHT = 44
NAME_HEIGHT = 22
NAME_SHARE = 0.38
TOTAL_WIDTH = 48
CELL_MARGIN = 2  # This keeps the highlights of neighbouring cells from touching.


class StarRow(NamedTuple):
    name: str
    note: str  # This is shown under the name. It is the name of a file, for example.
    progress: Progress


class StarTable:
    def __init__(self) -> None:
        self.rows: list[StarRow] = []
        self.selected = 0
        self._scroll = ScrollPosition()

    def draw(self, kit: Kit, label: str, panel: FRect) -> None:
        draw_panel(kit, "table", label, panel)
        body = inset(panel, space.SMALL, space.SMALL)
        headings = pop_top(body, 2 * HEADING_HEIGHT, space.TINY)
        headings.w -= BAR_WIDTH
        _draw_headings(kit, headings)
        divider = pop_top(body, space.HAIRLINE, space.TINY)
        kit.box(divider, kit.theme.line)
        visible_rows = scroll_list(
            kit,
            LIST_ID,
            label,
            body,
            self._scroll,
            count=len(self.rows),
            row_height=ROW_HEIGHT,
            selected=self.selected,
            select=self._select,
            label_of=lambda index: _row_in_words(self.rows[index]),
        )
        for index, rect in visible_rows:
            rect.w = headings.w
            _draw_row(kit, rect, self.rows[index])

    def _select(self, index: int) -> None:
        self.selected = index


def _cells(row: FRect) -> tuple[FRect, list[FRect], FRect]:
    """Return the cell for the name, a cell for each chapter, and the cell for the total."""
    row = inset(row, space.SMALL)
    name = pop_left(row, row.w * NAME_SHARE, space.SMALL)
    total = pop_right(row, TOTAL_WIDTH)
    road, extras = columns(row, 2, space.MEDIUM)
    return name, columns(road, len(ROAD)) + columns(extras, len(EXTRAS)), total


def _draw_headings(kit: Kit, area: FRect) -> None:
    """Draw two lines: a title over each group of chapters, and then a heading for each column."""
    muted = kit.theme.muted
    upper_line = pop_top(area, HEADING_HEIGHT)
    _, upper_cells, _ = _cells(upper_line)
    road_cells = upper_cells[: len(ROAD)]
    extra_cells = upper_cells[len(ROAD) :]
    road = road_cells[0].union(road_cells[-1])
    extras = extra_cells[0].union(extra_cells[-1])
    kit.text(tr("Chapters of the road"), road, CAPTION, muted)
    kit.text(tr("Extra chapters"), extras, CAPTION, muted)
    name, cells, total = _cells(area)
    kit.text(tr("Name"), name, TAG, muted, LEFT)
    for chapter, cell in zip(CHAPTERS_AS_SHOWN, cells, strict=True):
        title = translate(chapter.title)
        kit.add(
            Control(f"chapter:{chapter.number}", Role.NOTE, title, cell, tip=title, focusable=False)
        )
        kit.text(str(chapter.number), cell, TAG, muted)
    kit.icon("star", total.center, space.ICON, kit.theme.gold)


def _draw_row(kit: Kit, rect: FRect, row: StarRow) -> None:
    name, cells, total = _cells(inset(rect, 0, CELL_MARGIN))
    if row.note:
        name_line = pop_top(name, NAME_HEIGHT)
        kit.text(row.name, name_line, LABEL, kit.theme.ink, LEFT)
        kit.text(row.note, name, CAPTION, kit.theme.muted, LEFT)
    else:
        kit.text(row.name, name, LABEL, kit.theme.ink, LEFT)
    for chapter, cell in zip(CHAPTERS_AS_SHOWN, cells, strict=True):
        _draw_stars(kit, cell, chapter, row.progress)
    kit.text(str(row.progress.stars_of(*LEVELS)), total, LABEL, kit.theme.ink)


def _draw_stars(kit: Kit, cell: FRect, chapter: Chapter, progress: Progress) -> None:
    """Draw the number of stars, highlighted if every level of the chapter is won."""
    stars = progress.stars_of(*chapter.levels)
    if progress.has_finished(chapter.levels):
        pill(kit, inset(cell, CELL_MARGIN), str(stars), kit.theme.accent, kit.theme.on_accent)
    elif stars:
        kit.text(str(stars), cell, BODY, kit.theme.ink)
    else:
        kit.text("–", cell, BODY, kit.theme.muted)


def _row_in_words(row: StarRow) -> str:
    """Return a row as a screen reader says it. Chapters without a star are left out."""
    parts = [row.name, row.note, stars_in_words(row.progress.stars_of(*LEVELS))]
    for chapter in CHAPTERS_AS_SHOWN:
        if stars := row.progress.stars_of(*chapter.levels):
            parts.append(f"{translate(chapter.title)}: {stars_in_words(stars)}")
    return ". ".join(filter(None, parts))


def stars_in_words(stars: int) -> str:
    return translate(Plural("{n} star", "{n} stars", n=stars))

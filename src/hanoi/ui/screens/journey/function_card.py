"""Draws the recursive function that the player completes in chapter 7 of the Journey.

A "gap" is a blank in the function, and a "tile" is a piece of code, such as `n - 1`, that fills it.
Each line is drawn as a sentence with gaps. Its code is below in smaller text, as its "subtitle":

    Move the big disk from [source] to [target]
    move(source, target)

In the last level, where the player fills every gap, the two swap places: the code has the gaps, and
the sentence is the subtitle. A line that is too long for the card is wrapped into several "rows".
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.journey.tiles.function import HEADER, LINES, Gap, TileLine, code_of, line_of
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.journey.function_wording import (
    UNTAUGHT_NOTES,
    FunctionWording,
    Piece,
    code_pieces,
    prompt_for,
    split_after_gaps,
)
from hanoi.ui.screens.parts.tiles import draw_tile, tile_width
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, around, inset, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, HEADING, LEFT, TAG, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Control, Controls, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LARGEST_TEXT = 21
SMALLEST_TEXT = 11
COMFORTABLE_TEXT = 17
SHORT_BODY_HEIGHT = 280  # Below this height, a card drops its subtitles, to save room.
SUBTITLE_LIFT = 2  # A subtitle is raised by this much, to sit close to its line.
# The following sizes are multiples of the font size.
BADGE_DIAMETER = 1.6  # A badge is the circle with a line's number.
ROW_HEIGHT = 2.2
SUBTITLE_HEIGHT = 1.45
TILE_HEIGHT = 1.85
BADGE_COLUMN_WIDTH = 2.3
SMALL_TEXT_SIZE = 0.84

BADGE_OF_LINE = {TileLine.FIRST_CALL: "1", TileLine.MOVE: "2", TileLine.SECOND_CALL: "3"}


class _LineLayout(NamedTuple):
    """Holds one line of the function, wrapped into the rows that it takes on the screen."""

    line: TileLine
    rows: list[list[Piece]]
    subtitle: str  # This is the code under a sentence, or the sentence under code.

    def height(self, size: float) -> float:
        subtitle_height = SUBTITLE_HEIGHT if self.subtitle else 0
        return size * (ROW_HEIGHT * len(self.rows) + subtitle_height)


class FunctionCard:
    """Draws the function with the tiles that the session's gaps hold at the moment."""

    def __init__(self, session: TileSession) -> None:
        self._session = session
        self._wording = FunctionWording(session.level)
        is_every_gap_open = session.level.gaps == tuple(Gap)
        self._shows_code_first = is_every_gap_open  # Otherwise the code is the subtitle.
        self._running_line: TileLine | None = None

    def draw(self, kit: Kit, body: FRect, running_line: TileLine | None) -> None:
        """Draw the function in the largest font size that fits into `body`."""
        self._running_line = running_line
        style, layouts = self._fit(kit, body, has_subtitles=True)
        if body.h < SHORT_BODY_HEIGHT and style.size < COMFORTABLE_TEXT:
            style, layouts = self._fit(kit, body, has_subtitles=False)
        size = style.size
        spare_height = body.h - _height_of(layouts, size)
        heading = pop_top(body, size * ROW_HEIGHT)
        if self._shows_code_first:
            kit.text(HEADER, heading, style, kit.theme.ink, LEFT)
        else:
            kit.text(self._wording.title(), heading, HEADING.sized(size + 1), kit.theme.ink, LEFT)
        # The spare height is shared out as a margin above and below each line.
        spare_per_line = max(spare_height, 0) / len(layouts)
        margin = min(spare_per_line / 2, space.MEDIUM)
        for layout in layouts:
            area = pop_top(body, layout.height(size) + 2 * margin)
            self._draw_line(kit, area, margin, layout, style)

    def _fit(
        self, kit: Kit, body: FRect, *, has_subtitles: bool
    ) -> tuple[TextStyle, list[_LineLayout]]:
        """Return the largest style in which the function fits, and its lines in that style.

        A sentence may be wrapped, but code may not. If nothing fits, the smallest style is used.
        """
        for size in range(LARGEST_TEXT, SMALLEST_TEXT - 1, -1):
            style = (CODE if self._shows_code_first else BODY).sized(size)
            text_width = body.w - size * BADGE_COLUMN_WIDTH
            layouts = list(self._line_layouts(kit, text_width, style))
            if not has_subtitles:
                layouts = [layout._replace(subtitle="") for layout in layouts]
            wraps_code = self._shows_code_first and any(len(layout.rows) > 1 for layout in layouts)
            if _height_of(layouts, size) <= body.h and not wraps_code:
                break
        return style, layouts

    def _line_layouts(self, kit: Kit, width: float, style: TextStyle) -> Iterator[_LineLayout]:
        """Yield the layout of each line.

        The early levels hide the lines that they have not taught yet. A hidden recursive call is
        replaced by a note, such as "The machine clears the way". A hidden base case is left out.
        """
        filling = self._session.filling  # This maps each filled gap to its tile.
        for line in LINES:
            if not self._wording.is_taught(line):
                if line in UNTAUGHT_NOTES:
                    note_rows = kit.lines(translate(UNTAUGHT_NOTES[line]), width, style)
                    yield _LineLayout(line, [[row] for row in note_rows], subtitle="")
            elif self._shows_code_first:
                rows = _wrapped(kit, code_pieces(line), width, style)
                yield _LineLayout(line, rows, self._wording.sentence(line, filling))
            else:
                rows = _wrapped(kit, self._wording.sentence_pieces(line), width, style)
                yield _LineLayout(line, rows, code_of(line, filling))

    def _is_highlighted(self, line: TileLine) -> bool:
        """Highlight the wrong line, or else the running line, or else the selected gap's line."""
        session = self._session
        if session.wrong_line:
            return line is session.wrong_line
        if self._running_line:
            return line is self._running_line
        return line is line_of(session.selected_gap)

    def _draw_highlight(self, kit: Kit, area: FRect, line: TileLine) -> None:
        if line is self._session.wrong_line:
            kit.box(area, kit.theme.bad_soft, space.CONTROL_RADIUS)
            kit.outline(area, kit.theme.bad, space.CONTROL_RADIUS, width=1.5)
        elif self._is_highlighted(line):
            kit.box(area, kit.theme.accent_soft, space.CONTROL_RADIUS)

    def _draw_badge(self, kit: Kit, area: FRect, line: TileLine, size: float) -> None:
        """Draw the line's number in a circle, at the top left of `area`."""
        theme = kit.theme
        if line is self._session.wrong_line:
            fill = theme.bad
            ink = theme.surface
        elif self._is_highlighted(line):
            fill = theme.accent
            ink = theme.surface
        else:
            fill = theme.control
            ink = theme.muted
        diameter = size * BADGE_DIAMETER
        middle_of_first_row = area.y + size * ROW_HEIGHT / 2
        badge = around((area.x + diameter / 2, middle_of_first_row), diameter, diameter)
        kit.circle(badge.center, badge.w / 2, fill)
        kit.text(BADGE_OF_LINE[line], badge, TAG.sized(size * SMALL_TEXT_SIZE), ink)

    def _draw_line(
        self, kit: Kit, area: FRect, margin: float, layout: _LineLayout, style: TextStyle
    ) -> None:
        """Draw one line: its highlight, its number at the left, its rows and its subtitle."""
        theme = kit.theme
        size = style.size
        self._draw_highlight(kit, area.inflate(2 * space.SMALL, 0), layout.line)
        content = inset(area, 0, margin)
        if layout.line in BADGE_OF_LINE and not self._shows_code_first:
            self._draw_badge(kit, content, layout.line, size)
        pop_left(content, size * BADGE_COLUMN_WIDTH)
        ink = theme.ink if self._wording.is_taught(layout.line) else theme.muted
        for pieces in layout.rows:
            self._draw_row(kit, pop_top(content, size * ROW_HEIGHT), pieces, style, ink)
        if layout.subtitle:
            small = (BODY if self._shows_code_first else CODE).sized(size * SMALL_TEXT_SIZE)
            kit.text(layout.subtitle, content.move(0, -SUBTITLE_LIFT), small, theme.muted, LEFT)

    def _draw_row(
        self, kit: Kit, row: FRect, pieces: list[Piece], style: TextStyle, ink: Colour
    ) -> None:
        """Draw the texts and gaps of one row, from left to right."""
        for piece in pieces:
            cell = pop_left(row, _width(kit, piece, style))
            if isinstance(piece, Gap):
                gap_cell = around(cell.center, cell.w, style.size * TILE_HEIGHT)
                self._draw_gap(kit, gap_cell, piece, style.size)
            else:
                kit.text(piece, cell, style, ink, LEFT)

    def _draw_gap(self, kit: Kit, cell: FRect, gap: Gap, size: float) -> None:
        """Draw a gap. If the player can fill it in this level, add an outline and a control."""
        session = self._session
        id = _id_of(gap)
        tile = session.filling.get(gap)
        cell = inset(cell, 2)
        if tile:
            draw_tile(kit, cell, tile, size)
        else:
            kit.box(cell, kit.with_hover_tint(id, kit.theme.surface), space.INNER_RADIUS)
        if gap not in session.level.gaps:
            return
        if gap is session.selected_gap:
            kit.outline(cell.inflate(2, 2), kit.theme.accent, space.INNER_RADIUS, width=3)
        else:
            kit.outline(cell, kit.theme.faint, space.INNER_RADIUS, width=1.5)
        self._add_gap_control(kit, id, cell, gap)

    def _add_gap_control(self, kit: Kit, id: str, cell: FRect, gap: Gap) -> None:
        """Let the player select the gap, and drag its tile to another gap to swap the two."""
        session = self._session
        tile = session.filling.get(gap)
        content = tile or tr("empty")
        sentence = self._wording.sentence(line_of(gap), session.filling)
        label = f"{prompt_for(gap)}: {content}. {sentence}"

        def drop(point: Point) -> None:
            if other_gap := gap_at(point, kit.controls):
                session.swap(gap, other_gap)

        is_selected = gap is session.selected_gap
        kit.add(
            Control(
                id,
                Role.OPTION,
                label,
                cell,
                partial(session.select, gap),
                drop=drop if tile else None,
                focusable=False,
                is_chosen=is_selected,
                announces_changes=is_selected,
            )
        )


def _id_of(gap: Gap) -> str:
    return f"gap:{gap.name}"


def _height_of(layouts: list[_LineLayout], size: float) -> float:
    """Return the height of the heading and all the lines."""
    return size * ROW_HEIGHT + sum(layout.height(size) for layout in layouts)


def _width(kit: Kit, piece: Piece, style: TextStyle) -> float:
    if isinstance(piece, Gap):
        # All the tiles that fit one gap are equally wide, so the first stands for them all.
        return tile_width(piece.tiles[0], style.size)
    return kit.width(piece, style)


def _wrapped(kit: Kit, pieces: list[Piece], width: float, style: TextStyle) -> list[list[Piece]]:
    """Wrap pieces into rows. A row ends only after a gap, so a gap stays with its words."""
    rows: list[list[Piece]] = [[]]
    for phrase in split_after_gaps(pieces):
        width_with_phrase = sum(_width(kit, piece, style) for piece in rows[-1] + phrase)
        if rows[-1] and width_with_phrase > width:
            rows.append([piece.lstrip() if isinstance(piece, str) else piece for piece in phrase])
        else:
            rows[-1] += phrase
    return rows


def gap_at(point: Point, controls: Controls) -> Gap | None:
    """Return the gap at this point, if there is one that the player can fill."""
    ids = [control.id for control in controls.at(point)]
    return next((gap for gap in Gap if _id_of(gap) in ids), None)

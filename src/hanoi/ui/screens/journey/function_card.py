"""The function of chapter 7 as steps in words and in code, with gaps for tiles."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.course import chapter_of
from hanoi.journey.tiles.function import HEADER, LINES, Gap, TileLine, code_of, line_of
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import lookup, say, tr
from hanoi.ui.screens.parts.tiles import add_tile, tile_width
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, around, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, HEADING, LEFT, TAG, TextStyle
from hanoi.ui.toolkit.widgets.controls import Control, Controls, Role
from hanoi.ui.toolkit.widgets.kit import Kit

LARGEST_TEXT, SMALLEST_TEXT = 21, 11
# Heights and widths, as shares of the text's size.
ROW, SMALL_ROW, TILE_HEIGHT, BADGE = 2.2, 1.45, 1.85, 2.3
SMALL_TEXT = 0.84

# The fields of a sentence are its line's gaps, in order.
_STOP = Message("If n is {n}, there is nothing to do")
_MOVE = Message("Move the big disk from {source} to {target}")
_CARRY = Message("Move {n} disks from {source} by way of {spare} to {target}")
_CARRY_THE_TOWER = Message("Move the smaller tower from {source} by way of {spare} to {target}")
_NOT_YET = {
    TileLine.FIRST_CALL: Message("The machine clears the way. You will teach it that soon."),
    TileLine.SECOND_CALL: Message("The machine finishes. You will teach it that soon."),
}
_FIELDS = {2: ("source", "target"), 1: ("n",), 4: ("n", "source", "spare", "target")}
_PROMPTS = {
    "n": Message("how many"),
    "source": Message("from"),
    "spare": Message("by way of"),
    "target": Message("to"),
}

Piece = str | Gap


class _Step(NamedTuple):
    """One line of the function, as it is laid out."""

    line: TileLine
    rows: list[list[Piece]]
    below: str  # The same in the other form: code under words, or words under code.

    def height(self, size: float) -> float:
        return size * (ROW * len(self.rows) + SMALL_ROW * bool(self.below))


class FunctionCard:
    """Lays out one level's function. It holds no state of its own."""

    def __init__(self, workshop: TileSession) -> None:
        self._workshop, gaps = workshop, workshop.level.gaps
        levels = chapter_of(workshop.level).levels
        self._taught = {
            gap for level in levels[: levels.index(workshop.level) + 1] for gap in level.gaps
        }
        self._code_comes_first = gaps == tuple(Gap)
        self._counts_disks = Gap.STOP in self._taught

    def add(self, kit: Kit, body: FRect) -> None:
        """At the largest size of text that fits."""
        for size in range(LARGEST_TEXT, SMALLEST_TEXT - 1, -1):
            style = (CODE if self._code_comes_first else BODY).sized(size)
            steps = list(self._steps(kit, body.w - size * BADGE, style))
            spare = body.h - size * ROW - sum(step.height(size) for step in steps)
            if spare >= 0 and not (self._code_comes_first and any(s.rows[1:] for s in steps)):
                break
        heading = cut_top(body, size * ROW)
        if self._code_comes_first:
            kit.text(HEADER, heading, style, kit.theme.ink, LEFT)
        else:
            kit.text(self._title(), heading, HEADING.sized(size + 1), kit.theme.ink, LEFT)
        for step in steps:
            margin = min(max(spare, 0) / len(steps) / 2, space.MEDIUM)
            self._add_step(kit, cut_top(body, step.height(size) + 2 * margin), margin, step, style)

    def _title(self) -> str:
        if self._counts_disks:
            return tr("To move n disks from source to target:")
        return tr("To move a tower from source to target:")

    def _steps(self, kit: Kit, width: float, style: TextStyle) -> Iterator[_Step]:
        filling = self._workshop.filling
        for line, (before, gaps, behind) in LINES.items():
            if self._taught.isdisjoint(gaps):
                if line in _NOT_YET:
                    yield _Step(
                        line, [[row] for row in kit.lines(say(_NOT_YET[line]), width, style)], ""
                    )
                continue
            words = self._sentence(line)
            if self._code_comes_first:
                code: list[Piece] = [piece for gap in gaps for piece in (",", gap)]
                below = self._in_words(line)
                yield _Step(line, _wrapped(kit, [before, *code[1:], behind], width, style), below)
            else:
                yield _Step(line, _wrapped(kit, words, width, style), code_of(line, filling))

    def _in_words(self, line: TileLine) -> str:
        filling, pieces = self._workshop.filling, self._sentence(line)
        return "".join(filling.get(p, "_") if isinstance(p, Gap) else p for p in pieces)

    def _sentence(self, line: TileLine) -> list[Piece]:
        carry = _CARRY if self._counts_disks else _CARRY_THE_TOWER
        sentence, gaps = (
            {TileLine.STOP: _STOP, TileLine.MOVE: _MOVE}.get(line, carry),
            LINES[line][1],
        )
        gap_of = dict(zip(_FIELDS[len(gaps)], gaps, strict=True))
        pieces = re.split(r"\{(\w+)\}", lookup(sentence.template))
        return [gap_of[text] if index % 2 else text for index, text in enumerate(pieces) if text]

    def _add_step(
        self, kit: Kit, area: FRect, margin: float, step: _Step, style: TextStyle
    ) -> None:
        workshop, theme, size = self._workshop, kit.theme, style.size
        lit = workshop.step.line if workshop.step else line_of(workshop.selected_gap)
        is_wrong = step.line is workshop.wrong_line
        is_lit = is_wrong or (step.line is lit and not workshop.wrong_line)
        colour, frame = theme.bad if is_wrong else theme.accent, inset(area, -space.SMALL)
        if is_lit:
            kit.box(frame, theme.bad_soft if is_wrong else theme.accent_soft, space.CONTROL_RADIUS)
        if is_wrong:
            kit.outline(frame, colour, space.CONTROL_RADIUS, width=1.5)
        area = inset(area, 0, margin)
        badge = around((area.x + size * 0.8, area.y + size * ROW / 2), size * 1.6, size * 1.6)
        if step.line is not TileLine.STOP and not self._code_comes_first:
            kit.circle(badge.center, badge.w / 2, colour if is_lit else theme.control)
            ink = theme.surface if is_lit else theme.muted
            kit.text(str(step.line - TileLine.STOP), badge, TAG.sized(size * SMALL_TEXT), ink)
        cut_left(area, size * BADGE)
        for pieces in step.rows:
            row = cut_top(area, size * ROW)
            for piece in pieces:
                cell = cut_left(row, _width(kit, piece, style))
                if isinstance(piece, Gap):
                    self._add_gap(kit, around(cell.center, cell.w, size * TILE_HEIGHT), piece, size)
                else:
                    kit.text(piece, cell, style, theme.ink if step.below else theme.muted, LEFT)
        if step.below:
            small = (BODY if self._code_comes_first else CODE).sized(size * SMALL_TEXT)
            kit.text(step.below, area.move(0, -2), small, theme.muted, LEFT)

    def _add_gap(self, kit: Kit, cell: FRect, gap: Gap, size: float) -> None:
        """A place that the player fills has a frame, which is bold on the selected one."""
        workshop, id, tile = self._workshop, f"gap:{gap.name}", self._workshop.filling.get(gap)
        cell = inset(cell, 2)
        if tile:
            add_tile(kit, cell, tile, size)
        else:
            kit.box(cell, kit.tinted(id, kit.theme.surface), space.INNER_RADIUS)
        if gap not in workshop.level.gaps:
            return
        if gap is workshop.selected_gap:
            kit.outline(inset(cell, -1, -1), kit.theme.accent, space.INNER_RADIUS, width=3)
        else:
            kit.outline(cell, kit.theme.peg, space.INNER_RADIUS, width=1.5)
        gaps = LINES[line_of(gap)][1]
        prompt = _PROMPTS[_FIELDS[len(gaps)][gaps.index(gap)]]
        drop = (
            partial(drop_tile, kit.controls, workshop, partial(workshop.swap, gap))
            if tile
            else None
        )
        label, select = say(prompt) + ": " + (tile or tr("empty")), partial(workshop.select, gap)
        label, is_chosen = f"{label}. {self._in_words(line_of(gap))}", gap is workshop.selected_gap
        kit.add(
            Control(
                id,
                Role.OPTION,
                label,
                cell,
                select,
                drop=drop,
                focusable=False,
                is_chosen=is_chosen,
                is_news=is_chosen,
            )
        )


def _width(kit: Kit, piece: Piece, style: TextStyle) -> float:
    return (
        tile_width(piece.tiles[0], style.size)
        if isinstance(piece, Gap)
        else kit.width(piece, style)
    )


def _wrapped(kit: Kit, pieces: list[Piece], width: float, style: TextStyle) -> list[list[Piece]]:
    """A row breaks only after a gap, so that each gap stays with the words that lead to it."""
    rows: list[list[Piece]] = [[]]
    for start in range(0, len(pieces), 2):
        pair = pieces[start : start + 2]
        if rows[-1] and sum(_width(kit, piece, style) for piece in rows[-1] + pair) > width:
            rows.append([])
            pair = [piece.lstrip() if isinstance(piece, str) else piece for piece in pair]
        rows[-1] += pair
    return rows


def drop_tile(
    controls: Controls, workshop: TileSession, put_in: Callable[[Gap], None], point: Point
) -> None:
    ids = [control.id for control in controls.at(point)]
    for gap in workshop.level.gaps:
        if f"gap:{gap.name}" in ids:
            put_in(gap)

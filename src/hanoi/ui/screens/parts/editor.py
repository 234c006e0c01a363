"""The editor on the screen: a text with its caret, selection, colours and line numbers."""

import re
from bisect import bisect_left
from functools import lru_cache, partial
from itertools import accumulate, groupby, pairwise

import pygame
from pygame import FRect

from hanoi.core.message import Plural, quoted
from hanoi.editing.keys import KeyHandler
from hanoi.editing.remark import Remark
from hanoi.editing.text import MAX_LINES, Text
from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts.listing import add_background, coloured
from hanoi.ui.screens.parts.tiles import tile_colour
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.drawing.theme import mix
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import (
    BAR_WIDTH,
    ROWS_PER_NOTCH,
    ScrollPosition,
    scrollbar,
)

ID = "editor"
LARGEST, SMALLEST, USUAL_COLUMNS = 22, 14, 55
LETTER_WIDTH, LINE_PITCH = 0.6, 1.55  # Of the text's size.
MOST_COLUMNS, MOST_COLOURED = 200, 500  # In view, and of a line.
COLUMNS_BESIDE_THE_CARET = 4
CARET_WIDTH, SELECTION_TINT = 2, 0.3
_TAB = "    "
_NAMES = re.compile(r"\b(?:source|spare|target)\b")
_FUNCTION_KEY = re.compile(r"f\d+")


class Editor:
    """Owns how far a text has been scrolled, and what an input method is composing in it."""

    def __init__(self, text: Text, language: str) -> None:
        self.text = text
        self.composing = ""
        self.language = language
        self._keys = KeyHandler(text)
        self._scroll = ScrollPosition()
        self._left = 0  # The first column in view.
        self._followed = (-1, "")  # The cursor and the text that were last brought into view.
        self._page_rows = 1
        self._holds_a_word = False  # The button is still down after a double click.

    @property
    def refusal(self) -> Remark | None:
        words = Plural(
            "That does not fit: the editor holds {n} line.",
            "That does not fit: the editor holds {n} lines.",
            n=MAX_LINES,
        )
        return Remark(words, None, None) if self.text.has_overflowed else None

    @property
    def content(self) -> tuple[str, int, int]:
        return self.text.value, self.text.anchor, self.text.cursor

    def type(self, typed: str) -> None:
        self.composing = ""
        self.text.type(typed)

    def key(self, chord: str) -> bool:
        """Return whether the key ends here. Only Esc, F keys and those with Ctrl may go on."""
        if chord in ("ctrl+c", "ctrl+x"):
            if self.text.selected and clipboard.write(self.text.selected) and chord == "ctrl+x":
                self.text.type("")
        elif chord == "ctrl+v":
            if pasted := clipboard.read():
                self.text.type(pasted)
        elif not self._keys.use(chord, self._page_rows):
            return not (
                chord == "esc" or chord.startswith("ctrl+") or _FUNCTION_KEY.fullmatch(chord)
            )
        return True

    def add(
        self, kit: Kit, area: FRect, marked: int | None = None, running: int | None = None
    ) -> None:
        """`marked` and `running` are lines to ring and to light, counted from 1."""
        text, theme, is_focused = self.text, kit.theme, kit.controls.focus == ID
        style = CODE.sized(min(max(area.w / USUAL_COLUMNS / LETTER_WIDTH, SMALLEST), LARGEST))
        lines, pitch = text.value.split("\n"), style.size * LINE_PITCH
        gutter = kit.width(str(max(len(lines), 10)), style) + space.LARGE
        body = inset(area, space.TINY, space.SMALL)
        self._page_rows = max(1, int(body.h // pitch))
        self._follow_the_caret(kit, lines[text.row], body.w - gutter - BAR_WIDTH, style)
        kit.box(area, theme.listing, space.CONTROL_RADIUS)
        if is_focused:
            kit.outline(area, theme.peg, space.CONTROL_RADIUS, width=1.5)

        shown_row = (running or marked or text.row + 1) - 1
        top = self._scroll.first_visible_row(shown_row, self._page_rows, len(lines))
        self._scroll.top, self._scroll.last_selected = top, shown_row

        def place_at(point: Point) -> int:
            row = max(0, min(top + int((point[1] - body.y) // pitch), len(lines) - 1))
            edges = _edges(kit, lines[row][self._left :][:MOST_COLUMNS], style)
            middles = [(left + right) / 2 for left, right in pairwise(edges)]
            x = point[0] - body.x - gutter
            return text.index_at(row, max(0, self._left + bisect_left(middles, x) - (x < 0)))

        def grab(point: Point, is_second: bool) -> None:
            text.move_to(place_at(point), selects=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
            self._holds_a_word = is_second
            if is_second:
                self._keys.select_word()

        def drag(point: Point) -> None:
            if not self._holds_a_word:  # An unsteady hand must not undo a double click.
                text.move_to(place_at(point), selects=True)

        def wheel(notches: int) -> None:
            self._scroll.top -= notches * ROWS_PER_NOTCH

        control = Control(
            ID,
            Role.FIELD,
            tr("Your code"),
            area.copy(),
            grab=grab,
            drag=drag,
            key=self.key,
            wheel=wheel,
            entry=self,
        )
        kit.add(control)
        if len(lines) > self._page_rows:
            scroll_to = partial(setattr, self._scroll, "top")
            scrollbar(
                kit,
                f"{ID}:bar",
                cut_right(body.copy(), BAR_WIDTH),
                top,
                self._page_rows,
                len(lines),
                scroll_to,
            )
        start = text.index_at(top, 0)
        for index, line in enumerate(lines[top : top + self._page_rows], top):
            row = FRect(body.x, body.y + (index - top) * pitch, body.w - BAR_WIDTH, pitch)
            add_background(kit, row, is_running=index + 1 == running, is_marked=index + 1 == marked)
            number = cut_left(row, gutter).move(-space.MEDIUM, 0)
            kit.text(str(index + 1), number, style.sized(style.size * 0.8), theme.muted, RIGHT)
            if caret := self._add_line(kit, row, line, start, style):
                control.caret = caret
            start += len(line) + 1

    def _follow_the_caret(self, kit: Kit, line: str, width: float, style: TextStyle) -> None:
        """After a key, bring it into view. Otherwise the text stays where it was scrolled to."""
        if self._followed == (self.text.cursor, self.text.value):
            return
        self._followed, self._scroll.last_selected = (self.text.cursor, self.text.value), None
        column = self.text.column
        backwards = _edges(kit, line[max(0, column - MOST_COLUMNS) : column][::-1], style)
        fitting = bisect_left(backwards, width - style.size) - 1
        self._left = max(0, column - fitting, min(self._left, column - COLUMNS_BESIDE_THE_CARET))
        if column <= fitting:
            self._left = 0

    def _add_line(
        self, kit: Kit, row: FRect, line: str, start: int, style: TextStyle
    ) -> FRect | None:
        """`start` is its place in the text. Return where the caret is, if in this line."""
        text, theme, left = self.text, kit.theme, self._left
        column = text.cursor - start
        has_caret = kit.controls.focus == ID and 0 <= column <= len(line)
        composing = self.composing if has_caret else ""
        line = line[:column] + composing + line[column:] if composing else line
        edges = [
            edge for edge in _edges(kit, line[left : left + MOST_COLUMNS], style) if edge <= row.w
        ]

        def span(first: int, last: int) -> FRect:
            x, right = (edges[max(0, min(end - left, len(edges) - 1))] for end in (first, last))
            return FRect(row.x + x, row.y + 2, right - x, row.h - 4)

        for name in _NAMES.finditer(line, 0, left + len(edges)):
            kit.box(span(*name.span()), tile_colour(kit, name[0]), space.TINY + 1)
        first, last = text.selection.start - start, text.selection.stop - start
        if text.selection and first <= len(line) and last > 0 and not composing:
            selected = span(first, last).inflate(0, 4)
            selected.w += space.SMALL if last > len(line) else 0  # Its line end is selected too.
            kit.box(selected, mix(theme.listing, theme.accent, SELECTION_TINT))
        inks, begin = _inks(line[:MOST_COLOURED], self.language), left
        in_view = range(left, left + len(edges) - 1)
        for ink, columns in groupby(in_view, lambda at: inks[at] if at < len(inks) else "ink"):
            end = begin + len(list(columns))
            cell = span(begin, end)
            cell.w += 2
            kit.text(line[begin:end].replace("\t", _TAB), cell, style, getattr(theme, ink), LEFT)
            begin = end
        if not has_caret:
            return None
        composed = span(column, column + len(composing))
        kit.box(FRect(composed.x, composed.bottom, composed.w, CARET_WIDTH), theme.accent)
        kit.box(FRect(composed.right - 1, composed.y, CARET_WIDTH, composed.h), theme.accent)
        return FRect(composed.x, row.y, CARET_WIDTH, row.h)


def _edges(kit: Kit, line: str, style: TextStyle) -> list[float]:
    """Return where each character begins, and where the last one ends."""
    slack = kit.width("", style)
    widths = {letter: kit.width(letter.replace("\t", _TAB), style) - slack for letter in set(line)}
    return list(accumulate((widths[letter] for letter in line), initial=0.0))


@lru_cache(maxsize=512)
def _inks(line: str, language: str) -> list[str]:
    """Return each character's colour. A line is coloured alone, so a key costs only that line."""
    return [ink for words, ink in coloured(quoted(line, len(line)), language)[0] for _ in words]

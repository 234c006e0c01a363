"""Draws buttons under a level's editor for words of code, such as `move`. Pressing one types it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts.tiles import tile_colour
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CODE, TextStyle
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

ROW_HEIGHT = 30
NARROWEST_WORD = 26
GAP_UNDER_EDITOR = 6
TEXT_SIZES = 15, 14, 13, 12


def pop_room(kit: Kit, body: FRect, words: Sequence[str]) -> FRect:
    """Return the area for the words, and shrink `body` by cutting that area off its bottom."""
    rows = _wrap_into_rows(kit, words, body.w, _best_style(kit, words, body.w))
    return pop_bottom(body, len(rows) * (ROW_HEIGHT + space.TINY)).move(0, GAP_UNDER_EDITOR)


def draw(kit: Kit, area: FRect, words: Sequence[str], type_word: Callable[[str], None]) -> None:
    style = _best_style(kit, words, area.w)
    for row_words in _wrap_into_rows(kit, words, area.w, style):
        row = pop_top(area, ROW_HEIGHT, space.TINY)
        for word in row_words:
            id = f"word:{word}"
            cell = pop_left(row, _button_width(kit, word, style), space.TINY)
            kit.box(cell, kit.with_hover_tint(id, tile_colour(kit, word)), space.INNER_RADIUS)
            kit.text(word, cell, style, kit.theme.ink)
            label = tr("Type {word}", word=word)
            kit.add(Control(id, Role.BUTTON, label, cell, partial(type_word, word)))


def _best_style(kit: Kit, words: Sequence[str], width: float) -> TextStyle:
    """Return the largest of the styles in which the words take the fewest rows."""
    styles = [CODE.sized(size) for size in TEXT_SIZES]
    # Of several equally good styles, `min` returns the first, which is the largest.
    return min(styles, key=lambda style: len(_wrap_into_rows(kit, words, width, style)))


def _button_width(kit: Kit, word: str, style: TextStyle) -> float:
    return max(kit.width(word, style) + space.MEDIUM, NARROWEST_WORD)


def _wrap_into_rows(
    kit: Kit, words: Sequence[str], width: float, style: TextStyle
) -> list[list[str]]:
    rows: list[list[str]] = []
    room = 0.0  # This is the width left in the last row. The first word always starts a row.
    for word in words:
        if _button_width(kit, word, style) > room:
            rows.append([])
            room = width
        room -= _button_width(kit, word, style) + space.TINY
        rows[-1].append(word)
    return rows

"""A program's source, in colour, with the running line lit."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from hanoi.recursion.trace import Trace
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_left, cut_top, inset
from hanoi.ui.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.widgets.kit import Kit

LINE_PITCH = 1.5  # Of the text's size.
SMALLEST = 11
MARKER_WIDTH, NUMBER_WIDTH = 18, 14
GUTTER = space.TINY + MARKER_WIDTH + NUMBER_WIDTH + space.SMALL
NUMBER_SHRINK = 0.8
INKS = {"Keyword": "accent", "Number": "warning", "String": "good", "Comment": "muted"}


class Span(NamedTuple):
    """A piece of a line that has one colour."""

    text: str
    ink: str  # The name of one of the theme's colours.


def style_to_fit(kit: Kit, source: str, width: float, most_height: float) -> TextStyle:
    """The largest at which the whole source shows."""
    longest, style = max(source.splitlines(), key=len), CODE
    room = width - GUTTER - 2 * space.TINY
    while style.size > SMALLEST and (
        kit.width(longest, style) > room or height(source, style) > most_height
    ):
        style = style.sized(style.size - 0.5)
    return style


def height(source: str, style: TextStyle) -> float:
    return len(source.splitlines()) * style.size * LINE_PITCH + 2 * space.TINY


def draw(kit: Kit, area: FRect, trace: Trace, style: TextStyle) -> None:
    theme = kit.theme
    kit.box(area, theme.listing, space.CONTROL_RADIUS)
    body = inset(area, space.TINY, space.TINY)
    for index, spans in enumerate(_coloured_lines(trace.source)):
        row, is_running = cut_top(body, style.size * LINE_PITCH), index == trace.line
        if is_running:
            kit.box(row, theme.accent_soft, space.INNER_RADIUS)
            kit.outline(row, theme.accent, space.INNER_RADIUS, width=1.5)
        marker = cut_left(row, MARKER_WIDTH).move(space.TINY, 0)
        if is_running:
            kit.icon("play", marker.center, MARKER_WIDTH, theme.accent)
        number_style = style.sized(style.size * NUMBER_SHRINK)
        number_cell = cut_left(row, NUMBER_WIDTH, space.SMALL)
        kit.text(str(index + 1), number_cell, number_style, theme.muted, RIGHT)
        for span in spans:
            kit.text(span.text, row, style, getattr(theme, span.ink), LEFT)
            cut_left(row, kit.width(span.text, style) - 1 / kit.scale)  # Less its pixel of slack.


@lru_cache(maxsize=2)
def _coloured_lines(source: str) -> list[list[Span]]:
    from pygments.lexers.python import PythonLexer  # Slow to load, and only this screen needs it.

    lines: list[list[Span]] = [[]]
    for kind, text in PythonLexer(stripnl=False, ensurenl=False).get_tokens(source):
        ink = next((INKS[name] for name in kind if name in INKS), "ink")
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            line = lines[-1]
            if line and line[-1].ink == ink:
                line[-1] = Span(line[-1].text + piece, ink)
            elif piece:
                line.append(Span(piece, ink))
    return lines

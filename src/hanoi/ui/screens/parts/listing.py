"""Draws a program's source code, with syntax colours and line numbers.

The running line is highlighted. A line that is waiting for a call to return has a pause icon.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, inset
from hanoi.ui.toolkit.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, ScrollPosition, scroll_list

LINE_PITCH = 1.45  # A line is this many times as high as the text size.
SMALLEST = 12
SMALLEST_WHEN_SCROLLING = 14
LARGEST = 28
MOST_LINES_SHRUNK_FOR = 12  # A longer source scrolls instead.
MARKER_WIDTH = 18
LINE_NUMBER_SCALE = 0.8
INK_OF_TOKEN = {"Keyword": "accent", "Number": "warning", "String": "good", "Comment": "muted"}
LONGEST_LINE = 160
PAGE_LINES = 300  # Lines are coloured a page at a time, because a file may be as large as 1 MB.


class Span(NamedTuple):
    """Holds a piece of a line that has one colour."""

    text: str
    ink: str  # This is the name of one of the theme's colours.


def style_to_fit(kit: Kit, source: str, width: float, most_height: float) -> TextStyle:
    """Return the largest text style in which the source fits, down to a minimum size."""
    lines = _lines(source)
    style = CODE.sized(LARGEST)
    longest = _longest_line(source)
    scrolls = len(lines) > MOST_LINES_SHRUNK_FOR
    lowest = SMALLEST_WHEN_SCROLLING if scrolls else SMALLEST
    width -= 2 * space.TINY
    if scrolls:
        width -= BAR_WIDTH
    while style.size > lowest and height(source, style) > most_height:
        style = style.sized(style.size - 0.5)
    while style.size > SMALLEST and kit.width(longest, style) > width - _gutter_width(
        kit, source, style
    ):
        style = style.sized(style.size - 0.5)
    return style


def height(source: str, style: TextStyle) -> float:
    """Return the height that is needed to show every line."""
    return len(_lines(source)) * style.size * LINE_PITCH + 2 * space.TINY + 0.01


def height_within(source: str, style: TextStyle, room: float) -> float:
    """Return the height of a listing with as many whole lines as fit in `room`."""
    spare_lines = ceil(max(0, height(source, style) - room) / (style.size * LINE_PITCH))
    return height(source, style) - spare_lines * style.size * LINE_PITCH


def add(
    kit: Kit,
    area: FRect,
    program_state: ProgramState,
    style: TextStyle,
    scroll: ScrollPosition,
    marked: int | None = None,
    *,
    shows_marked: bool = False,
) -> None:
    """Draw the listing, scrolled so that the running line is in view.

    `marked` is the index of a line to mark as faulty. With `shows_marked`, that line is kept in
    view instead.
    """
    kit.box(area, kit.theme.listing, space.CONTROL_RADIUS)
    body = inset(area, space.TINY, space.TINY)
    waiting = {frame.line for frame in program_state.frames[:-1]}
    line_in_view = program_state.line or 0
    if shows_marked and marked is not None:
        line_in_view = marked
    rows = scroll_list(
        kit,
        "listing",
        tr("Code"),
        body,
        scroll,
        count=len(_lines(program_state.source)),
        row_height=style.size * LINE_PITCH,
        selected=line_in_view,
    )
    for index, row in rows:
        add_background(kit, row, is_running=index == program_state.line, is_marked=index == marked)
        marker = cut_left(row, MARKER_WIDTH).move(space.TINY, 0)
        if index == program_state.line:
            icon = "undo" if program_state.is_return else "play"
            kit.icon(icon, marker.center, MARKER_WIDTH, kit.theme.accent)
        elif index == marked:
            kit.icon("help", marker.center, MARKER_WIDTH, kit.theme.bad)
        elif index in waiting:
            kit.icon("pause", marker.center, MARKER_WIDTH, kit.theme.muted)
        _add_numbered_line(kit, row, program_state, index, style)


def _add_numbered_line(
    kit: Kit, row: FRect, program_state: ProgramState, index: int, style: TextStyle
) -> None:
    source = program_state.source
    number = str(program_state.number_of(index) or "")
    cell = cut_left(row, _gutter_width(kit, source, style) - MARKER_WIDTH).move(-space.SMALL, 0)
    kit.text(number, cell, style.sized(style.size * LINE_NUMBER_SCALE), kit.theme.muted, RIGHT)
    page, index_in_page = divmod(index, PAGE_LINES)
    spans = _coloured_page(source, program_state.language, page)[index_in_page]
    add_code(kit, row, spans, style)


def add_background(kit: Kit, row: FRect, *, is_running: bool, is_marked: bool) -> None:
    """Highlight the row if its line is running or is marked as faulty."""
    if is_running or is_marked:
        kit.box(
            row, kit.theme.accent_soft if is_running else kit.theme.bad_soft, space.INNER_RADIUS
        )
        colour = kit.theme.bad if is_marked else kit.theme.accent
        kit.outline(row, colour, space.INNER_RADIUS, width=1.5)


def add_code(kit: Kit, row: FRect, spans: list[Span], style: TextStyle) -> None:
    """Draw one line of coloured code. A line that is too long ends in an ellipsis."""
    for text, ink in spans:
        is_cut = kit.width(text, style) > row.w
        if is_cut:
            while text and kit.width(text + "…", style) > row.w:
                text = text[:-1]
            text += "…"
        width = kit.width(text, style)
        kit.text(text, FRect(row.x, row.y, width, row.h), style, getattr(kit.theme, ink), LEFT)
        cut_left(row, width - 1 / kit.scale)  # `kit.width` includes one spare pixel.
        if is_cut:
            return


def _gutter_width(kit: Kit, source: str, style: TextStyle) -> float:
    number = kit.width(str(len(_lines(source))), style.sized(style.size * LINE_NUMBER_SCALE))
    return MARKER_WIDTH + number + space.MEDIUM


@lru_cache(maxsize=2)
def _lines(source: str) -> list[str]:
    return source.split("\n")


@lru_cache(maxsize=2)
def _longest_line(source: str) -> str:
    return max(_lines(source), key=len)[:LONGEST_LINE].expandtabs(4)


@lru_cache(maxsize=4)
def _coloured_page(source: str, language: str, page: int) -> list[list[Span]]:
    texts = _lines(source)[page * PAGE_LINES : (page + 1) * PAGE_LINES]
    shown = (printable(text[:LONGEST_LINE].expandtabs(4), LONGEST_LINE) for text in texts)
    return coloured("\n".join(shown), language)


def coloured(shown: str, language: str) -> list[list[Span]]:
    """Split source code into lines, and each line into spans of one colour."""
    from pygments.lexers import get_lexer_by_name  # It is imported late because it loads slowly.

    lines: list[list[Span]] = [[]]
    for kind, text in get_lexer_by_name(language, stripnl=False).get_tokens(shown):
        ink = next((INK_OF_TOKEN[name] for name in kind if name in INK_OF_TOKEN), "ink")
        for index, piece in enumerate(text.split("\n")):
            if index:
                lines.append([])
            line = lines[-1]
            if line and line[-1].ink == ink:
                line[-1] = Span(line[-1].text + piece, ink)
            elif piece:
                line.append(Span(piece, ink))
    return lines

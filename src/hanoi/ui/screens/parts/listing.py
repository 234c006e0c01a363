"""Draws a program's source code for reading, with syntax colours and line numbers.

A caller chooses the text size with `style_to_fit`, and then calls `draw`. The running line is
highlighted, a line that waits for a call to return has a pause icon, and a line that is marked as
holding the program's mistake is red.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left
from hanoi.ui.toolkit.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

LINE_PITCH = 1.45  # A line is this many times as high as the text size.
SMALLEST_TEXT_SIZE = 12
SMALLEST_SIZE_OF_LONG_SOURCE = 14  # A long source will scroll anyway, so it is shrunk less.
LARGEST_TEXT_SIZE = 28
TEXT_SIZE_STEP = 0.5
MOST_LINES_OF_SHORT_SOURCE = 12
PADDING = space.TINY
ROUNDING_ALLOWANCE = 0.01  # Without this extra height, rounding could hide the last line.
MARKER_WIDTH = 18  # This is the width of the column of icons, to the left of the line numbers.
LINE_NUMBER_SCALE = 0.8
# This maps a kind of Pygments token to the name of one of the theme's colours.
INK_OF_TOKEN = {"Keyword": "accent", "Number": "warning", "String": "good", "Comment": "muted"}
LONGEST_LINE = 160  # A line is cut off after this many characters.
TAB_SIZE = 4
PAGE_LINES = 300  # Lines are coloured a page at a time, because a file may be as large as 1 MB.


class Span(NamedTuple):
    """Holds a piece of a line that has one colour."""

    text: str
    ink: str  # This is the name of one of the theme's colours.


def style_to_fit(kit: Kit, source: str, width: float, max_height: float) -> TextStyle:
    """Return the largest text style in which the source fits, down to a minimum size."""
    is_long = len(_lines(source)) > MOST_LINES_OF_SHORT_SOURCE
    inner_width = width - 2 * PADDING
    if is_long:
        inner_width -= BAR_WIDTH  # This leaves room for the scrollbar.

    def is_too_wide(style: TextStyle) -> bool:
        room_for_code = inner_width - _gutter_width(kit, source, style)
        return kit.width(_longest_line(source), style) > room_for_code

    # First shrink the text until all the lines fit in the height.
    style = CODE.sized(LARGEST_TEXT_SIZE)
    smallest_size = SMALLEST_SIZE_OF_LONG_SOURCE if is_long else SMALLEST_TEXT_SIZE
    while style.size > smallest_size and height(source, style) > max_height:
        style = style.sized(style.size - TEXT_SIZE_STEP)
    # Then shrink it until the longest line fits in the width, since nothing scrolls sideways.
    while style.size > SMALLEST_TEXT_SIZE and is_too_wide(style):
        style = style.sized(style.size - TEXT_SIZE_STEP)
    return style


def height(source: str, style: TextStyle) -> float:
    """Return the height that is needed to show every line."""
    return len(_lines(source)) * style.size * LINE_PITCH + 2 * PADDING + ROUNDING_ALLOWANCE


def height_within(source: str, style: TextStyle, room: float) -> float:
    """Return the height of a listing with as many whole lines as fit in `room`."""
    full_height = height(source, style)
    excess_height = max(0, full_height - room)
    lines_left_out = ceil(excess_height / (style.size * LINE_PITCH))
    return full_height - lines_left_out * style.size * LINE_PITCH


def draw(
    kit: Kit,
    area: FRect,
    program_state: ProgramState,
    style: TextStyle,
    scroll: ScrollPosition,
    marked_index: int | None = None,
    *,
    scrolls_to_marked: bool = False,
) -> None:
    """Draw the listing, scrolled so that the running line is in view.

    The line at `marked_index` is shown in red. With `scrolls_to_marked`, the listing scrolls
    to that line rather than to the running line.
    """
    kit.box(area, kit.theme.listing, space.CONTROL_RADIUS)
    body = inset(area, PADDING, PADDING)
    callers = program_state.frames[:-1]  # The last frame is the call that is running.
    waiting_lines = {frame.line for frame in callers}
    line_in_view = program_state.line or 0
    if scrolls_to_marked and marked_index is not None:
        line_in_view = marked_index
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
        is_running, is_marked = index == program_state.line, index == marked_index
        draw_background(kit, row, is_running=is_running, is_marked=is_marked)
        marker_cell = pop_left(row, MARKER_WIDTH)
        icon_centre = marker_cell.move(space.TINY, 0).center
        if is_running:
            icon = "undo" if program_state.is_return else "play"  # "undo" is an arrow back.
            kit.icon(icon, icon_centre, MARKER_WIDTH, kit.theme.accent)
        elif is_marked:
            kit.icon("help", icon_centre, MARKER_WIDTH, kit.theme.bad)
        elif index in waiting_lines:
            kit.icon("pause", icon_centre, MARKER_WIDTH, kit.theme.muted)
        _draw_numbered_line(kit, row, program_state, index, style)


def _draw_numbered_line(
    kit: Kit, row: FRect, program_state: ProgramState, index: int, style: TextStyle
) -> None:
    source = program_state.source
    number = str(program_state.shown_line_number(index) or "")
    number_style = style.sized(style.size * LINE_NUMBER_SCALE)
    number_cell = pop_left(row, _gutter_width(kit, source, style) - MARKER_WIDTH)
    kit.text(number, number_cell.move(-space.SMALL, 0), number_style, kit.theme.muted, RIGHT)
    page, index_in_page = divmod(index, PAGE_LINES)
    spans = _coloured_page(source, program_state.language, page)[index_in_page]
    draw_code(kit, row, spans, style)


def draw_background(kit: Kit, row: FRect, *, is_running: bool, is_marked: bool) -> None:
    """Highlight the row if its line is running or is marked as faulty."""
    if is_running or is_marked:
        fill = kit.theme.accent_soft if is_running else kit.theme.bad_soft
        border = kit.theme.bad if is_marked else kit.theme.accent
        kit.box(row, fill, space.INNER_RADIUS)
        kit.outline(row, border, space.INNER_RADIUS, width=1.5)


def draw_code(kit: Kit, row: FRect, spans: list[Span], style: TextStyle) -> None:
    """Draw one line of coloured code. A line that is too long ends in an ellipsis."""
    for text, ink in spans:  # Each span is cut off the left of `row`, which is changed in place.
        is_too_long = kit.width(text, style) > row.w
        if is_too_long:
            text = _with_ellipsis(kit, text, style, row.w)
        width = kit.width(text, style)
        kit.text(text, FRect(row.x, row.y, width, row.h), style, getattr(kit.theme, ink), LEFT)
        # `kit.width` adds one screen pixel to every text, which would leave a gap between spans.
        one_pixel = 1 / kit.scale
        pop_left(row, width - one_pixel)
        if is_too_long:
            return


def _with_ellipsis(kit: Kit, text: str, style: TextStyle, width: float) -> str:
    """Return as much of the text as fits in `width` with "…" after it."""
    while text and kit.width(text + "…", style) > width:
        text = text[:-1]
    return text + "…"


def _gutter_width(kit: Kit, source: str, style: TextStyle) -> float:
    """Return the width that the icons and the line numbers take to the left of the code."""
    last_number = str(len(_lines(source)))
    number_width = kit.width(last_number, style.sized(style.size * LINE_NUMBER_SCALE))
    return MARKER_WIDTH + number_width + space.MEDIUM


@lru_cache(maxsize=2)
def _lines(source: str) -> list[str]:
    return source.split("\n")


@lru_cache(maxsize=2)
def _longest_line(source: str) -> str:
    return shown_line(max(_lines(source), key=lambda line: len(line.expandtabs(TAB_SIZE))))


def shown_line(line: str) -> str:
    """Return a line without tabs or control characters, and cut off if it is very long."""
    start = line[:LONGEST_LINE]  # A line may be megabytes long, and the rest is never shown.
    return printable(start.expandtabs(TAB_SIZE), LONGEST_LINE)


@lru_cache(maxsize=4)
def _coloured_page(source: str, language: str, page: int) -> list[list[Span]]:
    """Return the spans of each line on a page. Page 0 holds the first PAGE_LINES lines."""
    first_line = page * PAGE_LINES
    texts = _lines(source)[first_line : first_line + PAGE_LINES]
    return coloured("\n".join(map(shown_line, texts)), language)


def coloured(source: str, language: str) -> list[list[Span]]:
    """Split source code into lines, and each line into spans of one colour.

    For example, "if n" gives one line: [Span("if", "accent"), Span(" n", "ink")].
    """
    from pygments.lexers import get_lexer_by_name  # It is imported late because it loads slowly.

    lines: list[list[Span]] = [[]]
    for kind, text in get_lexer_by_name(language, stripnl=False).get_tokens(source):
        # A token's kind is a tuple of names, such as ("Literal", "Number", "Integer").
        ink = next((INK_OF_TOKEN[name] for name in kind if name in INK_OF_TOKEN), "ink")
        on_this_line, *on_later_lines = text.split("\n")
        _extend_line(lines[-1], on_this_line, ink)
        for piece in on_later_lines:
            lines.append([])
            _extend_line(lines[-1], piece, ink)
    return lines


def _extend_line(line: list[Span], text: str, ink: str) -> None:
    """Add text to the end of a line. It joins the last span if that has the same colour."""
    if line and line[-1].ink == ink:
        line[-1] = Span(line[-1].text + text, ink)
    elif text:
        line.append(Span(text, ink))

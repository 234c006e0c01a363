"""A program's source, in colour. The running line is lit, and those that wait are marked."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import quoted
from hanoi.language.catalogue import tr
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, inset
from hanoi.ui.toolkit.drawing.styles import CODE, LEFT, RIGHT, TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, ScrollPosition, scroll_list

LINE_PITCH = 1.45  # Of the text's size.
SMALLEST, SMALLEST_WHEN_SCROLLING, LARGEST = 12, 14, 28
MOST_LINES_SHRUNK_FOR = 12  # A longer source scrolls instead.
MARKER_WIDTH = 18
NUMBER_SHRINK = 0.8
INKS = {"Keyword": "accent", "Number": "warning", "String": "good", "Comment": "muted"}
LONGEST_LINE = 160
PAGE_LINES = 300  # Only so many are coloured at a time, since a file may have 1 MB.


class Span(NamedTuple):
    """A piece of a line that has one colour."""

    text: str
    ink: str  # The name of one of the theme's colours.


def style_to_fit(kit: Kit, source: str, width: float, most_height: float) -> TextStyle:
    """The largest at which the whole source shows; or for a long one, its lines' whole width."""
    lines, style = _lines(source), CODE.sized(LARGEST)
    longest, scrolls = _longest_line(source), len(lines) > MOST_LINES_SHRUNK_FOR
    lowest = SMALLEST_WHEN_SCROLLING if scrolls else SMALLEST
    width -= 2 * space.TINY + (BAR_WIDTH if scrolls else 0)
    while style.size > lowest and height(source, style) > most_height:
        style = style.sized(style.size - 0.5)
    while style.size > SMALLEST and kit.width(longest, style) > width - _gutter(kit, source, style):
        style = style.sized(style.size - 0.5)
    return style


def height(source: str, style: TextStyle) -> float:
    """The room that all its lines need."""
    return len(_lines(source)) * style.size * LINE_PITCH + 2 * space.TINY + 0.01


def height_within(source: str, style: TextStyle, room: float) -> float:
    """That of as many whole lines as fit."""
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
    """`marked` is the index of a line to look at. That or the running one is kept in view."""
    kit.box(area, kit.theme.listing, space.CONTROL_RADIUS)
    body = inset(area, space.TINY, space.TINY)
    waiting = {frame.line for frame in program_state.frames[:-1]}
    rows = scroll_list(
        kit,
        "listing",
        tr("Code"),
        body,
        scroll,
        count=len(_lines(program_state.source)),
        row_height=style.size * LINE_PITCH,
        selected=marked if shows_marked and marked is not None else program_state.line or 0,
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
        number = cut_left(row, _gutter(kit, program_state.source, style) - MARKER_WIDTH)
        number_style = style.sized(style.size * NUMBER_SHRINK)
        kit.text(
            str(program_state.number_of(index) or ""),
            number.move(-space.SMALL, 0),
            number_style,
            kit.theme.muted,
            RIGHT,
        )
        page, place = divmod(index, PAGE_LINES)
        add_code(
            kit,
            row,
            _coloured_page(program_state.source, program_state.language, page)[place],
            style,
        )


def add_background(kit: Kit, row: FRect, *, is_running: bool, is_marked: bool) -> None:
    if is_running or is_marked:
        kit.box(
            row, kit.theme.accent_soft if is_running else kit.theme.bad_soft, space.INNER_RADIUS
        )
        colour = kit.theme.bad if is_marked else kit.theme.accent
        kit.outline(row, colour, space.INNER_RADIUS, width=1.5)


def add_code(kit: Kit, row: FRect, spans: list[Span], style: TextStyle) -> None:
    """A line that is too long ends in an ellipsis."""
    for text, ink in spans:
        is_cut = kit.width(text, style) > row.w
        while is_cut and text and kit.width(text + "…", style) > row.w:
            text = text[:-1]
        width = kit.width(text + "…" * is_cut, style)
        cell = FRect(row.x, row.y, width, row.h)
        kit.text(text + "…" * is_cut, cell, style, getattr(kit.theme, ink), LEFT)
        cut_left(row, width - 1 / kit.scale)  # Less its pixel of slack.
        if is_cut:
            return


def _gutter(kit: Kit, source: str, style: TextStyle) -> float:
    number = kit.width(str(len(_lines(source))), style.sized(style.size * NUMBER_SHRINK))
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
    shown = (quoted(text[:LONGEST_LINE].expandtabs(4), LONGEST_LINE) for text in texts)
    return coloured("\n".join(shown), language)


def coloured(shown: str, language: str) -> list[list[Span]]:
    from pygments.lexers import get_lexer_by_name  # Slow to load, and only code needs it.

    lines: list[list[Span]] = [[]]
    for kind, text in get_lexer_by_name(language, stripnl=False).get_tokens(shown):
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

"""Draws the card under the board that shows the input and output of a student's program."""

from bisect import bisect_right

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr, translate
from hanoi.marking.shown_run import Console
from hanoi.ui.screens.parts.listing import LINE_PITCH, Span, draw_code, shown_line
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, CODE, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

STYLE = CODE.sized(14)
ROW_HEIGHT = STYLE.size * LINE_PITCH
HEADING_HEIGHT = 24
FEWEST_ROWS = 2
MOST_ROWS = 7
HEIGHT_SHARE = 0.24  # The card takes about this fraction of the height, and the board the rest.


def height_within(room: float) -> float:
    """Return the card's height, given the height that it shares with the board."""
    rows = int((room * HEIGHT_SHARE - HEADING_HEIGHT) / ROW_HEIGHT)
    rows = min(max(rows, FEWEST_ROWS), MOST_ROWS)
    return HEADING_HEIGHT + rows * ROW_HEIGHT + 2 * space.SMALL + 1  # The 1 allows for rounding.


def draw(kit: Kit, area: FRect, console: Console, step: int, scroll: ScrollPosition) -> None:
    """Draw the card as it was at this `step` of the program's run.

    The line that was printed at that step is highlighted, and the lines still to come are faint.
    """
    theme = kit.theme
    draw_panel(kit, "console-card", tr("Printed"), area)
    body = inset(area, space.MEDIUM, space.SMALL)
    heading = pop_top(body, HEADING_HEIGHT)
    title = tr("Printed") if console.lines else tr("Printed nothing")
    title_cell = pop_left(heading, kit.width(title, TAG), space.MEDIUM)
    kit.text(title, title_cell, TAG, theme.muted, LEFT)
    _draw_note_or_input(kit, heading, console)
    # `console.steps` has the step at which each line was printed. The latest line is kept in view.
    last_printed = max(bisect_right(console.steps, step) - 1, 0)
    count = len(console.lines)
    rows = scroll_list(
        kit,
        "console",
        title,
        body,
        scroll,
        count=count,
        row_height=ROW_HEIGHT,
        selected=last_printed,
    )
    for index, row in rows:
        if console.steps[index] == step:
            kit.box(inset(row, -space.TINY, 0), theme.accent_soft, space.INNER_RADIUS)
        ink = "muted" if console.steps[index] > step else "ink"
        draw_code(kit, row, [Span(shown_line(console.lines[index]), ink)], STYLE)


def _draw_note_or_input(kit: Kit, heading: FRect, console: Console) -> None:
    """Draw a warning at the right of the heading, or else the input that the program read."""
    if console.note:
        kit.text(translate(console.note), heading, TAG, kit.theme.warning, RIGHT)
    elif console.given:
        given = tr("Given: {text}", text=printable(console.given))
        kit.text(given, heading, CAPTION, kit.theme.muted, RIGHT)
    else:
        kit.text(tr("Read no input"), heading, CAPTION, kit.theme.muted, RIGHT)

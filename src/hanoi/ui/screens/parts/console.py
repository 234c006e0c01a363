"""What a student's program was given and what it really printed, under the board."""

from bisect import bisect_right

from pygame import FRect

from hanoi.core.message import quoted
from hanoi.language.catalogue import say, tr
from hanoi.marking.shown_run import Console
from hanoi.ui.screens.parts.listing import LINE_PITCH, LONGEST_LINE, Span, add_code
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, CODE, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate
from hanoi.ui.toolkit.widgets.scroll_list import ScrollPosition, scroll_list

STYLE = CODE.sized(14)
ROW_HEIGHT = STYLE.size * LINE_PITCH
HEADING_HEIGHT = 24
FEWEST_ROWS, MOST_ROWS = 2, 7
SHARE = 0.24  # Of the height that it has together with the board.


def height_within(room: float) -> float:
    rows = int((room * SHARE - HEADING_HEIGHT) / ROW_HEIGHT)
    return (
        HEADING_HEIGHT + min(max(rows, FEWEST_ROWS), MOST_ROWS) * ROW_HEIGHT + 2 * space.SMALL + 1
    )


def add(kit: Kit, area: FRect, console: Console, step: int, scroll: ScrollPosition) -> None:
    """The line that the present step prints is lit, and those still to come are faint."""
    theme = kit.theme
    plate(kit, "console-card", tr("Printed"), area)
    body = inset(area, space.MEDIUM, space.SMALL)
    heading = cut_top(body, HEADING_HEIGHT)
    title = tr("Printed") if console.lines else tr("Printed nothing")
    kit.text(title, cut_left(heading, kit.width(title, TAG), space.MEDIUM), TAG, theme.muted, LEFT)
    if console.note:
        kit.text(say(console.note), heading, TAG, theme.warning, RIGHT)
    else:
        given = (
            tr("Given: {text}", text=quoted(console.given))
            if console.given
            else tr("Read no input")
        )
        kit.text(given, heading, CAPTION, theme.muted, RIGHT)
    last = max(bisect_right(console.steps, step) - 1, 0)
    count = len(console.lines)
    rows = scroll_list(
        kit, "console", title, body, scroll, count=count, row_height=ROW_HEIGHT, selected=last
    )
    for index, row in rows:
        if console.steps[index] == step:
            kit.box(inset(row, -space.TINY, 0), theme.accent_soft, space.INNER_RADIUS)
        text = quoted(console.lines[index][:LONGEST_LINE].expandtabs(4), LONGEST_LINE)
        ink = "muted" if console.steps[index] > step else "ink"
        add_code(kit, row, [Span(text, ink)], STYLE)

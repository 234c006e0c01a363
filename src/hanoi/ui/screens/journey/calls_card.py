"""Draws the call stack in a level of the Journey, with each call indented under its caller.

    hanoi(3, A, B, C)      waits at line 3
      hanoi(2, A, C, B)    is at line 4

A call that is given a number of disks has a small tower of that height beside it.
"""

from collections.abc import Sequence

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.stepping.level_captions import count_among, pegs_among
from hanoi.stepping.level_run import LevelFrame, SteppedCall
from hanoi.ui.board.miniature import draw_small_tower
from hanoi.ui.screens.parts.tiles import tile_colour
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, CODE, LEFT, RIGHT, TAG, TextStyle
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

# The card
HEIGHT_SHARE = 0.46  # The card takes this share of the height that it shares with the board.
MAX_CARD_HEIGHT = 250
MIN_CARD_HEIGHT = 140
HEADING_HEIGHT = 26

# A row, which shows one call
MAX_ROW_HEIGHT = 42
MIN_ROW_HEIGHT = 21
ROW_MARGIN_SHARE = 1 / 21  # This share of a row's height is left free above and below it.
INDENT = 12
TEXT_SHARE = 0.62  # The text's size is about this share of a row's height, or less.
ROUNDING_ALLOWANCE = 0.01  # This keeps a rounding error, such as 4.999 for 5, from losing a row.

# The small tower, and the coloured box behind the name of a peg
TOWER_WIDTH = 36
MIN_TOWER_SCALE_DISKS = 3  # A tower is scaled for at least this many disks, so none is too thick.
TOWER_MARGIN_SHARE = 1 / 7  # This share of a row's height is left free above and below a tower.
PEG_BOX_OVERHANG = 2  # The box reaches this far beyond its text.
PEG_BOX_MARGIN_SHARE = 1 / 8  # This share of a row's height is left free above and below the box.


def pop_area(room: FRect, code_card: FRect) -> FRect:
    """Cut the calls card's rectangle out of `room`, and leave the rest of `room` for the board.

    If `room` is more than twice as wide as it is high, the card goes to the right of the board.
    Otherwise it goes under the board, and ends no lower than `code_card` does.
    """
    if room.w > 2 * room.h:
        right_half = pop_right(room, room.w / 2)
        return inset(right_half, space.LARGE, space.SMALL)
    height = min(max(room.h * HEIGHT_SHARE, MIN_CARD_HEIGHT), MAX_CARD_HEIGHT)
    pop_bottom(room, max(space.SMALL, room.bottom - code_card.bottom))  # This is the margin below.
    return inset(pop_bottom(room, height), space.LARGE)


def draw_background(kit: Kit, area: FRect) -> FRect:
    """Draw the card's background, and return the area for its contents."""
    draw_panel(kit, "calls-card", tr("Calls under way"), area)
    return inset(area, space.MEDIUM, space.SMALL)


def draw_heading(kit: Kit, body: FRect) -> None:
    """Draw the heading, and take its room from the top of `body`."""
    row = pop_top(body, HEADING_HEIGHT)
    kit.text(tr("Calls under way"), inset(row, space.TINY), TAG, kit.theme.muted, LEFT)


def draw_calls(
    kit: Kit,
    body: FRect,
    call_stack: Sequence[LevelFrame],
    board_disks: int,
    *,
    shows_line_numbers: bool,
) -> None:
    """Draw as many of the innermost calls as fit."""
    # Room is kept for calls from n disks down to 0, so that the rows keep their height in a run.
    rows_wanted = max(len(call_stack), board_disks + 1)
    row_height = min(max(body.h / rows_wanted, MIN_ROW_HEIGHT), MAX_ROW_HEIGHT)
    rows_that_fit = max(2, int(body.h / row_height + ROUNDING_ALLOWANCE))
    shown = call_stack
    if len(call_stack) > rows_that_fit:
        shown = call_stack[-(rows_that_fit - 1) :]  # The first row says how many are left out.
        words = tr("{n} more above", n=len(call_stack) - len(shown))
        first_row = pop_top(body, row_height)
        kit.text(words, first_row, CAPTION, kit.theme.muted, LEFT)
        kit.add(Control("calls-above", Role.NOTE, words, first_row, focusable=False))
    for depth, frame in enumerate(shown):
        row = inset(pop_top(body, row_height), 0, row_height * ROW_MARGIN_SHARE)
        pop_left(row, depth * INDENT)
        is_running = depth == len(shown) - 1
        status = _status_of(frame, is_running=is_running, shows_line_numbers=shows_line_numbers)
        label = f"{frame.call.text} {status}"
        kit.add(Control(f"call:{depth}", Role.NOTE, label, row.copy(), focusable=False))
        _draw_row(kit, row, frame.call, status, board_disks, is_running=is_running)


def _status_of(frame: LevelFrame, *, is_running: bool, shows_line_numbers: bool) -> str:
    if not shows_line_numbers:
        return "" if is_running else tr("waits")
    if is_running:
        return tr("is at line {line:d}", line=frame.line)
    return tr("waits at line {line:d}", line=frame.line)


def _draw_row(
    kit: Kit, row: FRect, call: SteppedCall, status: str, board_disks: int, *, is_running: bool
) -> None:
    theme = kit.theme
    if is_running:
        kit.box(row, theme.accent_soft, space.INNER_RADIUS)
        kit.outline(row, theme.accent, space.INNER_RADIUS, width=1.5)
    else:
        kit.box(row, theme.control, space.INNER_RADIUS)
    row = inset(row, space.TINY)
    disks = count_among(call.arguments)
    if disks is not None:
        _draw_tower(kit, pop_left(row, TOWER_WIDTH, space.TINY), disks, board_disks)
    else:
        pop_left(row, space.TINY)
    style = CODE.sized(min(CODE.size, (row.h + space.TINY) * TEXT_SHARE))
    text_width = kit.width(call.text, style) + space.LARGE
    status_width = kit.width(status, CAPTION)
    if text_width + status_width < row.w:
        cell = pop_right(row, status_width + space.TINY).move(-space.TINY, 0)
        kit.text(status, cell, CAPTION, theme.accent if is_running else theme.muted, RIGHT)
    shrink_to_fit = min(1, row.w / text_width)
    _draw_call(kit, row, call, style.sized(style.size * shrink_to_fit))


def _draw_tower(kit: Kit, cell: FRect, disks: int, board_disks: int) -> None:
    """Draw the smallest `disks` of the board's disks, in their colours."""
    colours = [kit.theme.disk(disk, board_disks) for disk in range(1, min(disks, board_disks) + 1)]
    area = inset(cell, 0, cell.h * TOWER_MARGIN_SHARE)
    draw_small_tower(kit, area, colours, max(board_disks, MIN_TOWER_SCALE_DISKS))


def _draw_call(kit: Kit, row: FRect, call: SteppedCall, style: TextStyle) -> None:
    """Write a call, with each peg on the colour of the parameter that holds it."""
    pegs = pegs_among(call.arguments)
    text_before_value = f"{call.name}("  # This grows into `call.text`, as in "hanoi(2, A, C, B)".
    for name, value in call.arguments.items():
        if name in pegs:
            left = row.x + kit.width(text_before_value, style) - 1
            cell = FRect(left, row.y, kit.width(value, style), row.h)
            box = inset(cell, -PEG_BOX_OVERHANG, row.h * PEG_BOX_MARGIN_SHARE)
            kit.box(box, tile_colour(kit, name), space.TINY)
        text_before_value += f"{value}, "
    kit.text(call.text, row, style, kit.theme.ink, LEFT)

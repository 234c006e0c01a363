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

HEIGHT_SHARE = 0.46  # The card takes this share of the height that it shares with the board.
MAX_CARD_HEIGHT = 250
MIN_CARD_HEIGHT = 140
WIDE_ASPECT = 2  # In room that is this many times as wide as high, the card goes beside the board.
HEADING_HEIGHT = 26
MAX_ROW_HEIGHT = 42
MIN_ROW_HEIGHT = 21
INDENT = 12
TOWER_WIDTH = 36
TEXT_SHARE = 0.62  # The text is at most this share of a row's height.
FEWEST_TOWER_ROWS = 3  # A tower is scaled for at least this many disks, so that none is too thick.
MAX_ROW_MARGIN = 2  # At most this much is left free above and below each row.
TOWER_MARGIN_SHARE = 1 / 7  # This share of a row's height is left free above and below a tower.
PEG_BOX_OVERHANG = 2  # The coloured box behind a peg reaches this far beyond its text.
PEG_BOX_MARGIN_SHARE = 1 / 8  # This share of a row's height is left free above and below that box.
ROUNDING_MARGIN = 0.01  # This keeps a rounding error, such as 4.999 for 5, from losing a row.


def pop_room(room: FRect, code_card: FRect) -> FRect:
    """Cut the calls card's rectangle out of `room`, and leave the rest of `room` for the board.

    In a wide room, the calls card goes to the right of the board. Otherwise it goes under the
    board, and its bottom edge is no lower than the bottom edge of `code_card`.
    """
    if room.w > WIDE_ASPECT * room.h:
        right_half = pop_right(room, room.w / 2)
        return inset(right_half, space.LARGE, space.SMALL)
    height = min(max(room.h * HEIGHT_SHARE, MIN_CARD_HEIGHT), MAX_CARD_HEIGHT)
    bottom = min(room.bottom - space.SMALL, code_card.bottom)
    room.h = bottom - room.top
    return inset(pop_bottom(room, height), space.LARGE)


def draw_empty_card(kit: Kit, area: FRect) -> FRect:
    """Draw an empty card, and return its body."""
    draw_panel(kit, "calls-card", tr("Calls under way"), area)
    return inset(area, space.MEDIUM, space.SMALL)


def draw_heading(kit: Kit, body: FRect) -> None:
    """Draw the heading, and take its room from the top of `body`."""
    row = pop_top(body, HEADING_HEIGHT)
    kit.text(tr("Calls under way"), inset(row, space.TINY), TAG, kit.theme.muted, LEFT)


def draw_calls(
    kit: Kit, body: FRect, frames: Sequence[LevelFrame], tower_disks: int, *, cites_lines: bool
) -> None:
    """Draw as many of the innermost calls as fit. The board has `tower_disks` disks.

    With `cites_lines`, each call says which line it has reached.
    """
    # Room is kept for calls from n disks down to 0, so that the rows keep their height in a run.
    rows_wanted = max(len(frames), tower_disks + 1)
    row_height = min(max(body.h / rows_wanted, MIN_ROW_HEIGHT), MAX_ROW_HEIGHT)
    rows_that_fit = max(2, int(body.h / row_height + ROUNDING_MARGIN))
    shown = frames
    if len(frames) > rows_that_fit:
        calls_that_fit = rows_that_fit - 1  # The first row says how many calls are left out.
        shown = frames[-calls_that_fit:]
        words = tr("{n} more above", n=len(frames) - len(shown))
        first_row = pop_top(body, row_height)
        kit.text(words, first_row, CAPTION, kit.theme.muted, LEFT)
    row_margin = min(row_height / MIN_ROW_HEIGHT, MAX_ROW_MARGIN)  # The shortest row gets 1.
    for depth, frame in enumerate(shown):
        row = inset(pop_top(body, row_height), 0, row_margin)
        pop_left(row, depth * INDENT)
        is_running = depth == len(shown) - 1
        status = _status_of(frame, is_running=is_running, cites_lines=cites_lines)
        label = f"{frame.call.text} {status}"
        kit.add(Control(f"call:{depth}", Role.NOTE, label, row.copy(), focusable=False))
        _draw_row(kit, row, frame.call, status, tower_disks, is_running=is_running)


def _status_of(frame: LevelFrame, *, is_running: bool, cites_lines: bool) -> str:
    if not cites_lines:
        return "" if is_running else tr("waits")
    if is_running:
        return tr("is at line {line:d}", line=frame.line)
    return tr("waits at line {line:d}", line=frame.line)


def _draw_row(
    kit: Kit, row: FRect, call: SteppedCall, status: str, tower_disks: int, *, is_running: bool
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
        tower_cell = pop_left(row, TOWER_WIDTH, space.TINY)
        tower = inset(tower_cell, 0, row.h * TOWER_MARGIN_SHARE)
        shown_disks = range(1, min(disks, tower_disks) + 1)
        colours = [theme.disk(disk, tower_disks) for disk in shown_disks]
        draw_small_tower(kit, tower, colours, max(tower_disks, FEWEST_TOWER_ROWS))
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


def _draw_call(kit: Kit, row: FRect, call: SteppedCall, style: TextStyle) -> None:
    """Write a call, with each peg on the colour of the parameter that holds it."""
    pegs = pegs_among(call.arguments)
    text_before_value = f"{call.name}("
    for name, value in call.arguments.items():
        if name in pegs:
            left = row.x + kit.width(text_before_value, style) - 1
            cell = FRect(left, row.y, kit.width(value, style), row.h)
            box = inset(cell, -PEG_BOX_OVERHANG, row.h * PEG_BOX_MARGIN_SHARE)
            kit.box(box, tile_colour(kit, name), space.TINY)
        text_before_value += f"{value}, "
    kit.text(call.text, row, style, kit.theme.ink, LEFT)

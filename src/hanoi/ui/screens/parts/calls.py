"""Draws the call stack of a running program, with the call tree under it or beside it.

The stack lists the calls that have begun and not yet returned. The last one is running, and each of
the others shows the line at which it waits.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.stepping.program_state import ProgramState, SteppableCall
from hanoi.ui.screens.parts import call_tree
from hanoi.ui.screens.parts.listing import LINE_PITCH, ROUNDING_ALLOWANCE
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, CODE, LEFT, RIGHT, TAG, TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit

HEADING_HEIGHT = 26
INDENT = 8  # Each call is indented this much further than its caller.
TEXT_SCALE = 0.92  # The stack's text is this fraction of the size of the source code.
SMALLEST_TEXT_SCALE = 0.7  # To fit a long call, the text may shrink further to this fraction.
# A key is the text size in the settings, in percent. That setting later magnifies everything, so
# these smaller sizes keep the stack's text from outgrowing its room.
LARGEST_SIZE_BY_SETTING = {100: 19, 112: 17.5, 125: 15.5}
MOST_STACK_ROWS = 7  # A stack above the tree gets room for at most this many calls.
MIN_HEIGHT_FOR_TREE_BELOW = 150
MIN_WIDTH_FOR_TREE_BESIDE = 340
STACK_SHARE = 0.62  # With the tree beside it, the stack takes this fraction of the width.


class _StackRow(NamedTuple):
    call: str  # This is the call as it is written, with its arguments.
    line_label: str  # This is a text such as "at line 4".


def draw(
    kit: Kit,
    area: FRect,
    program_state: ProgramState,
    outermost: SteppableCall,
    source_style: TextStyle,
    text_size: int,
) -> None:
    """Draw the stack and the tree. `outermost` is the first call, at the root of the tree."""
    style = CODE.sized(min(source_style.size * TEXT_SCALE, LARGEST_SIZE_BY_SETTING[text_size]))
    # The stack and the tree's heading are cut off `area`, and the tree gets what remains.
    stack_area = _pop_stack_area(area, outermost.disks, style)
    tree_heading = pop_top(area, HEADING_HEIGHT)
    has_ended = program_state.has_returned(outermost)
    _draw_stack(kit, stack_area, program_state, style, has_ended=has_ended)
    kit.text(tr("Call tree"), tree_heading, TAG, kit.theme.muted, LEFT)
    call_tree.draw(kit, area, program_state, outermost)


def _pop_stack_area(area: FRect, disks: int, style: TextStyle) -> FRect:
    """Take the stack's room off `area` and return it. What remains of `area` is for the tree."""
    # The recursion goes one call deeper for each disk, and may end with a call for no disks.
    rows = min(max(disks, 1) + 1, MOST_STACK_ROWS)
    wanted_height = HEADING_HEIGHT + rows * style.size * LINE_PITCH
    if area.h - wanted_height >= MIN_HEIGHT_FOR_TREE_BELOW:
        return pop_top(area, wanted_height, space.TINY)
    if area.w >= MIN_WIDTH_FOR_TREE_BESIDE:
        return pop_left(area, area.w * STACK_SHARE, space.MEDIUM)
    return pop_top(area, area.h / 2, space.TINY)  # The area is both low and narrow.


def _draw_stack(
    kit: Kit, area: FRect, program_state: ProgramState, style: TextStyle, *, has_ended: bool
) -> None:
    """Draw the heading, and under it as many of the innermost calls as fit."""
    theme = kit.theme
    heading = pop_top(area, HEADING_HEIGHT)
    row_height = style.size * LINE_PITCH
    rows_that_fit = max(1, int(area.h / row_height + ROUNDING_ALLOWANCE))
    shown_frames = program_state.frames[-rows_that_fit:]
    hidden_count = len(program_state.frames) - len(shown_frames)

    kit.text(tr("Call stack"), heading, TAG, theme.muted, LEFT)
    if hidden_count:
        kit.text(tr("{n} more above", n=hidden_count), heading, CAPTION, theme.muted, RIGHT)
    if shown_frames:
        rows = [
            _StackRow(
                frame.call.text,
                tr("at line {line:d}", line=program_state.shown_line_number(frame.line)),
            )
            for frame in shown_frames
        ]
        _draw_rows(kit, area, rows, style)
    elif has_ended:
        first_row = pop_top(area, row_height)
        kit.text(tr("Every call has returned."), first_row, BODY, theme.good, LEFT)


def _draw_rows(kit: Kit, area: FRect, rows: list[_StackRow], style: TextStyle) -> None:
    """Draw each call indented under its caller. The last call is running, and is highlighted."""
    theme = kit.theme
    row_height = style.size * LINE_PITCH
    waiting_rows = rows[:-1]
    label_style = CAPTION.sized(min(CAPTION.size, style.size))
    label_width = max((kit.width(row.line_label, label_style) for row in waiting_rows), default=0)
    width_for_calls = area.w - label_width - space.SMALL - space.TINY
    call_style = _shrunk_to_fit(kit, rows, style, width_for_calls)
    for depth, row in enumerate(rows):
        rect = pop_top(area, row_height)
        is_running = depth == len(rows) - 1
        if is_running:
            kit.box(rect, theme.accent_soft, space.INNER_RADIUS)
        else:
            label_cell = pop_right(rect, label_width, space.TINY)
            kit.text(row.line_label, label_cell, label_style, theme.muted, RIGHT)
        pop_left(rect, space.SMALL + depth * INDENT)
        kit.text(row.call, rect, call_style, theme.accent if is_running else theme.ink, LEFT)


def _shrunk_to_fit(kit: Kit, rows: list[_StackRow], style: TextStyle, width: float) -> TextStyle:
    """Return one style for all the calls, small enough for each to fit after its indent."""
    scale = 1.0
    for depth, row in enumerate(rows):
        width_after_indent = width - depth * INDENT
        scale = min(scale, width_after_indent / kit.width(row.call, style))
    return style.sized(style.size * max(scale, SMALLEST_TEXT_SCALE))

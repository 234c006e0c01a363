"""Draws the call stack of a running program, with the call tree under it or beside it."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.stepping.program_state import ProgramState, SteppableCall
from hanoi.ui.screens.parts import call_tree
from hanoi.ui.screens.parts.listing import LINE_PITCH
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right, cut_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, CODE, LEFT, RIGHT, TAG, TextStyle
from hanoi.ui.toolkit.widgets.kit import Kit

HEADING_HEIGHT = 26
INDENT = 8
TEXT_SCALE = 0.92  # The stack's text is this fraction of the size of the source code.
SMALLEST_TEXT_SCALE = 0.7
LARGEST_TEXT_SIZE = 19
MOST_CALLS_ABOVE_TREE = 6
MIN_HEIGHT_FOR_TREE_BELOW = 150
MIN_WIDTH_FOR_TREE_BESIDE = 340
STACK_SHARE = 0.62  # With the tree beside it, the stack takes this fraction of the width.


def add(
    kit: Kit,
    area: FRect,
    program_state: ProgramState,
    outermost: SteppableCall,
    source_style: TextStyle,
) -> None:
    """Divide the area between the stack and the tree, and draw both."""
    style = CODE.sized(min(source_style.size * TEXT_SCALE, LARGEST_TEXT_SIZE))
    rows = min(max(outermost.disks, 1), MOST_CALLS_ABOVE_TREE)
    stack_height = HEADING_HEIGHT + (rows + 1) * style.size * LINE_PITCH
    if area.h - stack_height >= MIN_HEIGHT_FOR_TREE_BELOW:
        stack = cut_top(area, stack_height, space.TINY)
    elif area.w < MIN_WIDTH_FOR_TREE_BESIDE:
        stack = cut_top(area, area.h / 2, space.TINY)
    else:
        stack = cut_left(area, area.w * STACK_SHARE, space.MEDIUM)
    _add_stack(kit, stack, program_state, style, has_ended=program_state.has_returned(outermost))
    kit.text(tr("Call tree"), cut_top(area, HEADING_HEIGHT), TAG, kit.theme.muted, LEFT)
    call_tree.add(kit, area, program_state, outermost)


def _add_stack(
    kit: Kit, area: FRect, program_state: ProgramState, style: TextStyle, *, has_ended: bool
) -> None:
    """Draw as many of the innermost calls as fit, each indented under its caller."""
    theme = kit.theme
    heading = cut_top(area, HEADING_HEIGHT)
    row_height = style.size * LINE_PITCH
    shown = program_state.frames[-max(1, int(area.h / row_height + 0.01)) :]
    kit.text(tr("Call stack"), heading, TAG, theme.muted, LEFT)
    hidden_count = len(program_state.frames) - len(shown)
    if hidden_count:
        kit.text(tr("{n} more above", n=hidden_count), heading, CAPTION, theme.muted, RIGHT)
    if has_ended and not shown:
        kit.text(tr("Every call has returned."), cut_top(area, row_height), BODY, theme.good, LEFT)
    label_style = CAPTION.sized(min(CAPTION.size, style.size))
    line_labels = [
        tr("at line {line:d}", line=program_state.number_of(frame.line)) for frame in shown
    ]
    label_width = max((kit.width(words, label_style) for words in line_labels[:-1]), default=0)
    room = area.w - label_width - space.SMALL - space.TINY
    fitting_scales = (
        (room - depth * INDENT) / kit.width(frame.call.text, style)
        for depth, frame in enumerate(shown)
    )
    # Every row is shrunk by the same amount, so that the longest call fits.
    scale = max(SMALLEST_TEXT_SCALE, min([1, *fitting_scales]))
    style = style.sized(style.size * scale)
    for depth, frame in enumerate(shown):
        row = cut_top(area, row_height)
        is_running = frame is shown[-1]
        if is_running:
            kit.box(row, theme.accent_soft, space.INNER_RADIUS)
        else:
            cell = cut_right(row, label_width, space.TINY)
            kit.text(line_labels[depth], cell, label_style, theme.muted, RIGHT)
        cut_left(row, space.SMALL + depth * INDENT)
        kit.text(frame.call.text, row, style, theme.accent if is_running else theme.ink, LEFT)

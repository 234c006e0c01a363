"""The call stack, and the call tree under it or beside it."""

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
SHRINK = 0.92  # Of the source's size.
SMALLEST_SHRINK, LARGEST = 0.7, 19
MOST_CALLS_ABOVE_TREE, LOWEST_WIDE_TREE = 6, 150
NARROWEST_WITH_TREE = 340
STACK_SHARE = 0.62  # Of the width, where the tree stands beside it.


def add(
    kit: Kit,
    area: FRect,
    program_state: ProgramState,
    outermost: SteppableCall,
    source_style: TextStyle,
) -> None:
    style = CODE.sized(min(source_style.size * SHRINK, LARGEST))
    rows = min(max(outermost.disks, 1), MOST_CALLS_ABOVE_TREE)
    stack_height = HEADING_HEIGHT + (rows + 1) * style.size * LINE_PITCH
    if area.h - stack_height >= LOWEST_WIDE_TREE:
        stack = cut_top(area, stack_height, space.TINY)
    elif area.w < NARROWEST_WITH_TREE:
        stack = cut_top(area, area.h / 2, space.TINY)
    else:
        stack = cut_left(area, area.w * STACK_SHARE, space.MEDIUM)
    _add_stack(kit, stack, program_state, style, has_ended=program_state.has_returned(outermost))
    kit.text(tr("Call tree"), cut_top(area, HEADING_HEIGHT), TAG, kit.theme.muted, LEFT)
    call_tree.add(kit, area, program_state, outermost)


def _add_stack(
    kit: Kit, area: FRect, program_state: ProgramState, style: TextStyle, *, has_ended: bool
) -> None:
    """The innermost calls that there is room for, each indented under its caller."""
    theme, heading = kit.theme, cut_top(area, HEADING_HEIGHT)
    pitch = style.size * LINE_PITCH
    shown = program_state.frames[-max(1, int(area.h / pitch + 0.01)) :]
    kit.text(tr("Call stack"), heading, TAG, theme.muted, LEFT)
    if above := len(program_state.frames) - len(shown):
        kit.text(tr("{n} more above", n=above), heading, CAPTION, theme.muted, RIGHT)
    if has_ended and not shown:
        kit.text(tr("Every call has returned."), cut_top(area, pitch), BODY, theme.good, LEFT)
    waits_style = CAPTION.sized(min(CAPTION.size, style.size))
    waits = [tr("at line {line:d}", line=program_state.number_of(frame.line)) for frame in shown]
    waits_width = max((kit.width(words, waits_style) for words in waits[:-1]), default=0)
    room = area.w - waits_width - space.SMALL - space.TINY
    shrinks = (
        (room - depth * INDENT) / kit.width(frame.call.text, style)
        for depth, frame in enumerate(shown)
    )
    style = style.sized(style.size * max(SMALLEST_SHRINK, min([1, *shrinks])))  # All rows alike.
    for depth, frame in enumerate(shown):
        row, is_running = cut_top(area, pitch), frame is shown[-1]
        if is_running:
            kit.box(row, theme.accent_soft, space.INNER_RADIUS)
        else:
            cell = cut_right(row, waits_width, space.TINY)
            kit.text(waits[depth], cell, waits_style, theme.muted, RIGHT)
        cut_left(row, space.SMALL + depth * INDENT)
        kit.text(frame.call.text, row, style, theme.accent if is_running else theme.ink, LEFT)

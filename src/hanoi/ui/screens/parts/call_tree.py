"""Draws a few levels of the tree of recursive calls, around the call that is running.

Each node shows the disk count of its call. The running call is a filled circle, a call that waits
for it is a ring, a call that has returned is a square in its disk's colour, and a future call is
faint. A short line, called a stub, shows where the tree continues out of view.

`ProgramState.is_on_the_stack` is true of every call on the stack, so also of those that wait.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.stepping.program_state import ProgramState, SteppableCall
from hanoi.ui.toolkit.drawing.layout import Point, around, columns
from hanoi.ui.toolkit.drawing.styles import HEADING
from hanoi.ui.toolkit.drawing.theme import ink_on
from hanoi.ui.toolkit.widgets.kit import Kit

SMALLEST_RADIUS = 10
LARGEST_RADIUS = 17
MIN_LEVEL_HEIGHT = 26
MAX_LEVEL_HEIGHT = 56
RING_WIDTH = 2.6
RUNNING_BRANCH_WIDTH = 3
BRANCH_WIDTH = 1.3
STUB_LENGTH = 5
RADIUS_SHARE = 0.42  # A node's radius is at most this fraction of the height of a level.
# These three are multiples of a node's radius.
SQUARE_SIDE = 1.8
NUMBER_WIDTH = 1.6
NUMBER_SIZE = 1.1
MOST_BRANCHES = 4  # No more are drawn, since a student's function may call itself in a loop.
CALLS_SAMPLED = 4  # This many calls of the stack are looked at to estimate the tree's width.


class _VisibleTree(NamedTuple):
    """Says which part of the tree is drawn, and how large."""

    top_call: SteppableCall
    levels_above: int  # This many levels above `top_call` are out of view.
    levels: int
    level_height: float
    radius: float


def _choose_visible_tree(
    area: FRect, program_state: ProgramState, outermost: SteppableCall
) -> _VisibleTree:
    """Choose as many levels around the running call as fit in the area."""
    frames = program_state.solver_frames  # This is the stack of recursive calls, outermost first.
    depth = max(_depth_of(outermost), len(frames))
    sampled_calls = [outermost, *(frame.call for frame in frames[:CALLS_SAMPLED])]
    most_inner_calls = max(len(call.inner_calls) for call in sampled_calls)
    branches = max(2, min(most_inner_calls, MOST_BRANCHES))

    def room_for_radius(levels: int) -> float:
        """Return the largest radius at which the nodes of the lowest level do not touch."""
        nodes_in_lowest_level: int = branches ** (levels - 1)
        width_per_node = area.w / nodes_in_lowest_level
        return width_per_node / 2 - 1  # One unit is left free on each side of a node.

    levels = max(1, min(depth, int(area.h / MIN_LEVEL_HEIGHT)))
    while levels > 1 and room_for_radius(levels) < SMALLEST_RADIUS:
        levels -= 1
    # The running call goes on the last level but one, so that the calls it makes are in view.
    levels_down_to_running_call = max(1, levels - 1)
    levels_that_do_not_fit = depth - levels
    levels_above = max(0, min(len(frames) - levels_down_to_running_call, levels_that_do_not_fit))
    top = frames[levels_above].call if frames else outermost
    level_height = min(area.h / levels, MAX_LEVEL_HEIGHT)
    radius = min(level_height * RADIUS_SHARE, room_for_radius(levels), LARGEST_RADIUS)
    return _VisibleTree(top, levels_above, levels, level_height, radius)


def draw(kit: Kit, area: FRect, program_state: ProgramState, outermost: SteppableCall) -> None:
    """Draw the visible part of the tree whose root is the `outermost` call."""
    tree = _choose_visible_tree(area, program_state, outermost)
    stub_reach = tree.radius + STUB_LENGTH  # A stub ends this far from the centre of its node.
    if tree.levels_above:
        x, y = area.centerx, area.y + tree.level_height / 2
        _draw_branch(kit, (x, y), (x, y - stub_reach), is_running=True)

    to_draw = [(tree.top_call, area, 0)]  # Each entry holds a call, its column and its level.
    while to_draw:
        call, column, level = to_draw.pop()
        x, y = column.centerx, area.y + (level + 0.5) * tree.level_height
        inner_calls = call.inner_calls[:MOST_BRANCHES]
        inner_columns = columns(column, len(inner_calls)) if inner_calls else []
        for inner, inner_column in zip(inner_calls, inner_columns, strict=True):
            has_room_for_node = level + 1 < tree.levels and inner_column.w >= 2 * tree.radius
            if has_room_for_node:
                inner_centre = inner_column.centerx, y + tree.level_height
                _draw_branch(
                    kit, (x, y), inner_centre, is_running=program_state.is_on_the_stack(inner)
                )
                to_draw.append((inner, inner_column, level + 1))
            else:
                sideways = STUB_LENGTH if inner_column.centerx > x else -STUB_LENGTH
                _draw_branch(kit, (x, y), (x + sideways, y + stub_reach), is_running=False)
        _draw_node(kit, program_state, call, (x, y), tree.radius, outermost.disks)


def _depth_of(outermost: SteppableCall) -> int:
    """Return the tree's depth: one level per disk, plus one if it has calls for zero disks."""
    call = outermost
    depth = 1
    while depth <= outermost.disks and (inner_calls := call.inner_calls):
        call = inner_calls[0]
        depth = depth + 1
    return depth


def _draw_branch(kit: Kit, start: Point, end: Point, *, is_running: bool) -> None:
    if is_running:
        kit.line(start, end, kit.theme.accent, RUNNING_BRANCH_WIDTH)
    else:
        kit.line(start, end, kit.theme.faint, BRANCH_WIDTH)


def _draw_node(
    kit: Kit,
    program_state: ProgramState,
    call: SteppableCall,
    centre: Point,
    radius: float,
    disks: int,
) -> None:
    theme = kit.theme
    is_on_the_stack = program_state.is_on_the_stack(call)
    if is_on_the_stack and not any(map(program_state.is_on_the_stack, call.inner_calls)):
        kit.circle(centre, radius, theme.accent)
        ink = theme.on_accent
    elif is_on_the_stack:  # It is waiting for one of its inner calls.
        kit.circle(centre, radius, theme.accent)
        kit.circle(centre, radius - RING_WIDTH, theme.surface)
        ink = theme.accent
    elif program_state.has_returned(call):  # The shape tells it apart without relying on colour.
        colour = theme.disk(call.disks, disks) if 0 < call.disks <= disks else theme.line
        kit.box(around(centre, radius * SQUARE_SIDE, radius * SQUARE_SIDE), colour, radius / 2)
        ink = ink_on(colour)
    else:
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    number_cell = around(centre, radius * NUMBER_WIDTH, radius)
    kit.text(str(call.disks), number_cell, HEADING.sized(radius * NUMBER_SIZE), ink)

"""Draws a few levels of the tree of recursive calls, around the call that is running.

Each node shows the disk count of its call. The running call is a filled circle, a call that waits
for it is a ring, a call that has returned is a square in its disk's colour, and a future call is
faint. A short line, called a stub, shows where the tree continues out of view.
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
RADIUS_TO_LEVEL_HEIGHT = 0.42  # A node's radius is at most this fraction of the height of a level.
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


def draw(kit: Kit, area: FRect, program_state: ProgramState, outermost: SteppableCall) -> None:
    """Draw the visible part of the tree whose root is the `outermost` call."""
    tree = _choose_visible_tree(area, program_state, outermost)
    stub_reach = tree.radius + STUB_LENGTH  # A stub ends this far from the centre of its node.
    if tree.levels_above:  # A stub points up from the top node.
        x, y = area.centerx, area.y + tree.level_height / 2
        _draw_branch(kit, (x, y), (x, y - stub_reach), is_on_the_stack=True)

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
                    kit, (x, y), inner_centre, is_on_the_stack=program_state.is_on_the_stack(inner)
                )
                to_draw.append((inner, inner_column, level + 1))
            else:  # A stub points down towards the inner call.
                sideways = STUB_LENGTH if inner_column.centerx > x else -STUB_LENGTH
                _draw_branch(kit, (x, y), (x + sideways, y + stub_reach), is_on_the_stack=False)
        _draw_node(kit, program_state, call, (x, y), tree.radius, outermost.disks)


def _choose_visible_tree(
    area: FRect, program_state: ProgramState, outermost: SteppableCall
) -> _VisibleTree:
    """Choose as many levels around the running call as fit in the area."""
    # The stack has one call for each level, from the outermost call down to the running call.
    stack = [frame.call for frame in program_state.solver_frames]
    total_levels = max(_estimate_levels(outermost), len(stack))
    branches = _branches_per_call([outermost, *stack[:CALLS_SAMPLED]])

    levels = max(1, min(total_levels, int(area.h / MIN_LEVEL_HEIGHT)))
    while levels > 1 and _largest_radius(area.w, branches, levels) < SMALLEST_RADIUS:
        levels -= 1
    # The view ends one level under the running call, to show the calls that it makes. If only one
    # level fits, it shows the running call itself. The outermost call is on level 1.
    deepest_level_shown = min(len(stack) + 1, total_levels) if levels > 1 else len(stack)
    levels_above = max(0, deepest_level_shown - levels)
    top_call = stack[levels_above] if stack else outermost

    level_height = min(area.h / levels, MAX_LEVEL_HEIGHT)
    radius = min(level_height * RADIUS_TO_LEVEL_HEIGHT, _largest_radius(area.w, branches, levels))
    return _VisibleTree(top_call, levels_above, levels, level_height, min(radius, LARGEST_RADIUS))


def _branches_per_call(sampled_calls: list[SteppableCall]) -> int:
    """Estimate how many inner calls each call makes. The usual solution makes 2."""
    most_inner_calls = max(len(call.inner_calls) for call in sampled_calls)
    return max(2, min(most_inner_calls, MOST_BRANCHES))


def _largest_radius(width: float, branches: int, levels: int) -> float:
    """Return the largest radius at which the nodes of the lowest level do not touch."""
    nodes_in_lowest_level: int = branches ** (levels - 1)
    width_per_node = width / nodes_in_lowest_level
    return width_per_node / 2 - 1  # One unit is left free on each side of a node.


def _estimate_levels(outermost: SteppableCall) -> int:
    """Count the levels by following each first inner call.

    A correct function has at most `disks` + 1 levels. Counting stops there, as a wrong one may
    recurse without end.
    """
    call = outermost
    depth = 1
    while depth <= outermost.disks and (inner_calls := call.inner_calls):
        call = inner_calls[0]
        depth += 1
    return depth


def _draw_branch(kit: Kit, start: Point, end: Point, *, is_on_the_stack: bool) -> None:
    if is_on_the_stack:
        kit.line(start, end, kit.theme.accent, RUNNING_BRANCH_WIDTH)
    else:
        kit.line(start, end, kit.theme.faint, BRANCH_WIDTH)


def _draw_node(
    kit: Kit,
    program_state: ProgramState,
    call: SteppableCall,
    centre: Point,
    radius: float,
    total_disks: int,
) -> None:
    theme = kit.theme
    is_on_the_stack = program_state.is_on_the_stack(call)
    is_waiting = is_on_the_stack and any(map(program_state.is_on_the_stack, call.inner_calls))
    if is_on_the_stack and not is_waiting:  # This is the running call.
        kit.circle(centre, radius, theme.accent)
        ink = theme.on_accent
    elif is_waiting:
        kit.circle(centre, radius, theme.accent)
        kit.circle(centre, radius - RING_WIDTH, theme.surface)
        ink = theme.accent
    elif program_state.has_returned(call):  # A square can be recognised without seeing colours.
        has_a_disk = 0 < call.disks <= total_disks
        colour = theme.disk(call.disks, total_disks) if has_a_disk else theme.line
        kit.box(around(centre, radius * SQUARE_SIDE, radius * SQUARE_SIDE), colour, radius / 2)
        ink = ink_on(colour)
    else:  # The call has not been made yet.
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    number_cell = around(centre, radius * NUMBER_WIDTH, radius)
    kit.text(str(call.disks), number_cell, HEADING.sized(radius * NUMBER_SIZE), ink)

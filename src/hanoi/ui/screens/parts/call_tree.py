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
RADIUS_SHARE = 0.42  # A node's radius is at most this fraction of the height of a level.
MOST_BRANCHES = 4  # A student's function may call itself in a loop.


class _VisibleTree(NamedTuple):
    """Says which part of the tree is drawn, and how large."""

    top_call: SteppableCall
    levels_above: int
    levels: int
    level_height: float
    radius: float


def _choose_visible_tree(
    area: FRect, program_state: ProgramState, outermost: SteppableCall
) -> _VisibleTree:
    """Choose as many levels around the running call as fit in the area."""
    frames = program_state.solver_frames
    depth = max(_depth_of(outermost), len(frames))
    levels = max(1, min(depth, int(area.h / MIN_LEVEL_HEIGHT)))
    calls = outermost, *(frame.call for frame in frames[:MOST_BRANCHES])
    branches = max(2, *(len(call.inner_calls[:MOST_BRANCHES]) for call in calls))

    def room_for_radius() -> float:
        return float(area.w / branches ** (levels - 1) / 2 - 1)

    while levels > 1 and room_for_radius() < SMALLEST_RADIUS:
        levels -= 1
    # Show the running call with one level under it, where there is one.
    levels_above = max(0, min(len(frames) - max(1, levels - 1), depth - levels))
    top = frames[levels_above].call if frames else outermost
    level_height = min(area.h / levels, MAX_LEVEL_HEIGHT)
    radius = min(level_height * RADIUS_SHARE, room_for_radius(), LARGEST_RADIUS)
    return _VisibleTree(top, levels_above, levels, level_height, radius)


def add(kit: Kit, area: FRect, program_state: ProgramState, outermost: SteppableCall) -> None:
    """Draw the visible part of the tree whose root is the `outermost` call."""
    top, levels_above, levels, level_height, radius = _choose_visible_tree(
        area, program_state, outermost
    )

    if levels_above:
        centre = area.centerx, area.y + level_height / 2
        _add_branch(kit, centre, (centre[0], centre[1] - radius - STUB_LENGTH), is_running=True)
    to_draw = [(top, area, 0)]  # Each entry holds a call, its column and its level.
    while to_draw:
        call, room, level = to_draw.pop()
        centre = room.centerx, area.y + (level + 0.5) * level_height
        inner_calls = call.inner_calls[:MOST_BRANCHES]
        shares = columns(room, len(inner_calls)) if inner_calls else []
        for inner, share in zip(inner_calls, shares, strict=True):
            if level + 1 < levels and share.w >= 2 * radius:
                below = share.centerx, centre[1] + level_height
                _add_branch(kit, centre, below, program_state.is_running(inner))
                to_draw.append((inner, share, level + 1))
            else:
                side = STUB_LENGTH if share.centerx > centre[0] else -STUB_LENGTH
                _add_branch(
                    kit,
                    centre,
                    (centre[0] + side, centre[1] + radius + STUB_LENGTH),
                    is_running=False,
                )
        _add_node(kit, program_state, call, centre, radius, outermost.disks)


def _depth_of(outermost: SteppableCall) -> int:
    """Return the tree's depth: one level per disk, plus one if it has calls for zero disks."""
    call = outermost
    depth = 1
    while depth <= outermost.disks and (inner_calls := call.inner_calls):
        call = inner_calls[0]
        depth = depth + 1
    return depth


def _add_branch(kit: Kit, start: Point, end: Point, is_running: bool) -> None:
    if is_running:
        kit.line(start, end, kit.theme.accent, RUNNING_BRANCH_WIDTH)
    else:
        kit.line(start, end, kit.theme.peg, BRANCH_WIDTH)


def _add_node(
    kit: Kit,
    program_state: ProgramState,
    call: SteppableCall,
    centre: Point,
    radius: float,
    disks: int,
) -> None:
    theme = kit.theme
    if program_state.is_running(call) and not any(map(program_state.is_running, call.inner_calls)):
        kit.circle(centre, radius, theme.accent)
        ink = theme.on_accent
    elif program_state.is_running(call):
        kit.circle(centre, radius, theme.accent)
        kit.circle(centre, radius - RING_WIDTH, theme.surface)
        ink = theme.accent
    elif program_state.has_returned(call):  # A square differs by more than colour.
        colour = theme.disk(call.disks, disks) if 0 < call.disks <= disks else theme.line
        kit.box(around(centre, radius * 1.8, radius * 1.8), colour, radius / 2)
        ink = ink_on(colour)
    else:
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    kit.text(
        str(call.disks), around(centre, radius * 1.6, radius), HEADING.sized(radius * 1.1), ink
    )

"""A few levels of the tree of calls, around the one that is running.

A call that has returned is filled with its disk's colour, one that is under way is a ring, and one
that is still to come is faint. Stubs show that the tree goes on.
"""

from pygame import FRect

from hanoi.stepping.program_state import ProgramState, SteppableCall
from hanoi.ui.toolkit.drawing.layout import Point, around, columns
from hanoi.ui.toolkit.drawing.styles import HEADING
from hanoi.ui.toolkit.drawing.theme import ink_on
from hanoi.ui.toolkit.widgets.kit import Kit

SMALLEST_RADIUS, LARGEST_RADIUS = 10, 17
LOWEST_LEVEL, HIGHEST_LEVEL = 26, 56
RING, RUNNING_BRANCH, BRANCH = 2.6, 3, 1.3
STUB = 5
MOST_BRANCHES = 4  # A student's function may call itself in a loop.


def add(kit: Kit, area: FRect, program_state: ProgramState, outermost: SteppableCall) -> None:
    frames = program_state.solver_frames
    depth = max(_depth_of(outermost), len(frames))
    levels = max(1, min(depth, int(area.h / LOWEST_LEVEL)))
    calls = outermost, *(frame.call for frame in frames[:MOST_BRANCHES])
    branches = max(2, *(len(call.inner_calls[:MOST_BRANCHES]) for call in calls))

    def room_for_radius() -> float:
        return float(area.w / branches ** (levels - 1) / 2 - 1)

    while levels > 1 and room_for_radius() < SMALLEST_RADIUS:
        levels -= 1
    # Show the running call with one level under it, where there is one.
    skipped = max(0, min(len(frames) - max(1, levels - 1), depth - levels))
    top = frames[skipped].call if frames else outermost
    pitch = min(area.h / levels, HIGHEST_LEVEL)
    radius = min(pitch * 0.42, room_for_radius(), LARGEST_RADIUS)

    if skipped:
        centre = area.centerx, area.y + pitch / 2
        _add_branch(kit, centre, (centre[0], centre[1] - radius - STUB), True)
    waiting = [(top, area, 0)]  # Each call, with its share of the width and its level.
    while waiting:
        call, room, level = waiting.pop()
        centre = room.centerx, area.y + (level + 0.5) * pitch
        inner_calls = call.inner_calls[:MOST_BRANCHES]
        shares = columns(room, len(inner_calls)) if inner_calls else []
        for inner, share in zip(inner_calls, shares, strict=True):
            if level + 1 < levels and share.w >= 2 * radius:
                below = share.centerx, centre[1] + pitch
                _add_branch(kit, centre, below, program_state.is_running(inner))
                waiting.append((inner, share, level + 1))
            else:
                side = STUB if share.centerx > centre[0] else -STUB
                _add_branch(kit, centre, (centre[0] + side, centre[1] + radius + STUB), False)
        _add_node(kit, program_state, call, centre, radius, outermost.disks)


def _depth_of(outermost: SteppableCall) -> int:
    """A level a disk; and one more, if the function goes down to no disk at all."""
    call, depth = outermost, 1
    while depth <= outermost.disks and (inner_calls := call.inner_calls):
        call, depth = inner_calls[0], depth + 1
    return depth


def _add_branch(kit: Kit, start: Point, end: Point, is_running: bool) -> None:
    if is_running:
        kit.line(start, end, kit.theme.accent, RUNNING_BRANCH)
    else:
        kit.line(start, end, kit.theme.peg, BRANCH)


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
        kit.circle(centre, radius - RING, theme.surface)
        ink = theme.accent
    elif program_state.has_returned(call):  # Square, so that it does not differ by colour alone.
        colour = theme.disk(call.disks, disks) if 0 < call.disks <= disks else theme.line
        kit.box(around(centre, radius * 1.8, radius * 1.8), colour, radius / 2)
        ink = ink_on(colour)
    else:
        kit.circle(centre, radius, theme.control)
        ink = theme.muted
    kit.text(
        str(call.disks), around(centre, radius * 1.6, radius), HEADING.sized(radius * 1.1), ink
    )

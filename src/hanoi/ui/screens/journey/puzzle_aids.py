"""Draws the two aids of the first levels: a pointer that drags a disk, and a checklist.

A "position" is a string with one peg letter for each disk, smallest disk first.
"""

from math import cos, pi, sin

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.language.catalogue import tr
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, around, inset, pop_left
from hanoi.ui.toolkit.drawing.styles import LABEL, LEFT
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

DRAG_SECONDS = 2.6
REST_SHARE = 0.18  # The pointer rests for this share of the time at each end of the arc.
ARC_EXPONENT = 0.6  # An exponent under 1 makes the arc steeper at its ends than a sine.
TRAIL_DOTS = 24
TRAIL_RADIUS = 3
POINTER_SIZE = 44
POINTER_TIP_OFFSET = POINTER_SIZE * 0.28  # The icon's tip is this far from its centre.
STEP_HEIGHT = 42
TICK_SIZE = 24


def draw_drag_demo(kit: Kit, geometry: BoardGeometry, puzzle: Puzzle, seconds: float) -> None:
    """Draw a dotted arc from the disk to the goal peg, and a pointer that keeps travelling it."""
    start_x, start_y = geometry.slot(puzzle.start[0], level=0)
    end_x = geometry.x(puzzle.goal[0])

    def point_on_arc(share: float) -> Point:
        arc_height = start_y - geometry.crossing_y  # The arc is as high as a moving disk flies.
        rise = arc_height * sin(pi * share) ** ARC_EXPONENT
        return start_x + (end_x - start_x) * share, start_y - rise

    for dot in range(1, TRAIL_DOTS):
        kit.circle(point_on_arc(dot / TRAIL_DOTS), TRAIL_RADIUS, kit.theme.accent)
    tip_x, tip_y = point_on_arc(_share_travelled(seconds))
    centre = tip_x + POINTER_TIP_OFFSET, tip_y + POINTER_TIP_OFFSET
    kit.icon("pointer", centre, POINTER_SIZE, kit.theme.accent)


def _share_travelled(seconds: float) -> float:
    """Return how far along the arc the pointer is, from 0 to 1. It starts and stops gently."""
    share_of_cycle = seconds / DRAG_SECONDS % 1
    share_of_travel = (share_of_cycle - REST_SHARE) / (1 - 2 * REST_SHARE)
    share_of_travel = min(max(share_of_travel, 0), 1)
    return (1 - cos(pi * share_of_travel)) / 2


def draw_checklist(kit: Kit, area: FRect, puzzle: Puzzle, position: str) -> None:
    """Draw the three steps of the recursive solution, and tick those that the position has done."""
    steps = _steps(puzzle, position)
    widths = [
        kit.width(words, LABEL) + TICK_SIZE + space.SMALL + 2 * space.MEDIUM for words, _ in steps
    ]
    row = around(area.center, sum(widths) + space.SMALL * (len(steps) - 1), STEP_HEIGHT)
    for index, (words, is_done) in enumerate(steps):
        cell = pop_left(row, widths[index], space.SMALL)
        _draw_step(kit, cell, index + 1, words, is_done=is_done)


def _steps(puzzle: Puzzle, position: str) -> list[tuple[str, bool]]:
    """Return the words of each step, and whether that step is done."""
    goal_peg = puzzle.goal[0]
    spare_peg = puzzle.rules.spare(puzzle.start[0], goal_peg)
    smaller_disks = puzzle.disks - 1
    has_largest_moved = position[-1] == goal_peg
    are_smaller_on_spare = position[:-1] == spare_peg * smaller_disks and position[-1] != spare_peg
    # In step 3 the smaller disks leave B again, so a tick beside "Disks 1–2 to B" would be untrue.
    if has_largest_moved and not are_smaller_on_spare:
        first_step = tr("Disks 1–{last} made way", last=smaller_disks)
    else:
        first_step = tr("Disks 1–{last} to {peg}", last=smaller_disks, peg=spare_peg)
    return [
        (first_step, has_largest_moved or are_smaller_on_spare),
        (tr("Disk {disk} to {peg}", disk=puzzle.disks, peg=goal_peg), has_largest_moved),
        (tr("Disks 1–{last} to {peg}", last=smaller_disks, peg=goal_peg), position == puzzle.goal),
    ]


def _draw_step(kit: Kit, cell: FRect, number: int, words: str, *, is_done: bool) -> None:
    theme = kit.theme
    draw_panel(kit, f"step:{number}", words, cell, raised=False)
    inner = inset(cell, space.MEDIUM)
    tick = pop_left(inner, TICK_SIZE, space.SMALL)
    kit.circle(tick.center, TICK_SIZE / 2, theme.good if is_done else theme.accent_soft)
    if is_done:
        kit.icon("check", tick.center, space.LARGE, theme.surface)
    else:
        kit.text(str(number), tick, LABEL, theme.accent)
    kit.text(words, inner, LABEL, theme.good if is_done else theme.ink, LEFT)

"""What is drawn on the board to explain it: ghosts, outlines, arrows and the pegs' roles."""

from collections.abc import Mapping

from hanoi.core import Move
from hanoi.play.hints import Subgoal
from hanoi.ui.board import pieces
from hanoi.ui.board.geometry import Stage
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import Point, around
from hanoi.ui.drawing.styles import CODE
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.widgets.kit import Kit

WAITING_OPACITY = 0.42
RING_STROKE, RING_GAP = 4, 4.5
ARROW_WIDTH, ARROW_RISE_SHARE, LOWEST_ARROW, ARROW_TO_SAME_PEG = 4.5, 0.16, 14, 22
LOCK_RADIUS = 15


def draw_goal(kit: Kit, stage: Stage, goal: str) -> None:
    """The goal as a ghost. A disk that is in its place covers its own ghost exactly."""
    for peg in stage.pegs:
        if disks := _disks_on(peg, goal):
            pieces.draw_ghost_tower(kit, stage, disks, peg, 0, kit.theme.ghost)


def draw_waiting_places(kit: Kit, stage: Stage, position: str, subgoal: Subgoal) -> None:
    """Ghosts of the smaller disks, where they must wait. They stand on the disks that stay."""
    waiting = subgoal.waiting
    staying = position[len(waiting) :]
    for peg in sorted(set(waiting)):
        disks, level = _disks_on(peg, waiting), staying.count(peg)
        while disks and position[disks[0] - 1] == peg:  # That one is there already.
            disks, level = disks[1:], level + 1
        if disks:
            pieces.draw_ghost_tower(kit, stage, disks, peg, level, WAITING_OPACITY)


def draw_ring(kit: Kit, stage: Stage, disk: int, place: Point, colour: Colour) -> None:
    """Points a disk out. It goes behind the disk, and shows around its edge."""
    pieces.draw_outline(kit, stage, disk, place, colour, stroke=RING_STROKE, gap=RING_GAP)


def draw_landing_place(
    kit: Kit, stage: Stage, disk: int, peg: str, level: int, *, lit: bool
) -> None:
    colour, place = kit.theme.disk(disk, stage.disks), stage.slot(peg, level)
    pieces.draw_outline(kit, stage, disk, place, colour, fill_opacity=0.55 if lit else 0.2)


def draw_lock(kit: Kit, stage: Stage, x: float) -> None:
    """Caps a rod that cannot take the disk in hand."""
    centre = x, stage.rod_top + LOCK_RADIUS / 2
    kit.circle(centre, LOCK_RADIUS, kit.theme.muted)
    kit.icon("lock", centre, space.ICON, kit.theme.surface)


def draw_arrow(kit: Kit, stage: Stage, move: Move, colour: Colour) -> None:
    """From the top of one rod to the top of another."""
    start, end, y = stage.x(move.source), stage.x(move.target), stage.rod_top - space.MEDIUM
    if start == end:  # A list can ask for that.
        start, end = start - ARROW_TO_SAME_PEG, end + ARROW_TO_SAME_PEG
    rise = max(
        LOWEST_ARROW, min(abs(end - start) * ARROW_RISE_SHARE, y - stage.area.y - space.TINY)
    )
    kit.arrow((start, y), (end, y), rise, ARROW_WIDTH, colour)


def draw_roles(kit: Kit, stage: Stage, roles: Mapping[str, str]) -> None:
    """Under each peg, what the running call names it."""
    for peg, role in roles.items():
        tag = around(stage.caption(peg).center, kit.width(role, CODE) + space.LARGE, space.HUGE)
        kit.box(tag, kit.theme.accent_soft, space.INNER_RADIUS)
        kit.text(role, tag, CODE, kit.theme.accent)


def _disks_on(peg: str, position: str) -> list[int]:
    """Largest first."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]

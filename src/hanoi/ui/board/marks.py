"""What is drawn on the board to explain it: ghosts, outlines, arrows and the pegs' roles."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Move
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.ui.board import pieces
from hanoi.ui.board.geometry import Stage
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.drawing.styles import CODE, LABEL
from hanoi.ui.toolkit.drawing.theme import Colour

RING_WIDTH, RING_GAP = 4, 4.5
ARROW_WIDTH, ARROW_RISE_SHARE, LOWEST_ARROW, ARROW_TO_SAME_PEG = 4.5, 0.16, 14, 22
POINTER = 22
LOCK_RADIUS = 15
BLOCK_TAG_HEIGHT = 28


class Ghost(NamedTuple):
    """The outline of disks on one peg, largest first, standing on `level` real ones."""

    disks: list[int]
    level: int


def ghosts(position: str, wanted: str, pegs: str) -> dict[str, Ghost]:
    """Return, by peg, the disks that have yet to come there for the position to be `wanted`.

    A peg that holds a disk which must leave has no ghost, since that would lie on a smaller disk.
    """
    found = {}
    for peg in pegs:
        standing, disks = _disks_on(peg, position), _disks_on(peg, wanted)
        if disks != standing and disks[: len(standing)] == standing:
            found[peg] = Ghost(disks[len(standing) :], len(standing))
    return found


def draw_pointer(canvas: Canvas, stage: Stage, disk: int, place: Point) -> None:
    """Beside the disk of a hint, whose ring is mostly hidden when others lie on it."""
    width, _, depth = stage.shape(disk)
    centre = place[0] - width / 2 - POINTER / 2 - RING_GAP, place[1] + depth / 2
    canvas.icon("play", centre, POINTER * 1.4, canvas.theme.accent)


def draw_ring(canvas: Canvas, stage: Stage, disk: int, place: Point, colour: Colour) -> None:
    """Points a disk out. It goes behind the disk, and shows around its edge."""
    pieces.draw_outline(canvas, stage, disk, place, colour, line_width=RING_WIDTH, gap=RING_GAP)


def draw_landing_place(
    canvas: Canvas, stage: Stage, disk: int, peg: str, level: int, *, lit: bool
) -> None:
    colour, place = canvas.theme.disk(disk, stage.disks), stage.slot(peg, level)
    pieces.draw_outline(canvas, stage, disk, place, colour, fill_opacity=0.55 if lit else 0.2)


def draw_refused_place(canvas: Canvas, stage: Stage, disk: int, peg: str, level: int) -> None:
    """Where the disk in hand may not land. It wears the lock, which the disk itself would hide."""
    x, y = stage.slot(peg, level)
    pieces.draw_outline(canvas, stage, disk, (x, y), canvas.theme.bad, fill_opacity=0.3)
    draw_lock(canvas, (x, y + stage.shape(disk).depth / 2), canvas.theme.bad)


def draw_block(canvas: Canvas, stage: Stage, top: Point, bottom: Point, disks: int) -> None:
    """A frame around the disks that are carried as one, and the moves that a carry counts for."""
    frame = (
        stage.bounds(1, top).union(stage.bounds(disks, bottom)).inflate(space.MEDIUM, space.SMALL)
    )
    canvas.outline(frame, canvas.theme.accent, space.LARGE)
    label = tr("{n} moves", n=formats.compact(2**disks - 1))
    width = canvas.width(label, LABEL) + space.HUGE
    tag = FRect(frame.right - width + space.SMALL, frame.y - space.MEDIUM, width, BLOCK_TAG_HEIGHT)
    tag.x = max(tag.x, frame.centerx + stage.shape(1).width / 2)  # Clear of the smallest disk.
    tag.right = min(tag.right, stage.area.right - space.TINY)
    canvas.box(tag, canvas.theme.accent, BLOCK_TAG_HEIGHT / 2)
    canvas.text(label, tag, LABEL, canvas.theme.on_accent)


def draw_lock(canvas: Canvas, centre: Point, colour: Colour) -> None:
    canvas.circle(centre, LOCK_RADIUS, colour)
    canvas.icon("lock", centre, space.ICON, canvas.theme.surface)


def draw_arrow(canvas: Canvas, stage: Stage, move: Move, colour: Colour) -> None:
    """From the top of one rod to the top of another."""
    start, end, y = stage.x(move.source), stage.x(move.target), stage.rod_top - space.MEDIUM
    if start == end:  # A list can ask for that.
        start, end = start - ARROW_TO_SAME_PEG, end + ARROW_TO_SAME_PEG
    rise = max(
        LOWEST_ARROW, min(abs(end - start) * ARROW_RISE_SHARE, y - stage.area.y - space.LARGE)
    )
    canvas.arrow((start, y), (end, y), rise, ARROW_WIDTH, colour)


def draw_roles(canvas: Canvas, stage: Stage, roles: Mapping[str, str]) -> None:
    """Under each peg, what the running call names it."""
    for peg, role in roles.items():
        width = min(canvas.width(role, CODE) + space.LARGE, stage.spacing - space.TINY)
        tag = around(stage.caption(peg).center, width, space.HUGE)
        canvas.box(tag, canvas.theme.accent_soft, space.INNER_RADIUS)
        canvas.text(role, tag, CODE, canvas.theme.accent)


def _disks_on(peg: str, position: str) -> list[int]:
    """Largest first."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]

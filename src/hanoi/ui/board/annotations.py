"""Draws the annotations that help the player, such as arrows, outlines, locks and labels.

The argument `geometry` holds the measurements of the board. The smallest disk is number 1.
A `level` is the number of disks that lie under a disk.
"""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Move
from hanoi.language.catalogue import tr
from hanoi.ui.board import pieces
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.drawing.styles import CODE, LABEL
from hanoi.ui.toolkit.drawing.theme import Colour

RING_WIDTH = 4
RING_GAP = 4.5
ARROW_WIDTH = 4.5
ARROW_RISE_SHARE = 0.16  # An arrow bends upwards by this fraction of its length.
SMALLEST_ARROW_RISE = 14
SAME_PEG_ARROW_HALF_WIDTH = 22
POINTER_WIDTH = 22
POINTER_ICON_SIZE = POINTER_WIDTH * 1.4  # The icon has an empty margin around its triangle.
LOCK_RADIUS = 15
BLOCK_TAG_HEIGHT = 28
LANDING_OPACITY = 0.2
LIT_LANDING_OPACITY = 0.55
REFUSED_OPACITY = 0.3


class Ghost(NamedTuple):
    """A dashed outline that shows which disks should come to a peg."""

    disks: list[int]  # The largest disk comes first.
    level: int  # The outline stands on this many real disks.


def ghosts(position: str, wanted: str, pegs: str) -> dict[str, Ghost]:
    """Return, for each peg, the disks that must come to it to turn `position` into `wanted`.

    A position has one peg letter per disk, smallest first. For example, from "AAC" to "CCC" the
    result is {"C": Ghost([2, 1], level=1)}. A peg from which a disk must leave gets no ghost,
    because the ghost might then lie on a smaller disk.
    """
    found = {}
    for peg in pegs:
        present = _disks_on(peg, position)
        wanted_disks = _disks_on(peg, wanted)
        level = len(present)
        missing = wanted_disks[level:]
        can_all_present_stay = wanted_disks[:level] == present
        if missing and can_all_present_stay:
            found[peg] = Ghost(missing, level)
    return found


def draw_pointer(canvas: Canvas, geometry: BoardGeometry, disk: int, centre: Point) -> None:
    """Draw a triangle that points at a disk. It can be seen even if other disks hide the ring."""
    shape = geometry.shape(disk)
    x = centre[0] - shape.width / 2 - POINTER_WIDTH / 2 - RING_GAP
    y = centre[1] + shape.depth / 2
    canvas.icon("play", (x, y), POINTER_ICON_SIZE, canvas.theme.accent)


def draw_ring(
    canvas: Canvas, geometry: BoardGeometry, disk: int, centre: Point, colour: Colour
) -> None:
    """Highlight a disk with a ring around its edge. Call this before drawing the disk."""
    pieces.draw_outline(canvas, geometry, disk, centre, colour, line_width=RING_WIDTH, gap=RING_GAP)


def draw_landing_place(
    canvas: Canvas, geometry: BoardGeometry, disk: int, peg: str, level: int, *, lit: bool
) -> None:
    """Show where the lifted disk would land on this peg. If `lit`, the colour is stronger."""
    colour = canvas.theme.disk(disk, geometry.disks)
    opacity = LIT_LANDING_OPACITY if lit else LANDING_OPACITY
    pieces.draw_outline(
        canvas, geometry, disk, geometry.slot(peg, level), colour, fill_opacity=opacity
    )


def draw_refused_place(
    canvas: Canvas, geometry: BoardGeometry, disk: int, peg: str, level: int
) -> None:
    """Show with a red outline and a lock that the lifted disk may not land on this peg.

    The lock goes on the outline, because at the top of the rod the lifted disk would hide it.
    """
    x, y = geometry.slot(peg, level)
    pieces.draw_outline(
        canvas, geometry, disk, (x, y), canvas.theme.bad, fill_opacity=REFUSED_OPACITY
    )
    draw_lock(canvas, (x, y + geometry.shape(disk).depth / 2), canvas.theme.bad)


def draw_block(
    canvas: Canvas, geometry: BoardGeometry, top: Point, bottom: Point, block_size: int
) -> None:
    """Frame a block of disks that move together, and label it with the moves that it counts as.

    `top` and `bottom` are the centres of the block's smallest and largest disk.
    """
    block = geometry.bounds(1, top).union(geometry.bounds(block_size, bottom))
    frame = block.inflate(space.MEDIUM, space.SMALL)
    canvas.outline(frame, canvas.theme.accent, space.LARGE)

    label = tr("{n} moves", n=2**block_size - 1)
    width = canvas.width(label, LABEL) + space.HUGE
    tag = FRect(frame.right - width + space.SMALL, frame.y - space.MEDIUM, width, BLOCK_TAG_HEIGHT)
    # The label must neither cover the smallest disk nor leave the board's area.
    tag.x = max(tag.x, frame.centerx + geometry.shape(1).width / 2)
    tag.right = min(tag.right, geometry.area.right - space.TINY)
    canvas.box(tag, canvas.theme.accent, BLOCK_TAG_HEIGHT / 2)
    canvas.text(label, tag, LABEL, canvas.theme.on_accent)


def draw_lock(canvas: Canvas, centre: Point, colour: Colour) -> None:
    canvas.circle(centre, LOCK_RADIUS, colour)
    canvas.icon("lock", centre, space.ICON, canvas.theme.surface)


def draw_arrow(canvas: Canvas, geometry: BoardGeometry, move: Move, colour: Colour) -> None:
    """Show a move as a curved arrow from the top of one rod to the top of another."""
    start, end = geometry.x(move.source), geometry.x(move.target)
    if start == end:  # A student's list of moves can have a move such as "A -> A".
        start -= SAME_PEG_ARROW_HALF_WIDTH
        end += SAME_PEG_ARROW_HALF_WIDTH
    y = geometry.rod_top - space.MEDIUM
    room_above = y - geometry.area.y - space.LARGE
    rise = max(SMALLEST_ARROW_RISE, min(abs(end - start) * ARROW_RISE_SHARE, room_above))
    canvas.arrow((start, y), (end, y), rise, ARROW_WIDTH, colour)


def draw_roles(canvas: Canvas, geometry: BoardGeometry, roles: Mapping[str, str]) -> None:
    """Write under each peg the name that it has in the running function, such as "source"."""
    for peg, role in roles.items():
        width = min(canvas.width(role, CODE) + space.LARGE, geometry.spacing - space.TINY)
        tag = around(geometry.caption(peg).center, width, space.HUGE)
        canvas.box(tag, canvas.theme.accent_soft, space.INNER_RADIUS)
        canvas.text(role, tag, CODE, canvas.theme.accent)


def _disks_on(peg: str, position: str) -> list[int]:
    """Return the disks on this peg, largest first."""
    return [disk for disk in range(len(position), 0, -1) if position[disk - 1] == peg]

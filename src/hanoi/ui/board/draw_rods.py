"""Draws each rod together with the disks that are on it, so that it seems to pass through them.

A disk's picture is solid, and covers the rod. So the whole rod is drawn first, then each disk from
the bottom up, and then the rod again wherever it should come out of a disk's hole: above the top
disk, and in the gap under a disk that is sliding.

Disks are numbered from 1, the smallest. A larger y is lower on the screen.
"""

from hanoi.ui.board import annotations, pieces
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.scene import Scene
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.theme import Colour, mix

FORBIDDEN_ROD_FADE = 0.7  # A rod that cannot take the held disk has this much grey mixed in.
BLUR_ON_BASE = 9
BLUR_ON_DISK = 4
ROD_SHADOW_DEPTH = 3
SMALLEST_VISIBLE_GAP = 1
IN_LINE = 0.001  # A disk this near to a rod's x is in line with the rod.

DiskCentres = dict[int, Point]
RingColours = dict[int, Colour]  # A highlighted disk has a ring of this colour around it.


def group_by_rod(scene: Scene, centres: DiskCentres) -> tuple[dict[str, DiskCentres], list[int]]:
    """Return the disks on each rod, lowest first, and the disks that are in the air.

    A disk is on a rod if it is in line with the rod, lower than disks fly, and not held up.
    """
    geometry, motion = scene.geometry, scene.motion
    held_disks = scene.session.held_disks
    on_rods: dict[str, DiskCentres] = {peg: {} for peg in geometry.pegs}
    in_the_air = []
    lowest_first = sorted(centres, key=lambda disk: centres[disk][1], reverse=True)
    for disk in lowest_first:
        x, y = centres[disk]
        x_without_shaking = x - motion.shake_offset(disk)
        peg = _peg_in_line_with(x_without_shaking, geometry)
        is_lifted = disk in held_disks and not motion.is_flying(disk)
        is_below_flying_height = y > geometry.crossing_y
        if peg and is_below_flying_height and not is_lifted:
            on_rods[peg][disk] = x, y
        else:
            in_the_air.append(disk)
    return on_rods, in_the_air


def _peg_in_line_with(x: float, geometry: BoardGeometry) -> str | None:
    return next((peg for peg in geometry.pegs if abs(geometry.x(peg) - x) < IN_LINE), None)


def draw_rod_and_disks(
    canvas: Canvas, scene: Scene, peg: str, disks: DiskCentres, rings: RingColours
) -> None:
    """Draw a rod and its disks, which are given from the bottom up."""
    geometry, session = scene.geometry, scene.session
    x = rod_x(scene, peg)
    rod_colour = canvas.theme.rod
    if scene.refuses_held_disk(peg):
        rod_colour = mix(rod_colour, canvas.theme.disabled, FORBIDDEN_ROD_FADE)
    pieces.draw_contact_shadow(
        canvas, geometry.rod_width, ROD_SHADOW_DEPTH, (x, geometry.floor), BLUR_ON_BASE
    )
    for disk, centre in disks.items():
        if disk in rings:
            annotations.draw_ring(canvas, geometry, disk, centre, rings[disk])
    pieces.draw_rod(canvas, geometry, x, geometry.floor, rod_colour)

    support_y = geometry.floor  # The next disk would rest at this y.
    for disk, centre in disks.items():
        opacity = session.opacity(disk)
        if opacity < 1:  # A fading disk does not hide the rod, and casts no shadow.
            pieces.draw_disk(canvas, geometry, disk, centre, opacity)
            continue
        disk_x, disk_y = centre
        underside_y = disk_y + geometry.disk_thickness / 2
        gap_under_disk = support_y - underside_y
        if gap_under_disk > SMALLEST_VISIBLE_GAP:  # The disk is sliding, and the rod shows below.
            pieces.draw_rod(canvas, geometry, x, support_y, rod_colour)
        elif disk not in rings:  # A shadow would darken the ring.
            _draw_disk_shadow(canvas, geometry, disk, disk_x, support_y)
        pieces.draw_disk(canvas, geometry, disk, centre)
        if _has_check_mark(scene, disk):
            pieces.draw_check_mark(canvas, geometry, disk, centre)
        support_y = disk_y - geometry.disk_thickness / 2
    pieces.draw_rod(canvas, geometry, x, support_y, rod_colour)  # It rises from the top disk.


def rod_x(scene: Scene, peg: str) -> float:
    return scene.geometry.x(peg) + scene.motion.shake_offset(peg)


def _has_check_mark(scene: Scene, disk: int) -> bool:
    """Return whether to mark the disk as finished. Only a goal on several pegs needs such marks."""
    is_goal_one_tower = bool(scene.session.goal_peg)
    if is_goal_one_tower or not pieces.are_disks_thick(scene.geometry):
        return False
    need_not_move_again = disk > scene.session.timeline.largest_misplaced_disk
    return need_not_move_again and not scene.motion.is_flying(disk)


def _draw_disk_shadow(
    canvas: Canvas, geometry: BoardGeometry, disk: int, x: float, support_y: float
) -> None:
    is_on_base = support_y == geometry.floor
    if is_on_base or pieces.are_disks_thick(geometry):  # No shadow shows between thin disks.
        shape = geometry.shape(disk)
        blur = BLUR_ON_BASE if is_on_base else BLUR_ON_DISK
        pieces.draw_contact_shadow(canvas, shape.width, shape.depth, (x, support_y + 1), blur)

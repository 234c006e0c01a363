"""Draws a `Scene`, which is one frame of the board, from back to front.

The order is the base, the dashed outlines, each rod with its disks, the arrows, the disks in the
air, and the labels. This module decides what goes where, and `pieces` and `annotations` draw it.

Disks are numbered from 1, the smallest. A larger y is lower on the screen.
"""

from hanoi.core.board import top_disk
from hanoi.ui.board import annotations, base, pieces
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
X_DECIMALS = 3  # A disk's x is rounded before it is compared with a rod's x.

DiskCentres = dict[int, Point]
RingColours = dict[int, Colour]  # A highlighted disk has a ring of this colour around it.


def draw_scene(canvas: Canvas, scene: Scene) -> None:
    session, geometry = scene.session, scene.geometry
    centres = {disk: scene.disk_centre(disk) for disk in range(geometry.disks, 0, -1)}
    rings = _ring_colours(canvas, scene)
    on_rods, in_the_air = _group_by_rod(scene, centres)

    base.draw(canvas, geometry, session.puzzle.rules, session.goal_peg)
    annotations.draw_roles(canvas, geometry, scene.peg_roles or {})
    # A "ghost" is a dashed outline that shows where some disks should go.
    ghost_colour = canvas.theme.accent if session.hint else canvas.theme.faint
    for peg, ghost in scene.ghosts().items():
        pieces.draw_ghost_tower(canvas, geometry, ghost.disks, peg, ghost.level, ghost_colour)
    for peg in geometry.pegs:
        _draw_rod_and_disks(canvas, scene, peg, on_rods[peg], rings)
        _draw_drop_preview(canvas, scene, peg)
    _draw_hint_and_wrong_move(canvas, scene, centres)
    # The disks that the player has lifted are sorted to the end, so that they are drawn in front.
    for disk in sorted(in_the_air, key=lambda disk: disk in session.held_disks):
        if disk in rings:
            annotations.draw_ring(canvas, geometry, disk, centres[disk], rings[disk])
        pieces.draw_disk(canvas, geometry, disk, centres[disk], session.opacity(disk))
    _draw_labels(canvas, scene, centres)


def _group_by_rod(scene: Scene, centres: DiskCentres) -> tuple[dict[str, DiskCentres], list[int]]:
    """Return the disks on each rod, lowest first, and the disks that are in the air.

    A disk is on a rod if it is in line with the rod, below its top, and not being held up.
    """
    geometry, motion = scene.geometry, scene.motion
    peg_at_x = {round(geometry.x(peg), X_DECIMALS): peg for peg in geometry.pegs}
    held_disks = scene.session.held_disks
    on_rods: dict[str, DiskCentres] = {peg: {} for peg in geometry.pegs}
    in_the_air = []
    lowest_first = sorted(centres, key=lambda disk: centres[disk][1], reverse=True)
    for disk in lowest_first:
        x, y = centres[disk]
        x_without_shaking = x - motion.shake_offset(disk)
        peg = peg_at_x.get(round(x_without_shaking, X_DECIMALS))
        is_lifted = disk in held_disks and not motion.is_flying(disk)
        is_below_rod_tops = y > geometry.crossing_y  # Disks fly between the rods at `crossing_y`.
        if peg and is_below_rod_tops and not is_lifted:
            on_rods[peg][disk] = x, y
        else:
            in_the_air.append(disk)
    return on_rods, in_the_air


def _draw_rod_and_disks(
    canvas: Canvas, scene: Scene, peg: str, disks: DiskCentres, rings: RingColours
) -> None:
    """Draw a rod and its disks from the bottom up.

    A disk's picture covers the rod, although the rod should come out of the disk's hole. So
    wherever a hole can be seen, the rod is drawn again from its top down to that hole.
    """
    geometry, session = scene.geometry, scene.session
    x = _rod_x(scene, peg)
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
    pieces.draw_rod(canvas, geometry, x, support_y, rod_colour)


def _rod_x(scene: Scene, peg: str) -> float:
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


def _draw_drop_preview(canvas: Canvas, scene: Scene, peg: str) -> None:
    """If a disk is held, show where it would land on this peg, or a lock if it may not."""
    session, geometry = scene.session, scene.geometry
    if not session.held_peg or session.held_peg == peg or session.hides_disks:
        return
    disk = session.held_disks[-1]  # Of several held disks, this is the bottom one.
    level = session.timeline.position.count(peg)  # This many disks are on the peg.
    is_pointed_at = scene.pointed_peg == peg
    if not scene.refuses_held_disk(peg):
        annotations.draw_landing_place(canvas, geometry, disk, peg, level, lit=is_pointed_at)
    elif is_pointed_at:
        annotations.draw_refused_place(canvas, geometry, disk, peg, level)
    else:
        centre = _rod_x(scene, peg), geometry.rod_top + annotations.LOCK_RADIUS / 2
        annotations.draw_lock(canvas, centre, canvas.theme.muted)


def _draw_hint_and_wrong_move(canvas: Canvas, scene: Scene, centres: DiskCentres) -> None:
    if hint := scene.session.hint:
        move = hint.subgoal.move
        if hint.is_next_move:
            annotations.draw_arrow(canvas, scene.geometry, move, canvas.theme.accent)
        else:
            annotations.draw_pointer(canvas, scene.geometry, move.disk, centres[move.disk])
    wrong_move = scene.wrong_move
    if wrong_move is None and scene.session.notice:
        wrong_move = scene.session.notice.refused_move
    if wrong_move:
        annotations.draw_arrow(canvas, scene.geometry, wrong_move, canvas.theme.bad)


def _draw_labels(canvas: Canvas, scene: Scene, centres: DiskCentres) -> None:
    """Label a stack that moves as one block. Otherwise, number the top disks if they are thin."""
    block_size = scene.session.block_size
    if block_size > 1:  # The block is made of the disks from 1 to `block_size`.
        top_centre, bottom_centre = centres[1], centres[block_size]
        annotations.draw_block(canvas, scene.geometry, top_centre, bottom_centre, block_size)
    elif not pieces.are_disks_thick(scene.geometry):  # Thin disks have no room for a number.
        position = scene.session.timeline.position
        for disk in sorted({top_disk(position, peg) for peg in position}):
            pieces.draw_number_tag(canvas, scene.geometry, disk, centres[disk])


def _ring_colours(canvas: Canvas, scene: Scene) -> RingColours:
    """Highlight the disk under the pointer, those that a program moves next, and a hint's disk.

    If a disk is more than one of these, the later colour wins.
    """
    rings = {}
    clickable = _disk_that_a_click_would_lift(scene)
    if clickable:
        rings[clickable] = canvas.theme.faint
    for disk in scene.ringed_disks:
        rings[disk] = canvas.theme.accent
    if hint := scene.session.hint:
        rings[hint.subgoal.move.disk] = canvas.theme.gold
    return rings


def _disk_that_a_click_would_lift(scene: Scene) -> int | None:
    session = scene.session
    if not scene.pointed_peg or not scene.takes_moves:
        return None
    if session.held_peg or session.is_won or session.hides_disks:
        return None
    disk = top_disk(session.timeline.position, scene.pointed_peg)
    is_part_of_a_larger_block = disk < session.block_size
    if scene.motion.is_flying(disk) or is_part_of_a_larger_block:
        return None
    return disk

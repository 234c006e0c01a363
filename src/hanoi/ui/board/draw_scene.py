"""Draws a `Scene`, which is one frame of the board, from back to front.

The order is the base, the dashed outlines, each rod with its disks, the arrows, the disks in the
air, and the labels. This module decides what goes where, and `pieces` and `annotations` draw it.

Disks are numbered from 1, the smallest. A larger y is lower on the screen.
"""

from hanoi.core.board import top_disk
from hanoi.ui.board import annotations, base, pieces
from hanoi.ui.board.draw_rods import (
    DiskCentres,
    RingColours,
    draw_rod_and_disks,
    group_by_rod,
    rod_x,
)
from hanoi.ui.board.scene import Scene
from hanoi.ui.toolkit.drawing.canvas import Canvas


def draw_scene(canvas: Canvas, scene: Scene) -> None:
    session, geometry = scene.session, scene.geometry
    centres = {disk: scene.disk_centre(disk) for disk in range(geometry.disks, 0, -1)}
    rings = _ring_colours(canvas, scene)
    on_rods, in_the_air = group_by_rod(scene, centres)

    base.draw(canvas, geometry, session.puzzle.rules, session.goal_peg)
    annotations.draw_roles(canvas, geometry, scene.peg_roles or {})
    # A "ghost" is a dashed outline that shows where some disks should go.
    ghost_colour = canvas.theme.accent if session.hint else canvas.theme.faint
    for peg, ghost in scene.ghosts().items():
        pieces.draw_ghost_tower(canvas, geometry, ghost.disks, peg, ghost.level, ghost_colour)
    for peg in geometry.pegs:
        draw_rod_and_disks(canvas, scene, peg, on_rods[peg], rings)
        _draw_drop_preview(canvas, scene, peg)
    _draw_hint_and_wrong_move(canvas, scene, centres)
    # The disks that the player has lifted are sorted to the end, so that they are drawn in front.
    for disk in sorted(in_the_air, key=lambda disk: disk in session.held_disks):
        if disk in rings:
            annotations.draw_ring(canvas, geometry, disk, centres[disk], rings[disk])
        pieces.draw_disk(canvas, geometry, disk, centres[disk], session.opacity(disk))
    _draw_labels(canvas, scene, centres)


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
        centre = rod_x(scene, peg), geometry.rod_top + annotations.LOCK_RADIUS / 2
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
    if not disk:  # The peg is empty.
        return None
    is_part_of_a_larger_block = disk < session.block_size
    if scene.motion.is_flying(disk) or is_part_of_a_larger_block:
        return None
    return disk

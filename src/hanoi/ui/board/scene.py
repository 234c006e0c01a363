"""Draws the whole board, from back to front: the base, the pegs, the disks and the annotations.

Disks are numbered from 1, the smallest. A "position" has one peg letter per disk, smallest first.
A "held" disk is one that the player has lifted. A "block" is a stack of the smallest disks that
moves as one piece. A "ghost" is a dashed outline that shows where disks should go.

The geometry's `crossing_y` is the height just above the rods at which disks fly across. A larger y
is lower on the screen.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hanoi.core import IllegalMove, Move
from hanoi.core.board import top_disk
from hanoi.play.session import Session
from hanoi.ui.board import annotations, base, celebration, pieces
from hanoi.ui.board.annotations import Ghost
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.motion import Motion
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


class Scene(NamedTuple):
    """Everything that is needed to draw one frame of the board."""

    session: Session  # This is the state of the game.
    geometry: BoardGeometry  # These are the measurements of the board.
    motion: Motion
    pointed_peg: str  # This is the peg under the mouse pointer, or "".
    shows_goal: bool = True
    takes_moves: bool = True  # This is false if the player can only watch.
    ringed_disks: Collection[int] = ()  # The current line of a program moves these disks.
    peg_roles: Mapping[str, str] | None = None  # An example is {"A": "source"}.
    celebrated_seconds: float | None = None  # This is the time since a win's celebration began.
    wrong_move: Move | None = None  # This illegal move of a program is shown as a red arrow.

    def disk_centre(self, disk: int) -> Point:
        x, y = self.motion.place(disk)
        if self.celebrated_seconds is None:
            return x, y
        return x, y - celebration.hop_height(self.geometry, (x, y), self.celebrated_seconds)

    def ghosts(self) -> dict[str, Ghost]:
        """Return the ghost to draw on each peg."""
        wanted = self._position_to_aim_for()
        if wanted is None:
            return {}
        pegs = "".join(peg for peg in self.geometry.pegs if not self.refuses_held_disk(peg))
        return annotations.ghosts(self.session.timeline.position, wanted, pegs)

    def refuses_held_disk(self, peg: str) -> bool:
        """Return whether the player holds a disk that may not be put on this peg."""
        source = self.session.held_peg
        if source is None or source == peg or self.session.hides_disks:
            return False
        try:
            self.session.board.validate(source, peg)
        except IllegalMove:
            return True
        return False

    def _position_to_aim_for(self) -> str | None:
        """Return the position that a hint asks for, or else the goal if that is a single tower."""
        session = self.session
        if hint := session.hint:
            if hint.is_next_move:  # An arrow shows this hint.
                return None
            # The hint says where the smaller disks must wait. The larger ones stay where they are.
            pegs_of_smaller_disks = hint.subgoal.waiting
            pegs_of_larger_disks = session.timeline.position[len(pegs_of_smaller_disks) :]
            return pegs_of_smaller_disks + pegs_of_larger_disks
        is_goal_one_tower = bool(session.flagged_peg)  # A flag marks the peg of such a goal.
        if self.shows_goal and is_goal_one_tower and not session.hides_disks:
            return session.goal_shown
        return None


def disk_targets(session: Session, geometry: BoardGeometry, drag: Point | None) -> DiskCentres:
    """Return where each disk belongs. Held disks belong at `drag`, or else above their rod."""
    targets = geometry.places(session.timeline.position)
    if held := session.held_disks:
        smallest, largest = held[0], held[-1]
        rod_x, _ = targets[smallest]
        x, y = drag or (rod_x, geometry.crossing_y)
        for disk in held:
            held_disks_below = largest - disk
            targets[disk] = x, y - held_disks_below * geometry.disk_thickness
    return targets


def draw(canvas: Canvas, scene: Scene) -> None:
    session, geometry = scene.session, scene.geometry
    centres = {disk: scene.disk_centre(disk) for disk in range(geometry.disks, 0, -1)}
    rings = _ring_colours(canvas, scene)
    on_rods, in_the_air = _group_by_rod(scene, centres)

    base.draw(canvas, geometry, session.puzzle.rules, session.flagged_peg)
    annotations.draw_roles(canvas, geometry, scene.peg_roles or {})
    ghost_colour = canvas.theme.accent if session.hint else canvas.theme.faint
    for peg, ghost in scene.ghosts().items():
        pieces.draw_ghost_tower(canvas, geometry, ghost.disks, peg, ghost.level, ghost_colour)
    for peg in geometry.pegs:
        _draw_rod_and_disks(canvas, scene, peg, on_rods[peg], rings)
        _draw_drop_preview(canvas, scene, peg)
    _draw_hint_and_wrong_move(canvas, scene, centres)
    # The held disks are sorted to the end, so that they are drawn in front.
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
    crossing_y = geometry.crossing_y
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
        if peg and y > crossing_y and not is_lifted:
            on_rods[peg][disk] = x, y
        else:
            in_the_air.append(disk)
    return on_rods, in_the_air


def _draw_rod_and_disks(
    canvas: Canvas, scene: Scene, peg: str, disks: DiskCentres, rings: RingColours
) -> None:
    """Draw a rod and its disks from the bottom up.

    A disk covers the rod, so the rod is drawn again from each disk whose hole can be seen.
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

    largest_unchecked = _largest_disk_without_check_mark(scene)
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
        if disk > largest_unchecked and not scene.motion.is_flying(disk):
            pieces.draw_check_mark(canvas, geometry, disk, centre)
        support_y = disk_y - geometry.disk_thickness / 2
    pieces.draw_rod(canvas, geometry, x, support_y, rod_colour)


def _rod_x(scene: Scene, peg: str) -> float:
    return scene.geometry.x(peg) + scene.motion.shake_offset(peg)


def _largest_disk_without_check_mark(scene: Scene) -> int:
    """Return the largest disk that is not yet on its goal peg. Larger disks get a check mark.

    If the goal is a single tower, or the disks are too thin to write on, no disk gets a check
    mark. The largest disk of all is then returned.
    """
    if scene.session.flagged_peg or not pieces.has_numbers(scene.geometry):
        return scene.geometry.disks
    return scene.session.timeline.largest_misplaced_disk


def _draw_disk_shadow(
    canvas: Canvas, geometry: BoardGeometry, disk: int, x: float, support_y: float
) -> None:
    is_on_base = support_y == geometry.floor
    if is_on_base or pieces.has_numbers(geometry):  # Between thin disks, no shadow would be seen.
        shape = geometry.shape(disk)
        blur = BLUR_ON_BASE if is_on_base else BLUR_ON_DISK
        pieces.draw_contact_shadow(canvas, shape.width, shape.depth, (x, support_y + 1), blur)


def _draw_drop_preview(canvas: Canvas, scene: Scene, peg: str) -> None:
    """If a disk is held, show where it would land on this peg, or a lock if it may not."""
    session, geometry = scene.session, scene.geometry
    if not session.held_peg or session.held_peg == peg or session.hides_disks:
        return
    disk = session.held_disks[-1]
    level = session.timeline.position.count(peg)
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
    """Label the block if there is one. Otherwise, if the disks are thin, number the top ones."""
    block_size = scene.session.block_size
    if block_size > 1:
        top_centre, bottom_centre = centres[1], centres[block_size]
        annotations.draw_block(canvas, scene.geometry, top_centre, bottom_centre, block_size)
    elif not pieces.has_numbers(scene.geometry):
        position = scene.session.timeline.position
        for disk in sorted({top_disk(position, peg) for peg in position}):
            pieces.draw_number_tag(canvas, scene.geometry, disk, centres[disk])


def _ring_colours(canvas: Canvas, scene: Scene) -> RingColours:
    """Return the disks to highlight: the one under the pointer, a program's, and a hint's."""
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

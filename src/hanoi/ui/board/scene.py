"""The whole board, drawn from back to front."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from hanoi.core import IllegalMove, Move
from hanoi.core.board import top_disk
from hanoi.play.session import Session
from hanoi.ui.board import base, celebration, marks, pieces
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.marks import Ghost
from hanoi.ui.board.motion import Motion
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.theme import Colour, mix

SHUT_ROD_FADE = 0.7
SHADOW_ON_BASE, SHADOW_ON_DISK = 9, 4  # How far each is blurred.

Places = dict[int, Point]  # By disk.


class Scene(NamedTuple):
    """One board at one moment."""

    session: Session
    stage: Stage
    motion: Motion
    pointed_peg: str  # The one whose column the pointer is in, or "".
    shows_goal: bool = True
    takes_moves: bool = True
    ringed_disks: Collection[int] = ()  # Those that the lit line moves.
    peg_roles: Mapping[str, str] | None = None
    celebrated_seconds: float | None = None
    wrong_move: Move | None = None  # A program's, at the step that is shown.

    def place(self, disk: int) -> Point:
        x, y = self.motion.place(disk)
        if self.celebrated_seconds is None:
            return x, y
        return x, y - celebration.hop(self.stage, (x, y), self.celebrated_seconds)

    def ghosts(self) -> dict[str, Ghost]:
        """Return where a hint wants the smaller disks; with no hint, a goal that is one tower."""
        session, hint = self.session, self.session.hint
        position = session.timeline.position
        if hint and not hint.is_the_move:
            wanted = hint.subgoal.waiting + position[len(hint.subgoal.waiting) :]
        elif self.shows_goal and session.flag and not (hint or session.hides_disks):
            wanted = session.goal_shown
        else:
            return {}
        open_pegs = "".join(peg for peg in self.stage.pegs if not self.is_shut(peg))
        return marks.ghosts(position, wanted, open_pegs)

    def is_shut(self, peg: str) -> bool:
        """Whether there is a disk in hand which this peg cannot take."""
        source = self.session.held_peg
        if source is None or source == peg or self.session.hides_disks:
            return False
        try:
            self.session.board.validate(source, peg)
        except IllegalMove:
            return True
        return False


def disk_targets(session: Session, stage: Stage, drag: Point | None) -> Places:
    """Where each disk belongs: in its slot, or if it is in hand, above its rod or at `drag`."""
    targets = stage.places(session.timeline.position)
    if held := session.held_disks:
        x, y = drag or (targets[held[0]][0], stage.lane)
        targets |= {disk: (x, y - (held[-1] - disk) * stage.pitch) for disk in held}
    return targets


def draw(canvas: Canvas, scene: Scene) -> None:
    session, stage = scene.session, scene.stage
    position, hint, notice = session.timeline.position, session.hint, session.notice
    base.draw(canvas, stage, session.puzzle.rules, session.flag)
    marks.draw_roles(canvas, stage, scene.peg_roles or {})
    for peg, ghost in scene.ghosts().items():
        colour = canvas.theme.accent if hint else canvas.theme.peg
        pieces.draw_ghost_tower(canvas, stage, ghost.disks, peg, ghost.level, colour)

    places = {disk: scene.place(disk) for disk in range(stage.disks, 0, -1)}
    rings = _rings(canvas, scene)
    on_rods, in_the_air = _sort_by_rod(scene, places)
    for peg in stage.pegs:
        _draw_peg(canvas, scene, peg, on_rods[peg], rings)
    if hint and hint.is_the_move:
        marks.draw_arrow(canvas, stage, hint.subgoal.move, canvas.theme.accent)
    elif hint:
        disk = hint.subgoal.move.disk
        marks.draw_pointer(canvas, stage, disk, places[disk])
    if wrong_move := scene.wrong_move or (notice and notice.refused_move):
        marks.draw_arrow(canvas, stage, wrong_move, canvas.theme.bad)

    for disk in sorted(in_the_air, key=lambda disk: disk in session.held_disks):
        _draw_rings(canvas, stage, {disk: places[disk]}, rings)
        pieces.draw_disk(canvas, stage, disk, places[disk], session.opacity(disk))
    if session.block > 1:
        marks.draw_block(canvas, stage, places[1], places[session.block], session.block)
    elif not pieces.has_numbers(stage):
        for disk in sorted({top_disk(position, peg) for peg in position}):
            pieces.draw_tag(canvas, stage, disk, places[disk])


def _sort_by_rod(scene: Scene, places: Places) -> tuple[dict[str, Places], list[int]]:
    """The disks that each rod passes through now, lowest first; and those that are on none."""
    stage, motion, lane = scene.stage, scene.motion, scene.stage.lane
    peg_at = {round(stage.x(peg), 3): peg for peg in stage.pegs}
    held_disks = scene.session.held_disks
    on_rods: dict[str, Places] = {peg: {} for peg in stage.pegs}
    in_the_air = []
    for disk, (x, y) in sorted(places.items(), key=lambda item: item[1][1], reverse=True):
        peg = peg_at.get(round(x - motion.wobble(disk), 3))
        is_in_hand = disk in held_disks and not motion.is_flying(disk)
        if peg and y > lane and not is_in_hand:
            on_rods[peg][disk] = x, y
        else:
            in_the_air.append(disk)
    return on_rods, in_the_air


def _draw_peg(
    canvas: Canvas,
    scene: Scene,
    peg: str,
    disks: Places,
    rings: dict[int, Colour],
) -> None:
    """A rod and its disks. The rod is drawn again from each hole that can be seen."""
    stage, theme, session = scene.stage, canvas.theme, scene.session
    x, is_shut = stage.x(peg) + scene.motion.wobble(peg), scene.is_shut(peg)
    colour = mix(theme.rod, theme.disabled, SHUT_ROD_FADE) if is_shut else theme.rod
    pieces.draw_contact_shadow(canvas, stage.rod_width, 3, (x, stage.floor), SHADOW_ON_BASE)
    _draw_rings(canvas, stage, disks, rings)
    pieces.draw_rod(canvas, stage, x, stage.floor, colour)

    surface = stage.floor  # The height of what the next disk would rest on.
    away = len(session.timeline.position) if session.flag else session.timeline.disks_not_home
    for disk, place in disks.items():
        if (opacity := session.opacity(disk)) < 1:  # It hides no rod, and casts no shadow.
            pieces.draw_disk(canvas, stage, disk, place, opacity)
            continue
        if place[1] + stage.pitch / 2 < surface - 1:  # It is in the air, so the rod shows below it.
            pieces.draw_rod(canvas, stage, x, surface, colour)
        elif disk not in rings and (surface == stage.floor or pieces.has_numbers(stage)):
            # A shadow would muddy a ring, and between thin disks it would not be seen.
            width, _, depth = stage.shape(disk)
            blur = SHADOW_ON_BASE if surface == stage.floor else SHADOW_ON_DISK
            pieces.draw_contact_shadow(canvas, width, depth, (place[0], surface + 1), blur)
        pieces.draw_disk(canvas, stage, disk, place)
        if disk > away and pieces.has_numbers(stage) and not scene.motion.is_flying(disk):
            pieces.draw_tick(canvas, stage, disk, place)
        surface = place[1] - stage.pitch / 2
    pieces.draw_rod(canvas, stage, x, surface, colour)

    level, lit = session.timeline.position.count(peg), scene.pointed_peg == peg
    if is_shut and lit:
        marks.draw_refused_place(canvas, stage, session.held_disks[-1], peg, level)
    elif is_shut:
        marks.draw_lock(canvas, (x, stage.rod_top + marks.LOCK_RADIUS / 2), theme.muted)
    elif session.held_peg and session.held_peg != peg and not session.hides_disks:
        marks.draw_landing_place(canvas, stage, session.held_disks[-1], peg, level, lit=lit)


def _rings(canvas: Canvas, scene: Scene) -> dict[int, Colour]:
    """Faint around the disk that a click would lift, bright for a call's, and gold for a hint's."""
    session, rings = scene.session, {}
    pointed_peg = scene.pointed_peg
    if pointed_peg and scene.takes_moves and not (session.held_peg or session.is_won):
        disk = top_disk(session.timeline.position, pointed_peg)
        if not (scene.motion.is_flying(disk) or session.hides_disks or disk < session.block):
            rings[disk] = canvas.theme.peg
    rings |= dict.fromkeys(scene.ringed_disks, canvas.theme.accent)
    if session.hint:
        rings[session.hint.subgoal.move.disk] = canvas.theme.gold
    return rings


def _draw_rings(canvas: Canvas, stage: Stage, disks: Places, rings: dict[int, Colour]) -> None:
    for disk, place in disks.items():
        if disk in rings:
            marks.draw_ring(canvas, stage, disk, place, rings[disk])

"""The whole board, drawn from back to front."""

from collections.abc import Collection, Mapping
from math import isclose
from typing import NamedTuple

from hanoi.core import IllegalMove
from hanoi.core.board import top_disk
from hanoi.play.session import Session
from hanoi.ui.board import base, celebration, marks, pieces
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.motion import Motion
from hanoi.ui.drawing.layout import Point
from hanoi.ui.drawing.theme import Colour, mix
from hanoi.ui.widgets.kit import Kit

SHUT_ROD_FADE = 0.7
SHADOW_ON_BASE, SHADOW_ON_DISK = 9, 4  # How far each is blurred.


class Scene(NamedTuple):
    """One board at one moment."""

    session: Session
    stage: Stage
    motion: Motion
    shows_goal: bool = True
    ringed_disks: Collection[int] = ()  # Those of the running call.
    peg_roles: Mapping[str, str] | None = None
    celebrated_seconds: float | None = None

    def place(self, disk: int) -> Point:
        x, y = self.motion.place(disk)
        if self.celebrated_seconds is None:
            return x, y
        return x, y - celebration.hop(self.stage, (x, y), self.celebrated_seconds)

    def is_shut(self, peg: str) -> bool:
        """Whether there is a disk in hand which this peg cannot take."""
        source = self.session.held_peg
        if source is None or source == peg:
            return False
        try:
            self.session.board.validate(source, peg)
        except IllegalMove:
            return True
        return False


def disk_targets(session: Session, stage: Stage, drag: Point | None) -> dict[int, Point]:
    """Where each disk belongs: in its slot, or if it is in hand, above its rod or at `drag`."""
    targets = stage.places(session.timeline.position)
    if held := session.held_disk:
        targets[held] = drag or (targets[held][0], stage.lane)
    return targets


def draw(kit: Kit, scene: Scene) -> None:
    session, stage = scene.session, scene.stage
    position, hint, notice = session.timeline.position, session.hint, session.notice
    base.draw(kit, stage, session.game.puzzle, position)
    marks.draw_roles(kit, stage, scene.peg_roles or {})
    if scene.shows_goal and not hint and not session.timeline.solved:
        marks.draw_goal(kit, stage, session.game.puzzle.goal)

    places = {disk: scene.place(disk) for disk in range(stage.disks, 0, -1)}
    on_rod = {peg: _disks_on_rod(scene, places, peg) for peg in stage.pegs}
    for peg in stage.pegs:
        _draw_peg(kit, scene, peg, on_rod[peg])
    if hint and hint.is_the_move:
        marks.draw_arrow(kit, stage, hint.subgoal.move, kit.theme.accent)
    elif hint:
        marks.draw_waiting_places(kit, stage, position, hint.subgoal)
    if notice and notice.refused_move:
        marks.draw_arrow(kit, stage, notice.refused_move, kit.theme.bad)

    threaded = {disk for disks in on_rod.values() for disk in disks}
    for disk in sorted(places.keys() - threaded, key=lambda d: (d == session.held_disk, -d)):
        _draw_rings(kit, scene, {disk: places[disk]})
        pieces.draw_disk(kit, stage, disk, places[disk])
    if not pieces.has_numbers(stage):
        for disk in sorted({top_disk(position, peg) for peg in position}):
            pieces.draw_tag(kit, stage, disk, places[disk])


def _disks_on_rod(scene: Scene, places: dict[int, Point], peg: str) -> dict[int, Point]:
    """The disks that this rod passes through now, lowest first."""
    stage, motion = scene.stage, scene.motion

    def is_threaded(disk: int, place: Point) -> bool:
        is_in_hand = disk == scene.session.held_disk and not motion.is_flying(disk)
        is_over_rod = isclose(place[0] - motion.wobble(disk), stage.x(peg))
        return is_over_rod and place[1] > stage.lane and not is_in_hand

    threaded = [(disk, place) for disk, place in places.items() if is_threaded(disk, place)]
    return dict(sorted(threaded, key=lambda item: -item[1][1]))


def _draw_peg(kit: Kit, scene: Scene, peg: str, disks: dict[int, Point]) -> None:
    """A rod and its disks. The rod is drawn again from each hole that can be seen."""
    stage, theme, session = scene.stage, kit.theme, scene.session
    x, is_shut = stage.x(peg) + scene.motion.wobble(peg), scene.is_shut(peg)
    colour = mix(theme.rod, theme.disabled, SHUT_ROD_FADE) if is_shut else theme.rod
    pieces.draw_contact_shadow(kit, stage.rod_width, 3, (x, stage.floor), SHADOW_ON_BASE)
    _draw_rings(kit, scene, disks)
    pieces.draw_rod(kit, stage, x, stage.floor, colour)

    surface = stage.floor  # The height of what the next disk would rest on.
    for disk, place in disks.items():
        if place[1] + stage.pitch / 2 < surface - 1:  # It is in the air, so the rod shows below it.
            pieces.draw_rod(kit, stage, x, surface, colour)
        elif _casts_a_shadow(kit, scene, disk, on_base=surface == stage.floor):
            width, _, depth = stage.shape(disk)
            blur = SHADOW_ON_BASE if surface == stage.floor else SHADOW_ON_DISK
            pieces.draw_contact_shadow(kit, width, depth, (place[0], surface + 1), blur)
        pieces.draw_disk(kit, stage, disk, place)
        surface = place[1] - stage.pitch / 2
    pieces.draw_rod(kit, stage, x, surface, colour)

    if is_shut:
        marks.draw_lock(kit, stage, x)
    elif session.held_peg and session.held_peg != peg:
        level, lit = session.timeline.position.count(peg), kit.controls.hover == f"peg:{peg}"
        marks.draw_landing_place(kit, stage, session.held_disk, peg, level, lit=lit)


def _casts_a_shadow(kit: Kit, scene: Scene, disk: int, *, on_base: bool) -> bool:
    """A shadow would muddy a ring, and between thin disks it would not be seen."""
    return (on_base or pieces.has_numbers(scene.stage)) and not _ring_colour(kit, scene, disk)


def _draw_rings(kit: Kit, scene: Scene, disks: dict[int, Point]) -> None:
    for disk, place in disks.items():
        if colour := _ring_colour(kit, scene, disk):
            marks.draw_ring(kit, scene.stage, disk, place, colour)


def _ring_colour(kit: Kit, scene: Scene, disk: int) -> Colour | None:
    """Gold for the disk of a hint; the accent for a call's disks, and one that a click lifts."""
    session = scene.session
    if session.hint and session.hint.subgoal.move.disk == disk:
        return kit.theme.gold
    if disk in scene.ringed_disks:
        return kit.theme.accent
    peg = session.timeline.position[disk - 1]
    is_pointed_at = kit.controls.hover == f"peg:{peg}" and not session.held_peg
    if is_pointed_at and disk == top_disk(session.timeline.position, peg):
        return None if scene.motion.is_flying(disk) or session.timeline.solved else kit.theme.peg
    return None

"""The pegs and the disks."""

from pygame import FRect

from hanoi.core import IllegalMove
from hanoi.core.board import top_disk
from hanoi.language.catalogue import tr
from hanoi.play.session import Session
from hanoi.recursion.trace import Trace
from hanoi.ui.board import goal, marks
from hanoi.ui.board.geometry import BASE_HEIGHT, Stage
from hanoi.ui.board.motion import Motion
from hanoi.ui.drawing.layout import Point, around
from hanoi.ui.drawing.styles import BODY, HEADING, LABEL, LEFT, TAG, Face, TextStyle
from hanoi.ui.drawing.theme import WHITE, ink_on, mix
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit

SLOWEST_BLUR_MS = 200  # Faster than this, an outline would only flicker.
NUMBERED_PITCH = 12.5  # Thinner disks have no room for a number.


def draw(kit: Kit, session: Session, stage: Stage, motion: Motion, trace: Trace | None) -> None:
    theme = kit.theme
    kit.gradient(stage.area, theme.sky, theme.ground)
    for peg in stage.pegs:
        kit.add(Control(f"peg:{peg}", stage.column(peg), peg=peg, focusable=False))
        _peg(kit, session, stage, peg, motion.wobble(peg))
    base = FRect(stage.area.x + 14, stage.floor, stage.area.w - 28, BASE_HEIGHT)
    kit.shadow(base, 12, 0.22)
    kit.slab(base, theme.base)
    puzzle = session.game.puzzle
    if not puzzle.rules.is_free:
        goal.routes(kit, stage, puzzle.rules)
    if stage.goal_picture:
        goal.picture(kit, stage, stage.goal_picture, puzzle, session.timeline.position)
    if session.held_peg:
        _landing_places(kit, session, stage, session.held_peg)
    if session.notice and session.notice.move:
        marks.arrow(
            kit, stage, session.notice.move, theme.bad if session.notice.warning else theme.accent
        )
    if trace and trace.frames:
        marks.roles(kit, stage, trace.frames[-1].call)
    elif stage.pitch < NUMBERED_PITCH and not stage.goal_picture:
        for peg in stage.pegs:
            height = tr("{n} {n:disk|disks}", n=session.timeline.position.count(peg))
            kit.text(height, stage.caption(peg), BODY, theme.muted)


def disk_targets(session: Session, stage: Stage, drag: Point | None) -> dict[int, Point]:
    """Where each disk belongs: in its slot, or if it is in hand, above its peg or at `drag`."""
    targets = stage.places(session.timeline.position)
    if held := session.held_disk:
        targets[held] = drag or (targets[held][0], stage.lane)
    return targets


def draw_disks(
    kit: Kit, session: Session, stage: Stage, motion: Motion, trace: Trace | None
) -> None:
    """Apart from the rest, since a dragged disk passes over everything."""
    held = session.held_disk
    for disk in sorted(
        range(stage.disks, 0, -1), key=lambda disk: (disk == held, motion.flying(disk))
    ):
        x, y = motion.place(disk)
        _disk(kit, stage, disk, (x + motion.wobble(disk), y), lifted=disk == held)
    if stage.pitch < NUMBERED_PITCH:
        for peg in set(session.timeline.position):
            disk = top_disk(session.timeline.position, peg)
            _tag(kit, stage, disk, motion.place(disk))
    flickering = session.playback.playing and session.playback.speed < SLOWEST_BLUR_MS
    if trace and trace.frames and not (held or flickering):
        marks.outline(kit, stage, motion, session.timeline.position, trace.frames[-1].call.disks)


def hovered_peg(kit: Kit) -> str:
    kind, _, peg = kit.controls.hover.partition(":")
    return peg if kind == "peg" else ""


def can_drop(session: Session, source: str, target: str) -> bool:
    try:
        session.board.validate(source, target)
    except IllegalMove:
        return False
    return True


def _peg(kit: Kit, session: Session, stage: Stage, peg: str, wobble: float) -> None:
    theme, x = kit.theme, stage.x(peg) + wobble
    label_y = stage.label_y
    if hovered_peg(kit) == peg:
        top = max(stage.ceiling - 4, stage.lane - stage.pitch - 14)
        bottom = min(label_y + (14 if stage.goal_picture else 38), stage.area.bottom - 4)
        glow = FRect(stage.column(peg).x + 8, top, stage.column_width - 16, bottom - top)
        kit.box(glow, theme.column, 22)
    width = 13 if stage.disks <= 16 else 9
    rod = FRect(x - width / 2, stage.peg_top, width, stage.floor - stage.peg_top + width)
    kit.box(rod, theme.peg, width / 2)
    kit.box(FRect(rod.x + 2.5, rod.y + 5, 3, rod.h - 10), mix(theme.peg, WHITE, 0.3), 1.5)
    kit.text(peg, around((x, label_y), 30, 26), HEADING, theme.ink)
    if set(session.game.puzzle.goal) == {peg}:
        kit.icon("flag", (x + 27, label_y), 18, theme.good)
        label = FRect(x + 39, label_y - 10, stage.column_width / 2 - 42, 20)
        if label.w >= 26:
            kit.text(tr("Goal"), label, LABEL, theme.good, LEFT)


def _landing_places(kit: Kit, session: Session, stage: Stage, source: str) -> None:
    for peg in stage.pegs:
        if can_drop(session, source, peg):
            slot = stage.slot(peg, session.timeline.position.count(peg))
            ghost = stage.disk(session.held_disk, slot)
            ghost.h, ghost.bottom = max(ghost.h, 10), ghost.bottom - max(0, 10 - ghost.h)
            colour = kit.theme.accent if hovered_peg(kit) == peg else kit.theme.peg
            kit.dashed(ghost, colour, ghost.h * 0.44)


def _disk(kit: Kit, stage: Stage, disk: int, centre: Point, *, lifted: bool) -> None:
    rect, colour = stage.disk(disk, centre), kit.theme.disk(disk, stage.disks)
    if lifted:
        kit.shadow(rect, 22, 0.36)
    elif stage.disks <= 12:
        kit.shadow(rect.inflate(-4, -2), 8, 0.3)
    kit.slab(rect, colour)
    if stage.pitch >= NUMBERED_PITCH:
        size = min(max(stage.pitch * 0.46, 11.5), 21)
        kit.text(str(disk), rect, TextStyle(size, Face.BOLD), ink_on(colour))


def _tag(kit: Kit, stage: Stage, disk: int, centre: Point) -> None:
    """A thin disk's number, worn above it."""
    tag = around((centre[0], centre[1] - stage.pitch / 2 - 16), 28, 20)
    kit.box(tag, kit.theme.ink, 6)
    kit.text(str(disk), tag, TAG, kit.theme.surface)

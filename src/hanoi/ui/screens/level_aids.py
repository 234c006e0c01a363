"""What some levels show besides their words: the flag, the first drag, and the three steps."""

from math import cos, pi, sin

from pygame import FRect

from hanoi.core.puzzle import is_tower
from hanoi.language.catalogue import tr
from hanoi.play.session import ANYWHERE, Session
from hanoi.ui.board.geometry import Stage
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, cut_left, inset
from hanoi.ui.drawing.styles import LABEL, LEFT
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

DRAG_SECONDS, REST_SHARE = 2.6, 0.18  # It rests for that share of the time at each end.
TRAIL_DOTS, TRAIL_RADIUS, POINTER = 24, 3, 44
POINTER_TIP = 0.28  # How far the icon's tip lies from its centre, as a share of its size.
STEP_HEIGHT, TICK = 42, 24
FLAG_SHARE = 0.14  # Of the distance between two pegs.
POLE_LEFT, POLE_DOWN = 0.25, 0.3  # From the icon's centre to its pole's foot, of its size.


def draw_drag(kit: Kit, stage: Stage, session: Session, seconds: float) -> None:
    """A pointer that goes from the disk over to the flag, again and again, along a dotted way."""
    puzzle = session.game.puzzle
    (start, y), end = stage.slot(puzzle.start[0], 0), stage.x(puzzle.goal[0])

    def point(share: float) -> tuple[float, float]:
        return start + (end - start) * share, y - (y - stage.lane) * sin(pi * share) ** 0.6

    for dot in range(1, TRAIL_DOTS):
        kit.circle(point(dot / TRAIL_DOTS), TRAIL_RADIUS, kit.theme.accent)
    time = (seconds / DRAG_SECONDS % 1 - REST_SHARE) / (1 - 2 * REST_SHARE)
    x, tip_y = point((1 - cos(pi * min(max(time, 0), 1))) / 2)
    centre = x + POINTER * POINTER_TIP, tip_y + POINTER * POINTER_TIP
    kit.icon("pointer", centre, POINTER, kit.theme.accent)


def draw_steps(kit: Kit, area: FRect, session: Session) -> None:
    """Clear, move and cover, each ticked while the board shows it done."""
    puzzle, position = session.game.puzzle, session.timeline.position
    flag, smaller = puzzle.goal[0], puzzle.disks - 1
    spare = puzzle.rules.spare(puzzle.start[0], flag)
    has_moved = position[-1] == flag
    steps = [
        (
            tr("Disks 1–{last} to {peg}", last=smaller, peg=spare),
            has_moved or position[:-1] == spare * smaller,
        ),
        (tr("Disk {disk} to {peg}", disk=puzzle.disks, peg=flag), has_moved),
        (tr("Disks 1–{last} to {peg}", last=smaller, peg=flag), position == puzzle.goal),
    ]
    widths = [kit.width(words, LABEL) + TICK + space.SMALL + 2 * space.MEDIUM for words, _ in steps]
    row = around(area.center, sum(widths) + space.SMALL * (len(steps) - 1), STEP_HEIGHT)
    for number, ((words, is_done), width) in enumerate(zip(steps, widths, strict=True), 1):
        cell = cut_left(row, width, space.SMALL)
        plate(kit, f"step:{number}", cell, raised=False)
        cell = inset(cell, space.MEDIUM)
        tick = cut_left(cell, TICK, space.SMALL)
        kit.circle(tick.center, TICK / 2, kit.theme.good if is_done else kit.theme.accent_soft)
        if is_done:
            kit.icon("check", tick.center, space.LARGE, kit.theme.surface)
        else:
            kit.text(str(number), tick, LABEL, kit.theme.accent)
        kit.text(words, cell, LABEL, kit.theme.good if is_done else kit.theme.ink, LEFT)


def draw_flag(kit: Kit, stage: Stage, session: Session) -> None:
    """On top of the peg that the levels' words call the flag."""
    goal = session.goal_shown.lstrip(ANYWHERE)
    if is_tower(goal):
        size = stage.spacing * FLAG_SHARE
        centre = stage.x(goal[0]) + size * POLE_LEFT, stage.rod_top - size * POLE_DOWN
        kit.icon("flag", centre, size, kit.theme.accent)

"""A level of the Journey that is a puzzle to solve by hand, with the aids that it shows."""

from math import cos, pi, sin

from pygame import FRect

from hanoi.core.message import Message, Plural
from hanoi.journey.level import Aid, Level
from hanoi.journey.puzzles.session import PuzzleSession
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.play.session import Session
from hanoi.ui.board.geometry import Stage
from hanoi.ui.screens.journey.with_level import WithLevel
from hanoi.ui.screens.with_board import hint_commands, undo_commands
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_left, inset, with_height_to_spare
from hanoi.ui.toolkit.drawing.styles import LABEL, LEFT
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

DRAG_SECONDS, REST_SHARE = 2.6, 0.18  # It rests for that share of the time at each end.
TRAIL_DOTS, TRAIL_RADIUS, POINTER = 24, 3, 44
POINTER_TIP = 0.28  # How far the icon's tip lies from its centre, as a share of its size.
STEP_HEIGHT, TICK = 42, 24


class PuzzleScreen(WithLevel[PuzzleSession]):
    """Owns how long the pointer that shows the first move has been going."""

    def __init__(self, state: Navigator, level: Level) -> None:
        super().__init__(state, level, PuzzleSession)
        self._seconds = 0.0

    def commands(self) -> Commands:
        session = self.session
        return {**undo_commands(session), **hint_commands(session), "restart": session.restart}

    def use_key(self, chord: str) -> bool:
        if chord == "enter" and self.session.is_won:
            self.skip_celebration()
            return True
        return super().use_key(chord)

    def tick(self, seconds: float) -> Changed:
        if not self._drags_by_itself:
            return super().tick(seconds)
        self._seconds += seconds
        return super().tick(seconds) | Changed.MOTION

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self._drags_by_itself

    @property
    def question_for_the_winner(self) -> Message | None:
        return None if self.session.has_found_it else self.level.wonders

    def how_to_get_three_stars(self) -> str:
        moves, minimum = self.session.timeline.cursor, self.session.timeline.minimum
        if moves == minimum:
            return super().how_to_get_three_stars()
        return say(
            Plural(
                "You took {n} move. Do it in {minimum} for three stars.",
                "You took {n} moves. Do it in {minimum} for three stars.",
                n=moves,
                minimum=minimum,
            )
        )

    def room_in(self, area: FRect) -> FRect:
        return with_height_to_spare(area)

    def add_question(self, kit: Kit, area: FRect) -> None:
        if self.level.aid is Aid.STEPS:
            _add_steps(kit, area, self.session)
        else:
            super().add_question(kit, area)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        super().add_board(kit, playfield)
        if self._shows_the_drag:
            _add_drag(kit, self.board.stage, self.session, self._seconds)

    def counts(self) -> tuple[str, str]:
        made, minimum = self.session.timeline.cursor, self.session.timeline.minimum
        return _count(made, minimum), _count(max(made, minimum), minimum)

    @property
    def _shows_the_drag(self) -> bool:
        """Whether a pointer shows how to move, because the player has not yet tried."""
        is_untouched = not (self.session.timeline.cursor or self.session.held_peg)
        return self.level.aid is Aid.DRAG and is_untouched

    @property
    def _drags_by_itself(self) -> bool:
        return self._shows_the_drag and not self.state.settings.reduced_motion


def _count(made: int, minimum: int) -> str:
    return tr(
        "Moves {n}  ·  Minimum {minimum}", n=formats.compact(made), minimum=formats.compact(minimum)
    )


def _add_drag(kit: Kit, stage: Stage, session: Session, seconds: float) -> None:
    """A pointer that goes from the disk over to the flag, again and again, along a dotted way."""
    puzzle = session.puzzle
    (start, y), end = stage.slot(puzzle.start[0], 0), stage.x(puzzle.goal[0])

    def point(share: float) -> tuple[float, float]:
        return start + (end - start) * share, y - (y - stage.lane) * sin(pi * share) ** 0.6

    for dot in range(1, TRAIL_DOTS):
        kit.circle(point(dot / TRAIL_DOTS), TRAIL_RADIUS, kit.theme.accent)
    time = (seconds / DRAG_SECONDS % 1 - REST_SHARE) / (1 - 2 * REST_SHARE)
    x, tip_y = point((1 - cos(pi * min(max(time, 0), 1))) / 2)
    centre = x + POINTER * POINTER_TIP, tip_y + POINTER * POINTER_TIP
    kit.icon("pointer", centre, POINTER, kit.theme.accent)


def _add_steps(kit: Kit, area: FRect, session: Session) -> None:
    """Clear, move and cover, each ticked while the board shows it done."""
    puzzle, position = session.puzzle, session.timeline.position
    flag, smaller = puzzle.goal[0], puzzle.disks - 1
    spare = puzzle.rules.spare(puzzle.start[0], flag)
    has_moved = position[-1] == flag
    are_waiting = position[:-1] == spare * smaller and position[-1] != spare
    clear = tr("Disks 1–{last} to {peg}", last=smaller, peg=spare)
    if has_moved and not are_waiting:  # They have left that peg, or never were on it.
        clear = tr("Disks 1–{last} made way", last=smaller)
    steps = [
        (clear, has_moved or are_waiting),
        (tr("Disk {disk} to {peg}", disk=puzzle.disks, peg=flag), has_moved),
        (tr("Disks 1–{last} to {peg}", last=smaller, peg=flag), position == puzzle.goal),
    ]
    widths = [kit.width(words, LABEL) + TICK + space.SMALL + 2 * space.MEDIUM for words, _ in steps]
    row = around(area.center, sum(widths) + space.SMALL * (len(steps) - 1), STEP_HEIGHT)
    for number, ((words, is_done), width) in enumerate(zip(steps, widths, strict=True), 1):
        cell = cut_left(row, width, space.SMALL)
        plate(kit, f"step:{number}", words, cell, raised=False)
        cell = inset(cell, space.MEDIUM)
        tick = cut_left(cell, TICK, space.SMALL)
        kit.circle(tick.center, TICK / 2, kit.theme.good if is_done else kit.theme.accent_soft)
        if is_done:
            kit.icon("check", tick.center, space.LARGE, kit.theme.surface)
        else:
            kit.text(str(number), tick, LABEL, kit.theme.accent)
        kit.text(words, cell, LABEL, kit.theme.good if is_done else kit.theme.ink, LEFT)

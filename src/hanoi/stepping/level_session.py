"""Defines the base class of the levels in which the player watches their own function run.

A "run" is a `LevelRun`: the recorded calls, moves and returns of the function, which are its steps.
The buttons Back, Step and Over go to a `Stepper`, which pauses any playback and moves the board.

A subclass, such as the level with tiles or with typed code, does the rest:

- It records a run, and passes it to `_show_run`.
- It handles the Run button, by calling `_play_moves` or `_play_steps`.
- It implements the two callbacks `_start_stepping` and `_on_run_finished`.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from hanoi.core import Puzzle
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.stepping.level_run import LevelRun
from hanoi.stepping.stepper import Stepper

ENDLESS_STEP_SECONDS = 0.8  # A step is shown for this long when there are no moves to watch.
_SECONDS_BEFORE_FIRST_STEP = 0.7


@dataclass
class _StepTimer:
    """Calls `take_step` at regular intervals."""

    take_step: Callable[[], None]
    seconds_per_step: float
    seconds_left: float = _SECONDS_BEFORE_FIRST_STEP

    def tick(self, seconds: float) -> None:
        self.seconds_left -= seconds
        if self.seconds_left <= 0:
            self.seconds_left = self.seconds_per_step
            self.take_step()


class SteppedLevelSession(Session):
    """Steps through a run of the player's function, and keeps the board at the same point.

    From `Session` it inherits `timeline` (the moves, with a cursor after those made), `playback`
    (which makes them automatically) and `stars_to_celebrate` (which is 0 except after a win).
    """

    def __init__(self, puzzle: Puzzle, settings: Settings) -> None:
        super().__init__(Timeline(puzzle), settings)
        # `shown_run` has all the steps of the run, and `stepper` knows which is the current one.
        # Both are None while there is no run to step through.
        self.shown_run: LevelRun | None = None
        self.stepper: Stepper | None = None
        self._step_timer: _StepTimer | None = None  # There is one only during `_play_steps`.

    @abstractmethod
    def _start_stepping(self) -> None:
        """Record a run and pass it to `_show_run`, because the player has asked for a step."""

    @abstractmethod
    def _on_run_finished(self) -> None:
        """Tell the player the result. This is called once they have seen the whole run."""

    # The screen uses these.

    @property
    def is_auto_playing(self) -> bool:
        return self.playback.playing or self._step_timer is not None

    @property
    def is_at_the_end(self) -> bool:
        return self.stepper is not None and not self.stepper.can_step and not self.is_auto_playing

    @property
    def is_mid_run(self) -> bool:
        """Whether a run has begun and has not ended. It may be paused."""
        return self.stepper is not None and not self.is_at_the_end

    def step_into(self) -> None:
        """Take one step. If no run is under way, begin one."""
        if self.stepper and self.is_mid_run:
            self._step_by_hand(self.stepper.step_into)
        else:
            self._start_stepping()

    def step_over(self) -> None:
        """Take one step, with the whole of any call that it makes. Or else begin a run."""
        if self.stepper and self.is_mid_run:
            self._step_by_hand(self.stepper.step_over)
        else:
            self._start_stepping()

    def _step_by_hand(self, take_step: Callable[[], None]) -> None:
        self._step_timer = None
        take_step()
        if self.is_at_the_end:
            self._on_run_finished()

    def step_back(self) -> None:
        if self.stepper:
            self._step_timer = None
            self.stars_to_celebrate = 0  # Going back from the end calls off the win's celebration.
            self.stepper.step_back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether the screen needs redrawing."""
        if self.stepper is None or not self.is_auto_playing:
            return False
        state_before = self.stepper.program_state
        if self._step_timer:
            self._step_timer.tick(seconds)
            if not self.stepper.can_step:
                self._step_timer = None
        else:
            super().tick(seconds)  # This lets the board play its moves.
            self.stepper.follow_board()
        if self.is_at_the_end:
            self._on_run_finished()
        return self.is_at_the_end or self.stepper.program_state != state_before

    # Subclasses use these.

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        """Drop any run, and put the start of a puzzle on the board."""
        self._stop_stepping()
        self._change_timeline(Timeline(puzzle))

    def _stop_stepping(self) -> None:
        """Drop any run, but leave the board and the message above it as they are."""
        self.shown_run = None
        self.stepper = None
        self._step_timer = None

    def _show_run(self, puzzle: Puzzle, run: LevelRun) -> None:
        """Put a run on the board, paused before its first step."""
        self._show_puzzle(puzzle)
        self.timeline.replace_moves_ahead(run.moves)
        self.shown_run = run
        self.stepper = Stepper(self, run)
        if self.is_at_the_end:  # The run has no steps.
            self._on_run_finished()

    def _play_moves(self) -> None:
        """Play the rest of the run by itself, normally from move to move.

        If no moves remain, or the recursion is endless, the calls are what there is to see, so the
        run is played step by step.
        """
        assert self.stepper and self.shown_run
        if self.timeline.has_moves_ahead and not self.shown_run.is_endless:
            self.playback.start()
        else:
            self._play_steps(self.stepper.step_into, ENDLESS_STEP_SECONDS)

    def _play_steps(self, take_step: Callable[[], None], seconds_per_step: float) -> None:
        """Call `take_step` at intervals, until the run ends or the player steps by hand."""
        if self.is_mid_run:
            self._step_timer = _StepTimer(take_step, seconds_per_step)

    def _skip_to_the_end(self) -> None:
        assert self.stepper
        self._step_timer = None
        self.stepper.go_to(self.stepper.run.last_step)
        self._on_run_finished()

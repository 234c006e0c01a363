"""Defines the base class of the sessions in which the player's own function runs in view.

The stepper decides where the function is. This class adds Run, which takes steps by itself as time
passes, and tells a subclass when the run has reached its end.
"""

from abc import abstractmethod
from collections.abc import Callable

from hanoi.core import Puzzle
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.stepping.level_run import LevelRun
from hanoi.stepping.stepper import Stepper

ENDLESS_STEP_SECONDS = 0.8  # In an endless recursion, each step is shown for this long.
FIRST_STEP_SECONDS = 0.7  # Run waits this long before it takes its first step.


class SteppedLevelSession(Session):
    """Plays a run on the board, or goes through it with Back, Step and Over."""

    def __init__(self, puzzle: Puzzle, settings: Settings) -> None:
        super().__init__(Timeline(puzzle), settings)
        # `shown_run` has all the steps of the run, and `stepper` knows which is the current one.
        # Both are None while there is no run to step through.
        self.shown_run: LevelRun | None = None
        self.stepper: Stepper | None = None
        # Run either plays whole moves through `playback`, or else calls this function at intervals
        # to take one step. It is None unless Run is taking such steps.
        self._timed_step: Callable[[], None] | None = None
        self._seconds_per_step = 0.0
        self._seconds_to_next_step = 0.0

    @abstractmethod
    def _start_stepping(self) -> None:
        """Begin a new run, and pause it before its first step."""

    @abstractmethod
    def _reach_the_end(self) -> None:
        """React to the end of the run, which the board has just reached."""

    @property
    def is_auto_playing(self) -> bool:
        return self.playback.playing or self._timed_step is not None

    @property
    def is_at_the_end(self) -> bool:
        return self.stepper is not None and not self.stepper.can_step and not self.is_auto_playing

    @property
    def is_mid_run(self) -> bool:
        """Whether a run has begun and has not ended. It may be paused."""
        return self.stepper is not None and not self.is_at_the_end

    def step_into(self) -> None:
        """Take one step. If no run is under way, begin one."""
        self._step_by_hand(Stepper.step_into)

    def step_over(self) -> None:
        """Take one step, with the whole of any call that it makes."""
        self._step_by_hand(Stepper.step_over)

    def step_back(self) -> None:
        if self.stepper:
            self._timed_step = None
            self.stars_to_celebrate = 0
            self.stepper.step_back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether the run has gone on."""
        if not (self.stepper and self.is_auto_playing):
            return False
        state_before = self.stepper.program_state
        if self._timed_step:
            self._tick_timed_steps(self.stepper, self._timed_step, seconds)
        else:
            super().tick(seconds)
            self.stepper.follow_board()
        if self.is_at_the_end:
            self._reach_the_end()
        return self.is_at_the_end or self.stepper.program_state != state_before

    def _tick_timed_steps(self, stepper: Stepper, step: Callable[[], None], seconds: float) -> None:
        self._seconds_to_next_step -= seconds
        if self._seconds_to_next_step <= 0:
            self._seconds_to_next_step = self._seconds_per_step
            step()
        if not stepper.can_step:
            self._timed_step = None

    def _step_by_hand(self, step: Callable[[Stepper], None]) -> None:
        if not (self.stepper and self.is_mid_run):
            self._start_stepping()
            return
        self._timed_step = None
        step(self.stepper)
        if self.is_at_the_end:
            self._reach_the_end()

    def _show_run(self, puzzle: Puzzle, run: LevelRun) -> None:
        """Put a run on the board, paused before its first step."""
        self._show_puzzle(puzzle)
        self.timeline.branch(run.moves)
        self.shown_run = run
        self.stepper = Stepper(self, run)
        if self.is_at_the_end:
            self._reach_the_end()

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        """Drop any run, and put the start of a puzzle on the board."""
        self.shown_run = None
        self.stepper = None
        self._timed_step = None
        self._change_timeline(Timeline(puzzle))

    def _play_moves(self) -> None:
        """Play the rest move by move, or step by step if it is endless or has no moves left."""
        assert self.stepper and self.shown_run
        if self.timeline.has_moves_ahead and not self.shown_run.is_endless:
            self.playback.start()
        else:
            self._play_steps(self.stepper.step_into, ENDLESS_STEP_SECONDS)

    def _play_steps(self, step: Callable[[], None], seconds_per_step: float) -> None:
        if self.is_mid_run:
            self._timed_step = step
            self._seconds_per_step = seconds_per_step
            self._seconds_to_next_step = FIRST_STEP_SECONDS

    def _skip_to_the_end(self) -> None:
        assert self.stepper
        self._timed_step = None
        self.stepper.go_to(self.stepper.run.last_step)
        self._reach_the_end()

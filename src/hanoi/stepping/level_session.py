"""Defines the base class of the levels in which the player watches their own function run.

Such a level has the buttons of a debugger: Back, Step, Over and Run. A step is one line of code.
The first three buttons go to a `Stepper`. After Run, the run goes on by itself in one of two ways:
the board plays the remaining moves (`_play_moves`), or a timer takes steps (`_play_steps`).

A subclass, such as the level with tiles or with typed code, produces the run and passes it to
`_show_run`. It is told through `_reach_the_end` when the player has seen the whole run.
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

ENDLESS_STEP_SECONDS = 0.8  # In an endless recursion, each step is shown for this long.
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
        self._step_timer: _StepTimer | None = None  # There is one only while Run is taking steps.

    @abstractmethod
    def _start_stepping(self) -> None:
        """Run the player's function, and show that run, paused before its first step."""

    @abstractmethod
    def _reach_the_end(self) -> None:
        """Tell the player the result, now that the board has reached the end of the run."""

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
            self._reach_the_end()

    def step_back(self) -> None:
        if self.stepper:
            self._step_timer = None
            self.stars_to_celebrate = 0  # Going back from the end calls off the win's celebration.
            self.stepper.step_back()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether the run has gone on."""
        if not (self.stepper and self.is_auto_playing):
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
            self._reach_the_end()
        return self.is_at_the_end or self.stepper.program_state != state_before

    # Subclasses use these.

    def _show_puzzle(self, puzzle: Puzzle) -> None:
        """Drop any run, and put the start of a puzzle on the board."""
        self._stop_stepping()
        self._change_timeline(Timeline(puzzle))

    def _stop_stepping(self) -> None:
        """Drop any run, but leave the board and the notice as they are."""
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
            self._reach_the_end()

    def _play_moves(self) -> None:
        """Have the board play the run's remaining moves.

        If no moves remain, or the recursion is endless, the calls are what there is to see, so the
        run is played step by step instead.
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
        self._reach_the_end()

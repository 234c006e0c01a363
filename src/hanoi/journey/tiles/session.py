"""Holds the state behind the screen of a level in which the player fills a function's gaps.

The player puts tiles, such as `spare` or `n - 1`, into the gaps (see `GapEditor`), and presses Run.
`machine.judge` works out the whole run at once, and the board then shows it bit by bit.
Run goes through the lines of the outermost call only, whereas Step also goes into the inner calls.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import machine
from hanoi.journey.tiles.function import Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.gap_editor import GapEditor
from hanoi.journey.tiles.gap_hints import GapHints
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.stepping.level_session import ENDLESS_STEP_SECONDS, SteppedLevelSession

_IDLE_PUZZLE = Puzzle.tower(3)
_LINE_SECONDS = 1.6  # Run shows each line of the outermost call for this long.
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class _Stage(Enum):
    """Says what the board shows. An edit leads back to IDLE from every stage except FAILED."""

    IDLE = auto()  # A tower waits for Run.
    RUNNING = auto()  # A run is playing, or is paused.
    WON = auto()
    FAILED = auto()  # The end of the run stays in view while the player mends the function.


class TileSession(SteppedLevelSession):
    """Runs the function, passes the player's edits to the gap editor, and gives hints.

    The base class shows a run. `_show_run` puts one on the board, paused, and `_play_steps` plays
    it. `stepper` is at the run's current step, and `notice` is the message above the board.
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(_IDLE_PUZZLE, settings)
        self.level = level
        self._earn = earn
        self._editor = GapEditor(level.gaps)
        self._hints = GapHints()
        self._has_earned_stars = False  # Unlike `is_won`, this lasts until Restart.
        self._judgement: machine.Judgement | None = None  # This is about the run on the board.
        self.shows_inner_calls = True

    @property
    def _stage(self) -> _Stage:
        if self._judgement is None:
            return _Stage.IDLE
        if self.is_mid_run:
            return _Stage.RUNNING
        return _Stage.FAILED if self._judgement.fault else _Stage.WON

    @property
    def is_won(self) -> bool:
        return self._stage is _Stage.WON

    @property
    def wrong_line(self) -> TileLine | None:
        """The first line with a wrong tile, if the board shows how these very tiles have failed."""
        is_unchanged = self._judgement and self._judgement.filling == self.filling
        gap = self._editor.first_unsolved_gap
        return line_of(gap) if gap and is_unchanged and self._stage is _Stage.FAILED else None

    # Running the function

    def run(self) -> None:
        """Act on the Run button: start or continue a run, or skip to the end of one that plays."""
        if self.is_auto_playing:
            self._skip_to_the_end()
            return
        if self._stage is not _Stage.RUNNING:
            self._start_stepping()
        if self._stage is _Stage.RUNNING:  # No run has started if, for example, a gap is empty.
            self._play_the_rest()

    def _start_stepping(self) -> None:
        """Judge the tiles and show their run, paused. The base class calls this for Step too."""
        if empty_gap := self._editor.first_empty_gap:
            self.select(empty_gap)
            self.notice = Notice(Message("Fill every gap first. Click a tile under the steps."))
            return
        self._judgement = machine.judge(self.filling, self.level.puzzle.disks)
        puzzle = self._judgement.puzzle
        self._show_run(puzzle, self._judgement.run)
        # The run may need another number of disks than the three on the board. If so, say that.
        if puzzle != _IDLE_PUZZLE and self._stage is _Stage.RUNNING:
            self.notice = Notice(
                Plural(
                    "The machine tries {n} disk.", "The machine tries {n} disks.", n=puzzle.disks
                )
            )

    def _play_the_rest(self) -> None:
        assert self._judgement and self.stepper
        if self._judgement.run.is_endless:  # The player should see the calls pile up.
            self.shows_inner_calls = True
            self._play_steps(self.stepper.step_into, ENDLESS_STEP_SECONDS)
        else:
            self.shows_inner_calls = False
            self._play_steps(self._finish_a_line_of_the_outermost_call, _LINE_SECONDS)
        if not self._judgement.fault:
            self._earn_stars_once()  # The player may leave before the end of the run.

    def _finish_a_line_of_the_outermost_call(self) -> None:
        assert self.stepper and self.stepper.program_state
        _outermost, *inner_frames = self.stepper.program_state.frames
        if inner_frames:  # The player had stepped into a call before pressing Run.
            step_after_that_call = inner_frames[0].call.steps.stop
            self.stepper.go_to(min(step_after_that_call, self.stepper.run.last_step))
        else:
            self.stepper.step_over()

    def step_into(self) -> None:
        self.shows_inner_calls = True
        super().step_into()

    def step_over(self) -> None:
        self.shows_inner_calls = True
        super().step_over()

    def step_back(self) -> None:
        self.shows_inner_calls = True
        super().step_back()

    def _reach_the_end(self) -> None:
        """Tell the result. The base class calls this when the board reaches the end of the run."""
        judgement = self._judgement
        assert judgement
        if judgement.fault:
            advice = Plural(
                "That was with {n} disk. Change a tile, and run it again.",
                "That was with {n} disks. Change a tile, and run it again.",
                n=judgement.puzzle.disks,
            )
            self.notice = Notice(judgement.fault, advice, refused_move=judgement.refused_move)
        else:
            self.notice = None
            self._earn_stars_once()  # The player may have come here with Step alone.
            self._celebrate(self._hints.stars)

    def _earn_stars_once(self) -> None:
        if not self._has_earned_stars:
            self._has_earned_stars = True
            self._earn(self._hints.stars)

    # Filling the gaps

    @property
    def filling(self) -> Filling:
        """The tile in each gap that has one."""
        return self._editor.filling

    @property
    def selected_gap(self) -> Gap:
        return self._editor.selected_gap

    @property
    def can_undo(self) -> bool:
        return self._editor.can_undo

    @property
    def can_redo(self) -> bool:
        return self._editor.can_redo

    def select(self, gap: Gap) -> None:
        self._editor.selected_gap = gap

    def select_neighbour(self, step: int) -> None:
        self._editor.select_neighbour(step)

    def place(self, tile: Tile, gap: Gap | None = None) -> None:
        """Put a tile in `gap`, or else in the selected gap."""
        gap = gap or self.selected_gap
        if tile not in gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        with self._editing():
            self._editor.place(tile, gap)

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        if filled_gap.tiles != other_gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        with self._editing():
            self._editor.swap(filled_gap, other_gap)

    def clear(self) -> None:
        with self._editing():
            self._editor.clear()

    def undo(self) -> None:
        with self._editing():
            self._editor.undo()

    def redo(self) -> None:
        with self._editing():
            self._editor.redo()

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """Wrap an edit, and end any run if the edit has changed a tile."""
        filling_before = self.filling
        yield
        if self.filling != filling_before:
            self._end_any_run()

    def _end_any_run(self) -> None:
        match self._stage:
            case _Stage.IDLE:
                self.notice = None
            case _Stage.RUNNING | _Stage.WON:
                self._show_idle_tower()
            case _Stage.FAILED:
                self._stop_stepping()  # The board and the notice stay as they are.

    def _show_idle_tower(self) -> None:
        self._judgement = None
        self._show_puzzle(_IDLE_PUZZLE)

    def _pick_up(self, peg: str) -> None:
        """The base class calls this for a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

    # Hints, Restart and saving

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and give the next hint on it."""
        if gap := self._editor.first_unsolved_gap:
            self._show_idle_tower()  # The hints are about the tower in its starting position.
            self.select(gap)
            self.notice = self._hints.take_hint(gap)
        else:  # To learn that all the tiles are right costs as much as a first hint.
            self._end_any_run()
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            self._hints.charge_for_a_first_hint(self.selected_gap)

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint might cost a star. An exact answer would reveal which gap is wrong."""
        return self._hints.stars > 1 and not self.is_won

    def restart(self) -> None:
        """Empty the gaps. The hints taken so far still cost stars, unless the level was won."""
        if self._has_earned_stars:
            self._hints = GapHints()
            self._has_earned_stars = False
        self._editor = GapEditor(self.level.gaps)
        self._show_idle_tower()

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        filling = self.filling
        tiles = {gap.name: filling[gap].value for gap in self.level.gaps if gap in filling}
        hints = self._hints.as_draft()
        if self.is_won or not (tiles or hints):
            return None
        return {"tiles": tiles, "hints": hints}

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore the newest draft. Raises ValueError or the like if it is damaged."""
        draft = drafts[-1]
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])
        self._hints.resume(draft["hints"])

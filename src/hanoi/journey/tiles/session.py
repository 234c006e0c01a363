"""Holds the state behind the screen of a level in which the player fills a function's gaps.

The player puts tiles, such as `spare` or `n - 1`, into the gaps (see `GapEditor`), and presses Run.
`machine.judge` works out the whole run at once, and the board then shows it bit by bit.
That execution of the function is called a run. The Run button plays only the lines of its outermost
call, whereas Step also goes into the inner calls.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


class TileSession(SteppedLevelSession):
    """Runs the function, passes the player's edits to the gap editor, and gives hints.

    The base class shows a run. `_show_run` puts one on the board, paused, and `_play_steps` plays
    it. A run `is_mid_run`, whether paused or `is_auto_playing`, until it reaches its end. `stepper`
    is at the run's current step, and `notice` is the message above the board.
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
        # This is False while the Run button plays, which shows each inner call as a single step.
        self.shows_inner_calls = True

    @property
    def _finished_run(self) -> machine.Judgement | None:
        """The judgement of the run on the board, once that run has been shown to its end."""
        return None if self.is_mid_run else self._judgement

    @property
    def is_won(self) -> bool:
        return self._finished_run is not None and not self._finished_run.fault

    @property
    def wrong_line(self) -> TileLine | None:
        """The line to highlight after a failed run. It is None once the player changes a tile."""
        finished = self._finished_run
        gap = self._editor.first_unsolved_gap
        if gap and finished and finished.fault and finished.filling == self.filling:
            return line_of(gap)
        return None

    # Running the function

    def run(self) -> None:
        """Act on the Run button: start or continue a run, or skip to the end of one that plays."""
        if self.is_auto_playing:
            self._skip_to_the_end()
        elif self.is_mid_run or self._begin_a_run():
            self._play_the_rest()

    def _begin_a_run(self) -> bool:
        """Judge the tiles and show their run, paused. Return whether there is a run to play."""
        if empty_gap := self._editor.first_empty_gap:
            self.select(empty_gap)
            self.notice = Notice(Message("Fill every gap first. Click a tile under the steps."))
            return False
        self._judgement = machine.judge(self.filling, self.level.puzzle.disks)
        puzzle = self._judgement.puzzle
        self._show_run(puzzle, self._judgement.run)
        # The run may need another number of disks than the three on the board. If so, say that.
        if puzzle != _IDLE_PUZZLE and self.is_mid_run:
            self.notice = Notice(
                Plural(
                    "The machine tries {n} disk.", "The machine tries {n} disks.", n=puzzle.disks
                )
            )
        return self.is_mid_run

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
            range_of_steps = inner_frames[0].call.steps
            self.stepper.go_to(min(range_of_steps.stop, self.stepper.run.last_step))
        else:
            self.stepper.step_over()

    def _earn_stars_once(self) -> None:
        if not self._has_earned_stars:
            self._has_earned_stars = True
            self._earn(self._hints.stars)

    # These override methods of the base class.

    def step_into(self) -> None:
        self.shows_inner_calls = True
        super().step_into()

    def step_over(self) -> None:
        self.shows_inner_calls = True
        super().step_over()

    def step_back(self) -> None:
        self.shows_inner_calls = True
        super().step_back()

    def _start_stepping(self) -> None:
        self._begin_a_run()

    def _on_run_finished(self) -> None:
        """Tell the player the result, now that the board has reached the end of the run."""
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

    def _pick_up(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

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
        """Wrap an edit. If it changes a tile, the run on the board is out of date."""
        filling_before = self.filling
        yield
        if self.filling != filling_before:
            self._reset_board_unless_failed()

    def _reset_board_unless_failed(self) -> None:
        """A failure and its notice stay in view, so that the player can mend the function."""
        if self._judgement is None:  # The idle tower is on the board already.
            self.notice = None
        elif self.is_mid_run or self.is_won:
            self._show_idle_tower()
        else:
            self._stop_stepping()  # This only keeps Step and Back from going through the old run.

    def _show_idle_tower(self) -> None:
        """Drop any run, and show the tower that waits for the Run button."""
        self._judgement = None
        self._show_puzzle(_IDLE_PUZZLE)

    # Hints, Restart and saving

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and give the next hint on it."""
        if gap := self._editor.first_unsolved_gap:
            self._show_idle_tower()  # The hints are about the tower in its starting position.
            self.select(gap)
            self.notice = self._hints.take_hint(gap)
        else:  # To learn that all the tiles are right costs as much as a first hint.
            self._reset_board_unless_failed()
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            # The stars depend on the gap with the most hints, so any gap can be charged.
            self._hints.charge_for_a_first_hint(self.selected_gap)

    @property
    def hint_costs_a_star(self) -> bool:
        """True even if this hint would be free, since its price would reveal which gap is wrong."""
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
        """Restore the newest draft. Raises one of INVALID_DATA if it is damaged."""
        draft = drafts[-1]
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])
        self._hints.resume(draft["hints"])

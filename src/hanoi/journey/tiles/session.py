"""Holds the state behind the screen of a level in which the player fills a function's gaps.

The player puts tiles, such as `spare` or `n - 1`, into the gaps (see `GapEditor`), and presses Run.
`machine.judge` works out the whole run at once, and the base class then plays it on the board. Run
goes through the lines of the outermost call only, whereas Step also goes into the inner calls.

Changing a tile ends the run. If the run had failed, its last position and its message stay in view,
so that the player can study them while mending the function. So a session has three states:

    nothing has been run           `_run` and `stepper` are both None.
    a run is on the board          Both are set. The run may be playing, paused or at its end.
    a failed run is being mended   `_run` is still the failed run, but `stepper` is None.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import machine
from hanoi.journey.tiles.function import Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.gap_editor import GapEditor
from hanoi.journey.tiles.gap_hints import hint_for_gap
from hanoi.journey.tiles.machine import TileRun
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.stepping.level_session import ENDLESS_STEP_SECONDS, SteppedLevelSession

_IDLE_PUZZLE = Puzzle.tower(3)  # The board shows this tower while there is no run.
_LINE_SECONDS = 1.6  # Run shows each line of the outermost call for this long.
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class TileSession(SteppedLevelSession):
    """Passes the player's edits to the gap editor, gives hints, and runs the function."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(_IDLE_PUZZLE, settings)
        self.level = level
        self._earn = earn
        self._editor = GapEditor(level.gaps)
        self._hints_by_gap: Counter[Gap] = Counter()
        self._has_earned_stars = False
        self._run: TileRun | None = None  # The board shows this run, or its last position.
        # Run sets this to False. The buttons Step, Over and Back set it to True again.
        self._is_stepped_by_hand = True

    def restart(self) -> None:
        """Empty the gaps. The hints taken so far still cost stars, unless the level was won."""
        if self._has_earned_stars:
            self._hints_by_gap.clear()
            self._has_earned_stars = False
        self._editor = GapEditor(self.level.gaps)
        self._clear_the_board()

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        filling = self.filling
        tiles = {gap.name: filling[gap].value for gap in self.level.gaps if gap in filling}
        hints = {gap.name: count for gap, count in self._hints_by_gap.items()}
        if self.is_won or not (tiles or hints):
            return None
        return {"tiles": tiles, "hints": hints}

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore the newest draft. Raises ValueError or the like if it is damaged."""
        draft = drafts[-1]
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])
        self._hints_by_gap.update({Gap[name]: int(count) for name, count in draft["hints"].items()})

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
        with self._ending_the_run_if_changed():
            self._editor.place(tile, gap)

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        if filled_gap.tiles != other_gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        with self._ending_the_run_if_changed():
            self._editor.swap(filled_gap, other_gap)

    def clear(self) -> None:
        with self._ending_the_run_if_changed():
            self._editor.clear()

    def undo(self) -> None:
        with self._ending_the_run_if_changed():
            self._editor.undo()

    def redo(self) -> None:
        with self._ending_the_run_if_changed():
            self._editor.redo()

    @contextmanager
    def _ending_the_run_if_changed(self) -> Iterator[None]:
        filling_before = self.filling
        yield
        if self.filling != filling_before:
            self._end_the_run()
            is_mending_a_failed_run = self._run is not None
            if not is_mending_a_failed_run:
                self.notice = None

    def _pick_up(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

    # Hints and stars

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and give the next hint on it."""
        gap = self._editor.first_unsolved_gap
        if gap is None:
            self._end_the_run()
            # All the tiles are right. Being told so counts as one hint, however often it is asked.
            # Hints are counted by gap, so this one is put down to the selected gap.
            self._hints_by_gap[self.selected_gap] = max(1, self._hints_by_gap[self.selected_gap])
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            return
        self._clear_the_board()  # The hints are about the tower in its starting position.
        self.select(gap)
        self.notice = hint_for_gap(gap, self._hints_by_gap[gap])
        self._hints_by_gap[gap] += 1

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint might cost a star.

        Whether it really does depends on the gap that it is about. Saying so beforehand would
        reveal which gap is wrong.
        """
        return self._stars > 1 and not self.is_won

    @property
    def _stars(self) -> int:
        """The stars for a win, which depend on the most hints that any one gap has needed."""
        return stars_for_code(max(self._hints_by_gap.values(), default=0))

    def _give_stars(self) -> None:
        self._has_earned_stars = True
        self._earn(self._stars)

    # Running the function

    @property
    def is_won(self) -> bool:
        return self._run is not None and not self._run.fault and self.is_at_the_end

    @property
    def wrong_line(self) -> TileLine | None:
        """The first line with a wrong tile, if these tiles have just been run and have failed."""
        run = self._run
        if not (run and run.fault) or self.is_mid_run:
            return None
        tiles_are_unchanged = run.filling is self.filling  # Each edit makes a new object.
        gap = self._editor.first_unsolved_gap
        return line_of(gap) if tiles_are_unchanged and gap else None

    @property
    def shows_inner_calls(self) -> bool:
        """Whether the inner calls are in view. Run hides them, unless they never end."""
        if self.shown_run is None:
            return False
        return self._is_stepped_by_hand or self.shown_run.is_endless

    def run(self) -> None:
        """Act on the Run button: start or continue a run, or skip to the end of one that plays."""
        if self.is_auto_playing:
            self._skip_to_the_end()
            return
        if not self.is_mid_run:
            self._start_stepping()
        if not (self._run and self.stepper and self.is_mid_run):
            return  # A gap is still empty, or the run has no step left to play.
        if self._run.steps.is_endless:
            self._play_steps(self.stepper.step_into, ENDLESS_STEP_SECONDS)
        else:
            self._is_stepped_by_hand = False
            self._play_steps(self._finish_a_line_of_the_outermost_call, _LINE_SECONDS)
        if not self._run.fault:
            self._give_stars()  # They are given now, in case the player leaves before the end.

    def step_into(self) -> None:
        self._is_stepped_by_hand = True
        super().step_into()

    def step_over(self) -> None:
        self._is_stepped_by_hand = True
        super().step_over()

    def step_back(self) -> None:
        self._is_stepped_by_hand = True
        super().step_back()

    def _start_stepping(self) -> None:
        """Work out the run and put it on the board, paused, provided that every gap is filled."""
        if empty_gap := self._editor.first_empty_gap:
            self.select(empty_gap)
            self.notice = Notice(Message("Fill every gap first. Click a tile under the steps."))
            return
        self._run = machine.judge(self.filling, self.level.puzzle.disks)
        self._show_run(self._run.puzzle, self._run.steps)
        # The run may need another number of disks than the three on the board. If so, say that.
        if self._run.puzzle != _IDLE_PUZZLE and self.is_mid_run:
            disks = self._run.puzzle.disks
            self.notice = Notice(
                Plural("The machine tries {n} disk.", "The machine tries {n} disks.", n=disks)
            )

    def _finish_a_line_of_the_outermost_call(self) -> None:
        assert self.stepper and self.stepper.program_state
        frames = self.stepper.program_state.frames
        if len(frames) > 1:  # The player had stepped into an inner call before pressing Run.
            inner_call = frames[1].call  # The outermost call, `frames[0]`, has made this call.
            step_after_inner_call = inner_call.steps.stop
            self.stepper.go_to(min(step_after_inner_call, self.stepper.run.last_step))
        else:
            self.stepper.step_over()

    def _reach_the_end(self) -> None:
        run = self._run
        assert run
        if run.fault:
            advice = Plural(
                "That was with {n} disk. Change a tile, and run it again.",
                "That was with {n} disks. Change a tile, and run it again.",
                n=run.puzzle.disks,
            )
            self.notice = Notice(run.fault, advice, refused_move=run.refused_move)
        else:
            self.notice = None
            self._give_stars()
            self._celebrate(self._stars)

    def _end_the_run(self) -> None:
        """Stop stepping. Clear the board too, unless it shows the end of a failed run to study."""
        if self.is_mid_run or self.is_won:
            self._clear_the_board()
        self.stepper = None
        self.shown_run = None

    def _clear_the_board(self) -> None:
        self._run = None
        self._show_puzzle(_IDLE_PUZZLE)

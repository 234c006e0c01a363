"""Holds the state of a level in which the player fills the gaps of a function with tiles.

A tile is a small piece of code, and a filling says which tile is in each gap (see `function`). When
the player presses Run, `machine` works out the whole run at once. Run then shows only the lines of
the outermost call, with each smaller tower as one block. Step goes into the inner calls.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import gap_hints, machine
from hanoi.journey.tiles.function import SOLUTION, Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.machine import TileRun
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.stepping.level_session import ENDLESS_STEP_SECONDS, SteppedLevelSession

IDLE_PUZZLE = Puzzle.tower(3)  # The board shows this tower while there is no run.
LINE_SECONDS = 1.6  # Run shows each line of the outermost call for this long.
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class TileSession(SteppedLevelSession):
    """Edits the tiles in the gaps, with Undo and hints, and shows the function's run.

    `_run` is the machine's result, with any fault. The base class's `shown_run` and `stepper` are
    its steps and the current place in them. Together they are in one of three states:

    - There is no run. All three are None, and the board shows `IDLE_PUZZLE`.
    - A run is under way or at its end. All three are set.
    - The player is mending a failed run. Only `_run` is set, and the board still shows its end.
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(IDLE_PUZZLE, settings)
        self.level = level
        self._earn = earn
        self.restart()

    def restart(self) -> None:
        given_tiles = {gap: tile for gap, tile in SOLUTION.items() if gap not in self.level.gaps}
        self._history: list[Filling] = [given_tiles]
        self._history_index = 0
        self.selected_gap = self.level.gaps[0]
        self._hints_by_gap: Counter[Gap] = Counter()
        self._run: TileRun | None = None
        self._filling_of_run: Filling = given_tiles  # `_run` was made with these tiles.
        self._hides_inner_calls = False  # It is set by Run, and cleared by a step by hand.
        self._clear_the_board()

    @property
    def filling(self) -> Filling:
        return self._history[self._history_index]

    @property
    def shows_inner_calls(self) -> bool:
        """Whether the calls are in view. Run hides the inner ones, unless they never end."""
        return self.shown_run is not None and (
            self.shown_run.is_endless or not self._hides_inner_calls
        )

    @property
    def wrong_line(self) -> TileLine | None:
        """The first line with a wrong tile, if a run has failed and no tile has changed since."""
        if not self._run_has_a_fault or self.is_mid_run:
            return None
        gap = self._first_unsolved_gap
        if gap is None or self.filling is not self._filling_of_run:
            return None
        return line_of(gap)

    @property
    def _run_has_a_fault(self) -> bool:
        return self._run is not None and self._run.fault is not None

    @property
    def is_won(self) -> bool:
        return self._run is not None and not self._run.fault and self.is_at_the_end

    @property
    def can_undo(self) -> bool:
        return self._history_index > 0

    @property
    def can_redo(self) -> bool:
        return self._history_index < len(self._history) - 1

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint might cost a star.

        The real cost depends on which gap is wrong, so showing it would give that gap away.
        """
        return self._stars > 1 and not self.is_won

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        tiles = {
            gap.name: self.filling[gap].value for gap in self.level.gaps if gap in self.filling
        }
        hints = {gap.name: count for gap, count in self._hints_by_gap.items()}
        if self.is_won or not (tiles or hints):
            return None
        return {"tiles": tiles, "hints": hints}

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore the newest draft. Raises ValueError or the like if it is damaged."""
        draft = drafts[-1]
        self._hints_by_gap.update({Gap[name]: int(count) for name, count in draft["hints"].items()})
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])

    @property
    def _first_unsolved_gap(self) -> Gap | None:
        """The first gap that is empty or has a wrong tile."""
        for gap in self.level.gaps:
            if self.filling.get(gap) != SOLUTION[gap]:
                return gap
        return None

    # Filling the gaps

    def select(self, gap: Gap) -> None:
        self.selected_gap = gap

    def select_neighbour(self, step: int) -> None:
        """Select the next gap if `step` is 1, or the previous gap if it is -1, wrapping around."""
        gaps = self.level.gaps
        self.selected_gap = gaps[(gaps.index(self.selected_gap) + step) % len(gaps)]

    def place(self, tile: Tile, gap: Gap | None = None) -> None:
        """Put a tile in `gap`, or else in the selected gap. Then select the next empty gap."""
        gap = gap or self.selected_gap
        if tile not in gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        self._edit({**self.filling, gap: tile})
        gaps = self.level.gaps
        search_order = gaps[gaps.index(gap) + 1 :] + gaps  # The search wraps around to the start.
        empty_gaps = [other for other in search_order if other not in self.filling]
        self.selected_gap = empty_gaps[0] if empty_gaps else search_order[0]

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        """Exchange the contents of two gaps, of which `other_gap` may be empty."""
        if filled_gap.tiles != other_gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        partner = {filled_gap: other_gap, other_gap: filled_gap}
        self._edit({partner.get(gap, gap): tile for gap, tile in self.filling.items()})

    def clear(self) -> None:
        """Empty the selected gap. If it is empty already, empty the gap before it."""
        if self.selected_gap not in self.filling and self.selected_gap != self.level.gaps[0]:
            self.select_neighbour(-1)
        self._edit({gap: tile for gap, tile in self.filling.items() if gap != self.selected_gap})

    def undo(self) -> None:
        self._move_in_history(-1)

    def redo(self) -> None:
        self._move_in_history(1)

    def tap(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and ask the question that leads to it.

        The second hint on a gap names its tile.
        """
        self._cancel_run()
        gap = self._first_unsolved_gap
        if gap is None:
            # All the tiles are right. Being told so counts as one hint, however often it is asked.
            self._hints_by_gap[self.selected_gap] = max(1, self._hints_by_gap[self.selected_gap])
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            return
        self._clear_the_board()  # The questions are about the tower in its starting position.
        self.selected_gap = gap
        self._hints_by_gap[gap] += 1
        if self._hints_by_gap[gap] == 1:
            detail = gap_hints.ABOUT_THE_GAP[gap]
        else:
            detail = Message("Put “{tile}” in the marked gap.", tile=SOLUTION[gap].value)
        self.notice = Notice(gap_hints.ABOUT_THE_LINE[line_of(gap)], detail)

    def _edit(self, filling: Filling) -> None:
        """Make `filling` the current one, and forget any edits that had been undone."""
        if filling != self.filling:
            del self._history[self._history_index + 1 :]
            self._history.append(filling)
            self._move_in_history(1)

    def _move_in_history(self, step: int) -> None:
        self._cancel_run()
        self._history_index = max(0, min(self._history_index + step, len(self._history) - 1))
        if not self._run_has_a_fault:  # The message about a fault stays while the player mends it.
            self.notice = None

    # Running the function

    def run(self) -> None:
        """Start a run, or continue a paused one. If a run is being shown, skip to its end."""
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
            self._hides_inner_calls = True
            self._play_steps(self._finish_a_line_of_the_outermost_call, LINE_SECONDS)
        if not self._run.fault:
            # Give the stars now, so that a player who leaves during the run keeps them.
            self._earn(self._stars)

    def _finish_a_line_of_the_outermost_call(self) -> None:
        assert self.stepper and self.stepper.program_state
        frames = self.stepper.program_state.frames
        if len(frames) > 1:  # The player had stepped into an inner call before pressing Run.
            inner_call = frames[1].call  # The outermost call, `frames[0]`, has made this call.
            step_after_inner_call = inner_call.steps.stop
            self.stepper.go_to(min(step_after_inner_call, self.stepper.run.last_step))
        else:
            self.stepper.step_over()

    def step_into(self) -> None:
        self._hides_inner_calls = False
        super().step_into()

    def step_over(self) -> None:
        self._hides_inner_calls = False
        super().step_over()

    def step_back(self) -> None:
        self._hides_inner_calls = False
        super().step_back()

    def _start_stepping(self) -> None:
        empty_gaps = [gap for gap in self.level.gaps if gap not in self.filling]
        if empty_gaps:
            self.selected_gap = empty_gaps[0]
            self.notice = Notice(Message("Fill every gap first. Click a tile under the steps."))
            return
        self._run = machine.judge(self.filling, self.level.puzzle.disks)
        self._filling_of_run = self.filling
        self._show_run(self._run.puzzle, self._run.steps)
        # If the run has another tower than the one that was on the board, explain the change.
        if self._run.puzzle != IDLE_PUZZLE and self.is_mid_run:
            disks = self._run.puzzle.disks
            self.notice = Notice(
                Plural("The machine tries {n} disk.", "The machine tries {n} disks.", n=disks)
            )

    @property
    def _stars(self) -> int:
        """The stars for a win, which depend on the most hints that any one gap has needed."""
        return stars_for_code(max(self._hints_by_gap.values(), default=0))

    def _cancel_run(self) -> None:
        """Stop stepping. Clear the board too, unless it shows the end of a failed run to study."""
        if self.is_mid_run or self.is_won:
            self._clear_the_board()
        # The run's steps belong to the tiles as they were, so they cannot be stepped any more.
        self.stepper = None
        self.shown_run = None

    def _clear_the_board(self) -> None:
        """Forget the run altogether, with any fault, and show the idle tower."""
        self._run = None
        self._show_puzzle(IDLE_PUZZLE)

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
            self._earn(self._stars)
            self._celebrate(self._stars)

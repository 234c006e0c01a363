"""Holds the state of a level in which the player fills the gaps of a function with tiles.

A tile is a small piece of code, and a filling says which tile is in each gap (see `function`). When
the player presses Run, `machine` works out the whole run at once. This module then shows that run
on the board one step at a time, where a step is one line of the function.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import gap_hints, machine
from hanoi.journey.tiles.function import SOLUTION, Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.machine import TileRun, TileStep
from hanoi.play.events import Notice
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.play.timeline import Timeline

IDLE_PUZZLE = Puzzle.tower(3)  # The board shows this tower while there is no run.
MOVE_SECONDS = 0.6  # A step that moves a disk is shown for this long.
CALL_SECONDS = 0.25  # Any other step is shown for this long.
LONGEST_RUN_SECONDS = 11.0  # A run that would take longer than this is shown faster.
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class TileSession(Session):
    """Edits the tiles in the gaps, with Undo and hints, and shows the function's run."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        super().__init__(Timeline(IDLE_PUZZLE), settings)
        self.level = level
        self._earn = earn
        self.restart()

    def restart(self) -> None:
        given_tiles = {gap: tile for gap, tile in SOLUTION.items() if gap not in self.level.gaps}
        self._history: list[Filling] = [given_tiles]
        self._history_index = 0
        self.selected_gap = self.level.gaps[0]
        self._hints_by_gap: Counter[Gap] = Counter()
        self._is_paused = False
        self._run: TileRun | None = None
        self._filling_of_run: Filling = given_tiles
        self._steps_shown = 0
        self._seconds_to_next_step = 0.0
        self._time_scale = 1.0  # This is below 1 while a long run is shown faster.
        self._change_timeline(Timeline(IDLE_PUZZLE))

    @property
    def filling(self) -> Filling:
        return self._history[self._history_index]

    @property
    def step(self) -> TileStep | None:
        """The step that is being shown, or None if no run is under way."""
        if self._run and self._steps_shown and self._has_steps_left:
            return self._run.steps[self._steps_shown - 1]
        return None

    @property
    def wrong_line(self) -> TileLine | None:
        """The first line with a wrong tile, if a run has failed and no tile has changed since."""
        if not self._run_has_a_fault or self._has_steps_left:
            return None
        gap = self._first_unsolved_gap
        if gap is None or self.filling is not self._filling_of_run:
            return None
        return line_of(gap)

    @property
    def _run_has_a_fault(self) -> bool:
        return self._run is not None and self._run.fault is not None

    @property
    def is_running(self) -> bool:
        return self._has_steps_left and not self._is_paused

    @property
    def _has_steps_left(self) -> bool:
        return self._run is not None and self._steps_shown < len(self._run.steps)

    @property
    def is_won(self) -> bool:
        return self._run is not None and not self._run.fault and not self._has_steps_left

    @property
    def can_undo(self) -> bool:
        return self._history_index > 0

    @property
    def can_redo(self) -> bool:
        return self._history_index < len(self._history) - 1

    @property
    def move_seconds(self) -> float:
        return MOVE_SECONDS * self._time_scale

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether a hint might cost a star. An exact answer would reveal which tiles are right."""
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
            # Learning that the tiles are right counts as a first hint, but never as a second.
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
        if self._run and self.is_running:
            self._show_steps(self._run, len(self._run.steps))
        elif run := self._current_or_new_run():
            self._is_paused = False
            if not run.fault:
                # Give the stars now, so that a player who leaves during the run keeps them.
                self._earn(self._stars)

    def step_once(self) -> None:
        """Show the run up to and including its next move, and pause there."""
        run = self._current_or_new_run()
        if run is None:
            return
        self._is_paused = True
        steps_ahead = range(self._steps_shown, len(run.steps))
        moves_ahead = [index for index in steps_ahead if run.steps[index].route]
        is_the_winning_move = len(moves_ahead) == 1 and not run.fault
        if not moves_ahead or is_the_winning_move:
            self._show_steps(run, len(run.steps))
        else:
            self._show_steps(run, moves_ahead[0] + 1)

    def _current_or_new_run(self) -> TileRun | None:
        """Return the run that is under way, or start one. Return None if a gap is still empty."""
        if self._has_steps_left:
            return self._run
        empty_gaps = [gap for gap in self.level.gaps if gap not in self.filling]
        if empty_gaps:
            self.selected_gap = empty_gaps[0]
            self.notice = Notice(Message("Fill every gap first."))
            return None
        return self._start_run()

    def _start_run(self) -> TileRun:
        run = machine.judge(self.filling, self.level.puzzle.disks)
        self._change_timeline(Timeline(run.puzzle))
        self.timeline.branch(run.moves)
        self._run = run
        self._filling_of_run = self.filling
        self._steps_shown = 0
        self._seconds_to_next_step = CALL_SECONDS
        seconds_at_normal_speed = sum(_seconds_for(step) for step in run.steps)
        self._time_scale = min(1, LONGEST_RUN_SECONDS / seconds_at_normal_speed)
        if run.puzzle != IDLE_PUZZLE:
            disks = run.puzzle.disks
            self.notice = Notice(
                Plural("The machine tries {n} disk.", "The machine tries {n} disks.", n=disks)
            )
        return run

    @property
    def _stars(self) -> int:
        """The stars for a win, which depend on the most hints that any one gap has needed."""
        return stars_for_code(max(self._hints_by_gap.values(), default=0))

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether any further steps were shown."""
        if self._run is None or not self.is_running:
            return False
        shown_before = self._steps_shown
        self._seconds_to_next_step -= seconds
        while self.is_running and self._seconds_to_next_step <= 0:
            step = self._run.steps[self._steps_shown]
            self._seconds_to_next_step += _seconds_for(step) * self._time_scale
            self._show_steps(self._run, self._steps_shown + 1)
        return self._steps_shown != shown_before

    def _cancel_run(self) -> None:
        """Clear the board, unless it shows the end of a failed run for the player to study."""
        if self._has_steps_left or self.is_won:
            self._clear_the_board()

    def _clear_the_board(self) -> None:
        self._run = None
        self._change_timeline(Timeline(IDLE_PUZZLE))

    def _show_steps(self, run: TileRun, count: int) -> None:
        """Advance the board until the first `count` steps of the run have been shown."""
        new_moves = [step for step in run.steps[self._steps_shown : count] if step.route]
        self._steps_shown = count
        self._move_cursor(self.timeline.cursor + len(new_moves))
        if not self._has_steps_left:
            self._show_result(run)

    def _show_result(self, run: TileRun) -> None:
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


def _seconds_for(step: TileStep) -> float:
    return MOVE_SECONDS if step.route else CALL_SECONDS

"""A level of "Teach the machine": gaps to fill, and the function played on the board."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.journey.level import Level
from hanoi.journey.tiles import gap_hints, machine
from hanoi.journey.tiles.function import SOLUTION, Filling, Gap, Tile, TileLine, line_of
from hanoi.journey.tiles.machine import TileRun, TileStep
from hanoi.play.feedback import Notice
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.play.timeline import Timeline

AT_REST = Puzzle.tower(3)
MOVE_SECONDS, CALL_SECONDS, LONGEST_SHOW_SECONDS = 0.6, 0.25, 11.0
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class TileSession(Session):
    """Owns the tiles in the gaps and their history, and the run that is being shown."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """`earn` is told the stars at the moment that they are earned."""
        super().__init__(Timeline(AT_REST), settings)
        self.level = level
        self._earn = earn
        self.restart()

    def restart(self) -> None:
        given = {gap: tile for gap, tile in SOLUTION.items() if gap not in self.level.gaps}
        self._history: list[Filling] = [given]
        self._history_index = 0
        self.selected_gap = self.level.gaps[0]
        self._hints: Counter[Gap] = Counter()
        self._is_paused = False
        self._outcome: TileRun | None = None
        self._tried: Filling = given  # What that outcome came from.
        self._steps_shown = 0
        self._seconds_to_next_step = 0.0
        self._pace = 1.0  # Below 1, a long run is shown faster.
        self._change_timeline(Timeline(AT_REST))

    @property
    def filling(self) -> Filling:
        return self._history[self._history_index]

    @property
    def step(self) -> TileStep | None:
        """The one that is running, or at which the run is paused."""
        outcome = self._outcome
        return (
            outcome.steps[self._steps_shown - 1]
            if outcome and self._steps_shown and self._has_steps_left
            else None
        )

    @property
    def wrong_line(self) -> TileLine | None:
        """After a run has failed, and until a tile is changed: the one that holds a wrong tile."""
        has_failed = self._outcome and self._outcome.fault and not self._has_steps_left
        gap = self._first_open_gap
        return line_of(gap) if gap and has_failed and self.filling is self._tried else None

    @property
    def is_running(self) -> bool:
        return self._has_steps_left and not self._is_paused

    @property
    def _has_steps_left(self) -> bool:
        return self._outcome is not None and self._steps_shown < len(self._outcome.steps)

    @property
    def is_won(self) -> bool:
        return self._outcome is not None and not self._outcome.fault and not self._has_steps_left

    @property
    def can_undo(self) -> bool:
        return self._history_index > 0

    @property
    def can_redo(self) -> bool:
        return self._history_index < len(self._history) - 1

    @property
    def move_seconds(self) -> float:
        return MOVE_SECONDS * self._pace

    @property
    def hint_costs_a_star(self) -> bool:
        """Whether it may. To be exact would tell which tiles are right."""
        return self._stars > 1 and not self.is_won

    @property
    def draft(self) -> dict[str, Any] | None:
        """All that `resume` needs to bring the level back. None while there is nothing to keep."""
        tiles = {
            gap.name: self.filling[gap].value for gap in self.level.gaps if gap in self.filling
        }
        hints = {gap.name: count for gap, count in self._hints.items()}
        return {"tiles": tiles, "hints": hints} if (tiles or hints) and not self.is_won else None

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Take the last. Raises ValueError or the like if it makes no sense."""
        draft = drafts[-1]
        self._hints.update({Gap[name]: int(count) for name, count in draft["hints"].items()})
        for name, tile in draft["tiles"].items():
            self.place(Tile(tile), Gap[name])

    @property
    def _first_open_gap(self) -> Gap | None:
        """The first that is empty or wrong."""
        return next(
            (gap for gap in self.level.gaps if self.filling.get(gap) != SOLUTION[gap]), None
        )

    # Filling the gaps

    def select(self, gap: Gap) -> None:
        self.selected_gap = gap

    def select_neighbour(self, step: int) -> None:
        gaps = self.level.gaps
        self.selected_gap = gaps[(gaps.index(self.selected_gap) + step) % len(gaps)]

    def place(self, tile: Tile, gap: Gap | None = None) -> None:
        """Put a tile in `gap`, or in the selected one. Then select the next that is empty."""
        gap = gap or self.selected_gap
        if tile not in gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        self._edit({**self.filling, gap: tile})
        gaps = self.level.gaps
        onwards = gaps[gaps.index(gap) + 1 :] + gaps
        self.selected_gap = next((g for g in onwards if g not in self.filling), onwards[0])

    def swap(self, filled_gap: Gap, other_gap: Gap) -> None:
        if filled_gap.tiles != other_gap.tiles:
            self.notice = _DOES_NOT_FIT
            return
        partner = {filled_gap: other_gap, other_gap: filled_gap}
        self._edit({partner.get(gap, gap): tile for gap, tile in self.filling.items()})

    def clear(self) -> None:
        """Empty the selected gap; or if it is empty, the one before it."""
        if self.selected_gap not in self.filling and self.selected_gap != self.level.gaps[0]:
            self.select_neighbour(-1)
        self._edit({gap: tile for gap, tile in self.filling.items() if gap != self.selected_gap})

    def undo(self) -> None:
        self._go_in_history(-1)

    def redo(self) -> None:
        self._go_in_history(1)

    def tap(self, peg: str) -> None:
        self.notice = Notice(
            Message("Here the machine moves the disks. Fill the gaps, and press Run.")
        )

    def give_hint(self) -> None:
        """Select the first gap that is empty or wrong, and ask the question that leads to it.

        The second hint on a gap names its tile.
        """
        self._stop()
        if not (gap := self._first_open_gap):
            self._hints[self.selected_gap] = max(1, self._hints[self.selected_gap])
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            return
        self._change_timeline(Timeline(AT_REST))  # The questions are about the tower at its start.
        self._outcome, self.selected_gap = None, gap
        self._hints[gap] += 1
        is_first_hint = self._hints[gap] == 1
        answer = Message("Put “{tile}” in the marked gap.", tile=SOLUTION[gap].value)
        detail = gap_hints.ABOUT_THE_GAP[gap] if is_first_hint else answer
        self.notice = Notice(gap_hints.ABOUT_THE_LINE[line_of(gap)], detail)

    def _edit(self, filling: Filling) -> None:
        if filling != self.filling:
            self._history[self._history_index + 1 :] = [filling]
            self._go_in_history(1)

    def _go_in_history(self, step: int) -> None:
        self._stop()
        self._history_index = max(0, min(self._history_index + step, len(self._history) - 1))
        if not (self._outcome and self._outcome.fault):
            self.notice = None

    # Running the function

    def run(self) -> None:
        """Show the function's run, or the rest of it. While it is shown, skip to the end."""
        if self._outcome and self.is_running:
            self._show_steps(self._outcome, len(self._outcome.steps))
        elif outcome := self._run_under_way():
            self._is_paused = False
            if not outcome.fault:  # At once, so that leaving during the show loses nothing.
                self._earn(self._stars)

    def step_once(self) -> None:
        """Go on to just after the next move, and pause there."""
        if outcome := self._run_under_way():
            self._is_paused, steps = True, outcome.steps
            later = (i + 1 for i in range(self._steps_shown, len(steps)) if steps[i].route)
            shown = next(later, len(steps))
            is_solved = not outcome.fault and not any(step.route for step in steps[shown:])
            self._show_steps(outcome, len(steps) if is_solved else shown)

    def _run_under_way(self) -> TileRun | None:
        """If there is none, judge the function and begin one. None while a gap is empty."""
        if self._has_steps_left:
            return self._outcome
        if empty := [gap for gap in self.level.gaps if gap not in self.filling]:
            self.selected_gap = empty[0]
            self.notice = Notice(Message("Fill every gap first."))
            return None
        outcome = machine.judge(self.filling, self.level.puzzle.disks)
        self._change_timeline(Timeline(outcome.puzzle))
        self.timeline.branch(outcome.moves)
        self._outcome, self._tried = outcome, self.filling
        if outcome.puzzle != AT_REST:
            disks = outcome.puzzle.disks
            self.notice = Notice(
                Plural("The machine tries {n} disk.", "The machine tries {n} disks.", n=disks)
            )
        self._steps_shown, self._seconds_to_next_step = 0, CALL_SECONDS
        self._pace = min(1, LONGEST_SHOW_SECONDS / sum(map(_seconds_for, outcome.steps)))
        return outcome

    @property
    def _stars(self) -> int:
        return stars_for_code(max(self._hints.values(), default=0))

    def tick(self, seconds: float) -> bool:
        shown_before = self._steps_shown
        self._seconds_to_next_step -= seconds if self.is_running else 0
        while self._outcome and self.is_running and self._seconds_to_next_step <= 0:
            step = self._outcome.steps[self._steps_shown]
            self._seconds_to_next_step += _seconds_for(step) * self._pace
            self._show_steps(self._outcome, self._steps_shown + 1)
        return self._steps_shown != shown_before

    def _stop(self) -> None:
        """End a run that is under way, or has passed. One that has failed stays on the board."""
        if self._has_steps_left or self.is_won:
            self._outcome = None
            self._change_timeline(Timeline(AT_REST))

    def _show_steps(self, outcome: TileRun, shown: int) -> None:
        moves = [step for step in outcome.steps[self._steps_shown : shown] if step.route]
        self._steps_shown = shown
        self._move_cursor(self.timeline.cursor + len(moves))
        if self._has_steps_left:
            return
        if outcome.fault:
            size = Plural(
                "That was with {n} disk. Change a tile, and run it again.",
                "That was with {n} disks. Change a tile, and run it again.",
                n=outcome.puzzle.disks,
            )
            self.notice = Notice(outcome.fault, size, refused_move=outcome.refused_move)
        else:
            self.notice = None
            self._earn(self._stars)
            self._celebrate(self._stars)


def _seconds_for(step: TileStep) -> float:
    return MOVE_SECONDS if step.route else CALL_SECONDS

"""A level of "Teach the machine": gaps to fill, and the function played on the board."""

from collections.abc import Callable

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.journey import gap_hints, machine
from hanoi.journey.function import SOLUTION, Filling, Gap, Line, Tile, line_of
from hanoi.journey.level import Level
from hanoi.journey.machine import Outcome, Step
from hanoi.play.feedback import Notice
from hanoi.play.session import Session
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline

AT_REST = Puzzle.tower(3)
RUNS_FOR_TWO_STARS = 3
MOVE_SECONDS, CALL_SECONDS, LONGEST_SHOW_SECONDS = 0.6, 0.25, 11.0
_DOES_NOT_FIT = Notice(Message("That tile does not fit in this gap."))


class Workshop(Session):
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
        self._runs = 0
        self._gaps_asked_about: set[Gap] = set()
        self._outcome: Outcome | None = None
        self._steps_shown = 0
        self._seconds_to_next_step = 0.0
        self._pace = 1.0  # Below 1, a long run is shown faster.
        self._change_timeline(Timeline(AT_REST))

    @property
    def filling(self) -> Filling:
        return self._history[self._history_index]

    @property
    def step(self) -> Step | None:
        """The one that is running, or the one at which a run went wrong."""
        outcome = self._outcome
        if not (outcome and self._steps_shown and (self.is_running or outcome.fault)):
            return None
        return outcome.steps[self._steps_shown - 1]

    @property
    def lit_line(self) -> Line | None:
        """After a fault, a level with gaps in one line only lights that: the others are right."""
        own_lines = {line_of(gap) for gap in self.level.gaps}
        if self.step and not self.is_running and len(own_lines) == 1:
            return own_lines.pop()
        return self.step.line if self.step else None

    @property
    def is_running(self) -> bool:
        return self._outcome is not None and self._steps_shown < len(self._outcome.steps)

    @property
    def is_won(self) -> bool:
        return self._outcome is not None and not self._outcome.fault and not self.is_running

    @property
    def can_undo(self) -> bool:
        return self._history_index > 0

    @property
    def can_redo(self) -> bool:
        return self._history_index < len(self._history) - 1

    @property
    def move_seconds(self) -> float:
        return MOVE_SECONDS * self._pace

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

        The second hint on a gap names its tile. That counts as a run, so it costs the third star.
        """
        self._finish_run()
        open_gaps = [gap for gap in self.level.gaps if self.filling.get(gap) != SOLUTION[gap]]
        if not open_gaps:
            self.notice = Notice(Message("That looks good. Press Run, and see."))
            return
        self._change_timeline(Timeline(AT_REST))  # The questions are about the tower at its start.
        self._outcome, self.selected_gap = None, open_gaps[0]
        gap = self.selected_gap
        detail = gap_hints.ABOUT_THE_GAP[gap]
        is_first_hint = gap not in self._gaps_asked_about
        if not is_first_hint:
            detail = Message("Put “{tile}” in the marked gap.", tile=SOLUTION[gap].value)
            self._runs = max(self._runs, 1)
        self._gaps_asked_about.add(gap)
        about_line = gap_hints.ABOUT_THE_LINE[line_of(gap)]
        self.notice = Notice(about_line, detail, offers_hint=is_first_hint)

    def _edit(self, filling: Filling) -> None:
        if filling != self.filling:
            self._history[self._history_index + 1 :] = [filling]
            self._go_in_history(1)

    def _go_in_history(self, step: int) -> None:
        """What the last run did stays on the board, to be thought about."""
        self._finish_run()
        self._history_index = max(0, min(self._history_index + step, len(self._history) - 1))
        if not (self._outcome and self._outcome.fault):
            self.notice = None

    # Running the function

    def run(self) -> None:
        """Judge the function at once, and start to show it. While it is shown, skip to the end."""
        if self.is_running:
            self._finish_run()
            return
        if empty := [gap for gap in self.level.gaps if gap not in self.filling]:
            self.selected_gap = empty[0]
            self.notice = Notice(Message("Fill every gap first."))
            return
        outcome = machine.judge(self.filling, self.level.puzzle.disks)
        self._runs += 1
        if not outcome.fault:
            self._earn(self._stars)
        self._change_timeline(Timeline(outcome.puzzle))
        self.timeline.branch([step.move for step in outcome.steps if step.move])
        self._outcome, self._steps_shown, self._seconds_to_next_step = outcome, 0, CALL_SECONDS
        self._pace = min(1, LONGEST_SHOW_SECONDS / sum(map(_seconds_for, outcome.steps)))

    @property
    def _stars(self) -> int:
        return 3 if self._runs == 1 else 2 if self._runs <= RUNS_FOR_TWO_STARS else 1

    def tick(self, seconds: float) -> bool:
        shown_before = self._steps_shown
        self._seconds_to_next_step -= seconds
        while self._outcome and self.is_running and self._seconds_to_next_step <= 0:
            step = self._outcome.steps[self._steps_shown]
            self._seconds_to_next_step += _seconds_for(step) * self._pace
            self._show_steps(self._outcome, self._steps_shown + 1)
        return self._steps_shown != shown_before

    def _finish_run(self) -> None:
        if self._outcome and self.is_running:
            self._show_steps(self._outcome, len(self._outcome.steps))

    def _show_steps(self, outcome: Outcome, shown: int) -> None:
        moves = [step for step in outcome.steps[self._steps_shown : shown] if step.move]
        self._steps_shown = shown
        self._move_cursor(self.timeline.cursor + len(moves))
        if self.is_running:
            return
        if outcome.fault:
            size = Message(
                "That was with {n} {n:disk|disks}. Change a tile, and run it again.",
                n=outcome.puzzle.disks,
            )
            self.notice = Notice(outcome.fault, size, refused_move=outcome.refused_move)
        else:
            self._celebrate(self._stars)


def _seconds_for(step: Step) -> float:
    return MOVE_SECONDS if step.move else CALL_SECONDS

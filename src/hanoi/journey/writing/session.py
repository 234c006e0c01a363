"""Holds the state of a level in which the player types Python.

When the player presses Run, the code is tested on each of the exercise's cases in the background
(see `cases`). The moves of one case are then played on the board: the first case that failed, or
else the case that matches the level's puzzle.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.editing.text import Text
from hanoi.editing.versions import merged
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome, try_code
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.play.timeline import Timeline
from hanoi.running.background import Background
from hanoi.running.failure import CannotRun
from hanoi.stepping.demonstration import WatchedSession


class _CodeAndHints(NamedTuple):
    code: str
    hints: int


class WritingSession(WatchedSession):
    """Holds the player's code, gives hints, runs the code, and shows the outcome of each case."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        assert level.exercise
        super().__init__(Timeline(level.puzzle), settings)
        self.level = level
        self.exercise = level.exercise
        self.text = Text(self.exercise.starting_code)
        self.outcomes: list[CaseOutcome] = []  # These are the outcomes of the last run's cases.
        self.shown: CaseOutcome | None = None  # This outcome's moves are on the board.
        self.printed = ""
        self._earn = earn
        self._hints = 0
        self._tried_code = ""  # This is the code that was last run.
        self._passed_code = ""  # This is the code that last passed every case.
        # If Undo brings back the code from before a restart, its hints count again too.
        self._before_restart = _CodeAndHints("", 0)
        self._has_a_win_to_celebrate = False
        self._background = Background[tuple[list[CaseOutcome], str]]()

    @property
    def is_waiting(self) -> bool:
        """Whether the code is still running in the background."""
        return self._background.is_under_way

    @property
    def is_won(self) -> bool:
        return bool(self.outcomes) and not any(outcome.failure for outcome in self.outcomes)

    @property
    def has_played_all_moves(self) -> bool:
        """Whether the board has played all the moves of the case that is shown."""
        return self.shown is not None and not self.timeline.has_moves_ahead

    @property
    def remark(self) -> Remark | None:
        """The verdict on the case that is shown, once all of its moves have been played."""
        if self.shown is None or not self.has_played_all_moves:
            return None
        if failure := self.shown.failure:
            if self._is_unchanged_since_run:
                return failure
            return failure._replace(line=None)  # After an edit, the line number may be wrong.
        if self.is_won:
            praise = Message("It works for every case.")
            return Remark(praise, None, None, is_good=True, code=self.exercise.code_after_win)
        return Remark(Message("It works for this case."), None, None, is_good=True)

    @property
    def running_line(self) -> int | None:
        """The number of the line that made the latest move, while a case is being played."""
        moves_made = self.timeline.cursor
        if self.shown is None or moves_made == 0 or self.has_played_all_moves:
            return None
        return self.shown.lines[moves_made - 1] if self._is_unchanged_since_run else None

    @property
    def hint_costs_a_star(self) -> bool:
        return stars_for_code(self._hints + 1) < stars_for_code(self._hints) and not self.is_won

    @property
    def _is_unchanged_since_run(self) -> bool:
        return self.text.value == self._tried_code

    # Editing the code

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        is_untouched = self.text.value == self.exercise.starting_code and self._hints == 0
        if is_untouched and not self._before_restart.code:
            return None
        return {
            "code": self.text.value,
            "hints": self._hints,
            "passed": self._passed_code,
            "before": list(self._before_restart),
        }

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore the level from its drafts. Raises ValueError or the like if they are damaged.

        There are several drafts if two windows have worked on the level. Their code is merged.
        """
        newest = drafts[-1]
        earlier_code, earlier_hints = newest["before"]
        self._before_restart = _CodeAndHints(str(earlier_code), int(earlier_hints))
        self._hints = int(newest["hints"])
        self._passed_code = str(newest["passed"])
        code = merged([str(draft["code"]) for draft in drafts])
        # Enter the earlier versions first, so that Undo leads back to each of them.
        versions = [old for old in (self._passed_code, self._before_restart.code) if old]
        versions.append(code)
        self.text = Text(versions[0])
        for version in versions[1:]:
            self.text.replace_all(version)

    def restart(self) -> None:
        if self.text.value != self.exercise.starting_code:
            self._before_restart = _CodeAndHints(self.text.value, self._hints)
        self.text.replace_all(self.exercise.starting_code)
        self._hints = 0
        self._clear_the_board()

    def react_to_edit(self) -> None:
        """React to an edit of the code, by dropping a run that is under way or that has passed.

        A failed run stays on the board, so that the player can think about it while editing.
        """
        if self.text.value == self._before_restart.code:
            self._hints = max(self._hints, self._before_restart.hints)
        if not self._is_unchanged_since_run and (self.is_waiting or self.is_won):
            notice = self.notice
            self._clear_the_board()
            self.notice = notice

    def give_hint(self) -> None:
        """Ask a leading question the first time. After that, give a missing line of the answer."""
        self._hints += 1
        missing = self._missing_lines()
        if self._hints == 1:
            self.notice = Notice(self.exercise.first_hint)
        elif missing:
            self.notice = Notice(
                Message("One line that would help:"), Message("{code}", code=missing[0])
            )
        else:
            self.notice = Notice(
                Message("Every line is there. Check their order, and how far in they begin.")
            )

    def _missing_lines(self) -> list[str]:
        """Return the lines of the answer that the player's function does not have yet."""
        # Skip any function above the player's own, such as the two() that a level provides.
        own_code = self.text.value.rpartition(f"def {self.exercise.function}(")[2]
        written = _without_spaces(own_code).replace("'", '"')
        return [line for line in self.exercise.answer if _without_spaces(line) not in written]

    # Running the code

    def tap(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(Message("Here your code moves the disks. Type it, and press Run."))

    def run(self) -> None:
        """Run the code. If it is running, stop it. If its moves are playing, skip to their end."""
        if self.is_waiting:
            self._background.stop()
        elif self.playback.playing and self._is_unchanged_since_run:
            self.seek(self.timeline.length)
        else:
            self._clear_the_board()
            self._tried_code = self.text.value
            self._background.start(partial(try_code, self._tried_code, self.exercise))

    def wait(self) -> None:
        """Wait for the run to end, give the stars if it passed, and start playing one case."""
        try:
            self.outcomes, self.printed = self._background.take()
        except CannotRun as error:
            self.warn(error.failure.message)
            return
        if self.is_won:
            self._passed_code = self._tried_code
            self._has_a_win_to_celebrate = True
            self._earn(stars_for_code(self._hints))
        self.show(self._outcome_to_show_first())

    def _outcome_to_show_first(self) -> CaseOutcome:
        for outcome in self.outcomes:
            if outcome.failure:
                return outcome
        return next(outcome for outcome in self.outcomes if outcome.puzzle == self.level.puzzle)

    def show(self, outcome: CaseOutcome) -> None:
        """Start playing the moves of one case on the board."""
        self._change_timeline(Timeline(outcome.puzzle))
        self.timeline.branch(outcome.moves)
        self.shown = outcome
        self.playback.start()

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether anything changed besides the disks on the board."""
        has_changed = self._background.is_done
        if has_changed:
            self.wait()
        if super().tick(seconds):
            has_changed = True
        if self._has_a_win_to_celebrate and self.has_played_all_moves:
            self._has_a_win_to_celebrate = False
            self._celebrate(stars_for_code(self._hints))
            has_changed = True
        return has_changed

    def close(self) -> None:
        self._background.close()

    def _clear_the_board(self) -> None:
        self._background.stop()
        self._change_timeline(Timeline(self.level.puzzle))
        self.outcomes = []
        self.shown = None
        self.printed = ""
        self._has_a_win_to_celebrate = False


def _without_spaces(code: str) -> str:
    return "".join(code.split())

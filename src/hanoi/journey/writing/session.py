"""Holds the state of a level in which the player types Python.

When the player presses Run, the code is tested on each of the exercise's cases in the background
(see `cases`). One case is then run again under the tracer, and shown on the board: the first case
that failed, or else the case that matches the level's puzzle.

A "case" is one test of the code, such as a tower of three disks. A "draft" is the player's stored
work on the level. An "attempt" is one version of the code, with the number of hints taken for it.

A draft is stored as a JSON object with these keys:

    "code"      This is the code in the editor.
    "hints"     This is the number of hints taken for that code.
    "passed"    This is the code that last passed every case, or "" if none has.
    "before"    This is the [code, hints] that the last Restart set aside, or ["", 0] if none did.
    "earlier"   This lists the pairs that older Restarts set aside, oldest first. It may be absent.

A run goes through these states, in this order:

    is_waiting_for_result  The code is being tested in the background.
    is_mid_run             The tests are over. The shown case is being played, or is paused.
    is_at_the_end          The shown case has been played, and `remark` gives the verdict.

`is_won` becomes true when the tests pass, and the stars are given then. The celebration waits until
the shown case has been played to its end.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import countOf
from threading import Event
from typing import Any, NamedTuple

from hanoi.core import Puzzle
from hanoi.core.errors import INVALID_DATA
from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.editing.text import Text
from hanoi.editing.versions import text_with_history
from hanoi.journey.level import Level
from hanoi.journey.writing.cases import CaseOutcome, trace_case, try_code
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.hints import hint_for
from hanoi.journey.writing.passing import is_passed, stars_allowed, third_star_remark
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.running.background import Background
from hanoi.running.failure import CannotRun
from hanoi.stepping.level_run import LevelRun
from hanoi.stepping.level_session import SteppedLevelSession
from hanoi.stepping.recording import Recording

_INDENT = "    "
_OPERATOR_WORDS = ("+", "*")  # These continue an argument, so no comma goes before them.
_KEPT_RESTARTS = 10  # The code from before this many restarts is stored.


class _CodeAndHints(NamedTuple):
    code: str
    hints: int


def _attempts_in(draft: dict[str, Any]) -> list[_CodeAndHints]:
    """Return a draft's code from before each restart, oldest first, and then its present code."""
    pairs = [*draft.get("earlier", []), draft["before"]]
    set_aside = [_CodeAndHints(str(code), int(hints)) for code, hints in pairs]
    present = _CodeAndHints(str(draft["code"]), int(draft["hints"]))
    return [attempt for attempt in set_aside if attempt.code] + [present]


class _TestedCode(NamedTuple):
    """Holds all that the work in the background has found out."""

    outcomes: list[CaseOutcome]
    printed: str
    shown: CaseOutcome  # This case is to go on the board.
    run: LevelRun


class WritingSession(SteppedLevelSession):
    """Holds the player's code, gives hints, runs the code, and shows the outcome of each case."""

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        assert level.exercise
        super().__init__(level.puzzle, settings)
        self.level = level
        self.exercise = level.exercise
        self.text = Text(self.exercise.starting_code)
        self.outcomes: list[CaseOutcome] = []  # These are the outcomes of the last run's cases.
        self.shown: CaseOutcome | None = None  # This outcome's moves are on the board.
        self.printed = ""  # The code printed this while it was tested.
        self._earn = earn
        self._hints = 0  # The player has taken this many hints for the present code.
        self._tried_code = ""  # This is the code that was last run.
        self._passed_code = ""  # This is the code that last passed every case.
        # Undo can bring back the code in these two lists. The hints that were taken for that code
        # then count again, so that Restart and Undo cannot be used to get hints for free.
        self._before_restarts: list[_CodeAndHints] = []
        self._other_versions: list[_CodeAndHints] = []  # These are from the level's older drafts.
        self._has_a_win_to_celebrate = False
        self._starts_paused = False  # The code in the background was started by Step, not by Run.
        self._background = Background[_TestedCode]()

    @property
    def is_waiting_for_result(self) -> bool:
        """Whether the background is still testing or tracing the code, before it is played."""
        return self._background.is_pending

    @property
    def is_won(self) -> bool:
        return is_passed(self.exercise, self.outcomes)

    @property
    def third_star_remark(self) -> Remark | None:
        """What the code lacks for the third star, if it has passed and does lack something."""
        if not self.is_won:
            return None
        return third_star_remark(self._tried_code, self.exercise, self.outcomes)

    @property
    def remark(self) -> Remark | None:
        """The verdict on the case that is shown, once its run has reached its end.

        An error that Python raised goes as soon as the player edits the line that it names.
        A remark about a wrong move stays, because the player needs it while mending the code.
        """
        if self.shown is None or not self.is_at_the_end:
            return None
        if lacking := self.third_star_remark:
            return lacking._replace(line=None)  # No line is wrong, so none is marked.
        if failure := self.shown.failure:
            if self.is_unchanged_since_run:
                return failure
            if self.shown.has_raised and self._is_line_edited(failure.line):
                return None
            return failure._replace(line=None)  # After an edit, the line number may be wrong.
        if self.is_won:
            praise = Message("It works for every case.")
            return Remark(praise, None, None, is_good=True, code=self.exercise.code_after_win)
        return Remark(Message("It works for this case."), None, None, is_good=True)

    def _is_line_edited(self, number: int | None) -> bool:
        """Return whether this line of the code that was last run has been changed or deleted."""
        old_lines = dict(enumerate(self._tried_code.split("\n"), start=1))
        new_lines = dict(enumerate(self.text.value.split("\n"), start=1))
        if number is None or number not in old_lines:
            return False
        line = old_lines[number]
        if new_lines.get(number) == line:
            return False
        # A line that has only moved up or down still occurs as often as it did.
        return countOf(new_lines.values(), line) < countOf(old_lines.values(), line)

    @property
    def _stars(self) -> int:
        allowed = stars_allowed(self._tried_code, self.exercise, self.outcomes)
        return min(stars_for_code(self._hints), allowed)

    @property
    def hint_costs_a_star(self) -> bool:
        return stars_for_code(self._hints + 1) < stars_for_code(self._hints) and not self.is_won

    @property
    def is_unchanged_since_run(self) -> bool:
        return self.text.value == self._tried_code

    # Editing the code

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        is_untouched = self.text.value == self.exercise.starting_code and self._hints == 0
        has_history = self._passed_code or self._before_restarts or self._other_versions
        if is_untouched and not has_history:
            return None
        set_aside = self._before_restarts or [_CodeAndHints("", 0)]
        older_attempts, last_attempt = set_aside[:-1], set_aside[-1]
        draft = {
            "code": self.text.value,
            "hints": self._hints,
            "passed": self._passed_code,
            "before": list(last_attempt),
        }
        if older_attempts:
            draft["earlier"] = [list(attempt) for attempt in older_attempts]
        return draft

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Show the last draft, and let Undo reach the code of the others.

        Raises ValueError or the like if the last draft is damaged.
        """
        *older_drafts, newest_draft = drafts
        # Undo leads back through this list from its end. Each draft adds its code that passed,
        # and then its attempts, oldest first.
        history = []
        for draft in older_drafts:
            with suppress(*INVALID_DATA):  # A damaged older draft is skipped.
                attempts = _attempts_in(draft)
                history.append(str(draft["passed"]))
                history += [attempt.code for attempt in attempts]
                self._other_versions += attempts

        newest_attempts = _attempts_in(newest_draft)
        present = newest_attempts[-1]
        self._before_restarts = newest_attempts[:-1]
        self._hints = present.hints
        self._passed_code = str(newest_draft["passed"])
        history.append(self._passed_code)
        history += [attempt.code for attempt in self._before_restarts]
        self.text = text_with_history(history, present.code)

    def restart(self) -> None:
        if self.text.value not in ("", self.exercise.starting_code):
            self._set_the_code_aside()
        self.text.replace_all(self.exercise.starting_code)
        self._hints = 0
        self._clear_the_board()

    def _set_the_code_aside(self) -> None:
        """Keep the code before a restart. If too many are kept, forget the shortest older one."""
        kept = [attempt for attempt in self._before_restarts if attempt.code != self.text.value]
        if len(kept) >= _KEPT_RESTARTS:
            kept.remove(min(kept, key=lambda attempt: len(attempt.code)))
        self._before_restarts = [*kept, _CodeAndHints(self.text.value, self._hints)]

    def react_to_edit(self) -> None:
        """React to an edit of the code, by dropping a run that is under way or that has passed.

        A run that has ended in a failure stays, so that the player can study it while editing.
        """
        self._count_hints_of_restored_code()
        if self.is_unchanged_since_run:
            return
        if self.is_waiting_for_result or self.is_mid_run or self.is_won:
            notice = self.notice  # A hint stays while the player types.
            self._clear_the_board()
            self.notice = notice

    def _count_hints_of_restored_code(self) -> None:
        """If Undo has brought back an earlier attempt, count the hints that were taken for it."""
        for attempt in self._before_restarts + self._other_versions:
            if attempt.code == self.text.value:
                self._hints = max(self._hints, attempt.hints)

    def give_hint(self) -> None:
        outcomes = self.outcomes if self.is_unchanged_since_run else []
        self.notice = hint_for(self.text.value, self.exercise, outcomes, self._hints)
        self._hints += 1

    def type_word(self, word: str) -> None:
        """Type a word that the level offers as a button, after any comma or space that it needs.

        For example, the word "source" turns "move(n" into "move(n, source".
        """
        text = self.text
        start = text.selection.start
        before = text.value[text.line_start(start) : start]
        is_in_brackets = before.count("(") > before.count(")")
        follows_a_value = before[-1:].isalnum() or before.endswith(('"', ")"))
        if is_in_brackets and follows_a_value and word not in _OPERATOR_WORDS:
            text.type(f", {word}")
        elif before and not before.endswith((" ", "(")):
            text.type(f" {word}")
        else:
            text.type(word)

    def _open_line_under(self, line: int) -> None:
        """Put the caret on an indented, empty line under the line with this number."""
        text = self.text
        row = line - 1  # Lines are counted from 1, and rows from 0.
        # Each of these ends is an index into `text.value`, just after a line's last character.
        end_of_line = text.line_end(text.index_at(row, column=0))
        end_of_next_line = text.line_end(end_of_line + len("\n"))
        next_line_is_blank = not text.value[end_of_line:end_of_next_line].strip()
        # A blank next line is replaced, so that repeated runs do not pile up blank lines.
        end_of_replaced = end_of_next_line if next_line_is_blank else end_of_line
        text.replace(end_of_line, end_of_replaced, "\n" + _INDENT)

    # Running the code

    def tap(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(Message("Here your code moves the disks. Type it, and press Run."))

    def run(self) -> None:
        """Act on the Run button, which stops, skips, continues or starts a run."""
        if self.is_waiting_for_result:
            self._background.stop()
        elif self.is_auto_playing:
            self._skip_to_the_end()
        elif self.is_mid_run:
            self._play_moves()  # The run was paused.
        else:
            self._test_the_code(starts_paused=False)

    def show(self, outcome: CaseOutcome) -> None:
        """Trace another of the cases that were tested, and then play it."""
        code = self._tried_code
        outcomes = self.outcomes
        printed = self.printed

        def trace(cancel: Event) -> _TestedCode:
            run = _traced_run(code, self.exercise, outcome, cancel)
            return _TestedCode(outcomes, printed, outcome, run)

        self._starts_paused = False
        self._background.start(trace)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether anything changed besides the disks on the board."""
        if self._background.is_done:
            self._take_the_result()
            return True
        return super().tick(seconds)

    def _start_stepping(self) -> None:
        if self.is_waiting_for_result:
            return
        if self.shown and self.shown_run and self.is_unchanged_since_run:
            self._show_run(self.shown.puzzle, self.shown_run)
        else:
            self._test_the_code(starts_paused=True)

    def _test_the_code(self, *, starts_paused: bool) -> None:
        self._clear_the_board()
        self._tried_code = self.text.value
        self._starts_paused = starts_paused
        self._background.start(partial(_test, self._tried_code, self.exercise, self.level.puzzle))

    def _take_the_result(self) -> None:
        """Give the stars if the code has just passed, and put the traced case on the board."""
        was_won = self.is_won
        try:
            self.outcomes, self.printed, self.shown, run = self._background.take()
        except CannotRun as error:
            self.warn(error.failure.message)
            return
        if self.is_won and not was_won:
            self._passed_code = self._tried_code
            self._has_a_win_to_celebrate = True
            self._earn(self._stars)
        self._show_run(self.shown.puzzle, run)
        if not self._starts_paused:
            self._play_moves()

    def _reach_the_end(self) -> None:
        if self._has_a_win_to_celebrate:
            self._has_a_win_to_celebrate = False
            self._celebrate(self._stars)
        elif self.shown and self.shown.new_line_under and self.is_unchanged_since_run:
            # The remark tells the player to type a missing line, such as the base case. An empty
            # line is opened at the right place, so that the player can type it at once.
            self._open_line_under(self.shown.new_line_under)

    def close(self) -> None:
        self._background.close()

    def _clear_the_board(self) -> None:
        self._background.stop()
        self._show_puzzle(self.level.puzzle)
        self.outcomes = []
        self.shown = None
        self.printed = ""
        self._has_a_win_to_celebrate = False


def _test(code: str, exercise: Exercise, usual_puzzle: Puzzle, cancel: Event) -> _TestedCode:
    """Test every case, and trace the one to show. Raises CannotRun or Cancelled."""
    outcomes, printed = try_code(code, exercise, cancel)
    failed = [outcome for outcome in outcomes if outcome.failure]
    usual = [outcome for outcome in outcomes if outcome.puzzle == usual_puzzle]
    shown = failed[0] if failed else usual[0]
    return _TestedCode(outcomes, printed, shown, _traced_run(code, exercise, shown, cancel))


def _traced_run(code: str, exercise: Exercise, outcome: CaseOutcome, cancel: Event) -> LevelRun:
    """Return the steps of one case. Code that only counts is not stepped, so it gets none."""
    case = outcome.case
    recording = Recording() if exercise.only_counts else trace_case(code, exercise, case, cancel)
    return LevelRun(
        code,
        recording,
        moments=[request.moment for request in recording.requests],
        moves=outcome.moves,
        has_refused_move=outcome.refused_move is not None,
        endless_on_disks=case.disks if recording.is_too_deep else None,
    )

"""Holds the state behind the screen of a level in which the player types Python.

When the player presses Run, the code goes through three stages:

1. It is tested in the background on each of the exercise's cases, such as a tower of three disks.
   If it passes, the stars are given at once.
2. One case is chosen: the first that failed, or else the level's own puzzle. It is traced, which
   means run again to record each line, and is then played on the board. The base class does the
   playing, and lets the player pause and step.
3. When that case has been played to its end, `remark` gives the verdict, and a win is celebrated.

Below, the "test" is stage 1, and the "run" is the one case that is played on the board. A case that
is needed only for the third star may fail although the level is won.

The code itself, with its history and the hints taken for it, is kept in a `CodeDraft`.
"""

from collections.abc import Callable
from threading import Event
from typing import Any, NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.editing.text import Text
from hanoi.journey.level import Level
from hanoi.journey.writing import editor_aids
from hanoi.journey.writing.case_runner import run_cases, trace_case
from hanoi.journey.writing.cases import CaseOutcome
from hanoi.journey.writing.code_draft import CodeDraft
from hanoi.journey.writing.code_structure import is_line_edited
from hanoi.journey.writing.exercise import Exercise
from hanoi.journey.writing.hints import UNREADABLE_CODE, hint_for
from hanoi.journey.writing.passing import is_passed, praise, stars_allowed, third_star_remark
from hanoi.play.events import Notice
from hanoi.play.settings import Settings
from hanoi.play.stars import stars_for_code
from hanoi.running.background import Background
from hanoi.running.failure import CannotRun
from hanoi.stepping.level_run import LevelRun
from hanoi.stepping.level_session import SteppedLevelSession
from hanoi.stepping.recording import Recording


class _BackgroundResult(NamedTuple):
    """What the background thread hands back after it has tested and traced the code."""

    outcomes: list[CaseOutcome]
    printed: str
    outcome_to_play: CaseOutcome
    run: LevelRun  # This is the trace of that outcome's case.
    starts_paused: bool  # The player pressed Step, and not Run.


class WritingSession(SteppedLevelSession):
    """Tests the player's code, plays one of its cases on the board, and gives hints.

    It inherits `notice` (the message above the board) and `shown_run` (the run, or None). A run
    `is_mid_run`, whether paused or `is_auto_playing`, until it `is_at_the_end`.
    """

    def __init__(self, level: Level, settings: Settings, earn: Callable[[int], None]) -> None:
        """Start the level. `earn` is called with the number of stars as soon as they are earned."""
        assert level.exercise
        super().__init__(level.puzzle, settings)
        self.level = level
        self.exercise = level.exercise
        self._earn = earn
        self._code_draft = CodeDraft(self.exercise.starting_code)
        self._background = Background[_BackgroundResult]()
        # The remaining attributes describe the last test.
        self._tested_code = ""
        self.outcomes: list[CaseOutcome] = []  # There is one for each case that was tested.
        self.shown: CaseOutcome | None = None  # This is the outcome of the case on the board.
        self.printed = ""  # The code printed this while it was tested.
        self._uncelebrated_stars = 0  # A win's stars wait here until its case has been played.

    @property
    def text(self) -> Text:
        """The code in the editor."""
        return self._code_draft.text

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
        return third_star_remark(self._tested_code, self.exercise, self.outcomes)

    @property
    def remark(self) -> Remark | None:
        """The verdict on the case on the board, once it has been played to its end."""
        if self.shown is None or not self.is_at_the_end:
            return None
        if third_star_remark := self.third_star_remark:
            return third_star_remark._replace(line=None)  # The code has passed, so no line is red.
        if self.shown.failure:
            return self._failure_after_edits(self.shown.failure, has_raised=self.shown.has_raised)
        if self.is_won:
            code = self.exercise.code_after_win
            return Remark(praise(self.exercise), advice=None, line=None, is_good=True, code=code)
        # The player has chosen to see a case that passed, although another one failed.
        return Remark(Message("It works for this case."), advice=None, line=None, is_good=True)

    def _failure_after_edits(self, failure: Remark, *, has_raised: bool) -> Remark | None:
        """Return the remark about a failure, allowing for any edits since the run.

        An error that Python raised disappears as soon as the player edits the line that it names.
        A remark about a wrong move stays, because the player needs it while mending the code.
        """
        if self.is_code_as_tested:
            return failure
        if has_raised and is_line_edited(failure.line or 0, self._tested_code, self.text.value):
            return None
        return failure._replace(line=None)  # After an edit, the line number may be wrong.

    @property
    def _stars(self) -> int:
        allowed = stars_allowed(self._tested_code, self.exercise, self.outcomes)
        return min(stars_for_code(self._code_draft.hints_taken), allowed)

    @property
    def hint_costs_a_star(self) -> bool:
        # A win always earns one star.
        has_a_star_to_lose = stars_for_code(self._code_draft.hints_taken) > 1
        return has_a_star_to_lose and not self.is_won

    @property
    def is_code_as_tested(self) -> bool:
        """Whether the editor still holds the code that was tested."""
        return self.text.value == self._tested_code

    # Editing the code

    @property
    def draft(self) -> dict[str, Any] | None:
        """The unfinished work as JSON data for `resume`, or None if there is nothing to keep."""
        return self._code_draft.to_json()

    def resume(self, drafts: list[dict[str, Any]]) -> None:
        """Restore stored drafts, oldest first. Raises one of INVALID_DATA if damaged."""
        self._code_draft.load(drafts)

    def restart(self) -> None:
        self._code_draft.restart()
        self._discard_the_test()

    def react_to_edit(self) -> None:
        """If the code has been edited, drop a run that is under way or that has passed.

        A run that has ended in a failure stays, so that the player can study it while editing.
        """
        self._code_draft.restore_hints_after_undo()
        if self.is_code_as_tested:
            return
        if self.is_waiting_for_result or self.is_mid_run or self.is_won:
            hint_being_followed = self.notice
            self._discard_the_test()
            self.notice = hint_being_followed

    def give_hint(self) -> None:
        outcomes = self.outcomes if self.is_code_as_tested else []
        self.notice = hint_for(
            self.text.value, self.exercise, outcomes, self._code_draft.hints_taken
        )
        if self.notice != UNREADABLE_CODE:  # That is no help with the task, so it costs no star.
            self._code_draft.hints_taken += 1

    def type_word(self, word: str) -> None:
        editor_aids.type_word(self.text, word)

    # Testing the code

    def run(self) -> None:
        """Act on a press of the Run button, which means something else in each stage."""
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
        code, outcomes, printed = self._tested_code, self.outcomes, self.printed

        def trace(cancel: Event) -> _BackgroundResult:
            run = _trace(code, self.exercise, outcome, cancel)
            return _BackgroundResult(outcomes, printed, outcome, run, starts_paused=False)

        self._background.start(trace)

    def tick(self, seconds: float) -> bool:
        """Let time pass, and return whether anything changed besides the disks on the board."""
        if self._background.is_done:
            self._take_the_result()
            return True
        return super().tick(seconds)

    def _test_the_code(self, *, starts_paused: bool) -> None:
        self._discard_the_test()
        code = self._tested_code = self.text.value

        def test_and_trace(cancel: Event) -> _BackgroundResult:
            outcomes, printed = run_cases(code, self.exercise, cancel)
            to_play = _outcome_to_play(outcomes, self.level.puzzle)
            run = _trace(code, self.exercise, to_play, cancel)
            return _BackgroundResult(outcomes, printed, to_play, run, starts_paused)

        self._background.start(test_and_trace)

    def _take_the_result(self) -> None:
        """Give the stars if the code has just passed, and put the traced case on the board."""
        try:
            result = self._background.take()
        except CannotRun as error:
            self.warn(error.failure.message)
            return
        is_a_new_test = not self.outcomes  # `show` only hands back the outcomes that are here.
        self.outcomes = result.outcomes
        self.printed = result.printed
        self.shown = result.outcome_to_play
        if is_a_new_test and self.is_won:
            self._code_draft.passed_code = self._tested_code
            self._uncelebrated_stars = self._stars
            self._earn(self._stars)
        self._show_run(self.shown.puzzle, result.run)
        if not result.starts_paused:
            self._play_moves()

    def _discard_the_test(self) -> None:
        """Stop any test, forget its results and any win, and clear the board and the notice."""
        self._background.stop()
        self._show_puzzle(self.level.puzzle)
        self.outcomes = []
        self.shown = None
        self.printed = ""
        self._uncelebrated_stars = 0

    def close(self) -> None:
        self._background.close()

    # The base class calls these.

    def _start_stepping(self) -> None:
        """Act on Step between runs: rewind the last run, or test the code if it has changed."""
        if self.is_waiting_for_result:
            return
        if self.shown_run and self.is_code_as_tested:
            self._show_run(self.puzzle, self.shown_run)  # Showing it again goes back to its start.
        else:
            self._test_the_code(starts_paused=True)

    def _on_run_finished(self) -> None:
        """Celebrate a win, or open an empty line where the remark asks for a missing one."""
        if self._uncelebrated_stars:
            self._celebrate(self._uncelebrated_stars)
            self._uncelebrated_stars = 0
        elif self.shown and self.shown.new_line_under and self.is_code_as_tested:
            editor_aids.open_line_under(self.text, line=self.shown.new_line_under)

    def _pick_up(self, peg: str) -> None:
        """Answer a click on a peg, which moves nothing in these levels."""
        self.notice = Notice(Message("Here your code moves the disks. Type it, and press Run."))


def _outcome_to_play(outcomes: list[CaseOutcome], puzzle_of_level: Puzzle) -> CaseOutcome:
    failed = [outcome for outcome in outcomes if outcome.failure]
    if failed:
        return failed[0]
    return next(outcome for outcome in outcomes if outcome.puzzle == puzzle_of_level)


def _trace(code: str, exercise: Exercise, outcome: CaseOutcome, cancel: Event) -> LevelRun:
    """Run one case again under the tracer. Code that only counts moves gets no steps."""
    case = outcome.case
    recording = Recording() if exercise.only_counts else trace_case(code, exercise, outcome, cancel)
    return LevelRun(
        code,
        recording,
        move_trace_points=[request.trace_point for request in recording.requests],
        disks=case.disks,
        accepted_moves=outcome.moves,
        has_refused_move=outcome.refused_move is not None,
        is_endless=recording.is_too_deep,
    )

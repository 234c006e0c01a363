"""A student's program in the window: a session of its own, apart from the game in Play."""

from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.checking import Grammar, Outcome
from hanoi.core import Move, Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.programs.attempt import Attempt, Reading
from hanoi.programs.background import Background
from hanoi.programs.failure import CannotRun
from hanoi.programs.languages import open_file
from hanoi.programs.languages.source_file import Offer, SourceFile
from hanoi.programs.learning import MOST_DISKS_TRACED
from hanoi.programs.mark import Mark, mark_of, mark_without_a_run, outcome_in_words
from hanoi.programs.process import temporary_folder
from hanoi.programs.recording import Recording
from hanoi.programs.remark import Remark
from hanoi.programs.run import Run
from hanoi.programs.stepping import Console, RecordedRun, listing_of
from hanoi.programs.task import Task
from hanoi.programs.trial import CLEAREST_SIZE, Trial
from hanoi.recursion.demonstration import Watched
from hanoi.recursion.stepper import Stepper

_TOO_MANY_DISKS = Plural(
    "A program is shown with 1 to {n} disk.",
    "A program is shown with 1 to {n} disks.",
    n=MOST_DISKS_TRACED,
)


class _Result(NamedTuple):
    run: RecordedRun
    mark: Mark  # Of the program, at this size and at the smallest ones.
    size_note: Message | None  # Where the size on the board is not simply the one that was chosen.


def _run(file: SourceFile, disks: int | None) -> _Result:
    """With no `disks`, a program keeps a size of its own. Raises Cancelled."""
    size = disks or DEFAULT_DISKS
    with temporary_folder() as folder:
        try:
            trial = Trial(file, sorted({*range(1, CLEAREST_SIZE + 1), size}), folder)
        except CannotRun as error:
            run = Run(Offer(size, ""), b"", b"", Recording(), error.failure)
            attempt = Attempt(run, Reading(None), file.task, size)
            return _Result(
                RecordedRun(file, attempt), mark_without_a_run(file, error.failure), None
            )
        mark = mark_of(trial)
        trial.trace()
        shown, note = next((a for a in trial.attempts if a.size == size), trial.attempts[-1]), None
        own = shown.size or size
        if trial.has_own_size and own != size and (disks or own > MOST_DISKS_TRACED):
            if changed := trial.changed_to(size):
                shown, note = changed, Message("Size changed: its own is {n}", n=own)
            else:
                note = Message("Its own size, which cannot be changed")
    if (shown.size or 0) > MOST_DISKS_TRACED:
        raise HanoiError(_TOO_MANY_DISKS)
    return _Result(RecordedRun(file, shown), mark, note)


class ProgramSession(Watched):
    """Owns the file, the run that is under way, and the last one that ended."""

    def __init__(
        self,
        path: Path,
        settings: Settings,
        task: Task | None = None,
        disks: int | None = None,
        *,
        needs_a_file: bool = True,
    ) -> None:
        """Nothing is run yet. Raises HanoiError if the file cannot be read."""
        super().__init__(Timeline(Puzzle.tower(disks or DEFAULT_DISKS)), settings)
        self.has_been_run = False  # The user has asked for that, so saving the file runs it again.
        self.remark: Remark | None = None
        self.console: Console | None = None
        self.peg_names: Message | None = None  # Where they are not A, B and C.
        self.moves_listed = 0  # With those after a wrong one.
        self.wrong_move: int | None = None  # The first, counted from 1.
        self._task = task or Task(
            Grammar(), Event(), edited=None if needs_a_file or path.exists() else b""
        )
        self.file = open_file(path, self._task)
        self.listing = listing_of(self.file)
        self._disks = disks
        self._background = Background[_Result]()
        self._shown: _Result | None = None

    @property
    def is_waiting(self) -> bool:
        return self._background.is_under_way

    @property
    def fault(self) -> tuple[Message, Move | None] | None:
        """What goes wrong at the step that is shown, and the move if it is one."""
        shown, trace = self._shown, self.stepper and self.stepper.trace
        if not (shown and trace) or self.playback.playing:
            return None
        report, run = shown.run.attempt.report, shown.run
        if run.attempt.outcome is Outcome.OPTIMAL or shown.mark.verdict is Outcome.UNREADABLE:
            return None
        if trace.step == run.last_step:
            return outcome_in_words(
                run.attempt
            ), report.illegal_move.move if report.illegal_move else None
        if trace.step == run.opening_step and run.wrong_move:
            words = Message("Move {move} leads away from the goal.", move=run.wrong_move)
            return words, run.moves[run.wrong_move - 1]
        return None

    def reopen(self, path: Path, edited: bytes | None) -> bool:
        """Take the file as it is now, or else what is `edited`. Return whether it could be read."""
        self._task = self._task._replace(edited=edited)
        try:
            self.file = open_file(path, self._task)
        except HanoiError as error:
            self.warn(error.message)
            return False
        self.listing = listing_of(self.file)
        return True

    def run(self) -> None:
        """Begin a run, in place of any that is under way."""
        self.has_been_run, path, task, disks = True, self.file.path, self._task, self._disks
        self._background.start(
            lambda cancel: _run(open_file(path, task._replace(cancel=cancel)), disks)
        )

    def stop(self) -> None:
        self._background.stop()

    def wait(self) -> None:
        """Until the run has ended and is on the board."""
        if self.is_waiting:
            try:
                self._show(self._background.take())
            except HanoiError as error:
                self.warn(error.message)
            except Exception as error:  # Whatever a program does, the game goes on.
                name, why = quoted(self.file.path.name), quoted(repr(error))
                self.warn(Message("Cannot run {name}: {why}", name=name, why=why))

    def close(self) -> None:
        self._background.close()

    def tick(self, seconds: float) -> bool:
        has_ended = self._background.is_done
        if has_ended:
            self.wait()
        return super().tick(seconds) or has_ended

    def set_disks(self, disks: int) -> None:
        if not 1 <= disks <= MOST_DISKS_TRACED:
            self.warn(_TOO_MANY_DISKS)
            return
        self._disks = disks
        if self.has_been_run:
            self.run()
        else:
            self._change_timeline(Timeline(Puzzle.tower(disks)))

    def _show(self, shown: _Result) -> None:
        self._shown, attempt = shown, shown.run.attempt
        puzzle = attempt.report.puzzle if attempt.report.moves else None
        timeline = Timeline(puzzle or Flags(attempt.size, goal=self._task.goal).puzzle())
        timeline.branch(shown.run.moves)
        self._change_timeline(timeline)
        self.stepper = Stepper(self, shown.run)
        self.stepper.go_to(shown.run.opening_step)
        self.moves_listed = max(attempt.report.moves or 0, self.timeline.length)
        self.wrong_move = shown.run.wrong_move
        self.peg_names = attempt.report.peg_names
        self.console = shown.run.console()._replace(note=shown.size_note)
        self.remark = _remark_on(shown)


def _remark_on(shown: _Result) -> Remark:
    mark, attempt = shown.mark, shown.run.attempt
    index = mark.line and mark.line.position
    if mark.verdict is Outcome.OPTIMAL and attempt.outcome is Outcome.OPTIMAL:
        return Remark(attempt.report.summary, shown.size_note or mark.message, None, is_good=True)
    if mark.verdict is Outcome.OPTIMAL:  # Only a size that we changed goes wrong.
        return Remark(outcome_in_words(attempt), mark.summary, None)
    if not (mark.line and mark.advice):
        return Remark(mark.summary, mark.advice, index)
    if mark.disks and mark.diagnosis:
        words = Plural(
            "{line} first goes wrong with {n} disk",
            "{line} first goes wrong with {n} disks",
            line=mark.line.title,
            n=mark.disks,
        )
        return Remark(words, mark.advice, index)
    return Remark(Message("Look at {line}", line=mark.line.name), mark.advice, index)

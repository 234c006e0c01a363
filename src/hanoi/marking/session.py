"""Holds the state of the screen on which a student runs a program and steps through its moves.

A size is a number of disks, and a run is one execution of the program with one size. Pressing Run
starts a trial in the background, which runs the program with several sizes and marks the results.
When the trial ends, the moves of one run are put on the board, and the mark is turned into a
remark: a headline and advice. The game on the Play screen is not affected.

The result of a trial is a `ShownRun`. Its `mark` sums up all the runs, its `judged` is the run that
is on the board, and its `steppable` has the steps of that run.
"""

from pathlib import Path
from threading import Event

from hanoi.checking import Grammar, Outcome
from hanoi.core import Move, Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, printable
from hanoi.core.notation import Flags
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.editing.remark import Remark
from hanoi.marking.mark import Mark
from hanoi.marking.shown_run import TOO_MANY_DISKS, Console, ShownRun, listing_of, run_to_show
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.marking.verdict import describe_outcome
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.running.background import Background
from hanoi.running.files import ProgramFiles, files_beside
from hanoi.running.languages import open_source_file
from hanoi.stepping.demonstration import WatchedSession
from hanoi.stepping.stepper import Stepper


class ProgramSession(WatchedSession):
    """Owns the program's file, the trial that is under way, and the result of the last trial."""

    def __init__(
        self,
        path: Path,
        settings: Settings,
        task: Task | None = None,
        disks: int | None = None,
        *,
        files: ProgramFiles | None = None,
        needs_a_file: bool = True,
    ) -> None:
        """Read the file, but do not run it yet. Raises HanoiError.

        The program may use `files`, or if that is None, the files that lie beside it. If
        `needs_a_file` is False, a path that does not exist is opened as an empty program.
        """
        super().__init__(Timeline(Puzzle.tower(disks or DEFAULT_DISKS)), settings)

        # These say how the program is to be run.
        self._task = task or Task(Grammar())
        self._files = files
        self._disks = disks  # While it is None, the program may use a size of its own.
        self._background = Background[ShownRun]()
        self.has_been_run = False  # Once the user has run it, saving the file runs it again.

        # These describe the last trial that ended, and `_show` sets them together.
        self._shown: ShownRun | None = None
        self.remark: Remark | None = None
        self.console: Console | None = None
        self.peg_names: Message | None = None  # It is None if the pegs are called A, B and C.
        self.moves_listed = 0  # The program gave this many moves, counting any after a wrong one.
        self.wrong_move: int | None = None  # This is the first wrong move's number, counted from 1.

        # If the task names no goal and a run ends on B, the screen lets the user choose the goal.
        self.offers_goals = False

        starts_empty = not needs_a_file and not path.exists()
        self.file = open_source_file(path, self._task.command, b"" if starts_empty else None)
        self.listing = listing_of(self.file)

    @property
    def is_waiting_for_result(self) -> bool:
        return self._background.is_pending

    @property
    def goal(self) -> str | None:
        return self._task.goal

    @property
    def mark(self) -> Mark | None:
        """The mark of the last trial that ended."""
        return self._shown.mark if self._shown else None

    @property
    def fault(self) -> tuple[Message, Move | None] | None:
        """The explanation of a mistake at the present step, and the move to blame, if any.

        A mistake is explained at the last step of a run that is not optimal. It is also explained
        at the step that makes the first wrong move, if that step is the run's `opening_step`.
        """
        shown = self._shown
        program_state = self.stepper.program_state if self.stepper else None
        if not shown or not program_state or self.playback.playing:
            return None
        if shown.judged.is_optimal or shown.mark.verdict is Outcome.UNREADABLE:
            return None
        if program_state.step == shown.steppable.last_step:
            illegal = shown.judged.report.illegal_move
            return describe_outcome(shown.judged), illegal.move if illegal else None
        if program_state.step == shown.opening_step and shown.wrong_move:
            message = Message("Move {move} leads away from the goal.", move=shown.wrong_move)
            return message, shown.steppable.moves[shown.wrong_move - 1]
        return None

    def reopen(self, path: Path, edited: bytes | None) -> bool:
        """Load the program again, and return whether that worked.

        `edited` is the editor's unsaved text. If it is None, the file at `path` is read instead.
        """
        try:
            self.file = open_source_file(path, self._task.command, edited)
        except HanoiError as error:
            self.warn(error.message)
            return False
        self.listing = listing_of(self.file)
        return True

    def run(self) -> None:
        """Begin a trial, in place of any that is under way."""
        self.has_been_run = True
        path, edited, disks, task = self.file.path, self.file.edited, self._disks, self._task

        def run_in_the_background(cancel: Event) -> ShownRun:
            # A source keeps the state of its build, so `self.file` cannot be shared with a trial.
            source = open_source_file(path, task.command, edited)
            files = self._files or files_beside(source.path, source.text, source.project_folder)
            return run_to_show(source, files, task, disks, cancel)

        self._background.start(run_in_the_background)

    def stop(self) -> None:
        self._background.stop()

    def wait(self) -> None:
        """Wait until the trial has ended, and put its shown run on the board."""
        if self.is_waiting_for_result:
            try:
                self._show(self._background.take())
            except HanoiError as error:
                self.warn(error.message)
            except Exception as error:  # Whatever a program does, the game goes on.
                name, why = printable(self.file.path.name), printable(repr(error))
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
            self.warn(TOO_MANY_DISKS)
            return
        self._disks = disks
        if self.has_been_run:
            self.run()
        else:
            self._change_timeline(Timeline(Puzzle.tower(disks)))

    def set_goal(self, peg: str) -> None:
        """Judge every later trial for this goal."""
        self._task = self._task._replace(goal=peg)

    def _show(self, shown: ShownRun) -> None:
        self._shown = shown
        report = shown.judged.report
        if report.moves and report.puzzle:
            puzzle = report.puzzle
        else:  # No moves were read, so the board shows the tower that the task asked for.
            puzzle = Flags(shown.judged.size, goal=self._task.goal).puzzle()
        timeline = Timeline(puzzle)
        timeline.branch(shown.steppable.moves)
        self._change_timeline(timeline)
        self.stepper = Stepper(self, shown.steppable)
        self.stepper.go_to(shown.opening_step)
        self.moves_listed = max(report.moves or 0, self.timeline.length)
        self.wrong_move = shown.wrong_move
        self.peg_names = report.peg_names
        self.console = shown.console()
        self.remark = _remark_on(shown)
        ends_on_b_with_some_size = any(shown.ends_on_b)
        if not self.goal and ends_on_b_with_some_size:
            self.offers_goals = True
            if self.remark.is_good:
                self.remark = _remark_on_the_goal(shown)


def _remark_on_the_goal(shown: ShownRun) -> Remark:
    """Return the remark for a program that takes the fewest moves, but ends on B unasked."""
    advice = Message("Most tasks end on C. Choose the goal of yours.")
    if all(shown.ends_on_b):
        return Remark(Message("It is right if the task is to end on B"), advice, None, is_good=True)
    return Remark(Message("It ends on B with some sizes, and on C with others"), advice, None)


def _remark_on(shown: ShownRun) -> Remark:
    """Return the remark on a trial. It points at the faulty line if known."""
    mark = shown.mark  # This sums up the runs with all sizes.
    judged = shown.judged  # This is the one run that is on the board.
    # `mark.line` is the line of the program that is to blame, if one was found.
    position = mark.line.position if mark.line else None
    if mark.verdict is Outcome.OPTIMAL and judged.is_optimal:
        return Remark(judged.report.summary, shown.size_note or mark.message, None, is_good=True)
    if mark.verdict is Outcome.OPTIMAL:  # It passed the marking, but fails with the size shown.
        return Remark(describe_outcome(judged), mark.summary, None)
    if mark.verdict is Outcome.UNREADABLE or not (mark.line and mark.advice):
        # The mark's own summary is the headline here, because the headlines below need readable
        # moves, a line to blame and advice. The remark still points at the line if it is known.
        return Remark(mark.summary, mark.advice, position)
    smallest_failing_size = mark.smallest_failing_size
    if smallest_failing_size and mark.diagnosis:
        headline = Plural(
            "{line} first goes wrong with {n} disk",
            "{line} first goes wrong with {n} disks",
            line=mark.line.title,
            n=smallest_failing_size,
        )
        return Remark(headline, mark.advice, position)
    return Remark(Message("Look at {line}", line=mark.line.name), mark.advice, position)

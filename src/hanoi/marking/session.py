"""Holds the state of the screen on which a student runs a program and steps through its moves.

Pressing Run starts a background job, which runs the program with several numbers of disks and marks
it. When the job ends, the moves of one of those runs are put on the board, with a remark such as
"Line 5 first goes wrong with 2 disks". The game on the Play screen is not affected.
"""

from pathlib import Path
from threading import Event

from hanoi.checking import LineParser
from hanoi.core import Move, Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.editing.remark import Remark
from hanoi.marking.mark import Mark
from hanoi.marking.remarks import remark_on
from hanoi.marking.run_to_show import TOO_MANY_DISKS, run_to_show
from hanoi.marking.shown_run import Console, ShownRun, listing_of
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.play.settings import Settings
from hanoi.play.timeline import Timeline
from hanoi.running.background import Background
from hanoi.running.files import ProgramFiles, files_beside
from hanoi.running.languages import open_source_file
from hanoi.stepping.demonstration import WatchedSession
from hanoi.stepping.stepper import Stepper


class ProgramSession(WatchedSession):
    """Owns the program's file, the background job that runs it, and the latest result.

    It inherits `timeline` (the moves, with a cursor after those made), `playback` (which makes them
    automatically) and `stepper` (which steps through the program's lines, or is None).
    """

    def __init__(
        self,
        path: Path,
        settings: Settings,
        task: Task | None = None,
        disks: int | None = None,
        *,
        files: ProgramFiles | None = None,
        must_exist: bool = True,
    ) -> None:
        """Read the file, but do not run it yet. Raises HanoiError.

        The program may import or read `files`. If that is None, we take those that lie beside it.
        Unless it `must_exist`, a missing file is opened as an empty program.
        """
        super().__init__(Timeline(Puzzle.tower(disks or DEFAULT_DISKS)), settings)

        # These say how the program is to be run.
        self._task = task or Task(LineParser())
        self._files = files
        # This is the user's choice. With None, a hard-coded `hanoi(4, …)` keeps its 4 disks.
        self._disks = disks
        self._background = Background[ShownRun]()
        self.has_been_run = False  # Once the user has run it, saving the file runs it again.

        # These describe the latest result, and `_show` sets them together.
        self._result: ShownRun | None = None
        self.remark: Remark | None = None
        self.console: Console | None = None
        self.peg_names_note: Message | None = None  # It is None if the pegs are called A, B and C.
        self.moves_listed = 0  # The program gave this many moves, counting any after a wrong one.
        # This is the number, counted from 1, of the first move that is illegal or wasteful.
        self.wrong_move_number: int | None = None

        # If the task names no goal and a tower ends on B, that may be intended or a mistake. From
        # then on, the screen shows a control with which the user chooses the goal.
        self.offers_goals = False

        is_new = not must_exist and not path.exists()
        unsaved_code = b"" if is_new else None  # Without unsaved code, the file is read.
        self.file = open_source_file(path, self._task.command, unsaved_code)
        self.listing = listing_of(self.file)  # This is the code as it is shown before any run.

    @property
    def is_waiting_for_result(self) -> bool:
        return self._background.is_pending

    @property
    def goal(self) -> str | None:
        return self._task.goal

    @property
    def mark(self) -> Mark | None:
        """The program's latest mark, or None if there is no result yet."""
        return self._result.mark if self._result else None

    @property
    def fault(self) -> tuple[Message, Move | None] | None:
        """The explanation of a mistake at the line where the program is paused, if it has one."""
        paused_at = self.stepper.program_state if self.stepper else None
        if self._result and paused_at and not self.playback.playing:
            return self._result.fault_at(paused_at.step)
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
        """Start to run and mark the program, in place of any job that is still under way."""
        self.has_been_run = True
        path, edited, disks, task = self.file.path, self.file.edited, self._disks, self._task

        def run_in_the_background(cancel: Event) -> ShownRun:
            # A SourceFile keeps the state of its build, so the job needs a copy of its own.
            source = open_source_file(path, task.command, edited)
            files = self._files or files_beside(source.path, source.text, source.project_folder)
            return run_to_show(source, files, task, disks, cancel)

        self._background.start(run_in_the_background)

    def stop(self) -> None:
        self._background.stop()

    def wait(self) -> None:
        """Wait until the background job has ended, and show its result."""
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
        """Let time pass, and show the result of the background job if that has ended."""
        has_ended = self._background.is_done
        if has_ended:
            self.wait()  # There is nothing left to wait for, so this only shows the result.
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
        """Choose the peg on which the tower must end, from the next time that the program runs."""
        self._task = self._task._replace(goal=peg)

    def _show(self, result: ShownRun) -> None:
        """Put the run's moves on the board. Pause where it goes wrong, or else at its start."""
        self._result = result
        report = result.run.report  # This is the checker's report on the run's moves.
        timeline = Timeline(result.puzzle(self.goal))
        timeline.replace_moves_ahead(result.steppable.moves)
        self._change_timeline(timeline)
        self.stepper = Stepper(self, result.steppable)
        self.stepper.go_to(result.opening_step)
        self.moves_listed = max(report.move_count or 0, self.timeline.length)
        self.wrong_move_number = result.wrong_move_number
        self.peg_names_note = report.peg_names_note
        self.console = result.console()
        self.remark = remark_on(result, self.goal)
        if not self.goal and "B" in result.final_pegs:
            self.offers_goals = True

"""A student's program in the window: a session of its own, apart from the game in Play."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from threading import Event

from hanoi.core import Move, Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.play.game import Game
from hanoi.play.settings import Settings
from hanoi.programs.launching import read_source
from hanoi.programs.recording import MOST_DISKS_SHOWN
from hanoi.programs.showing import TOO_MANY_DISKS, Shown, show
from hanoi.programs.task import Task
from hanoi.recursion.program import Program, Remark
from hanoi.recursion.stepper import Stepper

_SECONDS_BETWEEN_LOOKS = 0.3  # At the file, to see whether it has been saved.


class ProgramSession(Program):
    """Owns the file, the run that is under way, and the last one that ended."""

    def __init__(
        self, path: Path, settings: Settings, task: Task, disks: int | None = None
    ) -> None:
        """Nothing is run yet. Raises HanoiError if the file cannot be read."""
        super().__init__(Game(Puzzle.tower(disks or DEFAULT_DISKS)), settings)
        self.name = quoted(path.name)
        self._path = path.absolute()
        self._stamp = self._file_stamp()
        self.source = read_source(path)
        self._task = task
        self._disks = disks
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._running: Future[Shown] | None = None
        self._shown: Shown | None = None
        self._seconds_to_next_look = 0.0

    @property
    def is_waiting(self) -> bool:
        return self._running is not None

    @property
    def fault(self) -> tuple[Message, Move | None] | None:
        shown, trace = self._shown, self.stepper and self.stepper.trace
        if not (shown and shown.mark and trace) or self.playback.playing:
            return None
        report, run = shown.run.attempt.report, shown.run
        if trace.step == run.last_step:
            return shown.outcome, report.refusal.move if report.refusal else None
        if trace.step == run.opening_step and run.wrong_move:
            words = Message("Move {move} leads away from the goal.", move=run.wrong_move)
            return words, run.moves[run.wrong_move - 1]
        return None

    def run(self) -> None:
        self.has_been_run = True
        self._task.cancel.set()
        self._task = self._task._replace(cancel=Event())
        self._running = self._worker.submit(show, self._path, self.source, self._disks, self._task)

    def wait(self) -> None:
        """Until the run has ended and is on the board."""
        if running := self._running:
            self._running = None
            try:
                self._show(running.result())
            except HanoiError as error:
                self.warn(error.message)
            except Exception as error:  # Whatever a program does, the game goes on.
                why = quoted(repr(error))
                self.warn(Message("Cannot run {name}: {why}", name=self.name, why=why))

    def close(self) -> None:
        self._task.cancel.set()
        self._worker.shutdown(cancel_futures=True)

    def tick(self, seconds: float, *, timed: bool = True) -> None:
        super().tick(seconds, timed=False)
        self._seconds_to_next_look -= seconds
        if self._seconds_to_next_look <= 0:
            self._seconds_to_next_look = _SECONDS_BETWEEN_LOOKS
            self._follow_the_file()
        if self._running and self._running.done():
            self.wait()

    def set_disks(self, disks: int) -> None:
        if not 1 <= disks <= MOST_DISKS_SHOWN:
            self.warn(TOO_MANY_DISKS)
            return
        self._disks = disks
        if self.has_been_run:
            self.run()
        else:
            self.start(Puzzle.tower(disks))

    def _file_stamp(self) -> tuple[int, int] | None:
        with suppress(OSError, ValueError):
            status = self._path.stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _follow_the_file(self) -> None:
        stamp = self._file_stamp()
        if stamp in (None, self._stamp):  # Some editors remove the file before they write it.
            return
        self._stamp = stamp
        try:
            self.source = read_source(self._path)
        except HanoiError as error:
            self.warn(error.message)
            return
        if self.has_been_run:
            self.run()

    def _show(self, shown: Shown) -> None:
        self._shown = shown
        self.adopt(shown.game)
        self.take_left_games()  # They are not saved.
        self.stepper = Stepper(self, shown.run)
        self.stepper.go_to(shown.run.opening_step)
        self.moves_listed = max(shown.run.attempt.report.moves or 0, self.timeline.length)
        self.wrong_move = shown.run.wrong_move if shown.mark else None
        self.peg_names = shown.run.attempt.report.peg_names
        self.remark = _remark_on(shown)


def _remark_on(shown: Shown) -> Remark:
    mark = shown.mark
    if not mark:
        return Remark(shown.outcome, None, None, is_good=True)
    if not mark.advice:
        return Remark(mark.outcome, None, mark.line)
    if mark.line and mark.disks and mark.diagnosis:
        headline = Message(
            "Line {line:d} first goes wrong with {n} {n:disk|disks}", line=mark.line, n=mark.disks
        )
    elif mark.line:
        headline = Message("Look at line {line:d}", line=mark.line)
    else:
        headline = mark.outcome
    return Remark(headline, mark.advice, mark.line)

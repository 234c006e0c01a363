"""A class's homework: its students, unpacked into a temporary folder, and their marks."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from hanoi.checking import Grammar
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, quoted_path
from hanoi.programs.classes.entries import is_our_own
from hanoi.programs.classes.students import Student, students_in
from hanoi.programs.languages import open_file
from hanoi.programs.mark import Mark, mark_file, needs_a_look
from hanoi.programs.process import Cancelled
from hanoi.programs.task import Task

USUAL_SIZES = range(1, 7)


class Homework:
    """Owns the unpacked files, the marks so far, and the threads that wait for the programs."""

    def __init__(
        self,
        names: Sequence[str],
        task: Task,
        sizes: Sequence[int],
        apologise: Callable[[Exception], Message],
    ) -> None:
        """`apologise` words an unexpected error, which must not cost the whole class its marks."""
        self.names, self.sizes = names, sizes
        self.task = task._replace(marked_files=frozenset(Path(name).absolute() for name in names))
        self.students: list[Student] = []
        self.marks: dict[int, Mark] = {}  # By a student's index. Threads add to it.
        self._apologise = apologise
        self._folder = TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True)
        self._pool = ThreadPoolExecutor(os.cpu_count())
        self._futures: list[Future[None]] = []

    @classmethod
    def of(cls, path: Path, apologise: Callable[[Exception], Message]) -> "Homework":
        """With the usual task."""
        return cls([str(path)], Task(Grammar(), Event(), goal="C"), USUAL_SIZES, apologise)

    @property
    def is_under_way(self) -> bool:
        return not all(future.done() for future in self._futures)

    @property
    def rows(self) -> list[tuple[Student, Mark]]:
        """Those who have been marked, in order."""
        return [(self.students[index], mark) for index, mark in sorted(self.marks.copy().items())]

    @property
    def progress(self) -> Message:
        return Message("{n} of {all} marked", n=len(self.marks), all=len(self.students))

    def unpack(self, cancel: Event) -> None:
        """Raises HanoiError or Cancelled."""
        folder, has_a_command = Path(self._folder.name), bool(self.task.command)
        self.students = students_in(self.names, folder, cancel, of_any_language=has_a_command)

    def start(self) -> None:
        """Begin to mark, on every core, those who have no mark yet."""
        self.task = self.task._replace(cancel=Event())
        waiting = [index for index in range(len(self.students)) if index not in self.marks]
        self._futures = [self._pool.submit(self._mark, index, self.task) for index in waiting]

    def stop(self) -> None:
        self.task.cancel.set()
        for future in self._futures:
            future.cancel()
        self._futures = []

    def close(self) -> None:
        self.stop()
        self._pool.shutdown()
        self._folder.cleanup()

    def check_output(self, path: Path) -> None:
        """Raises HanoiError if writing there would replace something that was handed in."""
        inputs = [Path(name) for name in self.names if Path(name).exists()]
        if not path.exists():
            return
        around = [path] if is_our_own(path) else [path, *path.resolve().parents]
        if any(one.samefile(other) for one in inputs for other in around):
            words = Message(
                "{path} is one of the inputs, so it is not overwritten", path=quoted_path(path)
            )
            raise HanoiError(words)

    def _mark(self, index: int, task: Task) -> None:
        program = self.students[index].program
        try:
            if isinstance(program, Message):
                raise HanoiError(program)
            if not program.is_file():
                raise HanoiError(cannot_read(program, FileNotFoundError()))
            mark = mark_file(open_file(program, task), self.sizes)
        except HanoiError as error:
            mark = needs_a_look(Message("{why}.", why=error.message))
        except Cancelled:
            return
        except Exception as error:
            mark = needs_a_look(self._apologise(error))
        if not task.cancel.is_set():
            self.marks[index] = mark

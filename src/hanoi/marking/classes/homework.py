"""A class's homework: its students, unpacked into a temporary folder, and their marks."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Event

from hanoi.checking import Grammar
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.marking.classes.results import Review, StudentResult
from hanoi.marking.classes.students import Student, students_in
from hanoi.marking.classes.teachers_files import is_marker_output, looks_like_a_gradebook
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.marking.marker import mark_student
from hanoi.marking.scoring import Scoring
from hanoi.marking.task import Task
from hanoi.running.disk import NoRoom, temporary_folder
from hanoi.running.files import ProgramFiles, files_beside
from hanoi.running.languages import open_source_file
from hanoi.running.languages.source_file import normalised
from hanoi.running.process import Cancelled


class Homework:
    """Holds the students, their marks so far, and what the teacher has decided about them."""

    def __init__(
        self, paths: Sequence[str], task: Task, describe_error: Callable[[Exception], Message]
    ) -> None:
        """`paths` are the paths of the folders, zips or files that the teacher wants marked.

        If marking one student raises an unexpected error, `describe_error` turns it into a message
        for that student's mark, and the rest of the class is still marked.
        """
        self.paths = paths
        self.task = task
        self.students: list[Student] = []
        self.marks: dict[int, Mark] = {}  # The key is a student's index. Threads add to it.
        self.scoring = Scoring()
        # A review is what the teacher has decided, such as a score. The key is a student's index.
        self.reviews: dict[int, Review] = {}
        # If a student hands in different files, the review of their old files is kept here.
        self.earlier_reviews: dict[int, Review] = {}
        self._describe_error = describe_error
        # These files are never copied for a student's program to use.
        self._private_paths = {Path(os.path.realpath(path)) for path in paths}
        self._cleanup = ExitStack()
        self._pool = ThreadPoolExecutor(os.cpu_count())
        self._futures: list[Future[None]] = []
        self._cancel = Event()

    @classmethod
    def with_the_usual_task(
        cls, path: Path, describe_error: Callable[[Exception], Message]
    ) -> "Homework":
        return cls([str(path)], Task(Grammar(), goal="C"), describe_error)

    @property
    def is_being_marked(self) -> bool:
        return not all(future.done() for future in self._futures)

    @property
    def results(self) -> list[StudentResult]:
        """The results of the students who have been marked or given a score, in order."""
        results = (self.result_of(index) for index in range(len(self.students)))
        return [result for result in results if result]

    @property
    def number_of_scores(self) -> int:
        return sum(result.score is not None for result in self.results)

    def result_of(self, index: int) -> StudentResult | None:
        """Return a student's result, or None if they have neither a mark nor a score."""
        mark, review = self.marks.get(index), self.review_of(index)
        if not mark and review.score is None:
            return None
        mark = mark or needs_a_look(Message("It has not been marked yet."))
        return StudentResult(self.students[index], mark, review, self.scoring)

    def review_of(self, index: int) -> Review:
        return self.reviews.get(index, Review())

    def choose_program(self, index: int, program: Path | None) -> None:
        """Mark a student again, using this one of their files. With None, the marker picks one."""
        was_being_marked = self.is_being_marked
        self.stop()
        self.reviews[index] = self.review_of(index)._replace(program=program)
        self.marks.pop(index, None)
        if was_being_marked:
            self.start()  # This also resumes the classmates whose marking was just stopped.
        else:
            self.start(only=[index])

    def set_goal(self, peg: str) -> None:
        """Drop the marks, which were for another goal. The teacher's own scores stay."""
        if peg != self.task.goal:
            self.stop()
            self.task = self.task._replace(goal=peg)
            self.marks.clear()

    @property
    def progress(self) -> Message:
        return Message("{n} of {all} marked", n=len(self.marks), all=len(self.students))

    def unpack(self, cancel: Event) -> None:
        """Find the students, and unpack their files. Raises HanoiError or Cancelled."""
        try:
            folder = self._cleanup.enter_context(temporary_folder())
        except NoRoom as error:
            raise HanoiError(error.failure.message) from error
        has_a_command = bool(self.task.command)
        self.students = students_in(self.paths, folder, cancel, of_any_language=has_a_command)

    def start(self, only: Sequence[int] | None = None) -> None:
        """Begin to mark the students who have no mark yet. `only` limits that to some indexes.

        They are marked in parallel. A classmate's program may fill the disk meanwhile, so anyone
        who finds no room on it is marked again afterwards, one at a time.
        """
        task = self.task
        cancel = self._cancel = Event()
        wanted = only or range(len(self.students))
        waiting = [index for index in wanted if index not in self.marks]

        def mark_in_parallel(index: int) -> None:
            with suppress(NoRoom):
                self._mark(index, task, cancel)

        def retry_one_at_a_time(first_round: list[Future[None]]) -> None:
            wait(first_round)
            for index in waiting:
                if index not in self.marks and not cancel.is_set():
                    try:
                        self._mark(index, task, cancel)
                    except NoRoom as error:
                        self.marks[index] = needs_a_look(error.failure.message)

        first_round = [self._pool.submit(mark_in_parallel, index) for index in waiting]
        self._futures = [*first_round, self._pool.submit(retry_one_at_a_time, first_round)]

    def stop(self) -> None:
        self._cancel.set()
        for future in self._futures:
            future.cancel()
        self._futures = []

    def close(self) -> None:
        self.stop()
        self._pool.shutdown()
        self._cleanup.close()

    def files_of(self, student: Student) -> ProgramFiles:
        """Return the files that a student's program may use. They include no other student's."""
        if student.files:
            return student.files
        # The submission is a single file, which may use other files in its folder.
        path = normalised(student.candidates[0])
        with suppress(HanoiError):
            if path.is_file():
                source = open_source_file(path, self.task.command)
                return files_beside(path, source.text, source.project_folder, self._is_left_out)
        return ProgramFiles(path.parent, [])

    def hide_from_programs(self, path: Path) -> None:
        """Never copy this file, such as a gradebook, for a program that lies beside it."""
        self._private_paths.add(Path(os.path.realpath(path)))

    def check_is_safe_to_write(self, path: Path) -> None:
        """Raise HanoiError if writing there would replace something that was handed in."""
        inputs = [Path(given) for given in self.paths if Path(given).exists()]
        if not path.exists():
            return
        # A file inside an input folder counts as handed in, unless an earlier marking wrote it.
        folders_above = [] if is_marker_output(path) else path.resolve().parents
        places = [path, *folders_above]
        if any(given.samefile(place) for given in inputs for place in places):
            message = Message(
                "{path} is one of the inputs, so it is not overwritten", path=printable_path(path)
            )
            raise HanoiError(message)

    def _is_left_out(self, path: Path) -> bool:
        """Return whether a file beside a program is another student's, or holds others' marks."""
        try:
            is_private = Path(os.path.realpath(path)) in self._private_paths
            return is_private or is_marker_output(path) or looks_like_a_gradebook(path)
        except OSError:
            return True  # A file that cannot be checked might be private.

    def _mark(self, index: int, task: Task, cancel: Event) -> None:
        """Mark one student, unless that is cancelled. Raises NoRoom."""
        student = self.students[index]
        try:
            if student.problem:
                mark = needs_a_look(Message("{why}.", why=student.problem))
            else:
                chosen = self.review_of(index).program
                candidates = [chosen] if chosen else student.candidates
                mark = mark_student(candidates, self.files_of(student), task, cancel)
        except Cancelled:
            return
        except NoRoom:
            raise
        except Exception as error:
            mark = needs_a_look(self._describe_error(error))
        if not cancel.is_set():
            self.marks[index] = mark

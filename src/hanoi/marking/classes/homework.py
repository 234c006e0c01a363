"""Holds a class's homework while it is marked, for both `hanoi mark` and the window.

    homework = Homework(["week3.zip"], task, describe_error)
    homework.unpack(cancel)    # This fills `homework.students`.
    homework.start()           # Other threads now run the programs, and fill `homework.marks`.
    homework.results           # Each result joins a student's mark and the teacher's review.
    homework.close()           # This deletes the unpacked files.

A "mark" is the automatic verdict on a student's program. A "review" is what the teacher has entered
for the student, such as a comment. The "score" is a number, which the teacher has either typed in
the review, or left to `scoring` to work out from the mark.

A student is identified by their index in `homework.students`.
"""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Event

from hanoi.checking import LineParser
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.marking.classes.parallel_marking import ParallelMarking
from hanoi.marking.classes.private_files import PrivateFiles
from hanoi.marking.classes.results import Review, StudentResult
from hanoi.marking.classes.students import Student, students_in
from hanoi.marking.classes.teachers_files import is_marker_output
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.marking.marker import mark_student
from hanoi.marking.scoring import Scoring
from hanoi.marking.task import Task
from hanoi.running.disk_space import NoRoom, temporary_folder
from hanoi.running.files import ProgramFiles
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
        self.scoring = Scoring()
        self.reviews: dict[int, Review] = {}
        # For a student who has handed in again, the window puts the review of their old files here.
        self.earlier_reviews: dict[int, Review] = {}
        self._describe_error = describe_error
        self._private_files = PrivateFiles(paths)
        self._marking = ParallelMarking()
        self._last_started: Sequence[int] = ()  # `start` was last asked to mark these students.
        self._cleanup = ExitStack()

    @classmethod
    def with_the_usual_task(
        cls, path: Path, describe_error: Callable[[Exception], Message]
    ) -> "Homework":
        return cls([str(path)], Task(LineParser(), goal="C"), describe_error)

    @property
    def marks(self) -> dict[int, Mark]:
        """The automatic verdicts so far. Other threads add to them during the marking."""
        return self._marking.marks

    @property
    def is_being_marked(self) -> bool:
        return self._marking.is_running

    @property
    def progress_message(self) -> Message:
        return Message("{n} of {all} marked", n=len(self.marks), all=len(self.students))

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

    def unpack(self, cancel: Event) -> None:
        """Find the students, and unpack their files. Raises HanoiError or Cancelled."""
        try:
            folder = self._cleanup.enter_context(temporary_folder())
        except NoRoom as error:
            raise HanoiError(error.failure.message) from error
        has_a_command = bool(self.task.command)
        self.students = students_in(self.paths, folder, cancel, of_any_language=has_a_command)

    def start(self, only: Sequence[int] | None = None) -> None:
        """Begin to mark the students who have no mark yet. `only` limits that to some indexes."""
        self._last_started = range(len(self.students)) if only is None else only
        self._marking.start(self._last_started, partial(self._mark_student, self.task))

    def stop(self) -> None:
        self._marking.stop()

    def close(self) -> None:
        self._marking.close()
        self._cleanup.close()

    def choose_program(self, index: int, program: Path | None) -> None:
        """Mark a student again, using this one of their files. With None, the marker picks one."""
        to_resume = self._last_started if self.is_being_marked else ()
        self.stop()
        self.reviews[index] = self.review_of(index)._replace(program=program)
        self.marks.pop(index, None)
        self.start(only=sorted({*to_resume, index}))

    def set_goal(self, peg: str) -> None:
        """Drop the marks, which were for another goal. The teacher's own scores stay."""
        if peg != self.task.goal:
            self.stop()
            self.task = self.task._replace(goal=peg)
            self.marks.clear()

    def files_of(self, student: Student) -> ProgramFiles:
        """Return the files that a student's program may use. They include no other student's."""
        if student.files:
            return student.files
        # The teacher gave this student as a single file, so nothing was unpacked.
        return self._private_files.public_files_beside(student.candidates[0], self.task.command)

    def hide_from_programs(self, path: Path) -> None:
        """Keep a file such as a gradebook from a student's program in the same folder."""
        self._private_files.add(path)

    def check_is_safe_to_write(self, path: Path) -> None:
        """Raise HanoiError if writing there would replace something that was handed in."""
        if not path.exists():
            return
        inputs = [Path(given) for given in self.paths if Path(given).exists()]

        def is_an_input(file_or_folder: Path) -> bool:
            return any(given.samefile(file_or_folder) for given in inputs)

        is_in_an_input_folder = any(map(is_an_input, path.resolve().parents))
        if is_an_input(path) or (is_in_an_input_folder and not is_marker_output(path)):
            message = Message(
                "{path} is one of the inputs, so it is not overwritten", path=printable_path(path)
            )
            raise HanoiError(message)

    def _mark_student(self, task: Task, index: int, cancel: Event) -> Mark:
        """Run one student's program, and return its mark. Raises NoRoom or Cancelled."""
        student = self.students[index]
        if student.problem:
            return needs_a_look(Message("{why}.", why=student.problem))
        chosen = self.review_of(index).program
        candidates = [chosen] if chosen else student.candidates
        try:
            return mark_student(candidates, self.files_of(student), task, cancel)
        except (NoRoom, Cancelled):
            raise
        except Exception as error:
            return needs_a_look(self._describe_error(error))

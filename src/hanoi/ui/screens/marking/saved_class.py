"""Keeps a teacher's work on a class in the data file, so that it is there on another day.

That work is each student's review (a score and a comment), the scoring (the score that each kind of
verdict earns), and the goal peg. `SavedClass` remembers what the data file holds, and writes only
what differs from that.

    saved = SavedClass(store, homework)              # Yesterday's scores are back in `homework`.
    homework.reviews[0] = Review(90, "Well done")
    saved.save()                                     # No other review is written.

The goal is stored with the first scores, because those were given for that goal, and whenever the
teacher switches it in the window. Merely opening the class with `--goal B` does not replace it.

No name and no code is stored. Students and their files are identified by digests (hashes).
"""

from copy import deepcopy
from dataclasses import dataclass, field
from threading import Event

from hanoi.marking.classes.digests import digests_of
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import Review
from hanoi.marking.scoring import Scoring
from hanoi.play.game import new_id
from hanoi.store.classes import (
    AddMembers,
    ClassMember,
    SaveClassSetting,
    SaveReview,
    read_class_rows,
)
from hanoi.store.database.writer import Change
from hanoi.store.store import Store
from hanoi.ui.screens.marking.class_json import encode_review, encode_scoring
from hanoi.ui.screens.marking.class_lookup import look_up_class


@dataclass(frozen=True)
class _Work:
    """A copy of the teacher's work. `_Work()` is that of a class on which nothing has been done."""

    reviews: dict[int, Review] = field(default_factory=dict)  # The key is a student's index.
    scoring: Scoring = field(default_factory=Scoring)
    goal: str | None = None


class SavedClass:
    def __init__(self, store: Store, homework: Homework, cancel: Event | None = None) -> None:
        """Put the stored reviews and scoring into an unpacked homework.

        This is slow, because it reads all the students' files. Raises Cancelled.
        """
        self._store = store
        self._homework = homework
        self._students = digests_of(homework.students, cancel or Event())
        found = look_up_class(self._students, read_class_rows(store))
        homework.reviews.update(found.reviews)
        homework.earlier_reviews.update(found.earlier_reviews)
        homework.scoring = found.scoring or homework.scoring

        self.scoring_of_last_class = found.scoring_of_last_class  # The teacher may copy this.
        self.goal = found.goal  # This goal is kept in the file. The homework's may differ.
        self._goal_on_screen = homework.task.goal  # `save` compares with this to notice a switch.
        self._class_id = found.class_id or new_id()
        self._in_file = self._copy_of_the_work()
        self._times_file_was_replaced = store.file.times_replaced

    def save(self) -> None:
        """Write whatever differs from the data file, as one transaction."""
        homework = self._homework
        # The store replaces a damaged file by an empty one, which needs all the work again.
        if self._times_file_was_replaced != self._store.file.times_replaced:
            self._times_file_was_replaced = self._store.file.times_replaced
            self._in_file = _Work()

        changes = self._review_changes()
        if homework.scoring != self._in_file.scoring:
            # The change is written later by another thread, so it gets a copy of the scoring.
            scoring = encode_scoring(deepcopy(homework.scoring))
            changes.append(SaveClassSetting(self._class_id, "scoring", scoring))

        are_the_first_scores = bool(changes) and self.goal is None
        if are_the_first_scores or homework.task.goal != self._goal_on_screen:
            self.goal = self._goal_on_screen = homework.task.goal
        if self.goal != self._in_file.goal:
            changes.append(SaveClassSetting(self._class_id, "goal", self.goal))

        if changes:
            self._store.writer.submit(*changes, self._list_of_students())
            self._in_file = self._copy_of_the_work()

    def has_review(self, change: SaveReview) -> bool:
        """Return whether a change that could not be written holds one of this class's reviews.

        If so, the teacher can still rescue that review before quitting, by saving the marks as CSV.
        """
        return any(change == self._change_for(index) for index in self._homework.reviews)

    def _copy_of_the_work(self) -> _Work:
        return _Work(dict(self._homework.reviews), deepcopy(self._homework.scoring), self.goal)

    def _review_changes(self) -> list[Change]:
        """Return a change for each review that differs from the file's, even if it is now empty."""
        now, in_file = self._homework.reviews, self._in_file.reviews
        if now == in_file:  # This quick test usually suffices, and `save` runs in every frame.
            return []
        return [
            self._change_for(index)
            for index in now.keys() | in_file.keys()
            if now.get(index, Review()) != in_file.get(index, Review())
        ]

    def _change_for(self, index: int) -> SaveReview:
        """Return the change that stores the review of the student at `index`."""
        student = self._students[index]
        review = encode_review(self._homework.review_of(index), student)
        # A review is tied to the student's files, so it is found again in any class that has them.
        # If the student handed in nothing, it is tied to this class instead.
        return SaveReview(student.student_digest, student.files_digest or self._class_id, review)

    def _list_of_students(self) -> AddMembers:
        """Return the change by which the class is recognised next time. It is safe to repeat."""
        members = tuple(
            ClassMember(student.student_digest, student.files_digest, student.has_namesake)
            for student in self._students
        )
        return AddMembers(self._class_id, members)

"""Keeps a teacher's work on a class in the data file, so that it is there on another day.

That work is each student's review (a score and a comment), the scoring (the score that each kind of
verdict earns), and the goal peg. `SavedClass` remembers what the data file holds, and writes only
what differs from that.

    saved = SavedClass(store, homework)              # Yesterday's scores are back in `homework`.
    homework.reviews[0] = Review(90, "Well done")
    saved.save()                                     # No other review is written.

No name and no code is stored. Students and their files are identified by digests (hashes).
"""

from copy import deepcopy
from dataclasses import dataclass, field
from threading import Event

from hanoi.marking.classes.digests import StudentDigests, digests_of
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
        # These are the reviews of old files, whose students have since handed in new ones.
        homework.earlier_reviews.update(found.earlier_reviews)
        homework.scoring = found.scoring or homework.scoring

        self.scoring_of_last_class = found.scoring_of_last_class  # The teacher may copy this.
        self._class_id = found.class_id or new_id()
        self._saved = _Work(dict(homework.reviews), deepcopy(homework.scoring), found.goal)
        self._goal_last_seen = homework.task.goal
        self._times_file_was_replaced = store.file.times_replaced

    @property
    def stored_goal(self) -> str | None:
        """The goal peg in the data file. The caller decides whether the homework adopts it."""
        return self._saved.goal

    def save(self) -> None:
        """Write whatever differs from the data file, as one transaction."""
        homework = self._homework
        # The store replaces a damaged file by a new one, which has to be given all the work again.
        is_a_new_file = self._store.file.times_replaced != self._times_file_was_replaced
        self._times_file_was_replaced = self._store.file.times_replaced
        in_file = _Work() if is_a_new_file else self._saved

        changes = self._review_changes(in_file.reviews)
        if homework.scoring != in_file.scoring:
            # The change is written later by another thread, so it gets a copy of the scoring.
            scoring = encode_scoring(deepcopy(homework.scoring))
            changes.append(SaveClassSetting(self._class_id, "scoring", scoring))
        goal = self._goal_to_store(is_saving_scores=bool(changes))
        self._goal_last_seen = homework.task.goal
        if goal != in_file.goal:
            changes.append(SaveClassSetting(self._class_id, "goal", goal))

        if changes:
            self._store.writer.submit(*changes, self._list_of_students())
            self._saved = _Work(dict(homework.reviews), deepcopy(homework.scoring), goal)

    def has_review(self, change: SaveReview) -> bool:
        """Return whether the change would store a review that a student of this class has now."""
        return any(
            change == self._review_change(self._students[index], review)
            for index, review in self._homework.reviews.items()
        )

    def _goal_to_store(self, *, is_saving_scores: bool) -> str | None:
        """Return the goal that the data file should have, which need not be the homework's.

        For example, opening a class with `--goal B` does not replace its stored "C". Switching to
        "B" in the window does.
        """
        goal = self._homework.task.goal
        teacher_has_switched = goal != self._goal_last_seen
        scores_lack_a_goal = is_saving_scores and self.stored_goal is None
        return goal if teacher_has_switched or scores_lack_a_goal else self.stored_goal

    def _review_changes(self, in_file: dict[int, Review]) -> list[Change]:
        """Return a change for each review that differs from the file's, even if it is now empty."""
        if self._homework.reviews == in_file:
            return []
        changes: list[Change] = []
        for index in self._homework.reviews.keys() | in_file.keys():
            review = self._homework.review_of(index)
            if review != in_file.get(index, Review()):
                changes.append(self._review_change(self._students[index], review))
        return changes

    def _review_change(self, student: StudentDigests, review: Review) -> Change:
        # A review is tied to the student's files, so it is found again in any class that has them.
        # If the student handed in nothing, it is tied to this class instead.
        reviewed_work = student.files_digest or self._class_id
        return SaveReview(student.student_digest, reviewed_work, encode_review(review, student))

    def _list_of_students(self) -> AddMembers:
        """Return the change by which the class is recognised next time. It is safe to repeat."""
        members = tuple(
            ClassMember(student.student_digest, student.files_digest, student.has_namesake)
            for student in self._students
        )
        return AddMembers(self._class_id, members)

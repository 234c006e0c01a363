"""Keeps a teacher's work on a class in the data file, so that it is there on another day.

That work is each student's review (a score and a comment), the scoring (the score that each kind of
verdict earns), and the goal peg. `SavedClass` remembers what the data file holds, and writes only
what differs from that.

    saved = SavedClass(store, homework)              # Yesterday's scores are back in `homework`.
    homework.reviews[0] = Review(90, "Well done")
    saved.save()                                     # Only that one review is written.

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


@dataclass
class _Stored:
    """What the data file holds for the class. The defaults mean that it holds nothing."""

    reviews: dict[int, Review] = field(default_factory=dict)  # The key is a student's index.
    scoring: Scoring = field(default_factory=Scoring)
    goal: str | None = None
    has_members: bool = False  # The members are the list of students that identifies the class.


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
        self._class_id = found.class_id or new_id()
        self._stored = _Stored(dict(homework.reviews), deepcopy(homework.scoring), found.goal)
        # The goal counts as changed by the teacher only when it differs from this one. So merely
        # opening the class with `--goal B` does not replace a stored "C".
        self._goal_at_last_save = homework.task.goal
        self._times_file_was_replaced = store.file.times_replaced

    @property
    def stored_goal(self) -> str | None:
        """The goal peg in the data file. The caller decides whether the homework adopts it."""
        return self._stored.goal

    def save(self) -> None:
        """Write whatever the teacher has changed, as one transaction."""
        goal = self._homework.task.goal
        must_write_goal = goal != self._goal_at_last_save and goal != self._stored.goal
        self._goal_at_last_save = goal

        if self._times_file_was_replaced != self._store.file.times_replaced:
            # The data file was damaged, and an empty one has replaced it. Forgetting what the old
            # one held makes the reviews and the scoring count as changes, so they are written too.
            self._times_file_was_replaced = self._store.file.times_replaced
            if self._stored.goal is not None:
                must_write_goal = True
            self._stored = _Stored()

        changes = [*self._review_changes(), *self._scoring_changes()]
        if changes and self._stored.goal is None:
            must_write_goal = True  # The first scores are stored with the goal that they are for.
        if changes or must_write_goal:
            self._write(changes, with_goal=must_write_goal)

    def has_review(self, change: SaveReview) -> bool:
        """Return whether the change would store a review that a student of this class has now."""
        return any(
            change == self._review_change(self._students[index], review)
            for index, review in self._homework.reviews.items()
        )

    def _write(self, changes: list[Change], *, with_goal: bool) -> None:
        """Write the changes, and the members too if this is the first write."""
        homework = self._homework
        goal = self._stored.goal
        if with_goal:
            goal = homework.task.goal
            changes = [*changes, SaveClassSetting(self._class_id, "goal", goal)]
        if not self._stored.has_members:
            changes = [*changes, AddMembers(self._class_id, self._members())]
        self._stored = _Stored(
            dict(homework.reviews), deepcopy(homework.scoring), goal, has_members=True
        )
        self._store.writer.submit(*changes)

    def _review_changes(self) -> list[Change]:
        if self._homework.reviews == self._stored.reviews:
            return []
        changes: list[Change] = []
        for index in self._homework.reviews.keys() | self._stored.reviews.keys():
            review = self._homework.review_of(index)
            if review != self._stored.reviews.get(index, Review()):
                changes.append(self._review_change(self._students[index], review))
        return changes

    def _review_change(self, student: StudentDigests, review: Review) -> Change:
        # A review is tied to the student's files, so it is found again in any class that has them.
        # If the student handed in nothing, it is tied to this class instead.
        reviewed_work = student.files_digest or self._class_id
        return SaveReview(student.student_digest, reviewed_work, encode_review(review, student))

    def _scoring_changes(self) -> list[Change]:
        scoring = self._homework.scoring
        if scoring == self._stored.scoring:
            return []
        # The change is written later by another thread, so it gets a copy of the scoring.
        return [SaveClassSetting(self._class_id, "scoring", encode_scoring(deepcopy(scoring)))]

    def _members(self) -> tuple[ClassMember, ...]:
        """Return the list of students by which the class will be recognised next time."""
        return tuple(
            ClassMember(student.student_digest, student.files_digest, student.has_namesake)
            for student in self._students
        )

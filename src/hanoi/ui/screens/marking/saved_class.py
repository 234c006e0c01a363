"""Keeps a teacher's work on a class in the data file: the reviews, the scoring and the goal peg.

    saved = SavedClass(store, homework)
    saved.load()                                     # Yesterday's scores are back in `homework`.
    homework.reviews[0] = Review(90, "Well done")
    saved.save()                                     # Only that one review is written.

No name and no code is stored. Students and their files are identified by digests (hashes).
"""

from copy import deepcopy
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


class SavedClass:
    def __init__(self, store: Store, homework: Homework) -> None:
        self._store = store
        self._homework = homework
        self._is_loaded = False
        self._class_id = new_id()
        self._students: list[StudentDigests] = []
        # This is the most recent scoring that the teacher has customised for any other class.
        self.scoring_of_last_class: Scoring | None = None

        # These say what the data file holds, so that `save` can write only the differences.
        self.stored_goal: str | None = None
        self._stored_reviews: dict[int, Review] = {}
        self._stored_scoring = Scoring()
        self._are_members_stored = False

        # `save` compares these with their present values, to notice that they have changed.
        self._last_seen_goal = homework.task.goal
        self._times_file_was_replaced = store.file.times_replaced

    def load(self, cancel: Event | None = None) -> None:
        """Fill in the homework's reviews and scoring. The caller may then adopt `stored_goal`.

        This is slow, because it reads all the unpacked files. Raises Cancelled.
        """
        homework = self._homework
        self._students = digests_of(homework.students, cancel or Event())
        found = look_up_class(self._students, read_class_rows(self._store))
        homework.reviews.update(found.reviews)
        homework.earlier_reviews.update(found.earlier_reviews)
        homework.scoring = found.scoring or homework.scoring
        self._class_id = found.class_id or self._class_id
        self.scoring_of_last_class = found.scoring_of_last_class
        self.stored_goal = found.goal
        self._stored_reviews = dict(homework.reviews)
        self._stored_scoring = deepcopy(homework.scoring)
        self._last_seen_goal = homework.task.goal
        self._times_file_was_replaced = self._store.file.times_replaced
        self._is_loaded = True

    def save(self) -> None:
        """Write whatever has changed, as one transaction. Before `load` has ended, do nothing."""
        if not self._is_loaded:
            return
        must_store_goal = self._has_teacher_chosen_another_goal()
        self._last_seen_goal = self._homework.task.goal
        # The store replaces a damaged data file by a new one, which may lack any of our rows.
        if self._times_file_was_replaced != self._store.file.times_replaced:
            self._times_file_was_replaced = self._store.file.times_replaced
            if self.stored_goal:
                must_store_goal = True
            self._forget_what_was_stored()

        changes = [*self._review_changes(), *self._scoring_changes()]
        if not changes and not must_store_goal:
            return
        # The goal and the members are first stored along with the teacher's first change.
        if must_store_goal or self.stored_goal is None:
            self.stored_goal = self._homework.task.goal
            changes.append(SaveClassSetting(self._class_id, "goal", self.stored_goal))
        if not self._are_members_stored:
            self._are_members_stored = True
            changes.append(AddMembers(self._class_id, self._members()))
        self._stored_reviews = dict(self._homework.reviews)
        self._stored_scoring = deepcopy(self._homework.scoring)
        self._store.writer.submit(*changes)

    def _has_teacher_chosen_another_goal(self) -> bool:
        """Return whether the goal has just been changed, to one that is not the stored goal.

        The class may have been opened with `--goal B`. That alone does not replace a stored "C".
        """
        goal = self._homework.task.goal
        return goal != self._last_seen_goal and goal != self.stored_goal

    def _forget_what_was_stored(self) -> None:
        self.stored_goal = None
        self._stored_reviews = {}
        self._stored_scoring = Scoring()
        self._are_members_stored = False

    def _review_changes(self) -> list[Change]:
        if self._homework.reviews == self._stored_reviews:
            return []
        changes: list[Change] = []
        for index in self._homework.reviews.keys() | self._stored_reviews.keys():
            review = self._homework.review_of(index)
            if review != self._stored_reviews.get(index, Review()):
                changes.append(self._review_change(self._students[index], review))
        return changes

    def _review_change(self, student: StudentDigests, review: Review) -> Change:
        # A review is tied to the student's files, so it is found again in any class that has them.
        # If the student handed in nothing, it is tied to this class instead.
        reviewed_work = student.files_digest or self._class_id
        return SaveReview(student.student_digest, reviewed_work, encode_review(review, student))

    def _scoring_changes(self) -> list[Change]:
        scoring = self._homework.scoring
        if scoring == self._stored_scoring:
            return []
        # The change is written later by another thread, so it gets a copy of the scoring.
        return [SaveClassSetting(self._class_id, "scoring", encode_scoring(deepcopy(scoring)))]

    def _members(self) -> tuple[ClassMember, ...]:
        """Return the list of students by which the class will be recognised next time."""
        return tuple(
            ClassMember(student.student_digest, student.files_digest, student.has_namesake)
            for student in self._students
        )

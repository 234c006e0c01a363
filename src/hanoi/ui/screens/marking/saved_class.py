"""Keeps a teacher's work on a class in the data file, so that it is there on another day.

That work is each student's review (a score and a comment), the scoring (the score that each kind of
verdict earns), and the goal peg. `SavedClass` remembers what the data file holds, and writes only
what differs from that.

    saved = SavedClass.load_into(homework, store)    # Yesterday's scores are back in `homework`.
    homework.reviews[0] = Review(90, "Well done")
    saved.save()                                     # No other review is written.

The goal is stored at two moments: along with the teacher's first work, which was done for that
goal, and when they switch it in the window. Opening the class with `--goal B` does not replace it.

No name and no code is stored. Students and their files are identified by digests (hashes).
"""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from threading import Event
from typing import Self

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
from hanoi.ui.screens.marking.class_lookup import FoundClass, look_up_class
from hanoi.ui.screens.marking.review_lookup import StoredReviews


@dataclass(frozen=True)
class _Work:
    """A copy of the teacher's work. `_Work()` is that of a class on which nothing has been done."""

    reviews: dict[int, Review] = field(default_factory=dict)  # The key is a student's index.
    scoring: Scoring = field(default_factory=Scoring)
    goal: str | None = None


class SavedClass:
    @classmethod
    def load_into(cls, homework: Homework, store: Store, cancel: Event | None = None) -> Self:
        """Put the stored reviews and scoring into an unpacked homework.

        This is slow, because it reads all the students' files. Raises Cancelled.
        """
        digests = digests_of(homework.students, cancel or Event())
        rows = read_class_rows(store)
        found = look_up_class(digests, rows)
        reviews = StoredReviews(rows, found.ids)
        for index, student in enumerate(digests):
            if review := reviews.present(student):
                homework.reviews[index] = review
            if review := reviews.earlier(student):  # It is about files that have been replaced.
                homework.earlier_reviews[index] = review
        homework.scoring = found.scoring or homework.scoring
        return cls(homework, store, digests, found)

    def __init__(
        self,
        homework: Homework,
        store: Store,
        digests: Sequence[StudentDigests],
        found: FoundClass,
    ) -> None:
        self._homework = homework
        self._store = store
        self._digests = digests
        self._class_id = found.ids[-1] if found.ids else new_id()
        self.scoring_to_offer = found.scoring_to_offer  # The teacher used it for another homework.
        self.stored_goal = found.goal  # This is None until the teacher has done some work.
        self._goal_at_previous_save = homework.task.goal
        # The store's writer keeps trying until a change is written, so this counts as stored.
        self._last_submitted = self._copy_of_the_work()
        self._times_file_was_replaced = store.file.times_replaced

    def save(self) -> None:
        """Write whatever differs from the data file, as one transaction."""
        # The store replaces a damaged file by an empty one, which needs all the work again.
        if self._times_file_was_replaced != self._store.file.times_replaced:
            self._times_file_was_replaced = self._store.file.times_replaced
            self._last_submitted = _Work()

        changes = self._review_changes()
        if self._homework.scoring != self._last_submitted.scoring:
            # The change is written later by another thread, so it gets a copy of the scoring.
            scoring = encode_scoring(deepcopy(self._homework.scoring))
            changes.append(SaveClassSetting(self._class_id, "scoring", scoring))
        self._update_stored_goal(has_new_work=bool(changes))
        if self.stored_goal != self._last_submitted.goal:
            changes.append(SaveClassSetting(self._class_id, "goal", self.stored_goal))

        if changes:
            self._store.writer.submit(*changes, self._membership_change())
            self._last_submitted = self._copy_of_the_work()

    def is_current_review(self, change: SaveReview) -> bool:
        """Return whether the change stores one of the reviews that this class has now."""
        return any(change == self._change_for(index) for index in self._homework.reviews)

    def _update_stored_goal(self, *, has_new_work: bool) -> None:
        goal = self._homework.task.goal
        is_first_work = has_new_work and self.stored_goal is None
        was_switched = goal != self._goal_at_previous_save
        if is_first_work or was_switched:
            self.stored_goal = goal
        self._goal_at_previous_save = goal

    def _copy_of_the_work(self) -> _Work:
        homework = self._homework
        return _Work(dict(homework.reviews), deepcopy(homework.scoring), self.stored_goal)

    def _review_changes(self) -> list[Change]:
        """Return a change for each review that differs from the file's, even if it is now empty."""
        now, before = self._homework.reviews, self._last_submitted.reviews
        if now == before:  # This quick test usually suffices, and `save` runs in every frame.
            return []
        return [
            self._change_for(index)
            for index in now.keys() | before.keys()
            if now.get(index, Review()) != before.get(index, Review())
        ]

    def _change_for(self, index: int) -> SaveReview:
        """Return the change that stores the review of the student at `index`."""
        student = self._digests[index]
        review = encode_review(self._homework.review_of(index), student)
        # A review is tied to the student's files, so it is found again in any class that has them.
        # If the student handed in nothing, it is tied to this class instead.
        files_digest_or_class_id = student.files_digest or self._class_id
        return SaveReview(student.student_digest, files_digest_or_class_id, review)

    def _membership_change(self) -> AddMembers:
        """Return the change by which the class is recognised next time. It is safe to repeat."""
        members = tuple(
            ClassMember(student.student_digest, student.files_digest, student.has_namesake)
            for student in self._digests
        )
        return AddMembers(self._class_id, members)

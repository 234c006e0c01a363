"""Finds the stored reviews of a class's students. A review is a score and the teacher's comment.

A review is stored under two digests (hashes): one of the student, and one of the files that it is
about. If the teacher gave Bob 60 and he has since handed in a new program, he has no present
review, but the 60 is shown beside his name as an earlier one.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from hanoi.core.errors import INVALID_DATA
from hanoi.marking.classes.digests import StudentDigests
from hanoi.marking.classes.results import Review
from hanoi.store.classes import ClassMember, ClassRows
from hanoi.ui.screens.marking.class_json import decode_review

_NO_FILES = ""  # This is the digest of the files of a student who has handed in nothing.


class StoredReviews:
    def __init__(self, rows: ClassRows, class_ids: Sequence[str]) -> None:
        """`rows` come from the data file, in which the open class has these ids."""
        self._json_by_digests: dict[tuple[str, str], str] = {}
        for student_digest, subject, review_json in rows.reviews:
            # A review's subject is normally some files. If the student handed in nothing, it is the
            # class instead. Otherwise the review would apply to every homework that they miss.
            files_digest = _NO_FILES if subject in class_ids else subject
            self._json_by_digests[student_digest, files_digest] = review_json

        # A student is stored as a member once for each version of their files, oldest first.
        self._versions_by_student: dict[str, list[ClassMember]] = defaultdict(list)
        for class_id, member in rows.members:
            if class_id in class_ids:
                self._versions_by_student[member.student].append(member)

    def present(self, student: StudentDigests) -> Review | None:
        """Return the review of the files that the student has now."""
        review = self._review_of(student, student.files_digest)
        return None if review == Review() else review

    def earlier(self, student: StudentDigests) -> Review | None:
        """Return the latest score and comment that the student got for files since replaced."""
        versions = self._versions_by_student[student.student_digest]
        if student.has_namesake or any(version.has_namesake for version in versions):
            return None  # Two students share this name, so the other files may belong to either.
        latest = None
        for version in versions:
            if version.files == student.files_digest:
                break  # If the teacher has opened an old download, the rest are later versions.
            review = self._review_of(student, version.files)
            if review.score is not None or review.comment:
                latest = Review(review.score, review.comment)
        return latest

    def _review_of(self, student: StudentDigests, files_digest: str) -> Review:
        """Return the review of these files, or an empty one if it is missing or damaged."""
        if review_json := self._json_by_digests.get((student.student_digest, files_digest)):
            with suppress(*INVALID_DATA):
                return decode_review(json.loads(review_json), student)
        return Review()

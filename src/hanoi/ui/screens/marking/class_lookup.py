"""Finds the scores and settings that the data file holds for a class that is opened again.

The data file knows students and their files only by their digests (hashes). Suppose that the
teacher gave Ann 90 and Bob 60 yesterday, and that today's zip has a new program from Bob. Ann's
files are unchanged, so the class is recognised and she has her 90 again. Bob has no score now, but
his 60 is reported as an earlier review.

A "review" is the teacher's score and comment for one student. A "submission" is one student with
one version of their files, so Bob now has two. The data file calls each a `ClassMember`.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from hanoi.core.errors import INVALID_DATA
from hanoi.marking.classes.digests import StudentDigests
from hanoi.marking.classes.results import Review
from hanoi.marking.scoring import Scoring
from hanoi.store.classes import ClassMember, ClassRows
from hanoi.ui.screens.marking.class_json import decode_review, decode_scoring


@dataclass
class LookupResult:
    """What the data file holds about a class."""

    class_id: str | None = None  # This is None if the class was not recognised.
    goal: str | None = None  # The tower has to end on this peg.
    scoring: Scoring | None = None  # These are the rules that turn a program's mark into a score.
    # These two map a student's index to the review of their present files, and of earlier ones.
    reviews: dict[int, Review] = field(default_factory=dict)
    earlier_reviews: dict[int, Review] = field(default_factory=dict)
    # The teacher may copy this. It is the latest scoring of another class that is not the default.
    scoring_of_last_class: Scoring | None = None


def look_up_class(students: Sequence[StudentDigests], rows: ClassRows) -> LookupResult:
    """Return what the data file's rows, which are oldest first, say about these students."""
    # One class can have several ids, because two windows that open it at once each give it one.
    class_ids = _ids_of_matching_classes(students, rows)
    found = LookupResult(class_id=class_ids[-1] if class_ids else None)
    _fill_in_settings(found, rows, class_ids)
    _fill_in_reviews(found, students, rows, class_ids)
    return found


def _ids_of_matching_classes(students: Sequence[StudentDigests], rows: ClassRows) -> list[str]:
    """Return the ids of the stored classes that match these students, oldest first."""
    submissions_by_class: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, submission in rows.members:
        submissions_by_class[class_id].append(submission)
    return [
        class_id
        for class_id, submissions in submissions_by_class.items()
        if _is_same_class(students, submissions)
    ]


def _is_same_class(students: Sequence[StudentDigests], stored: Sequence[ClassMember]) -> bool:
    """Return whether a stored class is the same homework, and not another by the same students.

    Only the students who are in both classes count. Either at least half of them have handed in the
    same files again, or at least one has and nobody's submission has changed. The second rule is
    for a class in which most students have handed in nothing.
    """
    stored_students = {submission.student for submission in stored}
    stored_submissions = {(submission.student, submission.files) for submission in stored}
    in_both = [student for student in students if student.student_digest in stored_students]
    unchanged = [
        student
        for student in in_both
        if (student.student_digest, student.files_digest) in stored_submissions
    ]
    # Handing in nothing twice does not show that the homework is the same.
    with_same_files = [student for student in unchanged if student.files_digest]
    if not with_same_files:
        return False
    half_have_same_files = len(with_same_files) >= len(in_both) / 2
    nobody_has_changed = len(unchanged) == len(in_both)
    return half_have_same_files or nobody_has_changed


def _fill_in_settings(found: LookupResult, rows: ClassRows, class_ids: Collection[str]) -> None:
    """Set `goal`, `scoring` and `scoring_of_last_class`. A later row overrides an earlier one."""
    other_scorings: dict[str, Scoring] = {}
    for class_id, name, value_json in rows.settings:
        is_this_class = class_id in class_ids
        with suppress(*INVALID_DATA):
            value = json.loads(value_json)
            if name == "goal" and is_this_class and value in ("B", "C"):
                found.goal = value
            elif name == "scoring" and is_this_class:
                found.scoring = decode_scoring(value)
            elif name == "scoring":
                # Removing the old entry keeps the most recently changed class last.
                other_scorings.pop(class_id, None)
                other_scorings[class_id] = decode_scoring(value)
    customised = [scoring for scoring in other_scorings.values() if scoring != Scoring()]
    found.scoring_of_last_class = customised[-1] if customised else None


def _fill_in_reviews(
    found: LookupResult,
    students: Sequence[StudentDigests],
    rows: ClassRows,
    class_ids: Collection[str],
) -> None:
    """Set `reviews` and `earlier_reviews`."""
    review_jsons = _review_jsons_by_submission(rows, class_ids)
    submissions_by_student: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, submission in rows.members:
        if class_id in class_ids:
            submissions_by_student[submission.student].append(submission)

    def review_of(student: StudentDigests, files_digest: str) -> Review:
        return decode_review(review_jsons.get((student.student_digest, files_digest)), student)

    for index, student in enumerate(students):
        review = review_of(student, student.files_digest)
        if review != Review():
            found.reviews[index] = review
        submissions = submissions_by_student[student.student_digest]
        # Of several earlier reviews, the latest is kept.
        for files_digest in _digests_of_earlier_files(student, submissions):
            earlier = review_of(student, files_digest)
            if earlier.score is not None or earlier.comment:
                # A review may also say which file to mark. That choice was among the old files.
                found.earlier_reviews[index] = Review(earlier.score, earlier.comment)


def _review_jsons_by_submission(
    rows: ClassRows, class_ids: Collection[str]
) -> dict[tuple[str, str], str]:
    """Map (student digest, files digest) to a review's JSON. Having no files has the digest ""."""
    review_jsons = {}
    for student_digest, files_digest_or_class_id, review_json in rows.reviews:
        # If the student handed in nothing, the row has the class's id in place of a digest.
        # Otherwise the review would apply to every homework for which they hand in nothing.
        if files_digest_or_class_id in class_ids:
            review_jsons[student_digest, ""] = review_json
        elif files_digest_or_class_id:
            review_jsons[student_digest, files_digest_or_class_id] = review_json
    return review_jsons


def _digests_of_earlier_files(
    student: StudentDigests, submissions: Sequence[ClassMember]
) -> list[str]:
    """Return the files digest of each submission before the present one, oldest first."""
    if student.has_namesake or any(submission.has_namesake for submission in submissions):
        return []  # Two students share this name, so the other files may belong to either.
    files_digests = [submission.files for submission in submissions]
    if student.files_digest in files_digests:
        return files_digests[: files_digests.index(student.files_digest)]
    return files_digests

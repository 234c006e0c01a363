"""Finds the scores and settings that the data file holds for a class that is opened again.

The data file knows students and their files only by their digests (hashes). Suppose that the
teacher gave Ann 90 and Bob 60 yesterday, and that today's zip has a new program from Bob. Ann's
files are unchanged, so the class is recognised and she has her 90 again. Bob has no score now, but
his 60 is reported as an earlier review.

The entry point is `look_up_class`.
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
    """What the data file holds. A review is a score and a comment, keyed by a student's index."""

    class_id: str | None = None  # This is None if the class was not recognised.
    goal: str | None = None
    scoring: Scoring | None = None
    reviews: dict[int, Review] = field(default_factory=dict)
    earlier_reviews: dict[int, Review] = field(default_factory=dict)
    # This is the most recent scoring that the teacher has customised for any other class.
    scoring_of_last_class: Scoring | None = None


def look_up_class(students: Sequence[StudentDigests], rows: ClassRows) -> LookupResult:
    """Return what the rows say about these students. The rows are in order, oldest first."""
    # One class can have several ids, because two windows that open it at once each give it one.
    class_ids = _ids_of_matching_classes(students, rows)
    found = LookupResult(class_id=class_ids[-1] if class_ids else None)
    _fill_in_settings(found, rows, class_ids)
    _fill_in_reviews(found, students, rows, class_ids)
    return found


def _ids_of_matching_classes(students: Sequence[StudentDigests], rows: ClassRows) -> list[str]:
    """Return the ids of the stored classes that match these students, oldest first."""
    members_by_class: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, member in rows.members:
        members_by_class[class_id].append(member)
    return [
        class_id
        for class_id, members in members_by_class.items()
        if _is_same_class(students, members)
    ]


def _is_same_class(students: Sequence[StudentDigests], members: Sequence[ClassMember]) -> bool:
    """Return whether a stored class is the same homework, and not another by the same students.

    Only the students who are in both classes are compared.
    """
    stored_students = {member.student for member in members}
    stored_submissions = {(member.student, member.files) for member in members}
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
    # This recognises a class in which most students have handed in nothing.
    nobody_has_changed = len(unchanged) == len(in_both)
    return half_have_same_files or nobody_has_changed


def _fill_in_settings(found: LookupResult, rows: ClassRows, class_ids: Collection[str]) -> None:
    """Set the goal and both scorings. A later row overrides an earlier one."""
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
    """Set each student's review, and the last review of files that they handed in before."""
    review_jsons = _review_jsons_by_submission(rows, class_ids)
    # A student is stored as a member once for each set of files that they have handed in.
    submissions_by_student: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, member in rows.members:
        if class_id in class_ids:
            submissions_by_student[member.student].append(member)

    def review_of(student: StudentDigests, files_digest: str) -> Review:
        return decode_review(review_jsons.get((student.student_digest, files_digest)), student)

    for index, student in enumerate(students):
        review = review_of(student, student.files_digest)
        if review != Review():
            found.reviews[index] = review
        submissions = submissions_by_student[student.student_digest]
        for files_digest in _digests_of_earlier_files(student, submissions):
            earlier = review_of(student, files_digest)
            if earlier.score is not None or earlier.comment:
                # The program that the teacher chose was among the old files, so it is dropped.
                found.earlier_reviews[index] = earlier._replace(program=None)


def _review_jsons_by_submission(
    rows: ClassRows, class_ids: Collection[str]
) -> dict[tuple[str, str], str]:
    """Map (student digest, files digest) to a review's JSON. Having no files has the digest ""."""
    review_jsons = {}
    for student_digest, reviewed_work, review_json in rows.reviews:
        # A row names the work by the digest of its files. If the student handed in nothing, it
        # has the class's id instead, so that the review is not used for other homework.
        if reviewed_work in class_ids:
            review_jsons[student_digest, ""] = review_json
        elif reviewed_work:
            review_jsons[student_digest, reviewed_work] = review_json
    return review_jsons


def _digests_of_earlier_files(
    student: StudentDigests, submissions: Sequence[ClassMember]
) -> list[str]:
    """Return a digest for each set of files from before the present one, oldest first."""
    if student.has_namesake or any(submission.has_namesake for submission in submissions):
        return []  # Two students share this name, so the other files may belong to either.
    files_digests = [submission.files for submission in submissions]
    if student.files_digest in files_digests:
        return files_digests[: files_digests.index(student.files_digest)]
    return files_digests

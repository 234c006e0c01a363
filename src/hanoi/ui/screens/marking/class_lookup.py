"""Finds the scores and settings that the data file holds for a class that is opened again.

The data file knows students and their files only by their digests (hashes). Suppose that the
teacher gave Ann 90 and Bob 60 yesterday, and that today's zip has a new program from Bob. Ann's
files are unchanged, so the class is recognised and she has her 90 again. Bob has no score now, but
his 60 is reported as an earlier review. A "review" is a student's score and the teacher's comment.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from hanoi.core.errors import INVALID_DATA
from hanoi.marking.classes.digests import StudentDigests
from hanoi.marking.classes.results import Review
from hanoi.marking.scoring import Scoring
from hanoi.store.classes import ClassMember, ClassRows
from hanoi.ui.screens.marking.class_json import decode_goal, decode_review, decode_scoring

T = TypeVar("T")


class LookupResult(NamedTuple):
    class_id: str | None  # This is None if the class was not recognised.
    goal: str | None  # The tower has to end on this peg.
    scoring: Scoring | None  # These are the rules that turn a program's verdict into a score.
    # The teacher may copy this. It is the latest scoring of another class that is not the default.
    scoring_of_last_class: Scoring | None
    # These two map a student's index to the review of their present files, and of earlier ones.
    reviews: dict[int, Review]
    earlier_reviews: dict[int, Review]


def look_up_class(students: Sequence[StudentDigests], rows: ClassRows) -> LookupResult:
    """Return what the data file's rows, which are oldest first, say about these students."""
    classes: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, member in rows.members:
        classes[class_id].append(member)
    # One class can have several ids, because two windows that open it at once each give it one.
    our_ids = [id for id, members in classes.items() if _is_same_class(students, members)]

    goals = _read_setting(rows, "goal", decode_goal)
    scorings = _read_setting(rows, "scoring", decode_scoring)
    other_scorings = [scoring for id, scoring in scorings.items() if id not in our_ids]
    reviews, earlier_reviews = _find_reviews(students, rows, our_ids)
    return LookupResult(
        class_id=_last(our_ids),
        goal=_last([goal for id, goal in goals.items() if id in our_ids]),
        scoring=_last([scoring for id, scoring in scorings.items() if id in our_ids]),
        scoring_of_last_class=_last([other for other in other_scorings if other != Scoring()]),
        reviews=reviews,
        earlier_reviews=earlier_reviews,
    )


def _is_same_class(students: Sequence[StudentDigests], stored: Sequence[ClassMember]) -> bool:
    """Return whether a stored class is the same homework, and not another by the same students.

    Here are three examples, each with 30 students who are in both classes:

        same files   other files   no files both times
            20           10                 0            Yes, since at least half are the same.
             5            0                25            Yes, since nothing has changed.
             1           29                 0            No, one student handed in old work.
    """
    stored_students = {member.student for member in stored}
    stored_work = {(member.student, member.files) for member in stored}
    same_files = other_files = no_files = 0
    for student in students:
        if student.student_digest not in stored_students:
            continue
        if (student.student_digest, student.files_digest) not in stored_work:
            other_files += 1
        elif student.files_digest:
            same_files += 1
        else:
            no_files += 1
    return same_files > 0 and (same_files >= other_files + no_files or other_files == 0)


def _read_setting(rows: ClassRows, setting: str, decode: Callable[[Any], T]) -> dict[str, T]:
    """Map each class's id to its value of a setting. The one that was changed last comes last."""
    values: dict[str, T] = {}
    for class_id, name, value_json in rows.settings:
        if name == setting:
            values.pop(class_id, None)  # Assigning alone would leave the class in its old place.
            with suppress(*INVALID_DATA):
                values[class_id] = decode(json.loads(value_json))
    return values


def _find_reviews(
    students: Sequence[StudentDigests], rows: ClassRows, our_ids: Sequence[str]
) -> tuple[dict[int, Review], dict[int, Review]]:
    """Return the reviews of the students' present files, and the latest ones of earlier files."""
    # Having no files has the digest "". The review of such a student is stored under the class's id
    # instead, so that it does not apply to every homework for which they hand in nothing.
    review_jsons = {
        (student, "" if files in our_ids else files): review_json
        for student, files, review_json in rows.reviews
    }

    def review_of(student: StudentDigests, files: str) -> Review:
        try:
            return decode_review(json.loads(review_jsons[student.student_digest, files]), student)
        except INVALID_DATA:  # The review is missing or damaged.
            return Review()

    # A student has one row in `members` for each version of their files.
    versions: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, member in rows.members:
        if class_id in our_ids:
            versions[member.student].append(member)

    reviews, earlier_reviews = {}, {}
    for index, student in enumerate(students):
        review = review_of(student, student.files_digest)
        if review != Review():
            reviews[index] = review
        for files in _earlier_files(student, versions[student.student_digest]):
            earlier = review_of(student, files)
            if earlier.score is not None or earlier.comment:
                earlier_reviews[index] = Review(earlier.score, earlier.comment)
    return reviews, earlier_reviews


def _earlier_files(student: StudentDigests, versions: Sequence[ClassMember]) -> list[str]:
    """Return the digest of each version of the files before the present one, oldest first."""
    if student.has_namesake or any(version.has_namesake for version in versions):
        return []  # Two students share this name, so the other files may belong to either.
    digests = [version.files for version in versions]
    if student.files_digest in digests:
        return digests[: digests.index(student.files_digest)]
    return digests


def _last(items: Sequence[T]) -> T | None:
    return items[-1] if items else None

"""Finds the scores and settings that the data file holds for a class that is opened again.

The data file knows students and their files only by their digests (hashes). Suppose that the
teacher gave Ann 90 and Bob 60 yesterday, and that today's zip has a new program from Bob. Ann's
files are unchanged, so the class is recognised and she has her 90 again. Bob has no score now, but
his 60 is reported as an earlier review. A "review" is a student's score and the teacher's comment.

A "class" here is one homework: the same students are another class when they hand in the next one.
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
NO_FILES = ""  # This is the digest of the files of a student who has handed in nothing.
EMPTY_REVIEW = Review()
ReviewJsons = dict[tuple[str, str], str]  # A key has the digests of a student and of their files.


class LookupResult(NamedTuple):
    class_id: str | None  # This is None if the class was not recognised.
    goal: str | None  # The tower has to end on this peg.
    scoring: Scoring | None  # These are the rules that turn a program's verdict into a score.
    scoring_to_offer: Scoring | None  # The latest custom scoring that was used for another class.
    # In these two, the key is a student's index.
    reviews: dict[int, Review]  # These are about the files that the students have now.
    earlier_reviews: dict[int, Review]  # These are about files that have since been replaced.


def look_up_class(students: Sequence[StudentDigests], rows: ClassRows) -> LookupResult:
    """Return what the data file's rows, which are oldest first, say about these students."""
    classes: dict[str, list[ClassMember]] = defaultdict(list)
    for class_id, member in rows.members:
        classes[class_id].append(member)
    # One class can have several ids, because two windows that open it at once each give it one.
    our_ids = [id for id, members in classes.items() if _is_same_homework(students, members)]

    goals = _read_setting(rows, "goal", decode_goal)
    scorings = _read_setting(rows, "scoring", decode_scoring)
    default_scoring = Scoring()
    other_scorings = [scoring for id, scoring in scorings.items() if id not in our_ids]
    review_jsons = _review_jsons(rows, our_ids)
    our_members = [member for id, member in rows.members if id in our_ids]
    return LookupResult(
        class_id=_last(our_ids),
        goal=_last([goal for id, goal in goals.items() if id in our_ids]),
        scoring=_last([scoring for id, scoring in scorings.items() if id in our_ids]),
        scoring_to_offer=_last([other for other in other_scorings if other != default_scoring]),
        reviews=_present_reviews(students, review_jsons),
        earlier_reviews=_earlier_reviews(students, review_jsons, our_members),
    )


def _is_same_homework(students: Sequence[StudentDigests], stored: Sequence[ClassMember]) -> bool:
    """Return whether a stored class is this homework, going by the students who are in both.

    unchanged   changed   empty both times
        20         10             0           Yes, since at least half are unchanged.
         5          0            25           Yes, since nobody has changed.
         1         29             0           No, one student has handed in old work.
         0          0            30           No, since that would fit any homework.
    """
    stored_students = {member.student for member in stored}
    stored_work = {(member.student, member.files) for member in stored}
    in_both = [student for student in students if student.student_digest in stored_students]
    unchanged = changed = 0
    for student in in_both:
        if (student.student_digest, student.files_digest) not in stored_work:
            changed += 1
        elif student.files_digest != NO_FILES:
            unchanged += 1
    half_are_unchanged = unchanged >= len(in_both) / 2
    return unchanged > 0 and (half_are_unchanged or changed == 0)


def _read_setting(rows: ClassRows, setting: str, decode: Callable[[Any], T]) -> dict[str, T]:
    """Map each class's id to its value of a setting. The one that was changed last comes last."""
    values: dict[str, T] = {}
    for class_id, name, value_json in rows.settings:
        if name == setting:
            values.pop(class_id, None)  # Assigning alone would leave the class in its old place.
            with suppress(*INVALID_DATA):
                values[class_id] = decode(json.loads(value_json))
    return values


def _review_jsons(rows: ClassRows, our_ids: Sequence[str]) -> ReviewJsons:
    """Return the stored reviews.

    If a student handed in nothing, their review is stored with the class's id in place of a digest
    of files. Otherwise it would apply to every homework for which they hand in nothing.
    """
    jsons = {}
    for student_digest, files_digest_or_class_id, review_json in rows.reviews:
        is_our_class_id = files_digest_or_class_id in our_ids
        files_digest = NO_FILES if is_our_class_id else files_digest_or_class_id
        jsons[student_digest, files_digest] = review_json
    return jsons


def _present_reviews(students: Sequence[StudentDigests], jsons: ReviewJsons) -> dict[int, Review]:
    reviews = [_review_of(student, student.files_digest, jsons) for student in students]
    return {index: review for index, review in enumerate(reviews) if review != EMPTY_REVIEW}


def _earlier_reviews(
    students: Sequence[StudentDigests], jsons: ReviewJsons, members: Sequence[ClassMember]
) -> dict[int, Review]:
    """Return the latest score or comment that each student was given for earlier files."""
    # A student is in `members` once for each version of their files.
    versions: dict[str, list[ClassMember]] = defaultdict(list)
    for member in members:
        versions[member.student].append(member)
    latest = {}
    for index, student in enumerate(students):
        for files_digest in reversed(_earlier_files(student, versions[student.student_digest])):
            review = _review_of(student, files_digest, jsons)
            if review.score is not None or review.comment:
                latest[index] = Review(review.score, review.comment)
                break
    return latest


def _review_of(student: StudentDigests, files_digest: str, jsons: ReviewJsons) -> Review:
    if review_json := jsons.get((student.student_digest, files_digest)):
        with suppress(*INVALID_DATA):  # A damaged review counts as empty.
            return decode_review(json.loads(review_json), student)
    return EMPTY_REVIEW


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

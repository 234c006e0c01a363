"""Recognises a class that is opened again, and finds the settings that were stored for it.

A "class" is one batch of homework, so the same students are another class next week. The data file
knows a class by its members: a digest (hash) of each student's name, with a digest of their files.

Suppose that the teacher marked Ann and Bob yesterday, and that today's zip has a new program from
Bob. Ann's files are unchanged, so this is the same class, and it gets yesterday's settings back.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from hanoi.core.errors import INVALID_DATA
from hanoi.marking.classes.digests import StudentDigests
from hanoi.marking.scoring import Scoring
from hanoi.store.classes import ClassMember, ClassRows
from hanoi.ui.screens.marking.class_json import decode_goal, decode_scoring

T = TypeVar("T")


class FoundClass(NamedTuple):
    # A new class has no id. If two windows have opened it at once, each has given it one.
    ids: list[str]
    goal: str | None  # The tower has to end on this peg.
    scoring: Scoring | None  # These are the rules that turn a program's verdict into a score.
    scoring_to_offer: Scoring | None  # The teacher last chose this for another class.


def look_up_class(students: Sequence[StudentDigests], rows: ClassRows) -> FoundClass:
    """Return what the data file's rows say about the class that has these students."""
    members_by_class = defaultdict(list)
    for class_id, member in rows.members:
        members_by_class[class_id].append(member)
    ids = [id for id, members in members_by_class.items() if _is_same_class(students, members)]

    goal = scoring = scoring_to_offer = None
    # The oldest setting comes first, so the newest is the one that remains.
    for class_id, stored_goal in _settings_called("goal", rows, decode_goal):
        if class_id in ids:
            goal = stored_goal
    for class_id, stored_scoring in _settings_called("scoring", rows, decode_scoring):
        if class_id in ids:
            scoring = stored_scoring
        elif stored_scoring != Scoring():  # The default scoring is not worth offering.
            scoring_to_offer = stored_scoring
    return FoundClass(ids, goal, scoring, scoring_to_offer)


def _is_same_class(students: Sequence[StudentDigests], stored: Sequence[ClassMember]) -> bool:
    """Return whether these students have handed in the same homework as a stored class.

    One unchanged program among many changed ones proves nothing, since a student may hand in last
    week's work by mistake. Handing in nothing twice proves nothing either.
    """
    stored_students = {member.student for member in stored}
    stored_work = {(member.student, member.files) for member in stored}
    changed = unchanged = empty_both_times = 0
    for student in students:
        if student.student_digest not in stored_students:
            continue
        if (student.student_digest, student.files_digest) not in stored_work:
            changed += 1
        elif student.files_digest:
            unchanged += 1
        else:
            empty_both_times += 1
    half_are_unchanged = unchanged >= changed + empty_both_times
    return unchanged > 0 and (changed == 0 or half_are_unchanged)


def _settings_called(name: str, rows: ClassRows, decode: Callable[[Any], T]) -> list[tuple[str, T]]:
    """Return the id of each class that has this setting, with its value, oldest first."""
    found = []
    for class_id, stored_name, value_json in rows.settings:
        if stored_name == name:
            with suppress(*INVALID_DATA):  # A damaged setting counts as missing.
                found.append((class_id, decode(json.loads(value_json))))
    return found

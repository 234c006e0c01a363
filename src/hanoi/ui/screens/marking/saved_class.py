"""Keeps the teacher's reviews, scoring and goal in the data file, and brings them back.

A review is the score and comment that the teacher gave to one student. Names and files are not
stored, only their digests (hashes). So `student` and `files` below are both digests, and `files` is
"" for a student who handed in nothing.

A review is stored under the key (student, files), so it is found again in any class. If there are
no files, the key is (student, class id), so that the review is not used for other homework.

A class is recognised by its students and their files. It may match several stored classes, because
two windows that open a new class at once each give it an id. Then the latest stored value is used.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import deepcopy
from threading import Event
from typing import Any

from hanoi.core.errors import INVALID_DATA
from hanoi.marking.classes.digests import StudentDigests, digests_of
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import LONGEST_COMMENT, Review
from hanoi.marking.groups import Group
from hanoi.marking.scoring import FULL_SCORE, OPTIONAL_CHECKS, SCORABLE_GROUPS, Scoring
from hanoi.marking.task import Check
from hanoi.play.game import new_id
from hanoi.store.classes import (
    AddMembers,
    ClassMember,
    ClassRows,
    SaveClassSetting,
    SaveReview,
    read_class_rows,
)
from hanoi.store.database import fields
from hanoi.store.database.writer import Change
from hanoi.store.store import Store


class SavedClass:
    """Loads what is stored about a homework, and stores whatever changes afterwards."""

    def __init__(self, store: Store, homework: Homework) -> None:
        self.goal: str | None = None  # This is the stored goal peg, which the caller may adopt.
        # This is the scoring of the last other class that does not have the default one.
        self.last_scoring: Scoring | None = None
        self._store = store
        self._homework = homework
        self._class_id = new_id()
        self._digests: list[StudentDigests] = []
        self._saved_reviews: dict[int, Review] = {}
        self._saved_scoring = Scoring()
        # This is the homework's goal at the last save. It may differ from the stored `goal` without
        # the teacher having changed anything, for example after `--goal B`.
        self._last_seen_goal: str | None = homework.task.goal
        # A damaged data file is replaced by a new one. `save` notices that from this count.
        self._data_file_replacements = store.file.times_replaced
        self._are_members_saved = False
        self._is_loaded = False

    def load(self, cancel: Event | None = None) -> None:
        """Fill in the homework's reviews, earlier reviews and scoring. Raises Cancelled.

        This reads every student's files, so call it on the unpacking thread, after `unpack`.
        """
        self._digests = digests_of(self._homework.students, cancel or Event())
        rows = read_class_rows(self._store)
        class_ids = _recognised_classes(self._digests, rows)
        if class_ids:
            self._class_id = class_ids[-1]
        self._load_settings(rows, class_ids)
        self._load_reviews(rows, class_ids)
        self._saved_reviews = dict(self._homework.reviews)
        self._saved_scoring = deepcopy(self._homework.scoring)
        self._last_seen_goal = self._homework.task.goal
        self._data_file_replacements = self._store.file.times_replaced
        self._is_loaded = True

    def save(self) -> None:
        """Submit whatever has changed, as one transaction. Before `load` has ended, do nothing."""
        if not self._is_loaded:
            return
        if self._data_file_replacements != self._store.file.times_replaced:
            self._forget_what_was_saved()
        changes = [*self._review_changes(), *self._scoring_changes(), *self._goal_changes()]
        if not changes:
            return
        # The goal and the list of students are first stored along with the first real change.
        if self.goal is None:
            changes.append(self._save_goal())
        if not self._are_members_saved:
            self._are_members_saved = True
            members = (
                ClassMember(digests.student, digests.files, digests.has_namesake)
                for digests in self._digests
            )
            changes.append(AddMembers(self._class_id, tuple(members)))
        self._store.writer.submit(*changes)

    def _load_settings(self, rows: ClassRows, class_ids: Collection[str]) -> None:
        """Load this class's goal and scoring, and find `last_scoring` among the other classes."""
        other_scorings: dict[str, Scoring] = {}
        for class_id, name, stored in rows.settings:
            with suppress(*INVALID_DATA):
                value = json.loads(stored)
                if name == "goal" and class_id in class_ids and value in ("B", "C"):
                    self.goal = value
                elif name == "scoring" and class_id in class_ids:
                    self._homework.scoring = _decode_scoring(value)
                elif name == "scoring":
                    # Removing the old entry keeps the most recently changed class last.
                    other_scorings.pop(class_id, None)
                    other_scorings[class_id] = _decode_scoring(value)
        customised = [scoring for scoring in other_scorings.values() if scoring != Scoring()]
        self.last_scoring = customised[-1] if customised else None

    def _load_reviews(self, rows: ClassRows, class_ids: Collection[str]) -> None:
        """Load each student's review, and the last review of files that they handed in before."""
        bodies = _review_bodies(rows, class_ids)
        # A student has one stored version for each set of files that they have handed in.
        versions: dict[str, list[ClassMember]] = defaultdict(list)
        for class_id, member in rows.members:
            if class_id in class_ids:
                versions[member.student].append(member)

        for index, digests in enumerate(self._digests):
            review = _decode_review(bodies.get((digests.student, digests.files)), digests)
            if review != Review():
                self._homework.reviews[index] = review
            for files in _earlier_files(digests, versions[digests.student]):
                earlier = _decode_review(bodies.get((digests.student, files)), digests)
                if earlier.score is not None or earlier.comment:
                    # The program that the teacher chose was among the old files, so it is dropped.
                    self._homework.earlier_reviews[index] = earlier._replace(program=None)

    def _forget_what_was_saved(self) -> None:
        """Have everything saved again, because a damaged file was replaced and may lack rows."""
        self._data_file_replacements = self._store.file.times_replaced
        self._saved_reviews = {}
        self._saved_scoring = Scoring()
        self._are_members_saved = False
        if self.goal:  # Forgetting the goal makes `_goal_changes` store it again.
            self.goal = self._last_seen_goal = None

    def _review_changes(self) -> list[Change]:
        reviews = self._homework.reviews
        if reviews == self._saved_reviews:
            return []
        changes: list[Change] = []
        for index in reviews.keys() | self._saved_reviews.keys():
            review = self._homework.review_of(index)
            if review != self._saved_reviews.get(index, Review()):
                digests = self._digests[index]
                # If the student handed in nothing, the class's id takes the files' place in the
                # key.
                files = digests.files or self._class_id
                changes.append(SaveReview(digests.student, files, _encode_review(review, digests)))
        self._saved_reviews = dict(reviews)
        return changes

    def _scoring_changes(self) -> list[Change]:
        if self._homework.scoring == self._saved_scoring:
            return []
        self._saved_scoring = deepcopy(self._homework.scoring)
        return [SaveClassSetting(self._class_id, "scoring", _encode_scoring(self._saved_scoring))]

    def _goal_changes(self) -> list[Change]:
        """Store the goal if the teacher has just changed it to one that is not the stored goal."""
        goal = self._homework.task.goal
        was_just_changed = goal != self._last_seen_goal
        is_stored = goal == self.goal
        self._last_seen_goal = goal
        return [self._save_goal()] if was_just_changed and not is_stored else []

    def _save_goal(self) -> Change:
        self.goal = self._homework.task.goal
        return SaveClassSetting(self._class_id, "goal", self.goal)


def _recognised_classes(students: Sequence[StudentDigests], rows: ClassRows) -> list[str]:
    """Return the ids of the stored classes that match these students, oldest first."""
    # `classes[class_id][student]` holds every version of that student's files.
    classes: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for class_id, member in rows.members:
        classes[class_id].setdefault(member.student, set()).add(member.files)
    return [class_id for class_id, files in classes.items() if _is_same_class(students, files)]


def _is_same_class(students: Sequence[StudentDigests], stored_files: dict[str, set[str]]) -> bool:
    """Return whether a stored class is the same homework as the one that these students did.

    Only students who are in both count. At least half must have handed in the same files as before.
    A class in which most handed in nothing also matches, if nobody's files have changed.
    """
    in_common = [digests for digests in students if digests.student in stored_files]
    unchanged = [digests for digests in in_common if digests.files in stored_files[digests.student]]
    with_same_files = sum(1 for digests in unchanged if digests.files)
    if not with_same_files:
        return False
    half_have_same_files = 2 * with_same_files >= len(in_common)
    nobody_has_changed = len(unchanged) == len(in_common)
    return half_have_same_files or nobody_has_changed


def _review_bodies(rows: ClassRows, class_ids: Collection[str]) -> dict[tuple[str, str], str]:
    """Return the JSON of each review under the key (student, files).

    Where this class's id was stored in place of the files, the key becomes (student, ""),
    which is how a student without files is looked up. A row that was stored with "" is left out,
    because nothing says which class it belongs to.
    """
    return {
        (student, "" if files in class_ids else files): body
        for student, files, body in rows.reviews
        if files
    }


def _earlier_files(digests: StudentDigests, versions: Sequence[ClassMember]) -> list[str]:
    """Return the files that a student had before their present ones, oldest first."""
    if digests.has_namesake or any(version.has_namesake for version in versions):
        return []  # Two students share this name, so the other files may belong to either.
    all_files = [version.files for version in versions]
    if digests.files in all_files:
        return all_files[: all_files.index(digests.files)]
    return all_files


def _encode_review(review: Review, digests: StudentDigests) -> dict[str, object]:
    program = digests.programs.get(review.program) if review.program else None
    return {"score": review.score, "comment": review.comment, "program": program}


def _decode_review(body: str | None, digests: StudentDigests) -> Review:
    """Return the review in this JSON, or an empty one if there is none or it makes no sense."""
    if body is None:
        return Review()
    programs = {digest: path for path, digest in digests.programs.items()}
    try:
        stored = json.loads(body)
        score = None if stored["score"] is None else _decode_score(stored["score"])
        comment = fields.text(stored["comment"])[:LONGEST_COMMENT]
        return Review(score, comment, programs.get(stored["program"]))
    except INVALID_DATA:
        return Review()


def _encode_scoring(scoring: Scoring) -> dict[str, object]:
    return {
        "groups": scoring.group_scores,
        "deductions": scoring.deductions,
        "required": sorted(scoring.required),
    }


def _decode_scoring(stored: Any) -> Scoring:
    """Return the scoring in this parsed JSON. Raises one of INVALID_DATA."""
    scoring = Scoring(
        group_scores={Group(name): _decode_score(n) for name, n in stored["groups"].items()},
        deductions={check: _decode_score(stored["deductions"][check]) for check in OPTIONAL_CHECKS},
        required={Check(name) for name in stored["required"]},
    )
    fields.require(set(scoring.group_scores).issubset(SCORABLE_GROUPS))
    fields.require(scoring.required.issubset(OPTIONAL_CHECKS))
    return scoring


def _decode_score(stored: object) -> int:
    return fields.whole_number(stored, most=FULL_SCORE)

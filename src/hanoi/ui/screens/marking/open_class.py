"""Holds the class that is open in the window, for the class's screen and each student's screen.

`OpenClass` adds to a `Homework` what only the window needs: loading and saving the teacher's work,
names that can be hidden from a projector, and the order in which the students are listed.

A student is identified by their index in `homework.students`. Their "mark" is the automatic verdict
on their program, and their "review" is the score and the comment that the teacher has entered.
"""

import random
from collections import Counter
from functools import cached_property
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.message import Message, printable, printable_name
from hanoi.language.catalogue import tr
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.groups import Group
from hanoi.marking.scoring import Scoring
from hanoi.store.classes import SaveReview
from hanoi.store.store import Store
from hanoi.ui.screens.marking.saved_class import SavedClass


class _StudentSortKey(NamedTuple):
    """Orders the students. An earlier field decides first, and False sorts before True."""

    is_first_submission: bool  # Students who have handed in again come first.
    is_unmarked: bool  # Students who are not marked yet come last.
    has_default_score: bool = False  # Students who need the teacher's score come before the rest.
    default_score: int = 0  # This is what the mark is worth if the teacher changes nothing.
    group_position: int = 0  # This is the position in `Group` of the mark's kind of verdict.


class OpenClass:
    def __init__(self, homework: Homework) -> None:
        self.homework = homework
        self.hides_names = False  # The teacher hides them when the class is on a projector.
        self.could_not_be_loaded = False  # The data file could not be read.
        self._saved: SavedClass | None = None

    def load(self, store: Store, cancel: Event | None = None) -> None:
        """Bring back the scores, comments and goal of an unpacked class. Raises Cancelled.

        If the data file cannot be read, nothing will be stored either, because that could
        overwrite reviews that the teacher has not been shown.
        """
        saved = SavedClass(store, self.homework, cancel)
        if store.file.is_unreadable:
            self.could_not_be_loaded = True
            return
        if saved.stored_goal:
            self.homework.set_goal(saved.stored_goal)
        self._saved = saved

    def save(self) -> None:
        """Store whatever the teacher has changed since the last call."""
        if self._saved:
            self._saved.save()

    def has_review(self, change: SaveReview) -> bool:
        """Return whether the review in an unwritten change is one that this class has now."""
        return bool(self._saved and self._saved.has_review(change))

    @property
    def scoring_of_last_class(self) -> Scoring | None:
        """The scoring of the class before this one, unless that had the defaults."""
        return self._saved.scoring_of_last_class if self._saved else None

    # Names

    def name_of(self, index: int) -> str:
        """Return a student's name. If two share it, add an id or a number, as in "Li (2)"."""
        student = self.homework.students[index]
        if self.hides_names:
            return tr("Student {n}", n=self._stand_in_numbers[index])
        name = printable(printable_name(student.name))
        if self._name_counts[student.name] == 1:
            return name
        earlier_students = self.homework.students[:index]
        namesakes_before = sum(other.name == student.name for other in earlier_students)
        # Namesakes who have no id are counted from 1.
        return f"{name} ({printable(student.school_id) or namesakes_before + 1})"

    def name_of_file(self, path: Path) -> str:
        """Return a file's name. It may give the student away, so it is hidden along with theirs."""
        return printable(printable_name(path.suffix if self.hides_names else path.name))

    def result_to_show(self, index: int) -> StudentResult | None:
        """Return a student's result. If names are hidden, its message quotes no file or output."""
        result = self.homework.result_of(index)
        if not (result and self.hides_names):
            return result
        mark = result.mark._replace(chosen_name="")
        if mark.group is Group.UNREADABLE:  # The summary of such a mark may quote the output.
            mark = mark._replace(summary=Message("Needs a look"), doubt=None)
        return result._replace(mark=mark)

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(student.name for student in self.homework.students)

    @cached_property
    def _stand_in_numbers(self) -> list[int]:
        """The n of each "Student n". They are shuffled, so that their order reveals no name."""
        students = len(self.homework.students)
        return random.sample(range(1, students + 1), students)

    # The order of the students

    def in_order(self) -> list[int]:
        """Return the students as they are listed, with those who most need attention first.

        The order uses the default scores, so that typing a score does not move a student's row.
        """
        marks = self.homework.marks.copy()  # Another thread may be adding marks.
        default_scoring = Scoring()

        def sort_key(index: int) -> _StudentSortKey:
            is_first_submission = index not in self.homework.earlier_reviews
            if index not in marks:
                return _StudentSortKey(is_first_submission, is_unmarked=True)
            score = default_scoring.score_of(marks[index])
            return _StudentSortKey(
                is_first_submission,
                is_unmarked=False,
                has_default_score=score is not None,
                default_score=score or 0,
                group_position=list(Group).index(marks[index].group),
            )

        return sorted(range(len(self.homework.students)), key=sort_key)

    def next_without_a_score(self, after: int | None) -> int | None:
        """Return the next marked student who has no score, other than the student `after`."""
        order = self.in_order()
        if after is not None:
            position = order.index(after)
            # The search starts after that student, and wraps round to the top of the list.
            order = order[position + 1 :] + order[:position]
        for index in order:
            result = self.homework.result_of(index)
            if result and result.score is None:
                return index
        return None

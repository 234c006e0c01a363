"""Holds the class that is open in the window, for the class's screen and each student's screen.

`Classroom` adds to a `Homework` what only the window needs: loading and saving the teacher's work,
names that can be hidden from a projector, and the order in which the students are listed.

A student is identified by their index in `homework.students`. Their "mark" is the automatic verdict
on their program, and their "review" is the score and the comment that the teacher has entered.
"""

import mimetypes
import random
from collections import Counter
from functools import cached_property
from pathlib import Path
from threading import Event

from hanoi.core.message import Message, escape_invalid_bytes, printable
from hanoi.language.catalogue import tr
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark
from hanoi.marking.scoring import Scoring
from hanoi.running.languages import is_a_program
from hanoi.store.classes import SaveReview
from hanoi.store.store import Store
from hanoi.ui.screens.marking.saved_class import SavedClass

_DEFAULT_SCORING = Scoring()
_GROUPS = list(Group)


class Classroom:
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
        saved = SavedClass.load_into(self.homework, store, cancel)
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
        """Return whether a write that is waiting for the data file is of a review shown here."""
        return bool(self._saved and self._saved.is_current_review(change))

    @property
    def scoring_to_offer(self) -> Scoring | None:
        """The latest custom scoring that the teacher used for another homework, or None."""
        return self._saved.scoring_to_offer if self._saved else None

    # Names

    def name_of(self, index: int) -> str:
        """Return a student's name. If two share it, add an id or a number, as in "Li (2)"."""
        student = self.homework.students[index]
        if self.hides_names:
            return tr("Student {n}", n=self._stand_in_numbers[index])
        name = printable(escape_invalid_bytes(student.name))
        if self._name_counts[student.name] == 1:
            return name
        earlier_students = self.homework.students[:index]
        namesakes_before = sum(other.name == student.name for other in earlier_students)
        # Namesakes who have no id are counted from 1.
        return f"{name} ({printable(student.school_id) or namesakes_before + 1})"

    def name_of_file(self, path: Path) -> str:
        """Return a file's name, or only its extension if names are hidden."""
        if not self.hides_names:
            return printable(escape_invalid_bytes(path.name))
        # What follows the dot in "ann.smith" is no extension, and would give the student away.
        has_a_known_extension = is_a_program(path) or mimetypes.guess_type(f"x{path.suffix}")[0]
        return printable(path.suffix) if has_a_known_extension else ""

    def result_to_show(self, index: int) -> StudentResult | None:
        """Return a student's result. If names are hidden, its message names no file."""
        result = self.homework.result_of(index)
        if not (result and self.hides_names):
            return result
        mark = result.mark._replace(chosen_name="")
        if mark.group is Group.UNREADABLE:  # The reason in such a summary may name files.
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
        """Return the students as they are listed, with those who most need attention first."""
        marks = self.homework.marks.copy()  # Another thread may be adding marks.
        students = list(range(len(self.homework.students)))
        if self.hides_names:  # Otherwise ties would be listed by name, which would give names away.
            students.sort(key=lambda index: self._stand_in_numbers[index])
        marked = [index for index in students if index in marks]
        marked.sort(key=lambda index: _worst_first(marks[index]))
        unmarked = [index for index in students if index not in marks]
        order = marked + unmarked
        handed_in_again = [index for index in order if index in self.homework.earlier_reviews]
        others = [index for index in order if index not in self.homework.earlier_reviews]
        return handed_in_again + others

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


def _worst_first(mark: Mark) -> tuple[int, int]:
    """Return a sort key: marks that earn no score come first, and then those with low scores.

    It uses the default scores, so that typing a score does not move a student's row.
    """
    score = _DEFAULT_SCORING.score_of(mark)
    return (-1 if score is None else score), _GROUPS.index(mark.group)

"""Holds what the class's screen and a student's screen both know about the class that is open.

A student is identified by their index in `homework.students`.
"""

import random
from collections import Counter
from functools import cached_property
from math import inf
from pathlib import Path
from threading import Event

from hanoi.core.message import Message, printable, printable_name
from hanoi.language.catalogue import tr
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.groups import Group
from hanoi.marking.scoring import Scoring
from hanoi.store.store import Store
from hanoi.ui.screens.marking.saved_class import SavedClass
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator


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
        saved = SavedClass(store, self.homework)
        saved.load(cancel)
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

    @property
    def scoring_of_last_class(self) -> Scoring | None:
        """The scoring of the class before this one, unless that had the defaults."""
        return self._saved.scoring_of_last_class if self._saved else None

    def show(self, navigator: Navigator) -> None:
        """Return to the class's screen."""
        navigator.show_tab(CLASS_TAB)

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
        # `student.number` is the student's id. Without one, the namesakes are counted from 1.
        return f"{name} ({printable(student.number) or namesakes_before + 1})"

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

    def in_order(self) -> list[int]:
        """Return the students as they are listed. The teacher's scores do not reorder them.

        Students who have handed in again come before all others. Within each of those two parts,
        the order is: marked but with no default score, then from the lowest default score to the
        highest, and last those who are not marked yet.
        """
        marks = self.homework.marks.copy()
        default_scoring = Scoring()

        def rank(index: int) -> tuple[float, int]:
            """Return the default score and the group's position, which breaks ties."""
            if index not in marks:
                return inf, 0
            score = default_scoring.score_of(marks[index])
            group_position = list(Group).index(marks[index].group)
            return (-inf if score is None else score), group_position

        by_rank = sorted(range(len(self.homework.students)), key=rank)
        handed_in_again = self.homework.earlier_reviews
        first = [index for index in by_rank if index in handed_in_again]
        others = [index for index in by_rank if index not in handed_in_again]
        return first + others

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

    @cached_property
    def _name_counts(self) -> Counter[str]:
        return Counter(student.name for student in self.homework.students)

    @cached_property
    def _stand_in_numbers(self) -> list[int]:
        """Shuffle the numbers, because alphabetical order would reveal the names."""
        students = len(self.homework.students)
        return random.sample(range(1, students + 1), students)

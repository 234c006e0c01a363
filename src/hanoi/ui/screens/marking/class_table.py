"""Draws a class's table. Each row has a student's name, the verdict, and a field for the score.

    Student             What was seen          Score
    Ann Lee             Line 5: NameError      [ 40 ]
    late · hanoi.py

An `index` identifies a student in `homework.students`. It is not the number of their row.

A student's "mark" is the automatic verdict on their program, which gives a default score. Their
"review" has whatever score and comment the teacher has entered. Their "result" combines the two.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.marking.groups import Group
from hanoi.marking.mark import Mark
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.score_column import ScoreColumn, split_off_score
from hanoi.ui.screens.marking.what_was_seen import what_was_seen
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, LABEL, LEFT, TAG
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

LIST_ID = "students"
HEADINGS_HEIGHT = 30
ROW_HEIGHT = 52
NAME_SHARE = 0.36
NARROWEST_NAME = 160
NAME_HEIGHT = 24
MOST_LINES_IN_A_ROW = 2
NO_SELECTION = -1


class ClassTable:
    def __init__(
        self,
        navigator: Navigator,
        classroom: Classroom,
        open_student: Callable[[int], None],
        open_next_after: Callable[[int], None],
    ) -> None:
        """Both callbacks take a student's index.

        Opening a row calls `open_student`. Pressing Enter in a score field calls `open_next_after`.
        """
        self.selected_student = NO_SELECTION
        self._students_shown: list[int] = []  # This has a student's index for each row.
        self._controls = navigator.controls
        self._classroom = classroom
        self._homework = classroom.homework
        self._open_student = open_student
        self._open_next_after = open_next_after
        self._scroll = ScrollPosition()
        self._scores = ScoreColumn(navigator, "student-score", self._set_score)

    @property
    def is_being_typed_in(self) -> bool:
        return self._scores.has_focus

    def update_rows(self, marks: dict[int, Mark], group: Group | None) -> None:
        """Sort the students anew, and show those whose marks are in `group`, or else all."""
        self._students_shown = self._classroom.in_order()
        if group is not None:
            members = {index for index, mark in marks.items() if mark.group is group}
            self._students_shown = [index for index in self._students_shown if index in members]

    def use_key(self, chord: str) -> bool:
        """Let the arrow keys and Enter act on the table, even when it does not have the focus."""
        if self._scores.use_key(chord, LIST_ID, self._students_shown):
            return True
        if chord == "enter" and self.selected_student in self._students_shown:
            self._open_student(self.selected_student)
            return True
        student_list = self._controls.find(LIST_ID)
        if student_list and student_list.on_key:
            return student_list.on_key(chord)
        return False

    def draw(self, kit: Kit, body: FRect) -> None:
        students = self._students_shown
        headings = pop_top(body, HEADINGS_HEIGHT)
        divider = pop_top(body, space.HAIRLINE, gap=space.TINY)
        kit.box(divider, kit.theme.line)
        headings.w -= BAR_WIDTH
        name, seen, score = _cells(headings)
        kit.text(tr("Student"), name, TAG, kit.theme.muted, LEFT)
        kit.text(tr("What was seen"), seen, TAG, kit.theme.muted, LEFT)
        kit.text(tr("Score"), score, TAG, kit.theme.muted)

        selected_row = NO_SELECTION
        if self.selected_student in students:
            selected_row = students.index(self.selected_student)
        rows = scroll_list(
            kit,
            LIST_ID,
            tr("Marks"),
            body,
            self._scroll,
            count=len(students),
            row_height=ROW_HEIGHT,
            selected=selected_row,
            select=self._select_row,
            open_row=lambda row: self._open_student(students[row]),
            label_of=lambda row: self._row_in_words(students[row]),
        )
        for row, rect in rows:
            rect.w = headings.w
            self._draw_row(kit, rect, students[row])

    def _draw_row(self, kit: Kit, row: FRect, index: int) -> None:
        theme = kit.theme
        name = self._classroom.name_of(index)
        result = self._classroom.result_to_show(index)
        review = self._homework.review_of(index)
        name_cell, seen_cell, score_cell = _cells(inset(row, 0, space.TINY))
        name_line = pop_top(name_cell, NAME_HEIGHT)  # The details go in the rest of the cell.
        kit.text(name, name_line, LABEL, theme.ink, LEFT)
        kit.text(self._details_of(index), name_cell, CAPTION, theme.muted, LEFT)
        if review.comment:
            icon_cell = pop_right(seen_cell, space.ICON)
            kit.icon("edit", icon_cell.center, space.LARGE, theme.accent)
        if result:
            words = _first_lines(kit, what_was_seen(result), seen_cell.w)
            kit.paragraph(words, seen_cell, CAPTION, theme.ink, LEFT)
        self._scores.draw(
            kit,
            index,
            score_cell,
            f"{name}, {tr('Score')}",
            score=review.score,
            default=result.scoring.score_of(result.mark) if result else None,
            submit=partial(self._open_next_after, index),
        )

    def _details_of(self, index: int) -> str:
        """Return the line under a student's name, such as "late · hanoi.py"."""
        student = self._homework.students[index]
        # If a student has several programs, their mark says which one counted.
        program = student.program(self._homework.marks.get(index))
        # Until the program is known, name the files that might be it, or failing that, any file.
        possible_programs = student.candidates or [Path(student.first_file_name)]
        files = [program] if program else possible_programs
        details = [
            tr("late") if student.is_late else "",
            tr("handed in again") if index in self._homework.earlier_reviews else "",
            ", ".join(map(self._classroom.name_of_file, files)),
        ]
        return " · ".join(filter(None, details))

    def _row_in_words(self, index: int) -> str:
        """Return what a screen reader says for a student's row."""
        parts = [self._classroom.name_of(index), self._details_of(index)]
        if result := self._classroom.result_to_show(index):
            score = "" if result.score is None else f"{tr('Score')} {result.score}"
            parts += [score, what_was_seen(result)]
        return ". ".join(filter(None, parts))

    def _select_row(self, row: int) -> None:
        if self._students_shown:
            self.selected_student = self._students_shown[row]

    def _set_score(self, index: int, score: int | None) -> None:
        self._homework.reviews[index] = self._homework.review_of(index)._replace(score=score)


def _first_lines(kit: Kit, words: str, width: float) -> str:
    """Return as much of the text as a row holds, with "…" at its end if there is more."""
    lines = kit.lines(words, width, CAPTION)
    shown = "\n".join(lines[:MOST_LINES_IN_A_ROW])
    if len(lines) <= MOST_LINES_IN_A_ROW:
        return shown
    return shown[:-2] + "…"  # Dropping two characters makes room for the ellipsis.


def _cells(row: FRect) -> tuple[FRect, FRect, FRect]:
    """Return the cells for the name, for what was seen, and for the score."""
    rest, score = split_off_score(inset(row, space.SMALL))
    name = pop_left(rest, max(rest.w * NAME_SHARE, NARROWEST_NAME), space.SMALL)
    return name, rest, score

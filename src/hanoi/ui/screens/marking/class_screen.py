"""Shows a class's homework: a summary, and a table with each student's mark as it arrives.

The teacher can open a student's program from the table, and hide the names for a projector.
A student is identified by their index in `homework.students`.
"""

import random
from functools import cached_property
from math import inf
from pathlib import Path

from pygame import FRect

from hanoi.checking import Outcome
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escaped, quoted
from hanoi.language.catalogue import tr
from hanoi.marking.classes import table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.find_program import unclear_program
from hanoi.marking.mark import Mark
from hanoi.marking.session import ProgramSession
from hanoi.marking.task import MOST_DISKS_TRACED, Check
from hanoi.running.background import Background
from hanoi.ui.screens import opening
from hanoi.ui.screens.marking import class_table
from hanoi.ui.screens.marking.class_summary import ClassSummary
from hanoi.ui.screens.marking.student_screen import StudentScreen
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_bottom, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import HEADLINE
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, ScrollPosition, scroll_list

WIDEST_TABLE = 1300
SUMMARY_HEIGHT = 112
HEADINGS_HEIGHT = 40
ROW_HEIGHT = 52
LONGEST_CLASS_NAME = 60
LIST_ID = "students"
NO_SELECTION = -1


class ClassScreen(Screen):
    tab = "code"

    def __init__(self, navigator: Navigator, homework: Homework) -> None:
        """If the homework has no students yet, it is unpacked in the background."""
        super().__init__(navigator)
        self.homework = homework
        self._unpacking = Background[None]()
        if not homework.students:
            self._unpacking.start(homework.unpack)
        self._summary = ClassSummary(navigator, homework)
        self._scroll = ScrollPosition()
        self._selected_student = NO_SELECTION
        self._hides_names = False
        self._progress_as_drawn = (0, False)  # These are the number of marks, and "under way".
        file_names = [escaped(Path(name).absolute().name) for name in homework.names]
        self._class_name = quoted(", ".join(file_names), LONGEST_CLASS_NAME)

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self._heading

    @property
    def needs_frames(self) -> bool:
        return self._unpacking.is_under_way or self.homework.is_under_way

    def commands(self) -> Commands:
        return {**self._summary.commands(), "close-program": self._close_class}

    def use_key(self, chord: str) -> bool:
        """Let the arrow keys and Enter act on the table, even when it does not have the focus."""
        if chord == "enter" and self._selected_student in self._students_shown():
            self._open_student(self._selected_student)
            return True
        student_list = self.navigator.controls.find(LIST_ID)
        if student_list and student_list.key:
            return student_list.key(chord)
        return False

    def tick(self, seconds: float) -> Changed:
        changed = Changed.NOTHING
        if self._unpacking.is_done:
            self._finish_unpacking()
            changed = Changed.EVERYTHING
        progress = (len(self.homework.marks), self.homework.is_under_way)
        if progress != self._progress_as_drawn:
            self._progress_as_drawn = progress
            changed = Changed.EVERYTHING
        return changed

    def close(self) -> None:
        self._unpacking.close()
        self.homework.close()

    def _finish_unpacking(self) -> None:
        try:
            self._unpacking.take()
        except HanoiError as error:
            self._close_class()
            self.navigator.banner.notice = error.message

    def _close_class(self) -> None:
        opening.open_textbook(self.navigator)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        top = top_bar.part(self.navigator, area, self._add_heading)
        area = inset(area, max(space.LARGE, (area.w - WIDEST_TABLE) / 2), space.SMALL)
        summary = Part("summary", cut_top(area, SUMMARY_HEIGHT, space.MEDIUM), self._summary.add)
        cut_bottom(area, space.SMALL)
        return [top, summary, Part("table", area, self._add_table)]

    def _add_heading(self, kit: Kit, room: FRect) -> None:
        room = inset(room, 0, space.TINY)
        label = tr("Show the names") if self._hides_names else tr("Hide the names")
        close_cell = cut_right(room, room.h, space.TINY)
        names_cell = cut_right(room, button_width(kit, label), space.SMALL)
        kit.text(self._heading, room, HEADLINE, kit.theme.ink)
        button(kit, "hide-names", names_cell, self._toggle_names, label, fill=kit.theme.surface)
        button(
            kit,
            "close-program",
            close_cell,
            self._close_class,
            icon="close",
            fill=kit.theme.sky,
            tip=tip_for(tr("Close"), "ctrl+w"),
            name=tr("Close"),
        )

    def _add_table(self, kit: Kit, card: FRect) -> None:
        plate(kit, "table", tr("Marks"), card)
        body = inset(card, space.MEDIUM, space.SMALL)
        headings = cut_top(body, HEADINGS_HEIGHT)
        kit.box(cut_top(body, space.HAIRLINE, space.TINY), kit.theme.line)
        headings.w -= BAR_WIDTH
        class_table.add_headings(kit, headings, self.homework.task.required, self._toggle_required)
        if students := self._students_shown():
            self._add_rows(kit, body, students, headings.w)

    def _add_rows(self, kit: Kit, body: FRect, students: list[int], row_width: float) -> None:
        required = self.homework.task.required

        def select(row: int) -> None:
            self._selected_student = students[row]

        def label_of(row: int) -> str:
            name, _ = self._names_shown(students[row])
            return class_table.row_in_words(name, self._mark_shown(students[row]), required)

        selected_row = NO_SELECTION
        if self._selected_student in students:
            selected_row = students.index(self._selected_student)
        rows = scroll_list(
            kit,
            LIST_ID,
            tr("Marks"),
            body,
            self._scroll,
            count=len(students),
            row_height=ROW_HEIGHT,
            selected=selected_row,
            select=select,
            open_row=lambda row: self._open_student(students[row]),
            label_of=label_of,
        )
        for row, rect in rows:
            rect.w = row_width
            index = students[row]
            class_table.add_row(
                kit, rect, self._names_shown(index), self._mark_shown(index), required
            )

    def _students_shown(self) -> list[int]:
        """Return first those who need a look, then the scores from lowest up, then the unmarked."""
        marks = self.homework.marks.copy()  # Another thread is adding to them.
        required = self.homework.task.required

        def rank(index: int) -> float:
            if index not in marks:
                return inf
            score = marks[index].score(required)
            return -1 if score is None else score

        if kinds := self._summary.kinds_shown:
            students = [
                index for index in sorted(marks) if table.kind_of_mark(marks[index]) in kinds
            ]
        else:
            students = list(range(len(self.homework.students)))
        return sorted(students, key=rank)

    def _toggle_required(self, check: Check) -> None:
        """Switch whether a check counts for the score."""
        chosen = set(self.homework.task.required) ^ {check}
        in_order = tuple(each for each in Check if each in chosen)
        self.homework.task = self.homework.task._replace(required=in_order)

    # Hiding the names

    def _toggle_names(self) -> None:
        self._hides_names = not self._hides_names

    @property
    def _heading(self) -> str:
        return tr("The class") if self._hides_names else self._class_name

    def _names_shown(self, index: int) -> tuple[str, str]:
        """Return the names of a student and of their file. Either could reveal who they are."""
        student = self.homework.students[index]
        file = student.program(self.homework.marks.get(index)) or Path(student.first_file)
        if self._hides_names:
            return tr("Student {n}", n=self._anonymous_numbers[index]), quoted(file.suffix)
        return quoted(escaped(student.name)), quoted(escaped(file.name))

    def _mark_shown(self, index: int) -> Mark | None:
        """Return a student's mark. While names are hidden, it quotes no file name or output."""
        mark = self.homework.marks.get(index)
        if not (mark and self._hides_names):
            return mark
        if mark.verdict is Outcome.UNREADABLE:
            return Mark(Outcome.UNREADABLE, Message("Needs a look"))
        return mark._replace(chosen_name="")

    @cached_property
    def _anonymous_numbers(self) -> list[int]:
        """Return shuffled numbers, because alphabetical order would reveal the names."""
        count = len(self.homework.students)
        return random.sample(range(1, count + 1), count)

    # Opening a student

    def _open_student(self, index: int) -> None:
        try:
            program = self._program_of(index)
        except HanoiError as error:
            self.navigator.banner.notice = error.message
            return
        if self.homework.marks.get(index):  # The teacher has already agreed to run this program.
            program.run()
        name, _ = self._names_shown(index)
        self.navigator.open_screen(StudentScreen(self.navigator, program, name))

    def _program_of(self, index: int) -> ProgramSession:
        """Return a student's program, at the size at which it fails. Raises HanoiError."""
        student = self.homework.students[index]
        if student.problem:
            raise HanoiError(Message("{why}.", why=student.problem))
        mark = self.homework.marks.get(index)
        files = self.homework.files_of(student)
        path = student.program(mark)
        if not path:
            raise HanoiError(unclear_program(student.candidates, files.folder).summary)
        disks = None
        if mark and mark.disks and mark.checks[Check.READS_SIZE]:
            disks = min(mark.disks, MOST_DISKS_TRACED)
        return ProgramSession(path, self.navigator.settings, self.homework.task, disks, files=files)

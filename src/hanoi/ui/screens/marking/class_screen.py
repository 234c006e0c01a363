"""A class's homework: its students, their marks as they come, and the files to save."""

import random
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import inf
from pathlib import Path

from pygame import FRect

from hanoi.checking import Outcome
from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural, escaped, quoted
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.find_program import unclear_program
from hanoi.marking.mark import Mark
from hanoi.marking.session import ProgramSession
from hanoi.marking.task import MOST_DISKS_TRACED, Check
from hanoi.running.background import Background
from hanoi.ui.screens.marking import class_table, slip_bar
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.exchange import save_and_tell
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, HEADLINE, LEFT, RIGHT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate
from hanoi.ui.toolkit.widgets.scroll_list import BAR_WIDTH, Scroll, scroll_list

WIDEST, SUMMARY_HEIGHT, ROW_HEIGHT, HEADINGS_HEIGHT = 1300, 112, 52, 40
GOAL_WIDTH = 104
LIST = "students"


class ClassScreen(Screen):
    """Owns the homework, the student who is selected, and which of them are shown, and how."""

    tab = "code"

    def __init__(self, state: Navigator, homework: Homework) -> None:
        """A homework that has no students yet is unpacked."""
        self.state, self.homework = state, homework
        self._unpacking = Background[None]()
        if not homework.students:
            self._unpacking.start(homework.unpack)
        self._scroll, self._selected = Scroll(), -1  # A student's index.
        self._only: slip_bar.Kinds = frozenset()
        self._hides_names = False
        self._progress = (0, False)  # As it was last drawn.
        self._name = quoted(
            ", ".join(escaped(Path(name).absolute().name) for name in homework.names), 60
        )

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self._heading

    @property
    def needs_frames(self) -> bool:
        return self._unpacking.is_under_way or self.homework.is_under_way

    @property
    def _heading(self) -> str:
        return tr("The class") if self._hides_names else self._name

    def commands(self) -> Commands:
        homework = self.homework
        has_more = len(homework.marks) < len(homework.students)
        return {
            "run": homework.stop if homework.is_under_way else homework.start if has_more else None,
            "save": partial(self._ask_where, "marks.csv", table.as_csv) if homework.marks else None,
            "close-program": partial(self.state.open_place, "code", False),
        }

    def use_key(self, chord: str) -> bool:
        """The arrows and Enter act on the list, unless another control has the focus."""
        students = self.state.controls.find(LIST)
        if chord == "enter" and self._selected in self._shown():
            self._open(self._selected)
            return True
        return bool(students and students.key and students.key(chord))

    def tick(self, seconds: float) -> Changed:
        has_unpacked = self._unpacking.is_done
        if has_unpacked:
            try:
                self._unpacking.take()
            except HanoiError as error:
                self.state.open_place("code", False)
                self.state.news = error.message
        drawn, self._progress = (
            self._progress,
            (len(self.homework.marks), self.homework.is_under_way),
        )
        return Changed.EVERYTHING if has_unpacked or drawn != self._progress else Changed.NOTHING

    def close(self) -> None:
        self._unpacking.close()
        self.homework.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        top = top_bar.part(self.state, area, self._add_heading)
        area = inset(area, max(space.LARGE, (area.w - WIDEST) / 2), space.SMALL)
        summary = Part("summary", cut_top(area, SUMMARY_HEIGHT, space.MEDIUM), self._add_summary)
        cut_bottom(area, space.SMALL)
        return [top, summary, Part("table", area, self._add_table)]

    def _add_heading(self, kit: Kit, room: FRect) -> None:
        room = inset(room, 0, space.TINY)
        close, tip = cut_right(room, room.h, space.TINY), tip_for(tr("Close"), "ctrl+w")
        label = tr("Show the names") if self._hides_names else tr("Hide the names")
        hide = cut_right(room, button_width(kit, label), space.SMALL)
        kit.text(self._heading, room, HEADLINE, kit.theme.ink)
        toggle = partial(setattr, self, "_hides_names", not self._hides_names)
        button(kit, "hide-names", hide, toggle, label, fill=kit.theme.surface)
        button(
            kit,
            "close-program",
            close,
            self.commands()["close-program"],
            icon="close",
            fill=kit.theme.sky,
            tip=tip,
            name=tr("Close"),
        )

    def _add_summary(self, kit: Kit, card: FRect) -> None:
        homework, theme = self.homework, kit.theme
        students, sizes, goal = len(homework.students), homework.task.sizes, homework.task.goal
        title = (
            say(Plural("{n} student", "{n} students", n=students)) if students else tr("Unpacking…")
        )
        plate(kit, "summary", title, card)
        body = inset(card, space.LARGE + space.TINY, space.MEDIUM)
        row = cut_top(body, space.CONTROL_HEIGHT, space.SMALL)
        kit.text(title, cut_left(row, kit.width(title, HEADING), space.LARGE), HEADING, theme.ink)
        if not students:
            return
        if not homework.is_under_way:
            progress = say(homework.progress)
            kit.announce("progress", f"{title}. {progress}", FRect(card.topleft, (1, 1)))
        self._add_buttons(kit, row)
        if homework.is_under_way or 0 < len(homework.marks) < students:
            words = say(homework.progress)
        elif homework.marks:
            words = tr("With {first} to {last} disks, from A to", first=sizes[0], last=sizes[-1])
        else:
            words = tr("The tower must go from A to")
        if not homework.is_under_way:
            pegs = cut_right(row, GOAL_WIDTH, space.SMALL)
            choice(kit, "goal", pegs, [Option(peg, peg) for peg in "BC"], goal, self._set_goal)
        kit.text(words, row, BODY, theme.muted, RIGHT)
        if homework.marks or homework.is_under_way:
            show_only = partial(setattr, self, "_only")
            slip_bar.add(kit, body, homework.rows, students, self._only, show_only)
        else:
            warning = tr(
                "Their programs will run on this computer with your rights, as any program does."
            )
            kit.paragraph(warning, body, BODY, theme.warning, LEFT)

    def _add_buttons(self, kit: Kit, row: FRect) -> None:
        """They take their room from the right of `row`."""
        commands = self.commands()
        label, icon = (
            (tr("Stop"), "stop")
            if self.homework.is_under_way
            else (say(InContext("verb", "Mark")), "play")
        )
        buttons = (
            [("run", label, icon, commands["run"], tip_for(label, "f5"))] if commands["run"] else []
        )
        if commands["save"] and not self.homework.is_under_way:
            save_feedback = partial(self._ask_where, "feedback.zip", feedback.as_zip)
            buttons.append(
                (
                    "save",
                    tr("Marks"),
                    "save",
                    commands["save"],
                    tip_for(tr("Save a table for a spreadsheet"), "ctrl+s"),
                )
            )
            buttons.append(
                (
                    "feedback",
                    tr("Feedback"),
                    "save",
                    save_feedback,
                    tr("Save a text for each student"),
                )
            )
        cells = [
            cut_right(row, button_width(kit, *one[1:3]), space.SMALL) for one in reversed(buttons)
        ]
        for (id, label, icon, press, tip), cell in zip(buttons, reversed(cells), strict=True):
            button(
                kit,
                id,
                cell,
                press,
                label,
                icon,
                fill=kit.theme.accent if id == "run" else None,
                tip=tip,
            )

    def _add_table(self, kit: Kit, card: FRect) -> None:
        homework, shown = self.homework, self._shown()
        required = homework.task.required
        plate(kit, "table", tr("Marks"), card)
        body = inset(card, space.MEDIUM, space.SMALL)
        headings = cut_top(body, HEADINGS_HEIGHT)
        kit.box(cut_top(body, space.HAIRLINE, space.TINY), kit.theme.line)
        headings.w -= BAR_WIDTH
        class_table.add_headings(kit, headings, required, self._toggle)
        if not shown:
            return
        rows = scroll_list(
            kit,
            LIST,
            tr("Marks"),
            body,
            self._scroll,
            count=len(shown),
            row_height=ROW_HEIGHT,
            selected=shown.index(self._selected) if self._selected in shown else -1,
            select=lambda row: setattr(self, "_selected", shown[row]),
            open_row=lambda row: self._open(shown[row]),
            label_of=lambda row: class_table.row_in_words(
                self._names_of(shown[row])[0], self._mark_shown(shown[row]), required
            ),
        )
        for number, row in rows:
            row.w, index = headings.w, shown[number]
            class_table.add_row(kit, row, self._names_of(index), self._mark_shown(index), required)

    def _shown(self) -> list[int]:
        """Return students' indexes: those who need a look, the lowest scores, and the unmarked."""
        marks, required = self.homework.marks.copy(), self.homework.task.required

        def rank(index: int) -> float:
            score = marks[index].score(required) if index in marks else inf
            return -1 if score is None else score

        everyone = range(len(self.homework.students))
        chosen = (index for index, mark in marks.items() if table.kind_of_mark(mark) in self._only)
        return sorted(sorted(chosen) if self._only else everyone, key=rank)

    def _names_of(self, index: int) -> tuple[str, str]:
        """Return the student's name and the file's. A file's may give the student away."""
        student = self.homework.students[index]
        file = student.program(self.homework.marks.get(index)) or Path(student.first_file)
        if self._hides_names:
            return tr("Student {n}", n=self._numbers[index]), quoted(file.suffix)
        return quoted(escaped(student.name)), quoted(escaped(file.name))

    def _mark_shown(self, index: int) -> Mark | None:
        """Return a mark without the names of files, or printed text, if names are hidden."""
        mark = self.homework.marks.get(index)
        if not (mark and self._hides_names):
            return mark
        if mark.verdict is Outcome.UNREADABLE:
            return Mark(Outcome.UNREADABLE, Message("Needs a look"))
        return mark._replace(chosen_name="")

    @cached_property
    def _numbers(self) -> list[int]:
        """In place of the names. They are drawn, since the alphabet would give those away."""
        students = len(self.homework.students)
        return random.sample(range(1, students + 1), students)

    def _open(self, index: int) -> None:
        """A program runs only once it has been marked, and then at the size at which it fails."""
        student, mark = self.homework.students[index], self.homework.marks.get(index)
        disks = mark.disks if mark and mark.checks[Check.READS_SIZE] else None
        path = student.program(mark)
        try:
            if student.problem:
                raise HanoiError(Message("{why}.", why=student.problem))
            if not path:
                unclear = unclear_program(
                    student.candidates, self.homework.files_of(student).folder
                )
                raise HanoiError(unclear.summary)
            program = ProgramSession(
                path,
                self.state.settings,
                self.homework.task,
                disks and min(disks, MOST_DISKS_TRACED),
                files=self.homework.files_of(student),
            )
        except HanoiError as error:
            self.state.news = error.message
            return
        if mark:
            program.run()
        self.state.open_place("student", program, self._names_of(index)[0])

    def _set_goal(self, peg: str) -> None:
        """Marks for another goal no longer hold."""
        if peg != self.homework.task.goal:
            self.homework.task, self._only = self.homework.task._replace(goal=peg), frozenset()
            self.homework.marks.clear()

    def _toggle(self, check: Check) -> None:
        required = {*self.homework.task.required} ^ {check}
        self.homework.task = self.homework.task._replace(
            required=tuple(c for c in Check if c in required)
        )

    def _ask_where(
        self, usual_name: str, written: Callable[[table.Rows, Sequence[Check]], bytes]
    ) -> None:
        def save(path: Path) -> None:
            try:
                self.homework.check_output(path)
            except HanoiError as error:
                self.state.news = error.message
                return
            save_and_tell(
                self.state, path, written(self.homework.rows, self.homework.task.required)
            )
            if self.state.news and len(self.homework.marks) < len(self.homework.students):
                self.state.news = Message(
                    "{what} ({part})", what=self.state.news, part=self.homework.progress
                )

        self.state.file_dialog.ask_where_to_save(tr("Save"), usual_name, save)

"""Draws the card above a class's table, with the buttons to mark the class and save the results.

The card also chooses the goal peg, and has a bar that counts the kinds of mistake. Pressing a
part of that bar limits the table to those students.
"""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.task import Check
from hanoi.ui.screens.marking import slip_bar
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.import_export import save_and_report
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, LEFT, RIGHT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

GOAL_CHOICE_WIDTH = 104

MakeFile = Callable[[table.Rows, Sequence[Check]], bytes]


class _SummaryButton(NamedTuple):
    id: str
    label: str
    icon: str
    press: Command
    tip: str


class ClassSummary:
    def __init__(self, navigator: Navigator, homework: Homework) -> None:
        self.kinds_shown: slip_bar.Kinds = frozenset()  # If it is empty, everyone is shown.
        self._navigator = navigator
        self._homework = homework

    def commands(self) -> Commands:
        commands: Commands = {}
        if self._homework.is_under_way:
            commands["run"] = self._homework.stop
        elif self._has_unmarked_students:
            commands["run"] = self._homework.start
        if self._homework.marks:
            commands["save"] = partial(self._ask_where_to_save, "marks.csv", table.as_csv)
        return commands

    def add(self, kit: Kit, card: FRect) -> None:
        homework = self._homework
        theme = kit.theme
        students = len(homework.students)
        if students:
            title = say(Plural("{n} student", "{n} students", n=students))
        else:
            title = tr("Unpacking…")
        plate(kit, "summary", title, card)
        body = inset(card, space.LARGE + space.TINY, space.MEDIUM)
        row = cut_top(body, space.CONTROL_HEIGHT, space.SMALL)
        kit.text(title, cut_left(row, kit.width(title, HEADING), space.LARGE), HEADING, theme.ink)
        if not students:
            return

        if not homework.is_under_way:
            progress = f"{title}. {say(homework.progress)}"
            kit.announce("progress", progress, FRect(card.topleft, (1, 1)))
        self._add_buttons(kit, row)
        if not homework.is_under_way:
            cell = cut_right(row, GOAL_CHOICE_WIDTH, space.SMALL)
            pegs = [Option(peg, peg) for peg in "BC"]
            choice(kit, "goal", cell, pegs, homework.task.goal, self._set_goal)
        kit.text(self._progress_or_task(), row, BODY, theme.muted, RIGHT)

        if homework.marks or homework.is_under_way:
            slip_bar.add(kit, body, homework.rows, students, self.kinds_shown, self._show_only)
        else:
            warning = tr(
                "Their programs will run on this computer with your rights, as any program does."
            )
            kit.paragraph(warning, body, BODY, theme.warning, LEFT)

    @property
    def _has_unmarked_students(self) -> bool:
        return len(self._homework.marks) < len(self._homework.students)

    def _progress_or_task(self) -> str:
        """Return how far the marking has come, or words that lead up to the choice of goal."""
        homework = self._homework
        if homework.is_under_way or (homework.marks and self._has_unmarked_students):
            return say(homework.progress)
        if homework.marks:
            sizes = homework.task.sizes
            return tr("With {first} to {last} disks, from A to", first=sizes[0], last=sizes[-1])
        return tr("The tower must go from A to")

    def _add_buttons(self, kit: Kit, row: FRect) -> None:
        """Add the buttons, and take their room from the right of `row`."""
        buttons = self._buttons()
        cells = {}
        for item in reversed(buttons):
            cells[item.id] = cut_right(row, button_width(kit, item.label, item.icon), space.SMALL)
        for id, label, icon, press, tip in buttons:
            fill = kit.theme.accent if id == "run" else None
            button(kit, id, cells[id], press, label, icon, fill=fill, tip=tip)

    def _buttons(self) -> list[_SummaryButton]:
        if self._homework.is_under_way:
            label = tr("Stop")
            return [_SummaryButton("run", label, "stop", self._homework.stop, tip_for(label, "f5"))]
        commands = self.commands()
        buttons = []
        if start := commands.get("run"):
            label = say(InContext("verb", "Mark"))
            buttons.append(_SummaryButton("run", label, "play", start, tip_for(label, "f5")))
        if save_marks := commands.get("save"):
            tip = tip_for(tr("Save a table for a spreadsheet"), "ctrl+s")
            buttons.append(_SummaryButton("save", tr("Marks"), "save", save_marks, tip))
            save_feedback = partial(self._ask_where_to_save, "feedback.zip", feedback.as_zip)
            tip = tr("Save a text for each student")
            buttons.append(_SummaryButton("feedback", tr("Feedback"), "save", save_feedback, tip))
        return buttons

    def _show_only(self, kinds: slip_bar.Kinds) -> None:
        self.kinds_shown = kinds

    def _set_goal(self, peg: str) -> None:
        """Change the goal peg, and drop the marks, which were given for the other one."""
        if peg != self._homework.task.goal:
            self._homework.task = self._homework.task._replace(goal=peg)
            self._homework.marks.clear()
            self.kinds_shown = frozenset()

    def _ask_where_to_save(self, usual_name: str, make_file: MakeFile) -> None:
        save = partial(self._save, make_file)
        self._navigator.file_dialog.ask_where_to_save(tr("Save"), usual_name, save)

    def _save(self, make_file: MakeFile, path: Path) -> None:
        homework = self._homework
        banner = self._navigator.banner
        try:
            homework.check_output(path)
        except HanoiError as error:
            banner.notice = error.message
            return
        save_and_report(self._navigator, path, make_file(homework.rows, homework.task.required))
        if banner.notice and self._has_unmarked_students:
            banner.notice = Message("{what} ({part})", what=banner.notice, part=homework.progress)

"""Draws the toolbar above a class's table: the choice of goal peg, and the buttons for files.

It looks like this:

    With 1 to 6 disks, from A to [B|C]          [Marks] [Gradebook] [Feedback]
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.marking.classes.homework import Homework
from hanoi.ui.screens import opening
from hanoi.ui.screens.marking import class_files
from hanoi.ui.shell import import_export
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit

GOAL_CHOICE_WIDTH = 88
WARNING_LINE_HEIGHT = 20


class _FileButton(NamedTuple):
    """Describes a button that saves or fills in a file."""

    id: str
    label: str
    icon: str
    tip: str
    press: Callable[[], None]


class ClassToolbar:
    def __init__(self, navigator: Navigator, homework: Homework) -> None:
        self._navigator = navigator
        self._homework = homework

    def pop_and_draw(self, kit: Kit, body: FRect, *, can_save: bool) -> None:
        """Draw the choice of goal and the buttons, in one row if they fit, or else in two.

        The rows are cut off the top of `body`, which leaves the room for the table.
        """
        row = pop_top(body, space.CONTROL_HEIGHT, space.SMALL)
        self._pop_and_draw_goal_choice(kit, row)

        buttons = self._file_buttons()

        def width_of(item: _FileButton) -> float:
            return button_width(kit, item.label, item.icon) + space.SMALL

        total_width = sum(width_of(item) for item in buttons)
        if total_width < row.w:
            button_row = pop_right(row, total_width)
        else:
            button_row = pop_top(body, space.CONTROL_HEIGHT, space.TINY)
        # In a row of their own, the buttons are stretched to fill it. Otherwise this factor is 1.
        stretch = button_row.w / total_width
        for item in buttons:
            cell = pop_left(button_row, width_of(item) * stretch)
            press = item.press if can_save else None  # None disables the button.
            button(
                kit, item.id, inset(cell, space.TINY), press, item.label, item.icon, tip=item.tip
            )

    def _pop_and_draw_goal_choice(self, kit: Kit, row: FRect) -> None:
        """Draw the task and the choice of goal peg, and cut their room off the left of `row`."""
        task = self._homework.task
        words = tr(
            "With {first} to {last} disks, from A to", first=task.sizes[0], last=task.sizes[-1]
        )
        pop_left(row, space.SMALL)
        words_cell = pop_left(row, kit.width(words, CAPTION), space.SMALL)
        choice_cell = pop_left(row, GOAL_CHOICE_WIDTH)
        kit.text(words, words_cell, CAPTION, kit.theme.muted, LEFT)
        pegs = [Option(peg, peg) for peg in "BC"]
        choice(
            kit,
            "goal",
            inset(choice_cell, 0, space.TINY),
            pegs,
            task.goal,
            self._set_goal,
            quiet=True,
        )

    def _file_buttons(self) -> list[_FileButton]:
        return [
            _FileButton(
                id="save",
                label=tr("Marks"),
                icon="save",
                tip=tip_for(tr("Save a table for a spreadsheet"), "ctrl+s"),
                press=partial(class_files.save_marks, self._navigator, self._homework),
            ),
            _FileButton(
                id="gradebook",
                label=tr("Gradebook"),
                icon="open",
                tip=tr("Fill in the CSV from your school's system"),
                press=self._choose_gradebook,
            ),
            _FileButton(
                id="feedback",
                label=tr("Feedback"),
                icon="save",
                tip=tr("Save a text for each student"),
                press=partial(class_files.save_feedback, self._navigator, self._homework),
            ),
        ]

    def _set_goal(self, peg: str) -> None:
        """Change the goal. Mark the class again, unless the teacher has yet to press Mark."""
        homework = self._homework
        if peg == homework.task.goal:
            return
        has_been_started = bool(homework.marks) or homework.is_being_marked
        homework.set_goal(peg)
        if has_been_started:
            homework.start()

    def _choose_gradebook(self) -> None:
        open_gradebook = partial(opening.open_gradebook, self._navigator)
        import_export.ask_for_a_file(self._navigator, open_gradebook)


def pop_and_draw_storage_warning(kit: Kit, body: FRect) -> None:
    """Warn that no score is being stored, and cut the warning's room off the top of `body`."""
    warning = tr(
        "Your saved data cannot be read just now. Earlier scores are missing, and new ones are "
        "not stored. Open the class again to retry."
    )
    lines = kit.lines(warning, inset(body, space.SMALL).w, CAPTION)
    strip = pop_top(body, len(lines) * WARNING_LINE_HEIGHT, space.TINY)
    area = inset(strip, space.SMALL)
    kit.paragraph(warning, area, CAPTION, kit.theme.warning, LEFT)
    kit.announce("storage-warning", warning, area)

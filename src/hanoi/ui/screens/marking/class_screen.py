"""Shows a class's homework: a summary card on the left, and a table of students on the right.

First the students' files are unpacked in the background. Then the teacher presses Mark, which runs
each program and gives it a `Mark`: the automatic verdict, which puts the student in a group such as
"optimal". A score is the number of points that the teacher gives to a group or to one student.

The class has a tab of its own, so it stays until the teacher closes it or opens another. A student
is identified by their index in `homework.students`.
"""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural, printable, printable_name
from hanoi.language.catalogue import tr, translate
from hanoi.marking.mark import Mark
from hanoi.running.background import Background
from hanoi.ui.screens import opening
from hanoi.ui.screens.marking import class_files
from hanoi.ui.screens.marking.class_table import ClassTable
from hanoi.ui.screens.marking.gradebook_dialog import GradebookDialog
from hanoi.ui.screens.marking.open_class import OpenClass
from hanoi.ui.screens.marking.scoring_panel import ScoringPanel
from hanoi.ui.screens.marking.student_screen import StudentScreen
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell import import_export
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADING, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import draw_panel

WIDEST_LAYOUT = 1400
SUMMARY_SHARE = 0.4  # The summary card takes this fraction of the width.
WIDEST_SUMMARY = 400
TITLE_HEIGHT = 30
PROGRESS_HEIGHT = 22
WARNING_LINE_HEIGHT = 20
GOAL_CHOICE_WIDTH = 88
LONGEST_CLASS_NAME = 60


class _MarkingProgress(NamedTuple):
    students_marked: int
    is_being_marked: bool


class _FileButton(NamedTuple):
    """Describes a button above the table that saves or fills in a file."""

    id: str
    label: str
    icon: str
    tip: str
    press: Callable[[], None]


class ClassScreen(Screen):
    tab = CLASS_TAB

    def __init__(self, navigator: Navigator, open_class: OpenClass) -> None:
        """If the homework has no students yet, it is unpacked in the background."""
        super().__init__(navigator)
        self.homework = open_class.homework
        self._open_class = open_class
        self._unpacking = Background[None]()
        if not self.homework.students:
            self._unpacking.start(self._unpack)
            # A tab remembers one screen, and only one that `is_remembered_by_its_tab`. Unpacking
            # may fail, so if another class is open, this screen is not kept until
            # `_finish_unpacking`.
            self.is_remembered_by_its_tab = not navigator.has_a_class
        self._panel = ScoringPanel(navigator, open_class)
        self._table = ClassTable(navigator, open_class, self._open_student, self._open_next_after)
        # Another thread does the marking. `sync` copies the results into the next three fields.
        # `tick` asks for a new frame when the marking has got further than `_progress_as_drawn`.
        self._marks_as_listed: dict[int, Mark] = {}
        # This lists every student in the order of the table. It is empty during unpacking.
        self._all_students: list[int] = []
        self._number_of_scores = 0
        self._progress_as_drawn = _MarkingProgress(students_marked=0, is_being_marked=False)
        file_names = [printable_name(Path(name).absolute().name) for name in self.homework.paths]
        self._class_name = printable(", ".join(file_names), LONGEST_CLASS_NAME)

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self._heading

    @property
    def needs_frames(self) -> bool:
        return self._unpacking.is_pending or self.homework.is_being_marked

    def commands(self) -> Commands:
        homework = self.homework
        commands: Commands = {"close-screen": self._close_class}
        if homework.is_being_marked:
            commands["run"] = homework.stop
        elif len(homework.marks) < len(self._all_students):
            commands["run"] = homework.start
        if self._has_results:
            commands["save"] = partial(class_files.save_marks, self.navigator, homework)
        if homework.marks and self._number_of_scores < len(self._all_students):
            commands["next-without-score"] = partial(self._open_next_after, None)
        return commands

    def use_key(self, chord: str) -> bool:
        return self._panel.use_key(chord) or self._table.use_key(chord)

    def escape(self) -> bool:
        """If the table shows only one group, show everyone again and return True."""
        was_filtered = self._panel.group_shown is not None
        self._panel.show_everyone()
        return was_filtered

    def tick(self, seconds: float) -> Changed:
        changed = Changed.NOTHING
        if self._unpacking.is_done:
            self._finish_unpacking()
            changed = Changed.EVERYTHING
        progress = _MarkingProgress(len(self.homework.marks), self.homework.is_being_marked)
        if progress != self._progress_as_drawn:
            self._progress_as_drawn = progress
            changed = Changed.EVERYTHING
        return changed

    def enter(self) -> None:
        self.sync()

    def sync(self) -> None:
        """Store what the teacher has changed, and bring the table up to date."""
        if self._unpacking.is_pending:
            return
        self._open_class.save()
        self._number_of_scores = self.homework.number_of_scores
        if not self._table.is_being_typed_in:  # A new mark must not move the row being typed in.
            self._list_the_students()

    def close(self) -> None:
        self._unpacking.close()
        self.homework.close()

    def _list_the_students(self) -> None:
        """Give the table its students: everyone, or only those in the chosen group."""
        marks = self.homework.marks.copy()  # Another thread is adding marks.
        is_first_listing = not self._all_students
        if is_first_listing or marks != self._marks_as_listed:
            self._marks_as_listed = marks
            self._all_students = self._open_class.in_order()
            self._panel.list_groups(Counter(mark.group for mark in marks.values()))
        self._table.students = self._all_students
        if group := self._panel.group_shown:
            members = {index for index, mark in marks.items() if mark.group is group}
            self._table.students = [index for index in self._all_students if index in members]

    def _unpack(self, cancel: Event) -> None:
        self.homework.unpack(cancel)
        self._open_class.load(self.navigator.store, cancel)

    def _finish_unpacking(self) -> None:
        try:
            self._unpacking.take()
        except HanoiError as error:
            self._close_class()
            self.navigator.banner.notice = error.message
            return
        tab_remembers_previous_class = not self.is_remembered_by_its_tab
        if tab_remembers_previous_class:  # Opening this screen as a kept one replaces that class.
            self.is_remembered_by_its_tab = True
            self.navigator.open_screen(self)

    def _close_class(self) -> None:
        """Close this class. If the tab still remembers the previous class, go back to it."""
        if self.is_remembered_by_its_tab:
            self.navigator.close_class()
        else:
            self.navigator.show_tab(CLASS_TAB)

    @property
    def _has_results(self) -> bool:
        return bool(self._marks_as_listed or self._number_of_scores)

    @property
    def _heading(self) -> str:
        return tr("The class") if self._open_class.hides_names else self._class_name

    # What the teacher does

    def open_gradebook(self, path: Path) -> None:
        if not self._all_students:  # The class is still being unpacked.
            self.navigator.banner.notice = Message("Unpacking…")
            return
        try:
            self.navigator.open_dialog(GradebookDialog(self.navigator, self._open_class, path))
        except HanoiError as error:
            self.navigator.banner.notice = error.message

    def _choose_gradebook(self) -> None:
        open_gradebook = partial(opening.open_gradebook, self.navigator)
        import_export.ask_what_to_open(self.navigator, "open_file", open_gradebook)

    def _toggle_names(self) -> None:
        self._open_class.hides_names = not self._open_class.hides_names

    def _set_goal(self, peg: str) -> None:
        """Change the goal. If the teacher has already agreed to run the programs, mark again."""
        homework = self.homework
        if peg == homework.task.goal:
            return
        has_been_started = bool(homework.marks) or homework.is_being_marked
        homework.set_goal(peg)
        if has_been_started:
            homework.start()

    def _open_student(self, index: int, *, focuses_score: bool = False) -> None:
        self._table.selected_student = index
        screen = StudentScreen(self.navigator, self._open_class, index, focuses_score=focuses_score)
        self.navigator.open_screen(screen)

    def _open_next_after(self, student: int | None) -> None:
        """Open the next student who has no score. With None, open the first such student."""
        index = self._open_class.next_without_a_score(student)
        if index is None:
            self.navigator.controls.drop_focus()
        else:
            self._open_student(index, focuses_score=True)

    # Layout. Each `cut_` function takes a strip off a rectangle, which shrinks, and returns it.

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        top, below_bar = top_bar.split_off(self.navigator, window, self._draw_heading)
        summary, table = _summary_and_table_cards(below_bar)
        return [
            top,
            Part("summary", summary, self._draw_summary),
            Part("table", table, self._draw_table),
        ]

    def _draw_heading(self, kit: Kit, room: FRect) -> None:
        room = inset(room, 0, space.TINY)
        label = tr("Show the names") if self._open_class.hides_names else tr("Hide the names")
        close_cell = cut_right(room, room.h, space.TINY)
        names_cell = cut_right(room, button_width(kit, label), space.SMALL)
        kit.text(self._heading, room, HEADLINE, kit.theme.ink)
        button(kit, "hide-names", names_cell, self._toggle_names, label, fill=kit.theme.surface)
        button(
            kit,
            "close-screen",
            close_cell,
            self._close_class,
            icon="close",
            fill=kit.theme.sky,
            tip=tip_for(tr("Close"), "ctrl+w"),
            name=tr("Close"),
        )

    def _draw_summary(self, kit: Kit, card: FRect) -> None:
        students = len(self._all_students)
        title = translate(Plural("{n} student", "{n} students", n=students))
        if not students:
            title = tr("Unpacking…")
        draw_panel(kit, "summary", title, card)
        body = inset(card, space.MEDIUM, space.MEDIUM)
        title_row = cut_top(body, TITLE_HEIGHT)
        kit.text(title, inset(title_row, space.SMALL), HEADING, kit.theme.ink, LEFT)
        if not students:
            return
        text_row = cut_top(body, PROGRESS_HEIGHT, space.TINY)
        bar_row = cut_top(body, space.SMALL, space.SMALL)
        self._draw_progress(kit, text_row, bar_row)
        main_button = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        self._panel.draw(kit, body)
        self._draw_main_button(kit, main_button)

    def _draw_progress(self, kit: Kit, text_row: FRect, bar_row: FRect) -> None:
        """Say how many are marked, or once all are, how many have a score."""
        theme = kit.theme
        students = len(self._all_students)
        marked = len(self.homework.marks)
        if marked == students:
            scored = self._number_of_scores
            words = tr(
                "With a score: {n} · Waiting for yours: {rest}", n=scored, rest=students - scored
            )
            finished, bar_colour, track_colour = scored, theme.good, theme.gold
        else:
            words = translate(self.homework.progress)
            finished, bar_colour, track_colour = marked, theme.accent, theme.control

        line = inset(text_row, space.SMALL)
        kit.text(words, line, CAPTION, theme.muted, LEFT)
        if (
            not self.homework.is_being_marked
        ):  # A screen reader would otherwise read every new count.
            kit.announce("progress", words, line)

        track = inset(bar_row, space.SMALL)
        kit.box(track, track_colour, space.TINY)
        if finished:
            bar = cut_left(track, max(track.h, track.w * finished / students))
            kit.box(bar, bar_colour, space.TINY)

    def _draw_main_button(self, kit: Kit, cell: FRect) -> None:
        """Add Mark or Stop. Once all are marked, add the button that opens the next student."""
        accent = kit.theme.accent
        run = self.commands().get("run")
        if not run:
            action_button(kit, self.navigator, "next-without-score", cell, fill=accent)
            return
        label, icon = translate(InContext("verb", "Mark")), "play"
        if self.homework.is_being_marked:
            label, icon = tr("Stop"), "stop"
        button(kit, "run", cell, run, label, icon, fill=accent, tip=tip_for(label, "f5"))

    def _draw_table(self, kit: Kit, card: FRect) -> None:
        draw_panel(kit, "table", tr("Marks"), card)
        if self._all_students:
            body = inset(card, space.MEDIUM, space.MEDIUM)
            self._cut_and_draw_toolbar(kit, body)
            if self._open_class.could_not_be_loaded:
                _cut_and_draw_storage_warning(kit, body)
            self._table.draw(kit, body)

    def _cut_and_draw_toolbar(self, kit: Kit, body: FRect) -> None:
        """Add the choice of goal and the buttons that save, in one row if they fit in one.

        The one or two rows are cut off the top of `body`, which leaves the room for the table.
        """
        row = cut_top(body, space.CONTROL_HEIGHT, space.SMALL)
        self._cut_and_draw_goal_choice(kit, row)

        buttons = self._file_buttons()

        def width_of(item: _FileButton) -> float:
            return button_width(kit, item.label, item.icon) + space.SMALL

        total_width = sum(width_of(item) for item in buttons)
        if total_width < row.w:
            button_row = cut_right(row, total_width)
        else:
            button_row = cut_top(body, space.CONTROL_HEIGHT, space.TINY)
        stretch = button_row.w / total_width  # The buttons fill a row that they have to themselves.
        for item in buttons:
            cell = cut_left(button_row, width_of(item) * stretch)
            press = item.press if self._has_results else None  # None disables the button.
            button(
                kit, item.id, inset(cell, space.TINY), press, item.label, item.icon, tip=item.tip
            )

    def _cut_and_draw_goal_choice(self, kit: Kit, row: FRect) -> None:
        """Add the task and the choice of its goal peg, and cut their room off the left of `row`."""
        task = self.homework.task
        words = tr(
            "With {first} to {last} disks, from A to", first=task.sizes[0], last=task.sizes[-1]
        )
        cut_left(row, space.SMALL)
        words_cell = cut_left(row, kit.width(words, CAPTION), space.SMALL)
        choice_cell = cut_left(row, GOAL_CHOICE_WIDTH)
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
                press=partial(class_files.save_marks, self.navigator, self.homework),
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
                press=partial(class_files.save_feedback, self.navigator, self.homework),
            ),
        ]


def _summary_and_table_cards(area: FRect) -> tuple[FRect, FRect]:
    """Return the left card and the right card, which are centred together in a wide window."""
    side_margin = max(space.LARGE, (area.w - WIDEST_LAYOUT) / 2)
    rest = inset(area, side_margin, space.SMALL)
    cut_bottom(rest, space.TINY)
    summary = cut_left(rest, min(rest.w * SUMMARY_SHARE, WIDEST_SUMMARY), space.MEDIUM)
    return summary, rest


def _cut_and_draw_storage_warning(kit: Kit, body: FRect) -> None:
    """Add the warning, and cut its room off the top of `body`."""
    warning = tr(
        "Your saved data cannot be read just now. Earlier scores are missing, and new ones are "
        "not stored. Open the class again to retry."
    )
    lines = kit.lines(warning, inset(body, space.SMALL).w, CAPTION)
    strip = cut_top(body, len(lines) * WARNING_LINE_HEIGHT, space.TINY)
    area = inset(strip, space.SMALL)
    kit.paragraph(warning, area, CAPTION, kit.theme.warning, LEFT)
    kit.announce("storage-warning", warning, area)

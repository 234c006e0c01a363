"""Shows a class's homework: its groups with their scores, and a table of its students.

The class has a tab of its own, so it stays until the teacher closes it or opens another. A student
is identified by their index in `homework.students`.
"""

from collections import Counter
from functools import partial
from pathlib import Path
from threading import Event

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural, escaped, printable
from hanoi.language.catalogue import say, tr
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
from hanoi.ui.toolkit.widgets.plate import plate

WIDEST_LAYOUT = 1400
SUMMARY_SHARE = 0.4
WIDEST_SUMMARY = 400
TITLE_HEIGHT = 30
PROGRESS_HEIGHT = 22
WARNING_LINE_HEIGHT = 20
GOAL_CHOICE_WIDTH = 88
LONGEST_CLASS_NAME = 60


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
            # A class that is open keeps the tab until this one has been unpacked.
            self.is_kept_when_left = not navigator.has_a_class
        self._panel = ScoringPanel(navigator, open_class)
        self._table = ClassTable(navigator, open_class, self._open_student, self._open_next_after)
        self._marks_as_listed: dict[int, Mark] = {}
        self._order: list[int] = []
        self._number_of_scores = 0
        self._progress_as_drawn = (0, False)  # These are the number of marks, and "under way".
        file_names = [escaped(Path(name).absolute().name) for name in self.homework.names]
        self._class_name = printable(", ".join(file_names), LONGEST_CLASS_NAME)

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self._heading

    @property
    def needs_frames(self) -> bool:
        return self._unpacking.is_under_way or self.homework.is_under_way

    def commands(self) -> Commands:
        homework = self.homework
        commands: Commands = {"close-screen": self._close_class}
        if homework.is_under_way:
            commands["run"] = homework.stop
        elif len(homework.marks) < len(self._order):
            commands["run"] = homework.start
        if self._has_results:
            commands["save"] = partial(class_files.save_marks, self.navigator, homework)
        if homework.marks and self._number_of_scores < len(self._order):
            commands["next-without-score"] = partial(self._open_next_after, None)
        return commands

    def use_key(self, chord: str) -> bool:
        return self._panel.use_key(chord) or self._table.use_key(chord)

    def escape(self) -> bool:
        was_filtered = self._panel.group_shown is not None
        self._panel.show_everyone()
        return was_filtered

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

    def enter(self) -> None:
        self.sync()

    def sync(self) -> None:
        if self._unpacking.is_under_way:
            return
        self._open_class.save()
        self._number_of_scores = self.homework.number_of_scores
        if not self._table.is_being_typed_in:  # A new mark must not move the row being typed in.
            self._list_the_students()

    def close(self) -> None:
        self._unpacking.close()
        self.homework.close()

    def _list_the_students(self) -> None:
        marks = self.homework.marks.copy()  # Another thread is adding to them.
        if marks != self._marks_as_listed or not self._order:
            self._marks_as_listed = marks
            self._order = self._open_class.in_order()
            self._panel.list_groups(Counter(mark.group for mark in marks.values()))
        self._table.students = self._order
        if group := self._panel.group_shown:
            members = {index for index, mark in marks.items() if mark.group is group}
            self._table.students = [index for index in self._order if index in members]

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
        if not self.is_kept_when_left:
            self.is_kept_when_left = True
            self.navigator.open_screen(self)

    def _close_class(self) -> None:
        """Close this class. If it has not yet replaced another one, go back to that."""
        if self.is_kept_when_left:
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
        if not self._order:  # The class is still being unpacked.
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
        has_been_started = bool(homework.marks) or homework.is_under_way
        homework.set_goal(peg)
        if has_been_started:
            homework.start()

    def _open_student(self, index: int, *, focuses_score: bool = False) -> None:
        self._table.selected_student = index
        screen = StudentScreen(self.navigator, self._open_class, index, focuses_score=focuses_score)
        self.navigator.open_screen(screen)

    def _open_next_after(self, student: int | None) -> None:
        index = self._open_class.next_without_a_score(student)
        if index is None:
            self.navigator.controls.drop_focus()
        else:
            self._open_student(index, focuses_score=True)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        top = top_bar.part(self.navigator, area, self._add_heading)
        area = inset(area, max(space.LARGE, (area.w - WIDEST_LAYOUT) / 2), space.SMALL)
        cut_bottom(area, space.TINY)
        summary = cut_left(area, min(area.w * SUMMARY_SHARE, WIDEST_SUMMARY), space.MEDIUM)
        return [
            top,
            Part("summary", summary, self._add_summary),
            Part("table", area, self._add_table),
        ]

    def _add_heading(self, kit: Kit, room: FRect) -> None:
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

    def _add_summary(self, kit: Kit, card: FRect) -> None:
        students = len(self._order)
        title = say(Plural("{n} student", "{n} students", n=students))
        if not students:
            title = tr("Unpacking…")
        plate(kit, "summary", title, card)
        body = inset(card, space.MEDIUM, space.MEDIUM)
        title_row = inset(cut_top(body, TITLE_HEIGHT), space.SMALL)
        kit.text(title, title_row, HEADING, kit.theme.ink, LEFT)
        if not students:
            return
        self._add_progress(kit, body)
        main_button = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        self._panel.add(kit, body)
        self._add_main_button(kit, main_button)

    def _add_progress(self, kit: Kit, body: FRect) -> None:
        """Say how many are marked, or once all are, how many have a score."""
        theme = kit.theme
        students = len(self._order)
        done = len(self.homework.marks)
        words = say(self.homework.progress)
        fill, rest = theme.accent, theme.control
        if done == students:
            done = self._number_of_scores
            words = tr(
                "With a score: {n} · Waiting for yours: {rest}", n=done, rest=students - done
            )
            fill, rest = theme.good, theme.gold
        line = inset(cut_top(body, PROGRESS_HEIGHT, space.TINY), space.SMALL)
        kit.text(words, line, CAPTION, theme.muted, LEFT)
        if not self.homework.is_under_way:
            kit.announce("progress", words, line)
        bar = inset(cut_top(body, space.SMALL, space.SMALL), space.SMALL)
        kit.box(bar, rest, space.TINY)
        if done:
            kit.box(cut_left(bar, max(bar.h, bar.w * done / students)), fill, space.TINY)

    def _add_main_button(self, kit: Kit, cell: FRect) -> None:
        accent = kit.theme.accent
        run = self.commands().get("run")
        if not run:
            action_button(kit, self.navigator, "next-without-score", cell, fill=accent)
            return
        label, icon = say(InContext("verb", "Mark")), "play"
        if self.homework.is_under_way:
            label, icon = tr("Stop"), "stop"
        button(kit, "run", cell, run, label, icon, fill=accent, tip=tip_for(label, "f5"))

    def _add_table(self, kit: Kit, card: FRect) -> None:
        plate(kit, "table", tr("Marks"), card)
        if self._order:
            body = inset(card, space.MEDIUM, space.MEDIUM)
            self._add_goal_and_files(kit, body)
            if self._open_class.could_not_be_loaded:
                _add_storage_warning(kit, body)
            self._table.add(kit, body)

    def _add_goal_and_files(self, kit: Kit, body: FRect) -> None:
        """Add the choice of goal and the buttons that save, in one row if they fit in one."""
        navigator, homework = self.navigator, self.homework
        sizes = homework.task.sizes
        task = tr("With {first} to {last} disks, from A to", first=sizes[0], last=sizes[-1])
        task_width = kit.width(task, CAPTION)
        files = [
            ("save", tr("Marks"), "save", tip_for(tr("Save a table for a spreadsheet"), "ctrl+s")),
            ("gradebook", tr("Gradebook"), "open", tr("Fill in the CSV from your school's system")),
            ("feedback", tr("Feedback"), "save", tr("Save a text for each student")),
        ]
        presses: Commands = {
            "save": partial(class_files.save_marks, navigator, homework),
            "gradebook": self._choose_gradebook,
            "feedback": partial(class_files.save_feedback, navigator, homework),
        }
        widths = [button_width(kit, label, icon) + space.SMALL for _, label, icon, _ in files]

        row = cut_top(body, space.CONTROL_HEIGHT, space.SMALL)
        cut_left(row, space.SMALL)
        kit.text(task, cut_left(row, task_width, space.SMALL), CAPTION, kit.theme.muted, LEFT)
        cell = inset(cut_left(row, GOAL_CHOICE_WIDTH), 0, space.TINY)
        pegs = [Option(peg, peg) for peg in "BC"]
        choice(kit, "goal", cell, pegs, homework.task.goal, self._set_goal, quiet=True)
        if sum(widths) < row.w:
            row = cut_right(row, sum(widths))
        else:
            row = cut_top(body, space.CONTROL_HEIGHT, space.TINY)
        stretch = row.w / sum(widths)
        for (id, label, icon, tip), width in zip(files, widths, strict=True):
            cell = inset(cut_left(row, width * stretch), space.TINY)
            press = presses[id] if self._has_results else None
            button(kit, id, cell, press, label, icon, tip=tip)


def _add_storage_warning(kit: Kit, body: FRect) -> None:
    warning = tr(
        "Your saved data cannot be read just now. Earlier scores are missing, and new ones are "
        "not stored. Open the class again to retry."
    )
    lines = kit.lines(warning, inset(body, space.SMALL).w, CAPTION)
    area = inset(cut_top(body, len(lines) * WARNING_LINE_HEIGHT, space.TINY), space.SMALL)
    kit.paragraph(warning, area, CAPTION, kit.theme.warning, LEFT)
    kit.announce("storage-warning", warning, area)

"""The screen on which a teacher marks a class's homework and gives scores.

The teacher drops "week3.zip" on the window, and this screen lists its 30 students. Pressing Mark
runs their programs on other threads. Each student gets a `Mark`, the automatic verdict, which puts
them in a group such as "optimal". The teacher then gives scores to groups or to single students.

This module only lays out these parts and connects them:

    top bar      the class's name, and buttons to hide the names and to close the class
    left card    `SummaryCard` with the progress, and `ScoringPanel` with the groups
    right card   `ClassToolbar` with the goal and the files to save, and `ClassTable`

A student is identified by their index in `homework.students`.
"""

from collections import Counter
from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escape_invalid_bytes, printable
from hanoi.language.catalogue import tr
from hanoi.ui.screens.marking import class_files
from hanoi.ui.screens.marking.background_unpacking import BackgroundUnpacking
from hanoi.ui.screens.marking.class_summary import SummaryCard, draw_unpacking_card
from hanoi.ui.screens.marking.class_table import ClassTable
from hanoi.ui.screens.marking.class_toolbar import ClassToolbar, pop_and_draw_storage_warning
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.gradebook_dialog import GradebookDialog
from hanoi.ui.screens.marking.scoring_panel import ScoringPanel
from hanoi.ui.screens.marking.student_screen import StudentScreen
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import HEADLINE
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

WIDEST_LAYOUT = 1400
SUMMARY_SHARE = 0.4  # The summary card takes this fraction of the width.
WIDEST_SUMMARY = 400
LONGEST_CLASS_NAME = 60


class ClassScreen(Screen):
    tab = CLASS_TAB

    def __init__(self, navigator: Navigator, classroom: Classroom) -> None:
        super().__init__(navigator)
        self.homework = classroom.homework
        self.classroom = classroom
        self._unpacking = BackgroundUnpacking(self, classroom)
        self._panel = ScoringPanel(navigator, classroom)
        self._summary = SummaryCard(navigator, self.homework, self._panel)
        self._toolbar = ClassToolbar(navigator, self.homework)
        self._table = ClassTable(navigator, classroom, self._open_student, self._open_next_after)
        file_names = [
            escape_invalid_bytes(Path(path).absolute().name) for path in self.homework.paths
        ]
        self._class_name = printable(", ".join(file_names), LONGEST_CLASS_NAME)
        self._progress_as_drawn = self._progress
        self._number_of_scores = 0  # Counting them is slow, so `sync` does it and not each frame.

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self._shown_name

    @property
    def needs_frames(self) -> bool:
        """Whether other threads are at work, so that `tick` must keep checking on them."""
        return self._unpacking.is_under_way or self.homework.is_being_marked

    def commands(self) -> Commands:
        """Return the actions that are possible now, by their ids."""
        homework = self.homework
        student_count = len(homework.students)
        commands: Commands = {"close-screen": self._unpacking.close_class}
        if not self._unpacking.has_succeeded:
            return commands
        if homework.is_being_marked:
            commands["run"] = homework.stop
        elif len(homework.marks) < student_count:
            commands["run"] = homework.start
        if self._has_results:
            commands["save"] = partial(class_files.save_marks, self.navigator, homework)
        if homework.marks and self._number_of_scores < student_count:
            commands["next-without-score"] = partial(self._open_next_after, None)
        return commands

    def use_key(self, chord: str) -> bool:
        """Offer a key to the panel of groups and then to the table. Return whether it was used."""
        return self._panel.use_key(chord) or self._table.use_key(chord)

    def escape(self) -> bool:
        """Handle Esc: if the table shows only one group, show everyone again and return True."""
        was_filtered = self._panel.group_shown is not None
        self._panel.show_everyone()
        return was_filtered

    def tick(self, seconds: float) -> Changed:
        """Report a change if the unpacking has ended, or the marking has made progress."""
        changed = Changed.NOTHING
        if self._unpacking.is_ready_to_finish:
            self._unpacking.finish()
            self.sync()
            changed = Changed.EVERYTHING
        if self._progress != self._progress_as_drawn:
            self._progress_as_drawn = self._progress
            changed = Changed.EVERYTHING
        return changed

    def enter(self) -> None:
        """Catch up with whatever changed while another screen was in view."""
        self.sync()

    def sync(self) -> None:
        """Save, and update the lists. The window calls this after input or a reported change."""
        if not self._unpacking.has_succeeded:
            return
        self.classroom.save()
        self._number_of_scores = self.homework.number_of_scores
        if self._table.is_being_typed_in:
            return  # A new mark must not move the row that is being typed in.
        marks = self.homework.marks.copy()  # Another thread may be adding marks.
        self._panel.set_group_sizes(Counter(mark.group for mark in marks.values()))
        self._table.update_rows(marks, self._panel.group_shown)

    def close(self) -> None:
        """Stop the unpacking and the marking, and delete the unpacked files."""
        self._unpacking.stop()
        self.homework.close()

    @property
    def _progress(self) -> tuple[int, bool]:
        return len(self.homework.marks), self.homework.is_being_marked

    @property
    def _has_results(self) -> bool:
        return bool(self.homework.marks or self._number_of_scores)

    @property
    def _shown_name(self) -> str:
        return tr("The class") if self.classroom.hides_names else self._class_name

    # What the teacher does

    def open_gradebook(self, path: Path) -> None:
        """Open the dialog that copies the scores into the school system's CSV file."""
        if not self._unpacking.has_succeeded:
            self.navigator.banner.feedback = Message("Unpacking…")
            return
        try:
            self.navigator.open_dialog(GradebookDialog(self.navigator, self.classroom, path))
        except HanoiError as error:
            self.navigator.banner.feedback = error.message

    def _toggle_names(self) -> None:
        self.classroom.hides_names = not self.classroom.hides_names

    def _open_student(self, index: int, *, starts_in_score_field: bool = False) -> None:
        self._table.selected_student = index
        screen = StudentScreen(
            self.navigator, self.classroom, index, starts_in_score_field=starts_in_score_field
        )
        self.navigator.open_screen(screen)

    def _open_next_after(self, student: int | None) -> None:
        """Open the next student who has no score. With None, open the first such student."""
        index = self.classroom.next_without_a_score(student)
        if index is None:
            self.navigator.controls.clear_focus()
        else:
            self._open_student(index, starts_in_score_field=True)

    # Layout. Each `pop_` function takes a strip off a rectangle, which shrinks, and returns it.

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        """Divide the window into the top bar, the summary card and the table's card."""
        top, below_bar = top_bar.bar_and_room_below(self.navigator, window, self._draw_top_bar)
        summary, table = _summary_and_table_cards(below_bar)
        return [
            top,
            Part("summary", summary, self._draw_summary),
            Part("table", table, self._draw_table),
        ]

    def _draw_top_bar(self, kit: Kit, room: FRect) -> None:
        room = inset(room, 0, space.TINY)
        label = tr("Show the names") if self.classroom.hides_names else tr("Hide the names")
        close_cell = pop_right(room, room.h, space.TINY)
        names_cell = pop_right(room, button_width(kit, label), space.SMALL)
        kit.text(self._shown_name, room, HEADLINE, kit.theme.ink)
        button(kit, "hide-names", names_cell, self._toggle_names, label, stands_alone=True)
        button(
            kit,
            "close-screen",
            close_cell,
            self._unpacking.close_class,
            icon="close",
            fill=kit.theme.sky,
            tip=tip_for(tr("Close"), "ctrl+w"),
            name=tr("Close"),
        )

    def _draw_summary(self, kit: Kit, card: FRect) -> None:
        if self._unpacking.has_succeeded:
            start_or_stop = self.commands().get("run")
            self._summary.draw(kit, card, self._number_of_scores, start_or_stop)
        else:
            draw_unpacking_card(kit, card)

    def _draw_table(self, kit: Kit, card: FRect) -> None:
        draw_panel(kit, "table", tr("Marks"), card)
        if not self._unpacking.has_succeeded:
            return
        body = inset(card, space.MEDIUM, space.MEDIUM)
        self._toolbar.pop_and_draw(kit, body, can_save=self._has_results)
        if self.classroom.could_not_be_loaded:
            pop_and_draw_storage_warning(kit, body)
        self._table.draw(kit, body)


def _summary_and_table_cards(area: FRect) -> tuple[FRect, FRect]:
    """Return the left card and the right card, which are centred together in a wide window."""
    side_margin = max(space.LARGE, (area.w - WIDEST_LAYOUT) / 2)
    rest = inset(area, side_margin, space.SMALL)
    pop_bottom(rest, space.TINY)
    summary = pop_left(rest, min(rest.w * SUMMARY_SHARE, WIDEST_SUMMARY), space.MEDIUM)
    return summary, rest

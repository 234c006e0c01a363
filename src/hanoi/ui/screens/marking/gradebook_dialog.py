"""Lets the teacher choose a column of their gradebook, check the matches, and save a copy.

A gradebook is a CSV file from the school's system. Each student is matched to one of its rows, and
their score is scaled to the highest grade, which the teacher types in the "Out of" field.
"""

from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable, printable_path
from hanoi.language.catalogue import tr, translate
from hanoi.marking.gradebook.book import read_gradebook
from hanoi.marking.gradebook.filling import Filling, parse_out_of, plan_filling
from hanoi.ui.screens.marking.class_files import save_with_scores
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.gradebook_lines import GradebookLine, counts_of, lines_of
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, TAG
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import BAR_WIDTH, ScrollPosition

WIDTH = 940
HEIGHT = 620
CHOICES_SHARE = 0.3  # The column list and the field take this fraction of the dialog's width.
HEADING_HEIGHT = 26
COLUMN_NAME_HEIGHT = 40
MATCH_HEIGHT = 28
COUNTS_HEIGHT = 56
LONGEST_OUT_OF = 12
LONGEST_COLUMN_NAME = 60
NO_COLUMN = -1
INSTRUCTIONS = Message("Choose the column, and say what it is out of.")


class _Preview(NamedTuple):
    lines: list[GradebookLine]
    counts: str  # An example is "To fill in: 28 · Replacing a grade: 2".


class GradebookDialog(Dialog):
    first_focus = "columns"

    def __init__(self, navigator: Navigator, classroom: Classroom, path: Path) -> None:
        """Read the gradebook. Raises HanoiError."""
        self._navigator = navigator
        self._classroom = classroom
        self._homework = classroom.homework
        self._path = path
        self._book = read_gradebook(path)
        self._column_names = self._book.grade_columns
        if not self._column_names:
            raise HanoiError(Message("The gradebook has no column that could take grades."))
        self._chosen_column = NO_COLUMN
        self._out_of = FieldText(LONGEST_OUT_OF, on_change=lambda _: self._update_preview())
        self._columns_scroll = ScrollPosition()
        self._matches_scroll = ScrollPosition()
        self._awaits_marking = self._homework.is_being_marked
        self._preview: _Preview | None = None
        # This is the instructions or an error. While it is set, it is shown instead of the matches.
        self._notice: Message | None = INSTRUCTIONS

    def update(self) -> bool:
        """Update the preview once the class has been marked, and return whether we did."""
        if not self._awaits_marking or self._homework.is_being_marked:
            return False
        self._awaits_marking = False
        self._update_preview()
        return True

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Gradebook"), WIDTH, HEIGHT, self._navigator.close_dialog)
        choices = pop_left(body, body.w * CHOICES_SHARE, space.HUGE)
        self._draw_choices(kit, choices)
        footer = pop_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        if self._notice:
            ink = kit.theme.muted if self._notice is INSTRUCTIONS else kit.theme.bad
            kit.paragraph(translate(self._notice), body, BODY, ink)
            kit.announce("outcome", translate(self._notice), body)
        elif self._preview:
            self._draw_matches(kit, body, self._preview)
        label = tr("Save a copy")
        cell = pop_right(footer, button_width(kit, label, "save"))
        press = self._ask_where_to_save if self._preview else None
        button(kit, "save-copy", cell, press, label, "save", fill=kit.theme.accent)

    def _draw_choices(self, kit: Kit, area: FRect) -> None:
        """Draw the list of columns, and under it the field for the highest grade."""
        theme = kit.theme
        names = self._column_names
        out_of_cell = pop_bottom(area, space.CONTROL_HEIGHT)
        out_of_heading = pop_bottom(area, HEADING_HEIGHT, space.SMALL)
        column_heading = pop_top(area, HEADING_HEIGHT)
        kit.text(tr("Column"), column_heading, TAG, theme.muted, LEFT)
        kit.box(area, theme.listing, space.CONTROL_RADIUS)
        rows = scroll_list(
            kit,
            "columns",
            tr("Column"),
            inset(area, space.TINY, space.TINY),
            self._columns_scroll,
            count=len(names),
            row_height=COLUMN_NAME_HEIGHT,
            selected=self._chosen_column,
            select=self._choose_column,
            open_row=self._focus_out_of_field,
            label_of=lambda row: printable(names[row], LONGEST_COLUMN_NAME),
        )
        for row, rect in rows:
            style = LABEL if row == self._chosen_column else BODY
            name = printable(names[row], LONGEST_COLUMN_NAME)
            kit.text(name, inset(rect, space.SMALL), style, theme.ink, LEFT)
        kit.text(tr("Out of"), out_of_heading, TAG, theme.muted, LEFT)
        prompt = tr("Highest grade")
        field(kit, "out-of", out_of_cell, self._out_of, prompt, self._ask_where_to_save)

    def _draw_matches(self, kit: Kit, area: FRect, preview: _Preview) -> None:
        """Draw the counts, and a table of each student's row and grade."""
        theme = kit.theme
        counts = pop_top(area, COUNTS_HEIGHT, space.TINY)
        kit.paragraph(preview.counts, counts, LABEL, theme.ink, LEFT)
        kit.announce("outcome", preview.counts, counts)
        headings = pop_top(area, HEADING_HEIGHT)
        headings.w -= BAR_WIDTH
        titles = tr("Student"), tr("In the gradebook"), tr("Grade")
        for title, cell in zip(titles, columns(headings, len(titles), space.SMALL), strict=True):
            kit.text(title, cell, TAG, theme.muted, LEFT)
        divider = pop_top(area, space.HAIRLINE, space.TINY)
        kit.box(divider, theme.line)
        rows = scroll_list(
            kit,
            "matches",
            tr("Gradebook"),
            area,
            self._matches_scroll,
            count=len(preview.lines),
            row_height=MATCH_HEIGHT,
            selected=-1,  # No row is selected.
        )
        for row, rect in rows:
            rect.w = headings.w
            line = preview.lines[row]
            student_cell, match_cell, outcome_cell = columns(rect, len(titles), space.SMALL)
            outcome_ink = theme.warning if line.needs_attention else theme.ink
            kit.text(line.student or "–", student_cell, CAPTION, theme.ink, LEFT)
            kit.text(line.row or "–", match_cell, CAPTION, theme.muted, LEFT)
            kit.text(line.outcome, outcome_cell, TAG, outcome_ink, LEFT)

    def _choose_column(self, row: int) -> None:
        self._chosen_column = row
        self._update_preview()

    def _focus_out_of_field(self, row: int) -> None:
        self._navigator.controls.focused_id = "out-of"

    def _update_preview(self) -> None:
        """Work out what a copy would hold, or else the reason why none can be made."""
        self._preview = None
        self._notice = INSTRUCTIONS
        if self._chosen_column == NO_COLUMN or not self._out_of.text.strip():
            return
        try:
            filling = self._plan_filling()
            filling.as_bytes()  # This only checks that a copy can be made.
        except HanoiError as error:
            self._notice = error.message
            return
        self._notice = None
        self._preview = _Preview(lines_of(filling, self._classroom), counts_of(filling))

    def _plan_filling(self) -> Filling:
        """Match the class to the rows. Raises HanoiError."""
        homework = self._homework
        column = self._book.column_named(self._column_names[self._chosen_column])
        out_of = parse_out_of(self._out_of.text)
        return plan_filling(self._book, column, out_of, homework.students, homework.results)

    def _ask_where_to_save(self) -> None:
        if self._preview:
            name = f"{self._path.stem}-filled.csv"
            self._navigator.file_dialog.ask_where_to_save(tr("Save a copy"), name, self._save)

    def _save(self, path: Path) -> None:
        """Write the copy. If that fails, stay open, so that the teacher can try another name."""
        try:
            self._check_is_not_the_original(path)
            # More students may have been marked since the preview was made.
            data = self._plan_filling().as_bytes()
            save_with_scores(self._navigator, self._homework, path, data)
        except HanoiError as error:
            self._notice = error.message
        else:
            self._navigator.close_dialog()

    def _check_is_not_the_original(self, path: Path) -> None:
        if path.exists() and self._path.exists() and path.samefile(self._path):
            problem = Message(
                "{path} is one of the inputs, so it is not overwritten", path=printable_path(path)
            )
            raise HanoiError(problem)

"""Draws the card that shows a student's files, one at a time, on that student's screen.

The teacher picks a file with the tabs at the top of the card. It is shown in one of three ways:

    StudentProgram   A file that may be the homework's program can be run and stepped through.
    FileView         Any other file can only be read.
    ProgramCopy      "Try a change" swaps a program for a copy, which can also be edited.

A `Mark` is the automatic verdict on a program. Of a student's programs only one, the "marked file",
gives the student's mark. Running another program or a copy does not change that mark.
"""

from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.editing.remark import Remark
from hanoi.language.catalogue import tr, translate
from hanoi.marking.mark import Mark
from hanoi.ui.screens.marking import student_checks
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.screens.marking.student_file_tabs import FileTabs
from hanoi.ui.screens.marking.student_file_view import FileView, draw_words_instead_of_a_file
from hanoi.ui.screens.marking.student_program import ProgramCopy, StudentProgram
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_bottom, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, LEFT, TAG
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import RADIUS

CHOICE_HEIGHT = 30


class FilesCard:
    def __init__(self, navigator: Navigator, classroom: Classroom, index: int) -> None:
        self._navigator = navigator
        self._classroom = classroom
        self._homework = classroom.homework
        self._index = index
        self._student = self._homework.students[index]
        self._tabs = FileTabs(navigator, classroom, index, self._show_and_run_file)
        self._originals: dict[Path, StudentProgram] = {}
        self._copies: dict[Path, ProgramCopy] = {}  # Edits are lost when the card is closed.
        self.shown: StudentProgram | FileView | None = None  # It is None if there are no files.
        if self._tabs.paths:
            self._show_and_run_file(self._marked_file or self._tabs.paths[0])

    @property
    def program(self) -> StudentProgram | None:
        """The program in view, or None. A `ProgramCopy` is a kind of `StudentProgram` too."""
        return self.shown if isinstance(self.shown, StudentProgram) else None

    @property
    def is_editing(self) -> bool:
        return isinstance(self.shown, ProgramCopy) and self.shown.is_editing

    def commands(self) -> Commands:
        program = self.program
        if not program:
            return {}
        edit = program.toggle_editor if isinstance(program, ProgramCopy) else self._try_a_change
        return {**program.view.commands(), "edit": edit}

    def leave_the_copy(self) -> bool:
        """Show the original if a copy is in view, and return whether one was."""
        if not isinstance(self.shown, ProgramCopy):
            return False
        self._show_and_run_file(self.shown.path)
        self._navigator.controls.focused_id = ""  # The editor has gone, so nothing has the focus.
        return True

    def close(self) -> None:
        for program in [*self._originals.values(), *self._copies.values()]:
            program.session.close()

    @property
    def _students_mark(self) -> Mark | None:
        return self._homework.marks.get(self._index)

    @property
    def _marked_file(self) -> Path | None:
        """The program that the teacher chose, or else the one that the mark was made from."""
        teachers_choice = self._homework.review_of(self._index).program
        return teachers_choice or self._student.program(self._students_mark)

    def _show_and_run_file(self, path: Path) -> None:
        if path in self._student.candidates and path not in self._originals:
            with suppress(HanoiError):  # An unreadable program is shown as a `FileView`.
                program = StudentProgram(self._navigator, self._homework, self._index, path)
                self._originals[path] = program
                # If there is a mark, the teacher has already agreed to run this student's code.
                if self._students_mark:
                    program.run()
        self.shown = self._originals.get(path) or FileView(self._navigator, path)

    def _try_a_change(self) -> None:
        """Open a copy of the program that is in view in the editor."""
        assert self.shown
        path = self.shown.path
        try:
            if path not in self._copies:
                self._copies[path] = ProgramCopy(self._navigator, self._homework, self._index, path)
        except HanoiError as error:
            self._navigator.banner.feedback = error.message
            return
        copy = self._copies[path]
        if not copy.document.can_be_edited:
            self._navigator.banner.feedback = Message("This file cannot be edited here.")
            return
        copy.is_editing = True
        self.shown = copy
        self._navigator.controls.focused_id = editor.ID

    # Layout

    def draw(self, kit: Kit, card: FRect) -> None:
        """Draw the file, and below it the checks that its program has passed or failed."""
        body = code_card.draw_frame(kit, card)
        shown = self.shown
        checks = pop_bottom(body, student_checks.HEIGHT, space.SMALL)
        if shown is None:
            draw_words_instead_of_a_file(kit, body, translate(self._why_there_is_no_program()))
        elif isinstance(shown, ProgramCopy):
            kit.outline(card, kit.theme.warning, RADIUS, width=3)
            self._draw_header_of_copy(kit, code_card.pop_header(body), shown)
            shown.draw(kit, body)
        else:
            self._draw_handed_in_file(kit, body, shown)
        student_checks.draw(kit, checks, self._mark_of_what_is_shown())

    def _draw_handed_in_file(self, kit: Kit, body: FRect, file: StudentProgram | FileView) -> None:
        """Draw the header and any choice of program above the file, and any problem below it."""
        self._draw_header(kit, code_card.pop_header(body), file.path)
        candidates = self._student.candidates
        if len(candidates) > 1 and file.path in candidates:
            choice_row = pop_top(body, CHOICE_HEIGHT, space.SMALL)
            self._draw_program_choice(kit, choice_row, file.path)
        if self._student.problem:
            remark = Remark(self._why_there_is_no_program(), advice=None, line=None)
            code_card.pop_and_draw_remark_or_note(kit, body, remark, note="")
        file.draw(kit, body)

    def _why_there_is_no_program(self) -> Message:
        problem = self._student.problem
        if not problem or self._classroom.hides_names:  # The reason may quote the names of files.
            return Message("There is no program that can be run.")
        return Message("{why}.", why=problem)  # This adds the full stop.

    def _mark_of_what_is_shown(self) -> Mark | None:
        """Return the mark whose checks are shown below the file."""
        program = self.program
        if not program:
            return self._students_mark
        is_a_copy = isinstance(program, ProgramCopy)
        if self._students_mark and program.path == self._marked_file and not is_a_copy:
            return self._students_mark
        return program.session.mark  # This is the verdict on the program's last run on this card.

    def _draw_header(self, kit: Kit, row: FRect, path: Path) -> None:
        if not self.program:
            self._tabs.draw(kit, row, path)
            return
        label = tr("Try a change")
        width = button_width(kit, label, "edit") - space.SMALL
        cell = pop_right(row, width, space.SMALL)
        self._tabs.draw(kit, row, path)
        tip = tip_for(label, "ctrl+e")
        button(kit, "edit", cell, self._try_a_change, label, icon="edit", tip=tip)

    def _draw_header_of_copy(self, kit: Kit, row: FRect, copy: ProgramCopy) -> None:
        label = tr("The original")
        back = pop_right(row, button_width(kit, label, "left") - space.SMALL, space.SMALL)
        if not copy.is_editing:
            cell = pop_right(row, code_card.HEADER_HEIGHT, space.SMALL)
            action_button(kit, self._navigator, "edit", cell, labelled=False)
        words = tr("This is a copy. It does not change the mark.")
        kit.announce("copy", words, row)
        kit.paragraph(words, inset(row, space.TINY, -space.TINY), TAG, kit.theme.warning, LEFT)
        button(kit, "original", back, self.leave_the_copy, label, "left")

    def _draw_program_choice(self, kit: Kit, row: FRect, path: Path) -> None:
        """Say that this program is the one that is marked, or offer to mark it."""
        row = inset(row, space.TINY)
        if path == self._marked_file:
            kit.text(tr("This is the program that is marked."), row, TAG, kit.theme.good, LEFT)
            return
        label = tr("Mark this one")
        cell = pop_right(row, button_width(kit, label), space.SMALL).move(space.TINY, 0)
        kit.text(tr("There are several programs."), row, CAPTION, kit.theme.muted, LEFT)
        choose = partial(self._homework.choose_program, self._index, path)
        button(kit, "choose-program", cell, choose, label, fill=kit.theme.accent)

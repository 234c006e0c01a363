"""Shows one of a student's programs: the original, or a copy on which the teacher tries a change.

Each has its own session and board, so running the copy leaves the original's run as it was.
A session's `remark` is its comment on the last run, and is None until a run has ended.
"""

from pathlib import Path
from typing import Any

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.editing.document import Document
from hanoi.language.catalogue import tr
from hanoi.marking.classes.homework import Homework
from hanoi.marking.mark import Mark
from hanoi.marking.session import ProgramSession
from hanoi.marking.task import MOST_DISKS_TRACED, Check
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.program_view import ProgramView, warning_before_running
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.kit import Kit


def _disks_to_show(mark: Mark | None, path: Path) -> int | None:
    """Return the fewest disks at which this program failed, or None to let the session choose."""
    if not mark or mark.file != path or not mark.smallest_failing_size:
        return None
    if not mark.checks[Check.READS_SIZE]:
        return None  # The program does not read the number of disks, so we cannot choose it.
    return min(mark.smallest_failing_size, MOST_DISKS_TRACED)


class StudentProgram:
    """Shows a program as it was handed in."""

    def __init__(self, navigator: Navigator, homework: Homework, index: int, path: Path) -> None:
        """Read a program of the student at `index`, but do not run it. Raises HanoiError."""
        self.path = path
        files = homework.files_of(homework.students[index])
        disks = _disks_to_show(homework.marks.get(index), path)
        self.session = ProgramSession(path, navigator.settings, homework.task, disks, files=files)
        self.board = BoardView(self.session)
        self.view = ProgramView(navigator, self.board, self.run)

    def run(self) -> None:
        self.session.remark = None
        self.session.run()

    def draw(self, kit: Kit, body: FRect) -> None:
        if self.view.has_a_run_to_step:
            self.view.draw_last_run(kit, body)
        else:
            self.view.draw_source(kit, body)


class _NoDraft:
    """Takes the place of the draft in which a document would store its unsaved edits."""

    def __init__(self, path: Path) -> None:
        self.versions: list[Any] = []

    def save(self, value: object) -> None:
        pass


class ProgramCopy(StudentProgram):
    """Edits and runs a program's text in memory. It is never written to a file or to the store."""

    def __init__(self, navigator: Navigator, homework: Homework, index: int, path: Path) -> None:
        super().__init__(navigator, homework, index, path)
        self.is_editing = True  # While this is False, the teacher steps through the last run.
        self._navigator = navigator
        self.document = Document(self.session.file, open_draft=_NoDraft)
        self._editor = Editor(self.document.text, self.session.file.lexer)
        self._text_of_last_run: str | None = None

    def run(self) -> None:
        try:
            code = self.document.encoded_text()
        except HanoiError as error:
            self._navigator.banner.feedback = error.message
            return
        if self.session.reopen(self.path, code):
            self._text_of_last_run = self.document.text.value
            super().run()

    def toggle_editor(self) -> None:
        """Switch to the editor, or from the editor to the last run if there is one."""
        if not self.is_editing:
            self.is_editing = True
        elif self._has_a_current_run:
            self.is_editing = False
        self._navigator.controls.focused_id = editor.ID if self.is_editing else ""

    def draw(self, kit: Kit, body: FRect) -> None:
        if not self.is_editing:
            super().draw(kit, body)
            return
        buttons = code_card.pop_buttons(body)
        code_card.draw_editor(
            kit,
            body,
            self._editor,
            self.session.remark,
            note="" if self.session.has_been_run else warning_before_running(),
            marks_remark_line=self._has_a_current_run,
        )
        if self._has_a_current_run:
            label = tr("Step through it")
            cell = pop_left(buttons, buttons.w / 2, space.SMALL)
            button(kit, "step-copy", cell, self.toggle_editor, label, tip=tip_for(label, "ctrl+e"))
        self.view.draw_run_button(kit, buttons)

    @property
    def _has_a_current_run(self) -> bool:
        """Whether the text in the editor has been run, and not edited since."""
        is_unchanged = self.document.text.value == self._text_of_last_run
        return is_unchanged and self.session.remark is not None

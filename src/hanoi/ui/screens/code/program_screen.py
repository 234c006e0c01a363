"""Shows the user's own program in the Code tab, where it can be edited, run, stepped and saved.

The card beside the board shows one of three views. It starts as the editor. When a run ends, it
changes to that run, unless the user has begun to edit. Such a user keeps the editor until they
press the button "Step through it".

If another editor saves the file, the program is read again. It then also runs again, provided that
the user has run it before.
"""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.editing.document import Document
from hanoi.language.catalogue import tr
from hanoi.marking.session import ProgramSession
from hanoi.store.unsaved_programs import draft_of_program
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.code import program_header
from hanoi.ui.screens.code.program_saver import ProgramSaver, path_of
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.code_layout import CodeLayout
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.program_view import ProgramView, warning_before_running
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.kit import Kit

SECONDS_BETWEEN_FILE_CHECKS = 0.3


class _CardView(Enum):
    EDITOR = auto()
    LAST_RUN = auto()  # The code, the call stack, and the buttons to step.
    READ_ONLY_SOURCE = auto()  # Only the code, if there is neither an editor nor a run to show.


class ProgramScreen(BoardScreen[ProgramSession]):
    """Shows a program beside the moves that it makes.

    It inherits `navigator`, `board` and `session`. The session runs the program in the background.
    Its `remark` is None until a run has ended, and then sums it up, as in "Optimal: 7 moves".
    """

    tab = "code"

    def __init__(self, navigator: Navigator, program: ProgramSession) -> None:
        super().__init__(navigator, BoardView(program))
        self._program_view = ProgramView(navigator, self.board, self._run)
        # The document holds the editor's text. It `has_edits` if that differs from the file's.
        self._document = Document(program.file, partial(draft_of_program, navigator.store))
        self._saver = ProgramSaver(navigator, self._document, self._run_again_after_saving)
        self._seconds_to_file_check = 0.0
        self._editor = Editor(self._document.text, program.file.lexer)
        self._is_writing = False  # The user has begun to edit, so a run does not hide the editor.
        # This is the text that the session has loaded, if it is known to be the editor's. The
        # session has read the file, which lacks any edits that were restored into the editor.
        self._text_in_session = None if self._document.has_edits else self._document.text.value

    def start_writing(self, text: str) -> None:
        """Type the text into the editor, and keep the editor in view."""
        self._editor.type(text)
        self._is_writing = True

    @property
    def default_focus(self) -> str:
        return editor.ID if self._is_writing else ""

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting_for_result

    def commands(self) -> Commands:
        can_edit = self._document.can_be_edited
        return {
            **self._program_view.commands(),
            "edit": self._toggle_editor if can_edit else None,
            "save": self._saver.save if can_edit else None,
            "save-as": self._saver.save_as if can_edit else None,
            "close-screen": self._close_program,
        }

    def tick(self, seconds: float) -> Changed:
        remark_before = self.session.remark
        changed = super().tick(seconds)
        has_a_new_result = self.session.remark is not remark_before
        # The editor has no buttons for stepping, so the moves of a new run are played at once.
        if has_a_new_result and self._is_writing and self.session.timeline.cursor == 0:
            self.session.playback.start()
        if self._poll_file(seconds):
            self._handle_changed_file()
            return Changed.EVERYTHING
        return changed

    def sync(self) -> None:
        super().sync()
        self._program_view.sync()
        if self._document.has_edits and self.navigator.controls.focused_id == editor.ID:
            self._is_writing = True
        self._document.save_draft()

    def close(self) -> None:
        self.session.close()

    def warn_of_conflicting_edits(self) -> None:
        """Warn if the file has changed on disk. Saving keeps that version under another name."""
        if self._document.has_changed_elsewhere:
            self.navigator.banner.feedback = Message(
                "Another program has changed this file. Your edits stay, and Save keeps both."
            )

    @property
    def _card_view(self) -> _CardView:
        needs_the_editor = self._is_writing or not self._has_run_this_text
        if needs_the_editor and self._document.can_be_edited:
            return _CardView.EDITOR
        if self._program_view.has_a_run_to_step:
            return _CardView.LAST_RUN
        return _CardView.READ_ONLY_SOURCE

    @property
    def _has_run_this_text(self) -> bool:
        """Whether the last run has ended, and the text has not been edited since."""
        has_run_ended = self.session.remark is not None
        return has_run_ended and self._document.text.value == self._text_in_session

    # Commands

    def _run(self) -> None:
        """Run the text in the editor, whether or not it has been saved."""
        document = self._document
        unsaved_code = None  # Given None, the session reads the saved file.
        if document.has_edits or not document.has_a_file:
            try:
                unsaved_code = document.encoded_text()
            except HanoiError as error:
                self.navigator.banner.feedback = error.message
                return
        # If the session cannot load the code, it tells the user why.
        was_loaded = self.session.reopen(path_of(document), edited=unsaved_code)
        if was_loaded:
            self._editor.language = self.session.file.lexer
            self._text_in_session = document.text.value
            self.session.remark = None  # The old remark is not about this run.
            self.session.run()

    def _run_with_goal(self, peg: str) -> None:
        self.session.set_goal(peg)
        self._run()

    def _toggle_editor(self) -> None:
        """Start writing, or stop and go to the last run. We cannot stop until the text has run."""
        may_stop_writing = self._is_writing and self._has_run_this_text
        self._is_writing = not may_stop_writing
        self.navigator.controls.focused_id = self.default_focus

    def _run_again_after_saving(self) -> None:
        if self.session.has_been_run and self.navigator.screen is self:
            self._run()

    def _poll_file(self, seconds: float) -> bool:
        """Return whether another editor has saved the file. Look only a few times a second."""
        self._seconds_to_file_check -= seconds
        if self._seconds_to_file_check > 0:
            return False
        self._seconds_to_file_check = SECONDS_BETWEEN_FILE_CHECKS
        return self._document.poll_for_outside_change()

    def _handle_changed_file(self) -> None:
        """Load the file's new text, unless that would lose the user's edits."""
        document = self._document
        if document.has_edits:
            self.warn_of_conflicting_edits()
        elif self.session.reopen(document.path, edited=None):
            document.read(self.session.file)
            if self.session.has_been_run:
                self._run()

    def _close_program(self) -> None:
        """Go back to the Code tab's first screen. Unsaved edits are stored, for reopening later."""
        self._document.is_open = False
        self._document.save_draft()
        opening.open_textbook(self.navigator)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        view = self._program_view
        layout = CodeLayout(
            self, self._fill_card, view.board_message(), view.track, draw_console=view.draw_console
        )
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return self._program_view.annotate_scene(super().scene(kit))

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        program_header.draw_header(
            kit,
            self.navigator,
            code_card.pop_header(body),
            self._document,
            self.session,
            shows_last_run=self._card_view is _CardView.LAST_RUN,
        )
        if self.session.offers_goals:
            row = code_card.pop_header(body)
            program_header.draw_goal_choice(kit, row, self.session.goal, self._run_with_goal)
        match self._card_view:
            case _CardView.EDITOR:
                self._draw_editor(kit, body)
            case _CardView.LAST_RUN:
                self._program_view.draw_last_run(kit, body)
            case _CardView.READ_ONLY_SOURCE:
                self._program_view.draw_source(kit, body)

    def _draw_editor(self, kit: Kit, body: FRect) -> None:
        buttons = code_card.pop_buttons(body)
        code_card.draw_editor(
            kit,
            body,
            self._editor,
            self.session.remark,
            note=self._note_before_first_run(),
            marks_remark_line=self._has_run_this_text,
        )
        if self._has_run_this_text:
            label = tr("Step through it")
            cell = pop_left(buttons, buttons.w / 2, space.SMALL)
            button(kit, "edit", cell, self._toggle_editor, label, tip=tip_for(label, "ctrl+e"))
        self._program_view.draw_run_button(kit, buttons)

    def _note_before_first_run(self) -> str:
        if self.session.has_been_run:
            return ""
        if self._document.text.value.strip() or self._document.has_a_file:
            return warning_before_running()
        return tr('Write Python that prints each move, such as print("A -> C").')

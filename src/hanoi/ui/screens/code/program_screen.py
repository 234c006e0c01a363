"""Shows the user's own program in the Code tab, where it can be edited, run, stepped and saved.

The "card" is the panel beside the board, and shows either the editor or the last run. If another
editor saves the file, the program is read again, and it runs again if the user has run it before.

The card shows the last run only if two things hold: that run is of the present text
(`_has_a_current_run`), and the user has not chosen to stay in the editor (`_prefers_editor`).
"""

from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable, printable_name, printable_path
from hanoi.editing.document import Document
from hanoi.language.catalogue import tr, translate
from hanoi.marking.session import ProgramSession
from hanoi.running.languages.pasted import ending_for
from hanoi.store.unsaved_programs import draft_of_program
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.dialogs.button_row import DialogButton
from hanoi.ui.screens.dialogs.question import QuestionDialog
from hanoi.ui.screens.parts import code_card, editor
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.code_layout import CodeLayout
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.program_view import FileWatcher, ProgramView, warning_before_running
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.kit import Kit


class ProgramScreen(BoardScreen[ProgramSession]):
    tab = "code"

    def __init__(
        self, navigator: Navigator, program: ProgramSession, typed: str | None = None
    ) -> None:
        """If `typed` is not None, type it into the editor, and give the editor the focus."""
        super().__init__(navigator, BoardView(program))
        self._view = ProgramView(navigator, self.board, self._run)
        self._document = Document(program.file, partial(draft_of_program, navigator.store))
        self._watcher = FileWatcher(self._document)
        self._editor = Editor(self._document.text, program.file.lexer)
        self._editor.type(typed or "")
        # While this is true, the card keeps showing the editor even after a run has ended.
        self._prefers_editor = typed is not None
        # Edits that were restored from a draft have not been run, so they start as "edited".
        self._text_of_last_run = "" if self._document.has_edits else self._document.text.value

    @property
    def default_focus(self) -> str:
        return editor.ID if self._prefers_editor else ""

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting_for_result

    def commands(self) -> Commands:
        can_edit = self._document.can_be_edited
        return {
            **self._view.commands(),
            "edit": self._toggle_editor if can_edit else None,
            "save": self._save if can_edit else None,
            "save-as": self._save_as if can_edit else None,
            "close-screen": self._close_program,
        }

    def tick(self, seconds: float) -> Changed:
        session = self.session
        remark_before = session.remark
        changed = super().tick(seconds)
        # The session makes a new remark, its comment on the result, each time that a run ends.
        has_run_ended = session.remark is not remark_before
        is_before_first_move = session.timeline.cursor == 0
        # The editor has no buttons for stepping, so the moves of a new run are played at once.
        if has_run_ended and self._prefers_editor and is_before_first_move:
            session.playback.start()
        if self._watcher.tick(seconds):
            self._handle_changed_file()
            return Changed.EVERYTHING
        return changed

    def sync(self) -> None:
        super().sync()
        self._view.sync()
        if self._is_edited_since_run and self.navigator.controls.focus == editor.ID:
            self._prefers_editor = True
        self._document.save_draft()

    def close(self) -> None:
        self.session.close()

    def warn_of_conflicting_edits(self) -> None:
        """Tell the user if the file has changed on disk while it has unsaved edits here."""
        if self._document.has_changed_elsewhere:
            self.navigator.banner.notice = Message(
                "Another program has changed this file. Your edits stay, and Save keeps both."
            )

    @property
    def _is_edited_since_run(self) -> bool:
        return self._document.text.value != self._text_of_last_run

    @property
    def _has_a_current_run(self) -> bool:
        """Return whether a run of exactly this text has ended."""
        return self.session.remark is not None and not self._is_edited_since_run

    @property
    def _shows_the_editor(self) -> bool:
        if not self._document.can_be_edited:
            return False
        return self._prefers_editor or not self._has_a_current_run

    # Commands

    def _run(self) -> None:
        """Run the text in the editor, whether or not it has been saved."""
        document = self._document
        unsaved_code = None
        if document.has_edits or not document.has_a_file:
            try:
                unsaved_code = document.encoded_text()
            except HanoiError as error:
                self.navigator.banner.notice = error.message
                return
        if self.session.reopen(self._path(), unsaved_code):
            self._editor.language = self.session.file.lexer
            self._text_of_last_run = document.text.value
            self.session.remark = None
            self.session.run()

    def _set_goal(self, peg: str) -> None:
        self.session.set_goal(peg)
        self._run()

    def _path(self) -> Path:
        """Return the program's path. If it has no file yet, guess the ending from its code."""
        document = self._document
        if document.has_a_file:
            return document.path
        ending = ending_for(document.text.value)
        return document.path.with_suffix(ending) if ending else document.path

    def _toggle_editor(self) -> None:
        """Switch to the editor, or from the editor to the last run if there is one."""
        if self._prefers_editor and self._has_a_current_run:
            self._prefers_editor = False
        else:
            self._prefers_editor = True
        self.navigator.controls.focus = self.default_focus

    def _save(self) -> None:
        if self._document.has_a_file:
            self._save_to(self._document.path)
        else:
            self._save_as()

    def _save_as(self) -> None:
        file_dialog = self.navigator.file_dialog
        file_dialog.ask_where_to_save(tr("Save as"), self._path().name, self._save_to)

    def _save_to(self, path: Path) -> None:
        banner = self.navigator.banner
        is_new_file = not self._document.has_a_file or path != self._document.path
        try:
            self._document.encoded_text()  # This only checks that the text can be encoded.
        except HanoiError as error:  # Saving elsewhere would not help, so it is not offered.
            banner.notice = error.message
            return
        try:
            other_version = self._document.save(path)
        except HanoiError as error:
            self._offer_to_save_elsewhere(error.message)
            return
        if other_version:
            banner.notice = Message(
                "Saved. The other program's version is kept as {name}.",
                name=printable_path(other_version.name),
            )
        elif is_new_file:
            banner.notice = Message("Saved as {path}", path=printable_path(path))
        if self.session.has_been_run and self.navigator.screen is self:
            self._run()

    def _offer_to_save_elsewhere(self, why: Message) -> None:
        navigator = self.navigator
        close_and_save_as = navigator.close_dialog_then(self._save_as)
        choices = [
            DialogButton("save-elsewhere", tr("Save as"), close_and_save_as),
            DialogButton("go-back", tr("Go back"), navigator.close_dialog),
        ]
        title = tr("Your work is not saved")
        navigator.open_dialog(QuestionDialog(navigator, title, [translate(why)], choices))

    def _handle_changed_file(self) -> None:
        """Load the file's new text, unless that would lose the user's edits."""
        document = self._document
        if document.has_edits:
            self.warn_of_conflicting_edits()
        elif self.session.reopen(document.path, None):
            document.read(self.session.file)
            if self.session.has_been_run:
                self._run()

    def _close_program(self) -> None:
        self._document.is_open = False
        self._document.save_draft()
        opening.open_textbook(self.navigator)

    # Layout

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        view = self._view
        layout = CodeLayout(
            self,
            self._fill_card,
            view.board_message(),
            view.track,
            cut_under_board=view.cut_console,
        )
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return self._view.annotate_scene(super().scene(kit))

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        shows_last_run = self._view.has_a_run_to_step and not self._shows_the_editor
        header = code_card.cut_header(body)
        self._cut_and_draw_header_buttons(kit, header, shows_last_run=shows_last_run)
        self._draw_file_name(kit, inset(header, space.TINY))
        if self.session.offers_goals:
            goal_row = code_card.cut_header(body)
            self._draw_goal_choice(kit, goal_row)
        if shows_last_run:
            self._view.draw_last_run(kit, body)
        elif self._shows_the_editor:
            self._draw_editor(kit, body)
        else:
            self._view.draw_source(kit, body)

    def _draw_goal_choice(self, kit: Kit, row: FRect) -> None:
        options = [Option(peg, tr("End on {peg}", peg=peg)) for peg in "BC"]
        question = tr("What is your task?")
        cell = cut_left(row, min(kit.width(question, BODY), row.w / 2), space.MEDIUM)
        kit.text(question, cell.move(space.TINY, 0), BODY, kit.theme.ink, LEFT)
        choice(kit, "goal", row, options, self.session.goal, self._set_goal)

    def _draw_editor(self, kit: Kit, body: FRect) -> None:
        buttons = code_card.cut_buttons(body)
        code_card.draw_editor(
            kit,
            body,
            self._editor,
            self.session.remark,
            note=self._note_before_first_run(),
            marks_remark_line=not self._is_edited_since_run,
        )
        if self._has_a_current_run:
            label = tr("Step through it")
            cell = cut_left(buttons, buttons.w / 2, space.SMALL)
            button(kit, "edit", cell, self._toggle_editor, label, tip=tip_for(label, "ctrl+e"))
        self._view.draw_run_button(kit, buttons)

    def _note_before_first_run(self) -> str:
        if self.session.has_been_run:
            return ""
        if self._document.text.value.strip() or self._document.has_a_file:
            return warning_before_running()
        return tr('Write Python that prints each move, such as print("A -> C").')

    def _cut_and_draw_header_buttons(self, kit: Kit, row: FRect, *, shows_last_run: bool) -> None:
        """Add the header's buttons, and take their room from the right of `row`."""
        can_edit = self._document.can_be_edited
        right_to_left = ["close-screen", "open", "new"]
        if can_edit and self._document.has_a_file and not shows_last_run:
            right_to_left.append("save-as")
        if can_edit:
            right_to_left.append("save")
        if shows_last_run:
            right_to_left.append("run")
        icon_cells = {action: cut_right(row, code_card.HEADER_HEIGHT) for action in right_to_left}
        # The buttons are added from left to right, because that is the order of the Tab key.
        # The labelled Edit button stands to the left of all the icons, so it comes first.
        if shows_last_run and can_edit:
            cell = cut_right(row, button_width(kit, ACTIONS["edit"].label, "edit"), space.TINY)
            action_button(kit, self.navigator, "edit", cell)
        for action, cell in reversed(icon_cells.items()):
            action_button(kit, self.navigator, action, cell, labelled=False, fill=kit.theme.surface)

    def _draw_file_name(self, kit: Kit, row: FRect) -> None:
        """Add the file's name, and after it the file's status if there is room."""
        document = self._document
        path = document.path if document.has_a_file else self.session.file.path
        name = printable(printable_name(path.name))
        cell = cut_left(row, min(kit.width(name, HEADLINE), row.w), space.SMALL)
        kit.text(name, cell, HEADLINE, kit.theme.ink, LEFT)
        if document.has_edits:
            file_status = tr("unsaved")
        elif self.session.has_been_run and document.has_a_file:
            file_status = tr("runs again when you save")
        else:
            return
        if kit.width(file_status, CAPTION) <= row.w:
            kit.text(file_status, row, CAPTION, kit.theme.muted, LEFT)

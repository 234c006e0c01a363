"""The Code screen with a student's own program, which takes the textbook function's place."""

from functools import partial
from pathlib import Path

from pygame import FRect

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escaped, quoted, quoted_path
from hanoi.editing.remark import Remark
from hanoi.language.catalogue import say, tr
from hanoi.marking.session import ProgramSession
from hanoi.running.languages.pasted import ending_for
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.stepper import Stepper
from hanoi.store.document import Document
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.code import console
from hanoi.ui.screens.code.with_code import (
    HEADER_HEIGHT,
    LISTING_SHARE,
    WithCode,
    watching_commands,
)
from hanoi.ui.screens.parts import calls, editor, listing, remark_box, status, top_bar, transport
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.editor import Editor
from hanoi.ui.screens.parts.message import Tone, Words
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import Scroll

LOWEST_CALLS = 70  # In less room than this, they are left out.
REMARK_SHARE = 0.36  # The most of the card's height that the remark may take.
WARNING_HEIGHT = 40
SECONDS_BETWEEN_LOOKS = 0.3  # At the file, to see whether it has been saved.


class ProgramScreen(WithCode[ProgramSession]):
    """Owns a program and its document. It shows either the editor, or the last run to step."""

    def __init__(self, state: Navigator, program: ProgramSession, typed: str | None = None) -> None:
        """A program that is `typed`, even if that is nothing yet, opens ready for more."""
        super().__init__(state, BoardView(program))
        self._console_scroll = Scroll()
        self._document = Document(state.store, program.file)
        self._editor = Editor(self._document.text, program.file.lexer)
        self._editor.type(typed or "")
        self._is_typing = typed is not None  # The editor is in view, and keeps the focus.
        self._text_run = "" if self._document.has_edits else self._document.text.value
        self._seconds_to_next_look = 0.0
        if self._document.has_changed_elsewhere:
            self._follow_the_file()

    @property
    def resting_focus(self) -> str:
        return editor.ID if self._is_typing else ""

    @property
    def stepper(self) -> Stepper | None:
        return self.session.stepper

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting

    @property
    def _is_as_run(self) -> bool:
        return self._document.text.value == self._text_run

    @property
    def _has_a_run(self) -> bool:
        return self.session.remark is not None and self._is_as_run

    @property
    def _shows_the_editor(self) -> bool:
        return self._document.can_be_edited and (self._is_typing or not self._has_a_run)

    def commands(self) -> Commands:
        state, program, can_edit = self.state, self.session, self._document.can_be_edited
        return {
            **watching_commands(state, program, program.set_disks),
            **self.code_commands(),
            "run": program.stop if program.is_waiting else self._run,
            "edit": self._edit_or_step if can_edit else None,
            "save": self._save if can_edit else None,
            "close-program": self._close_program,
        }

    def tick(self, seconds: float) -> Changed:
        program, remark = self.session, self.session.remark
        changed = super().tick(seconds)
        if program.remark is not remark and self._is_typing and not program.timeline.cursor:
            program.playback.start()
        self._seconds_to_next_look -= seconds
        if self._seconds_to_next_look > 0:
            return changed
        self._seconds_to_next_look = SECONDS_BETWEEN_LOOKS
        if not self._document.has_been_written():
            return changed
        self._follow_the_file()
        return Changed.EVERYTHING

    def catch_up(self) -> None:
        super().catch_up()
        self._is_typing |= not self._is_as_run and self.state.controls.focus == editor.ID
        self._document.keep()

    def close(self) -> None:
        self.session.close()

    def _run(self) -> None:
        document = self._document
        try:
            edited = document.data() if document.has_edits or not document.has_a_file else None
        except HanoiError as error:
            self.state.news = error.message
            return
        if self.session.reopen(self._path, edited):
            self._editor.language = self.session.file.lexer
            self._text_run, self.session.remark = document.text.value, None
            self.session.run()

    @property
    def _path(self) -> Path:
        """A program that has no file yet is in the language that it looks like."""
        document = self._document
        ending = None if document.has_a_file else ending_for(document.text.value)
        return document.path.with_suffix(ending) if ending else document.path

    def _edit_or_step(self) -> None:
        self._is_typing = not (self._is_typing and self._has_a_run)
        self.state.controls.focus = self.resting_focus

    def _save(self) -> None:
        if self._document.has_a_file:
            self._save_as(self._document.path)
        else:
            self.state.file_dialog.ask_where_to_save(tr("Save"), self._path.name, self._save_as)

    def _save_as(self, path: Path) -> None:
        is_new = not self._document.has_a_file
        try:
            aside = self._document.save(path)
        except HanoiError as error:
            self.state.news = error.message
            return
        if aside:
            self.state.news = Message(
                "Saved. The other program's version is kept as {name}.",
                name=quoted_path(aside.name),
            )
        elif is_new:
            self.state.news = Message("Saved as {path}", path=quoted_path(path))
        if self.session.has_been_run and self.state.place is self:
            self._run()

    def _follow_the_file(self) -> None:
        document, program = self._document, self.session
        if document.has_changed_elsewhere:
            self.state.news = Message(
                "Another program has changed this file. Your edits stay, and Save keeps both."
            )
        elif not document.has_edits and program.reopen(document.path, None):
            document.read(program.file)
            if program.has_been_run:
                self._run()

    def _close_program(self) -> None:
        self._document.is_open = False
        self._document.keep()
        self.state.open_place("code", False)

    def words(self) -> Words | None:
        program = self.session
        if program.notice or not program.fault:
            return super().words()
        names = say(program.peg_names) if program.peg_names else ""
        return Words(say(program.fault[0]), Tone.WARNING, names)

    def scene(self, kit: Kit) -> Scene:
        fault = self.session.fault
        return super().scene(kit)._replace(wrong_move=fault[1] if fault else None)

    def labels(self, kit: Kit) -> list[Badge]:
        return status.saving_badges(kit, self.state)

    def add_puzzle(self, kit: Kit, room: FRect) -> None:
        top_bar.add_puzzle(kit, self.state, room, self.session.set_disks)

    def add_scrubber(self, kit: Kit, row: FRect) -> None:
        program, wrong = self.session, self.session.wrong_move
        last, marks = program.moves_listed, [range(wrong, wrong)] if wrong else []
        transport.add_scrubber(kit, self.state, row, last, program.seek, kit.theme.accent, marks)

    def parts_under_the_board(self, area: FRect) -> list[Part]:
        if not (self.session.console and self.trace):
            return []
        room = cut_bottom(area, console.height_within(area.h) + 2 * space.SMALL)
        add = partial(
            console.add,
            console=self.session.console,
            step=self.trace.step,
            scroll=self._console_scroll,
        )
        return [Part("console", inset(room, space.LARGE, space.SMALL), add)]

    def add_card(self, kit: Kit, body: FRect) -> None:
        program, trace = self.session, self.trace
        steps = bool(trace and program.remark) and not self._shows_the_editor
        self.add_header(kit, cut_top(body, HEADER_HEIGHT, space.SMALL), steps=steps)
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        if steps and trace and program.remark:
            self._add_run(kit, body, trace, program.remark)
            self.add_step_buttons(kit, buttons)
            return
        remark = self._editor.refusal or program.remark
        if remark:
            height = min(remark_box.height(kit, remark, body.w), body.h * REMARK_SHARE)
            remark_box.add(kit, cut_bottom(body, height, space.SMALL), remark)
        elif not program.has_been_run:
            kit.paragraph(
                self._advice(),
                cut_bottom(body, WARNING_HEIGHT, space.TINY),
                CAPTION,
                kit.theme.muted,
            )
        if self._shows_the_editor:
            self._editor.add(kit, body, remark.line if remark and self._is_as_run else None)
        else:
            style = listing.style_to_fit(kit, program.listing.source, body.w, body.h)
            listing.add(kit, body, program.listing, style, self.scroll)
        label, icon = (tr("Stop"), "stop") if program.is_waiting else (tr("Run"), "play")
        if self._has_a_run:
            words, half = tr("Step through it"), cut_left(buttons, buttons.w / 2, space.SMALL)
            button(kit, "edit", half, self._edit_or_step, words, tip=tip_for(words, "ctrl+e"))
        run, tip = self.commands()["run"], tip_for(label, "f5")
        button(kit, "run", buttons, run, label, icon, fill=kit.theme.accent, tip=tip)

    def _advice(self) -> str:
        if self._document.text.value.strip() or self._document.has_a_file:
            return tr(
                "It will run with your rights, as any program does. Run only code that you trust."
            )
        return tr('Write Python that prints each move, such as print("A -> C").')

    def add_header(self, kit: Kit, row: FRect, *, steps: bool) -> None:
        document, fill = self._document, kit.theme.surface
        ids = ["open", "new", "save"] if document.can_be_edited else ["open", "new"]
        cells = {
            id: cut_right(row, HEADER_HEIGHT) for id in ["close-program", *ids, *["run"] * steps]
        }
        if steps and document.can_be_edited:
            edit = cut_right(row, button_width(kit, ACTIONS["edit"].label, "edit"), space.TINY)
            action_button(kit, self.state, "edit", edit)
        for id, cell in reversed(cells.items()):
            action_button(kit, self.state, id, cell, labelled=False, fill=fill)
        row, name = (
            inset(row, space.TINY),
            quoted(
                escaped(
                    self.session.file.path.name if not document.has_a_file else document.path.name
                )
            ),
        )
        kit.text(
            name,
            cut_left(row, min(kit.width(name, HEADLINE), row.w), space.SMALL),
            HEADLINE,
            kit.theme.ink,
            LEFT,
        )
        words = (
            tr("runs again when you save")
            if self.session.has_been_run and document.has_a_file
            else ""
        )
        words = tr("unsaved") if document.has_edits else words
        if kit.width(words, CAPTION) <= row.w:
            kit.text(words, row, CAPTION, kit.theme.muted, LEFT)

    def _add_run(self, kit: Kit, body: FRect, trace: ProgramState, remark: Remark) -> None:
        stepper = self.stepper
        outermost = stepper and stepper.run.outermost_call
        remark_height = min(remark_box.height(kit, remark, body.w), body.h * REMARK_SHARE)
        room = body.h - remark_height - 2 * space.SMALL
        has_calls = outermost is not None and room * (1 - LISTING_SHARE) >= LOWEST_CALLS
        room *= LISTING_SHARE if has_calls else 1
        style = listing.style_to_fit(kit, trace.source, body.w, room)
        area = cut_top(body, listing.height_within(trace.source, style, room), space.SMALL)
        is_at_fault = bool(self.session.fault)
        marked = remark.line - 1 if remark.line else None
        listing.add(kit, area, trace, style, self.scroll, marked, shows_marked=is_at_fault)
        remark_box.add(kit, cut_top(body, remark_height, space.TINY), remark)
        if outermost and has_calls:
            calls.add(kit, inset(body, space.TINY), trace, outermost, style)

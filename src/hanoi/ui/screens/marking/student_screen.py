"""Shows the program of one student of a class. The teacher can step through it, but not edit it."""

from functools import partial

from pygame import FRect

from hanoi.editing.document import Document
from hanoi.language.catalogue import tr
from hanoi.marking.session import ProgramSession
from hanoi.store.unsaved_programs import draft_of_program
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import code_card
from hanoi.ui.screens.parts.program_view import FileWatcher, ProgramView
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit


class StudentScreen(BoardScreen[ProgramSession]):
    tab = "code"
    is_kept_when_left = False

    def __init__(self, navigator: Navigator, program: ProgramSession, student_name: str) -> None:
        super().__init__(navigator, BoardView(program))
        self._student_name = student_name
        self._view = ProgramView(self, self._run)
        self._watcher = FileWatcher(
            Document(program.file, partial(draft_of_program, navigator.store))
        )

    def commands(self) -> Commands:
        return {**self._view.commands(), "close-program": self._back_to_the_class}

    def escape(self) -> bool:
        self._back_to_the_class()
        return True

    def tick(self, seconds: float) -> Changed:
        changed = super().tick(seconds)
        if not self._watcher.tick(seconds):
            return changed
        if self.session.has_been_run:
            self._run()
        else:
            self._read_the_file()
        return Changed.EVERYTHING

    @property
    def needs_frames(self) -> bool:
        return super().needs_frames or self.session.is_waiting

    def sync(self) -> None:
        super().sync()
        self._view.sync()

    def close(self) -> None:
        self.session.close()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        return self._view.lay_out(window, scale, self._fill_card)

    def scene(self, kit: Kit) -> Scene:
        return self._view.mark_scene(super().scene(kit))

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        self._add_header(kit, code_card.cut_header(body))
        if self._view.has_a_run_to_step:
            self._view.add_last_run(kit, body)
        else:
            self._view.add_source(kit, body)

    def _add_header(self, kit: Kit, row: FRect) -> None:
        label = tr("The class")
        cell = cut_left(row, button_width(kit, label, "left"), space.MEDIUM)
        tip = tip_for(label, "esc")
        button(kit, "close-program", cell, self._back_to_the_class, label, "left", tip=tip)
        kit.text(self._student_name, row, HEADLINE, kit.theme.ink, LEFT)

    def _back_to_the_class(self) -> None:
        self.navigator.show_tab("code")  # The tab still remembers the class's screen.

    def _read_the_file(self) -> bool:
        """Read the program again, and return whether that worked."""
        return self.session.reopen(self.session.file.path, None)

    def _run(self) -> None:
        if self._read_the_file():
            self.session.remark = None
            self.session.run()

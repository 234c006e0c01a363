"""One student's program, opened from the class. It is only shown, and nothing of it is kept."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.marking.session import ProgramSession
from hanoi.ui.screens.code.program_screen import ProgramScreen
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit


class StudentScreen(ProgramScreen):
    waits_behind_its_tab = False

    def __init__(self, state: Navigator, program: ProgramSession, heading: str) -> None:
        super().__init__(state, program)
        self._document.can_be_edited = False
        self._heading = heading

    def commands(self) -> Commands:
        return {**super().commands(), "close-program": self.escape}

    def escape(self) -> bool:
        self.state.show_tab("code")
        return True

    def add_header(self, kit: Kit, row: FRect, *, steps: bool) -> None:
        label = tr("The class")
        back = cut_left(row, button_width(kit, label, "left"), space.MEDIUM)
        button(kit, "close-program", back, self.escape, label, "left", tip=tip_for(label, "esc"))
        kit.text(self._heading, row, HEADLINE, kit.theme.ink, LEFT)

"""Provides the base of the screens in this package, which have a heading and no top bar."""

from abc import abstractmethod

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.shell.actions import ACTION_OF_KEY, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import LEFT, TITLE
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit

WIDEST_CONTENT = 1100
# Only these actions work before the game knows who is playing, since they touch no one's work.
ACTIONS_FOR_ANYONE = {"language", "mute", "fullscreen", "quit", "open", "open-folder"}


class TitledScreen(Screen):
    """A screen that is shown in place of the current tab. Close and Esc lead back to that tab.

    It inherits `navigator` (which opens screens and dialogs, and holds what they share).
    """

    stays_open_when_left = False  # It is closed as soon as it is left.
    can_be_closed = True

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.tab = navigator.settings.tab  # This is the tab that was open last.

    @property
    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def draw_content(self, kit: Kit, area: FRect) -> None: ...

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + self.heading

    def use_key(self, chord: str) -> bool:
        """Block most shortcuts until a player is chosen, by reporting their keys as used."""
        is_for_anyone = ACTION_OF_KEY.get(chord) in ACTIONS_FOR_ANYONE
        return self.navigator.awaits_a_player and not is_for_anyone

    def escape(self) -> bool:
        if self.can_be_closed:
            self.go_back()
        return self.can_be_closed

    def go_back(self) -> None:
        self.navigator.show_tab(self.tab)

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        margin = space.LARGE + max(0, (window.w - WIDEST_CONTENT) / 2)
        area = inset(window, margin, space.LARGE)
        heading_row = pop_top(area, space.CONTROL_HEIGHT, space.MEDIUM)
        return [
            Part("heading", heading_row, self._draw_heading),
            Part("content", area, self.draw_content),
        ]

    def _draw_heading(self, kit: Kit, row: FRect) -> None:
        if self.can_be_closed:
            label = tr("Close")
            cell = pop_right(row, button_width(kit, label, "close"), space.SMALL)
            tip = tip_for(label, "esc")
            button(kit, "leave", cell, self.go_back, label, "close", stands_alone=True, tip=tip)
        kit.text(self.heading, inset(row, space.SMALL), TITLE, kit.theme.ink, LEFT)

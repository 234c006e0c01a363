"""Gets a screen reader to say the narrator's news, such as "Disk 1 from A to C.", at once.

The news is the label of an extra node, the announcer. Most screen readers say that label whenever
it changes. But Orca, the screen reader of Linux, listens only to the node that has the focus. So
on Linux the news is also appended to the name of the focused control, until the focus moves on.
Orca ignores even that for some kinds of control, and then the announcer itself takes the focus.
"""

import sys
from typing import Any

import accesskit

from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen_reader.narrator import Narrator
from hanoi.ui.toolkit.widgets.controls import Control, Role

# Orca ignores a new name on a node with one of these roles.
_ROLES_WITH_IGNORED_NAMES = Role.NOTE, Role.TEXT, Role.LIST, Role.ROW


class Announcer:
    def __init__(self, navigator: Navigator) -> None:
        self._controls = navigator.controls
        self._narrator = Narrator(navigator)
        self._news = ""
        self._id_focused_at_news: str | None = None  # This is None once the focus has moved on.

    def update(self) -> None:
        """Ask the narrator for news. Call this once before each tree is built."""
        focus = self._controls.focused_id
        if news := self._narrator.news():
            if news == self._news:
                news += " "  # A screen reader says the text only if it has changed.
            self._news = news
            self._id_focused_at_news = focus
        elif self._id_focused_at_news != focus:
            self._id_focused_at_news = None

    def node(self) -> Any:
        node = accesskit.Node(accesskit.Role.STATUS)
        node.set_label(self._news)
        node.set_live(accesskit.Live.POLITE)
        node.add_action(accesskit.Action.FOCUS)
        return node

    def name_for(self, control: Control) -> str:
        """Return the control's label, with the news after it if Orca needs that."""
        if self._must_carry_the_news(control):
            return f"{control.label}. {self._news}"
        return control.label

    def takes_focus_from(self, focused: Control) -> bool:
        """Return whether the news would be heard only if the announcer had the focus."""
        return self._must_carry_the_news(focused) and focused.role in _ROLES_WITH_IGNORED_NAMES

    def _must_carry_the_news(self, control: Control) -> bool:
        return sys.platform == "linux" and control.id == self._id_focused_at_news

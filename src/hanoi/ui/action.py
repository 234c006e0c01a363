"""One thing that the user can do, by key, by button or from the menu."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from hanoi.core.message import Message
from hanoi.language.catalogue import say
from hanoi.ui.state import State
from hanoi.ui.widgets.controls import Command

KEY_SYMBOLS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "-": "−",
    "page up": "PgUp",
    "page down": "PgDn",
}


class Action(NamedTuple):
    id: str
    name: Message
    keys: tuple[str, ...]  # Chords such as "ctrl+z". The first is the one that is shown.
    icon: str = ""
    everywhere: Callable[[State], object] | None = None  # Otherwise each place says what it does.
    over_dialogs: bool = False  # It does not touch the game, so its key works in any dialog.

    @property
    def label(self) -> str:
        return say(self.name)

    @property
    def tip(self) -> str:
        return tip_for(self.label, self.keys[0])

    def command(self, state: State) -> Command | None:
        """Return what it does now, or None while it is disabled."""
        if self.everywhere:
            return partial(self.everywhere, state)
        return state.place.commands().get(self.id)


Actions = Mapping[str, Action]  # By id.


def key_label(chord: str) -> str:
    """A chord as it is printed on the keys."""
    label = KEY_SYMBOLS.get(chord, chord.title())
    return label.replace("Ctrl", "Cmd") if sys.platform == "darwin" else label


def tip_for(label: str, chord: str) -> str:
    return f"{label}  ({key_label(chord)})"

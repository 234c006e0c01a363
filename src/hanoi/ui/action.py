"""One thing that the user can do, by key, by button or from the menu."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from hanoi.core.message import Message
from hanoi.language.catalogue import say
from hanoi.ui.state import Screen, State
from hanoi.ui.widgets.controls import Command

EVERY_SCREEN = frozenset(Screen)
WITH_THE_GAME = frozenset({Screen.PLAY, Screen.CODE})
WITH_PLAYBACK = WITH_THE_GAME | {Screen.PROGRAM}
WITH_A_PLAYER = WITH_THE_GAME | {Screen.LEVEL}
WITH_A_BOARD = WITH_PLAYBACK | WITH_A_PLAYER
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
    name: Message
    keys: tuple[str, ...]  # Chords such as "ctrl+z". The first is the one that is shown.
    run: Callable[[State], object]
    enabled: Callable[[State], object] = lambda state: True
    icon: str = ""
    screens: frozenset[Screen] = WITH_PLAYBACK  # On the others it is disabled.
    over_dialogs: bool = False  # It does not touch the game, so its key works in any dialog.

    @property
    def label(self) -> str:
        return say(self.name)

    @property
    def tip(self) -> str:
        return tip_for(self.label, self.keys[0])

    def command(self, state: State) -> Command | None:
        """None while it is disabled."""
        is_enabled = state.screen in self.screens and self.enabled(state)
        return partial(self.run, state) if is_enabled else None


Actions = Mapping[str, Action]  # By id.


def key_label(chord: str) -> str:
    """A chord as it is printed on the keys."""
    label = KEY_SYMBOLS.get(chord, chord.title())
    return label.replace("Ctrl", "Cmd") if sys.platform == "darwin" else label


def tip_for(label: str, chord: str) -> str:
    return f"{label}  ({key_label(chord)})"

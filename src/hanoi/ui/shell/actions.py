"""One table of actions. The shortcuts, the buttons, the menu and the help page all come from it."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from hanoi.core.message import InContext, Message
from hanoi.language.catalogue import say
from hanoi.ui.shell import exchange
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.controls import Command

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
    everywhere: Callable[[Navigator], object] | None = (
        None  # Otherwise each place says what it does.
    )
    over_dialogs: bool = False  # It does not touch the game, so its key works in any dialog.

    @property
    def label(self) -> str:
        return say(self.name)

    @property
    def tip(self) -> str:
        return tip_for(self.label, self.keys[0])

    def command(self, state: Navigator) -> Command | None:
        """Return what it does now, or None while it is disabled."""
        if self.everywhere:
            return partial(self.everywhere, state)
        return state.place.commands().get(self.id)


def key_label(chord: str) -> str:
    """A chord as it is printed on the keys."""
    label = KEY_SYMBOLS.get(chord, chord.title())
    return label.replace("Ctrl", "Cmd") if sys.platform == "darwin" else label


def tip_for(label: str, chord: str) -> str:
    return f"{label}  ({key_label(chord)})"


def open_dialog_named(name: str, state: Navigator, *arguments: object) -> None:
    """Open the dialog in the file of that name, which the start need not load."""
    class_name = name.title().replace("_", "") + "Dialog"
    module = f"play.{name}_dialog" if name in ("win", "variants", "records") else f"dialogs.{name}"
    dialog = getattr(import_module(f"hanoi.ui.screens.{module}"), class_name)
    state.open_dialog(dialog(state, *arguments))


def _bring_back(state: Navigator) -> None:
    state.show_the_game()
    state.shelf.bring_back_next()


_TABLE = (
    Action("undo", Message("Undo"), ("ctrl+z", "left", "u"), "undo"),
    Action("redo", Message("Redo"), ("ctrl+y", "right", "ctrl+shift+z"), "redo"),
    Action("restart", Message("Restart"), ("r",), "restart"),
    Action(
        "bring-back",
        Message("Bring back the last game"),
        ("ctrl+b",),
        "back",
        everywhere=_bring_back,
    ),
    Action("hint", Message("Hint"), ("h",), "hint"),
    Action("show-me", Message("Show me"), ("enter",)),
    Action("solve", Message("Auto-solve"), ("s",), "play"),
    Action("play", Message("Play or pause"), ("space",), "play"),
    Action("first", Message("First move"), ("home",)),
    Action("last", Message("Last move"), ("end",)),
    Action("go-to", Message("Go to a move"), ("g",), "list"),
    Action("step-back", InContext("step", "Back"), ("backspace", "page up")),
    Action("step-into", Message("Into"), ("i", "page down")),
    Action("step-over", Message("Over"), ("o",)),
    Action("step-out", Message("Out"), ("t",)),
    Action("back", InContext("step", "Back"), ("f4",)),
    Action("step", Message("Step"), ("f6",)),
    Action("follow", Message("Follow my game"), ("f",)),
    Action("watch", Message("Watch it on a plain tower"), ("e",), "play"),
    Action("run", Message("Run"), ("f5",), "play"),
    Action(
        "new", Message("Write your own"), ("ctrl+n",), "plus", everywhere=exchange.write_program
    ),
    Action("open", Message("Open"), ("ctrl+o",), "open", everywhere=exchange.choose_file),
    Action(
        "open-folder",
        Message("Open a class's folder"),
        ("ctrl+shift+o",),
        "open",
        everywhere=partial(exchange.choose_file, kind="choose_folder"),
    ),
    Action("save", Message("Save"), ("ctrl+s",), "save"),
    Action("edit", Message("Edit"), ("ctrl+e",), "edit"),
    Action("close-program", Message("Close the program"), ("ctrl+w",), "close"),
    Action("variants", Message("Choose a puzzle"), ("v",)),
    Action("disks", Message("Any number of disks"), ("n",)),
    Action("more", Message("More disks"), ("+",)),
    Action("fewer", Message("Fewer disks"), ("-",)),
    Action("slower", Message("Slower"), ("[",)),
    Action("faster", Message("Faster"), ("]",)),
    Action("copy", Message("Copy the game"), ("ctrl+c",), "copy"),
    Action("paste", Message("Paste a move list"), ("ctrl+v",), "paste", everywhere=exchange.paste),
    Action("panel", Message("Side panel"), ("p",), "panel"),
    Action("code", Message("Code screen"), ("k",), everywhere=lambda state: state.toggle("code")),
    Action("journey", Message("Journey"), ("j",), everywhere=lambda state: state.toggle("journey")),
    Action(
        "language",
        Message("Language"),
        ("l",),
        "language",
        everywhere=lambda state: state.set_language(state.other_language),
        over_dialogs=True,
    ),
    Action(
        "records",
        Message("Records"),
        ("w",),
        "trophy",
        everywhere=partial(open_dialog_named, "records"),
    ),
    Action(
        "mute",
        Message("Sound on or off"),
        ("m",),
        "sound",
        everywhere=Navigator.toggle_sound,
        over_dialogs=True,
    ),
    Action(
        "settings",
        Message("Settings"),
        ("ctrl+,",),
        "settings",
        everywhere=partial(open_dialog_named, "settings"),
    ),
    Action(
        "menu",
        Message("Menu"),
        ("f10",),
        "menu",
        everywhere=partial(open_dialog_named, "menu"),
    ),
    Action(
        "help",
        Message("Help"),
        ("f1", "?"),
        "help",
        everywhere=partial(open_dialog_named, "help"),
    ),
    Action(
        "fullscreen",
        Message("Full screen"),
        ("f11",),
        "fullscreen",
        everywhere=Navigator.toggle_fullscreen,
        over_dialogs=True,
    ),
    Action(
        "quit", Message("Quit"), ("ctrl+q",), "quit", everywhere=Navigator.quit, over_dialogs=True
    ),
)
ACTIONS: dict[str, Action] = {action.id: action for action in _TABLE}
ACTION_OF_KEY = {key: action.id for action in _TABLE for key in action.keys}

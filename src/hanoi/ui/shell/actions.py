"""Lists every action that the user can take, such as Undo, with its name, its keys and its icon.

The shortcuts, the buttons, the menu and the help page are all built from this one table. An action
such as Quit does the same everywhere, and has its command here. The others do something different
on each screen, and `Screen.commands` says what.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.message import InContext, Message
from hanoi.language.catalogue import translate
from hanoi.ui.screens import opening
from hanoi.ui.shell import import_export
from hanoi.ui.shell.language_switch import other_language, set_language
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
    keys: tuple[str, ...]  # These are chords such as "ctrl+z". Tooltips show the first.
    icon: str = ""
    # An action that does the same on every screen has its command here.
    global_command: Callable[[Navigator], object] | None = None
    works_in_dialogs: bool = False  # This is for actions that do not touch the game.

    @property
    def label(self) -> str:
        return translate(self.name)

    @property
    def tip(self) -> str:
        return tip_for(self.label, self.keys[0])

    def command_for(self, navigator: Navigator) -> Command | None:
        """Return the function to call for this action now, or None while it is disabled."""
        if self.global_command:
            return partial(self.global_command, navigator)
        return navigator.screen.commands().get(self.id)


def key_label(chord: str) -> str:
    """Return a chord as it is printed on the keys, such as "Ctrl+Z" for "ctrl+z"."""
    label = KEY_SYMBOLS.get(chord, chord.title())
    return label.replace("Ctrl", "Cmd") if sys.platform == "darwin" else label


def tip_for(label: str, chord: str) -> str:
    """Return the text of a tooltip, such as "Undo  (Ctrl+Z)"."""
    return f"{label}  ({key_label(chord)})"


def _bring_back_last_game(navigator: Navigator) -> None:
    """Put the last unfinished game on the board. Repeating this cycles through the older ones."""
    navigator.show_the_game()
    navigator.unfinished_games.bring_back_next()


def _toggle_code_tab(navigator: Navigator) -> None:
    navigator.toggle_tab("code")


def _toggle_journey_tab(navigator: Navigator) -> None:
    navigator.toggle_tab("journey")


def _switch_language(navigator: Navigator) -> None:
    set_language(navigator.settings, other_language(navigator.settings))


def _toggle_sound(navigator: Navigator) -> None:
    navigator.settings.sound = not navigator.settings.sound


def _toggle_fullscreen(navigator: Navigator) -> None:
    navigator.window_status.toggle_fullscreen()


def _quit(navigator: Navigator) -> None:
    navigator.window_status.close()


# The label is "Back". The context "step" is not shown: it tells a translator which "Back" is meant.
_STEP_BACK_NAME = InContext("Back", context="step")

_TABLE = (
    Action("undo", Message("Undo"), ("ctrl+z", "left", "u"), "undo"),
    Action("redo", Message("Redo"), ("ctrl+y", "right", "ctrl+shift+z"), "redo"),
    Action("restart", Message("Restart"), ("r",), "restart"),
    Action(
        "bring-back",
        Message("Bring back the last game"),
        ("ctrl+b",),
        "back",
        global_command=_bring_back_last_game,
    ),
    Action("hint", Message("Hint"), ("h",), "hint"),
    Action("show-me", Message("Show me"), ("enter",)),
    Action("solve", Message("Auto-solve"), ("s",), "play"),
    Action("play", Message("Play or pause"), ("space",), "play"),
    Action("first", Message("First move"), ("home",)),
    Action("last", Message("Last move"), ("end",)),
    Action("go-to", Message("Go to a move"), ("g",), "list"),
    # There are two sets of stepping actions, because they need different keys. The four whose ids
    # begin with "step-" belong to the Code screen: see `screens/parts/stepper_view.py`.
    Action("step-back", _STEP_BACK_NAME, ("backspace", "page up")),
    Action("step-into", Message("Into"), ("i", "page down")),
    Action("step-over", Message("Over"), ("o",)),
    Action("step-out", Message("Out"), ("t",)),
    # "back", "step" and "over" belong to a level of the Journey: see `level_stepping.py`. They have
    # function keys, which also work while code is being typed.
    Action("back", _STEP_BACK_NAME, ("f4",)),
    Action("step", Message("Step"), ("f6",)),
    Action("over", Message("Over"), ("f7",)),
    Action("follow", Message("Follow my game"), ("f",)),
    Action("watch", Message("Watch it on a plain tower"), ("e",), "play"),
    Action("run", Message("Run"), ("f5",), "play"),
    Action(
        "new",
        Message("Write your own"),
        ("ctrl+n",),
        "plus",
        global_command=import_export.new_program,
    ),
    Action("open", Message("Open"), ("ctrl+o",), "open", global_command=import_export.choose_file),
    Action(
        "open-folder",
        Message("Open a class's folder"),
        ("ctrl+shift+o",),
        "open",
        global_command=import_export.choose_folder,
    ),
    Action("save", Message("Save"), ("ctrl+s",), "save"),
    Action("save-as", Message("Save as"), ("ctrl+shift+s",), "copy"),
    Action("edit", Message("Edit"), ("ctrl+e",), "edit"),
    Action("close-screen", Message("Close the program"), ("ctrl+w",), "close"),
    Action("next-without-score", Message("Next without a score"), ("f8",), "right"),
    Action("variants", Message("Choose a puzzle"), ("v",)),
    Action("disks", Message("Any number of disks"), ("n",)),
    Action("more", Message("More disks"), ("+",)),
    Action("fewer", Message("Fewer disks"), ("-",)),
    Action("slower", Message("Slower"), ("[",)),
    Action("faster", Message("Faster"), ("]",)),
    Action("copy", Message("Copy the game"), ("ctrl+c",), "copy"),
    Action(
        "paste",
        Message("Paste a move list"),
        ("ctrl+v",),
        "paste",
        global_command=import_export.paste,
    ),
    Action("panel", Message("Side panel"), ("p",), "panel"),
    Action("code", Message("Code screen"), ("k",), global_command=_toggle_code_tab),
    Action("journey", Message("Journey"), ("j",), global_command=_toggle_journey_tab),
    Action(
        "language",
        Message("Language"),
        ("l",),
        "language",
        global_command=_switch_language,
        works_in_dialogs=True,
    ),
    Action(
        "records",
        Message("Records"),
        ("w",),
        "trophy",
        global_command=opening.open_records,
    ),
    Action(
        "mute",
        Message("Sound on or off"),
        ("m",),
        "sound",
        global_command=_toggle_sound,
        works_in_dialogs=True,
    ),
    Action(
        "settings",
        Message("Settings"),
        ("ctrl+,",),
        "settings",
        global_command=opening.open_settings,
    ),
    Action(
        "menu",
        Message("Menu"),
        ("f10",),
        "menu",
        global_command=opening.open_menu,
    ),
    Action(
        "help",
        Message("Help"),
        ("f1", "?"),
        "help",
        global_command=opening.open_help,
    ),
    Action(
        "fullscreen",
        Message("Full screen"),
        ("f11",),
        "fullscreen",
        global_command=_toggle_fullscreen,
        works_in_dialogs=True,
    ),
    Action(
        "quit", Message("Quit"), ("ctrl+q",), "quit", global_command=_quit, works_in_dialogs=True
    ),
)
ACTIONS: dict[str, Action] = {action.id: action for action in _TABLE}
ACTION_OF_KEY = {chord: action.id for action in _TABLE for chord in action.keys}

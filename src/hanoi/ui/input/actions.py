"""One table of actions. The shortcuts, the buttons, the menu and the help page all come from it."""

from hanoi.core.message import Message
from hanoi.language.catalogue import next_language
from hanoi.ui.action import Action
from hanoi.ui.dialogs.help import HelpDialog
from hanoi.ui.dialogs.menu import MenuDialog
from hanoi.ui.dialogs.records import RecordsDialog
from hanoi.ui.dialogs.settings import SettingsDialog
from hanoi.ui.input import exchange
from hanoi.ui.state import State


def _bring_back(state: State) -> None:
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
    Action("step-back", Message("step::Back"), ("backspace", "page up")),
    Action("step-into", Message("Into"), ("i", "page down")),
    Action("step-over", Message("Over"), ("o",)),
    Action("step-out", Message("Out"), ("t",)),
    Action("run", Message("Run"), ("f5",), "play"),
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
        everywhere=lambda state: state.set_language(next_language()),
        over_dialogs=True,
    ),
    Action(
        "records",
        Message("Records"),
        ("w",),
        "trophy",
        everywhere=lambda state: state.open(RecordsDialog(state)),
    ),
    Action(
        "mute",
        Message("Sound on or off"),
        ("m",),
        "sound",
        everywhere=State.toggle_sound,
        over_dialogs=True,
    ),
    Action(
        "settings",
        Message("Settings"),
        ("ctrl+,",),
        "settings",
        everywhere=lambda state: state.open(SettingsDialog(state)),
    ),
    Action(
        "menu",
        Message("Menu"),
        ("f10",),
        "menu",
        everywhere=lambda state: state.open(MenuDialog(state, ACTIONS)),
    ),
    Action(
        "help",
        Message("Help"),
        ("f1", "?"),
        "help",
        everywhere=lambda state: state.open(HelpDialog(state, ACTIONS)),
    ),
    Action(
        "fullscreen",
        Message("Full screen"),
        ("f11",),
        "fullscreen",
        everywhere=State.toggle_fullscreen,
        over_dialogs=True,
    ),
    Action("quit", Message("Quit"), ("ctrl+q",), "quit", everywhere=State.quit, over_dialogs=True),
)
ACTIONS: dict[str, Action] = {action.id: action for action in _TABLE}
ACTION_OF_KEY = {key: action.id for action in _TABLE for key in action.keys}

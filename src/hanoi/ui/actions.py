"""One table of actions. The shortcuts, the buttons, the menu and the help page all come from it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language import catalogue
from hanoi.ui import exchange, keys
from hanoi.ui.state import Dialog, State
from hanoi.ui.theme import Colour
from hanoi.ui.widgets import Kit

PEG_KEYS = dict(zip("1234abcd", "ABCDABCD", strict=True))


class Action(NamedTuple):
    name: Message
    keys: tuple[str, ...]
    run: Callable[[State], object]
    enabled: Callable[[State], object] = lambda state: True
    icon: str = ""

    @property
    def label(self) -> str:
        return catalogue.say(self.name)

    @property
    def tip(self) -> str:
        return f"{self.label}  ({keys.shown(self.keys[0])})"

    def bound(self, state: State) -> Callable[[], object] | None:
        return partial(self.run, state) if self.enabled(state) else None


def next_language() -> str:
    codes = catalogue.languages()
    return codes[(codes.index(catalogue.language()) + 1) % len(codes)]


def _ahead(state: State) -> bool:
    return state.session.timeline.cursor < state.session.timeline.length


def _can_step(state: State) -> object:
    return (trace := state.trace()) and trace.calls


STEPS = ("step-back", "step-into", "step-over", "step-out")
ACTIONS = {
    "undo": Action(
        Message("Undo"),
        ("ctrl+z", "left", "u"),
        lambda s: s.session.undo(),
        lambda s: s.session.timeline.cursor,
        "undo",
    ),
    "redo": Action(
        Message("Redo"),
        ("ctrl+y", "right", "ctrl+shift+z"),
        lambda s: s.session.redo(),
        _ahead,
        "redo",
    ),
    "restart": Action(Message("Restart"), ("r",), lambda s: s.session.restart(), icon="restart"),
    "bring-back": Action(
        Message("Bring back the last game"),
        ("ctrl+b",),
        lambda s: s.session.bring_back(),
        lambda s: s.session.dropped,
        "back",
    ),
    "hint": Action(
        Message("Hint"),
        ("h",),
        lambda s: s.session.hint(),
        lambda s: not s.session.timeline.solved,
        "hint",
    ),
    "solve": Action(
        Message("Auto-solve"),
        ("s",),
        lambda s: s.session.auto_solve(),
        lambda s: s.session.playing or not s.session.timeline.solved,
        "play",
    ),
    "play": Action(
        Message("Play or pause"),
        ("space",),
        lambda s: s.session.play_or_pause(),
        lambda s: _ahead(s) or not s.session.timeline.solved,
        "play",
    ),
    "first": Action(Message("First move"), ("home",), lambda s: s.session.seek(0)),
    "last": Action(
        Message("Last move"), ("end",), lambda s: s.session.seek(s.session.timeline.length)
    ),
    "go-to": Action(Message("Go to a move"), ("g",), lambda s: s.open(Dialog.GO_TO), icon="list"),
    "step-back": Action(
        Message("step::Back"),
        ("backspace",),
        lambda s: s.debugger.step_back(),
        lambda s: s.trace() and s.debugger.can_step_back,
    ),
    "step-into": Action(Message("Into"), ("i",), lambda s: s.debugger.step_into(), _can_step),
    "step-over": Action(Message("Over"), ("o",), lambda s: s.debugger.step_over(), _can_step),
    "step-out": Action(Message("Out"), ("t",), lambda s: s.debugger.step_out(), _can_step),
    "variants": Action(Message("Choose a puzzle"), ("v",), lambda s: s.open(Dialog.VARIANTS)),
    "disks": Action(Message("Any number of disks"), ("n",), lambda s: s.open(Dialog.DISKS)),
    "more": Action(
        Message("More disks"),
        ("+",),
        lambda s: s.session.set_disks(s.session.game.puzzle.disks + 1),
    ),
    "fewer": Action(
        Message("Fewer disks"),
        ("-",),
        lambda s: s.session.set_disks(s.session.game.puzzle.disks - 1),
    ),
    "slower": Action(
        Message("Slower"), ("[",), lambda s: s.session.set_speed_stop(s.session.speed_stop - 1)
    ),
    "faster": Action(
        Message("Faster"), ("]",), lambda s: s.session.set_speed_stop(s.session.speed_stop + 1)
    ),
    "copy": Action(Message("Copy the game"), ("ctrl+c",), exchange.copy, icon="copy"),
    "paste": Action(Message("Paste a move list"), ("ctrl+v",), exchange.paste, icon="paste"),
    "panel": Action(Message("Side panel"), ("p",), State.toggle_panel, icon="panel"),
    "language": Action(
        Message("Language"),
        ("l",),
        lambda s: s.choose("language", next_language()),
        icon="language",
    ),
    "records": Action(Message("Records"), ("w",), lambda s: s.open(Dialog.RECORDS), icon="trophy"),
    "mute": Action(
        Message("Sound on or off"),
        ("m",),
        lambda s: s.choose("sound", not s.settings.sound),
        icon="sound",
    ),
    "settings": Action(
        Message("Settings"), ("ctrl+,",), lambda s: s.open(Dialog.SETTINGS), icon="settings"
    ),
    "menu": Action(Message("Menu"), ("f10",), lambda s: s.open(Dialog.MENU), icon="menu"),
    "help": Action(Message("Help"), ("f1", "?"), lambda s: s.open(Dialog.HELP), icon="help"),
    "fullscreen": Action(
        Message("Full screen"), ("f11",), State.toggle_fullscreen, icon="fullscreen"
    ),
    "quit": Action(Message("Quit"), ("ctrl+q",), State.quit, icon="quit"),
}
BY_KEY = {key: id for id, action in ACTIONS.items() for key in action.keys}
# These do not touch the game, so they work over any dialog.
ANYWHERE = {"language", "mute", "fullscreen", "quit"}


def action_button(
    kit: Kit,
    state: State,
    id: str,
    rect: FRect,
    *,
    labelled: bool = True,
    fill: Colour | None = None,
) -> None:
    action = ACTIONS[id]
    label = action.label if labelled else ""
    kit.button(id, rect, action.bound(state), label, action.icon, fill=fill, tip=action.tip)

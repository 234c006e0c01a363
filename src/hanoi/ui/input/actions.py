"""One table of actions. The shortcuts, the buttons, the menu and the help page all come from it."""

from collections.abc import Callable

from hanoi.core.message import Message
from hanoi.language.catalogue import next_language
from hanoi.recursion.stepper import Stepper
from hanoi.ui.action import EVERY_SCREEN, WITH_A_BOARD, WITH_A_PLAYER, WITH_THE_GAME, Action
from hanoi.ui.dialogs.disks import DisksDialog
from hanoi.ui.dialogs.go_to import GoToDialog
from hanoi.ui.dialogs.help import HelpDialog
from hanoi.ui.dialogs.menu import MenuDialog
from hanoi.ui.dialogs.records import RecordsDialog
from hanoi.ui.dialogs.settings import SettingsDialog
from hanoi.ui.dialogs.variants import VariantsDialog
from hanoi.ui.input import exchange
from hanoi.ui.state import State


def _add_disks(state: State, more: int) -> None:
    state.session.set_disks(state.session.game.puzzle.disks + more)


def _bring_back(state: State) -> None:
    state.show_the_game()
    state.shelf.bring_back_next()


def _stepping(step: Callable[[Stepper], None]) -> Callable[[State], None]:
    """An action's command that takes `step`."""

    def run(state: State) -> None:
        if state.shown_stepper:
            step(state.shown_stepper)

    return run


def _can_step(state: State) -> bool:
    return state.shown_stepper is not None and state.shown_stepper.can_step


def _can_step_back(state: State) -> bool:
    return state.shown_stepper is not None and state.shown_stepper.can_step_back


def _is_unsolved(state: State) -> bool:
    return not state.session.is_won


def _can_play(state: State) -> bool:
    return _is_unsolved(state) or state.session.timeline.length > 0


ACTIONS: dict[str, Action] = {
    "undo": Action(
        Message("Undo"),
        ("ctrl+z", "left", "u"),
        lambda state: state.session.undo(),
        enabled=lambda state: state.session.can_undo,
        icon="undo",
        screens=WITH_A_BOARD,
    ),
    "redo": Action(
        Message("Redo"),
        ("ctrl+y", "right", "ctrl+shift+z"),
        lambda state: state.session.redo(),
        enabled=lambda state: state.session.can_redo,
        icon="redo",
        screens=WITH_A_BOARD,
    ),
    "restart": Action(
        Message("Restart"),
        ("r",),
        lambda state: state.session.restart(),
        icon="restart",
        screens=WITH_A_BOARD,
    ),
    "bring-back": Action(
        Message("Bring back the last game"),
        ("ctrl+b",),
        _bring_back,
        icon="back",
        screens=EVERY_SCREEN,
    ),
    "hint": Action(
        Message("Hint"),
        ("h",),
        lambda state: state.session.give_hint(),
        enabled=_is_unsolved,
        icon="hint",
        screens=WITH_A_PLAYER,
    ),
    "show-me": Action(
        Message("Show me"),
        ("enter",),
        lambda state: state.session.skip_to_the_move(),
        enabled=lambda state: state.session.hint,
        screens=WITH_A_PLAYER,
    ),
    "solve": Action(
        Message("Auto-solve"),
        ("s",),
        lambda state: state.session.auto_solve(),
        enabled=_can_play,
        icon="play",
    ),
    "play": Action(
        Message("Play or pause"),
        ("space",),
        lambda state: state.session.play_or_pause(),
        enabled=_can_play,
        icon="play",
    ),
    "first": Action(Message("First move"), ("home",), lambda state: state.session.seek(0)),
    "last": Action(
        Message("Last move"),
        ("end",),
        lambda state: state.session.seek(state.session.timeline.length),
    ),
    "go-to": Action(
        Message("Go to a move"), ("g",), lambda state: state.open(GoToDialog(state)), icon="list"
    ),
    "step-back": Action(
        Message("step::Back"),
        ("backspace", "page up"),
        _stepping(Stepper.step_back),
        _can_step_back,
    ),
    "step-into": Action(
        Message("Into"), ("i", "page down"), _stepping(Stepper.step_into), _can_step
    ),
    "step-over": Action(Message("Over"), ("o",), _stepping(Stepper.step_over), _can_step),
    "step-out": Action(Message("Out"), ("t",), _stepping(Stepper.step_out), _can_step),
    "run": Action(
        Message("Run"),
        ("f5",),
        lambda state: state.program and state.program.run(),
        enabled=lambda state: state.shown_program and not state.shown_program.is_waiting,
        icon="play",
    ),
    "close-program": Action(
        Message("Close the program"),
        ("ctrl+w",),
        State.close_program,
        enabled=lambda state: state.shown_program,
        icon="close",
    ),
    "variants": Action(
        Message("Choose a puzzle"),
        ("v",),
        lambda state: state.open(VariantsDialog(state)),
        screens=WITH_THE_GAME,
    ),
    "disks": Action(
        Message("Any number of disks"), ("n",), lambda state: state.open(DisksDialog(state))
    ),
    "more": Action(Message("More disks"), ("+",), lambda state: _add_disks(state, 1)),
    "fewer": Action(Message("Fewer disks"), ("-",), lambda state: _add_disks(state, -1)),
    "slower": Action(Message("Slower"), ("[",), lambda state: state.session.playback.slower()),
    "faster": Action(Message("Faster"), ("]",), lambda state: state.session.playback.faster()),
    "copy": Action(Message("Copy the game"), ("ctrl+c",), exchange.copy, icon="copy"),
    "paste": Action(
        Message("Paste a move list"),
        ("ctrl+v",),
        exchange.paste,
        icon="paste",
        screens=EVERY_SCREEN,
    ),
    "panel": Action(Message("Side panel"), ("p",), State.toggle_panel, icon="panel"),
    "code": Action(
        Message("Code screen"),
        ("k",),
        lambda state: state.toggle_place("code"),
        screens=EVERY_SCREEN,
    ),
    "journey": Action(
        Message("Journey"),
        ("j",),
        lambda state: state.toggle_place("journey"),
        screens=EVERY_SCREEN,
    ),
    "language": Action(
        Message("Language"),
        ("l",),
        lambda state: state.set_language(next_language()),
        icon="language",
        over_dialogs=True,
        screens=EVERY_SCREEN,
    ),
    "records": Action(
        Message("Records"),
        ("w",),
        lambda state: state.open(RecordsDialog(state)),
        icon="trophy",
        screens=EVERY_SCREEN,
    ),
    "mute": Action(
        Message("Sound on or off"),
        ("m",),
        State.toggle_sound,
        icon="sound",
        over_dialogs=True,
        screens=EVERY_SCREEN,
    ),
    "settings": Action(
        Message("Settings"),
        ("ctrl+,",),
        lambda state: state.open(SettingsDialog(state)),
        icon="settings",
        screens=EVERY_SCREEN,
    ),
    "menu": Action(
        Message("Menu"),
        ("f10",),
        lambda state: state.open(MenuDialog(state, ACTIONS)),
        icon="menu",
        screens=EVERY_SCREEN,
    ),
    "help": Action(
        Message("Help"),
        ("f1", "?"),
        lambda state: state.open(HelpDialog(state, ACTIONS)),
        icon="help",
        screens=EVERY_SCREEN,
    ),
    "fullscreen": Action(
        Message("Full screen"),
        ("f11",),
        State.toggle_fullscreen,
        icon="fullscreen",
        over_dialogs=True,
        screens=EVERY_SCREEN,
    ),
    "quit": Action(
        Message("Quit"),
        ("ctrl+q",),
        State.quit,
        icon="quit",
        over_dialogs=True,
        screens=EVERY_SCREEN,
    ),
}
ACTION_OF_KEY = {key: id for id, action in ACTIONS.items() for key in action.keys}
PEG_OF_KEY = dict(zip("1234abcd", "ABCDABCD", strict=True))

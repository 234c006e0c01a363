"""Copy, paste and dropped files. The checker is loaded only when there is something to open."""

from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.play.copying import copy_game
from hanoi.play.session import Session
from hanoi.ui.state import State
from hanoi.ui.widgets import clipboard


def copy(session: Session) -> None:
    text = copy_game(session)
    if text and not clipboard.write(text):
        session.warn(Message("The clipboard is not available."))


def paste(state: State) -> None:
    if text := clipboard.read():
        _open_list(state, text)
    else:  # On X11, a text of more than about 1 MB arrives empty.
        _refuse(
            state,
            Message("Nothing was pasted. If the list is very long, drop its file on this window."),
        )


def drop_file(state: State, name: str) -> None:
    """A program is only shown. Nothing runs until the user asks for that."""
    from hanoi.programs.languages import is_a_program

    state.close_dialog()
    if not is_a_program(path := Path(name)):
        _open_list(state, path)
        return
    from hanoi.programs.session import ProgramSession

    try:
        state.open_place("program", ProgramSession(path, state.settings))
    except HanoiError as error:
        _refuse(state, error.message)


def _open_list(state: State, source: str | Path) -> None:
    from hanoi.play.importing import open_list

    state.show_the_game()
    open_list(state.play_session, source)


def _refuse(state: State, why: Message) -> None:
    state.show_the_game()
    state.play_session.warn(why)

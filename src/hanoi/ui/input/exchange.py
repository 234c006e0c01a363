"""Copy, paste and dropped files."""

from pathlib import Path

from hanoi.core.message import Message
from hanoi.play.copying import copy_game
from hanoi.ui.state import State
from hanoi.ui.widgets import clipboard


def copy(state: State) -> None:
    text = copy_game(state.session)
    if text and not clipboard.write(text):
        state.session.warn(Message("The clipboard is not available."))


def paste(state: State) -> None:
    if text := clipboard.read():
        _open(state, text)
    else:  # On X11, a text of more than about 1 MB arrives empty.
        state.show_the_game()
        state.session.warn(
            Message("Nothing was pasted. If the list is very long, drop its file on this window.")
        )


def drop_file(state: State, path: str) -> None:
    state.close()
    _open(state, Path(path))


def _open(state: State, source: str | Path) -> None:
    from hanoi.ui.input import opening  # Here, so that the start does not load the checker.

    opening.open_source(state, source)

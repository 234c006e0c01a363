"""Copy, paste and dropped files."""

from pathlib import Path

from hanoi.core.message import Message
from hanoi.play import importing
from hanoi.ui.state import State
from hanoi.ui.widgets import clipboard


def copy(state: State) -> None:
    text = importing.copy_game(state.session)
    if text and not clipboard.write(text):
        state.session.warn(Message("The clipboard is not available."))


def paste(state: State) -> None:
    if text := clipboard.read():
        importing.open_list(state.session, text)
    else:  # On X11, a text of more than about 1 MB arrives empty.
        state.session.warn(
            Message("Nothing was pasted. If the list is very long, drop its file on this window.")
        )


def drop_file(state: State, path: str) -> None:
    state.close()
    importing.open_list(state.session, importing.file_blocks(Path(path)))

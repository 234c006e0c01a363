"""Copy, paste and dropped files. The checker is imported on first use, to keep the start quick."""

from pathlib import Path

from hanoi.core.message import Message
from hanoi.play.session import Notice
from hanoi.ui import clipboard
from hanoi.ui.state import State


def copy(state: State) -> None:
    from hanoi.play.importing import copy_game

    if (text := copy_game(state.session)) and not clipboard.write(text):
        state.session.notice = Notice(Message("The clipboard is not available."), warning=True)


def paste(state: State) -> None:
    from hanoi.play.importing import open_list

    open_list(state.session, clipboard.read())


def drop_file(state: State, path: str) -> None:
    from hanoi.play.importing import file_blocks, open_list

    state.close()
    open_list(state.session, file_blocks(Path(path)))

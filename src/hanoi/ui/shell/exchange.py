"""Copy, paste, open and save. The checker and the editor are loaded only when they are needed."""

from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, quoted_path
from hanoi.editing.whole_file import write_whole
from hanoi.language.catalogue import tr
from hanoi.play.copying import copy_game
from hanoi.play.session import Session
from hanoi.store.crash import write_log
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets import clipboard


def copy(session: Session) -> None:
    text = copy_game(session)
    if text and not clipboard.write(text):
        session.warn(Message("The clipboard is not available."))


def paste(state: Navigator) -> None:
    text = clipboard.read()
    from hanoi.editing.text import MOST_LINES, is_editable
    from hanoi.running.languages.pasted import ending_for

    if not text:  # On X11, a text of more than about 1 MB arrives empty.
        _refuse(
            state,
            Message("Nothing was pasted. If the list is very long, drop its file on this window."),
        )
    elif not (ending := ending_for(text)):
        _open_list(state, text)
    elif is_editable(text):
        write_program(state, ending, text)
    else:
        _refuse(
            state,
            Plural(
                "That does not fit: the editor holds {n} line.",
                "That does not fit: the editor holds {n} lines.",
                n=MOST_LINES,
            ),
        )


def choose_file(state: Navigator, kind: str = "open_file") -> None:
    if not state.file_dialog.ask(kind, tr("Open"), partial(open_path, state)):
        state.news = Message("This system has no dialog for files. Drop a file on this window.")


def open_path(state: Navigator, path: Path) -> None:
    from hanoi.marking.classes.homework import Homework
    from hanoi.marking.classes.students import is_a_class
    from hanoi.running.languages import is_a_program

    state.close_dialog()
    if is_a_class(path):
        state.open_place("classroom", Homework.with_the_usual_task(path, write_log))
    elif is_a_program(path):
        open_program(state, path)
    else:
        _open_list(state, path)


def write_program(state: Navigator, ending: str = ".py", typed: str = "") -> None:
    from hanoi.store.unsaved import path_for_a_new_program

    open_program(state, path_for_a_new_program(ending), typed)


def open_program(state: Navigator, path: Path, typed: str | None = None) -> None:
    """Only show it: nothing runs until the user asks. What is `typed` needs no file."""
    from hanoi.marking.session import ProgramSession

    try:
        program = ProgramSession(path, state.settings, needs_a_file=typed is None)
        state.open_place("program", program, typed)
    except HanoiError as error:
        _refuse(state, error.message)


def save_and_tell(state: Navigator, path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
        state.news = Message("Saved as {path}", path=quoted_path(path))
    except HanoiError as error:
        state.news = error.message


def _open_list(state: Navigator, source: str | Path) -> None:
    from hanoi.play.importing import open_list

    state.show_the_game()
    open_list(state.play_session, source)


def _refuse(state: Navigator, why: Message) -> None:
    state.show_the_game()
    state.play_session.warn(why)

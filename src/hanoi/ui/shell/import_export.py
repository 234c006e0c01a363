"""Carries out Copy, Paste, Open and Save, and opens a file that is dropped on the window.

What is opened decides where it is shown. For example, a list of moves is played on the board, a
program appears on the Code tab, and a folder of students' programs becomes a class to be marked.

Several imports stand inside functions, so that the game starts without loading the code that checks
moves and marks programs.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, printable_path
from hanoi.editing.safe_files import write_whole
from hanoi.language.catalogue import tr
from hanoi.play.export_game import copy_game
from hanoi.play.session import Session
from hanoi.store.error_log import write_log
from hanoi.ui.screens import opening
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator
from hanoi.ui.toolkit.widgets import clipboard

# The last three cannot be read. They are listed so that the teacher is told to save them as CSV.
GRADEBOOK_ENDINGS = (".csv", ".tsv", ".xls", ".xlsx", ".ods")


def copy(session: Session) -> None:
    """Put the session's moves on the clipboard."""
    text = copy_game(session)
    if text and not clipboard.write(text):
        session.warn(Message("The clipboard is not available."))


def paste(navigator: Navigator) -> None:
    """Open the text on the clipboard, as a program if it looks like one, or as a move list."""
    text = clipboard.read()
    from hanoi.editing.text import MAX_LINES, is_editable
    from hanoi.running.languages.pasted import ending_for

    if not text:  # On X11, a text of more than about 1 MB arrives empty.
        nothing_arrived = Message(
            "Nothing was pasted. If the list is very long, drop its file on this window."
        )
        _warn_on_the_board(navigator, nothing_arrived)
        return
    file_ending = ending_for(text)
    if not file_ending:
        _open_move_list(navigator, text)
    elif is_editable(text):
        new_program(navigator, file_ending, text)
    else:
        too_long = Plural(
            "That does not fit: the editor holds {n} line.",
            "That does not fit: the editor holds {n} lines.",
            n=MAX_LINES,
        )
        _warn_on_the_board(navigator, too_long)


def choose_file(navigator: Navigator) -> None:
    """Let the user choose a file, and open it."""
    ask_for_a_file(navigator, partial(open_path, navigator))


def choose_folder(navigator: Navigator) -> None:
    _ask_what_to_open(navigator, "choose_folder", partial(open_path, navigator))


def open_path(navigator: Navigator, path: Path) -> None:
    """Open a path as progress in the course, a class, a gradebook, a program or a move list."""
    from hanoi.marking.classes.homework import Homework
    from hanoi.marking.classes.students import is_a_class
    from hanoi.running.languages import is_a_program

    was_a_progress_file = opening.try_to_open_journeys(navigator, path)
    if was_a_progress_file:
        return
    navigator.close_dialog()
    if navigator.awaits_a_player:
        navigator.banner.feedback = Message(
            "First choose who is playing. Then open the file again."
        )
    elif is_a_class(path):
        opening.open_class(navigator, Homework.with_the_usual_task(path, write_log))
    elif navigator.screen.tab == CLASS_TAB and path.suffix.lower() in GRADEBOOK_ENDINGS:
        opening.open_gradebook(navigator, path)
    elif is_a_program(path):
        open_program_file(navigator, path)
    else:
        _open_move_list(navigator, path)


def new_program(navigator: Navigator, file_ending: str = ".py", typed: str = "") -> None:
    """Open the editor on a program that has no file yet, with `typed` in it."""
    from hanoi.store.unsaved_programs import path_for_a_new_program

    open_program_file(navigator, path_for_a_new_program(file_ending), typed)


def open_program_file(navigator: Navigator, path: Path, typed: str | None = None) -> None:
    """Show a program without running it. If `typed` is given, the file need not exist."""
    from hanoi.marking.session import ProgramSession

    try:
        program = ProgramSession(path, navigator.settings, must_exist=typed is None)
        opening.open_program(navigator, program, typed)
    except HanoiError as error:
        _warn_on_the_board(navigator, error.message)


def save_and_report(navigator: Navigator, path: Path, data: bytes) -> None:
    """Write a file, and say in the banner whether that worked."""
    try:
        write_whole(path, data)
        navigator.banner.feedback = Message("Saved as {path}", path=printable_path(path))
    except HanoiError as error:
        navigator.banner.feedback = error.message


def ask_for_a_file(navigator: Navigator, on_chosen: Callable[[Path], object]) -> None:
    _ask_what_to_open(navigator, "open_file", on_chosen)


def _ask_what_to_open(
    navigator: Navigator, dialog_kind: str, on_chosen: Callable[[Path], object]
) -> None:
    """Open the system's dialog, whose `dialog_kind` is "open_file" or "choose_folder"."""
    if not navigator.file_dialog.try_to_ask(dialog_kind, tr("Open"), on_chosen):
        navigator.banner.feedback = Message(
            "This system has no dialog for files. Drop a file on this window."
        )


def _open_move_list(navigator: Navigator, text_or_path: str | Path) -> None:
    from hanoi.play.import_list import open_list

    navigator.show_the_game()
    open_list(navigator.play_session, text_or_path)


def _warn_on_the_board(navigator: Navigator, warning: Message) -> None:
    navigator.show_the_game()
    navigator.play_session.warn(warning)

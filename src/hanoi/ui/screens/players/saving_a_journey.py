"""Carries out "Save my Journey", which writes the player's stars and code to a file.

The player can open that file on another computer, or hand it in to a teacher.
"""

from functools import partial
from pathlib import Path
from unicodedata import category

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.journey.journey_file import JOURNEY_SUFFIX, write_journey
from hanoi.language.catalogue import tr
from hanoi.store.journeys import journey_of
from hanoi.ui.screens.players.name_dialog import NameDialog
from hanoi.ui.shell.navigator import Navigator


def save_my_journey(navigator: Navigator) -> None:
    """Ask where to save the file. A player who has no name is first asked for one."""
    if navigator.settings.name:
        _ask_where_to_save(navigator, navigator.settings.name)
    else:
        go_on = partial(_ask_where_to_save, navigator)
        navigator.open_dialog(NameDialog(navigator, tr("What is your name?"), go_on))


def _ask_where_to_save(navigator: Navigator, name: str) -> None:
    navigator.settings.name = name
    navigator.autosave.save()  # The file is made from the store, which must have the name first.
    stem = "-".join(_words_of(name)) or "journey"
    save = partial(_save, navigator, navigator.store.player_key)
    navigator.file_dialog.ask_where_to_save(tr("Save my Journey"), stem + JOURNEY_SUFFIX, save)


def _words_of(name: str) -> list[str]:
    """Split a name at anything, such as "/", that the name of a file may not be able to hold."""
    # Unicode's categories L, M and N are letters, marks (such as the vowels of Hindi) and numbers.
    return "".join(c if category(c)[0] in "LMN" or c == "_" else " " for c in name).split()


def _save(navigator: Navigator, player_key: str, path: Path) -> None:
    try:
        write_journey(journey_of(navigator.store, player_key), path)
        navigator.banner.feedback = Message("Saved as {path}", path=printable_path(path))
    except HanoiError as error:
        navigator.banner.feedback = error.message

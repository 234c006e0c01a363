"""Opens Journey files, each of which holds one player's stars and code from the course.

A single file is imported, so that its player can go on playing on this computer. Several files, or
a folder, are only shown in a table, for a teacher to look at.
"""

from pathlib import Path

from hanoi.core.message import Message, Plural, join_sentences
from hanoi.journey.course import LEVELS
from hanoi.journey.finding_journeys import holds_journeys, read_journeys
from hanoi.journey.journey_file import Journey
from hanoi.language.catalogue import tr
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.journeys import merge_as_new_player, merge_into
from hanoi.store.players import Player
from hanoi.ui.screens.dialogs.button_row import DialogButton
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.screens.players.journeys_screen import JourneysScreen
from hanoi.ui.screens.players.question import PlayerQuestion
from hanoi.ui.screens.players.star_table import stars_in_words
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.widgets.dialog import Dialog
from hanoi.ui.toolkit.widgets.kit import Kit

MOST_ERRORS_SHOWN = 3


class DropInProgress(Dialog):
    """An invisible dialog that collects the files which the user drops on the window together.

    SDL sends one event for each file, all in the same frame. A dialog's `update` is first called in
    the next frame, so by then `paths` is complete.
    """

    is_modal = False

    def __init__(self, navigator: Navigator, first_path: Path) -> None:
        self._navigator = navigator
        self.paths = [first_path]

    def lay_out(self, kit: Kit) -> None:
        pass

    def update(self) -> bool:
        self._navigator.close_dialog()
        _open_all(self._navigator, self.paths)
        return True


def take_path(navigator: Navigator, path: Path) -> bool:
    """Queue the path to be opened in the next frame, and return whether it was queued.

    It is queued if it holds Journeys, or if a path that was dropped with it is queued already.
    """
    if isinstance(navigator.dialog, DropInProgress):
        navigator.dialog.paths.append(path)
    elif holds_journeys(path):
        navigator.open_dialog(DropInProgress(navigator, path))
    else:
        return False
    return True


def _open_all(navigator: Navigator, paths: list[Path]) -> None:
    """Import a single file, or show several in a table. An open table takes any further files."""
    found, errors = read_journeys(paths)
    screen = navigator.screen
    # Compare the locations, so that a folder with just one Journey still opens as a table.
    is_one_journey_file = len(paths) == 1 and bool(found) and found[0].location == str(paths[0])
    if found and isinstance(screen, JourneysScreen):
        navigator.open_screen(JourneysScreen(navigator, screen.found + found))
    elif is_one_journey_file:
        _import_journey(navigator, found[0].journey)
    elif found:
        navigator.open_screen(JourneysScreen(navigator, found))
    if errors:
        navigator.banner.feedback = _as_one_message(errors)


def _as_one_message(errors: list[Message]) -> Message:
    """Join the first few errors, and say how many more there are."""
    parts = errors[:MOST_ERRORS_SHOWN]
    if n := len(errors) - len(parts):
        parts.append(Plural("{n} more file cannot be read.", "{n} more files cannot be read.", n=n))
    message = parts[0]
    for part in parts[1:]:
        message = join_sentences(message, part)
    return message


def _import_journey(navigator: Navigator, journey: Journey) -> None:
    """Merge a Journey into the player who has its id, or else add a new player for it.

    If a player has the same name but another id, ask whether the two are the same person.
    """
    navigator.autosave.save()  # The store is searched next, so it must be up to date.
    store = navigator.store
    owner = store.players.with_id(journey.id)
    if store.file.is_unreadable:  # The owner may be in the part that cannot be read.
        navigator.banner.feedback = UNREADABLE
    elif owner:
        _welcome(navigator, merge_into(store, journey, owner.key))
    elif namesake := store.players.named(journey.name):
        _ask_about_namesake(navigator, journey, namesake)
    else:
        _welcome(navigator, merge_as_new_player(store, journey))


def _ask_about_namesake(navigator: Navigator, journey: Journey, namesake: Player) -> None:
    store = navigator.store

    def keep_apart() -> None:
        _welcome(navigator, merge_as_new_player(store, journey))

    def merge() -> None:
        _welcome(navigator, merge_into(store, journey, namesake.key))

    words = tr(
        "“{name}” plays on this computer already, and has {here}. The file has {there}."
        " If both are you, the stars and the code are put together.",
        name=namesake.name,
        here=stars_in_words(namesake.progress.stars_of(*LEVELS)),
        there=stars_in_words(journey.progress.stars_of(*LEVELS)),
    )
    answers = [
        DialogButton("keep-apart", tr("No, add a new player"), keep_apart),
        DialogButton("merge", tr("Yes, both are me"), merge),
    ]
    navigator.open_dialog(PlayerQuestion(navigator, tr("Is this you?"), words, answers))


def _welcome(navigator: Navigator, player: Player) -> None:
    """Switch to the player whose Journey has just been imported, and show their Journey tab."""
    navigator.play_as(player.key)
    navigator.settings.name = player.name  # They may have been playing without a name.
    navigator.show_tab("journey")
    navigator.banner.feedback = Message(
        "The Journey of “{name}” is here now.", name=shown_name(player.name)
    )

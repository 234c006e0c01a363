"""Has one function to open each screen, and each dialog that several screens share.

Every function imports its class only when it is called. That keeps the start quick, and lets
screens open each other without importing each other.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hanoi.journey.level import Level
    from hanoi.marking.classes.homework import Homework
    from hanoi.marking.session import ProgramSession
    from hanoi.play.wins import Win
    from hanoi.stepping.sources import TextbookSource
    from hanoi.ui.shell.navigator import Navigator
    from hanoi.ui.shell.screen import Screen


# Screens


def first_screen_of(tab: str, navigator: Navigator) -> Screen:
    """Create the screen that a tab of the top bar leads to at first."""
    if tab == "journey":
        from hanoi.ui.screens.journey.map_screen import JourneyMapScreen

        return JourneyMapScreen(navigator)
    if tab == "code":
        from hanoi.ui.screens.code.textbook_screen import TextbookScreen

        return TextbookScreen(navigator, reopens_last_program=True)
    from hanoi.ui.screens.play.play_screen import PlayScreen

    return PlayScreen(navigator)


def open_level(navigator: Navigator, level: Level) -> None:
    """Open a level of the Journey, on the screen for its kind."""
    if level.exercise:
        from hanoi.ui.screens.journey.writing_screen import WritingScreen

        navigator.open_screen(WritingScreen(navigator, level))
    elif level.gaps:  # The player fills the gaps in a program with tiles.
        from hanoi.ui.screens.journey.tile_screen import TileScreen

        navigator.open_screen(TileScreen(navigator, level))
    else:
        from hanoi.ui.screens.journey.puzzle_screen import PuzzleScreen

        navigator.open_screen(PuzzleScreen(navigator, level))


def open_certificate(navigator: Navigator) -> None:
    from hanoi.ui.screens.journey.certificate_screen import CertificateScreen

    navigator.open_screen(CertificateScreen(navigator))


def open_textbook(navigator: Navigator) -> None:
    """Show the textbook function, which closes the program that the Code tab held."""
    from hanoi.ui.screens.code.textbook_screen import TextbookScreen

    navigator.open_screen(TextbookScreen(navigator, reopens_last_program=False))


def open_demonstration(navigator: Navigator, disks: int, function: TextbookSource) -> None:
    from hanoi.ui.screens.code.demonstration_screen import DemonstrationScreen

    navigator.open_screen(DemonstrationScreen(navigator, disks, function))


def open_program(
    navigator: Navigator, program: ProgramSession, text_to_insert: str | None = None
) -> None:
    """Show the user's program. Any `text_to_insert` is typed into the focused editor."""
    from hanoi.ui.screens.code.program_screen import ProgramScreen

    screen = ProgramScreen(navigator, program)
    if text_to_insert is not None:
        screen.start_writing(text_to_insert)
    navigator.open_screen(screen)
    screen.warn_of_conflicting_edits()


def open_class(navigator: Navigator, homework: Homework) -> None:
    from hanoi.ui.screens.marking.class_screen import ClassScreen
    from hanoi.ui.screens.marking.classroom import Classroom

    navigator.open_screen(ClassScreen(navigator, Classroom(homework)))


# Players


def who_is_playing_screen(navigator: Navigator) -> Screen:
    from hanoi.ui.screens.players.who_screen import WhoIsPlayingScreen

    return WhoIsPlayingScreen(navigator)


def ask_who_is_playing(navigator: Navigator) -> None:
    navigator.open_screen(who_is_playing_screen(navigator))


def open_players(navigator: Navigator) -> None:
    from hanoi.ui.screens.players.players_screen import PlayersScreen

    navigator.open_screen(PlayersScreen(navigator))


def save_my_journey(navigator: Navigator) -> None:
    from hanoi.ui.screens.players import saving_a_journey

    saving_a_journey.save_my_journey(navigator)


def try_to_open_journeys(navigator: Navigator, path: Path) -> bool:
    """Open a Journey file, or a folder or a zip of them. Return False for any other path."""
    from hanoi.ui.screens.players.opening_journeys import take_path

    return take_path(navigator, path)


# Dialogs


def open_gradebook(navigator: Navigator, path: Path) -> None:
    """Show the class being marked, and the dialog that puts its scores into this gradebook."""
    from hanoi.ui.screens.marking.class_screen import ClassScreen

    if navigator.has_a_class:  # The teacher may have closed it while choosing the file.
        if not isinstance(navigator.screen, ClassScreen):
            navigator.show_tab(ClassScreen.tab)
        assert isinstance(navigator.screen, ClassScreen)
        navigator.screen.open_gradebook(path)


def open_menu(navigator: Navigator) -> None:
    from hanoi.ui.screens.dialogs.menu import MenuDialog

    navigator.open_dialog(MenuDialog(navigator))


def open_settings(navigator: Navigator) -> None:
    from hanoi.ui.screens.dialogs.settings import SettingsDialog

    navigator.open_dialog(SettingsDialog(navigator))


def open_help(navigator: Navigator) -> None:
    from hanoi.ui.screens.dialogs.help import HelpDialog

    navigator.open_dialog(HelpDialog(navigator))


def open_disk_count_dialog(navigator: Navigator, set_disks: Callable[[int], None]) -> None:
    from hanoi.ui.screens.dialogs.disks import DisksDialog

    navigator.open_dialog(DisksDialog(navigator, set_disks))


def open_go_to(
    navigator: Navigator, last_move: Callable[[], int | None], go_to: Callable[[int], None]
) -> None:
    from hanoi.ui.screens.dialogs.go_to import GoToDialog

    navigator.open_dialog(GoToDialog(navigator, last_move, go_to))


def open_records(navigator: Navigator) -> None:
    from hanoi.ui.screens.play.records_dialog import RecordsDialog

    navigator.open_dialog(RecordsDialog(navigator))


def open_variants(navigator: Navigator) -> None:
    from hanoi.ui.screens.play.variants_dialog import VariantsDialog

    navigator.open_dialog(VariantsDialog(navigator))


def open_win(navigator: Navigator, win: Win) -> None:
    from hanoi.ui.screens.play.win_dialog import WinDialog

    dialog = WinDialog(navigator, win)
    dialog.note_as_shown(navigator.settings)
    navigator.open_dialog(dialog)

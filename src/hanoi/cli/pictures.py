"""Implements --screenshot and --record, which save a picture or an animated GIF of the window.

No window is opened, and the user's data is neither read nor written.
"""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi.cli.window_flags import check_speed_flag, seek_and_start_demo, with_play_flags
from hanoi.core import Puzzle
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.play.game import Game
from hanoi.play.play_session import PlaySession
from hanoi.play.settings import Settings
from hanoi.store.autosave import Autosave
from hanoi.store.store import Store
from hanoi.ui.screens import opening
from hanoi.ui.shell import launch
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.window import FIRST_SIZE

if TYPE_CHECKING:
    from hanoi.journey.level import Level
    from hanoi.marking.session import ProgramSession

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".bmp", ".tga")
MOST_RECORDED_MOVES = 255


def screenshot(options: Namespace, game: Game, level: Level | None) -> None:
    """Save a picture of the game or the level, without opening a window."""
    check_picture(options.screenshot)
    session = _unsaved_session(options, game)
    navigator = _navigator_for(session)
    if level:
        opening.open_level(navigator, level)
    launch.screenshot(navigator, Path(options.screenshot), options.size)


def record(options: Namespace, game: Game) -> None:
    """Save the solution of a game as an animated GIF, or raise HanoiError."""
    if Path(options.record).suffix.lower() != ".gif":
        raise HanoiError(Message("--record writes a GIF, so the name must end in .gif"))
    session = _unsaved_session(options, game)
    session.add_solution_ahead()
    moves = session.timeline.length - session.timeline.cursor
    if moves > MOST_RECORDED_MOVES:
        raise HanoiError(
            Message(
                "An animation has at most {limit} moves, not {n}",
                limit=MOST_RECORDED_MOVES,
                n=moves,
            )
        )
    from hanoi.ui.shell import gif_recording

    gif_recording.record(_navigator_for(session), Path(options.record), options.size or FIRST_SIZE)


def check_picture(name: str) -> None:
    """Raise HanoiError if the file name ends in an image format that cannot be written."""
    if Path(name).suffix.lower() not in ("", *PICTURE_ENDINGS):
        raise HanoiError(
            Message(
                "--screenshot cannot write {path}. The name must end in one of {endings}",
                path=printable_path(name),
                endings=" ".join(PICTURE_ENDINGS),
            )
        )


def screenshot_of_program(options: Namespace, program: ProgramSession) -> None:
    navigator = unsaved_navigator(program.settings)
    opening.open_program(navigator, program)
    launch.screenshot(navigator, Path(options.screenshot), options.size)


def unsaved_navigator(settings: Settings) -> Navigator:
    """Return a navigator that neither reads nor writes the user's data."""
    return _navigator_for(PlaySession(Game(Puzzle.tower(DEFAULT_DISKS)), settings))


def _navigator_for(session: PlaySession) -> Navigator:
    return Navigator(Autosave(session, Store(None)))  # A store without a path has no data file.


def _unsaved_session(options: Namespace, game: Game) -> PlaySession:
    """Return a session for a picture or a GIF. It neither reads nor writes the user's data."""
    check_speed_flag(options, game.puzzle)
    # Some puzzles are solved from a table, which the window fills in a little on each frame.
    # A picture has no frames before it, so the whole table is computed now.
    if game.timeline.distance_table:
        game.timeline.distance_table.finish()
    session = PlaySession(game, with_play_flags(Settings(), options))
    seek_and_start_demo(session, options)
    return session

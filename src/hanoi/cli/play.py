"""`hanoi play`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from hanoi.cli.puzzle import flags_from
from hanoi.core import Puzzle
from hanoi.core.notation import Flags
from hanoi.core.plan import check_move_number
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.i18n import tr
from hanoi.play.game import Game
from hanoi.play.pace import check_speed
from hanoi.play.session import Session
from hanoi.store import recovery
from hanoi.store.autosave import Autosave
from hanoi.store.database import default_path
from hanoi.store.writer import Writer


def run(options: Namespace) -> int:
    flags = flags_from(options)
    fresh = Game(flags.puzzle())
    if options.at is not None:
        check_move_number(options.at, 0, fresh.timeline.minimum)
    with resumed(
        default_path() if options.screenshot is None else None,
        language=options.lang,
        speed=options.speed,
        panel=options.panel,
        theme=options.theme,
        sound=False if options.mute else None,
    ) as autosave:
        session = autosave.session
        if flags != Flags() or options.at is not None:
            _start_anew(autosave, fresh)
        elif options.demo and session.timeline.solved:
            _start_anew(autosave, Game(session.game.puzzle))
        if options.speed is not None:
            check_speed(options.speed, session.timeline.minimum)
        if options.at is not None:
            session.lay_solution()
            session.seek(options.at)
        if options.screenshot is not None and session.timeline.table:
            session.timeline.table.finish()
        if options.demo:
            session.auto_solve()

        from hanoi.ui import launch

        if options.screenshot is None:
            launch.play(autosave, fullscreen=options.fullscreen, size=options.size)
        else:
            launch.screenshot(autosave, options.screenshot, options.size)
    return 0


def open_window(autosave: Autosave) -> None:
    from hanoi.ui import launch

    launch.play(autosave, fullscreen=False, size=None)


@contextmanager
def resumed(path: Path | None, **settings: Any) -> Iterator[Autosave]:
    """The stored session. Those `settings` that are not None hold for this run only."""
    loaded = recovery.load(path)
    given = {name: value for name, value in settings.items() if value is not None}
    game = loaded.current or Game(Puzzle.tower(DEFAULT_DISKS))
    session = Session(game, replace(loaded.settings, **given), loaded.dropped)
    writer = Writer(loaded.database, loaded.trouble)
    try:
        yield Autosave(session, writer)
    finally:
        if not writer.close():
            problem = tr("The last changes are not saved: the data file is locked.")
            print(f"hanoi: {problem}", file=sys.stderr)


def _start_anew(autosave: Autosave, game: Game) -> None:
    """Only an unfinished game becomes the dropped one."""
    session = autosave.session
    dropped, finished = session.dropped, session.timeline.solved
    session.adopt(game)
    if finished:
        session.dropped = dropped
    autosave.wait_for_a_move()

"""`hanoi play`."""

import sys
from argparse import Namespace
from dataclasses import replace

from hanoi.cli.puzzle import names_a_puzzle, puzzle_from
from hanoi.core.plan import check_move_number
from hanoi.i18n import tr
from hanoi.play.game import Game
from hanoi.play.pace import check_speed
from hanoi.play.session import Session
from hanoi.store import recovery
from hanoi.store.autosave import Autosave
from hanoi.store.database import default_path
from hanoi.store.writer import Writer


def run(options: Namespace) -> int:
    fresh = Game(puzzle_from(options))
    if options.at is not None:
        check_move_number(options.at, 0, fresh.timeline.minimum)
    anew = names_a_puzzle(options) or options.at is not None
    loaded = recovery.load(default_path() if options.screenshot is None else None)

    flags = {
        "language": options.lang,
        "speed": options.speed,
        "panel": options.panel,
        "theme": options.theme,
        "sound": False if options.mute else None,
    }
    given = {name: value for name, value in flags.items() if value is not None}
    session = Session(loaded.current or fresh, replace(loaded.settings, **given))
    session.dropped = loaded.dropped
    if session.game is not fresh and (anew or (options.demo and session.timeline.solved)):
        finished = session.timeline.solved
        session.adopt(fresh if anew else Game(session.game.puzzle))
        if finished:
            session.dropped = loaded.dropped
    if options.speed is not None:
        check_speed(options.speed, session.timeline.minimum)

    writer = Writer(loaded.database, loaded.trouble)
    autosave = Autosave(session, writer, loaded.dropped)
    if options.at is not None:
        session.lay_solution()
        session.seek(options.at)
    if options.demo:
        session.auto_solve()

    from hanoi.ui import launch

    try:
        if options.screenshot is None:
            launch.play(autosave, fullscreen=options.fullscreen, size=options.size)
        else:
            launch.screenshot(autosave, options.screenshot, options.size)
    finally:
        if not writer.close():
            print(
                "hanoi:",
                tr("The last changes are not saved: the data file is locked."),
                file=sys.stderr,
            )
    return 0

"""`hanoi play`."""

from argparse import Namespace

from hanoi.cli.puzzle import flags_from
from hanoi.cli.sitting import resumed
from hanoi.core.notation import Flags
from hanoi.core.plan import check_move_number
from hanoi.play.game import Game
from hanoi.play.pace import check_speed
from hanoi.store.autosave import Autosave
from hanoi.store.database import default_path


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


def _start_anew(autosave: Autosave, game: Game) -> None:
    """Only an unfinished game becomes the dropped one."""
    session = autosave.session
    dropped, finished = session.dropped, session.timeline.solved
    session.adopt(game)
    if finished:
        session.dropped = dropped
    autosave.wait_for_a_move()

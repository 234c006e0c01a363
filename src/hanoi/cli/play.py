"""`hanoi play`."""

from argparse import Namespace
from dataclasses import replace

from hanoi.cli.puzzle import puzzle_from
from hanoi.core.plan import check_move_number
from hanoi.play.game import Game
from hanoi.play.pace import check_speed
from hanoi.play.session import Session
from hanoi.play.settings import Settings


def run(options: Namespace) -> int:
    game = Game(puzzle_from(options))
    if options.speed is not None:
        check_speed(options.speed, game.timeline.minimum)
    flags = {
        "language": options.lang,
        "speed": options.speed,
        "panel": options.panel,
        "window": options.size,
    }
    settings = replace(Settings(), **{name: value for name, value in flags.items() if value})
    session = Session(game, settings)
    if options.at is not None:
        check_move_number(options.at, 0, game.timeline.minimum)
        session.lay_solution()
        session.seek(options.at)
    if options.demo:
        session.auto_solve()

    from hanoi.ui import launch

    if options.screenshot is not None:
        launch.screenshot(session, options.screenshot)
    else:
        launch.play(session, fullscreen=options.fullscreen)
    return 0

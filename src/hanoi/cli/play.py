"""`hanoi play`."""

from argparse import Namespace

from hanoi.cli.flags import flags_from
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.plan import check_move_number
from hanoi.play import daily
from hanoi.play.game import Game


def run(options: Namespace) -> int:
    flags = flags_from(options)
    level = None
    if options.level is not None:
        from hanoi.journey.course import level_named  # Here, so that Play loads no level.

        level = level_named(options.level)
    names_a_puzzle = flags != Flags()
    if level and (names_a_puzzle or options.daily or options.demo or options.at is not None):
        raise HanoiError(Message("--level chooses the puzzle itself, and has no demo"))
    if options.daily and names_a_puzzle:
        raise HanoiError(Message("--daily chooses the puzzle itself"))
    if options.record is not None and (level or options.screenshot is not None):
        raise HanoiError(Message("--record cannot go with --level or --screenshot"))
    new_game = Game(daily.puzzle_of(daily.today()) if options.daily else flags.puzzle())
    if options.at is not None:
        check_move_number(options.at, 0, new_game.timeline.minimum)

    from hanoi.cli import window  # Here, so that other commands do not load pygame.

    if options.record is not None:
        window.record(options, new_game)
    elif options.screenshot is None:
        resumes = not (names_a_puzzle or options.daily) and options.at is None
        window.play(options, new_game, level, resumes=resumes)
    else:
        window.screenshot(options, new_game, level)
    return 0

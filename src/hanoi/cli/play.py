"""`hanoi play`."""

from argparse import Namespace

from hanoi.cli.flags import flags_from
from hanoi.core.notation import Flags
from hanoi.core.plan import check_move_number
from hanoi.play.game import Game


def run(options: Namespace) -> int:
    flags = flags_from(options)
    new_game = Game(flags.puzzle())
    if options.at is not None:
        check_move_number(options.at, 0, new_game.timeline.minimum)

    from hanoi.cli import window  # Here, so that other commands do not load pygame.

    if options.screenshot is None:
        window.play(options, new_game, resumes=flags == Flags() and options.at is None)
    else:
        window.screenshot(options, new_game)
    return 0

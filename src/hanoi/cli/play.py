"""Implements `hanoi play`, which opens the game or writes a picture or an animation of it."""

from argparse import Namespace

from hanoi.cli.arguments import puzzle_flags
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.core.notation import Flags
from hanoi.core.plan import check_move_number
from hanoi.play import daily
from hanoi.play.game import Game


def run_play(options: Namespace) -> int:
    flags = puzzle_flags(options)
    has_puzzle_flags = flags != Flags()
    level = None
    if options.level is not None:
        # The course is imported here, so that an ordinary game starts without loading it.
        from hanoi.journey.course import level_named

        level = level_named(options.level)
    _refuse_conflicting_flags(options, has_puzzle_flags)

    puzzle = daily.puzzle_of(daily.today()) if options.daily else flags.puzzle()
    new_game = Game(puzzle)
    if options.at is not None:
        check_move_number(options.at, 0, new_game.timeline.minimum)

    # These import pygame, which is slow, so they wait until the flags are known to be valid.
    from hanoi.cli import pictures, play_window

    if options.record is not None:
        pictures.record(options, new_game)
    elif options.screenshot is not None:
        pictures.screenshot(options, new_game, level)
    else:
        wants_a_new_game = has_puzzle_flags or options.daily or options.at is not None
        play_window.play(options, new_game, level, resumes=not wants_a_new_game)
    return 0


def _refuse_conflicting_flags(options: Namespace, has_puzzle_flags: bool) -> None:
    has_level = options.level is not None
    shows_the_solution = options.demo or options.at is not None
    if has_level and (has_puzzle_flags or options.daily or shows_the_solution):
        raise HanoiError(Message("--level chooses the puzzle itself, and has no demo"))
    if options.daily and has_puzzle_flags:
        raise HanoiError(Message("--daily chooses the puzzle itself"))
    if options.record is not None and (has_level or options.screenshot is not None):
        raise HanoiError(Message("--record cannot go with --level or --screenshot"))

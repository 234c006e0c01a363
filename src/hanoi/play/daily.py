"""Provides the daily puzzle, which has a random start and goal.

The date is the random seed, so every player gets the same puzzle without a network.
"""

from datetime import date, timedelta
from functools import cache

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import translate
from hanoi.play.stars import MAX_STARS
from hanoi.play.wins import Record

DISKS = 5
PLAYABLE_DAYS = 7  # The Journey offers the puzzles of today and of the six days before it.


def today() -> date:
    """Return today's date in the local time zone."""
    return date.today()


@cache  # The status line calls this in every frame.
def puzzle_of(day: date) -> Puzzle:
    return Puzzle.scrambled(DISKS, day.isoformat().replace("-", ""))


def day_of(puzzle: Puzzle) -> date | None:
    """Return the day on which this is the daily puzzle, or None if it is not a daily puzzle."""
    try:
        day = date.fromisoformat(puzzle.seed or "")
    except ValueError:
        return None
    daily = puzzle_of(day)
    if puzzle == daily and puzzle.seed == daily.seed:  # Equality of puzzles ignores the seed.
        return day
    return None


def result_line(day: date, record: Record) -> str:
    """Return a line about a win that the player can share. It does not reveal any move."""
    return translate(
        Plural(
            "Tower of Hanoi {day} {stars} {n} move (minimum {minimum}) in {time}",
            "Tower of Hanoi {day} {stars} {n} moves (minimum {minimum}) in {time}",
            day=day.isoformat(),
            stars="★" * record.stars + "☆" * (MAX_STARS - record.stars),
            n=record.moves,
            minimum=record.minimum,
            time=formats.clock_in_tenths(record.seconds),
        )
    )


def week(today: date) -> list[date]:
    """Return the last seven days, whose puzzles are offered, oldest first and ending today."""
    return [today - timedelta(days=back) for back in reversed(range(PLAYABLE_DAYS))]


def playable_day_of(puzzle: Puzzle, today: date) -> date | None:
    """Return the puzzle's day if it is a daily puzzle that can be won today, or else None."""
    day = day_of(puzzle)
    if day is None:
        return None
    # Tomorrow's puzzle counts too, because it is already tomorrow in some time zones.
    is_tomorrow = day == today + timedelta(days=1)
    return day if is_tomorrow or day in week(today) else None

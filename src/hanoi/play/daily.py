"""Today's puzzle: a scramble whose seed is the date, so it needs no network."""

from datetime import date, timedelta
from functools import cache

from hanoi.core import Puzzle
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import say
from hanoi.play.stars import MOST_STARS
from hanoi.play.wins import Record

DISKS = 5
DAYS_ON_OFFER = 7


def today() -> date:
    """By the local clock."""
    return date.today()


@cache  # The status line asks in every frame.
def puzzle_of(day: date) -> Puzzle:
    return Puzzle.scrambled(DISKS, day.isoformat().replace("-", ""))


def day_of(puzzle: Puzzle) -> date | None:
    """The day whose puzzle this is, if any."""
    try:
        day = date.fromisoformat(puzzle.seed or "")
    except ValueError:
        return None
    daily = puzzle_of(day)
    return day if (puzzle, puzzle.seed) == (daily, daily.seed) else None


def result_line(day: date, record: Record) -> str:
    """To be shared. It has no move in it."""
    return say(
        Plural(
            "Tower of Hanoi {day} {stars} {n} move (minimum {minimum}) in {time}",
            "Tower of Hanoi {day} {stars} {n} moves (minimum {minimum}) in {time}",
            day=day.isoformat(),
            stars="★" * record.stars + "☆" * (MOST_STARS - record.stars),
            n=record.moves,
            minimum=record.minimum,
            time=formats.clock_in_tenths(record.seconds),
        )
    )


def week(today: date) -> list[date]:
    """Return the days whose puzzle can be played, up to and with today."""
    return [today - timedelta(days=back) for back in reversed(range(DAYS_ON_OFFER))]


def day_on_offer(puzzle: Puzzle, today: date) -> date | None:
    """Return the day that a win of this puzzle counts for. Tomorrow's is today's elsewhere."""
    day = day_of(puzzle)
    return day if day and -1 <= (today - day).days < DAYS_ON_OFFER else None

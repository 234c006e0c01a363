"""Today's puzzle: a scramble whose seed is the date, so it needs no network."""

from datetime import date
from functools import cache

from hanoi.core import Puzzle
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.play.stars import MOST_STARS
from hanoi.play.wins import Record

DISKS = 5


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
    return tr(
        "Tower of Hanoi {day} {stars} {n} {n:move|moves} (minimum {minimum}) in {time}",
        day=day.isoformat(),
        stars="★" * record.stars + "☆" * (MOST_STARS - record.stars),
        n=record.moves,
        minimum=record.minimum,
        time=formats.clock_in_tenths(record.seconds),
    )


class Calendar:
    """Owns today's date, and the days whose puzzle this window has offered."""

    def __init__(self) -> None:
        self.today = today()
        self._offered = {self.today}  # Whatever the clock does later.

    def tick(self) -> bool:
        """Return whether another day has begun."""
        earlier, self.today = self.today, today()
        self._offered.add(self.today)
        return self.today != earlier

    def day_won_by(self, puzzle: Puzzle) -> date | None:
        """Return the day that a win of this puzzle counts for. Yesterday's may be ended today."""
        day = day_of(puzzle)
        is_current = day and (day in self._offered or abs((day - self.today).days) <= 1)
        return day if is_current else None

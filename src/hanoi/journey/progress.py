"""Holds what the player has earned: the stars of each level, and the daily puzzles solved.

Stars are earned for an "item". That is a level's id ("3.2"), the date of a daily puzzle
("2026-12-25"), or the date of one that was solved too late for a streak ("2026-12-25 late").
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from hanoi.play.stars import MAX_STARS

if TYPE_CHECKING:
    from hanoi.journey.level import Level

ONE_DAY = timedelta(days=1)
LATE_SUFFIX = " late"
# This matches "3.2" and "10.1".
LEVEL_ID = re.compile(r"[1-9][0-9]?\.[1-9]")


def is_level_id_or_day(text: str) -> bool:
    return bool(LEVEL_ID.fullmatch(text) or _day_of(text))


def _day_of(item: str) -> date | None:
    try:
        return date.fromisoformat(item.removesuffix(LATE_SUFFIX))
    except ValueError:
        return None


class Progress(NamedTuple):
    level_stars: Mapping[str, int]  # The keys are level ids. A level with no stars is left out.
    days: frozenset[date]  # The daily puzzles of these days were solved in time.
    can_undo_reset: bool = False  # The store sets this while it keeps stars that a reset took away.
    late_days: frozenset[date] = frozenset()  # These were solved too late to count for a streak.

    @classmethod
    def of(cls, stars_by_item: Mapping[str, int]) -> Progress:
        """Sort the items that have stars into levels, days solved in time and days solved late."""
        level_stars: dict[str, int] = {}
        days: set[date] = set()
        late_days: set[date] = set()
        for item, stars in sorted(stars_by_item.items()):
            if not stars:
                continue
            if LEVEL_ID.fullmatch(item):
                level_stars[item] = stars
            elif day := _day_of(item):
                if item.endswith(LATE_SUFFIX):
                    late_days.add(day)
                else:
                    days.add(day)
        return cls(level_stars, frozenset(days), late_days=frozenset(late_days))

    @property
    def days_solved(self) -> frozenset[date]:
        return self.days | self.late_days

    def stars_of(self, *levels: Level) -> int:
        return sum(self.level_stars.get(level.id, 0) for level in levels)

    def stars_earned_and_possible(self, levels: Sequence[Level]) -> tuple[int, int]:
        """Return the stars earned in these levels, and the most that could be earned."""
        return self.stars_of(*levels), MAX_STARS * len(levels)

    def has_finished(self, levels: Iterable[Level]) -> bool:
        return all(level.id in self.level_stars for level in levels)

    def days_in_a_row(self, today: date) -> int:
        """Return the length of the player's current streak of daily puzzles.

        A streak that ends yesterday still counts, because today's puzzle can yet be solved. So
        does one that ends in the future, which means that the clock has been set back. If several
        streaks count, the longest is taken.
        """
        streak_ending_on: dict[date, int] = {}
        for day in sorted(self.days - {date.min}):  # There is no day before `date.min`.
            streak_ending_on[day] = streak_ending_on.get(day - ONE_DAY, 0) + 1
        yesterday = today - ONE_DAY
        current = [length for day, length in streak_ending_on.items() if day >= yesterday]
        return max(current, default=0)

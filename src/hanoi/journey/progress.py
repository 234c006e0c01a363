"""Holds what the player has earned: the stars of each level, and the daily puzzles solved."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from hanoi.play.stars import MAX_STARS

if TYPE_CHECKING:
    from hanoi.journey.level import Level

ONE_DAY = timedelta(days=1)


class Progress(NamedTuple):
    level_stars: Mapping[str, int]  # The keys are level ids. A level with no stars is left out.
    days: frozenset[date]  # The daily puzzles of these days were solved in time.
    can_undo_reset: bool = False
    late_days: frozenset[date] = frozenset()  # These were solved too late to count for a streak.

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
        does one that ends in the future, which means that the clock has been set back.
        """
        day = max(self.days, default=date.min)
        if day < today - ONE_DAY:
            return 0
        streak = 0
        while day in self.days:
            streak += 1
            day -= ONE_DAY
        return streak

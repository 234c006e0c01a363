"""What has been earned: stars for levels, and the days whose puzzle has been solved."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from hanoi.play.stars import MOST_STARS

if TYPE_CHECKING:
    from hanoi.journey.level import Level

ONE_DAY = timedelta(days=1)


class Progress(NamedTuple):
    level_stars: Mapping[str, int]  # By id, for the levels that have any.
    days: frozenset[date]
    can_undo_reset: bool = False
    late_days: frozenset[date] = frozenset()  # Solved afterwards, so they are in no run of days.

    @property
    def days_solved(self) -> frozenset[date]:
        return self.days | self.late_days

    def stars_of(self, *levels: Level) -> int:
        return sum(self.level_stars.get(level.id, 0) for level in levels)

    def stars_and_most(self, levels: Sequence[Level]) -> tuple[int, int]:
        return self.stars_of(*levels), MOST_STARS * len(levels)

    def has_finished(self, levels: Iterable[Level]) -> bool:
        return all(level.id in self.level_stars for level in levels)

    def next_level(self, levels: Sequence[Level]) -> Level | None:
        """Return the first without a star; or once all have one, the first with more to give."""
        unwon = (level for level in levels if not self.stars_of(level))
        imperfect = (level for level in levels if self.stars_of(level) < MOST_STARS)
        return next(unwon, None) or next(imperfect, None)

    def days_in_a_row(self, today: date) -> int:
        """The run up to the last day solved. Today is still open, so yesterday keeps it alive.

        A last day in the future means that the clock has been set back, which breaks no run.
        """
        day = max(self.days, default=date.min)
        if day < today - ONE_DAY:
            return 0
        run = 0
        while day in self.days:
            run, day = run + 1, day - ONE_DAY
        return run

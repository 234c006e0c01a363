"""Counts the hints that the player has taken on each gap, which decide the stars for a win."""

from collections import Counter

from hanoi.journey.tiles.function import Gap
from hanoi.journey.tiles.gap_hints import hint_for_gap
from hanoi.play.events import Notice
from hanoi.play.stars import stars_for_code


class HintTally:
    def __init__(self) -> None:
        self._hints_by_gap: Counter[Gap] = Counter()

    @property
    def stars(self) -> int:
        """The stars for a win, which depend on the most hints that any one gap has needed."""
        return stars_for_code(max(self._hints_by_gap.values(), default=0))

    def take_hint(self, gap: Gap) -> Notice:
        """Return the next hint on a gap, and count it."""
        hint = hint_for_gap(gap, self._hints_by_gap[gap])
        self._hints_by_gap[gap] += 1
        return hint

    def charge_for_a_first_hint(self, gap: Gap) -> None:
        """Count one hint on a gap, unless it has had one already."""
        if self._hints_by_gap[gap] == 0:
            self._hints_by_gap[gap] = 1

    def as_draft(self) -> dict[str, int]:
        return {gap.name: count for gap, count in self._hints_by_gap.items()}

    def resume(self, draft: dict[str, int]) -> None:
        self._hints_by_gap.update({Gap[name]: int(count) for name, count in draft.items()})

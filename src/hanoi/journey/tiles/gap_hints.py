"""Gives and counts the hints in the levels in which the player fills a function's gaps with tiles.

Every hint says what the gap's line is for. The first hint on a gap adds a question that leads to
the right tile, and any further hint names that tile.
"""

from collections import Counter

from hanoi.core.message import Message
from hanoi.journey.tiles.function import SOLUTION, Gap, TileLine, line_of
from hanoi.play.events import Notice
from hanoi.play.stars import stars_for_code

_HOW_MANY = Message("There are n disks. How many is that without the big one?")
_LEFT_OVER = Message("Which peg is left over, neither the start nor the end?")

_PURPOSE_OF_LINE = {
    TileLine.STOP: Message("This step ends a call that has nothing to do."),
    TileLine.FIRST_CALL: Message("This step takes the small tower off the big disk."),
    TileLine.MOVE: Message("This step moves the big disk, just once."),
    TileLine.SECOND_CALL: Message("This step brings the small tower home."),
}
_QUESTION_ON_GAP = {
    Gap.STOP: Message("How many disks are there, when there is nothing to move?"),
    Gap.FIRST_SIZE: _HOW_MANY,
    Gap.FIRST_FROM: Message("Where does the small tower stand at the start? Look under that peg."),
    Gap.FIRST_VIA: _LEFT_OVER,
    Gap.FIRST_TO: Message("Where must it wait, to be out of the big disk's way?"),
    Gap.MOVE_FROM: Message("Where does the big disk stand at the start? Look under that peg."),
    Gap.MOVE_TO: Message("Where must the big disk end? Look under the flag."),
    Gap.SECOND_SIZE: _HOW_MANY,
    Gap.SECOND_FROM: Message("Where did step 1 leave the small tower?"),
    Gap.SECOND_VIA: _LEFT_OVER,
    Gap.SECOND_TO: Message("Where is the big disk by now?"),
}


class GapHints:
    def __init__(self) -> None:
        self._hints_taken: Counter[Gap] = Counter()

    @property
    def stars(self) -> int:
        """The stars for a win, which depend on the most hints that any one gap has needed."""
        return stars_for_code(max(self._hints_taken.values(), default=0))

    def take_hint(self, gap: Gap) -> Notice:
        """Return the next hint on a gap, and count it."""
        if self._hints_taken[gap] == 0:
            detail = _QUESTION_ON_GAP[gap]
        else:
            detail = Message("Put “{tile}” in the marked gap.", tile=SOLUTION[gap].value)
        self._hints_taken[gap] += 1
        return Notice(_PURPOSE_OF_LINE[line_of(gap)], detail)

    def charge_for_a_first_hint(self, gap: Gap) -> None:
        """Count a hint that only said "That looks good". It is free if the gap has had a hint."""
        if self._hints_taken[gap] == 0:
            self._hints_taken[gap] = 1

    def as_draft(self) -> dict[str, int]:
        return {gap.name: count for gap, count in self._hints_taken.items()}

    def resume(self, draft: dict[str, int]) -> None:
        self._hints_taken = Counter({Gap[name]: int(count) for name, count in draft.items()})

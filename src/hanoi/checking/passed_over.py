"""The account of a list's lines that are no moves."""

import re

from hanoi.checking.lines import Line
from hanoi.checking.tokens import clean

MOST_KEPT_LINES = 1000

# "Number of disks: 4", "n = 4".
_SIZE_AFTER_LABEL = re.compile(
    r"(?:dis[kc]s|\bn|盘子|盘数|个数|数量|层数)\s*[:=]\s*(?P<size>\d{1,3})\s*(?:$|[,.):=*-])",
    re.IGNORECASE,
)
# "4 disks" or "4个盘子", but not "1-20 disks", "max 20 disks" or "第4个盘子" (the fourth disk).
_SIZE_BEFORE_NOUN = re.compile(
    r"(?<![\d第-])(?<!max )(?P<size>[2-9]|\d\d)[ -]?(?:dis[kc]s\b|rings\b|个[圆盘]|层|阶)",
    re.IGNORECASE,
)


class PassedOver:
    """All such lines are counted, but only the first ones are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        self.titles: dict[int, list[Line]] = {}  # Footers too, by how many moves come before them.

    @property
    def is_full(self) -> bool:
        return len(self.line_numbers) >= MOST_KEPT_LINES

    def add(self, number: int) -> None:
        self.count += 1
        if not self.is_full:
            self.line_numbers.append(number)

    def add_title(self, line: Line, moves_before: int) -> None:
        titles = self.titles.setdefault(moves_before, [])
        if len(titles) < MOST_KEPT_LINES:
            titles.append(line)

    def has_heading_after(self, moves: int) -> bool:
        """Whether a title that names a number of disks follows so many moves."""
        # Several sizes before the first move are a trace of the calls, and so are the later ones.
        return bool(self._sizes_after(moves)) and len(self._sizes_after(0)) <= 1

    def _sizes_after(self, moves: int) -> set[int | None]:
        return set(map(size_in, self.titles.get(moves, ()))) - {None}


def size_in(title: Line) -> int | None:
    """The number of disks that a title speaks of."""
    text = clean(title.text)
    match = _SIZE_AFTER_LABEL.search(text) or _SIZE_BEFORE_NOUN.search(text)
    return int(match["size"]) if match else None

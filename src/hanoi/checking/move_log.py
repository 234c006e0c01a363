"""All the moves that have been read of one list."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.batch import Batch

_MOVES_WITH_TEXT = 20_000  # Later ones keep their text only until the next batch comes.


class _Lines(NamedTuple):
    """Where the moves of one batch stood."""

    moves_before: int
    numbers: Sequence[int]
    texts: Sequence[str]


class MoveLog:
    """Owns each move's route, named disk, gap and line. Moves are indexed from 0."""

    def __init__(self) -> None:
        self.routes = bytearray()
        self.named_disks = bytearray()
        self.gaps = bytearray()
        self._lines: list[_Lines] = []

    def __len__(self) -> int:
        return len(self.routes)

    def add(self, batch: Batch) -> None:
        if not batch.routes:
            return
        if self._lines and self._lines[-1].moves_before > _MOVES_WITH_TEXT:
            self._lines[-1] = self._lines[-1]._replace(texts=())
        self._lines.append(_Lines(len(self), batch.line_numbers, batch.texts))
        self.routes += batch.routes
        self.named_disks += batch.named_disks
        self.gaps += batch.gaps

    def line_of(self, index: int) -> int:
        lines = self._lines_with(index)
        return lines.numbers[index - lines.moves_before]

    def text_of(self, index: int) -> str:
        """The move as it was written, or "" if that has not been kept."""
        lines = self._lines_with(index)
        return lines.texts[index - lines.moves_before] if lines.texts else ""

    def _lines_with(self, index: int) -> _Lines:
        return self._lines[bisect_right(self._lines, index, key=lambda x: x.moves_before) - 1]

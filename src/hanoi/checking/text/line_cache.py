"""This module remembers what each line was read as, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder.py` parses "A -> C" once,
and stores the result here as three bytes, the "packed line". Those begin with MOVE for a move.

Lines that differ only in something unimportant share an entry, in two ways:

1. Every line is "masked", which overwrites its step number or time with a dummy value. So the lines
   "Step 12: A -> C" and "Step 40: A -> C" become the same text.
2. The lines of a printed board seldom repeat, so they are stored without their numbers. Then
   "A: [3, 2]" and "A: [5]" both become "A:[]".
"""

from collections.abc import Sequence

from hanoi.checking.text.masks import Mask
from hanoi.checking.text.packed_lines import MOVE, NOT_CACHED

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_DELETE_DIGITS_COMMAS_AND_SPACES = str.maketrans("", "", "0123456789, ")


class LineCache:
    """This class maps the lines of one list of moves to their packed form."""

    def __init__(self) -> None:
        # `reader.py` sets the masks once it has seen the first lines, and before it adds any line.
        self.masks: Sequence[Mask] = ()
        self._by_masked_line: dict[str, bytes] = {}
        self._by_numberless_line: dict[str, bytes] = {}
        self._numberless_moves: set[str] = set()

    def look_up(self, lines: Sequence[str]) -> list[bytes]:
        """Return the packed form, or NOT_CACHED, for each of one or more lines."""
        masked_lines = self._masked(lines)
        found = [self._by_masked_line.get(masked, NOT_CACHED) for masked in masked_lines]
        if not self._by_numberless_line:
            return found
        return [
            packed or self._by_numberless_line.get(numberless, NOT_CACHED)
            for packed, numberless in zip(found, _without_numbers(masked_lines), strict=True)
        ]

    def add(self, line: str, packed: bytes) -> None:
        if len(self._by_masked_line) >= _MOST_ENTRIES:
            return
        [masked] = self._masked([line])
        self._by_masked_line[masked] = packed
        if packed.startswith(MOVE):
            self._numberless_moves.update(_without_numbers([masked]))

    def add_with_any_numbers(self, line: str, packed: bytes) -> None:
        """Add a line that is no move. If it is safe, the entry also serves for other numbers."""
        [numberless] = _without_numbers(self._masked([line]))
        if numberless in self._numberless_moves:
            # Without their numbers, the board row "3 2 1" could not be told from the move "1 3".
            self.add(line, packed)
        elif len(self._by_numberless_line) < _MOST_ENTRIES:
            self._by_numberless_line[numberless] = packed

    def _masked(self, lines: Sequence[str]) -> Sequence[str]:
        if not self.masks:
            return lines
        text = "\n".join(lines)  # One long text is much quicker to change than thousands of lines.
        for mask in self.masks:
            text = mask.apply(text)
        return text.split("\n")


def _without_numbers(lines: Sequence[str]) -> list[str]:
    return "\n".join(lines).translate(_DELETE_DIGITS_COMMAS_AND_SPACES).split("\n")

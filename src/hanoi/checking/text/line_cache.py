"""Remembers how each line of output was understood, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder.py` parses "A -> C" once,
and adds the result here. That result is a short byte string, which we call the "packed" line.

Two kinds of line would never repeat, so their keys leave out what changes:

    The line            Its key
    Step 12: A -> C     Step 77777: A -> C    A `Mask` puts a dummy in place of a number or a time.
    A: [3, 2]           A:[]                  A row of a printed board loses all its numbers.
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
        self._lines: dict[str, bytes] = {}  # The key is the masked line.
        self._board_rows: dict[str, bytes] = {}  # The key is the masked line without its numbers.
        # Without their numbers, the move "[1, 3]" and the board row "[3, 2]" look the same. So we
        # note how the moves look that way, and never use such a key for a board row.
        self._moves_without_numbers: set[str] = set()

    def look_up(self, lines: Sequence[str]) -> list[bytes]:
        """Return the packed form, or NOT_CACHED, for each of one or more lines."""
        keys = self._masked(lines)
        found = [self._lines.get(key, NOT_CACHED) for key in keys]
        if self._board_rows:
            for index, board_key in enumerate(_without_numbers(keys)):
                if found[index] == NOT_CACHED:
                    found[index] = self._board_rows.get(board_key, NOT_CACHED)
        return found

    def add(self, line: str, packed: bytes) -> None:
        if len(self._lines) >= _MOST_ENTRIES:
            return
        [key] = self._masked([line])
        self._lines[key] = packed
        is_a_move = packed.startswith(MOVE)
        if is_a_move:
            self._moves_without_numbers.update(_without_numbers([key]))

    def add_board_row(self, line: str, packed: bytes) -> None:
        """Add "A: [3, 2]" so that it stands for "A: [5]" too."""
        [board_key] = _without_numbers(self._masked([line]))
        if board_key in self._moves_without_numbers:
            self.add(line, packed)  # It is cached with its numbers.
        elif len(self._board_rows) < _MOST_ENTRIES:
            self._board_rows[board_key] = packed

    def _masked(self, lines: Sequence[str]) -> Sequence[str]:
        if not self.masks:
            return lines
        text = "\n".join(lines)  # One long text is much quicker to change than thousands of lines.
        for mask in self.masks:
            text = mask.apply(text)
        return text.split("\n")


def _without_numbers(lines: Sequence[str]) -> list[str]:
    return "\n".join(lines).translate(_DELETE_DIGITS_COMMAS_AND_SPACES).split("\n")

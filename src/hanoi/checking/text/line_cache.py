"""This module remembers what each line was read as, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder` parses "A -> C" once, and
stores the result here as a code of three bytes. Every later "A -> C" is just a dictionary look-up.

Lines often differ in something that does not matter, such as a step number. So the key is the line
after masks have hidden such parts: "Step 12: A -> C" has the key "Step 77777: A -> C".
"""

from collections.abc import Iterable, Sequence
from itertools import repeat

from hanoi.checking.text.masks import Mask

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_DELETE_NUMBERS = str.maketrans("", "", "0123456789, ")  # "A: [3, 2]" becomes "A:[]".


class LineCache:
    """This class maps the lines of one list to their codes."""

    def __init__(self) -> None:
        self._masks: Sequence[Mask] = ()
        self._codes: dict[str, bytes] = {}
        # Printed boards such as "A: [3, 2]" seldom repeat exactly. This second table has such
        # lines with their numbers deleted, so that one entry covers them all.
        self._codes_ignoring_numbers: dict[str, bytes] = {}
        # These are the moves with their numbers deleted. They must stay out of the second table.
        self._moves_ignoring_numbers: set[str] = set()

    def use_masks(self, masks: Sequence[Mask]) -> None:
        """Set the masks. This must be done before the first line is added."""
        self._masks = masks

    def add(self, line: str, code: bytes, *, is_move: bool) -> None:
        if len(self._codes) >= _MOST_ENTRIES:
            return
        key = self._masked(line)
        self._codes[key] = code
        if is_move:
            self._moves_ignoring_numbers.add(key.translate(_DELETE_NUMBERS))

    def add_ignoring_numbers(self, line: str, code: bytes) -> None:
        """Store a code for a line such as a board, whatever numbers the line may have."""
        key = self._masked(line).translate(_DELETE_NUMBERS)
        if key in self._moves_ignoring_numbers:  # The entry would also cover some moves.
            self.add(line, code, is_move=False)
        elif len(self._codes_ignoring_numbers) < _MOST_ENTRIES:
            self._codes_ignoring_numbers[key] = code

    def code_of(self, line: str) -> bytes:
        """Return the line's code, or b"" if it is not cached."""
        return self.codes_of([line])[0]

    def codes_of(self, lines: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached.

        Millions of lines pass through here. For speed, they are masked as one joined text, and
        looked up with `map(table.get, keys, defaults)` instead of a loop in Python.
        """
        defaults: Iterable[bytes] = repeat(b"")
        if not self._masks and not self._codes_ignoring_numbers:
            return list(map(self._codes.get, lines, defaults))
        masked_text = self._masked("\n".join(lines))
        if self._codes_ignoring_numbers:  # The second table answers where the first has no entry.
            keys_without_numbers = masked_text.translate(_DELETE_NUMBERS).split("\n")
            defaults = map(self._codes_ignoring_numbers.get, keys_without_numbers, defaults)
        return list(map(self._codes.get, masked_text.split("\n"), defaults))

    def _masked(self, text: str) -> str:
        for mask in self._masks:
            text = mask.apply(text)
        return text

"""This module remembers what each line was read as, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder.py` parses "A -> C" once,
and stores the result here as a code of three bytes. Every later "A -> C" is just a dictionary
look-up.

Lines often differ in something that does not matter, such as a step number. So the key is the line
after masks have replaced such parts with an arbitrary constant: "Step 12: A -> C" and
"Step 13: A -> C" both have the key "Step 77777: A -> C".

Printed boards such as "A: [3, 2]" seldom repeat even then. They go into a second table, whose keys
have all numbers deleted: "A:[]". A line is looked up there if the first table does not have it.
"""

from collections.abc import Iterable, Sequence
from itertools import repeat

from hanoi.checking.text.masks import Mask

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_DELETE_NUMBERS = str.maketrans("", "", "0123456789, ")  # "A: [3, 2]" becomes "A:[]".


class LineCache:
    """This class maps the lines of one list of moves to their codes."""

    def __init__(self) -> None:
        self._masks: Sequence[Mask] = ()
        self._codes: dict[str, bytes] = {}
        self._codes_ignoring_numbers: dict[str, bytes] = {}  # This is the second table.
        # These are the keys that the moves seen so far would have in the second table.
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
        if key in self._moves_ignoring_numbers:
            # The board "[3, 2, 1]" and the move "[1, 3]" would share the key "[]" without numbers.
            self.add(line, code, is_move=False)
        elif len(self._codes_ignoring_numbers) < _MOST_ENTRIES:
            self._codes_ignoring_numbers[key] = code

    def code_of(self, line: str) -> bytes:
        """Return the line's code, or b"" if it is not cached."""
        return self.codes_of([line])[0]

    def codes_of(self, lines: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached.

        Millions of lines pass through here. For speed, they are masked as one joined text, and
        looked up with `map(table.get, keys, fallbacks)` instead of a loop in Python. That calls
        `table.get(key, fallback)` for each line, and the second table supplies the fallbacks.
        """
        fallbacks: Iterable[bytes] = repeat(b"")
        if not self._masks and not self._codes_ignoring_numbers:
            return list(map(self._codes.get, lines, fallbacks))
        masked_text = self._masked("\n".join(lines))
        if self._codes_ignoring_numbers:
            keys_without_numbers = masked_text.translate(_DELETE_NUMBERS).split("\n")
            fallbacks = map(self._codes_ignoring_numbers.get, keys_without_numbers, fallbacks)
        return list(map(self._codes.get, masked_text.split("\n"), fallbacks))

    def _masked(self, text: str) -> str:
        for mask in self._masks:
            text = mask.apply(text)
        return text

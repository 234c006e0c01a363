"""This module remembers what each line was read as, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder.py` parses "A -> C" once,
and stores the result here as a code of three bytes. Every later "A -> C" is just a dictionary
look-up.

Lines often differ in something that does not matter, such as a step number. So the key is the line
after masks have replaced such parts with an arbitrary constant: "Step 12: A -> C" and
"Step 13: A -> C" both have the key "Step 77777: A -> C".

Printed boards such as "A: [3, 2]" seldom repeat even then. They go into a `_BoardCache`, whose keys
have no numbers, commas or spaces: "A:[]". It supplies the code of a line that has none of its own.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat

from hanoi.checking.text.masks import Mask

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_DELETE_DIGITS_COMMAS_AND_SPACES = str.maketrans("", "", "0123456789, ")


class _BoardCache:
    """This class maps masked lines to their codes, whatever numbers the lines have."""

    def __init__(self) -> None:
        self._codes: dict[str, bytes] = {}
        self._keys_of_moves: set[str] = set()

    @property
    def is_empty(self) -> bool:
        return not self._codes

    def note_move(self, line: str) -> None:
        self._keys_of_moves.add(self._key(line))

    def clashes_with_a_move(self, line: str) -> bool:
        """Return whether a move has the same key, as the move "[1, 3]" and the board "[2]" do."""
        return self._key(line) in self._keys_of_moves

    def add(self, line: str, code: bytes) -> None:
        if len(self._codes) < _MOST_ENTRIES:
            self._codes[self._key(line)] = code

    def codes_of(self, text: str) -> Iterator[bytes]:
        """Return the code of each line of the text, or b"" for a line that is not cached."""
        keys = self._key(text).split("\n")
        return map(self._codes.get, keys, repeat(b""))

    @staticmethod
    def _key(text: str) -> str:
        return text.translate(_DELETE_DIGITS_COMMAS_AND_SPACES)


class LineCache:
    """This class maps the lines of one list of moves to their codes."""

    def __init__(self) -> None:
        self._masks: Sequence[Mask] = ()
        self._codes: dict[str, bytes] = {}
        self._boards = _BoardCache()

    def use_masks(self, masks: Sequence[Mask]) -> None:
        """Set the masks. This must be done before the first line is added."""
        self._masks = masks

    def add(self, line: str, code: bytes, *, is_move: bool) -> None:
        if len(self._codes) >= _MOST_ENTRIES:
            return
        key = self._masked(line)
        self._codes[key] = code
        if is_move:
            self._boards.note_move(key)

    def add_ignoring_numbers(self, line: str, code: bytes) -> None:
        """Store a code for a line such as a board, whatever numbers the line may have."""
        masked_line = self._masked(line)
        if self._boards.clashes_with_a_move(masked_line):
            self.add(line, code, is_move=False)
        else:
            self._boards.add(masked_line, code)

    def code_of(self, line: str) -> bytes:
        """Return the line's code, or b"" if it is not cached."""
        return self.codes_of([line])[0]

    def codes_of(self, lines: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached.

        Millions of lines pass through here. For speed, they are masked as one joined text, and
        looked up with `map(table.get, keys, fallbacks)` instead of a loop in Python. That calls
        `table.get(key, fallback)` for each line.
        """
        not_cached: Iterable[bytes] = repeat(b"")
        if not self._masks and self._boards.is_empty:
            return list(map(self._codes.get, lines, not_cached))
        masked_text = self._masked("\n".join(lines))
        fallbacks = not_cached if self._boards.is_empty else self._boards.codes_of(masked_text)
        return list(map(self._codes.get, masked_text.split("\n"), fallbacks))

    def _masked(self, text: str) -> str:
        for mask in self._masks:
            text = mask.apply(text)
        return text

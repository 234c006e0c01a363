"""This module caches what each line was read as, because a long list repeats a few lines.

The cached value is the line's code: a few bytes that `reader` makes, and that say which move it is.
Lines often differ only in something that is not part of the move. A mask replaces that with a
constant, so that such lines share one key:

    "Step 12: A -> C" and "Step 48: A -> C"  ->  "Step 77777: A -> C"
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat

from hanoi.checking.text.tokens import GROUPED_NUMBER, TIMESTAMP

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_TRIAL_MOVES = 20  # A mask is tried on so many lines before it is kept.
_MOST_NUMBERS = 8  # Only the first so many numbers of a line can be masked.
_NUMBER = rf"(?:{GROUPED_NUMBER}|\d+(?!\d))"
_DISKS_ON_A_PEG = re.compile(r"\[\d[\d, ]*\]")
_WITHOUT_NUMBERS = str.maketrans("", "", "0123456789, ")

# A mask is a regular expression and its replacement.
_Mask = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
_GENERAL_MASKS: list[_Mask] = [
    (TIMESTAMP, "00:00:00"),
    (re.compile(r"\d+\.\d+"), "0.5"),
    (_DISKS_ON_A_PEG, "[0]"),
]
# These replace a line's first number, its second, and so on, with a number that no peg has.
_NUMBER_MASKS: list[_Mask] = [
    (
        re.compile(rf"(?m)^((?:[^\d\n]*+{_NUMBER}){{{earlier}}}[^\d\n]*+)({_NUMBER})"),
        lambda found: found[1] + "77777",
    )
    for earlier in range(_MOST_NUMBERS)
]


class LineCache:
    """This cache has the code of each line seen so far, so that a line is parsed only once.

    Moves that differ only in a step number, a time or a printed board share an entry. So do the
    lines of boards and of call traces that differ only in their numbers.
    """

    def __init__(self) -> None:
        self._codes: dict[str, bytes] = {}
        self._boards_and_traces: dict[str, bytes] = {}  # The keys have their numbers removed.
        self._numberless_moves: set[str] = set()
        self._masks: list[_Mask] = []

    def learn_masks(
        self, moves: Sequence[str], read: Callable[[str], object], *, one_shape: bool
    ) -> None:
        """Keep each mask that hides a changing value without changing what `read` returns.

        Numbers are masked only if all the moves have `one_shape`, which means the same wording.
        Otherwise the first number may be a step number in one line and a disk in another.
        """
        readings = list(map(read, moves[:_TRIAL_MOVES]))
        text = "\n".join(moves)
        candidates = _GENERAL_MASKS + _NUMBER_MASKS if one_shape else _GENERAL_MASKS
        for mask, replacement in candidates:
            # A mask hides its last group, or its whole match if it has no groups.
            hidden_values = {match[mask.groups] for match in mask.finditer(text)}
            if len(hidden_values) < 2:
                continue
            masked = mask.sub(replacement, text)
            if list(map(read, masked.split("\n")[:_TRIAL_MOVES])) == readings:
                self._masks.append((mask, replacement))
                text = masked

    def add(self, text: str, code: bytes, *, is_move: bool = False) -> None:
        if len(self._codes) < _MOST_ENTRIES:
            key = self._masked(text)
            self._codes[key] = code
            if is_move:
                self._numberless_moves.add(key.translate(_WITHOUT_NUMBERS))

    def add_board_or_trace(self, text: str, code: bytes) -> None:
        """Cache a line, and all that differ from it only in numbers, unless some may be moves."""
        key = self._masked(text).translate(_WITHOUT_NUMBERS)
        if key in self._numberless_moves:
            self.add(text, code)
        elif len(self._boards_and_traces) < _MOST_ENTRIES:
            self._boards_and_traces[key] = code

    def codes_of(self, texts: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached.

        Millions of lines pass through here, so it uses `map` instead of a loop in Python.
        """
        otherwise: Iterable[bytes] = repeat(b"")
        if not (self._masks or self._boards_and_traces):
            return list(map(self._codes.get, texts, otherwise))
        keys = self._masked("\n".join(texts))
        if self._boards_and_traces:
            numberless = keys.translate(_WITHOUT_NUMBERS).split("\n")
            otherwise = map(self._boards_and_traces.get, numberless, otherwise)
        return list(map(self._codes.get, keys.split("\n"), otherwise))

    def _masked(self, text: str) -> str:
        for mask, replacement in self._masks:
            text = mask.sub(replacement, text)
        return text

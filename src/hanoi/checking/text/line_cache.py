"""This module caches what each line was read as, because a long list repeats a few lines.

The cached value is the line's code: a few bytes that `reader` makes, and that say which move it is.
Lines often differ only in something that is not part of the move. A mask replaces that with a
constant, so that such lines share one key:

    "Step 12: A -> C" and "Step 48: A -> C"  ->  "Step 77777: A -> C"

Between the moves, a program may print boards, such as "A: [3, 2]", or traces of its calls, such as
"hanoi(2, A, C, B)". These are cached with all their numbers removed.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat

from hanoi.checking.text.tokens import GROUPED_NUMBER, TIMESTAMP

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_TRIAL_MOVES = 20  # A mask is tried on so many lines before it is kept.
_MOST_NUMBERS = 8  # Only the first so many numbers of a line can be masked.
_MASKED_NUMBER = "77777"  # No peg or disk has this number.
_NUMBER = rf"(?:{GROUPED_NUMBER}|\d+(?!\d))"
# This matches "[3, 2]", but not the empty "[]".
_DISKS_ON_A_PEG = re.compile(r"\[\d[\d, ]*\]")
_WITHOUT_NUMBERS = str.maketrans("", "", "0123456789, ")

# A mask is a regular expression and its replacement.
_Mask = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
_GENERAL_MASKS: list[_Mask] = [
    (TIMESTAMP, "00:00:00"),
    (re.compile(r"\d+\.\d+"), "0.5"),
    (_DISKS_ON_A_PEG, "[0]"),
]


def _number_mask(earlier_numbers: int) -> _Mask:
    """Return a mask for one number of each line: the one that has that many numbers before it."""
    no_digits = r"[^\d\n]*+"
    # With one earlier number, this matches "Step 12: disk " in "Step 12: disk 3".
    before = f"(?:{no_digits}{_NUMBER}){{{earlier_numbers}}}{no_digits}"
    pattern = re.compile(f"^(?P<before>{before})({_NUMBER})", re.MULTILINE)
    return pattern, lambda match: match["before"] + _MASKED_NUMBER


_NUMBER_MASKS = [_number_mask(earlier_numbers) for earlier_numbers in range(_MOST_NUMBERS)]


class LineCache:
    """This cache has the code of each line seen so far, so that a line is parsed only once."""

    def __init__(self) -> None:
        self._codes: dict[str, bytes] = {}
        self._boards_and_traces: dict[str, bytes] = {}  # The keys have their numbers removed.
        self._numberless_moves: set[str] = set()  # These are the moves' keys, without numbers.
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
        candidates = (_GENERAL_MASKS + _NUMBER_MASKS) if one_shape else _GENERAL_MASKS
        for mask, replacement in candidates:
            # A mask hides its last group. `mask.groups` is that group's number, or it is 0, which
            # stands for the whole match, if the mask has no groups.
            hidden_values = {match[mask.groups] for match in mask.finditer(text)}
            if len(hidden_values) < 2:
                continue  # Hiding a value that never changes would not merge any lines.
            masked = mask.sub(replacement, text)
            masked_moves = masked.split("\n")
            if list(map(read, masked_moves[:_TRIAL_MOVES])) == readings:
                self._masks.append((mask, replacement))
                text = masked

    def add(self, text: str, code: bytes, *, is_move: bool = False) -> None:
        if len(self._codes) < _MOST_ENTRIES:
            key = self._masked(text)
            self._codes[key] = code
            if is_move:
                self._numberless_moves.add(key.translate(_WITHOUT_NUMBERS))

    def add_board_or_trace(self, text: str, code: bytes) -> None:
        """Cache a code for this line, and for all that differ from it only in their numbers."""
        key = self._masked(text).translate(_WITHOUT_NUMBERS)
        if key in self._numberless_moves:  # A move has the same key, so cache only this line.
            self.add(text, code)
        elif len(self._boards_and_traces) < _MOST_ENTRIES:
            self._boards_and_traces[key] = code

    def code_of(self, text: str) -> bytes:
        """Return the line's code, or b"" if it is not cached."""
        return self.codes_of([text])[0]

    def codes_of(self, texts: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached.

        Millions of lines pass through here, so it uses `map` instead of a loop in Python.
        """
        defaults: Iterable[bytes] = repeat(b"")
        if not self._masks and not self._boards_and_traces:
            return list(map(self._codes.get, texts, defaults))
        keys = self._masked("\n".join(texts))
        if self._boards_and_traces:  # A line that is not in `_codes` is looked up among these.
            numberless = keys.translate(_WITHOUT_NUMBERS).split("\n")
            defaults = map(self._boards_and_traces.get, numberless, defaults)
        return list(map(self._codes.get, keys.split("\n"), defaults))

    def _masked(self, text: str) -> str:
        for mask, replacement in self._masks:
            text = mask.sub(replacement, text)
        return text

"""Remembers the move lines that have been read, since a long list repeats a few of them."""

import re
from collections.abc import Sequence

from hanoi.checking.lines import Line
from hanoi.checking.tokens import parse
from hanoi.checking.vocabulary import Part

_MOST_ENTRIES = 50_000  # Bounds the memory for a list whose lines all differ.
_TRIAL_MOVES = 20  # How many lines the pattern for step numbers is tried on.
_WITH_STEP_ZERO = r"\g<before>0"


class Memo:
    """The code of each move line seen so far, by the line's text, so that it is parsed only once.

    Where the lines have step numbers, those that differ in nothing else share an entry.
    """

    def __init__(self) -> None:
        self._codes: dict[str, bytes] = {}
        self._step_number: re.Pattern[str] | None = None

    def ignore_step_numbers(self, moves: Sequence[Line], slot: int) -> None:
        """Learn where the text has its step number. In `moves`, it is the value at `slot`."""
        earlier_numbers = [token for token in moves[0].shape[:slot] if token.part is Part.NUMBER]
        pattern = _number_after(len(earlier_numbers))
        # Decimals and colour codes hold digits too, so make sure that it finds the right number.
        if all(_finds_slot(pattern, move, slot) for move in moves[:_TRIAL_MOVES]):
            self._step_number = pattern

    def add(self, text: str, code: bytes) -> None:
        if len(self._codes) < _MOST_ENTRIES:
            self._codes[self._key(text)] = code

    def code_of(self, text: str) -> bytes | None:
        return self._codes.get(self._key(text))

    def codes_of_all(self, texts: Sequence[str]) -> bytes | None:
        """The codes of many lines, joined; None unless every line is known.

        Nearly all of a long list passes through here, so it has no loop in Python.
        """
        keys = self._key("\n".join(texts)).split("\n") if self._step_number else texts
        try:
            return b"".join(map(self._codes.__getitem__, keys))
        except KeyError:
            return None

    def _key(self, text: str) -> str:
        """The text, with 0 for the step number on each of its lines."""
        return self._step_number.sub(_WITH_STEP_ZERO, text) if self._step_number else text


def _number_after(earlier_numbers: int) -> re.Pattern[str]:
    """Matches a line up to a number that follows so many others: for 1, "Disk 2, step 15"."""
    no_digits = r"[^\d\n]*"
    earlier = rf"(?:{no_digits}\d+(?!\d)){{{earlier_numbers}}}"
    return re.compile(rf"^(?P<before>{earlier}{no_digits})\d+", re.MULTILINE)


def _finds_slot(pattern: re.Pattern[str], move: Line, slot: int) -> bool:
    """Whether putting 0 for the pattern's number changes the value at `slot`, and no other."""
    expected = (*move.values[:slot], "0", *move.values[slot + 1 :])
    return parse(pattern.sub(_WITH_STEP_ZERO, move.text)).values == expected

"""This module remembers what each line was read as, so that a repeated line is not parsed again.

A list of a million moves has only a few dozen different lines. `encoder.py` parses "A -> C" once,
and stores the result here as a few bytes, called the line's code.

Lines often differ in something that does not matter. So a line is stored under its "key", in which
masks have replaced parts such as a step number with a constant. The lines of a printed board seldom
repeat even then, so they are stored under their "skeleton", which has no numbers at all:

    Step 12: A -> C    has the key         Step 77777: A -> C
    A: [3, 2]          has the skeleton    A:[]
"""

from collections.abc import Sequence

from hanoi.checking.text.line_codes import MOVE
from hanoi.checking.text.masks import Mask

_MOST_ENTRIES = 50_000  # This bounds the memory for a list whose lines all differ.
_DELETE_DIGITS_COMMAS_AND_SPACES = str.maketrans("", "", "0123456789, ")


class LineCache:
    """This class maps the lines of one list of moves to their codes."""

    def __init__(self) -> None:
        self.masks: Sequence[Mask] = ()  # These must be set before the first line is added.
        self._code_of_key: dict[str, bytes] = {}
        self._code_of_skeleton: dict[str, bytes] = {}
        self._skeletons_of_moves: set[str] = set()

    def codes_of(self, lines: Sequence[str]) -> list[bytes]:
        """Return each line's code, or b"" for a line that is not cached."""
        keys = self._keys_of(lines)
        codes = [self._code_of_key.get(key, b"") for key in keys]
        if not self._code_of_skeleton:
            return codes
        return [
            code or self._code_of_skeleton.get(skeleton, b"")
            for code, skeleton in zip(codes, _skeletons_of(keys), strict=True)
        ]

    def add(self, line: str, code: bytes) -> None:
        if len(self._code_of_key) >= _MOST_ENTRIES:
            return
        [key] = self._keys_of([line])
        self._code_of_key[key] = code
        if code.startswith(MOVE):
            self._skeletons_of_moves.update(_skeletons_of([key]))

    def add_board(self, line: str, code: bytes) -> None:
        """Store a code for this line, and for all that differ from it only in their numbers."""
        [skeleton] = _skeletons_of(self._keys_of([line]))
        if skeleton in self._skeletons_of_moves:
            self.add(line, code)  # Only the numbers tell this line from a move, so they must stay.
        elif len(self._code_of_skeleton) < _MOST_ENTRIES:
            self._code_of_skeleton[skeleton] = code

    def _keys_of(self, lines: Sequence[str]) -> Sequence[str]:
        if not self.masks:
            return lines
        text = "\n".join(lines)  # One long text is much quicker to change than thousands of lines.
        for mask in self.masks:
            text = mask.apply(text)
        return text.split("\n")


def _skeletons_of(keys: Sequence[str]) -> list[str]:
    return "\n".join(keys).translate(_DELETE_DIGITS_COMMAS_AND_SPACES).split("\n")

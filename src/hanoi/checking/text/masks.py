"""This module hides the parts of a line that keep changing but are not part of its move.

Parsing a line is slow, so `line_cache.py` remembers the move that each text was read as. A mask
replaces a changing part with a constant, so that one entry of that cache serves many lines:

    "Step 12: A -> C" and "Step 48: A -> C"  both become  "Step 77777: A -> C"

Which masks are safe depends on the list of moves: in "Disk 12: A -> C", the number matters. So each
mask is tried on the first moves, and is kept only if the masked lines still give the same moves.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.respelling import GROUPED_NUMBER, TIMESTAMP
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.wording import Wording

_TRIAL_MOVES = 20  # A mask is tried on this many lines.
_MOST_NUMBERS = 8  # Only the first this many numbers of a line can be masked.
_MASKED_NUMBER = "77777"  # No peg or disk has this number.
_NUMBER = rf"(?:{GROUPED_NUMBER}|\d+(?!\d))"  # This matches all of "1,023" or "1023".


class Mask(NamedTuple):
    """A mask is a substitution. It works on one line, or on many lines joined by newlines."""

    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]
    hidden_group: str | int = 0  # This group of the pattern is what gets hidden. 0 is all of it.

    def apply(self, text: str) -> str:
        return self.pattern.sub(self.replacement, text)

    def hides_a_changing_part(self, text: str) -> bool:
        hidden_parts = {match[self.hidden_group] for match in self.pattern.finditer(text)}
        return len(hidden_parts) > 1


def _number_mask(earlier_numbers: int) -> Mask:
    """Return a mask for one number of each line: the one that has this many numbers before it."""
    no_digits = r"[^\d\n]*+"  # The "+" forbids backtracking, which would only waste time.
    # With one earlier number, this matches "Step 12: disk " in "Step 12: disk 3".
    before = (no_digits + _NUMBER) * earlier_numbers + no_digits
    pattern = re.compile(f"^(?P<before>{before})(?P<number>{_NUMBER})", re.MULTILINE)
    return Mask(pattern, lambda match: match["before"] + _MASKED_NUMBER, hidden_group="number")


_GENERAL_MASKS = [
    Mask(TIMESTAMP, "00:00:00"),
    Mask(re.compile(r"\d+\.\d+"), "0.5"),  # This hides a decimal number, such as a duration.
    Mask(re.compile(r"\[\d[\d, ]*\]"), "[0]"),  # This hides the disks on a peg, such as "[3, 2]".
]
_NUMBER_MASKS = [_number_mask(earlier_numbers) for earlier_numbers in range(_MOST_NUMBERS)]


def choose_masks(sample: Sequence[ParsedLine], parser: LineParser, wording: Wording) -> list[Mask]:
    """Return the masks that are useful and safe for a list of moves that begins with `sample`."""
    move_lines = list(filter(wording.is_move, sample))
    candidates = list(_GENERAL_MASKS)
    # Lines from one print statement share a template, which is the line with its pegs and numbers
    # left blank. If the moves come from two statements, the first number may be a step number in
    # one line and a disk in the next, so no number can be masked.
    if len({line.template for line in move_lines}) == 1:
        candidates += _NUMBER_MASKS

    def read_first_moves(text: str) -> list[bytes | None]:
        lines = text.split("\n")[:_TRIAL_MOVES]
        return [_move_or_none(parser.parse(line), wording) for line in lines]

    text = "\n".join(line.text for line in move_lines)
    unmasked_moves = read_first_moves(text)
    chosen = []
    for mask in candidates:
        if not mask.hides_a_changing_part(text):
            continue
        masked_text = mask.apply(text)
        if read_first_moves(masked_text) == unmasked_moves:
            chosen.append(mask)
            text = masked_text  # The next mask must be safe on top of this one.
    return chosen


def _move_or_none(line: ParsedLine, wording: Wording) -> bytes | None:
    try:
        return wording.read_move(line) if wording.is_move(line) else None
    except Unreadable:
        return None

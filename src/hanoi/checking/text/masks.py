"""This module hides the parts of a line that keep changing but are not part of its move.

Parsing a line is slow, so `line_cache.py` remembers the move that each text was read as. A mask
replaces a changing part with a constant, so that one entry of that cache serves many lines:

    "Step 12: A -> C" and "Step 48: A -> C"  both become  "Step 77777: A -> C"

Which masks can be used depends on the list of moves: in "Disk 12: A -> C", the number matters. So
each mask is tried on the first moves, and is kept only if the masked lines still give the same
moves. In all later lines, the part that it hides is then trusted not to matter.
"""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.respelling import THOUSANDS, TIMESTAMP
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.wording import Wording

_TRIAL_MOVES = 20  # A mask is tried on this many lines.
_MOST_NUMBERS = 8  # Any further numbers in a line are never masked.
_MASKED_NUMBER = "77777"  # No peg or disk has this number.
_NUMBER = rf"(?:{THOUSANDS.pattern}|\d+(?!\d))"  # This matches all of "1,023" or "1023".


class Mask(NamedTuple):
    """A mask is a substitution. It works on one line, or on many lines joined by newlines."""

    pattern: re.Pattern[str]
    replacement: str | Callable[[re.Match[str]], str]

    def apply(self, text: str) -> str:
        return self.pattern.sub(self.replacement, text)

    def hides_a_changing_part(self, text: str) -> bool:
        # A pattern with a group called "hidden" replaces only that group, and not its whole match.
        matches = self.pattern.finditer(text)
        return len({match.groupdict().get("hidden", match[0]) for match in matches}) > 1


def _mask_for_nth_number(index: int) -> Mask:
    """Return a mask for the number at this index in each line, counting from 0.

    With the index 1, "Step 12: disk 3" becomes "Step 12: disk 77777".
    """
    no_digits = r"[^\d\n]*+"  # The "+" forbids backtracking, which would only waste time.
    kept = f"(?:{no_digits}{_NUMBER}){{{index}}}{no_digits}"  # This matches "Step 12: disk ".
    pattern = re.compile(f"^(?P<kept>{kept})(?P<hidden>{_NUMBER})", re.MULTILINE)
    return Mask(pattern, lambda match: match["kept"] + _MASKED_NUMBER)


_GENERAL_MASKS = [
    Mask(TIMESTAMP, "00:00:00"),
    Mask(re.compile(r"\d+\.\d+"), "0.5"),  # This hides a decimal number, such as a duration.
    Mask(re.compile(r"\[\d[\d, ]*\]"), "[0]"),  # This hides the disks on a peg, such as "[3, 2]".
]
_NUMBER_MASKS = [_mask_for_nth_number(index) for index in range(_MOST_NUMBERS)]


def choose_masks(sample: Sequence[ParsedLine], parser: LineParser, wording: Wording) -> list[Mask]:
    """Return the masks that hide something which changes, and leave the first moves as they are.

    `sample` has the output's first lines. `wording` tells which of them are moves, and reads those.
    """
    move_lines = list(filter(wording.is_move, sample))
    text = "\n".join(line.text for line in move_lines)
    expected_moves = _read_first_moves(text, parser, wording)
    chosen = []
    for mask in _candidate_masks(move_lines):
        if not mask.hides_a_changing_part(text):
            continue
        masked_text = mask.apply(text)
        if _read_first_moves(masked_text, parser, wording) == expected_moves:
            chosen.append(mask)
            text = masked_text  # The next mask is tried on top of those chosen so far.
    return chosen


def _candidate_masks(move_lines: list[ParsedLine]) -> list[Mask]:
    # Lines from one print statement share a template, which is the line with its pegs and numbers
    # left blank. If the moves come from two statements, the first number may be a step number in
    # one line and a disk in the next, so no number can be masked.
    has_one_template = len({line.template for line in move_lines}) == 1
    return _GENERAL_MASKS + _NUMBER_MASKS if has_one_template else _GENERAL_MASKS


def _read_first_moves(text: str, parser: LineParser, wording: Wording) -> list[bytes | None]:
    """Return each of the first lines' moves, encoded as bytes, or None where a line has none."""
    return [_move_or_none(parser.parse(line), wording) for line in text.split("\n")[:_TRIAL_MOVES]]


def _move_or_none(line: ParsedLine, wording: Wording) -> bytes | None:
    try:
        return wording.encode_move(line) if wording.is_move(line) else None
    except Unreadable:
        return None

"""Parses the first lines of a list of moves, so that `reader.py` can learn their wording.

The sample has to reach well into the moves, however long a banner the program prints first. So the
lines are looked at in parts of 300. Once a part has moves in it, one more part is taken:

    part 1: only the banner      part 2: the moves begin      part 3: the sample ends with this
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import LINES_PER_SMALL_BATCH, Batch
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.recorder import MOST_LINES_WITHOUT_A_MOVE, NO_MOVE_FOR_LONG
from hanoi.checking.text.tokens import ParsedLine

_LINES_PER_PART = 300  # Blank lines are not counted.
_MOST_BATCHES = MOST_LINES_WITHOUT_A_MOVE // LINES_PER_SMALL_BATCH


class Sample(NamedTuple):
    lines: list[ParsedLine]  # These are the first lines that are not blank.
    # The lines came from these batches. They are gone from the iterator, so the caller has to read
    # their moves from here, before it goes on with the iterator.
    batches: list[Batch]


def take_sample(
    batches: Iterator[Batch], parser: LineParser, pegs: str
) -> Generator[None, None, Sample]:
    """Take small batches of lines from the iterator, and return the sample. `pegs` is like "ABC".

    Call this with `yield from`. It yields after each batch, so that the window can draw a frame.
    Raises Unreadable if it gives up after finding nothing but blank lines.
    """
    sample = Sample(lines=[], batches=[])
    current_part: list[ParsedLine] = []
    earlier_part_had_moves = False
    for batch in batches:
        parsed = map(parser.parse, batch.texts, batch.line_numbers)
        lines = [line for line in parsed if line.text.strip()]
        sample.batches.append(batch)
        sample.lines.extend(lines)
        current_part += lines
        if len(current_part) >= _LINES_PER_PART:
            if earlier_part_had_moves:
                break
            earlier_part_had_moves = _has_moves(current_part, parser, pegs)
            current_part = []
        if len(sample.batches) > _MOST_BATCHES:  # Give up, since piped text may never end.
            if not sample.lines:
                raise Unreadable(NO_MOVE_FOR_LONG, batch.line_numbers[-1])
            break
        yield
    return sample


def _has_moves(lines: Sequence[ParsedLine], parser: LineParser, pegs: str) -> bool:
    try:
        wording = parser.learn_wording(lines, pegs)
    except Unreadable:
        return False
    moves = list(filter(wording.is_move, lines))
    return len(moves) > 1  # A single line of a banner may look like a move by chance.

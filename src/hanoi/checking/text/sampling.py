"""This module parses the first lines of a list, from which `reader` learns how it writes a move.

The sample has to reach well into the moves, however long a banner the program prints first. So it
grows by 300 lines at a time, and ends 300 lines after the first such part that has moves in it.
"""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.batches import NEW_LINES_PER_BATCH, Batch
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.skipped import MOST_LINES_WITHOUT_A_MOVE, NO_MOVE_FOR_LONG
from hanoi.checking.text.tokens import ParsedLine

_LINES_PER_PART = 300  # Blank lines are not counted.
_MOST_BATCHES = MOST_LINES_WITHOUT_A_MOVE // NEW_LINES_PER_BATCH


class Sample(NamedTuple):
    lines: list[ParsedLine]  # These are the first lines that are not blank.
    batches: list[Batch]  # The lines came from these batches, whose moves have yet to be logged.


def take_sample(
    batches: Iterator[Batch], parser: LineParser, pegs: str
) -> Generator[None, None, Sample]:
    """Take batches from the iterator, and return their lines. Raises Unreadable.

    This generator yields after each batch, so that the window can draw a frame.
    """
    sample = Sample(lines=[], batches=[])
    latest_part: list[ParsedLine] = []
    has_reached_the_moves = False
    for batch in batches:
        parsed = map(parser.parse, batch.texts, batch.line_numbers)
        lines = [line for line in parsed if line.text.strip()]
        sample.batches.append(batch)
        sample.lines.extend(lines)
        latest_part += lines
        if len(latest_part) >= _LINES_PER_PART:
            if has_reached_the_moves:
                break
            has_reached_the_moves = _has_moves(latest_part, parser, pegs)
            latest_part = []
        if len(sample.batches) > _MOST_BATCHES:  # The text may never end.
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
    return len(moves) > 1

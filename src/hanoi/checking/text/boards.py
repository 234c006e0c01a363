"""This module recognises the lines of a board that a program prints after each of its moves.

    Move disk 1 from A to C
    A: [3, 2]
    B: []
    C: [1]

Such lines vary in length as the disks move, so they are compared by a rough outline. The three
lines above have the same outline: no fixed words, some brackets, and a letter.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine
from hanoi.checking.text.vocabulary import TokenKind


class Outline(NamedTuple):
    """An outline has the features of a line that stay the same however many disks it shows."""

    fixed_words: tuple[str, ...]  # "Peg A: [3, 2]" has only "peg".
    # Many boards have no words, so these tell them from other lines without words.
    has_brackets: bool  # "[3, 2]"
    has_a_letter: bool  # "A: 3 2"
    is_drawn_or_foreign: bool  # "--|--" and unknown words both give tokens of the kind UNKNOWN.


def outline_of(line: ParsedLine) -> Outline:
    # A template has no word for a peg or a number. A final colon is left out too, so that the empty
    # peg "B:" has the same outline as "A: 3 2".
    words = [token.word for token in line.template if token.word and token != FINAL_COLON]
    return Outline(
        fixed_words=tuple(words),
        has_brackets="[" in line.text,
        has_a_letter=line.has(TokenKind.LETTER),
        is_drawn_or_foreign=line.has(TokenKind.UNKNOWN),
    )


def board_outlines(lines: Iterable[ParsedLine], moves: Sequence[ParsedLine]) -> set[Outline]:
    """Return the outlines that recur among `lines`, at least once for each gap between `moves`."""
    counts = Counter(map(outline_of, lines))
    fewest_lines = max(2, len(moves) - 1)
    frequent = {outline for outline, count in counts.items() if count >= fewest_lines}
    # A line with the outline of a move may be a damaged move, so it is never a board.
    return frequent - {outline_of(moves[0])}

"""This module recognises the lines of a board that a program prints after each of its moves.

    Move disk 1 from A to C
    A: [3, 2]
    B: []
    C: [1]

A board's lines vary in length as the disks move, so they are compared by a rough outline. The lines
for A, B and C have the same outline, since each has a letter and brackets, and none has a word.
"""

from collections import Counter
from typing import NamedTuple

from hanoi.checking.text.between_moves import MovesSection
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine
from hanoi.checking.text.vocabulary import TokenKind

_FEWEST_REPEATS = 2  # A line that appears only once may be a title.


class Outline(NamedTuple):
    """An outline has the features of a line that stay the same however many disks it shows."""

    fixed_words: tuple[str, ...]  # "Peg A: [3, 2]" has only "peg".
    # Many boards have no words, so these tell them from other lines without words.
    has_brackets: bool  # "[3, 2]"
    has_a_letter: bool  # "A: 3 2"
    has_unknown_tokens: bool  # "--|--", or anything else that is not in our vocabulary


def outline_of(line: ParsedLine) -> Outline:
    # The template is the line with its pegs and numbers left blank, so its words are the fixed
    # ones. A final colon is left out, so that the empty peg "B:" has the same outline as "A: 3 2".
    words = [token.word for token in line.template if token.word and token != FINAL_COLON]
    return Outline(
        fixed_words=tuple(words),
        has_brackets="[" in line.text,
        has_a_letter=line.has(TokenKind.LETTER),
        has_unknown_tokens=line.has(TokenKind.UNKNOWN),
    )


def board_outlines(section: MovesSection) -> set[Outline]:
    """Return the outlines that are frequent enough between the moves to be part of a board."""
    # A group with a layout reads like moves, with a "from", a "to" or an arrow, so it is no board.
    lines = [line for group in section.other_groups if not group.layout for line in group.lines]
    # A board is printed between every two moves, so a list of 7 moves has at least 6 boards.
    fewest_boards = max(len(section.moves) - 1, _FEWEST_REPEATS)
    counts = Counter(map(outline_of, lines))
    frequent = {outline for outline, count in counts.items() if count >= fewest_boards}
    # A line with the outline of a move may be a damaged move, so it is never a board.
    return frequent - {outline_of(section.moves[0])}

"""Decides whether a line that is not written like the other moves may still be one.

Such a "damaged move" is garbled, cut short, or worded differently. Skipping it would give a wrong
verdict, so it makes the checker refuse the list. A harmless line, such as a title, is skipped.

Harmless lines resemble moves too, some more than others. So a line is a damaged move if it
resembles a move more than a harmless line of its kind does.
"""

from hanoi.checking.text.resemblance import Resemblance, UsualMoves
from hanoi.checking.text.titles import explains_the_pegs
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine


def is_a_damaged_move(
    line: ParsedLine, moves: UsualMoves, *, is_after_first_move: bool, is_board: bool
) -> bool:
    """Compare a line, which must not be blank, with the moves that the program usually prints."""
    resemblance = moves.resemblance_of(line, is_after_first_move=is_after_first_move)
    return resemblance > _harmless_resemblance(line, moves, is_board=is_board)


def _harmless_resemblance(line: ParsedLine, moves: UsualMoves, *, is_board: bool) -> Resemblance:
    """Return how much a line of this kind may look like a move, and still be harmless."""
    if line.template[-1] == FINAL_COLON:  # A heading: "Move disk 3 from A to C in these steps:"
        return Resemblance.EXTENDED
    if explains_the_pegs(line, moves.template):  # A legend: "Source: A, target: C"
        return Resemblance.REWORDED
    if line.looks_like_a_title:  # A title: "Moving 3 disks from A to C"
        return Resemblance.CUT_SHORT
    if is_board:  # A row of a printed board: "A: [3, 2]"
        return Resemblance.GARBLED
    return Resemblance.NONE

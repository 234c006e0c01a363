"""Decides whether a line that is not written like the other moves may still be one.

Such a "damaged move" is garbled, cut short, or worded differently. Skipping it would give a wrong
verdict, so it makes the checker refuse the list. A harmless line, such as a title, is skipped.

We rank how closely the line resembles a move, from 0 to 4. Some kinds of harmless line always look
rather like moves, so each kind is allowed a rank. A line with a higher rank is a damaged move.

    Rank          A line of that rank               is harmless if it is
    0 NONE        Have a nice day                   anything
    1 GARBLED     Mxve disk 1 frxm A tx C           a row of a board, or one of the kinds below
    2 CUT_SHORT   Disk 1 from A                     a title, or one of the kinds below
    3 REWORDED    Disk 1: A -> C                    a legend or a heading
    4 EXTENDED    Move disk 1 from A to C oops      a heading
"""

from hanoi.checking.text.resemblance import Resemblance, UsualMoves
from hanoi.checking.text.titles import explains_the_pegs
from hanoi.checking.text.tokens import FINAL_COLON, ParsedLine


def is_a_damaged_move(
    line: ParsedLine, moves: UsualMoves, *, is_after_first_move: bool, is_board: bool
) -> bool:
    """Compare a line, which must not be blank, with the moves that the program usually prints."""
    resemblance = moves.resemblance_of(line, is_after_first_move=is_after_first_move)
    return resemblance > _highest_harmless_rank(line, moves, is_board=is_board)


def _highest_harmless_rank(line: ParsedLine, moves: UsualMoves, *, is_board: bool) -> Resemblance:
    if line.tokens[-1] == FINAL_COLON:  # A heading: "Move disk 3 from A to C in these steps:"
        return Resemblance.EXTENDED
    if explains_the_pegs(line, moves.template):  # A legend: "Source: A, target: C"
        return Resemblance.REWORDED
    if line.looks_like_a_title:  # A title: "Moving 3 disks from A to C"
        return Resemblance.CUT_SHORT
    if is_board:  # A row of a printed board: "A: [3, 2]"
        return Resemblance.GARBLED
    return Resemblance.NONE

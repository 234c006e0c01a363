"""Finds a board at the end of a line, where some programs print the disks on each peg after a move.

A -> C   [3, 2] [] [1]
A -> C   A: [3, 2]  B: []  C: [1]
"""

import re

STACK = re.compile(r"\[[\d, ]*\]")  # This matches the disks of one peg, such as "[3, 2]" or "[]".

# The repeats have limits, which keep a search quick even in a long run of spaces or letters.
_GAP = r"[\s,|;]{0,9}"
_QUOTE = "['\"]?"
_LABEL = _QUOTE + r"\w{1,12}" + _QUOTE + r"\s?[:=]?\s{0,9}"  # This matches `A: ` or `"left"=`.
_THREE_OR_FOUR = "{3,4}"
_LABELLED_STACKS = f"(?:{_GAP}{_LABEL}{STACK.pattern}){_THREE_OR_FOUR}"
_BARE_STACKS = f"(?:{_GAP}{STACK.pattern}){_THREE_OR_FOUR}"
_CLOSING_BRACKETS = r"[\s\])}]*"
_BOARD_AT_END = re.compile(f"(?:{_LABELLED_STACKS}|{_BARE_STACKS}){_CLOSING_BRACKETS}$")
_FEWEST_PEGS = 3


def text_before_board(line: str) -> str | None:
    """Return "A -> C" for the lines above, or None if the line does not end in a board."""
    if line.count("[") < _FEWEST_PEGS:  # This spares most lines the slow search.
        return None
    board = _BOARD_AT_END.search(line)
    if not board:
        return None
    disks = re.findall(r"[1-9]\d*", " ".join(STACK.findall(board[0])))
    # A board has each disk only once. If a number repeats, as in "[1, 3] [1, 2] [3, 2]", the
    # brackets hold moves.
    return line[: board.start()] if len(set(disks)) == len(disks) else None

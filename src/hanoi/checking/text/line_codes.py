"""This module defines a compact form for the lines of a program's output: three bytes for each.

    "Move disk 1 from A to C"  ->  b"m", a byte for the pair of pegs (A, C), and a byte for disk 1
    a blank line               ->  b"ggg"

The first byte is the kind of line. Only a move needs the other two, but all codes are equally long.
So if `codes` has thousands of them joined, `codes[::3]` gives their kinds with no loop in Python.
`encoder.py` makes the codes, and `recorder.py` takes them apart.
"""

CODE_LENGTH = 3

# These are the kinds of line.
MOVE = b"m"
GAP = b"g"  # The line sets two moves apart, as a blank line, a comment or a title does.
IGNORED = b"i"  # The line is neither, such as a lone bracket or the picture of a peg, "A: [3, 2]".
TO_COUNT = b"c"  # The line is ignored too, but still has to be counted among the skipped lines.

# These are the whole codes of the lines that are not moves.
GAP_CODE = GAP * CODE_LENGTH
IGNORED_CODE = IGNORED * CODE_LENGTH
TO_COUNT_CODE = TO_COUNT * CODE_LENGTH


def kinds_in(codes: bytes) -> bytes:
    return codes[::CODE_LENGTH]

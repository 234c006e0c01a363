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
# The report lists the first lines that were skipped, and only counts the rest. Once its list is
# full, a line that would be IGNORED is cached as this kind, so it is counted without parsing.
CACHED_SKIP = b"c"

# These are the whole codes of the lines that are not moves.
GAP_CODE = GAP * CODE_LENGTH
IGNORED_CODE = IGNORED * CODE_LENGTH
CACHED_SKIP_CODE = CACHED_SKIP * CODE_LENGTH

# This table for `bytes.translate` turns the kind MOVE into 1, and any other kind into 0.
_MOVES_AS_ONES = bytes(1 if kind == ord(MOVE) else 0 for kind in range(256))


def kinds_in(codes: bytes) -> bytes:
    return codes[::CODE_LENGTH]


def ones_for_moves(kinds: bytes) -> bytes:
    """Return a byte for each line, which is 1 for a move. So b"mgm" gives 1, 0 and 1."""
    return kinds.translate(_MOVES_AS_ONES)


def only_moves_and_gaps(kinds: bytes) -> bytes:
    """Leave out the other kinds, so that b"migm" gives b"mgm"."""
    return kinds.translate(None, delete=IGNORED + CACHED_SKIP)

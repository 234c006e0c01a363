"""This module defines the code of three bytes that each line of a list of moves is reduced to.

    "Move disk 1 from A to C"  ->  b"m", then the index of (A, C) in ROUTES, then the disk 1
    a blank line               ->  b"ggg"

The first byte is the kind of line. Only a move uses the other two, but all codes are equally long.
So the joined codes of thousands of lines can be taken apart by slicing, with no loop in Python.
`encoder` makes the codes, and `recorder` takes them apart.
"""

CODE_LENGTH = 3

# These are the kinds of line.
MOVE = b"m"
GAP = b"g"  # The line sets two moves apart, as a blank line, a comment or a title does.
TO_BE_COUNTED = b"c"  # The line is skipped, and has yet to be added to the count of skipped lines.
IGNORED = b"i"  # The line needs no further handling.

# These are the whole codes of the lines that are not moves.
GAP_CODE = GAP * CODE_LENGTH
TO_BE_COUNTED_CODE = TO_BE_COUNTED * CODE_LENGTH
IGNORED_CODE = IGNORED * CODE_LENGTH

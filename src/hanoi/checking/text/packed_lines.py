"""This module defines the "packed" form of a line of output, which is always three bytes long.

    "Move disk 1 from A to C"  ->  b"m", then a byte for the route (A, C), then a byte for disk 1
    a blank line               ->  b"sss"

The first byte is the kind of line. Only a move needs the other two, but the equal length lets us
slice thousands of joined lines with no loop in Python. `encoder.py` packs the lines, and
`recorder.py` takes them apart.
"""

# These are the kinds of line.
MOVE = b"m"
SEPARATOR = b"s"  # A new solution may begin after this line. It is blank, a comment or a title.
DISPLAY = b"d"  # The line shows the program's state, as "A: [3, 2]" and "hanoi(2, A, C, B)" do.
PUNCTUATION = b"p"  # The line has nothing but signs such as "},".

_LENGTH = 3
PACKED_SEPARATOR = SEPARATOR * _LENGTH
PACKED_DISPLAY = DISPLAY * _LENGTH
PACKED_PUNCTUATION = PUNCTUATION * _LENGTH
NOT_CACHED = b""  # This stands in for a line that still has to be parsed and packed.


def kinds_in(packed: bytes) -> bytes:
    return packed[0::_LENGTH]


def routes_in(packed: bytes) -> bytes:
    return packed[1::_LENGTH]


def disks_in(packed: bytes) -> bytes:
    return packed[2::_LENGTH]

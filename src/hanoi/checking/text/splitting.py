"""This module cuts up a line that has several moves: "A -> B, A -> C" gives "A -> B" and "A -> C".

It tries one separator after another, and takes the first that cuts the line into similar moves.

A slot is a part of a line that holds a number, a letter or a peg's name. Two pieces have the same
shape if they differ only in their slots, as "A -> B" and "A -> C" do.

The checker treats each piece as a line. It finds where a new solution begins by counting the blank
lines and titles between two moves, so some blank pieces are yielded on purpose.
"""

import re
from collections.abc import Iterator

from hanoi.checking.text.move_fields import find_move_fields
from hanoi.checking.text.pegs import GivenPegNames
from hanoi.checking.text.tokens import ParsedLine, group_by_shape, is_move_with_board, parse
from hanoi.checking.text.vocabulary import SLOTS

_TRIAL_LENGTH = 1200  # The separators are tried on this many characters of a line.
_PREVIEW_LENGTH = 200  # This many characters are parsed first, to see whether two moves could fit.
_SLOTS_OF_TWO_MOVES = 4
# This share of the pieces must have one shape. The first may carry a title, and the last a footer.
_LEAST_SHARE_ALIKE = 0.6

# These may stand between two moves, and are tried in this order. In each example, ¦ marks the cut.
_SEPARATORS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        r"(?<=[\])}])  [\s,;]{0,9}  (?=[\[({])",  # Between brackets: (A, C)¦(A, B)
        r"(?<=\))  ,",  # At a comma after a call: move(a,c)¦move(a,b)
        r"[;；]",  # At a semicolon
        r"[,，、]",  # At a comma
        r"\|  |  (?<=\D) [.。] (?!\d)",  # At a bar, or a full stop that is no part of a number
        r"\t  |  [ ]{2,}",  # At a tab, or several spaces
        r"(?i)  (?<=.)  (?= step | 第\d+[步次] )",  # Step 1: A to C¦Step 2: A to B
        r"(?i)  (?<=.)  (?= mov(?:e|ing)\b | [将把] )",  # Move A to C¦Move A to B
        r"(?i)  (?<=.)  (?= dis[kc]\b )",  # Disk 1: A to C¦Disk 2: A to B
        r"[ ]",  # At a space: AC¦AB
        r"(?<=[>→]\w)  |  (?<=[>→][ ]\w)  |  (?<=to[ ]\w)",  # Straight after a target: A->C¦A->B
    )
]
# This matches the label before a list of moves, such as "moves = " in "moves = [(A, C), (A, B)]".
_LABEL = re.compile(
    r"""
    [^\[({]{1,60}                 # Text without any opening bracket
    (?= [\[(] \w{0,9} [\[({] )    # Two opening brackets must follow, as in "[(" or "[Move("
    """,
    re.VERBOSE,
)


def split_moves(text: str, names: GivenPegNames | None) -> Iterator[str]:
    """Yield the line itself, or its pieces if it has several moves. One line may hold millions.

    `names` has the pegs' names, if the user gave them with `--pegs`.
    """
    if is_move_with_board(text, names):  # "A -> C  [3, 2] [] [1]" is only one move.
        yield text
        return
    label_match = _LABEL.match(text)
    label = label_match[0] if label_match else ""
    after_label = text[len(label) : _TRIAL_LENGTH]

    if label and (separator := _find_separator(after_label, names)):
        yield label
        yield from _cut(text, separator, start=len(label))
    elif separator := _find_separator(text[:_TRIAL_LENGTH], names):
        # A blank piece stands in for the label. The checker then counts as many lines before
        # "[(A, C), (A, B)]" as before "moves = [(A, C), (A, B)]".
        yield ""
        yield from _cut(text, separator, start=0)
    elif label.rstrip().endswith((":", "=", "?")):
        # There is no separator, but a caption or a prompt must still be cut off its single move,
        # as in "moves = [(A, C)]" or "How many disks? [(A, C)]".
        yield label
        yield text.removeprefix(label)
    else:
        yield text


def _cut(text: str, separator: re.Pattern[str], start: int) -> Iterator[str]:
    """Yield the pieces between the separators, from the index `start` on.

    A program may print each of several solutions on a line of its own. The checker tells solutions
    apart by blank lines, so the first and the last piece that this yields are blank.
    """
    yield ""
    for match in separator.finditer(text, start):
        if piece := text[start : match.start()].strip():
            yield piece
        start = match.end()
    yield text[start:]
    yield ""


def _find_separator(text: str, names: GivenPegNames | None) -> re.Pattern[str] | None:
    """Return the first separator that cuts the text into moves, or None if none does."""
    preview = parse(text[:_PREVIEW_LENGTH], names=names)
    slots = [token for token in preview.shape if token.kind in SLOTS]
    if len(slots) < _SLOTS_OF_TWO_MOVES:
        return None
    for separator in _SEPARATORS:
        if not separator.search(text):
            continue
        pieces = [parse(piece, names=names) for piece in separator.split(text)]
        non_blank_pieces = [piece for piece in pieces if piece.shape]
        if _are_moves(non_blank_pieces):
            return separator
    return None


def _are_moves(pieces: list[ParsedLine]) -> bool:
    """Return whether most of the pieces have one shape, and that is the shape of a move."""
    if len(pieces) < 2:
        return False
    first, second = pieces[:2]
    of_commonest_shape = max(group_by_shape(pieces).values(), key=len)

    # Cutting "1,A,C 2,A,B" at its commas gives "1", "A", "C 2", "A" and "B". A first piece such as
    # "1" is neither a title nor like most other pieces, which shows that the cuts are inside moves.
    first_has_only_slots = all(token.kind in SLOTS for token in first.shape)
    if first_has_only_slots and first not in of_commonest_shape:
        return False
    # In "Moves: A -> B, A -> C", the two pieces differ only by the title.
    if len(pieces) == 2 and first.ends_with(second.shape):
        return _have_the_shape_of_a_move([second])
    if len(of_commonest_shape) < len(pieces) * _LEAST_SHARE_ALIKE:
        return False
    return _have_the_shape_of_a_move(of_commonest_shape)


def _have_the_shape_of_a_move(pieces: list[ParsedLine]) -> bool:
    return find_move_fields(pieces) is not None

"""This module cuts up a line that has several moves: "A -> B, A -> C" gives "A -> B" and "A -> C".

It tries one separator after another, and takes the first that cuts the line into similar moves.
Pieces are similar if they have the same template: "A -> B" and "A -> C" both have "_ -> _".

The pieces take the place of the line, as if the program had printed each on a line of its own.
Several moves on one line are often a whole solution, and blank lines are what separates solutions.
So we yield an empty string before and after the moves. Text before a list in brackets, which is
called its prefix, becomes a piece of its own:

    A -> C                      gives "A -> C"
    A -> C, A -> B              gives "", "A -> C", "A -> B", ""
    moves = [(A, C), (A, B)]    gives "moves = ", "", "[(A, C)", "(A, B)]", ""
"""

import re
from collections.abc import Iterator

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.move_layout import find_move_layout
from hanoi.checking.text.parsing import is_move_with_board, parse
from hanoi.checking.text.tokens import ParsedLine, group_by_template
from hanoi.checking.text.vocabulary import VALUE_KINDS

# A line may be huge, so only its start is examined.
_CHARS_TO_TRY_SEPARATORS_ON = 1200
_CHARS_TO_COUNT_PEGS_IN = 200
_PEGS_IN_TWO_MOVES = 4
# This share of the pieces must be similar. The first may carry a title, and the last a footer.
_LEAST_SHARE_SIMILAR = 0.6

# These may stand between two moves, and are tried in this order. In the examples, ✂ marks the cut.
# Here and below, a limit such as {0,9} only keeps the search quick.
_SEPARATORS = [
    re.compile(pattern, re.VERBOSE)
    for pattern in (
        r"(?<=[\])}])  [\s,;]{0,9}  (?=[\[({])",  # Between brackets: (A, C)✂(A, B)
        r"(?<=\))  ,",  # At a comma after a call: move(a,c)✂move(a,b)
        r"[;；]",  # At a semicolon
        r"[,，、]",  # At a comma
        r"[|]  |  (?<=\D) [.。] (?!\d)",  # At a vertical bar, or a full stop that touches no digit
        r"\t  |  [ ]{2,}",  # At a tab, or several spaces
        r"(?i)  (?<=.)  (?= step | 第\d+[步次] )",  # Step 1: A to C✂Step 2: A to B
        r"(?i)  (?<=.)  (?= mov(?:e|ing)\b | [将把] )",  # Move A to C✂Move A to B
        r"(?i)  (?<=.)  (?= dis[kc]\b )",  # Disk 1: A to C✂Disk 2: A to B
        r"[ ]",  # At a space: AC✂AB
        r"(?<=[>→]\w)  |  (?<=[>→][ ]\w)  |  (?<=to[ ]\w)",  # Straight after a target: A->C✂A->B
    )
]
# This matches the "moves = " in "moves = [(A, C), (A, B)]".
_LIST_PREFIX = re.compile(
    r"""
    [^\[({]{1,60}                 # Text without any opening bracket
    (?= [\[(] \w{0,9} [\[({] )    # Two opening brackets must follow, as in "[(" or "[Move("
    """,
    re.VERBOSE,
)


def split_moves(text: str, given_pegs: GivenPegNames | None) -> Iterator[str]:
    """Yield the line itself, or its pieces if it has several moves. One line may hold millions.

    `given_pegs` has the pegs' names, if the user gave them with `--pegs`.
    """
    if is_move_with_board(text, given_pegs):  # "A -> C  [3, 2] [] [1]" is only one move.
        yield text
        return
    prefix_match = _LIST_PREFIX.match(text)
    prefix = prefix_match[0] if prefix_match else ""
    start_of_line = text[:_CHARS_TO_TRY_SEPARATORS_ON]

    if prefix and (separator := _find_separator(start_of_line.removeprefix(prefix), given_pegs)):
        yield prefix
        yield from _cut(text, separator, start=len(prefix))
    elif separator := _find_separator(start_of_line, given_pegs):
        yield from _cut(text, separator, start=0)
    elif prefix.rstrip().endswith((":", "=", "?")):
        # The list has a single move, as in "moves = [(A, C)]" or "How many disks? [(A, C)]".
        yield prefix
        yield text.removeprefix(prefix)
    else:
        yield text


def _cut(text: str, separator: re.Pattern[str], start: int) -> Iterator[str]:
    """Yield a blank piece, the pieces from the index `start` on, and another blank piece."""
    yield ""
    for match in separator.finditer(text, start):
        if piece := text[start : match.start()].strip():
            yield piece
        start = match.end()
    yield text[start:]
    yield ""


def _find_separator(text: str, given_pegs: GivenPegNames | None) -> re.Pattern[str] | None:
    """Return the first separator that cuts the text into moves, or None if none does."""
    first_tokens = parse(text[:_CHARS_TO_COUNT_PEGS_IN], given_pegs).tokens
    possible_pegs = [token for token in first_tokens if token.kind in VALUE_KINDS]
    if len(possible_pegs) < _PEGS_IN_TWO_MOVES:
        return None
    for separator in _SEPARATORS:
        if not separator.search(text):
            continue
        pieces = [parse(piece, given_pegs) for piece in separator.split(text)]
        non_blank_pieces = [piece for piece in pieces if piece.tokens]
        if _are_moves(non_blank_pieces):
            return separator
    return None


def _are_moves(pieces: list[ParsedLine]) -> bool:
    """Return whether most of the pieces are similar, and those can be read as moves."""
    if len(pieces) < 2:
        return False
    similar_pieces = max(group_by_template(pieces).values(), key=len)
    if _cut_fell_inside_a_move(pieces[0], usual=similar_pieces[0]):
        return False
    # With only two pieces, a title on the first leaves too small a share similar. So in
    # "Moves: A -> B, A -> C", it is enough that the first piece ends like the second.
    if len(pieces) == 2 and pieces[0].template_ends_with(pieces[1].template):
        return _can_be_read_as_moves([pieces[1]])
    are_most_similar = len(similar_pieces) >= len(pieces) * _LEAST_SHARE_SIMILAR
    return are_most_similar and _can_be_read_as_moves(similar_pieces)


def _cut_fell_inside_a_move(first: ParsedLine, usual: ParsedLine) -> bool:
    """Return whether the first piece is a scrap, like the "1" of "1,A,C 2,A,B" cut at its commas.

    Such a piece is unlike the usual ones, and it has no words that could be a title.
    """
    has_no_words = all(token.kind in VALUE_KINDS for token in first.tokens)
    return has_no_words and first.template != usual.template


def _can_be_read_as_moves(similar_pieces: list[ParsedLine]) -> bool:
    return find_move_layout(similar_pieces) is not None

"""This module rearranges a list's text so that each line has one move.

It cuts up a line that has several moves, so "A -> B, A -> C" becomes "A -> B" and "A -> C". It also
joins the lines of a move that indented JSON has spread out.

A slot is a token that holds a number, a letter or a peg's name. Two lines have the same shape if
they differ only in the values of their slots.
"""

import re
from collections.abc import Iterator
from itertools import chain

from hanoi.checking.text.move_fields import find_move_fields
from hanoi.checking.text.pegs import GivenPegNames
from hanoi.checking.text.tokens import ParsedLine, group_by_shape, is_move_with_board, parse
from hanoi.checking.text.vocabulary import SLOTS

_TRIAL_LENGTH = 1200  # The separators are tried on so many characters of a line.
_PREVIEW_LENGTH = 200  # This many characters are parsed first, to see whether two moves could fit.
_SLOTS_OF_TWO_MOVES = 4
# This share of the pieces must have one shape. The first may carry a title, and the last a footer.
_LEAST_SHARE_ALIKE = 0.6

# These may stand between two moves. They are in order of preference.
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"(?<=[\])}])[\s,;]{0,9}(?=[\[({])",  # Between brackets: (A, C), (A, B)
        r"(?<=\)),",  # A comma after a call: move(a,c),move(a,b)
        r"[;；]",
        r"[,，、]",
        r"\||(?<=\D)[.。](?!\d)",  # A bar, or a full stop that is no part of a number
        r"\t| {2,}",
        r"(?i)(?<=.)(?=step|第\d+[步次])",  # Before "Step 2"
        r"(?i)(?<=.)(?=mov(?:e|ing)\b|[将把])",  # Before "Move"
        r"(?i)(?<=.)(?=dis[kc]\b)",  # Before "Disk"
        r" ",
        r"(?<=[>→]\w)|(?<=[>→] \w)|(?<=to \w)",  # Straight after a target: A->CA->B
    )
]
# This matches the text before a list of moves, such as "moves = " in "moves = [(A, C), (A, B)]".
_LIST_PREFIX = re.compile(r"[^\[({]{1,60}(?=[\[(]\w{0,9}[\[({])")

_JSON_SEARCH_LINES = 50  # Indented JSON is recognised if it begins within so many lines.
_MOST_VALUES = 7  # One move has at most so many values.
# This matches a line of JSON with one value, such as `"from": "A",`.
_VALUE = r"""[ \t]*+ (?: ["']\w+["'] \ *:\ *+ )? ["']? [\w ]++ ["']? ,? \ *\n"""
_MULTILINE_MOVE = re.compile(
    rf"(?x) ([\[{{]\ *\n) ((?:{_VALUE}){{1,{_MOST_VALUES}}}) (?=\s*[\]}}])"
)


def with_values_joined(head: list[str], blocks: Iterator[list[str]]) -> Iterator[list[str]]:
    """Yield blocks of lines, with the values of each innermost JSON object or array on one line.

    `head` is the first block, and `blocks` has the rest.
    """

    def join(move: re.Match[str]) -> str:
        """Join one move's values. Each emptied line keeps a comma, so no line number changes."""
        values = [value.strip() for value in move[2].splitlines()]
        return move[1] + " ".join(values) + "\n" + ",\n" * (len(values) - 1)

    if not any(line.rstrip().endswith(("[", "{")) for line in head[:_JSON_SEARCH_LINES]):
        yield from chain([head], blocks)
        return
    held: list[str] = []  # These last lines may be a move that ends in the next block.
    for block in chain([head], blocks):
        lines = _MULTILINE_MOVE.sub(join, "\n".join(held + block)).split("\n")
        lines_to_hold = _MOST_VALUES + 1  # The opening bracket has a line too.
        yield lines[:-lines_to_hold]
        held = lines[-lines_to_hold:]
    yield held


def split_moves(text: str, names: GivenPegNames | None) -> Iterator[str]:
    """Yield the line itself, or its moves if it has several. One line may hold millions."""
    prefix = _LIST_PREFIX.match(text)
    start = prefix.end() if prefix else 0
    if is_move_with_board(text, names):
        yield text
    elif start and (separator := _find_separator(text[start:_TRIAL_LENGTH], names)):
        yield from _pieces(text, separator, start)
    elif separator := _find_separator(text[:_TRIAL_LENGTH], names):
        yield from _pieces(text, separator, 0)
    elif text[:start].rstrip().endswith((":", "=", "?")):
        yield from (text[:start], text[start:])
    else:
        yield text


def _pieces(text: str, separator: re.Pattern[str], start: int) -> Iterator[str]:
    """Yield the text before `start`, and then the rest of it, cut at each separator.

    A blank piece comes before and after the moves, since the line may be a whole solution.
    """
    yield from (text[:start], "")
    for match in separator.finditer(text, start):
        if piece := text[start : match.start()].strip():
            yield piece
        start = match.end()
    yield from (text[start:], "")


def _find_separator(text: str, names: GivenPegNames | None) -> re.Pattern[str] | None:
    """Return the first separator that cuts the text into moves."""
    preview = parse(text[:_PREVIEW_LENGTH], names=names)
    slots = [token for token in preview.shape if token.kind in SLOTS]
    if len(slots) < _SLOTS_OF_TWO_MOVES:
        return None
    for separator in _SEPARATORS:
        pieces = (parse(piece, names=names) for piece in separator.split(text))
        if separator.search(text) and _are_moves([piece for piece in pieces if piece.shape]):
            return separator
    return None


def _are_moves(pieces: list[ParsedLine]) -> bool:
    """Return whether most of the pieces have one shape, and that is the shape of a move."""
    if len(pieces) < 2:
        return False
    first, second = pieces[:2]
    alike = max(group_by_shape(pieces).values(), key=len)
    if first not in alike and all(token.kind in SLOTS for token in first.shape):
        return False  # The first is half a move, so the separator stands inside the moves.
    first_ends_like_second = first.shape[-len(second.shape) :] == second.shape
    if len(pieces) == 2 and first_ends_like_second:  # "Moves: A -> B, A -> C"
        return find_move_fields([second]) is not None
    most_are_alike = len(alike) > 1 and len(alike) >= len(pieces) * _LEAST_SHARE_ALIKE
    return most_are_alike and find_move_fields(alike) is not None

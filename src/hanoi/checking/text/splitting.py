"""Leaves one move a line: it cuts up a line that has several, and joins those of indented JSON."""

import re
from collections.abc import Iterator
from itertools import chain

from hanoi.checking.text.meaning import meaning_of
from hanoi.checking.text.pegs import PegNames
from hanoi.checking.text.tokens import Line, group_by_shape, is_move_with_board, parse
from hanoi.checking.text.vocabulary import SLOTS

_LOOK_AHEAD = 1200  # How many characters of a line the separators are tried on.
_QUICK_LOOK = 200  # How many are parsed to see whether that is worth doing.
_SLOTS_OF_TWO_MOVES = 4
_LEAST_SHARE_ALIKE = 0.6  # Not all, as the first piece may carry a title and the last a footer.

# What may stand between two moves, in order of preference.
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
# What comes before a list of bracketed moves: "moves = " in "moves = [(A, C), (A, B)]".
_LEAD_IN = re.compile(r"[^\[({]{1,60}(?=[\[(]\w{0,9}[\[({])")

_JSON_SEARCH_LINES = 50  # Indented JSON is recognised if it begins within so many lines.
_MOST_VALUES = 7  # In one move.
_VALUE = r"""[ \t]*+ (?: ["']\w+["'] \ *:\ *+ )? ["']? [\w ]++ ["']? ,? \ *\n"""  # "from": "A",
_SPREAD_MOVE = re.compile(rf"(?x) ([\[{{]\ *\n) ((?:{_VALUE}){{1,{_MOST_VALUES}}}) (?=\s*[\]}}])")


def with_values_joined(head: list[str], blocks: Iterator[list[str]]) -> Iterator[list[str]]:
    """Yield the lines, with the values of each innermost object or array on the first one's."""

    def join(move: re.Match[str]) -> str:
        """Leave a comma on each emptied line, so that the later lines keep their numbers."""
        values = [value.strip() for value in move[2].splitlines()]
        return move[1] + " ".join(values) + "\n" + ",\n" * (len(values) - 1)

    if not any(line.rstrip().endswith(("[", "{")) for line in head[:_JSON_SEARCH_LINES]):
        yield from chain([head], blocks)
        return
    held: list[str] = []  # These last lines may be a move that ends in the next block.
    for block in chain([head], blocks):
        lines = _SPREAD_MOVE.sub(join, "\n".join(held + block)).split("\n")
        yield lines[: -_MOST_VALUES - 1]
        held = lines[-_MOST_VALUES - 1 :]
    yield held


def split_moves(text: str, names: PegNames | None) -> Iterator[str]:
    """Yield the line itself, or its moves if it has several. One line may hold millions."""
    lead_in = _LEAD_IN.match(text)
    start = lead_in.end() if lead_in else 0
    if is_move_with_board(text, names):
        yield text
    elif start and (separator := _find_separator(text[start:_LOOK_AHEAD], names)):
        yield from _pieces(text, separator, start)
    elif separator := _find_separator(text[:_LOOK_AHEAD], names):
        yield from _pieces(text, separator, 0)
    elif text[:start].rstrip().endswith((":", "=", "?")):
        yield from (text[:start], text[start:])
    else:
        yield text


def _pieces(text: str, separator: re.Pattern[str], start: int) -> Iterator[str]:
    """Cut the text from `start` on. Blank pieces set it apart, since it may be a whole run."""
    yield from (text[:start], "")
    for match in separator.finditer(text, start):
        if piece := text[start : match.start()].strip():
            yield piece
        start = match.end()
    yield from (text[start:], "")


def _find_separator(text: str, names: PegNames | None) -> re.Pattern[str] | None:
    """Return the first separator that cuts the text into moves."""
    slots = [token for token in parse(text[:_QUICK_LOOK], names=names).shape if token.part in SLOTS]
    if len(slots) < _SLOTS_OF_TWO_MOVES:
        return None
    for separator in _SEPARATORS:
        pieces = (parse(piece, names=names) for piece in separator.split(text))
        if separator.search(text) and _are_moves([piece for piece in pieces if piece.shape]):
            return separator
    return None


def _are_moves(pieces: list[Line]) -> bool:
    """Return whether most of the pieces have one shape, and that is the shape of a move."""
    if len(pieces) < 2:
        return False
    first, second = pieces[:2]
    alike = max(group_by_shape(pieces).values(), key=len)
    if first not in alike and all(token.part in SLOTS for token in first.shape):
        return False  # The first is half a move, so the separator stands inside the moves.
    first_ends_like_second = first.shape[-len(second.shape) :] == second.shape
    if len(pieces) == 2 and first_ends_like_second:  # "Moves: A -> B, A -> C"
        return meaning_of([second]) is not None
    most_are_alike = len(alike) > 1 and len(alike) >= len(pieces) * _LEAST_SHARE_ALIKE
    return most_are_alike and meaning_of(alike) is not None

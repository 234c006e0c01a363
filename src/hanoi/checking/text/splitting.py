"""Cuts a line that holds several moves into one piece a move."""

import re
from collections import Counter
from collections.abc import Iterator

from hanoi.checking.text.meaning import meaning_of
from hanoi.checking.text.pegs import PegNames
from hanoi.checking.text.tokens import Line, is_move_with_board, parse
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


def split_moves(text: str, names: PegNames | None) -> Iterator[str]:
    """The line itself, or its moves if it has several. Lazy, since a line may hold millions."""
    lead_in = _LEAD_IN.match(text)
    if is_move_with_board(text, names):
        yield text
    elif lead_in and (separator := _find_separator(text[lead_in.end() : _LOOK_AHEAD], names)):
        yield lead_in.group()
        yield from _pieces(text, separator, start=lead_in.end())
    elif separator := _find_separator(text[:_LOOK_AHEAD], names):
        yield from _pieces(text, separator, start=0)
    elif lead_in and lead_in.group().rstrip().endswith((":", "=", "?")):
        yield from (lead_in.group(), text[lead_in.end() :])
    else:
        yield text


def _pieces(text: str, separator: re.Pattern[str], start: int) -> Iterator[str]:
    """A lazy `separator.split` of the text from `start` on."""
    for match in separator.finditer(text, start):
        yield text[start : match.start()]
        start = match.end()
    yield text[start:]


def _find_separator(text: str, names: PegNames | None) -> re.Pattern[str] | None:
    """The first separator that cuts the text into moves."""
    slots = [token for token in parse(text[:_QUICK_LOOK], names=names).shape if token.part in SLOTS]
    if len(slots) < _SLOTS_OF_TWO_MOVES:
        return None
    for separator in _SEPARATORS:
        if not separator.search(text):
            continue
        pieces = [parse(piece, names=names) for piece in separator.split(text)]
        if _are_moves([piece for piece in pieces if piece.shape]):
            return separator
    return None


def _are_moves(pieces: list[Line]) -> bool:
    """Whether most of the pieces have one shape, and that is the shape of a move."""
    if len(pieces) < 2:
        return False
    first, second = pieces[:2]
    shape_counts = Counter(piece.shape for piece in pieces)
    commonest = max(shape_counts, key=lambda shape: shape_counts[shape])
    if first.shape != commonest and all(token.part in SLOTS for token in first.shape):
        return False  # The first is half a move, so the separator stands inside the moves.
    first_ends_like_second = first.shape[-len(second.shape) :] == second.shape
    if len(pieces) == 2 and first_ends_like_second:  # "Moves: A -> B, A -> C"
        return meaning_of([second]) is not None
    alike = [piece for piece in pieces if piece.shape == commonest]
    most_are_alike = len(alike) > 1 and len(alike) >= len(pieces) * _LEAST_SHARE_ALIKE
    return most_are_alike and meaning_of(alike) is not None

"""This module picks out the source peg and the target peg of a move, for `move_layout.py`.

Similar lines are compared, and a `Column` holds the token at one index from each of them. The
columns that hold numbers, letters or peg names are the values, and two of those are the pegs. A
value's `keyword` is the kind of the word before it, such as FROM for the A in "from A".

First two values are picked:

    to C from A    The keywords decide, if the line has a "from", a "to" or an arrow.
    2 A C          Otherwise the order decides: any disk comes first, then source, then target.

Then the pair is rejected if the text is not a move after all:

    A 3            One is a letter and the other a number, or one has too many different entries.
    A and C        A word between them shows that they do not belong together.
    [3, 2]         The numbers are a picture of the pegs.
"""

from itertools import pairwise

from hanoi.checking.text.columns import Column, values_among
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, TokenKind

# A move says "to", or has an arrow, at most this often: "Going to move disk 1 from A to C".
_MOST_WORDS_FOR_TO = 2
_MOST_PEG_NAMES = 6  # This allows for four pegs and two typos.
# No move has one of these between its pegs: "[1] [2]", "3 disks 7", "A and C". The word "disks"
# has the kind TITLE, because it suggests a title.
_KINDS_THAT_SEPARATE = {TokenKind.BRACKET_GAP, TokenKind.TITLE, TokenKind.AND}

_SourceAndTarget = tuple[Column, Column]


def find_peg_columns(values: list[Column], columns: list[Column]) -> _SourceAndTarget | None:
    """Return the source and the target among the values, or None if the lines are not moves.

    `columns` has the values too, together with the words and signs around them.
    """
    kinds = [column.kind for column in columns]
    if TokenKind.TWO_WAY in kinds or kinds.count(TokenKind.TO) > _MOST_WORDS_FOR_TO:
        return None  # "A <-> C" and "A -> B -> C -> A" have no single direction.
    pegs = _pegs_by_keywords(values) if has_direction(values) else _pegs_by_order(values)
    if not pegs:
        return None
    source, target = pegs
    if _look_like_pegs(source, target) and _are_joined_like_a_move(source, target, columns):
        return pegs
    return None


def has_direction(values: list[Column]) -> bool:
    """Return whether a "from", a "to" or an arrow introduces any of the values."""
    return any(value.keyword in DIRECTION_KINDS for value in values)


def _pegs_by_keywords(values: list[Column]) -> _SourceAndTarget | None:
    def introduced_by(*keywords: TokenKind) -> list[Column]:
        return [value for value in values if value.keyword in keywords]

    sources = introduced_by(TokenKind.FROM, TokenKind.LEFT_ARROW)  # "from A" or "<- A"
    # In a line without a "to", the last "on" means "to", as in "put it on C".
    targets = introduced_by(TokenKind.TO) or introduced_by(TokenKind.ON)[-1:]
    match sources, targets:
        case [source], [target]:
            return source, target
        case ([only_peg], []) | ([], [only_peg]):
            return _pair_with_nearest(only_peg, values)
        case _:
            return None


def _pair_with_nearest(peg: Column, values: list[Column]) -> _SourceAndTarget | None:
    """Pair the only peg that has a keyword with the nearest value of the same kind."""
    alike = [other for other in values if other.kind is peg.kind and not _is_disk(other)]
    before = [other for other in alike if other.index < peg.index]
    after = [other for other in alike if other.index > peg.index]
    if peg.keyword is TokenKind.FROM and after:  # "from A, C"
        return peg, after[0]
    if not before:
        return None
    if peg.keyword is TokenKind.TO:  # "A -> C"
        return before[-1], peg
    return peg, before[-1]  # "C <- A" or "C from A"


def _pegs_by_order(values: list[Column]) -> _SourceAndTarget | None:
    """Find the pegs of a line such as "A C" or "[1, 0, 2]". Names are preferred to numbers."""
    names = [value for value in values if not value.holds_numbers]
    if len(names) > 2:
        # Not all of them are pegs. One that is the same on every line is an ordinary word.
        names = [name for name in names if name.varies]
    if not names:
        return _pegs_among_numbers(values)
    return (names[0], names[1]) if len(names) > 1 else None


def _pegs_among_numbers(values: list[Column]) -> _SourceAndTarget | None:
    """Find the pegs in "source target", before which may come a step number and then a disk."""
    numbers = [value for value in values if value.keyword is not TokenKind.DISK]
    if len(numbers) > 2 and numbers[0].is_a_counter:
        _step_number, *numbers = numbers
    if len(numbers) == 3:
        _disk, *numbers = numbers
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def _is_disk(value: Column) -> bool:
    return value.holds_numbers and value.keyword is TokenKind.DISK


def _look_like_pegs(source: Column, target: Column) -> bool:
    """Return whether the columns are of one kind, and each has only a few different words."""
    most_names = max(len(set(source.words)), len(set(target.words)))
    return source.kind is target.kind and most_names <= _MOST_PEG_NAMES


def _are_joined_like_a_move(source: Column, target: Column, columns: list[Column]) -> bool:
    """Return whether the two columns make one move, and are not just near each other."""
    has_a_word_for_to = target.keyword in (TokenKind.TO, TokenKind.ON)  # "A to C"
    is_reversed_by_a_keyword = target.index < source.index  # "C <- A"
    if has_a_word_for_to or is_reversed_by_a_keyword:
        return True
    between = {column.kind for column in columns if source.index < column.index < target.index}
    if between & _KINDS_THAT_SEPARATE:
        return False
    if source.keyword in DIRECTION_KINDS or not source.holds_numbers:
        return True  # "from 1, 3" or "A C"

    # What remains is two numbers without keywords, such as "1 3". Much other text looks like that.
    is_single_line = len(source.words) == 1
    if is_single_line and TokenKind.UNKNOWN in between:
        return False  # "1 of 7" may be anything.
    return not _are_a_picture_of_the_pegs(values_among(columns))


def _are_a_picture_of_the_pegs(values: list[Column]) -> bool:
    """Return whether the lines show the disks on a peg, "[3, 2, 1]", or label the pegs, "1 2 3"."""
    if not all(value.holds_numbers for value in values):
        return False
    rows = set(zip(*(value.numbers for value in values), strict=True))
    differences = {right - left for row in rows for left, right in pairwise(row)}
    # The disks on a peg get smaller from the bottom up, so each number is less than the last.
    are_stacks = all(difference < 0 for difference in differences)
    # Labels count up by one and are the same on every line. A mere "1 2" may be a move.
    are_labels = differences == {1} and len(rows) == 1 and len(values) > 2
    return are_stacks or are_labels

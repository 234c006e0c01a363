"""This module picks out the source peg and the target peg of a move, for `move_layout.py`.

Similar lines are written one under another, so that each word or sign forms a column. A column of
values (numbers, letters, or names such as "left") may be `introduced_by` the keyword before it:

    Move disk 1 from A to C        The column 1, 2 is introduced by DISK.
    Move disk 2 from A to B        The column A, A is introduced by FROM, and C, B by TO.

Two value columns are picked, by their keywords ("to C from A") or else by their order ("2 A C").
The pair is then rejected if the lines turn out to be something other than moves.
"""

from itertools import pairwise

from hanoi.checking.text.columns import Column, value_columns_among, values_of_the_move
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, TokenKind

_MOST_TO_TOKENS = 2  # A move may have "to" or an arrow twice: "Going to move disk 1 from A to C".
_MOST_PEG_NAMES = 6  # This allows for four pegs and two typos.
_TARGET_KEYWORDS = (TokenKind.TO, TokenKind.ON)
# No move has one of these between its pegs: a gap between two lists, as in "[1] [2]", a word of a
# title, as in "3 disks 7", or an "and".
_SEPARATING_KINDS = {TokenKind.BRACKET_GAP, TokenKind.TITLE, TokenKind.AND}

_SourceAndTarget = tuple[Column, Column]


def find_peg_columns(columns: list[Column]) -> _SourceAndTarget | None:
    """Return the source and the target, or None if the lines are not moves."""
    kinds = [column.kind for column in columns]
    if TokenKind.TWO_WAY in kinds or kinds.count(TokenKind.TO) > _MOST_TO_TOKENS:
        return None  # "A <-> C" and "A -> B -> C -> A" have no single direction.
    candidates = values_of_the_move(columns)  # This leaves out values such as the 4 in "step 4".
    pick = _pick_by_keywords if any_follows_from_or_to(candidates) else _pick_by_order
    pair = pick(candidates)
    if not pair:
        return None
    source, target = pair
    is_rejected = (
        source.kind is not target.kind  # "A 3"
        or max(len(set(source.words)), len(set(target.words))) > _MOST_PEG_NAMES
        or _are_separated(source, target, columns)  # "A and C"
        or (_are_bare_numbers(source, target) and _mean_something_else(source, target, columns))
    )
    return None if is_rejected else pair


def any_follows_from_or_to(columns: list[Column]) -> bool:
    """Return whether a "from", a "to" or an arrow introduces any of the columns."""
    return any(column.introduced_by in DIRECTION_KINDS for column in columns)


def _pick_by_keywords(candidates: list[Column]) -> _SourceAndTarget | None:
    def introduced_by(*keywords: TokenKind) -> list[Column]:
        return [column for column in candidates if column.introduced_by in keywords]

    sources = introduced_by(TokenKind.FROM, TokenKind.LEFT_ARROW)  # "from A" or "<- A"
    # In a line without a "to", the last "on" means "to", as in "from A, put it on C".
    targets = introduced_by(TokenKind.TO) or introduced_by(TokenKind.ON)[-1:]
    match sources, targets:
        case [source], [target]:  # "from A to C"
            return source, target
        case [], [target]:  # In "A -> C", the source is the value before the arrow.
            before, _ = _possible_partners(target, candidates)
            return (before[-1], target) if before else None
        case [source], []:
            before, after = _possible_partners(source, candidates)
            if source.introduced_by is TokenKind.FROM and after:  # In "from A, C", C is the target.
                return source, after[0]
            if before:  # In "C <- A" and "C from A", the target comes first.
                return source, before[-1]
            return None
        case _:
            return None


def _possible_partners(peg: Column, candidates: list[Column]) -> tuple[list[Column], list[Column]]:
    """Return the columns before `peg`, and those after it, that may hold the move's other peg."""
    partners = [each for each in candidates if each.kind is peg.kind and not each.is_labelled_disk]
    before = [each for each in partners if each.index < peg.index]
    after = [each for each in partners if each.index > peg.index]
    return before, after


def _pick_by_order(candidates: list[Column]) -> _SourceAndTarget | None:
    """Pick the first two columns of letters or names, as in "2 A C". With none, pick numbers."""
    non_numbers = [column for column in candidates if not column.holds_numbers]
    if len(non_numbers) > 2:
        # Not all of them are pegs. One that is the same on every line is an ordinary word.
        non_numbers = [column for column in non_numbers if column.varies]
    if not non_numbers:
        return _pick_numbers(candidates)
    return (non_numbers[0], non_numbers[1]) if len(non_numbers) > 1 else None


def _pick_numbers(candidates: list[Column]) -> _SourceAndTarget | None:
    """Read the numbers as "step disk source target", where the step and the disk are optional."""
    numbers = [column for column in candidates if column.introduced_by is not TokenKind.DISK]
    if len(numbers) > 2 and numbers[0].is_a_counter:
        _step, *numbers = numbers
    if len(numbers) == 3:
        _disk, *numbers = numbers
    return (numbers[0], numbers[1]) if len(numbers) == 2 else None


def _are_separated(source: Column, target: Column, columns: list[Column]) -> bool:
    """Return whether a word such as "and" keeps the two apart, and no "to" joins them again."""
    if target.introduced_by in _TARGET_KEYWORDS:
        return False  # "Take it from A and put it on C"
    return bool(_kinds_between(source, target, columns) & _SEPARATING_KINDS)


def _are_bare_numbers(source: Column, target: Column) -> bool:
    """Return whether the pair is like "1 3", with no "from" or "to" to show that these are pegs."""
    has_keyword = (
        source.introduced_by in DIRECTION_KINDS or target.introduced_by in _TARGET_KEYWORDS
    )
    return source.holds_numbers and not has_keyword


def _mean_something_else(source: Column, target: Column, columns: list[Column]) -> bool:
    # One line with a foreign word, such as "1 van 7" (1 of 7), may be anything.
    has_foreign_word = TokenKind.UNKNOWN in _kinds_between(source, target, columns)
    is_a_lone_foreign_line = source.line_count == 1 and has_foreign_word
    return is_a_lone_foreign_line or _are_a_picture_of_the_pegs(value_columns_among(columns))


def _kinds_between(left: Column, right: Column, columns: list[Column]) -> set[TokenKind]:
    return {column.kind for column in columns if left.index < column.index < right.index}


def _are_a_picture_of_the_pegs(value_columns: list[Column]) -> bool:
    """Return whether the lines show the disks on a peg, "[3, 2, 1]", or label the pegs, "1 2 3"."""
    if not all(column.holds_numbers for column in value_columns):
        return False
    rows = set(zip(*(column.numbers for column in value_columns), strict=True))
    differences = {right - left for row in rows for left, right in pairwise(row)}
    # The disks on a peg get smaller from the bottom up, so each number is less than the last.
    are_stacks = all(difference < 0 for difference in differences)
    # Labels count up by one and are the same on every line. A mere "1 2" may be a move.
    are_labels = differences == {1} and len(rows) == 1 and len(value_columns) > 2
    return are_stacks or are_labels

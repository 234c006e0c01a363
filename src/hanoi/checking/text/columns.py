"""This module lays similar lines out in columns, and finds the word that introduces each value.

A column that holds a number, a letter or a peg's name is called a slot. A slot's cue is the kind
of the word that introduces it. These two lines have three slots:

    Move  disk  1  from  A  to  B
    Move  disk  2  from  A  to  C
                |        |      |
    The cue:    DISK   SOURCE  TARGET

A role is a word such as "source" or "spare". It may be a peg's name, as in "source -> spare", or
only introduce a peg, as in "source A, target C".

Each column starts with the kind that its token has on its own, and with no cue. `columns_of` then
corrects the columns in place, by looking at their neighbours: first their kinds, then their cues.
"""

from collections.abc import Container, Sequence
from itertools import pairwise

from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.vocabulary import (
    ARROW,
    CUES,
    DIRECTIONS,
    ROLES,
    SLOTS,
    TokenKind,
    possible_kinds,
)

# These are read as a peg or a number, but may be mere articles, as in "Move a disk".
_ARTICLES = ("a", "one", "一")
# A time may stay the same from one line to the next, and still count as rising. That is allowed
# only from this many lines on, because a few pegs or disks, such as 1, 1, 2, look the same.
_FEWEST_LINES_FOR_A_CLOCK = 5


class TokenColumn:
    """A column has the values that all the lines have at one token's index."""

    def __init__(self, index: int, kind: TokenKind, values: tuple[str, ...]) -> None:
        self.index = index
        self.kind = kind
        self.values = values
        self.cue: TokenKind | None = None
        self.word = values[0]  # Unless the column varies, every line has this word.
        self.varies = len(set(values)) > 1
        self.may_be_a_word = self.word in _ARTICLES and not self.varies
        self.numbers = list(map(int, values)) if kind is TokenKind.NUMBER else []

    @property
    def is_running_number(self) -> bool:
        """Return whether its numbers only rise or only fall, like a step number or a time."""
        pairs = list(pairwise(self.numbers))
        if len(self.numbers) >= _FEWEST_LINES_FOR_A_CLOCK:
            pairs = [(a, b) for a, b in pairs if a != b]  # A clock may show one time twice.
        if not pairs:
            return False
        return all(a < b for a, b in pairs) or all(a > b for a, b in pairs)


# This stands in for the missing neighbour of the first column and of the last.
_PADDING = TokenColumn(0, TokenKind.FILLER, ("",))


def columns_of(lines: Sequence[ParsedLine], header: Sequence[TokenKind]) -> list[TokenColumn]:
    """Return the columns of lines that have the same tokens, without filler words such as "the".

    If the lines are the rows of a table, `header` has the cue of each of the table's columns.
    """
    values_by_column = zip(*(line.values for line in lines), strict=True)
    columns = [
        TokenColumn(index, token.kind, values)
        for index, (token, values) in enumerate(zip(lines[0].shape, values_by_column, strict=True))
    ]
    _cue_chinese_disk_numbers(columns)
    # An ambiguous word is one like "a", which is a peg in English but means "to" in Spanish.
    # All the line's words help to tell its language, so the filler words are dropped only after.
    ambiguous_words = possible_kinds([column.word for column in columns])
    columns = [column for column in columns if column.kind is not TokenKind.FILLER]
    if not _is_a_legend(columns):  # In a legend, a role describes the peg before it, not after.
        _find_words_among_slots(columns, ambiguous_words)
    slots = slots_among(columns)
    if _header_fits(header, slots):
        for slot, cue in zip(slots, header, strict=False):
            slot.cue = cue
    else:
        _take_cues_from_words(columns)
        _ignore_separating_arrows(slots)
    return columns


def slots_among(columns: list[TokenColumn]) -> list[TokenColumn]:
    return [column for column in columns if column.kind in SLOTS]


def _header_fits(header: Sequence[TokenKind], slots: list[TokenColumn]) -> bool:
    if len(header) < len(slots):
        return False
    # A header may have further columns, such as notes, which the rows leave empty.
    further_columns = header[len(slots) :]
    return all(cue is TokenKind.OTHER for cue in further_columns)


def _cue_chinese_disk_numbers(columns: list[TokenColumn]) -> None:
    """Give the cue DISK to a number that comes before the word for a disk, as in "3号盘".

    That means "disk number 3", and "第3个盘子" means "the third disk".
    """
    for number, suffix, noun in zip(columns, columns[1:], columns[2:], strict=False):
        prefix = columns[number.index - 1]  # For the first column, this wraps round to the last.
        is_ordinal = suffix.word == "号" or (prefix.word == "第" and suffix.word == "个")
        if number.numbers and is_ordinal and noun.kind is TokenKind.DISK:
            number.cue = TokenKind.DISK
            noun.kind = TokenKind.FILLER


def _is_a_legend(columns: list[TokenColumn]) -> bool:
    """Return whether each of three roles follows its peg, as in "A: source, B: spare, C: goal"."""
    pattern = ["role" if slot.word in ROLES else "peg" for slot in slots_among(columns)]
    return pattern == ["peg", "role"] * 3


def _find_words_among_slots(columns: list[TokenColumn], ambiguous_words: Container[str]) -> None:
    """Correct the kind of each column that looks like a peg, but is an ordinary word.

    Examples are the "source" in "source A", and the Polish "z" (from) in "z A na C".
    """
    has_unknown_words = any(column.kind is TokenKind.UNKNOWN for column in columns)
    padded = [_PADDING, *columns, _PADDING]
    for before, column, after in zip(padded, columns, padded[2:], strict=False):
        if column.varies:  # An ordinary word is the same on every line.
            continue
        is_role = column.kind is TokenKind.NAME and column.word in ROLES
        if is_role and _role_introduces_a_peg(before, after):
            # In "from source A", the word "from" is the cue already.
            has_cue = before.kind in (TokenKind.SOURCE, TokenKind.TARGET, TokenKind.VIA)
            column.kind = TokenKind.FILLER if has_cue else ROLES[column.word]

        # A letter that is the same on every line, and stands where no peg is expected, is a word.
        is_repeated_letter = column.kind is TokenKind.LETTER and len(column.values) > 1
        may_be_foreign = has_unknown_words or column.word in ambiguous_words
        if is_repeated_letter and may_be_foreign and not _is_place_of_a_peg(before, after):
            column.kind = TokenKind.UNKNOWN


def _role_introduces_a_peg(before: TokenColumn, after: TokenColumn) -> bool:
    """Return whether a word such as "source" between these columns labels the peg after it."""
    if after.numbers:
        return before.word != ARROW  # In "src -> dst 2", the peg is "dst" and not 2.
    return after.kind is TokenKind.LETTER or (after.kind is TokenKind.NAME and after.varies)


def _is_place_of_a_peg(before: TokenColumn, after: TokenColumn) -> bool:
    """Return whether a word such as "from" or "to" calls for a peg between these columns."""
    follows_a_cue = before.kind in DIRECTIONS or before.kind is TokenKind.ON
    return follows_a_cue or after.kind in (TokenKind.TARGET, TokenKind.LEFT_ARROW)


def _take_cues_from_words(columns: list[TokenColumn]) -> None:
    """Give each cue to the next slot, unless another cue or a verb comes first.

    The cue DISK is also cancelled by an unknown word, which may be a foreign word for "from".
    """
    cue = None
    for column, after in pairwise([*columns, _PADDING]):
        if column.kind in CUES:
            cue = column.kind
        elif column.kind is TokenKind.VERB:
            cue = None
        elif column.kind is TokenKind.UNKNOWN and cue is TokenKind.DISK:
            cue = None  # In "disco od 1 do 3", the 1 is a peg.
        elif column.kind in SLOTS:
            is_article = column.may_be_a_word and after.varies and not after.numbers  # "to a peg C"
            if not is_article:
                column.cue = column.cue or cue
                cue = None


def _ignore_separating_arrows(slots: list[TokenColumn]) -> None:
    """Remove the cue from A in "Step 1 -> A -> C", where the first arrow is only a separator."""
    targets = [slot for slot in slots if slot.cue is TokenKind.TARGET]
    # An arrow gives the cue TARGET to the slot after it, so both A and C have that cue. The last
    # such slot is the real target, and only the earlier ones are in doubt.
    targets_before_the_last = targets[:-1]
    for before, slot in pairwise(slots):
        if slot not in targets_before_the_last:
            continue
        # The arrow is a move only if the slot before it may be a peg too.
        follows_a_step_or_disk = (
            before.cue in (TokenKind.STEP, TokenKind.DISK) or before.is_running_number
        )
        if follows_a_step_or_disk or before.kind is not slot.kind:
            slot.cue = None

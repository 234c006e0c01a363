"""This module lays similar lines out in columns, so that `move_layout.py` can see what changes.

    move  disk  1  from  a  to  b
    move  disk  2  from  a  to  c

These two lines give seven columns, one for each token. Three of them are "values", which means
that they hold numbers, letters or peg names.

Each column has a `TokenKind`. A word that can name a peg, such as "left" or "source", has the kind
NAME. A word for "from" has the kind SOURCE, and a word for "to" has the kind TARGET.

Some columns that look like pegs are ordinary words, and `columns_of` corrects their kind:

    source A, target C    The word "source" means "from" here, so NAME becomes SOURCE.
    z A na C              The letter "z" is Polish for "from", so LETTER becomes UNKNOWN.

A "role" is a name that says what a peg is for, such as "source", "spare" or "target".
"""

from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from hanoi.checking.text.ambiguous_words import possible_meanings
from hanoi.checking.text.tokens import ARROW, ParsedLine, Token
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, ROLE_OF_NAME, VALUE_KINDS, TokenKind

_ARTICLES = ("a", "one", "一")  # The last is Chinese for "one".
# Some programs print a timestamp with each move, and two moves may get the same one: 1, 1, 2, 2, 3.
# On fewer lines than this, such numbers could well be pegs or disks.
_FEWEST_LINES_FOR_TIMESTAMPS = 5


class Column:
    """A column has the token at one index, from each of the lines."""

    def __init__(self, index: int, tokens: Sequence[Token]) -> None:
        self.index = index
        self.kind = tokens[0].kind
        self.words = [token.word for token in tokens]
        self.first_word = self.words[0]  # This is the column's word in the first line.
        self.varies = len(set(self.words)) > 1
        self.holds_numbers = self.kind is TokenKind.NUMBER
        self.numbers = list(map(int, self.words)) if self.holds_numbers else []
        # This is the kind of the word that introduces a value, such as SOURCE for the A in
        # "from A". The module `keywords.py` fills it in.
        self.keyword: TokenKind | None = None

    @property
    def may_be_an_article(self) -> bool:
        """Return whether the column is like the "a" in "Move a disk", which looks like a peg."""
        return self.first_word in _ARTICLES and not self.varies

    @property
    def is_a_counter(self) -> bool:
        """Return whether its numbers only rise or only fall, like a step number or a time."""
        pairs = list(pairwise(self.numbers))
        if len(self.numbers) >= _FEWEST_LINES_FOR_TIMESTAMPS:
            pairs = [(a, b) for a, b in pairs if a != b]  # A timestamp may be repeated.
        if not pairs:
            return False
        return all(a < b for a, b in pairs) or all(a > b for a, b in pairs)


# This stands in for the missing neighbour of the first column and of the last.
NO_COLUMN = Column(index=0, tokens=[Token(TokenKind.FILLER)])


def columns_of(lines: Sequence[ParsedLine]) -> list[Column]:
    """Return the columns of lines that differ only in their values.

    Filler words such as "the" and "peg" are left out.
    """
    tokens_by_index = zip(*(line.tokens for line in lines), strict=True)
    columns = [Column(index, tokens) for index, tokens in enumerate(tokens_by_index)]
    _mark_chinese_disk_numbers(columns)
    columns = [column for column in columns if column.kind is not TokenKind.FILLER]
    if not _is_a_legend(columns):
        _correct_false_pegs(columns, ambiguous_words=possible_meanings(lines[0].words))
    return columns


def values_among(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.kind in VALUE_KINDS]


def _column_at(columns: list[Column], index: int) -> Column:
    return columns[index] if 0 <= index < len(columns) else NO_COLUMN


def _with_neighbours(columns: list[Column]) -> Iterator[tuple[Column, Column, Column]]:
    """Yield (the previous column, this column, the next column) for each column."""
    for index, column in enumerate(columns):
        yield _column_at(columns, index - 1), column, _column_at(columns, index + 1)


def _mark_chinese_disk_numbers(columns: list[Column]) -> None:
    """Set the keyword of a disk's number that comes before the word "disk", as in Chinese.

    "3号盘" is the tokens "3", "number" and "disk". In "第3个盘子" (the third disk), the number has
    the prefix "第" and the suffix "个".
    """
    for index, (prefix, number, suffix) in enumerate(_with_neighbours(columns)):
        noun = _column_at(columns, index + 2)
        affixes = (prefix.first_word, suffix.first_word)
        is_ordinal = suffix.first_word == "号" or affixes == ("第", "个")
        if number.holds_numbers and is_ordinal and noun.kind is TokenKind.DISK:
            number.keyword = TokenKind.DISK
            noun.kind = TokenKind.FILLER  # The noun must not introduce the next value too.


def _is_a_legend(columns: list[Column]) -> bool:
    """Return whether the line only explains the pegs, as in "A: source, B: spare, C: goal"."""
    is_role = [value.first_word in ROLE_OF_NAME for value in values_among(columns)]
    peg_then_role = [False, True]
    return is_role == peg_then_role * 3


def _correct_false_pegs(columns: list[Column], ambiguous_words: Container[str]) -> None:
    """Change the kind of each column that looks like a peg, but is an ordinary word."""
    has_unknown_words = any(column.kind is TokenKind.UNKNOWN for column in columns)
    for before, column, after in _with_neighbours(columns):
        if column.varies:  # An ordinary word is the same on every line.
            continue
        # A letter may be a word if the line's language is unknown, or has it as a word.
        may_be_a_word = has_unknown_words or column.first_word in ambiguous_words
        if _is_role_before_a_peg(before, column, after):
            # In "source A", the word "source" means "from". In "from source A", it adds nothing.
            follows_a_keyword = before.kind in (TokenKind.SOURCE, TokenKind.TARGET, TokenKind.VIA)
            column.kind = TokenKind.FILLER if follows_a_keyword else ROLE_OF_NAME[column.first_word]
        elif may_be_a_word and _is_stray_letter(before, column, after):
            column.kind = TokenKind.UNKNOWN


def _is_role_before_a_peg(before: Column, column: Column, after: Column) -> bool:
    """Return whether the column is like the "source" in "source A", and so is no peg itself."""
    if column.kind is not TokenKind.NAME or column.first_word not in ROLE_OF_NAME:
        return False
    if after.holds_numbers and before.first_word == ARROW:
        return False  # In "src -> dst 2", the peg is "dst" and not 2.
    if after.holds_numbers:
        return True  # In "source 1", the peg is 1.
    if after.kind is TokenKind.NAME:
        return after.varies  # In "source left", the peg is the name that changes from line to line.
    return after.kind is TokenKind.LETTER


def _is_stray_letter(before: Column, column: Column, after: Column) -> bool:
    """Return whether an unchanging column is a letter that no "from" or "to" shows to be a peg."""
    if column.kind is not TokenKind.LETTER:
        return False
    if len(column.words) == 1:
        return False  # With only one line, the real pegs are unchanging too.
    follows_from_or_to = before.kind in DIRECTION_KINDS or before.kind is TokenKind.ON
    precedes_to_or_arrow = after.kind in (TokenKind.TARGET, TokenKind.LEFT_ARROW)
    return not (follows_from_or_to or precedes_to_or_arrow)

"""This module lays similar lines out in columns, so that `move_layout.py` can see what changes.

    move  disk  1  from  a  to  b
    move  disk  2  from  a  to  c

These two lines give seven columns, one for each token. Three of them are value columns, which
means that they hold numbers, letters or peg names.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from hanoi.checking.text.tokens import ParsedLine, Token
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind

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
        self.word_on_first_line = self.words[0]
        self.line_count = len(tokens)
        self.varies = len(set(self.words)) > 1
        self.holds_numbers = self.kind is TokenKind.NUMBER
        self.numbers = list(map(int, self.words)) if self.holds_numbers else []
        # This is the kind of the word that introduces a value: FROM for the A in "from A".
        # The module `keywords.py` fills it in.
        self.introduced_by: TokenKind | None = None

    @property
    def may_be_an_article(self) -> bool:
        """Return whether the column is like the "a" in "Move a disk", which looks like a peg."""
        return self.word_on_first_line in _ARTICLES and not self.varies

    @property
    def is_labelled_disk(self) -> bool:
        """Return whether the column is like the 2 in "disk 2"."""
        return self.holds_numbers and self.introduced_by is TokenKind.DISK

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
NO_COLUMN = Column(index=0, tokens=[Token(TokenKind.NONE)])


def columns_of(lines: Sequence[ParsedLine]) -> list[Column]:
    """Return the columns of lines that differ only in their values.

    Filler words such as "the" and "peg" are left out.
    """
    tokens_by_index = zip(*(line.tokens for line in lines), strict=True)
    columns = [Column(index, tokens) for index, tokens in enumerate(tokens_by_index)]
    _mark_chinese_disk_numbers(columns)
    return [column for column in columns if column.kind is not TokenKind.FILLER]


def value_columns_among(columns: list[Column]) -> list[Column]:
    return [column for column in columns if column.kind in VALUE_KINDS]


def values_of_the_move(columns: list[Column]) -> list[Column]:
    """Return the value columns, except those like the B in "using B" and the 4 in "step 4"."""
    outside_the_move = (TokenKind.VIA, TokenKind.STEP, TokenKind.UNRELATED)
    values = value_columns_among(columns)
    return [column for column in values if column.introduced_by not in outside_the_move]


def _column_at(columns: list[Column], index: int) -> Column:
    return columns[index] if 0 <= index < len(columns) else NO_COLUMN


def with_neighbours(columns: list[Column]) -> Iterator[tuple[Column, Column, Column]]:
    """Yield (the previous column, this column, the next column) for each column."""
    for index, column in enumerate(columns):
        yield _column_at(columns, index - 1), column, _column_at(columns, index + 1)


def _mark_chinese_disk_numbers(columns: list[Column]) -> None:
    """Mark a disk's number that comes before the word "disk", as in Chinese.

    "3号盘" is the tokens "3", "number" and "disk". In "第3个盘子" (the third disk), the number has
    the prefix "第" and the suffix "个".
    """
    for index, (prefix, number, suffix) in enumerate(with_neighbours(columns)):
        noun = _column_at(columns, index + 2)
        affixes = (prefix.word_on_first_line, suffix.word_on_first_line)
        is_ordinal = suffix.word_on_first_line == "号" or affixes == ("第", "个")
        if number.holds_numbers and is_ordinal and noun.kind is TokenKind.DISK:
            number.introduced_by = TokenKind.DISK
            noun.kind = TokenKind.FILLER  # The noun must not introduce the next value too.

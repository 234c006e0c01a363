"""This module finds the keyword that introduces each value of a line, for `move_layout.py`.

A value is a number, a letter or a peg's name. Its keyword says what it stands for:

    Move disk 1     from A       to C
              DISK       FROM         TO

Several similar lines are examined together, as if written one under another. So the functions work
on columns: the column after "from" holds the source pegs of all the lines.
"""

from collections.abc import Sequence
from itertools import pairwise

from hanoi.checking.text.columns import NO_COLUMN, Column, values_among
from hanoi.checking.text.vocabulary import KEYWORD_KINDS, VALUE_KINDS, TokenKind


def assign_keywords(columns: list[Column], header: Sequence[TokenKind]) -> None:
    """Set `keyword` on each value that has one.

    The rows of a table take their keywords from its `header`: "Disk From To" gives DISK, FROM and
    TO. For other lines, `header` is empty.
    """
    values = values_among(columns)
    if _header_fits(header, values):
        for value, keyword in zip(values, header, strict=False):
            value.keyword = keyword
    else:
        _assign_from_words(columns)
        _ignore_separating_arrows(values)


def _header_fits(header: Sequence[TokenKind], values: list[Column]) -> bool:
    if len(header) < len(values):
        return False
    # A header may have further headings, such as "Notes", under which the rows are empty.
    further_headings = header[len(values) :]
    return all(heading is TokenKind.UNRELATED for heading in further_headings)


def _assign_from_words(columns: list[Column]) -> None:
    """Give each keyword to the next value, unless another keyword or a verb comes first."""
    waiting_keyword = None
    for column, after in pairwise([*columns, NO_COLUMN]):
        if column.kind in KEYWORD_KINDS:
            waiting_keyword = column.kind
        elif column.kind is TokenKind.VERB:
            waiting_keyword = None
        elif column.kind is TokenKind.UNKNOWN and waiting_keyword is TokenKind.DISK:
            # In "disco od 1 do 3", the unknown "od" means "from", so the 1 is a peg, not the disk.
            waiting_keyword = None
        elif column.kind in VALUE_KINDS and not _is_article(column, after):
            # In Chinese, "disk" follows its number, so `columns_of` has set that keyword already.
            column.keyword = column.keyword or waiting_keyword
            waiting_keyword = None


def _is_article(column: Column, after: Column) -> bool:
    """Return whether the column is like the "a" in "to a C", where the real peg follows."""
    peg_follows = after.varies and not after.holds_numbers  # A peg differs from line to line.
    return column.may_be_an_article and peg_follows


def _ignore_separating_arrows(values: list[Column]) -> None:
    """Remove the keyword TO where it came from an arrow that only separates two parts.

    In "Step 1 -> A -> C", both A and C follow an arrow. But "1 -> A" cannot be a move, so A is not
    a target. The last arrow of a line is always taken to point at the target.
    """
    targets = [value for value in values if value.keyword is TokenKind.TO]
    doubtful_targets = targets[:-1]
    for before, value in pairwise(values):
        if value in doubtful_targets and not _may_be_a_move(before, value):
            value.keyword = None


def _may_be_a_move(source: Column, target: Column) -> bool:
    """Return whether both may be pegs. A program's pegs are all letters, numbers or names alike."""
    is_step_or_disk = source.keyword in (TokenKind.STEP, TokenKind.DISK) or source.is_a_counter
    return source.kind is target.kind and not is_step_or_disk

"""This module finds out what each number, letter or peg name stands for, for `move_layout.py`.

Similar lines are written one under another, so that their tokens form columns. A value column is
one that holds numbers, letters or peg names. This module sets its `introduced_by` to the kind of
the keyword before it:

    Move  disk  1     from  A     to  C
    Move  disk  2     from  A     to  B
                DISK        FROM      TO     <- `introduced_by`
"""

from collections.abc import Sequence
from itertools import pairwise

from hanoi.checking.text.columns import NO_COLUMN, Column, value_columns_among
from hanoi.checking.text.vocabulary import KEYWORD_KINDS, VALUE_KINDS, TokenKind


def assign_keywords(columns: list[Column], header: Sequence[TokenKind]) -> None:
    """Set `introduced_by` on each value column that has one.

    The rows of a table take their keywords from its `header`: "Disk From To" gives DISK, FROM and
    TO. For other lines, `header` is empty.
    """
    value_columns = value_columns_among(columns)
    if has_a_heading_for_each(header, len(value_columns)):
        for column, keyword in zip(value_columns, header, strict=False):
            column.introduced_by = keyword
    else:
        _assign_from_words(columns)
        _drop_false_targets(value_columns)


def has_a_heading_for_each(header: Sequence[TokenKind], column_count: int) -> bool:
    if len(header) < column_count:
        return False
    # A header may have further headings, such as "Notes", under which the rows are empty.
    return all(heading is TokenKind.UNRELATED for heading in header[column_count:])


def _assign_from_words(columns: list[Column]) -> None:
    """Let each word such as "from" mark the next value column, unless a verb comes between."""
    waiting_keyword = None
    for column, after in pairwise([*columns, NO_COLUMN]):
        if column.kind in KEYWORD_KINDS:
            waiting_keyword = column.kind
        elif column.kind is TokenKind.VERB:
            waiting_keyword = None
        elif column.kind is TokenKind.UNKNOWN and waiting_keyword is TokenKind.DISK:
            # A foreign word after "disk" might mean "from", so the next number may be a peg.
            waiting_keyword = None
        elif column.kind in VALUE_KINDS and not _is_article(column, after):
            if (
                not column.introduced_by
            ):  # The 3 in the Chinese "3号盘" (disk 3) was marked by `columns_of`.
                column.introduced_by = waiting_keyword
            waiting_keyword = None


def _is_article(column: Column, after: Column) -> bool:
    """Return whether the column is like the "a" in "to a tower C", where the real peg follows."""
    peg_follows = after.varies and not after.holds_numbers  # A peg differs from line to line.
    return column.may_be_an_article and peg_follows


def _drop_false_targets(value_columns: list[Column]) -> None:
    """Remove the keyword TO from a column whose "to" or arrow has no source peg before it.

    In "Step 1 -> A -> C", both A and C follow an arrow. But "1 -> A" cannot be a move, so A is not
    a target. The last column with the keyword TO always keeps it.
    """
    targets = [column for column in value_columns if column.introduced_by is TokenKind.TO]
    doubtful_targets = targets[:-1]
    for before, column in pairwise(value_columns):
        if column in doubtful_targets and not _may_be_a_move(before, column):
            column.introduced_by = None


def _may_be_a_move(source: Column, target: Column) -> bool:
    is_step_or_disk = (
        source.introduced_by in (TokenKind.STEP, TokenKind.DISK) or source.is_a_counter
    )
    # A program names all its pegs in one way: all with letters, all with numbers or all with names.
    return source.kind is target.kind and not is_step_or_disk

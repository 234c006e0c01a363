"""This module works out where a line has its source peg, its target peg and its disk.

It is given similar lines of a program's output, and compares their tokens (words and signs) column
by column. The result has the indexes of three tokens, counted from 0:

    Move disk 1 from A to C
    Move disk 2 from A to B   ->  MoveLayout(source_index=4, target_index=6, disk_index=2, …)

The lines are alike except for their "values": numbers, letters, and names such as "left". Each
`Column` has a `kind`, such as NUMBER or LETTER. A column of values may also be `introduced_by` a
keyword, as the A in "from A" is introduced by FROM.

A layout is never chosen because it makes the moves solve the puzzle. That would hide the very bugs
that the checker is meant to find.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hanoi.checking.text.columns import Column, columns_of, value_columns_among, values_of_the_move
from hanoi.checking.text.doubts import doubt_about_names, doubt_about_numbers
from hanoi.checking.text.false_pegs import reclassify_false_pegs
from hanoi.checking.text.keywords import assign_keywords, has_a_heading_for_each
from hanoi.checking.text.peg_columns import any_follows_from_or_to, find_peg_columns
from hanoi.checking.text.tokens import ParsedLine, Token
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.core.message import Message


class Direction(Enum):
    """This tells how a line shows which peg is the source."""

    STATED = auto()  # "1 to 3", "1 -> 3", or a row under the header "From To"
    # In these two cases, the first peg is taken for the source.
    UNKNOWN_WORD = auto()  # "1 naar 3"
    ORDER_ONLY = auto()  # "1 3", which is called a bare move


class MoveLayout(NamedTuple):
    """A layout tells which of a line's tokens make up its move, and how certain that is."""

    source_index: int
    target_index: int
    disk_index: int | None
    disk_is_labelled: bool  # A word such as "disk" introduces the disk's number.
    direction: Direction = Direction.STATED
    doubt: Message | None = None  # If the layout cannot be trusted, this says why.

    @property
    def has_direction(self) -> bool:
        return self.direction is Direction.STATED

    @property
    def is_bare(self) -> bool:
        return self.direction is Direction.ORDER_ONLY

    def peg_tokens(self, line: ParsedLine) -> tuple[Token, Token]:
        return line.tokens[self.source_index], line.tokens[self.target_index]

    def peg_names(self, line: ParsedLine) -> tuple[str, str]:
        """Return the line's own names for its source and its target, in lower case."""
        return line.tokens[self.source_index].word, line.tokens[self.target_index].word


def find_move_layout(
    lines: Sequence[ParsedLine], header: Sequence[TokenKind] = ()
) -> MoveLayout | None:
    """Return the layout of the lines, or None if they are not moves.

    If the lines are the rows of a table headed "Disk From To", `header` is DISK, FROM, TO.
    """
    columns = _classified_columns(lines, header)
    pegs = find_peg_columns(columns)
    if not pegs:
        return None
    source, target = pegs

    # The values that are left may be the disk's number, or may make us doubt the two pegs.
    leftovers = [column for column in values_of_the_move(columns) if column not in pegs]
    extra_pegs = [column for column in leftovers if _may_be_another_peg(column, source)]
    if len(lines) == 1 and extra_pegs:
        return None  # A single line such as "A B C" cannot show which two pegs make the move.
    # If several columns may hold the disk, the first is taken, but the layout gets a doubt.
    disk_columns = _possible_disk_columns(leftovers)
    doubt = doubt_about_names(source, target, extra_pegs)
    return MoveLayout(
        source_index=source.index,
        target_index=target.index,
        disk_index=disk_columns[0].index if disk_columns else None,
        disk_is_labelled=any(column.is_labelled_disk for column in disk_columns),
        direction=_direction_of(columns),
        doubt=doubt or doubt_about_numbers(source, target, disk_columns),
    )


def header_fits(rows: Sequence[ParsedLine], header: Sequence[TokenKind]) -> bool:
    """Return whether a table's header has a heading for each of the values in its rows."""
    values = value_columns_among(_classified_columns(rows, header))
    return has_a_heading_for_each(header, len(values))


def _classified_columns(lines: Sequence[ParsedLine], header: Sequence[TokenKind]) -> list[Column]:
    if lines[0].has(TokenKind.QUESTION):  # In "End on B or C? A -> C", only the end is a move.
        lines = [line.without_questions() for line in lines]
    columns = columns_of(lines)
    reclassify_false_pegs(columns, lines[0].words)  # This corrects the `kind` of ordinary words.
    assign_keywords(columns, header)  # This sets `introduced_by`.
    return columns


def _direction_of(columns: list[Column]) -> Direction:
    if any_follows_from_or_to(columns):
        return Direction.STATED
    has_unknown_word = any(column.kind is TokenKind.UNKNOWN for column in columns)
    return Direction.UNKNOWN_WORD if has_unknown_word else Direction.ORDER_ONLY


def _may_be_another_peg(column: Column, source: Column) -> bool:
    """Return whether the column is like the "(B)" in "A -> C (B)": a peg with no stated role."""
    if column.introduced_by or column.holds_numbers:
        return False
    return column.kind is source.kind and not column.may_be_an_article  # "Move a disk"


def _possible_disk_columns(columns: list[Column]) -> list[Column]:
    """Return the column after a word such as "disk", or else each column that may hold the disk.

    A disk's number goes up and down, as in 1, 2, 1, 3. So a constant or a counter is not the disk.
    """
    for column in columns:
        if column.is_labelled_disk:
            return [column]
    unlabelled = [column for column in columns if column.holds_numbers and not column.introduced_by]
    return [column for column in unlabelled if column.varies and not column.is_a_counter]

"""This module works out where a line has its source peg, its target peg and its disk.

It is given lines of a program's output that differ only in their values, which are numbers,
letters and peg names. It compares their tokens (words and signs) column by column. The result has
the indexes of three tokens, counted from 0:

    Move disk 1 from A to C
    Move disk 2 from A to B   ->  MoveLayout(source_index=4, target_index=6, disk_index=2, …)

A value's "keyword" is the word that introduces it, such as the "from" of "from A".

A layout is never chosen because it makes the moves solve the puzzle. That would hide the very bugs
that the checker is meant to find.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking.text.columns import Column, columns_of, values_among
from hanoi.checking.text.doubts import doubt_about_names, doubt_about_numbers
from hanoi.checking.text.false_pegs import correct_false_pegs
from hanoi.checking.text.keywords import assign_keywords
from hanoi.checking.text.peg_columns import find_peg_columns, has_direction
from hanoi.checking.text.tokens import ParsedLine, Token
from hanoi.checking.text.vocabulary import TokenKind
from hanoi.core.message import Message

# The values in "using B", "step 4" and "depth 2" are not part of the move.
_KEYWORDS_OUTSIDE_THE_MOVE = (TokenKind.VIA, TokenKind.STEP, TokenKind.UNRELATED)


class MoveLayout(NamedTuple):
    """A layout tells which of a line's tokens make up its move, and how certain that is."""

    source_index: int
    target_index: int
    disk_index: int | None
    disk_is_labelled: bool  # A word such as "disk" introduces the disk's number.
    # "1 to 3" and "1 -> 3" state a direction, as a table's header does. Otherwise the first peg is
    # taken for the source. Such a move is either foreign, like "1 naar 3", or bare, like "1 3".
    states_direction: bool = True
    is_foreign: bool = False
    doubt: Message | None = None  # If the layout cannot be trusted, this says why.

    @property
    def is_bare(self) -> bool:
        return not self.states_direction and not self.is_foreign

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
    if lines[0].has(TokenKind.QUESTION):  # In "How many disks? A -> C", only the end is a move.
        lines = [line.without_questions() for line in lines]
    columns = columns_of(lines)
    correct_false_pegs(columns, lines[0].words)  # This may change a column's `kind`.
    assign_keywords(columns, header)  # This sets each value's `keyword`.
    values = [
        value for value in values_among(columns) if value.keyword not in _KEYWORDS_OUTSIDE_THE_MOVE
    ]
    pegs = find_peg_columns(values, columns)
    if not pegs:
        return None
    source, target = pegs

    others = [value for value in values if value not in pegs]
    extra_pegs = [value for value in others if _may_be_another_peg(value, source)]
    # The "a" of "move a disk" looks like a peg, but is none.
    has_a_third_peg = any(not extra.may_be_an_article for extra in extra_pegs)
    if has_a_third_peg and len(lines) == 1:
        return None  # A single line such as "A B C" cannot show which two pegs make the move.
    disk_columns = _possible_disk_columns(others)
    states_direction = has_direction(values)
    has_unknown_words = any(column.kind is TokenKind.UNKNOWN for column in columns)
    doubt = doubt_about_names(source, target, extra_pegs)
    return MoveLayout(
        source_index=source.index,
        target_index=target.index,
        disk_index=disk_columns[0].index if disk_columns else None,
        disk_is_labelled=any(disk.keyword is TokenKind.DISK for disk in disk_columns),
        states_direction=states_direction,
        is_foreign=has_unknown_words and not states_direction,
        doubt=doubt or doubt_about_numbers(source, target, disk_columns),
    )


def _may_be_another_peg(value: Column, source: Column) -> bool:
    """Return whether the value is like the "(B)" in "A -> C (B)": a peg with no stated role."""
    return not value.keyword and not value.holds_numbers and value.kind is source.kind


def _possible_disk_columns(values: list[Column]) -> list[Column]:
    """Return the column after a word such as "disk", or else each column that may hold the disk.

    A disk's number goes up and down, as in 1, 2, 1, 3. So a constant or a counter is not the disk.
    """
    numeric = [value for value in values if value.holds_numbers]
    for column in numeric:
        if column.keyword is TokenKind.DISK:
            return [column]
    unlabelled = [column for column in numeric if not column.keyword]
    return [column for column in unlabelled if column.varies and not column.is_a_counter]

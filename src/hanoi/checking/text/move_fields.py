"""This module works out which values in a line are the source peg, the target peg and the disk.

It is given lines of one shape, which means that they differ only in their slots. A slot is a place
that holds a number, a letter or a peg's name. A slot's cue is the kind of the word that introduces
it, such as SOURCE for "from". Counting tokens from 0, the result is like this:

    "Move disk 1 from A to C"  ->  MoveFields(source=4, target=6, disk=2, ...)

A `TokenColumn` holds what all the lines have at one token's index, and a slot is such a column.
Its `numbers` are empty unless it holds numbers, so `if slot.numbers` asks whether it does. It
`varies` if the lines differ there, and is a running number if it only rises or falls, as a step
number does.

A board is a printout of the disks on the pegs, which must not be taken for a move.

A reading is never chosen because it solves the puzzle, since that would hide the bug in a list.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from hanoi.checking.text.columns import TokenColumn, columns_of, slots_among
from hanoi.checking.text.tokens import ParsedLine
from hanoi.checking.text.vocabulary import DIRECTIONS, TokenKind
from hanoi.core.message import Message

# A slot with one of these cues is not part of the move.
_IRRELEVANT_CUES = (TokenKind.VIA, TokenKind.STEP, TokenKind.OTHER)
_MOST_TARGET_WORDS = 2  # "Going to move disk 1 from A to C" has two.
_MOST_PEG_NAMES = 6  # This allows four pegs and two typos. A slot with more values is no peg.
_FEWEST_LINES_FOR_A_PATTERN = 3
_FEWEST_LINES_FOR_A_BOARD = 4


class MoveFields(NamedTuple):
    """This tells where a line has its move. The first three fields are indexes of tokens."""

    source: int
    target: int
    disk: int | None
    disk_is_cued: bool  # A word such as "disk" introduces the disk's number.
    states_direction: bool = True  # Words, arrows or a header tell which peg is the source.
    is_foreign: bool = False  # The line's words are unknown, so the first peg is taken as source.
    doubt: Message | None = None  # If this reading cannot be trusted, this says why.

    def peg_names(self, line: ParsedLine) -> tuple[str, str]:
        """Return the line's own names for its source and its target."""
        return line.values[self.source], line.values[self.target]


def find_move_fields(
    lines: Sequence[ParsedLine], header: Sequence[TokenKind] = ()
) -> MoveFields | None:
    """Return where lines of one shape have their pegs and disk, or None if they are not moves.

    If the lines are the rows of a table headed "Disk From To", `header` is DISK, SOURCE, TARGET.
    """
    # A prompt such as "End on B or C?" may stand before the move, and its pegs are no move.
    if lines[0].has(TokenKind.QUESTION):
        lines = [line.after_questions() for line in lines]
    columns = columns_of(lines, header)
    if _has_no_single_direction(columns):
        return None
    slots = [slot for slot in slots_among(columns) if slot.cue not in _IRRELEVANT_CUES]
    states_direction = any(slot.cue in DIRECTIONS for slot in slots)
    pegs = _pegs_by_words(slots) if states_direction else _pegs_by_order(slots)
    if len(pegs) != 2:
        return None
    source, target = pegs
    if not _may_be_a_move(columns, source, target):
        return None

    other_slots = [slot for slot in slots if slot not in pegs]
    extra_names = _slots_like_peg_names(other_slots, source)
    # The "a" in "Move a disk" looks like a peg's letter, but may be an ordinary word.
    has_a_third_name = any(not name.may_be_a_word for name in extra_names)
    if len(lines) == 1 and has_a_third_name:
        return None  # One line cannot show whether a third name is a peg.
    disks = _disk_candidates(other_slots)
    doubt = _doubt_about_names(source, target, extra_names)
    has_unknown_words = any(column.kind is TokenKind.UNKNOWN for column in columns)
    return MoveFields(
        source=source.index,
        target=target.index,
        disk=disks[0].index if disks else None,
        disk_is_cued=any(disk.cue is TokenKind.DISK for disk in disks),
        states_direction=states_direction,
        is_foreign=has_unknown_words and not states_direction,
        doubt=doubt or _doubt_about_numbers(source, target, disks),
    )


def _has_no_single_direction(columns: list[TokenColumn]) -> bool:
    """Return whether the lines have an arrow such as "<->", or too many words such as "to"."""
    kinds = [column.kind for column in columns]
    return TokenKind.TWO_WAY in kinds or kinds.count(TokenKind.TARGET) > _MOST_TARGET_WORDS


def _slots_like_peg_names(slots: list[TokenColumn], peg: TokenColumn) -> list[TokenColumn]:
    """Return the slots that have no cue, and hold letters or names just as `peg` does."""
    return [slot for slot in slots if not slot.cue and not slot.numbers and slot.kind is peg.kind]


def _disk_candidates(slots: list[TokenColumn]) -> list[TokenColumn]:
    """Return the number after a word such as "disk", or else each number that may be the disk."""
    numbers = [slot for slot in slots if slot.numbers]
    for slot in numbers:
        if slot.cue is TokenKind.DISK:
            return [slot]
    return [slot for slot in numbers if not slot.cue and slot.varies and not slot.is_running_number]


def _pegs_by_words(slots: list[TokenColumn]) -> list[TokenColumn]:
    """Return the source and the target of a line with an arrow, a "from" or a "to", or else []."""
    sources = [slot for slot in slots if slot.cue in (TokenKind.SOURCE, TokenKind.LEFT_ARROW)]
    targets = [slot for slot in slots if slot.cue is TokenKind.TARGET]
    after_on = [slot for slot in slots if slot.cue is TokenKind.ON]
    if after_on and not targets:  # Then the last "on" means "to", as in "put it on C".
        targets = [after_on[-1]]
    cued = sources + targets
    if len(cued) == 1:
        return _with_nearest_peg(cued[0], slots)
    if len(sources) == 1 and len(targets) == 1:
        return cued
    return []


def _with_nearest_peg(peg: TokenColumn, slots: list[TokenColumn]) -> list[TokenColumn]:
    """Return the source and the target, given the only one of them that has a cue.

    The other peg is the nearest slot of the same kind. If there is none, the result is empty.
    """
    # In "Disk 1 to 3", the 1 is the disk and not the source.
    disk_numbers = [slot for slot in slots if slot.numbers and slot.cue is TokenKind.DISK]
    alike = [slot for slot in slots if slot.kind is peg.kind and slot not in disk_numbers]
    before = [slot for slot in alike if slot.index < peg.index]
    after = [slot for slot in alike if slot.index > peg.index]
    if peg.cue is TokenKind.SOURCE and after:  # "from A, C"
        return [peg, after[0]]
    if not before:
        return []
    if peg.cue is TokenKind.TARGET:  # "A -> C"
        return [before[-1], peg]
    return [peg, before[-1]]  # "C <- A"


def _pegs_by_order(slots: list[TokenColumn]) -> list[TokenColumn]:
    """Return the source and the target of a line such as "A C" or "[1, 0, 2]".

    If the line is no such move, the result has fewer or more than two slots.
    """
    names = [slot for slot in slots if not slot.numbers]
    if len(names) > 2:  # A name that never changes is then an ordinary word.
        names = [slot for slot in names if slot.varies]
    if names:
        return names[:2]
    numbers = [slot for slot in slots if slot.cue is not TokenKind.DISK]
    if len(numbers) > 2 and numbers[0].is_running_number:
        _step_number, *numbers = numbers
    if len(numbers) == 3:
        _disk, source, target = numbers
        return [source, target]
    return numbers


def _may_be_a_move(columns: list[TokenColumn], source: TokenColumn, target: TokenColumn) -> bool:
    """Return whether two slots are alike, have few values, and are joined as pegs would be."""
    most_names = max(len(set(source.values)), len(set(target.values)))
    if source.kind is not target.kind or most_names > _MOST_PEG_NAMES:
        return False
    if target.cue in (TokenKind.TARGET, TokenKind.ON):  # "A to C"
        return True
    if target.index < source.index:  # "C <- A"
        return True
    between = {column.kind for column in columns if source.index < column.index < target.index}
    # Neither "[1] [2]" nor "A and C" is a move, nor are values with a title word such as "disks"
    # between them.
    if between & {TokenKind.BRACKET_GAP, TokenKind.TITLE, TokenKind.AND}:
        return False
    if source.cue in DIRECTIONS or source.kind is not TokenKind.NUMBER:  # "from 1, 3" or "A C"
        return True

    # What remains is two bare numbers, such as "1 3".
    # On one line alone, two numbers with a word between them may be anything.
    if len(source.values) == 1 and TokenKind.UNKNOWN in between:
        return False
    slots = slots_among(columns)
    is_board = all(slot.numbers for slot in slots) and _are_parts_of_a_board(slots)
    return not is_board


def _are_parts_of_a_board(slots: list[TokenColumn]) -> bool:
    """Return whether bare numbers are stacks, such as "[3, 2, 1]", or the pegs' labels, "1 2 3"."""
    rows = set(zip(*(slot.numbers for slot in slots), strict=True))
    differences = {right - left for row in rows for left, right in pairwise(row)}
    are_stacks = all(difference < 0 for difference in differences)
    # Labels count up by one and are the same on every line. A mere "1 2" may be a move.
    are_labels = differences == {1} and len(rows) == 1 and len(slots) > 2
    return are_stacks or are_labels


def _doubt_about_names(
    source: TokenColumn, target: TokenColumn, extra_names: list[TokenColumn]
) -> Message | None:
    """Return a doubt if one of the extra names could be the source or the target instead."""
    if source.cue and target.cue:
        return None
    for name in extra_names:
        follows_the_move = target.cue and name.index > target.index  # As B does in "A -> C (B)".
        if name.varies and not follows_the_move:
            return Message("It is not clear which two of the names are “from” and “to”")
    return None


def _doubt_about_numbers(
    source: TokenColumn, target: TokenColumn, disks: list[TokenColumn]
) -> Message | None:
    """Return a doubt if the numbers may have been misread. `disks` has the possible disk slots."""
    if len(disks) > 1:
        return Message("It is not clear which number is the disk")
    disk_numbers = disks[0].numbers if disks else []
    # The spacing is 1 for the disks 1, 2, 3, but 2 for 1, 3, 5 and 10 for 10, 20, 30.
    spacing = gcd(*(number - disk_numbers[0] for number in disk_numbers))
    if spacing > 1:
        return Message("The disks are not numbered one by one, so these may be their widths")
    if source.cue is TokenKind.SOURCE:
        return None  # A word such as "from" shows that the numbers are pegs.
    if _may_not_be_pegs(source.numbers, target.numbers, disk_numbers):
        return Message("It is not clear which numbers are pegs and which are disks")
    return None


def _may_not_be_pegs(sources: list[int], targets: list[int], disks: list[int]) -> bool:
    """Return whether the numbers taken for pegs behave like disks, or like the towers' heights.

    Each list has one number per line, but `disks` is empty if the lines have no third number.
    """
    if len(sources) < _FEWEST_LINES_FOR_A_PATTERN:
        return False
    pairs = zip(sources, targets, strict=True)
    moves_to_same_peg = [source for source, target in pairs if source == target]
    if len(moves_to_same_peg) > 1:
        return True  # They may be the rows of a board, such as "0 0 0".
    if not disks:
        return _first_numbers_may_be_disks(sources)
    if _are_like_heights(sources, targets, disks):
        return True
    if _are_like_disks(disks):
        return False
    return _are_like_disks(sources) or _are_like_disks(targets)


def _first_numbers_may_be_disks(first_numbers: list[int]) -> bool:
    """Return whether lines such as "1 3" may mean "disk 1 to peg 3", given their first numbers.

    Real disks go 1, 2, 1, 3, 1, 2, 1: the smallest disk alternates with various larger ones.
    In 1, 2, 1, 2 it would always alternate with the same disk, so those numbers are not disks.
    """
    of_even_moves = first_numbers[1::2]
    even_moves_are_all_equal = len(of_even_moves) > 1 and len(set(of_even_moves)) == 1
    return _are_like_disks(first_numbers) and not even_moves_are_all_equal


def _are_like_heights(*columns: list[int]) -> bool:
    """Return whether all lines, or all but one, have the same sum: "3 0 0", "2 0 1", "1 1 1"."""
    sums = [sum(row) for row in zip(*columns, strict=True)]
    lines_with_same_sum = max(Counter(sums).values())
    return lines_with_same_sum >= max(_FEWEST_LINES_FOR_A_BOARD, len(sums) - 1)


def _are_like_disks(numbers: list[int]) -> bool:
    """Return whether the first number is on exactly every second line, as the smallest disk is."""
    of_odd_moves = numbers[::2]
    of_even_moves = numbers[1::2]
    return set(of_odd_moves) == {numbers[0]} and numbers[0] not in of_even_moves

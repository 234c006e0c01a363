"""Works out which slots of a shape are the two pegs and the disk.

A slot is a place in a line that holds a value, and is known by its index among the line's tokens.
Its cue is the kind of word that introduces it, such as "from". A reading is never chosen because it
solves the puzzle, since that would hide the bug in a wrong list.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from hanoi.checking.text.columns import MAYBE_WORDS, Columns
from hanoi.checking.text.tokens import Line
from hanoi.checking.text.vocabulary import DIRECTIONS, Part
from hanoi.core.message import Message

_MOST_TARGET_WORDS = 2  # "Going to move disk 1 from A to C" has two.
_MOST_PEG_NAMES = 6  # Four pegs, and a slip or two. A slot with more holds something else.
_FEWEST_LINES_FOR_A_PATTERN = 3
_FEWEST_LINES_FOR_A_BOARD = 4


class Meaning(NamedTuple):
    """Where a line of one shape has the parts of its move, as indexes into its values."""

    source: int
    target: int
    disk: int | None
    disk_is_cued: bool  # A word such as "disk" introduces it.
    worded: bool  # Words, arrows or a header tell the direction, rather than mere order.
    doubt: Message | None  # Why this reading cannot be trusted.

    def peg_names(self, line: Line) -> tuple[str, str]:
        """The line's own names for its source and its target."""
        return line.values[self.source], line.values[self.target]


class _Pegs(NamedTuple):
    """The slots of a move's two pegs."""

    source: int
    target: int


def meaning_of(lines: Sequence[Line], header: Sequence[Part] = ()) -> Meaning | None:
    """For lines of one shape; None if they are no moves. `header` has a table's column roles."""
    columns = Columns(lines, header)
    if Part.TWO_WAY in columns.parts or columns.parts.count(Part.TARGET) > _MOST_TARGET_WORDS:
        return None
    worded = any(columns.cue(slot) in DIRECTIONS for slot in columns.slots)
    pegs = _pegs_by_words(columns) if worded else _pegs_by_order(columns)
    if not pegs or not columns.same_part(pegs.source, pegs.target):
        return None
    if any(len(set(columns.values[peg])) > _MOST_PEG_NAMES for peg in pegs):
        return None
    if not worded and _are_parts_of_a_board(columns):
        return None
    rest = [s for s in columns.slots if s not in pegs and columns.cue(s) is not Part.VIA]
    if columns.line_count == 1 and _has_third_name(columns, pegs, rest):
        return None  # One line cannot show whether that name is a peg.

    steps = [s for s in rest if columns.cue(s) is not Part.DISK and columns.counts_steps(s)]
    unexplained = [s for s in rest if s not in steps and not columns.cue(s) and columns.varies(s)]
    cued_disks = [s for s in rest if columns.cue(s) is Part.DISK and columns.is_number(s)]
    disks = cued_disks[:1] or [slot for slot in unexplained if columns.is_number(slot)]
    doubt: Message | None
    further_names = [slot for slot in unexplained if not columns.is_number(slot)]
    if further_names and not _words_fix_both_pegs(columns, pegs):
        doubt = Message("It is not clear which two of the names are “from” and “to”")
    else:
        doubt = _doubt_about_numbers(columns, pegs, disks)
    return Meaning(
        source=pegs.source,
        target=pegs.target,
        disk=disks[0] if disks else None,
        disk_is_cued=bool(cued_disks),
        worded=worded,
        doubt=doubt,
    )


def _words_fix_both_pegs(columns: Columns, pegs: _Pegs) -> bool:
    """Whether each peg has its own cue, or the two stand on either side of one with no rival."""
    uncued = [peg for peg in pegs if columns.cue(peg) is None]
    if not uncued:
        return True
    first, second = sorted(pegs)
    is_an_arrow = columns.cue(second) in (Part.TARGET, Part.BACK)
    rivals = [s for s in columns.slots if s < first and columns.same_part(s, first)]
    return is_an_arrow and not any(columns.varies(s) and not columns.cue(s) for s in rivals)


def _are_parts_of_a_board(columns: Columns) -> bool:
    """Whether bare numbers are stacks, such as "[3, 2, 1]", or the pegs' labels, "1 2 3"."""
    if not all(map(columns.is_number, columns.slots)):
        return False
    rows = {tuple(row) for row in zip(*map(columns.numbers, columns.slots), strict=True)}
    are_stacks = all(a > b for row in rows for a, b in pairwise(row))
    (first, *others), *_ = rows
    counts_up = len(others) > 1 and others == [first + 1 + place for place in range(len(others))]
    return are_stacks or (len(rows) == 1 and counts_up)


def _pegs_by_words(columns: Columns) -> _Pegs | None:
    """The pegs of a line that has an arrow, a "from" or a "to"."""
    sources = columns.cued_as(Part.SOURCE) + columns.cued_as(Part.BACK)
    targets = columns.cued_as(Part.TARGET) or columns.cued_as(Part.ON)[-1:]
    if len(sources) > 1 or len(targets) > 1:
        return None
    if sources and targets:
        return _Pegs(sources[0], targets[0])
    if sources:
        return _pegs_given_source(columns, sources[0])
    return _pegs_given_target(columns, targets[0])


def _pegs_given_source(columns: Columns, source: int) -> _Pegs | None:
    """The target follows in "from A, C", and comes first in "C <- A"."""
    candidates = _possible_partners(columns, source)
    before = [slot for slot in candidates if slot < source]
    after = [slot for slot in candidates if slot > source]
    says_from = columns.cue(source) is Part.SOURCE
    if says_from and after and not _has_obstacle_between(columns, source, after[0]):
        return _Pegs(source, after[0])
    return _Pegs(source, before[-1]) if before else None


def _pegs_given_target(columns: Columns, target: int) -> _Pegs | None:
    """The source is the nearest slot of the same kind before it, as in "A -> C"."""
    before = [slot for slot in _possible_partners(columns, target) if slot < target]
    return _Pegs(before[-1], target) if before else None


def _possible_partners(columns: Columns, peg: int) -> list[int]:
    """The slots that could be the other peg of the move."""
    slots = [s for s in _possible_pegs(columns) if s != peg and columns.same_part(s, peg)]
    if columns.is_number(peg):  # "Disk 1 to 3" does not say where from.
        return [slot for slot in slots if columns.cue(slot) is not Part.DISK]
    return slots


def _possible_pegs(columns: Columns) -> list[int]:
    """The slots that no word marks as the spare peg, a step or some other quantity."""
    return [s for s in columns.slots if columns.cue(s) not in (Part.VIA, Part.STEP, Part.OTHER)]


def _pegs_by_order(columns: Columns) -> _Pegs | None:
    """The pegs of a line such as "A C" or "[1, 0, 2]": the source first, then the target."""
    slots = _named_pegs(columns) or _numbered_pegs(columns)
    if len(slots) < 2:
        return None
    source, target = slots[:2]
    # On one line alone, two numbers with a word between them may be anything.
    is_lone = columns.line_count == 1 and columns.is_number(source)
    if is_lone and Part.UNKNOWN in columns.parts[source:target]:
        return None
    return None if _has_obstacle_between(columns, source, target) else _Pegs(source, target)


def _named_pegs(columns: Columns) -> list[int]:
    """The slots with letters or names. Among more than two, a constant one is a mere word."""
    slots = [slot for slot in _possible_pegs(columns) if not columns.is_number(slot)]
    if len(slots) > 2:
        return [slot for slot in slots if columns.varies(slot)]
    return slots


def _numbered_pegs(columns: Columns) -> list[int]:
    """The slots that are left when a step number and a disk are taken from the front."""
    slots = [slot for slot in _possible_pegs(columns) if columns.cue(slot) is not Part.DISK]
    if len(slots) > 2 and columns.counts_steps(slots[0]):
        slots = slots[1:]
    if len(slots) == 3:  # Disk, from, to.
        return slots[1:]
    too_many_numbers = len(slots) > 3 and columns.is_number(slots[0])
    return [] if too_many_numbers else slots


def _has_obstacle_between(columns: Columns, first: int, second: int) -> bool:
    """Whether something that is known not to mean "to" stands between two slots."""
    return any(
        columns.parts[column] in (Part.WALL, Part.TITLE) or columns.first_value(column) == "and"
        for column in range(first + 1, second)
    )


def _has_third_name(columns: Columns, pegs: _Pegs, rest: list[int]) -> bool:
    """Whether one of `rest` is a letter or a name like the pegs', and no word says what it is."""
    if columns.is_number(pegs.source):
        return False
    return any(
        columns.same_part(slot, pegs.source)
        and not columns.cue(slot)
        and columns.first_value(slot) not in MAYBE_WORDS
        for slot in rest
    )


def _doubt_about_numbers(columns: Columns, pegs: _Pegs, disks: list[int]) -> Message | None:
    """Why the numbers may not be what they were taken for. `disks` are the disk's candidates."""
    if len(disks) > 1:
        return Message("It is not clear which number is the disk")
    disk = disks[0] if disks else None
    if disk is not None and _go_up_in_strides(columns.numbers(disk)):
        return Message("The disks are not numbered one by one, so these may be their widths")
    if not columns.cued_as(Part.SOURCE) and _may_not_be_pegs(columns, pegs, disk):
        return Message("It is not clear which numbers are pegs and which are disks")
    return None


def _go_up_in_strides(numbers: list[int]) -> bool:
    """Whether all differences share a factor, as those of 1, 3, 5 or 10, 20, 30 do."""
    return gcd(*(number - numbers[0] for number in numbers)) > 1


def _may_not_be_pegs(columns: Columns, pegs: _Pegs, disk: int | None) -> bool:
    """Whether the numbers taken for pegs behave like disks, or like the heights of the towers."""
    if not columns.is_number(pegs.source) or columns.line_count < _FEWEST_LINES_FOR_A_PATTERN:
        return False
    sources, targets = columns.values[pegs.source], columns.values[pegs.target]
    if sum(source == target for source, target in zip(sources, targets, strict=True)) > 1:
        return True  # As in the rows of a board: "0 0 0".
    if disk is None:
        larger_disks = sources[1::2]
        larger_disks_vary = len(larger_disks) == 1 or len(set(larger_disks)) > 1
        return _behaves_like_disks(sources) and larger_disks_vary
    if _add_up_alike(columns, [*pegs, disk]):
        return True
    a_peg_behaves_like_disks = _behaves_like_disks(sources) or _behaves_like_disks(targets)
    return a_peg_behaves_like_disks and not _behaves_like_disks(columns.values[disk])


def _behaves_like_disks(values: Sequence[str]) -> bool:
    """Whether the first value comes on every other line and no more, as the smallest disk does."""
    return len(set(values[::2])) == 1 and values[0] not in values[1::2]


def _add_up_alike(columns: Columns, slots: list[int]) -> bool:
    """Whether the slots have the same sum on all lines but one, as the towers' heights do."""
    rows = zip(*map(columns.numbers, slots), strict=True)
    [(_, alike)] = Counter(map(sum, rows)).most_common(1)
    return alike >= max(_FEWEST_LINES_FOR_A_BOARD, columns.line_count - 1)

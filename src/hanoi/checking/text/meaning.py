"""Works out which slots of a shape are the two pegs and the disk.

It lays the lines of that shape out in columns, and gives each slot the cue that introduces it.
A reading is never chosen because it solves the puzzle, since that would hide the bug in a list.
"""

from collections import Counter
from collections.abc import Container, Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from hanoi.checking.text.tokens import Line
from hanoi.checking.text.vocabulary import (
    ARROW,
    CUES,
    DIRECTIONS,
    ROLES,
    SLOTS,
    Part,
    possible_parts,
)
from hanoi.core.message import Message

_CUES_OF_OTHER_THINGS = (Part.VIA, Part.STEP, Part.OTHER)  # These slots are no part of the move.
_MAYBE_WORDS = ("a", "one", "一")  # These are read as slots, but may be mere words: "Move a disk".
_FEWEST_LINES_FOR_A_CLOCK = 5  # On fewer, pegs and disks too can rise with pauses.
_MOST_TARGET_WORDS = 2  # "Going to move disk 1 from A to C" has two.
_MOST_PEG_NAMES = 6  # Four pegs, and a slip or two. A slot with more holds something else.
_FEWEST_LINES_FOR_A_PATTERN = 3
_FEWEST_LINES_FOR_A_BOARD = 4


class Meaning(NamedTuple):
    """Tells where a line of one shape has the parts of its move, as indexes into its values."""

    source: int
    target: int
    disk: int | None
    disk_is_cued: bool  # A word such as "disk" introduces it.
    worded: bool = True  # Words, arrows or a header tell the direction, rather than mere order.
    is_foreign: bool = False  # It has words, but the order must tell, since they are unknown.
    doubt: Message | None = None  # Why this reading cannot be trusted.

    def peg_names(self, line: Line) -> tuple[str, str]:
        """Return the line's own names for its source and its target."""
        return line.values[self.source], line.values[self.target]


class Column:
    """Holds the values that lines of one shape have at one place. A slot is a column of values.

    A slot's cue is the part of the word that introduces it: in "from peg A", A's cue is SOURCE.
    """

    def __init__(self, place: int, part: Part, values: tuple[str, ...]) -> None:
        self.place, self.part, self.values = place, part, values
        self.cue: Part | None = None
        self.word = values[0]
        self.varies = len(set(values)) > 1
        self.may_be_a_word = self.word in _MAYBE_WORDS and not self.varies
        self.numbers = list(map(int, values)) if part is Part.NUMBER else []

    @property
    def counts_steps(self) -> bool:
        """Return whether it is a number that only rises, as a step or a time does, or falls."""
        pairs = list(pairwise(self.numbers))
        if len(self.numbers) >= _FEWEST_LINES_FOR_A_CLOCK:
            pairs = [(a, b) for a, b in pairs if a != b]
        return bool(pairs) and (all(a < b for a, b in pairs) or all(a > b for a, b in pairs))


_EDGE = Column(0, Part.FILLER, ("",))  # This stands before the first column and after the last.


def _columns_of(lines: Sequence[Line], header: Sequence[Part]) -> list[Column]:
    """Return the columns, but for filler. A table's `header` has the cue of each slot."""
    all_values = zip(*(line.values for line in lines), strict=True)
    columns = [
        Column(place, token.part, values)
        for place, (token, values) in enumerate(zip(lines[0].shape, all_values, strict=True))
    ]
    for number, sign, noun in zip(columns, columns[1:], columns[2:], strict=False):
        before = columns[number.place - 1]
        is_ordinal = sign.word == "号" or (before.word, sign.word) == ("第", "个")
        if number.numbers and is_ordinal and noun.part is Part.DISK:  # "3号盘" is disk 3.
            number.cue, noun.part = Part.DISK, Part.FILLER
    possible_words = possible_parts([column.word for column in columns])
    columns = [column for column in columns if column.part is not Part.FILLER]
    _find_words_among_slots(columns, possible_words)
    slots = [column for column in columns if column.part in SLOTS]
    # A header may have further columns, such as notes, which the rows leave empty.
    if len(header) >= len(slots) and set(header[len(slots) :]) <= {Part.OTHER}:
        for slot, cue in zip(slots, header, strict=False):
            slot.cue = cue
    else:
        _take_cues_from_words(columns, slots)
    return columns


def _find_words_among_slots(columns: list[Column], possible_words: Container[str]) -> None:
    """Give their true part to the role in "source A", and to the "z" in "z A na C"."""
    is_foreign = any(column.part is Part.UNKNOWN for column in columns)
    if _is_a_legend(columns):
        return
    padded = [_EDGE, *columns, _EDGE]
    for before, column, after in zip(padded, columns, padded[2:], strict=False):
        if column.varies:
            continue
        if column.part is Part.NAME and column.word in ROLES:
            # A lone "src -> dst 2" ends in a name and a number, not in a label and a peg.
            is_number_of_peg = after.numbers and before.word != ARROW
            is_name_of_peg = after.part is Part.LETTER or (after.part is Part.NAME and after.varies)
            if is_number_of_peg or is_name_of_peg:
                has_cue = before.part in (Part.SOURCE, Part.TARGET, Part.VIA)  # "from source A"
                column.part = Part.FILLER if has_cue else ROLES[column.word]
        elif column.part is Part.LETTER and len(column.values) > 1:
            may_be_a_word = is_foreign or column.word in possible_words
            follows_a_cue = before.part in (*DIRECTIONS, Part.ON)
            if may_be_a_word and not follows_a_cue and after.part not in (Part.TARGET, Part.BACK):
                column.part = Part.UNKNOWN


def _is_a_legend(columns: list[Column]) -> bool:
    """Return whether each of three roles follows its peg, as in "A: source, B: spare, C: goal"."""
    slots = [column for column in columns if column.part in SLOTS]
    return [slot.word in ROLES for slot in slots] == [False, True] * 3


def _take_cues_from_words(columns: list[Column], slots: list[Column]) -> None:
    """Let each cue word speak of one slot, which comes before the next cue word or verb."""
    cue = None
    for column, after in pairwise([*columns, _EDGE]):
        if column.part in CUES:
            cue = column.part
        elif column.part is Part.VERB or (column.part is Part.UNKNOWN and cue is Part.DISK):
            cue = None  # In "disco od 1 do 3", the 1 is a peg.
        elif column.part in SLOTS:
            precedes_a_peg = after.varies and not after.numbers  # "to a peg C"
            if not (column.may_be_a_word and precedes_a_peg):
                column.cue, cue = column.cue or cue, None
    # In "Step 1 -> A -> C" the first arrow only sets off the number, so A is no target.
    targets = [slot for slot in slots if slot.cue is Part.TARGET]
    for before, slot in pairwise(slots):
        is_numbering = before.cue in (Part.STEP, Part.DISK) or before.counts_steps
        if slot in targets[:-1] and (is_numbering or before.part is not slot.part):
            slot.cue = None


def meaning_of(lines: Sequence[Line], header: Sequence[Part] = ()) -> Meaning | None:
    """Return what lines of one shape mean, if they are moves. `header` has a table's cues."""
    if lines[0].has(Part.QUESTION):
        lines = [line.after_questions() for line in lines]
    columns = _columns_of(lines, header)
    parts = [column.part for column in columns]
    if Part.TWO_WAY in parts or parts.count(Part.TARGET) > _MOST_TARGET_WORDS:
        return None
    slots = [c for c in columns if c.part in SLOTS and c.cue not in _CUES_OF_OTHER_THINGS]
    worded = any(slot.cue in DIRECTIONS for slot in slots)
    pegs = _pegs_by_words(slots) if worded else _pegs_by_order(slots)
    if len(pegs) != 2 or not _may_be_a_move(columns, *pegs):
        return None
    source, target = pegs
    rest = [slot for slot in slots if slot not in pegs]
    uncued = [slot for slot in rest if not slot.cue]
    names = [slot for slot in uncued if not slot.numbers and slot.part is source.part]
    if len(lines) == 1 and not all(name.may_be_a_word for name in names):
        return None  # One line cannot show whether a third name is a peg.

    cued_disks = [slot for slot in rest if slot.cue is Part.DISK and slot.numbers]
    disks = cued_disks[:1] or [s for s in uncued if s.numbers and s.varies and not s.counts_steps]
    doubt = _doubt_about_numbers(source, target, disks)
    # A name that follows "A -> C" cannot be one of those two.
    rivals = [name for name in names if name.place < target.place or not target.cue]
    if any(name.varies for name in rivals) and not (source.cue and target.cue):
        doubt = Message("It is not clear which two of the names are “from” and “to”")
    disk = disks[0].place if disks else None
    is_foreign = not worded and Part.UNKNOWN in parts
    return Meaning(source.place, target.place, disk, bool(cued_disks), worded, is_foreign, doubt)


def _pegs_by_words(slots: list[Column]) -> list[Column]:
    """Return the source and the target of a line that has an arrow, a "from" or a "to"."""
    sources = [slot for slot in slots if slot.cue in (Part.SOURCE, Part.BACK)]
    targets = [slot for slot in slots if slot.cue is Part.TARGET]
    cued = sources + (targets or [slot for slot in slots if slot.cue is Part.ON][-1:])
    if len(cued) > 1:
        return cued if len(sources) == 1 else []
    # The other peg is the nearest slot of the same kind. But "Disk 1 to 3" does not say where from.
    [peg] = cued
    alike = [s for s in slots if s.part is peg.part and not (s.numbers and s.cue is Part.DISK)]
    before = [slot for slot in alike if slot.place < peg.place][-1:]
    after = [slot for slot in alike if slot.place > peg.place][:1]
    if peg.cue is Part.TARGET:  # "A -> C"
        return [*before, peg]
    return [peg, *(after if after and peg.cue is Part.SOURCE else before)]  # "from A, C", "C <- A"


def _pegs_by_order(slots: list[Column]) -> list[Column]:
    """Return the source and the target of a line such as "A C" or "[1, 0, 2]"."""
    names = [slot for slot in slots if not slot.numbers]
    if len(names) > 2:  # A constant one is a mere word.
        names = [slot for slot in names if slot.varies]
    if names:
        return names[:2]
    numbers = [slot for slot in slots if slot.cue is not Part.DISK]
    if len(numbers) > 2 and numbers[0].counts_steps:
        numbers = numbers[1:]
    return numbers[1:] if len(numbers) == 3 else numbers  # Three are disk, from and to.


def _may_be_a_move(columns: list[Column], source: Column, target: Column) -> bool:
    """Return whether two slots are alike, have few values, and are joined as pegs would be."""
    most_names = max(len(set(source.values)), len(set(target.values)))
    if source.part is not target.part or most_names > _MOST_PEG_NAMES:
        return False
    if target.cue in (Part.TARGET, Part.ON) or source.place > target.place:
        return True
    between = {column.part for column in columns if source.place < column.place < target.place}
    if between & {Part.WALL, Part.TITLE, Part.AND}:
        return False
    if source.cue in DIRECTIONS or not source.numbers:
        return True
    # On one line alone, two numbers with a word between them may be anything.
    if len(source.values) == 1 and Part.UNKNOWN in between:
        return False
    slots = [column for column in columns if column.part in SLOTS]
    return not (all(slot.numbers for slot in slots) and _are_parts_of_a_board(slots))


def _are_parts_of_a_board(slots: list[Column]) -> bool:
    """Return whether bare numbers are stacks, such as "[3, 2, 1]", or the pegs' labels, "1 2 3"."""
    rows = set(zip(*(slot.numbers for slot in slots), strict=True))
    rises = {b - a for row in rows for a, b in pairwise(row)}
    return max(rises) < 0 or (rises == {1} and len(rows) == 1 and len(slots) > 2)


def _doubt_about_numbers(source: Column, target: Column, disks: list[Column]) -> Message | None:
    """Return why the numbers may not be what they were taken for. `disks` has the candidates."""
    if len(disks) > 1:
        return Message("It is not clear which number is the disk")
    disk = disks[0].numbers if disks else []
    if gcd(*(number - disk[0] for number in disk)) > 1:  # As with 1, 3, 5 or 10, 20, 30.
        return Message("The disks are not numbered one by one, so these may be their widths")
    if source.cue is not Part.SOURCE and _may_not_be_pegs(source.numbers, target.numbers, disk):
        return Message("It is not clear which numbers are pegs and which are disks")
    return None


def _may_not_be_pegs(sources: list[int], targets: list[int], disks: list[int]) -> bool:
    """Return whether the numbers taken for pegs behave like disks, or like the towers' heights."""
    if len(sources) < _FEWEST_LINES_FOR_A_PATTERN:
        return False
    if sum(source == target for source, target in zip(sources, targets, strict=True)) > 1:
        return True  # As in the rows of a board: "0 0 0".
    if not disks:
        larger_disks = sources[1::2]
        return _are_like_disks(sources) and (len(larger_disks) == 1 or len(set(larger_disks)) > 1)
    sums = Counter(map(sum, zip(sources, targets, disks, strict=True)))
    if max(sums.values()) >= max(_FEWEST_LINES_FOR_A_BOARD, len(disks) - 1):
        return True  # Heights have the same sum on every line.
    return (_are_like_disks(sources) or _are_like_disks(targets)) and not _are_like_disks(disks)


def _are_like_disks(numbers: list[int]) -> bool:
    """Return whether the first comes on every other line and no more, as the smallest disk does."""
    return len(set(numbers[::2])) == 1 and numbers[0] not in numbers[1::2]

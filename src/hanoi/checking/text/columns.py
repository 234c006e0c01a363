"""Lays lines of one shape out as a table, with a column for each token and a cue for each slot."""

from collections.abc import Sequence
from itertools import pairwise

from hanoi.checking.text.tokens import ARROW, Line
from hanoi.checking.text.vocabulary import CUES, DIRECTIONS, ROLES, SLOTS, Part

# These are read as slots, but may be mere words: "Move a disk".
MAYBE_WORDS = frozenset({"a", "one", "一"})
_FEWEST_LINES_FOR_A_CLOCK = 5  # On fewer, pegs and disks too can rise with pauses.


class Columns:
    """The values of lines that share a shape, and what their words say about each slot.

    A column is known by its index in the shape, and a slot is a column that holds values. A slot's
    cue is the part of the word that introduces it: in "from peg A", the cue of A is SOURCE.
    Nothing changes after construction.
    """

    def __init__(self, lines: Sequence[Line], header: Sequence[Part] = ()) -> None:
        """`header` has the cue of each slot, where the lines are rows under a table's header."""
        self.line_count = len(lines)
        rows = [line.values for line in lines]
        self.values: list[tuple[str, ...]] = list(zip(*rows, strict=True))  # By column.
        self.parts = [token.part for token in lines[0].shape]
        self._turn_labels_into_cues()
        self._turn_letters_into_words()
        self.slots = [column for column, part in enumerate(self.parts) if part in SLOTS]
        if self._fits(header):
            self._cues = dict(zip(self.slots, header, strict=False))
        else:
            self._cues = self._cues_from_words()
        self._forget_arrows_after_numbering()

    def cue(self, slot: int) -> Part | None:
        return self._cues.get(slot)

    def cued_as(self, cue: Part) -> list[int]:
        """The slots that have this cue."""
        return [slot for slot, part in self._cues.items() if part is cue]

    def first_value(self, column: int) -> str:
        return self.values[column][0]

    def numbers(self, slot: int) -> list[int]:
        return [int(value) for value in self.values[slot]]

    def is_number(self, column: int) -> bool:
        return self.parts[column] is Part.NUMBER

    def same_part(self, column: int, other: int) -> bool:
        """Whether both hold numbers, say, or both hold letters."""
        return self.parts[column] is self.parts[other]

    def varies(self, column: int) -> bool:
        """Whether its value differs between some of the lines."""
        return len(set(self.values[column])) > 1

    def counts_steps(self, column: int) -> bool:
        """Whether it is a number that only rises, as a step or a time does, or only falls."""
        if not self.is_number(column) or self.line_count < 2:
            return False
        pairs = list(pairwise(self.numbers(column)))
        if self.line_count >= _FEWEST_LINES_FOR_A_CLOCK and self.varies(column):
            pairs = [(a, b) for a, b in pairs if a != b]
        return all(a < b for a, b in pairs) or all(a > b for a, b in pairs)

    def _turn_labels_into_cues(self) -> None:
        """In "source A" the role is a cue, not a peg's name. In "from source A" it is filler."""
        columns = [column for column, part in enumerate(self.parts) if part is not Part.FILLER]
        follows_cue = False
        for column, following in pairwise(columns):
            if self._is_label(column, following):
                role = ROLES[self.first_value(column)]
                self.parts[column] = Part.FILLER if follows_cue else role
            follows_cue = self.parts[column] in (Part.SOURCE, Part.TARGET, Part.VIA)

    def _turn_letters_into_words(self) -> None:
        """Among unknown words, a letter that never changes is one too, as in "de A a C"."""
        if self.line_count < 2 or Part.UNKNOWN not in self.parts:
            return
        columns = [column for column, part in enumerate(self.parts) if part is not Part.FILLER]
        parts = [None, *(self.parts[column] for column in columns), None]
        for before, column, after in zip(parts, columns, parts[2:], strict=False):
            is_a_peg = before in (*DIRECTIONS, Part.ON) or after in (Part.TARGET, Part.BACK)
            if self.parts[column] is Part.LETTER and not (is_a_peg or self.varies(column)):
                self.parts[column] = Part.UNKNOWN

    def _is_label(self, column: int, following: int) -> bool:
        """Whether a column is a role that never changes, and the following one holds its peg."""
        is_role = self.parts[column] is Part.NAME and self.first_value(column) in ROLES
        if not is_role or self.varies(column):
            return False
        if self.parts[following] is Part.NAME:
            return self.varies(following)
        if self.is_number(following):
            # A lone "src -> dst 2" ends in a name and a number, not in a label and a peg.
            return self.first_value(column - 1) != ARROW
        return self.parts[following] is Part.LETTER

    def _fits(self, header: Sequence[Part]) -> bool:
        """Whether a header has a title for each slot. Further columns, such as notes, are empty."""
        further = header[len(self.slots) :]
        return len(header) >= len(self.slots) and all(part is Part.OTHER for part in further)

    def _cues_from_words(self) -> dict[int, Part]:
        """Each cue word speaks of one slot, which comes before the next cue word or verb."""
        cues = {}
        marks = [
            column for column, part in enumerate(self.parts) if part in CUES or part is Part.VERB
        ]
        for mark, next_mark in pairwise([*marks, len(self.parts)]):
            slots = [slot for slot in self.slots if mark < slot < next_mark]
            if self.parts[mark] is Part.DISK:  # In "disco de 1 a 3", the 1 is a peg.
                slots = [slot for slot in slots if Part.UNKNOWN not in self.parts[mark:slot]]
            if (number := self._number_before_disk(mark)) is not None:
                cues[number] = Part.DISK
            elif slots and self.parts[mark] is not Part.VERB:
                cues[self._first_real_slot(slots)] = self.parts[mark]
        return cues

    def _number_before_disk(self, column: int) -> int | None:
        """Return the slot of the 3 in "3号盘" or "第3个盘子" (disk 3), but not in "3个盘子"."""
        number = column - 2
        if self.parts[column] is not Part.DISK or number < 0 or not self.is_number(number):
            return None
        before, after = self.first_value(number - 1), self.first_value(number + 1)
        return number if after == "号" or (before, after) == ("第", "个") else None

    def _first_real_slot(self, slots: list[int]) -> int:
        """The first slot, or the second where the first is a mere word, as in "to a peg C"."""
        if len(slots) == 1:
            return slots[0]
        first, second = slots[:2]
        may_be_word = self.first_value(first) in MAYBE_WORDS and not self.varies(first)
        second_may_be_peg = not self.is_number(second) and self.varies(second)
        return second if may_be_word and second_may_be_peg else first

    def _forget_arrows_after_numbering(self) -> None:
        """In "Step 1 -> A -> C" the first arrow only sets off the number, so A is no target."""
        for target in self.cued_as(Part.TARGET)[:-1]:
            if not self._follows_numbering(target):
                break
            del self._cues[target]

    def _follows_numbering(self, slot: int) -> bool:
        """Whether the slot before this one is a step or a disk, or anything else but a peg."""
        earlier = [other for other in self.slots if other < slot]
        if not earlier:
            return False
        previous = earlier[-1]
        if self.cue(previous) in (Part.SOURCE, Part.BACK):
            return False
        return (
            self.cue(previous) in (Part.STEP, Part.DISK)
            or self.counts_steps(previous)
            or not self.same_part(previous, slot)
        )

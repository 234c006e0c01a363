"""Works out which slots of a shape are the two pegs and the disk, from the words around them."""

from collections.abc import Sequence
from itertools import pairwise
from math import gcd
from typing import NamedTuple

from hanoi.checking.tokens import NAME, NUMBER, SLOTS, Line
from hanoi.checking.vocabulary import ROLES
from hanoi.core.message import Message

_CUES = ("source", "target", "back", "on", "via", "disk", "step", "other", "verb")
_WORDLIKE = {"a", "one", "一"}


class Meaning(NamedTuple):
    """Indexes into a line's values."""

    source: int
    target: int
    disk: int | None
    steps: tuple[int, ...]
    worded: bool  # By words, arrows or a table's header, as opposed to mere order.
    doubt: Message | None = None


def meaning_of(lines: Sequence[Line], header: Sequence[str] = ()) -> Meaning | None:
    """For lines of one shape; None if that is no move. `header` has a table's column roles."""
    return _Columns(lines, header).meaning()


class _Columns:
    def __init__(self, lines: Sequence[Line], header: Sequence[str]) -> None:
        self.parts = [part for part, _ in lines[0].shape]
        self.columns = list(zip(*(line.values for line in lines), strict=True))
        self._find_labels()
        self.slots = [index for index, part in enumerate(self.parts) if part in SLOTS]
        self.cues = self._cues()
        # A table may end in columns that are empty.
        if len(header) >= len(self.slots) and set(header[len(self.slots) :]) <= {"other"}:
            self.cues = dict(zip(self.slots, header, strict=False))

    def _find_labels(self) -> None:
        """In "from source A" the role is a label, not a peg's name."""
        items = [index for index, part in enumerate(self.parts) if part != "plain"]
        after_cue = False
        for index, following in pairwise(items):
            role, then = ROLES.get(self.columns[index][0]), self.parts[following]
            # A lone "src -> dst 2" ends in a name and a number, not in a label and a peg.
            doubtful = then == NAME or (then == NUMBER and self.columns[index - 1][0] == "→")
            is_value = then in SLOTS and (not doubtful or (self.varies(following) and then == NAME))
            if self.parts[index] == NAME and role and is_value and not self.varies(index):
                self.parts[index] = "plain" if after_cue else role
            after_cue = self.parts[index] in ("source", "target", "via")

    def varies(self, index: int) -> bool:
        return len(set(self.columns[index])) > 1

    def counts(self, index: int) -> bool:
        """Whether a number only ever rises, or only ever falls, as a step number does."""
        if self.parts[index] != NUMBER:
            return False
        changes = {(a < b) - (a > b) for a, b in pairwise(map(int, self.columns[index]))}
        return changes in ({1}, {-1})

    def _cues(self) -> dict[int, str]:
        """The slots that a cue such as "from" speaks of."""
        cues = {}
        marks = [index for index, part in enumerate(self.parts) if part in _CUES]
        for mark, end in pairwise([*marks, len(self.parts)]):
            span = [slot for slot in self.slots if mark < slot < end]
            counted = (
                mark > 1
                and self.parts[mark - 2] == NUMBER
                and self.columns[mark - 1][0] in ("号", "个")
            )
            if counted and self.parts[mark] == "disk":  # "3号盘": the number comes first.
                cues[mark - 2] = "disk"
            elif span and self.parts[mark] != "verb":
                # A constant "a" or "one" may be a mere word; a constant number or peg is a value.
                wordlike = self.columns[span[0]][0] in _WORDLIKE and not self.varies(span[0])
                skip = (
                    wordlike and span[1:] and self.parts[span[1]] != NUMBER and self.varies(span[1])
                )
                cues[span[bool(skip)]] = self.parts[mark]
        return cues

    def cued(self, cue: str) -> list[int]:
        return [slot for slot, part in self.cues.items() if part == cue]

    def meaning(self) -> Meaning | None:
        if "both" in self.parts or self.parts.count("target") > 2:
            return None
        worded = any(map(self.cued, ("source", "target", "back")))
        pegs = self._worded_pegs() if worded else self._bare_pegs()
        if not pegs or self.parts[pegs[0]] != self.parts[pegs[1]]:
            return None
        rest = [slot for slot in self.slots if slot not in pegs and self.cue(slot) != "via"]
        spare = [
            s for s in rest if self.parts[s] == self.parts[pegs[0]] != NUMBER and not self.cue(s)
        ]
        if len(self.columns[0]) == 1 and {self.columns[slot][0] for slot in spare} - _WORDLIKE:
            return None  # One line cannot show whether a further name is a peg.
        steps = tuple(slot for slot in rest if self.cue(slot) != "disk" and self.counts(slot))
        named = [slot for slot in rest if self.cue(slot) == "disk" and self.parts[slot] == NUMBER]
        unnamed = [s for s in rest if s not in steps and not self.cue(s) and self.varies(s)]
        disks = named[:1] or [slot for slot in unnamed if self.parts[slot] == NUMBER]
        doubt = self._doubt(pegs, disks)
        if not worded and any(self.parts[slot] != NUMBER for slot in unnamed):
            doubt = Message("It is not clear which two of the names are “from” and “to”")
        return Meaning(*pegs, disks[0] if disks else None, steps, worded, doubt)

    def _doubt(self, pegs: tuple[int, int], disks: list[int]) -> Message | None:
        if len(disks) > 1:
            return Message("It is not clear which number is the disk")
        numbers = [int(value) for slot in disks for value in self.columns[slot]]
        if gcd(*(number - numbers[0] for number in numbers)) > 1:
            return Message("The disks are not numbered one by one, so these may be their widths")
        if not self.cued("source") and self._looks_like_disks(pegs, disks):
            return Message("It is not clear which numbers are pegs and which are disks")
        return None

    def cue(self, slot: int) -> str:
        return self.cues.get(slot, "")

    def _worded_pegs(self) -> tuple[int, int] | None:
        sources = self.cued("source") + self.cued("back")
        targets = self.cued("target") or self.cued("on")[-1:]
        # In "Step 1 -> A -> C" the first arrow only sets off a number.
        while len(targets) + bool(sources) > 1 and targets and self._sets_off(targets[0], sources):
            self.cues.pop(targets.pop(0))
        if len(sources) > 1 or len(targets) > 1:
            return None
        if sources and targets:
            return sources[0], targets[0]
        (known,) = sources or targets or (None,)
        if known is None:
            return None
        alike = [s for s in self.slots if s != known and self.parts[s] == self.parts[known]]
        free = [slot for slot in alike if self.cue(slot) not in ("via", "step", "other")]
        if self.parts[known] == NUMBER:  # "Disk 1 to 3" does not say where from.
            free = [slot for slot in free if self.cue(slot) != "disk"]
        before, after = [s for s in free if s < known], [s for s in free if s > known]
        if self.cued("source") and after and not self._foreign(known, after[0]):
            return known, after[0]
        if before:
            return (known, before[-1]) if sources else (before[-1], known)
        return None

    def _sets_off(self, target: int, sources: list[int]) -> bool:
        before = [slot for slot in self.slots if slot < target][-1:]
        if target in sources or not before or before[0] in sources:
            return False
        is_label = self.cue(before[0]) in ("step", "disk") or self.counts(before[0])
        several = len(self.cued("target")) > 1
        return several and (is_label or self.parts[before[0]] != self.parts[target])

    def _bare_pegs(self) -> tuple[int, int] | None:
        free = [slot for slot in self.slots if self.cue(slot) not in ("via", "step", "other")]
        pegs = [slot for slot in free if self.parts[slot] != NUMBER]
        if len(pegs) > 2:
            pegs = [slot for slot in pegs if self.varies(slot)]
        if not pegs:
            pegs = [slot for slot in free if self.cue(slot) != "disk"]
            if len(pegs) > 2 and len(self.columns[0]) > 1:
                pegs = [slot for slot in pegs[:1] if not self.counts(slot)] + pegs[1:]
            if len(pegs) == 3:
                pegs = pegs[1:]  # [disk, from, to]
        if len(pegs) < 2 or (len(pegs) > 2 and self.parts[pegs[0]] == NUMBER):
            return None
        return None if self._foreign(pegs[0], pegs[1]) else (pegs[0], pegs[1])

    def _foreign(self, first: int, second: int) -> bool:
        """Whether something between two pegs might mean anything but "to"."""
        between = range(first + 1, second)
        strange = ("unknown", "wall", "title")
        return any(self.parts[i] in strange or self.columns[i][0] == "and" for i in between)

    def _looks_like_disks(self, pegs: tuple[int, int], disks: list[int]) -> bool:
        """Grounds for doubt alone: a reading is never chosen because it solves the puzzle."""
        if self.parts[pegs[0]] != NUMBER or len(self.columns[0]) < 3:
            return False

        def alternates(slot: int) -> bool:  # The smallest disk makes every other move.
            column = self.columns[slot]
            return len(set(column[::2])) == 1 and column[0] not in column[1::2]

        if disks:
            rows = zip(*(map(int, self.columns[slot]) for slot in (*pegs, disks[0])), strict=True)
            is_board = len(set(map(sum, rows))) == 1 and len(self.columns[0]) > 3
            return is_board or (not alternates(disks[0]) and any(map(alternates, pegs)))
        others = self.columns[pegs[0]][1::2]
        return alternates(pegs[0]) and len(set(others)) >= min(2, len(others))

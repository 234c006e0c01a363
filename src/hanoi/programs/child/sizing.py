"""Puts the job's size into the outermost call of the recursive function, and into its lists."""

from typing import Any

from hanoi.programs.child.lists import Lists, Watched, tower_like
from hanoi.programs.recording import MOST_DISKS_SHOWN, Job, Outline, Recording, pegs_towards


class Sizer:
    """Owns what is known about where the program's count comes from."""

    def __init__(self, job: Job, recording: Recording, lists: Lists) -> None:
        self.has_read_the_size = False
        self.may_resize = True  # Not if the call is made with the size already.
        self.has_resized = False
        self._job = job
        self._recording = recording
        self._lists = lists

    def settle(self, outline: Outline, values: dict[str, Any], caller_line: int) -> None:
        """`values` are the call's arguments, which this may change."""
        job, recording, given = self._job, self._recording, values[outline.counter]
        self._name_empty_pegs(outline, values)
        count = as_count(given)
        if count is None and given is not None:
            return  # Such as the text that `input` gave. The program will fail by itself.
        if count is None:  # The function has a default of its own.
            tower = self._lists.find_tower(None)
            own_size = len(tower.items) if tower else 0
        else:
            recording.count_offset = self._offset(outline, caller_line, count)
            own_size = count - recording.count_offset
            tower = self._lists.find_tower(own_size)
        keeps_it = job.keeps_own_size and 1 <= own_size <= MOST_DISKS_SHOWN
        recording.size = size = own_size if keeps_it else job.size
        if self.may_resize and (size != own_size or count is None):
            self.has_resized = self._resize(outline, values, tower, size)
            if not self.has_resized:
                recording.size, recording.cannot_resize = own_size, size != own_size
        if tower:
            self._lists.rank_disks(tower)

    def _resize(
        self, outline: Outline, values: dict[str, Any], tower: Watched | None, size: int
    ) -> bool:
        """False if the disks are objects, of which no more can be made."""
        given = values[outline.counter]
        count: object = size + self._recording.count_offset
        if isinstance(given, list):
            count = tower_like(given or [1], size)
        disks = tower_like(tower.items, size) if tower else []
        if count is None or disks is None:
            return False
        values[outline.counter] = count
        if tower:
            tower.refill(disks)
        return True

    def _offset(self, outline: Outline, caller_line: int, count: int) -> int:
        """What the call adds to the size: a function that counts from 0 is given n - 1."""
        offset = outline.count_offsets.get(caller_line, 0) if self.may_resize else 0
        # "i + 1" is usually a loop over sizes, unless it is just one more than was read.
        is_a_loop = offset > 0 and not (self.has_read_the_size and count == self._job.size + offset)
        return 0 if is_a_loop else offset

    def _name_empty_pegs(self, outline: Outline, values: dict[str, Any]) -> None:
        """The program may have asked for the pegs' names, and got empty lines."""
        if len(outline.pegs) == 3 and all(values[peg] == "" for peg in outline.pegs):
            for peg, letter in zip(outline.pegs, pegs_towards(self._job.goal), strict=True):
                values[peg] = letter


def as_count(value: object) -> int | None:
    """A count is a number, or a list of the disks."""
    if isinstance(value, list):
        return len(value)
    return value if type(value) is int else None

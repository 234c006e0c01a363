"""Detects the moves of a program that keeps them in Python lists, and may never print them.

This runs inside the student's process. After every line, the tracer has `ListWatcher` check which
lists have changed their length. A program can use a list in two ways.

It can use each list as a peg that holds disks. With `a, c = [3, 2, 1], []`, we write these events:

    c.append(a.pop())           tower a 3       Only before the first move: `a` starts with 3 disks.
                                move a c 1      Disk 1 has gone from `a` to `c`.

Or it can use a list as a log of its moves:

    moves.append(("A", "C"))    append …        The program has logged the move ('A', 'C').
"""

from collections import deque
from collections.abc import Callable, Container, Mapping
from itertools import islice
from typing import Any, NamedTuple

from hanoi.running.child.find_lists import find_lists, name_lists
from hanoi.running.child.value_text import text_of_move

_MOST_ITEMS_REMEMBERED = 64  # This limit keeps the watching quick.
_UNKNOWN_DISK = 0


class _WatchedList:
    """One of the program's lists, and what it held when we last looked."""

    def __init__(self, items: list[Any] | deque[Any], *, holds_other_lists: bool) -> None:
        self.items = items  # This is the program's own list, so it changes as that runs.
        self.holds_other_lists = holds_other_lists  # This is true of `pegs = [a, b, c]`.
        self.remember()

    def remember(self) -> None:
        self.old_length = len(self.items)
        self.old_items = list(islice(self.items, _MOST_ITEMS_REMEMBERED))

    @property
    def growth(self) -> int:
        """How many items the list has gained since we last looked. It is negative for a loss."""
        return len(self.items) - self.old_length

    def new_items(self) -> list[Any]:
        """Return the items that the list has gained, whether by `append` or by `insert`."""
        start = self._index_of_first_new_item()
        return [self.items[index] for index in range(start, start + self.growth)]

    def _index_of_first_new_item(self) -> int:
        """Return the old index of the first item that was pushed to the right, or else the end.

        If [2, 3] has become [1, 2, 3], the 2 was pushed from index 0, so the new item is there.
        """
        for index, old_item in enumerate(self.old_items):
            has_left_its_place = self.items[index] is not old_item
            if has_left_its_place and self.items[index + self.growth] is old_item:
                return index
        return self.old_length


class _Source(NamedTuple):
    """The list that a disk is taken from, and what it held before that."""

    items: list[Any] | deque[Any]
    items_before: list[Any]


class _Pop(NamedTuple):
    """A list has lost an item, which may be a disk on its way to another list."""

    source: _Source
    known_list_ids: Container[int]  # These are the lists that were being watched at the time.


class ListWatcher:
    """Writes an event whenever a disk goes from one list to another, or a move is logged.

    A move may take two lines, in either order. It is always written when the disk is put down:

        disk = a.pop()      `_popped` notes `a`.
        c.append(disk)      The move is written.

        c.append(a[-1])     The move is written, and `_still_to_pop` notes `a`.
        a.pop()             This is ignored.
    """

    def __init__(self, write: Callable[..., None]) -> None:
        self._write = write
        self._lists: list[_WatchedList] = []
        self.name_by_id: dict[int, str] = {}  # This has the name of each list, by its `id`.
        self._have_moves_begun = False
        self._starting_disks: list[Any] = []  # The starting peg had these before the first move.
        self._popped: _Pop | None = None
        self._still_to_pop: _WatchedList | None = None

    def watch(self, scopes: list[Mapping[str, object]]) -> None:
        """Watch the lists in these scopes, such as `globals()`, instead of any earlier lists."""
        if self._have_moves_begun:
            return  # The lists must keep the names that the moves have used.
        lists = find_lists(scopes)
        self.name_by_id = name_lists(lists)
        ids_of_holders = {id(holder) for found in lists for holder in found.holders}
        self._lists = [
            _WatchedList(found.items, holds_other_lists=id(found.items) in ids_of_holders)
            for found in lists
        ]

    def report_changes(self) -> None:
        """Write events for how the lists have changed since the last call."""
        changed = [watched for watched in self._lists if len(watched.items) != watched.old_length]
        if not changed:
            return
        # The lists that have shrunk come first, because a disk is taken before it is put down.
        for watched in sorted(changed, key=lambda watched: watched.growth):
            self._report_change(watched)
            watched.remember()

    def report_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        if id(items) not in self.name_by_id:
            return
        if not self._have_moves_begun:
            starting_peg = self._first_list_of_disks()
            if not starting_peg:
                return
            self._report_tower(_Source(starting_peg.items, starting_peg.old_items))
        source, target = self._name_of(items), ""
        self._write("move", source, target, _UNKNOWN_DISK)

    def _report_change(self, changed: _WatchedList) -> None:
        """Handle a list that has lost or gained items, as the class's docstring shows."""
        if changed.growth < 0:
            if changed is self._still_to_pop:
                self._still_to_pop = None
            else:
                self._popped = _Pop(_Source(changed.items, changed.old_items), self.name_by_id)
            return

        new_items = changed.new_items()
        newest = new_items[-1]
        popped, self._popped = self._popped, None
        if _describes_a_move(newest):  # The list is a log of moves, and not a peg.
            for move in new_items:
                self._write("append", id(changed.items), text_of_move(move, self.name_by_id))
        elif popped and self._is_start_of_move(popped, newest, target=changed):
            self._report_move(newest, popped.source, target=changed)
        else:
            self._still_to_pop = peg = self._list_ending_with(newest, other_than=changed)
            if peg:
                self._report_move(newest, _Source(peg.items, peg.old_items), target=changed)

    def _is_start_of_move(self, pop: _Pop, disk: object, target: _WatchedList) -> bool:
        """Return whether a pop may have given this disk, unlike `tasks.pop()` or `sizes.pop()`."""
        source = pop.source
        if id(source.items) not in self.name_by_id or id(target.items) not in pop.known_list_ids:
            return False  # The two lists have not been in use at the same time.
        items_of_same_type = [item for item in source.items_before if type(item) is type(disk)]
        if type(disk) is int and not self._have_moves_begun:
            return disk in items_of_same_type
        # A faulty program may pop one disk and put down another, and that move must be reported.
        return bool(items_of_same_type)

    def _report_move(self, disk: object, source: _Source, target: _WatchedList) -> None:
        if source.items is target.items:
            return  # A disk that is put back was only looked at.
        if not self._have_moves_begun:
            self._report_tower(source)
        source_name, target_name = self._name_of(source.items), self._name_of(target.items)
        self._write("move", source_name, target_name, self._number_of(disk))

    def _report_tower(self, starting_peg: _Source) -> None:
        self._have_moves_begun = True
        self._starting_disks = starting_peg.items_before
        self._write("tower", self._name_of(starting_peg.items), len(self._starting_disks))

    def _name_of(self, items: object) -> str:
        return self.name_by_id[id(items)]

    def _number_of(self, disk: object) -> int:
        """Return the disk's rank by size. Of the disks [30, 20, 10], 10 is disk 1."""
        if type(disk) is not int:
            return _UNKNOWN_DISK
        return len(
            [other for other in self._starting_disks if type(other) is int and other <= disk]
        )

    def _list_ending_with(self, disk: object, other_than: _WatchedList) -> _WatchedList | None:
        for watched in self._lists:
            if watched is not other_than and watched.items and watched.items[-1] is disk:
                return watched
        return None

    def _first_list_of_disks(self) -> _WatchedList | None:
        """Guess the starting peg before any move. A list of peg names or of pegs is not one."""
        for watched in self._lists:
            items = watched.items
            if items and not watched.holds_other_lists and not isinstance(items[0], str):
                return watched
        return None


def _describes_a_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)

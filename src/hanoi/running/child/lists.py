"""Detects the moves of a program that keeps them in Python lists, and may never print them.

This runs inside the student's process. After every line, the tracer has `ListWatcher` check which
lists have changed their length. A program can use a list in two ways.

It can use each list as a peg that holds disks. With `a, c = [3, 2, 1], []`, we write these events:

    c.append(a.pop())           tower a 3       Only before the first move: `a` starts with 3 disks.
                                move a c 1      Disk 1 has gone from `a` to `c`.

Or it can use a list as a log of its moves:

    moves.append(("A", "C"))    append …        The program has logged the move ('A', 'C').
"""

import operator
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from hanoi.running.child.find_lists import FoundList, find_lists, name_lists
from hanoi.running.child.value_text import text_of_move

_MOST_ITEMS_REMEMBERED = 64  # This limit keeps the watching quick.
_UNKNOWN_DISK = 0


class _WatchedList:
    """One of the program's lists, and what it held when we last looked."""

    def __init__(self, found: FoundList, name: str) -> None:
        self.name = name
        self.items = found.items  # This is the program's own list, so it changes as that runs.
        self.containers = found.containers  # For `pegs["A"]`, these include the dict `pegs`.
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
        start = self._index_of_insertion()
        return [self.items[index] for index in range(start, start + self.growth)]

    def _index_of_insertion(self) -> int:
        """Return the index of the first new item. It is 0 if [2, 3] has become [1, 2, 3]."""
        items, growth = self.items, self.growth
        old_items_stayed_in_place = all(map(operator.is_, items, self.old_items))
        if not old_items_stayed_in_place:
            # An insertion shifts the items after it by `growth`, so find the first shifted one.
            # In the example, the old item 2 has gone from index 0 to index 1.
            for index, old_item in enumerate(self.old_items):
                if items[index] is not old_item and items[index + growth] is old_item:
                    return index
        return self.old_length  # The new items were appended.


class _Removal(NamedTuple):
    """The list that a disk is taken from, and what it held before that."""

    source: _WatchedList
    disks_before: list[Any]


class ListWatcher:
    """Writes an event whenever a disk goes from one list to another, or a move is logged."""

    def __init__(self, write: Callable[..., None]) -> None:
        self._write = write
        self._lists: list[_WatchedList] = []
        self.name_by_id: dict[int, str] = {}  # This has the name of each list, by its `id`.
        # These are the disks that the starting peg had. They are unknown until the first move.
        self._starting_disks: list[Any] = []

        # A move may take two lines, in either order. Between the two, one of these fields is set.
        # `disk = a.pop()` sets this one, and `c.append(disk)` then writes the move.
        self._removal_awaiting_append: _Removal | None = None
        # `c.append(a[-1])` writes the move and sets this one to `a`. Then `a.pop()` is ignored.
        self._source_awaiting_pop: _WatchedList | None = None

    def watch(self, scopes: list[Mapping[str, object]]) -> None:
        """Watch the lists in these scopes, such as `globals()`, instead of any earlier lists."""
        if self._starting_disks or self._removal_awaiting_append:
            return  # The disks have begun to move, so the lists must keep their names.
        lists = find_lists(scopes)
        self.name_by_id = name_lists(lists)
        self._lists = [_WatchedList(found, self.name_by_id[id(found.items)]) for found in lists]

    def report_changes(self) -> None:
        """Write events for how the lists have changed since the last call."""
        changed = [watched for watched in self._lists if len(watched.items) != watched.old_length]
        if not changed:
            return
        # The lists that have shrunk come first, because a disk is taken before it is put down.
        for watched in sorted(changed, key=lambda watched: watched.growth):
            if watched.growth > 0:
                self._on_growth(watched)
            else:
                self._on_shrinking(watched)
            watched.remember()

    def report_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        if id(items) not in self.name_by_id:
            return
        if not self._starting_disks:
            starting_peg = self._first_list_of_disks()
            if not starting_peg:
                return
            self._report_tower(starting_peg, starting_peg.old_items)
        source, target = self.name_by_id[id(items)], ""
        self._write("move", source, target, _UNKNOWN_DISK)

    def _on_shrinking(self, source: _WatchedList) -> None:
        if source is self._source_awaiting_pop:
            self._source_awaiting_pop = None
        else:
            self._removal_awaiting_append = _Removal(source, source.old_items)

    def _on_growth(self, target: _WatchedList) -> None:
        new_items = target.new_items()
        newest = new_items[-1]
        removal = self._removal_awaiting_append
        self._removal_awaiting_append = None
        if _describes_a_move(newest):  # The list is a log of moves, and not a peg.
            for move in new_items:
                self._write("append", id(target.items), text_of_move(move, self.name_by_id))
        elif removal:  # The disk was taken first, as by `disk = a.pop()`.
            self._report_move(newest, removal, target)
        else:  # The disk may still be on its old peg too, as after `c.append(a[-1])`.
            source = self._list_ending_with(newest, other_than=target)
            self._source_awaiting_pop = source
            if source:
                self._report_move(newest, _Removal(source, source.old_items), target)

    def _report_move(self, disk: object, removal: _Removal, target: _WatchedList) -> None:
        if removal.source is target:
            return  # A disk that is put back was only looked at.
        if not self._starting_disks:
            self._report_tower(removal.source, removal.disks_before)
        self._write("move", removal.source.name, target.name, self._number_of(disk))

    def _report_tower(self, starting_peg: _WatchedList, disks: list[Any]) -> None:
        self._starting_disks = disks
        self._write("tower", starting_peg.name, len(disks))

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
        container_ids = {id(value) for watched in self._lists for value in watched.containers}
        for watched in self._lists:
            holds_lists = id(watched.items) in container_ids
            if watched.items and not holds_lists and not isinstance(watched.items[0], str):
                return watched
        return None


def _describes_a_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)

"""Watches the lists that a program can reach: its pegs, and any list that collects its moves.

This runs inside the student's process. The tracer has us look at the lists after every line. If
`c.append(a.pop())` has made `a` shorter and `c` longer, we write a "move" event from "a" to "c". If
`moves.append(("A", "C"))` has added a whole move to a list, we write an "append" event.

Before the first move we write one "tower" event, which names the starting peg and counts its disks.

A move may take two lines, in either order:

    disk = a.pop()        `a` has shrunk. We remember that, and write nothing yet.
    c.append(disk)        `c` has grown, so we write the move.

    c.append(a[-1])       `c` has grown by the top disk of `a`, so we write the move at once.
    a.pop()               `a` has shrunk. We ignore that, because the move is already written.

A list's path is the names and keys that lead to it, such as ("pegs", "A", "disks") for
`pegs["A"].disks`. Its name in an event is the part that tells it from the other lists, here "A".
"""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

# These limits keep the watching quick, however much data the program has.
_MOST_LISTS = 24
_MOST_ITEMS = 64
_LONGEST_PATH = 4
_LONGEST_TEXT = 200
_UNKNOWN_DISK = 0


class _WatchedList:
    """One list, how the program reaches it, and what it held when we last looked."""

    def __init__(
        self,
        items: list[Any] | deque[Any],
        path: tuple[str, ...],
        values_on_path: tuple[object, ...],
    ) -> None:
        self.items = items
        self.path = path  # For `pegs["A"].disks`, this is ("pegs", "A", "disks").
        self.values_on_path = values_on_path  # These are `pegs`, `pegs["A"]` and the list.
        self.remember()

    @property
    def growth(self) -> int:
        """How many items the list has gained since we last looked. It is negative for a loss."""
        return len(self.items) - self.earlier_length

    def remember(self) -> None:
        self.earlier_length = len(self.items)
        self.earlier_items = list(islice(self.items, _MOST_ITEMS))


class _Removal(NamedTuple):
    """The first half of a move: the list that loses a disk, and what it held before."""

    source: _WatchedList
    disks_before: list[Any]


class ListWatcher:
    """Writes an event whenever a disk goes from one list to another, or a move is appended."""

    def __init__(self, write: Callable[..., None]) -> None:
        self._write = write
        self._watched: list[_WatchedList] = []
        # The keys are `id()`s. Both `pegs["A"].disks` and its owner `pegs["A"]` map to "A".
        self._name_by_id: dict[int, str] = {}
        # This is empty until the first move, and then holds the disks of the starting peg.
        self._all_disks: list[Any] = []
        # The next two are set only between the two lines of a move, and are otherwise None.
        # After `disk = a.pop()`, this waits for the list that the disk is put on.
        self._pending_removal: _Removal | None = None
        # After `c.append(a[-1])`, this is `a`, whose coming `pop` is a part of the same move.
        self._copied_from: _WatchedList | None = None

    def watch(self, scopes: list[Mapping[str, object]]) -> None:
        """Watch the lists that these variables lead to. Of two paths to a list, use the first."""
        if self._all_disks or self._pending_removal:
            return  # The disks have begun to move, so the lists must keep their names.
        variables = [variable for scope in scopes for variable in list(scope.items())]
        found: dict[int, _WatchedList] = {}
        for name, value in variables:
            if not name.startswith("__"):
                for watched in _lists_in(value, (name,), (value,)):
                    found.setdefault(id(watched.items), watched)
        self._watched = list(found.values())[:_MOST_LISTS]
        self._name_by_id = {}
        for watched in self._watched:
            index = self._index_of_name(watched.path)
            for value in watched.values_on_path[index:]:
                self._name_by_id[id(value)] = watched.path[index]

    def _index_of_name(self, path: tuple[str, ...]) -> int:
        """Find the last part of a path that tells it from the others: "A" in `pegs["A"].disks`."""
        for index in reversed(range(len(path))):
            ending = path[index:]
            alike = [other for other in self._watched if other.path[-len(ending) :] == ending]
            if len(alike) == 1:
                return index
        return 0

    def report_changes(self) -> None:
        """Write events for how the lists have changed since the last call."""
        changed = [
            watched for watched in self._watched if len(watched.items) != watched.earlier_length
        ]
        if not changed:
            return
        # The lists that have shrunk come first, because a disk is taken before it is put down.
        for watched in sorted(changed, key=lambda watched: watched.growth):
            if watched.growth > 0:
                self._note_growth(watched)
            elif watched is self._copied_from:  # This ends a move that is already written.
                self._copied_from = None
            else:  # A disk has been taken, and the move is written when it is put down.
                self._pending_removal = _Removal(watched, watched.earlier_items)
            watched.remember()

    def note_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        if id(items) not in self._name_by_id:
            return
        if not self._all_disks:
            tower = self._first_list_of_disks()
            if not tower:
                return
            self._report_tower(tower, tower.earlier_items)
        self._write_move(source=self._name_by_id[id(items)], target="", disk_number=_UNKNOWN_DISK)

    def _first_list_of_disks(self) -> _WatchedList | None:
        """Return the first list that holds something other than texts or further lists."""
        # A container is a value on the way to a list, such as `pegs` for `pegs[0]`.
        containers = {id(value) for each in self._watched for value in each.values_on_path[:-1]}
        for watched in self._watched:
            is_a_container = id(watched.items) in containers
            if watched.items and not is_a_container and not isinstance(watched.items[0], str):
                return watched
        return None

    def _note_growth(self, grown: _WatchedList) -> None:
        """Write the event for a list that has gained either whole moves or a disk."""
        items = grown.items
        # A program that keeps the top disk first uses `insert(0, disk)` instead of `append`.
        grew_at_the_front = grown.earlier_length > 0 and items[0] is not grown.earlier_items[0]
        new_item = items[0] if grew_at_the_front else items[-1]
        removal = self._pending_removal
        self._pending_removal = None
        if _is_a_whole_move(new_item):
            for index in range(grown.earlier_length, len(items)):
                self._write("append", id(items), self.item_text(items[index]))
        elif removal:
            self._report_move(new_item, removal, grown)
        else:  # The disk may be put on its new peg first, and then taken off its old one.
            source = self._other_list_ending_with(new_item, grown)
            self._copied_from = source
            if source:
                self._report_move(new_item, _Removal(source, source.earlier_items), grown)

    def _other_list_ending_with(self, disk: object, grown: _WatchedList) -> _WatchedList | None:
        for other in self._watched:
            if other is not grown and other.items and other.items[-1] is disk:
                return other
        return None

    def _report_move(self, disk: object, removal: _Removal, target: _WatchedList) -> None:
        if removal.source is target:
            return  # A disk that is put back was only looked at.
        if not self._all_disks:
            self._report_tower(removal.source, removal.disks_before)
        source_name = self.text_of(removal.source.items)
        self._write_move(source_name, self.text_of(target.items), self._number_of(disk))

    def _write_move(self, source: str, target: str, disk_number: int) -> None:
        self._write("move", source, target, disk_number)

    def _number_of(self, disk: object) -> int:
        """Return the disk's rank by size. Of the disks [30, 20, 10], 10 is disk 1."""
        if type(disk) is not int:
            return _UNKNOWN_DISK
        return len([other for other in self._all_disks if type(other) is int and other <= disk])

    def _report_tower(self, watched: _WatchedList, disks: list[Any]) -> None:
        """Remember the disks of the list that the first move leaves, and report their number."""
        self._all_disks = disks
        self._write("tower", self.text_of(watched.items), len(disks))

    def text_of(self, value: object) -> str:
        """Return a short text for a value, such as `3`, `'A'` or the name of a peg, or else "…".

        The types are tested exactly, because a subclass's `__repr__` would run the student's code.
        """
        if type(value) is str:
            return repr(value[:_LONGEST_TEXT])
        if type(value) is int:
            return "…" if abs(value) > sys.maxsize else repr(value)
        if type(value) in (float, bool, type(None)):
            return repr(value)
        if id(value) in self._name_by_id:
            return self._name_by_id[id(value)]
        name = _name_in_an_enum(value) or _attributes(value).get("name")
        return str(name) if isinstance(name, str) else "…"

    def item_text(self, item: object) -> str:
        """Return an item of a list of moves, as the program would print it."""
        if type(item) is tuple or type(item) is list:
            return f"({', '.join(map(self.text_of, item[:_MOST_ITEMS]))})"
        fields = item if isinstance(item, dict) else _attributes(item)
        if fields:  # The result is like "source: 'A', target: 'C'".
            keys = islice(fields, _MOST_ITEMS)
            return ", ".join(f"{key}: {self.text_of(fields[key])}" for key in keys)
        return str(item)[:_LONGEST_TEXT] if isinstance(item, str | tuple) else self.text_of(item)


def _is_a_whole_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)


def _lists_in(
    value: object, path: tuple[str, ...], values_on_path: tuple[object, ...]
) -> Iterator[_WatchedList]:
    if isinstance(value, list | deque):
        yield _WatchedList(value, path, values_on_path)
    if len(path) < _LONGEST_PATH:
        for key, part in _parts(value):
            yield from _lists_in(part, (*path, key), (*values_on_path, part))


def _parts(value: object) -> list[tuple[str, object]]:
    """Return the items or attributes of a value, each with its index, key or name."""
    if not isinstance(value, list | tuple | dict):
        return list(_attributes(value).items())
    if len(value) > _MOST_ITEMS:
        return []
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return [(_name_in_an_enum(key) or str(key), item) for key, item in pairs]


def _name_in_an_enum(value: object) -> str | None:
    """Return the name of an enum's member. One that is still being made has none yet."""
    return vars(value).get("_name_") if isinstance(value, Enum) else None


def _attributes(value: object) -> dict[str, object]:
    """Return an object's attributes, if its class is one of the program's own."""
    # The student's module is named "program" if we add the call, and otherwise "__main__".
    is_own = type(value).__module__ in ("__main__", "program")
    if not is_own or isinstance(value, type | ModuleType | FunctionType | Enum):
        return {}
    return dict(getattr(value, "__dict__", {}))

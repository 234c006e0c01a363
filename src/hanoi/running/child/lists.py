"""Watches the lists that a program can reach: its pegs, and any list that collects its moves.

This runs inside the student's process. The tracer has us look at the lists after every line. If
`c.append(a.pop())` has made `a` shorter and `c` longer, we write a "move" event from "a" to "c". If
`moves.append(("A", "C"))` has added a whole move to a list, we write an "append" event.

A move may take two lines, so its first half is remembered until the second is seen:

    disk = a.pop()        `a` has shrunk, and is remembered in `_taken`.
    c.append(disk)        `c` has grown, so we write the move.

    c.append(a[-1])       `c` has grown by the top disk of `a`, so we write the move at once.
    a.pop()               `a` is remembered in `_copied_from`, so its shrinking is passed over.

Each list is named after the shortest end of its path that no other list has. So `pegs["A"].disks`
and `pegs["B"].disks` are called "A" and "B", because "disks" alone would not tell them apart.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

_MOST_LISTS = 24
_MOST_ITEMS = 64
_DEEPEST_SEARCH = 4
_LONGEST_TEXT = 200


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

    def remember(self) -> None:
        self.earlier_length = len(self.items)
        self.earlier_items = list(islice(self.items, _MOST_ITEMS))


class ListWatcher:
    """Writes an event whenever a disk goes from one list to another, or a move is appended."""

    def __init__(self, write: Callable[..., None]) -> None:
        self._write = write
        self._watched: list[_WatchedList] = []
        # This has the name of each list, and gives the same name to an object that wraps the list.
        self._name_by_id: dict[int, str] = {}
        self._tower: list[Any] = []  # It holds all the disks, once the first has been taken.
        # This is the list that has just lost a disk, and what it held before.
        self._taken: tuple[_WatchedList, list[Any]] | None = None
        # After `c.append(a[-1])` this is `a`, whose coming `pop` is a part of the same move.
        self._copied_from: _WatchedList | None = None

    def watch(self, scopes: list[Mapping[str, object]]) -> None:
        """Watch the lists that these variables lead to. The first way to each gives its name."""
        if self._tower or self._taken:
            return  # The disks have begun to move, so the lists must keep their names.
        found: dict[int, _WatchedList] = {}
        for name, value in (item for scope in scopes for item in list(scope.items())):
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
        for watched in sorted(
            changed, key=lambda watched: len(watched.items) - watched.earlier_length
        ):
            if len(watched.items) > watched.earlier_length:
                self._note_growth(watched)
            elif watched is self._copied_from:
                self._copied_from = None
            else:
                self._taken = watched, watched.earlier_items
            watched.remember()

    def note_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        if id(items) not in self._name_by_id:
            return
        if not self._tower:
            tower = self._first_list_of_disks()
            if not tower:
                return
            self._note_tower(tower, tower.earlier_items)
        self._write_move(source=self._name_by_id[id(items)], target="", disk_number=0)

    def _first_list_of_disks(self) -> _WatchedList | None:
        """Return the first list that holds something other than texts or further lists."""
        containers = {id(value) for each in self._watched for value in each.values_on_path[:-1]}
        for watched in self._watched:
            is_a_container = id(watched.items) in containers
            if watched.items and not is_a_container and not isinstance(watched.items[0], str):
                return watched
        return None

    def _note_growth(self, grown: _WatchedList) -> None:
        items = grown.items
        is_at_the_front = grown.earlier_length and items[0] is not grown.earlier_items[0]
        new_item = items[0] if is_at_the_front else items[-1]
        taken = self._taken
        self._taken = None
        if _is_a_whole_move(new_item):
            for index in range(grown.earlier_length, len(items)):
                self._write("append", id(items), self.item_text(items[index]))
            return
        if not taken:  # The disk may be put on its new peg first, and then taken off its old one.
            others = (other for other in self._watched if other is not grown and other.items)
            self._copied_from = next((peg for peg in others if peg.items[-1] is new_item), None)
            if not self._copied_from:
                return
            taken = self._copied_from, self._copied_from.earlier_items
        source, disks_before = taken
        if source is grown:
            return  # A disk that is put back was only looked at.
        if not self._tower:
            self._note_tower(source, disks_before)
        disk_number = self._number_of(new_item)
        self._write_move(self.text_of(source.items), self.text_of(items), disk_number)

    def _write_move(self, source: str, target: str, disk_number: int) -> None:
        self._write("move", source, target, disk_number)

    def _number_of(self, disk: object) -> int:
        """Return 1 for the tower's smallest disk, 2 for the next, or 0 if it is not an integer."""
        if type(disk) is not int:
            return 0
        return len([other for other in self._tower if type(other) is int and other <= disk])

    def _note_tower(self, watched: _WatchedList, disks: list[Any]) -> None:
        """Remember the disks of the list that the first move leaves, and report their number."""
        self._tower = disks
        self._write("tower", self.text_of(watched.items), len(disks))

    def text_of(self, value: object) -> str:
        """Return an argument as a call shows it. It runs none of the program's own code."""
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
        if pairs := [f"{key}: {self.text_of(fields[key])}" for key in islice(fields, _MOST_ITEMS)]:
            return ", ".join(pairs)
        return str(item)[:_LONGEST_TEXT] if isinstance(item, str | tuple) else self.text_of(item)


def _is_a_whole_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)


def _lists_in(
    value: object, path: tuple[str, ...], values_on_path: tuple[object, ...]
) -> Iterator[_WatchedList]:
    if isinstance(value, list | deque):
        yield _WatchedList(value, path, values_on_path)
    if len(path) < _DEEPEST_SEARCH:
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
    is_own = type(value).__module__ in ("__main__", "program")
    if not is_own or isinstance(value, type | ModuleType | FunctionType | Enum):
        return {}
    return dict(getattr(value, "__dict__", {}))

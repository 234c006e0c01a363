"""Watches the lists that a program can reach: its pegs, and any list that collects its moves."""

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
        self, items: list[Any] | deque[Any], path: tuple[str, ...], holders: tuple[object, ...]
    ) -> None:
        self.items = items
        self.path = path  # These names, keys and indexes lead to it.
        self.holders = holders  # This has the value at each step of the path.
        self.remember()

    def remember(self) -> None:
        self.length = len(self.items)
        self.earlier = list(islice(self.items, _MOST_ITEMS))


class ListWatcher:
    """Writes an event whenever a disk goes from one list to another, or a move is appended."""

    def __init__(self, write: Callable[..., None]) -> None:
        self._write = write
        self._watched: list[_WatchedList] = []
        self._name_by_id: dict[int, str] = {}  # It names each list and what wraps it.
        self._tower: list[Any] = []  # It holds all the disks, once the first has been taken.
        # This is the list that has just lost a disk, and what it held before.
        self._taken: tuple[_WatchedList, list[Any]] | None = None
        self._copied_from: _WatchedList | None = None

    def watch(self, scopes: list[Mapping[str, object]]) -> None:
        """Watch the lists that these variables lead to. The first way to each gives its name."""
        if self._tower or self._taken:
            return
        found: dict[int, _WatchedList] = {}
        for name, value in (item for scope in scopes for item in list(scope.items())):
            if not name.startswith("__"):
                for watched in _lists_in(value, (name,), (value,)):
                    found.setdefault(id(watched.items), watched)
        self._watched = list(found.values())[:_MOST_LISTS]
        self._name_by_id = {}
        for watched in self._watched:
            # The name is the last part of the path that tells it apart: "A" in "pegs.A.disks".
            for start in reversed(range(len(watched.path))):
                ending = watched.path[start:]
                if sum(other.path[-len(ending) :] == ending for other in self._watched) == 1:
                    break
            self._name_by_id |= {id(part): watched.path[start] for part in watched.holders[start:]}

    def report_changes(self) -> None:
        """Write events for how the lists have changed since the last call."""
        changed = [watched for watched in self._watched if len(watched.items) != watched.length]
        if not changed:
            return
        for watched in sorted(changed, key=lambda watched: len(watched.items) - watched.length):
            if len(watched.items) > watched.length:
                self._note_growth(watched)
            elif watched is self._copied_from:
                self._copied_from = None
            else:
                self._taken = watched, watched.earlier
            watched.remember()

    def note_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        holders = {id(part) for watched in self._watched for part in watched.holders[:-1]}
        filled = (w for w in self._watched if w.items and id(w.items) not in holders)
        towers = [watched for watched in filled if not isinstance(watched.items[0], str)]
        if id(items) in self._name_by_id and (self._tower or towers):
            if not self._tower:
                self._note_tower(towers[0], towers[0].earlier)
            self._write("move", self._name_by_id[id(items)], "", 0)

    def _note_growth(self, watched: _WatchedList) -> None:
        items = watched.items
        is_at_the_front = watched.length and items[0] is not watched.earlier[0]
        new = items[0 if is_at_the_front else -1]
        taken, self._taken = self._taken, None
        if isinstance(new, tuple | list | dict) or (isinstance(new, str) and " " in new):
            for index in range(watched.length, len(items)):  # These are moves, and not disks.
                self._write("append", id(items), self.item_text(items[index]))
            return
        if not taken:  # The disk may be put on its new peg first, and then taken off its old one.
            others = (other for other in self._watched if other is not watched and other.items)
            self._copied_from = next((other for other in others if other.items[-1] is new), None)
            taken = (self._copied_from, self._copied_from.earlier) if self._copied_from else None
        if taken and taken[0] is not watched:  # A disk that is put back was only looked at.
            if not self._tower:
                self._note_tower(*taken)
            rank = sum(type(disk) is type(new) is int and disk <= new for disk in self._tower)
            self._write("move", self.text_of(taken[0].items), self.text_of(items), rank)

    def _note_tower(self, watched: _WatchedList, disks: list[Any]) -> None:
        self._tower = disks
        self._write("tower", self.text_of(watched.items), len(disks))

    def text_of(self, value: object) -> str:
        """Return an argument as a call shows it. It runs none of the program's own code."""
        if type(value) in (str, int, float, bool, type(None)):
            is_huge = isinstance(value, int) and abs(value) > sys.maxsize
            return "…" if is_huge else repr(value[:_LONGEST_TEXT] if type(value) is str else value)
        name = _name_in_an_enum(value) or _attributes(value).get("name")
        if isinstance(name, str) or id(value) in self._name_by_id:
            return self._name_by_id.get(id(value)) or str(name)
        return "…"

    def item_text(self, item: object) -> str:
        """Return an item of a list of moves, as the program would print it."""
        if type(item) in (tuple, list) and isinstance(item, tuple | list):
            return f"({', '.join(map(self.text_of, item[:_MOST_ITEMS]))})"
        fields = item if isinstance(item, dict) else _attributes(item)
        if pairs := [f"{key}: {self.text_of(fields[key])}" for key in islice(fields, _MOST_ITEMS)]:
            return ", ".join(pairs)
        return str(item)[:_LONGEST_TEXT] if isinstance(item, str | tuple) else self.text_of(item)


def _lists_in(
    value: object, path: tuple[str, ...], holders: tuple[object, ...]
) -> Iterator[_WatchedList]:
    if isinstance(value, list | deque):
        yield _WatchedList(value, path, holders)
    if len(path) < _DEEPEST_SEARCH:
        for key, part in _parts(value):
            yield from _lists_in(part, (*path, key), (*holders, part))


def _parts(value: object) -> list[tuple[str, object]]:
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

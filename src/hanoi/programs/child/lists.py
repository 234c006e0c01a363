"""Watches the lists that a solver can reach: its pegs, and any list that collects its moves."""

from collections import deque
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import islice
from types import FunctionType, ModuleType
from typing import Any

from hanoi.programs.recording import IMPORTED_NAME, Place, Recording, Said, Transfer

_MOST_LISTS, _MOST_ITEMS_SEARCHED, _DEEPEST_SEARCH = 24, 64, 4
_LONGEST_TEXT = 200

_Stack = list[Any] | deque[Any]
_Path = tuple[str, ...]  # The names, keys and indexes that lead to a value.


class Watched:
    """One list, the way to it, and how it was when last seen."""

    def __init__(self, items: _Stack, path: _Path, holders: list[object]) -> None:
        self.items = items
        self.path = path
        self.holders = holders  # The value at each step of the path.
        self.name = ""
        self.remember()

    def remember(self) -> None:
        """Note how it is now, so that the next change can be told."""
        self.length = len(self.items)
        self.first_items = list(islice(self.items, _MOST_ITEMS_SEARCHED))

    def refill(self, disks: list[object]) -> None:
        self.items.clear()
        self.items.extend(disks)
        self.remember()


class Lists:
    """Owns the watched lists, and adds what happens to them to the recording."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._watched: list[Watched] = []
        self._name_by_id: dict[int, str] = {}  # Of a list, or of the object that wraps it.
        self._rank_of_disk: dict[int, int] = {}
        self._lifted_from: Watched | None = None
        self._copied_from: Watched | None = None

    def watch(self, variables: Mapping[str, object]) -> None:
        """Add the lists that these variables lead to. The first way to each gives its name."""
        for name, value in variables.items():
            if name.startswith("__"):
                continue
            for found in _lists_in(value, (name,), [value]):
                is_new = all(found.items is not other.items for other in self._watched)
                if is_new and len(self._watched) < _MOST_LISTS:
                    self._watched.append(found)
        for watched in self._watched:
            self._name(watched)

    def find_tower(self, disks: int | None) -> Watched | None:
        """The list with that many disks, or with any number, if two empty ones stand ready."""
        empty_lists = [watched for watched in self._watched if not watched.items]
        filled = [watched for watched in self._watched if watched.items]
        towers = [watched for watched in filled if disks in (None, len(watched.items))]
        if len(empty_lists) < 2 or not towers:
            return None
        # Beside a tower of three, there may be a list of the three pegs' names.
        tower = max(towers, key=lambda watched: _nearness(watched, empty_lists))
        self._recording.start_list = tower.name
        return tower

    def rank_disks(self, tower: Watched) -> None:
        """So that a disk which is taken from under others can be told from the top one."""
        numbers = sorted(disk for disk in tower.items if type(disk) is int)
        self._rank_of_disk = {disk: rank for rank, disk in enumerate(numbers, 1)}

    def look(self, place: Place) -> None:
        """Record how the lists have changed since the last look."""
        changed = [watched for watched in self._watched if len(watched.items) != watched.length]
        if not changed:
            return
        for watched in sorted(changed, key=lambda watched: len(watched.items) - watched.length):
            growth = len(watched.items) - watched.length
            if growth > 0:
                self._note_growth(watched, growth, place)
            elif watched is self._copied_from:
                self._copied_from = None
            else:
                self._lifted_from = watched
            watched.remember()

    def _note_growth(self, watched: Watched, growth: int, place: Place) -> None:
        last = watched.items[-1]
        if isinstance(last, tuple | list | dict) or (isinstance(last, str) and " " in last):
            source = None  # It is more than a disk.
        elif self._lifted_from:
            source, self._lifted_from = self._lifted_from, None
        else:  # The disk may be put on its new peg first, and then taken off its old one.
            others = (other for other in self._watched if other is not watched and other.items)
            source = self._copied_from = next((o for o in others if o.items[-1] is last), None)
        if source and self._recording.start_list:
            self._recording.transfers.append(
                Transfer(source.name, watched.name, place, self._new_disk(watched))
            )
        elif not isinstance(last, int):
            new_items = (watched.items[index] for index in range(-growth, 0))
            log = self._recording.appended.setdefault(watched.name, [])
            log += (Said(self.item_text(item), place) for item in new_items)

    def _new_disk(self, watched: Watched) -> int:
        """The rank of the disk that has come to either end of a list, or 0 if it is no number."""
        ends = [disk for disk in (watched.items[-1], watched.items[0]) if type(disk) is int]
        new = [disk for disk in ends if disk not in watched.first_items]
        return self._rank_of_disk.get(new[0], 0) if new else 0

    def name_of(self, value: object) -> str | None:
        return self._name_by_id.get(id(value))

    def value_text(self, value: object) -> str:
        """A peg's or a count's value, without quotes."""
        if isinstance(value, str | int | float | None) and not isinstance(value, Enum):
            return str(value)[:_LONGEST_TEXT]
        attribute = value.name if isinstance(value, Enum) else _attributes(value).get("name")
        return self.name_of(value) or (attribute if isinstance(attribute, str) else "…")

    def item_text(self, item: object) -> str:
        """An item of a list of moves, as the program would print it."""
        if type(item) in (tuple, list) and isinstance(item, tuple | list):
            return f"({', '.join(map(self.value_text, item[:_MOST_ITEMS_SEARCHED]))})"
        return str(item)[:_LONGEST_TEXT]

    def _name(self, watched: Watched) -> None:
        """By the last part of its path that tells it from the others: "A" in "pegs.A.disks"."""
        for start in reversed(range(len(watched.path))):
            ending = watched.path[start:]
            if sum(other.path[-len(ending) :] == ending for other in self._watched) == 1:
                break
        watched.name = watched.name or watched.path[start]
        self._name_by_id |= {id(holder): watched.name for holder in watched.holders[start:]}


def tower_like(disks: _Stack, size: int) -> list[object] | None:
    """A tower of that size, the same way up. None if the disks are not numbers or texts."""
    if all(type(disk) is int for disk in disks):
        smallest = 0 if 0 in disks else 1
        numbers = range(smallest, smallest + size)
        return list(numbers if disks[0] < disks[-1] else reversed(numbers))
    if all(type(disk) is str for disk in disks):
        return [str(number) for number in range(size, 0, -1)]
    return None


def _nearness(tower: Watched, empty_lists: list[Watched]) -> tuple[int, bool]:
    """How much it looks like the tower: it lies beside empty lists, and its disks get smaller."""
    siblings = sum(other.path[:-1] == tower.path[:-1] for other in empty_lists)
    return siblings, type(tower.items[0]) is int and tower.items[0] >= tower.items[-1]


def _lists_in(value: object, path: _Path, holders: list[object]) -> Iterator[Watched]:
    if len(path) > _DEEPEST_SEARCH:
        return
    parts = list(_parts(value))[:_MOST_ITEMS_SEARCHED]
    inner = [w for key, part in parts for w in _lists_in(part, (*path, key), [*holders, part])]
    if isinstance(value, list | deque) and not inner:
        yield Watched(value, path, holders)
    yield from inner


def _parts(value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, list | tuple | dict) and len(value) > _MOST_ITEMS_SEARCHED:
        return
    if isinstance(value, list | tuple):
        yield from ((str(index), item) for index, item in enumerate(value))
    elif isinstance(value, dict):
        yield from ((str(getattr(key, "name", key)), item) for key, item in value.items())
    else:
        yield from _attributes(value).items()


def _attributes(value: object) -> dict[str, object]:
    """Those of one of the program's own objects."""
    is_own = type(value).__module__ in ("__main__", IMPORTED_NAME)
    if not is_own or isinstance(value, type | ModuleType | FunctionType | Enum):
        return {}
    return dict(getattr(value, "__dict__", {}))

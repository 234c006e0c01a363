"""Finds the lists that a student's variables lead to, and gives each list a short name.

Some programs keep each peg as a list of disks, and make a move by `c.append(a.pop())`. We cannot
know which lists those are, so `ListWatcher` watches them all. For example:

    The program's variable             The list that is found    Its name
    pegs = {"A": Peg(), "B": Peg()}    pegs["A"].disks           "A"
                                       pegs["B"].disks           "B"
    moves = []                         moves                     "moves"
"""

from collections import deque
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from hanoi.running.child.value_text import attributes_of, enum_member_name

_MOST_LISTS = 24  # Watching more lists would slow down every line of the program.
# These limits keep the search out of large or deeply nested data.
_LARGEST_CONTAINER = 64
_LONGEST_PATH = 4

_Keys = tuple[str, ...]


class FoundList(NamedTuple):
    """The path from a variable to a list. The examples are for `pegs["A"].disks`."""

    keys: _Keys  # ("pegs", "A", "disks")
    values: tuple[Any, ...]  # Each key leads to one of these: (pegs, pegs["A"], pegs["A"].disks)

    @property
    def items(self) -> Any:
        """The program's own list or deque, and not a copy."""
        return self.values[-1]


def find_lists(scopes: list[Mapping[str, object]]) -> list[FoundList]:
    """Search the variables of each scope. If several paths lead to a list, keep the first."""
    variables = [variable for scope in scopes for variable in list(scope.items())]
    found_by_id: dict[int, FoundList] = {}
    for name, value in variables:
        if not name.startswith("__"):
            for found in _lists_in(keys=(name,), values=(value,)):
                found_by_id.setdefault(id(found.items), found)
    return list(found_by_id.values())[:_MOST_LISTS]


def names_by_object_id(lists: list[FoundList]) -> dict[int, str]:
    """Return a name for each list, and for any object that stands for the list.

    Both `pegs["A"]` and `pegs["A"].disks` are named "A", since a function may get either as a peg.
    """
    name_by_id = {}
    for found in lists:
        index = _index_of_naming_key(found.keys, lists)
        for value in found.values[index:]:
            name_by_id[id(value)] = found.keys[index]
    return name_by_id


def _index_of_naming_key(keys: _Keys, lists: list[FoundList]) -> int:
    """Return which of its keys a list is named after, such as 1 for ("pegs", "A", "disks").

    That is the first key with three or more variants, as the "A" has in `pegs["A"].disks`,
    `pegs["B"].disks` and `pegs["C"].disks`. Failing that, two variants will do, or the last key.
    """
    variant_counts = [len(_variants_of_key(keys, index, lists)) for index in range(len(keys))]
    for wanted in (3, 2):
        for index, count in enumerate(variant_counts):
            if count >= wanted:
                return index
    return len(keys) - 1


def _variants_of_key(keys: _Keys, index: int, lists: list[FoundList]) -> set[str]:
    """Return each key that could replace `keys[index]`, so that the path still leads to a list."""
    before, after = keys[:index], keys[index + 1 :]
    paths = (found.keys for found in lists if len(found.keys) == len(keys))
    return {path[index] for path in paths if path[:index] == before and path[index + 1 :] == after}


def _lists_in(keys: _Keys, values: tuple[object, ...]) -> Iterator[FoundList]:
    """Yield the last of the values if it is a list, and then the lists that it contains."""
    if isinstance(values[-1], list | deque):
        yield FoundList(keys, values)
    if len(keys) < _LONGEST_PATH:
        for key, content in _contents_of(values[-1]):
            yield from _lists_in((*keys, key), (*values, content))


def _contents_of(value: object) -> list[tuple[str, object]]:
    """Return the items or attributes of a value, each with its index, key or name."""
    if not isinstance(value, list | tuple | dict):
        return list(attributes_of(value).items())
    if len(value) > _LARGEST_CONTAINER:
        return []
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return [(enum_member_name(key) or str(key), item) for key, item in pairs]

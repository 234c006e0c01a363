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

_MOST_LISTS = 24  # This limits how many lists are watched. It does not shorten the search.
# These two limits keep the search out of large or deeply nested data.
_LARGEST_CONTAINER = 64
_LONGEST_PATH = 4
_OTHER_PEGS = 2

_Path = tuple[str, ...]


class FoundList(NamedTuple):
    """A list, and how the program reaches it. The examples are for `pegs["A"].disks`."""

    items: list[Any] | deque[Any]  # This is the program's own list, and not a copy.
    path: _Path  # ("pegs", "A", "disks")
    holders: tuple[object, ...]  # The list is inside these: (pegs, pegs["A"]).


def find_lists(scopes: list[Mapping[str, object]]) -> list[FoundList]:
    """Search the variables of each scope. If several paths lead to a list, keep the first."""
    variables = [variable for scope in scopes for variable in list(scope.items())]
    found_by_id: dict[int, FoundList] = {}
    for name, value in variables:
        if not name.startswith("__"):
            for found in _lists_in(value, path=(name,), holders=()):
                found_by_id.setdefault(id(found.items), found)
    return list(found_by_id.values())[:_MOST_LISTS]


def name_lists(lists: list[FoundList]) -> dict[int, str]:
    """Return each list's name, with the list's `id` as the key.

    The object `pegs["A"]` gets the same name as its list `pegs["A"].disks`, because the program
    may pass either of them to a function as the peg.
    """
    name_by_id = {}
    all_paths = {found.path for found in lists}
    for found in lists:
        index = _index_of_name(found.path, all_paths)
        values = (*found.holders, found.items)  # Each part of the path leads to one of these.
        for value in values[index:]:
            name_by_id[id(value)] = found.path[index]
    return name_by_id


def _index_of_name(path: _Path, all_paths: set[_Path]) -> int:
    """Return the index of the part that tells this peg from the other two, or else the last index.

    For ("pegs", "A", "disks") it is 1, since two other paths differ from it only in the "A".
    """

    def count_lookalikes(index: int) -> int:
        before, after = path[:index], path[index + 1 :]
        others = (other for other in all_paths if other != path and len(other) == len(path))
        return sum(other[:index] == before and other[index + 1 :] == after for other in others)

    counts = [min(count_lookalikes(index), _OTHER_PEGS) for index in range(len(path))]
    return counts.index(max(counts)) if any(counts) else len(path) - 1


def _lists_in(value: object, path: _Path, holders: tuple[object, ...]) -> Iterator[FoundList]:
    """Yield the value itself if it is a list, and then the lists that it contains."""
    if isinstance(value, list | deque):
        yield FoundList(value, path, holders)
    if len(path) < _LONGEST_PATH:
        for key, content in _contents_of(value):
            yield from _lists_in(content, (*path, key), (*holders, value))


def _contents_of(value: object) -> list[tuple[str, object]]:
    """Return the items or attributes of a value, each with its index, key or name."""
    if not isinstance(value, list | tuple | dict):
        return list(attributes_of(value).items())
    if len(value) > _LARGEST_CONTAINER:
        return []
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return [(enum_member_name(key) or str(key), item) for key, item in pairs]

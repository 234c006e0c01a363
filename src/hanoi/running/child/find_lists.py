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


class Link(NamedTuple):
    """One step on the way from a variable to a list, such as the `["A"]` of `pegs["A"].disks`."""

    key: str  # This is a variable's name, an index, a dictionary's key or an attribute's name.
    value: Any  # The key leads to this object.


class FoundList(NamedTuple):
    path: tuple[Link, ...]

    @property
    def the_list(self) -> Any:
        """The program's own list or deque, and not a copy."""
        return self.path[-1].value

    @property
    def spelling(self) -> tuple[str, ...]:
        """The keys of the path, such as ("pegs", "A", "disks")."""
        return tuple(link.key for link in self.path)


def find_lists(scopes: list[Mapping[str, object]]) -> list[FoundList]:
    """Search the variables of each scope. If several paths lead to a list, keep the first."""
    variables = [variable for scope in scopes for variable in list(scope.items())]
    found_by_id: dict[int, FoundList] = {}
    for name, value in variables:
        if not name.startswith("__"):
            for found in _lists_at_or_below((Link(name, value),)):
                found_by_id.setdefault(id(found.the_list), found)
    return list(found_by_id.values())[:_MOST_LISTS]


def names_by_object_id(lists: list[FoundList]) -> dict[int, str]:
    """Return a name for each list, and for any object that stands for the list.

    Both `pegs["A"]` and `pegs["A"].disks` are named "A", since a function may get either as a peg.
    """
    spellings = [found.spelling for found in lists]
    name_by_id = {}
    for found in lists:
        from_naming_link = found.path[_index_of_naming_key(found.spelling, spellings) :]
        name = from_naming_link[0].key
        for link in from_naming_link:
            name_by_id[id(link.value)] = name
    return name_by_id


def _index_of_naming_key(spelling: tuple[str, ...], all_spellings: list[tuple[str, ...]]) -> int:
    """Return the index of the key that tells this list from the other pegs.

    The paths to a program's three pegs differ in just one key: `pegs["A"].disks`, `pegs["B"].disks`
    and `pegs["C"].disks`. So we look for a key in which three paths differ, or failing that two.
    """
    same_length = {other for other in all_spellings if len(other) == len(spelling)}
    for pegs_wanted in (3, 2):
        for index in range(len(spelling)):
            rest = _without(spelling, index)
            if sum(_without(other, index) == rest for other in same_length) >= pegs_wanted:
                return index
    return len(spelling) - 1


def _without(spelling: tuple[str, ...], index: int) -> tuple[str, ...]:
    return spelling[:index] + spelling[index + 1 :]


def _lists_at_or_below(path: tuple[Link, ...]) -> Iterator[FoundList]:
    value = path[-1].value
    if isinstance(value, list | deque):
        yield FoundList(path)
    if len(path) < _LONGEST_PATH:
        for key, content in _contents_of(value):
            yield from _lists_at_or_below((*path, Link(key, content)))


def _contents_of(value: object) -> list[tuple[str, object]]:
    """Return the items or attributes of a value, each with its index, key or name."""
    if not isinstance(value, list | tuple | dict):
        return list(attributes_of(value).items())
    if len(value) > _LARGEST_CONTAINER:
        return []
    pairs = value.items() if isinstance(value, dict) else enumerate(value)
    return [(enum_member_name(key) or str(key), item) for key, item in pairs]

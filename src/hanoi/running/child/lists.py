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
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any

from hanoi.running.child.find_lists import find_lists, name_lists
from hanoi.running.child.value_text import text_of_move

_MOST_ITEMS_REMEMBERED = 64  # This limit keeps the watching quick.
_UNKNOWN_DISK = 0


class _Snapshot:
    """One of the program's lists, and what it held when this object was made."""

    def __init__(self, items: list[Any] | deque[Any], name: str) -> None:
        self.items = items  # This is the program's own list, so it changes as that runs.
        self.name = name
        self.old_length = len(items)
        self.old_items = list(islice(items, _MOST_ITEMS_REMEMBERED))

    @property
    def growth(self) -> int:
        """How many items the list has gained since the snapshot. It is negative for a loss."""
        return len(self.items) - self.old_length

    def new_items(self) -> list[Any]:
        """Return the items that the list has gained, whether by `append` or by `insert`."""
        start = self.old_length
        for index, old in enumerate(self.old_items):
            # If [2, 3] has become [1, 2, 3], an insertion has pushed the 2 away from index 0.
            if self.items[index] is not old and self.items[index + self.growth] is old:
                start = index
                break
        return [self.items[index] for index in range(start, start + self.growth)]


class ListWatcher:
    """Notices when an item goes from one list to another, or a move is logged.

    A move may take two lines, in either order. It is always written when the disk is put down:

        disk = a.pop()      `_popped` notes `a`.
        c.append(disk)      The move is written.

        c.append(a[-1])     The move is written, and `_copied_from` notes `a`.
        a.pop()             This is ignored.
    """

    def __init__(self, write: Callable[..., None], is_in_recursion: Callable[[], bool]) -> None:
        self._write = write
        self._game = _Game(write, is_in_recursion)
        self._lists: list[_Snapshot] = []
        self.name_by_id: dict[int, str] = {}  # This has the name of each list, by its `id`.
        self._popped: _Snapshot | None = None
        self._ids_at_pop: set[int] = set()  # These lists were being watched when it was popped.
        self._copied_from: object = None

    def watch(self, scopes: list[Mapping[str, object]], *, begins_a_recursion: bool) -> None:
        """Watch the lists in these scopes, such as `globals()`, unless we have the pegs already."""
        may_bring_its_own_pegs = begins_a_recursion and not self._game.known_peg_ids
        if not self._game.tower or may_bring_its_own_pegs:
            lists = find_lists(scopes)
            self.name_by_id = name_lists(lists)
            self._lists = [_Snapshot(each.items, self.name_by_id[id(each.items)]) for each in lists]

    def report_changes(self) -> None:
        """Write events for how the lists have changed since we last looked."""
        changed = [each for each in self._lists if len(each.items) != each.old_length]
        if not changed:
            return
        # The lists that have shrunk come first, because a disk is taken before it is put down.
        for each in sorted(changed, key=lambda each: each.growth):
            if each.growth < 0:
                self._on_loss(each)
            else:
                self._on_gain(each)
            self._lists[self._lists.index(each)] = _Snapshot(each.items, each.name)

    def report_failed_pop(self, items: object) -> None:
        """Write a move without a target, since the program took a disk from an empty peg."""
        if id(items) not in self.name_by_id:
            return
        if not self._game.tower and (tower := next(filter(self._holds_disks, self._lists), None)):
            self._game.begin(tower)
        if self._game.tower:
            self._write("move", self.name_by_id[id(items)], "", _UNKNOWN_DISK)

    def _on_loss(self, source: _Snapshot) -> None:
        if source.items is self._copied_from:
            self._copied_from = None
        else:
            self._popped, self._ids_at_pop = source, set(self.name_by_id)

    def _on_gain(self, target: _Snapshot) -> None:
        new_items = target.new_items()
        item = new_items[-1]
        popped, self._popped = self._popped, None
        if _describes_a_move(item):  # The list is a log of moves, and not a peg.
            for move in new_items:
                self._write("append", id(target.items), text_of_move(move, self.name_by_id))
        # The target must be older than the pop, unlike a peg that is made after `n = sizes.pop()`.
        elif popped and id(target.items) in self._ids_at_pop and self._came_from(popped, item):
            self._game.move(item, popped, target)
        else:
            others = (each for each in self._lists if each is not target and each.items)
            source = next((each for each in others if each.items[-1] is item), None)
            self._copied_from = source.items if source else None
            if source:
                self._game.move(item, source, target)

    def _came_from(self, popped: _Snapshot, item: object) -> bool:
        """Return whether the item is like those that the popped list had."""
        similar = [old for old in popped.old_items if type(old) is type(item)]
        # Any list may hold numbers, so it takes the very same number to begin a game. Later, a
        # faulty program may pop one disk and put down another, and that move must be reported.
        return item in similar if type(item) is int and not self._game.tower else bool(similar)

    def _holds_disks(self, candidate: _Snapshot) -> bool:
        """Return False for an empty list, a list of peg names, and a list of the pegs."""
        items = candidate.items
        return bool(items) and not isinstance(items[0], str) and id(items[0]) not in self.name_by_id


class _Game:
    """Writes the "tower" and "move" events, and leaves out moves between lists that are not pegs.

    A line such as `done.append(sizes.pop())` looks just like a move. So the first move that is made
    inside a recursion settles which lists are pegs. If it starts from another list than the moves
    before it did, the game begins again: the reader of a "tower" event drops all earlier moves.
    """

    def __init__(self, write: Callable[..., None], is_in_recursion: Callable[[], bool]) -> None:
        self._write = write
        self._is_in_recursion = is_in_recursion
        self.tower: _Snapshot | None = None  # This is the starting peg before the first move.
        # These are the two lists of the recursion's first move. As there are only three pegs, every
        # true move uses at least one of them.
        self.known_peg_ids: set[int] = set()

    def begin(self, tower: _Snapshot) -> None:
        self.tower = tower
        self._write("tower", tower.name, len(tower.old_items))

    def move(self, disk: object, source: _Snapshot, target: _Snapshot) -> None:
        if source.items is target.items:
            return  # A disk that is put back was only looked at.
        ids = {id(source.items), id(target.items)}
        uses_no_peg = self.known_peg_ids and self.known_peg_ids.isdisjoint(ids)
        if uses_no_peg and not self._is_in_recursion():
            return  # Inside the recursion it is kept, so that the marker sees a reason for doubt.
        settles_the_pegs = not self.known_peg_ids and self._is_in_recursion()
        if settles_the_pegs:
            self.known_peg_ids = ids
        if not self.tower or (settles_the_pegs and source.items is not self.tower.items):
            self.begin(source)
        self._write("move", source.name, target.name, self._number_of(disk))

    def _number_of(self, disk: object) -> int:
        """Return the disk's rank by size. Of the disks [30, 20, 10], 10 is disk 1."""
        if type(disk) is not int or not self.tower:
            return _UNKNOWN_DISK
        return sum(type(other) is int and other <= disk for other in self.tower.old_items)


def _describes_a_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)

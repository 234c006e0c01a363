"""Detects the moves of a program that keeps them in Python lists, and may never print them.

This runs inside the student's process. After every line, the tracer has `ListWatcher` check which
lists have changed their length. It writes events, which `running.events` reads after the run.

A program may use each list as a peg that holds disks, as in `a, c = [3, 2, 1], []`. Or it may use a
list as a log of its moves.

    The program's line          The event         The event's fields
    c.append(a.pop())           tower a 3         first peg, its disks (only before the first move)
                                list_move a c 1   source, target, disk
    moves.append("A to C")      append 9 A to C   the list's `id`, the new item
"""

from collections import deque
from collections.abc import Callable, Mapping
from itertools import islice
from typing import Any, NamedTuple

from hanoi.running.child.find_lists import find_lists, names_by_object_id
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


class _Pop(NamedTuple):
    """An item has been taken from a list, and may be a disk that is about to be put down."""

    source: _Snapshot
    ids_of_existing_lists: set[int]

    def may_lead_to(self, target: _Snapshot, item: object, *, has_game_begun: bool) -> bool:
        """Return whether the item that `target` has just gained may be the one that was popped."""
        if id(target.items) not in self.ids_of_existing_lists:
            return False  # After `n = sizes.pop()`, filling a new peg with n disks is no move.
        # Any list may hold numbers, so it takes the very same number to begin a game.
        if type(item) is int and not has_game_begun:
            return any(type(old) is int and old == item for old in self.source.old_items)
        # A faulty program may pop one disk and put down another, and that must be reported too.
        return any(type(old) is type(item) for old in self.source.old_items)


class _MoveWriter:
    """Writes the "tower" and "list_move" events, leaving out lists that are not pegs.

    A line such as `done.append(sizes.pop())` looks just like a move, so there are three states:

    1. The game has not begun, because no move has been seen.
    2. It has begun, but only with moves outside any recursion, whose lists may not be pegs.
    3. The pegs are confirmed, by the first move inside a recursion. If that move has another source
       than the game's first move, we write "tower" again, which cancels the earlier moves.
    """

    def __init__(self, write: Callable[..., None], is_in_recursion: Callable[[], bool]) -> None:
        self._write = write
        self._is_in_recursion = is_in_recursion
        self._tower: _Snapshot | None = None  # This is the first peg, as it was before any move.
        # These are the two lists of the recursion's first move. As there are only three pegs, every
        # true move uses at least one of them.
        self._confirmed_peg_ids: set[int] = set()

    @property
    def has_game_begun(self) -> bool:
        return self._tower is not None

    @property
    def are_pegs_confirmed(self) -> bool:
        return bool(self._confirmed_peg_ids)

    def begin_game(self, tower: _Snapshot) -> None:
        self._tower = tower
        self._write("tower", tower.name, len(tower.old_items))

    def write_move(self, disk: object, source: _Snapshot, target: _Snapshot) -> None:
        if source.items is target.items:
            return  # A disk that is put back was only looked at.
        ids = {id(source.items), id(target.items)}
        if self.are_pegs_confirmed:
            if self._confirmed_peg_ids.isdisjoint(ids) and not self._is_in_recursion():
                return  # Outside the recursion, a move between two other lists is bookkeeping.
        elif self._is_in_recursion():
            self._confirmed_peg_ids = ids
            if self._tower and self._tower.items is not source.items:
                self.begin_game(source)
        if not self.has_game_begun:
            self.begin_game(source)
        self._write("list_move", source.name, target.name, self._number_of(disk))

    def _number_of(self, disk: object) -> int:
        """Return the disk's rank by size. Of the disks [30, 20, 10], 10 is disk 1."""
        if type(disk) is not int or not self._tower:
            return _UNKNOWN_DISK
        return sum(type(other) is int and other <= disk for other in self._tower.old_items)


class ListWatcher:
    """Notices when an item goes from one list to another, or a move is logged.

    A move may take two lines, in either order. It is always written when the disk is put down:

        disk = a.pop()      `_pending_pop` notes `a`.
        c.append(disk)      The move is written.

        c.append(a[-1])     The move is written, and `_copied_from` notes `a`.
        a.pop()             This is ignored.
    """

    def __init__(self, write: Callable[..., None], is_in_recursion: Callable[[], bool]) -> None:
        self._write = write
        self._moves = _MoveWriter(write, is_in_recursion)
        self._lists: list[_Snapshot] = []
        self.name_by_id: dict[int, str] = {}  # This has the name of each list, by its `id`.
        self._pending_pop: _Pop | None = None
        self._copied_from: _Snapshot | None = None

    def watch(self, scopes: list[Mapping[str, object]], *, begins_a_recursion: bool) -> None:
        """Watch the lists in these scopes, such as `globals()`, instead of those watched so far.

        Once the game has begun, we keep to our lists. The exception is a recursion that begins
        before the pegs are confirmed, because it may be given the true pegs.
        """
        may_bring_the_pegs = begins_a_recursion and not self._moves.are_pegs_confirmed
        if may_bring_the_pegs or not self._moves.has_game_begun:
            lists = find_lists(scopes)
            self.name_by_id = names_by_object_id(lists)
            own_lists = [found.the_list for found in lists]
            self._lists = [_Snapshot(items, self.name_by_id[id(items)]) for items in own_lists]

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
        if not self._moves.has_game_begun:
            tower = next(filter(self._holds_disks, self._lists), None)
            if not tower:
                return
            self._moves.begin_game(tower)
        self._write("list_move", self.name_by_id[id(items)], "", _UNKNOWN_DISK)

    def _on_loss(self, source: _Snapshot) -> None:
        if self._copied_from and self._copied_from.items is source.items:
            self._copied_from = None
        else:
            self._pending_pop = _Pop(source, set(self.name_by_id))

    def _on_gain(self, target: _Snapshot) -> None:
        new_items = target.new_items()
        item = new_items[-1]
        pop, self._pending_pop = self._pending_pop, None
        if _describes_a_move(item):  # The list is a log of moves, and not a peg.
            for move in new_items:
                self._write("append", id(target.items), text_of_move(move, self.name_by_id))
        elif pop and pop.may_lead_to(target, item, has_game_begun=self._moves.has_game_begun):
            self._moves.write_move(item, pop.source, target)
        else:  # The disk may still be on top of its old peg, as after `c.append(a[-1])`.
            others = (each for each in self._lists if each is not target and each.items)
            self._copied_from = next((each for each in others if each.items[-1] is item), None)
            if self._copied_from:
                self._moves.write_move(item, self._copied_from, target)

    def _holds_disks(self, candidate: _Snapshot) -> bool:
        """Return False for an empty list, a list of peg names, and a list of the pegs."""
        items = candidate.items
        return bool(items) and not isinstance(items[0], str) and id(items[0]) not in self.name_by_id


def _describes_a_move(item: object) -> bool:
    """Return whether an item is like ("A", "C") or "A to C", and so is not a disk."""
    return isinstance(item, tuple | list | dict) or (isinstance(item, str) and " " in item)

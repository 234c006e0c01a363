"""Groups the files that a school class has handed in by student, and restores their own names.

A school system such as Canvas or Moodle renames the files when the teacher downloads them:

    week 3/leeann_71_901_main.py     Submission(Owner("leeann", "71"), main.py and tower.py)
    week 3/leeann_71_902_tower.py
    week 3/kimbob_72_903_hanoi.py    Submission(Owner("kimbob", "72"), hanoi.py)

The entry point is `submissions_in`, which takes an `Entry` for every file and folder at any depth.
It first goes down through any folder that wraps the whole class, such as "week 3". Each file or
folder at that level is an `_Item`, whose name says which student it belongs to. All the items of
one student make up a `Submission`.
"""

from collections import defaultdict
from typing import NamedTuple

from hanoi.marking.classes.entries import Entry, PathParts
from hanoi.marking.classes.layouts import (
    Label,
    Owner,
    is_a_program_or_zip,
    is_from_moodle,
    labels_of,
)

_FEWEST_STUDENTS_IN_A_CLASS = 3


class EntryToUnpack(NamedTuple):
    destination: PathParts  # The entry will have this path in its student's own folder.
    entry: Entry


class Submission(NamedTuple):
    """Everything that one student has handed in."""

    owner: Owner
    # The school system may accept feedback only under this path. It is () if any path will do.
    feedback_path: PathParts
    location: PathParts  # The teacher finds the student's first file or folder here.
    contents: list[EntryToUnpack]
    is_late: bool


class _Item(NamedTuple):
    """A file, or a folder together with everything in it."""

    location: PathParts
    entries: list[Entry]

    @property
    def name(self) -> str:
        return self.location[-1]

    @property
    def is_a_folder(self) -> bool:
        # A zip need not list a folder itself, so an entry below this location also proves it.
        has_contents = any(entry.parts != self.location for entry in self.entries)
        return has_contents or any(entry.is_a_folder for entry in self.entries)


def submissions_in(entries: list[Entry]) -> list[Submission]:
    """Return a submission for each student, in the order of the names of their files."""
    items = _items_of_students(entries)
    folders = {item.name for item in items if item.is_a_folder}
    # A label holds what an item's name says: the owner, the original file name, and so on.
    labels = labels_of([item.name for item in items], folders)
    items_by_owner = defaultdict(list)
    for item in items:
        if item.name in labels:  # A stray build product, such as "Hanoi.class", has no label.
            items_by_owner[labels[item.name].owner].append(item)
    return [_submission(owner, grouped, labels) for owner, grouped in items_by_owner.items()]


def _submission(owner: Owner, items: list[_Item], labels: dict[str, Label]) -> Submission:
    """Join one student's items. An ignored item, such as an earlier attempt, adds no files."""
    kept_items = [item for item in items if not labels[item.name].is_ignored]
    contents = [
        EntryToUnpack(_destination_of(entry, item, labels[item.name]), entry)
        for item in kept_items
        for entry in item.entries
    ]
    is_late = any(labels[item.name].is_late for item in kept_items)
    # If every item is ignored, the teacher is pointed to the last of them.
    main_item = kept_items[0] if kept_items else items[-1]
    return Submission(owner, _feedback_path(items, labels), main_item.location, contents, is_late)


def _feedback_path(items: list[_Item], labels: dict[str, Label]) -> PathParts:
    """Return the first path that the school system requires for feedback, or () if none."""
    for item in items:
        if path := labels[item.name].feedback_path:
            return path
    return ()


def _destination_of(entry: Entry, item: _Item, label: Label) -> PathParts:
    """Return the student's own path, so "week 3/leeann_71_901_main.py" gives "main.py"."""
    # A file item is replaced by the name that the student gave it. A folder item has no such
    # name, and is dropped, so "week 3/ann/src/main.py" gives "src/main.py".
    in_place_of_item = (label.file_name,) if label.file_name else ()
    below_item = entry.parts[len(item.location) :]
    return in_place_of_item + below_item


def _items_of_students(entries: list[Entry]) -> list[_Item]:
    """Return the files and folders that are named after students, below any that wrap them all.

    A folder with nothing beside it is always taken for a wrapper, because the names alone cannot
    tell "week 3/" with "ann.py" and "bob.py" from "ann/" with "main.py" and "tower.py".
    """
    items = _items_at(entries, depth=0)
    while len(items) == 1 and _may_hold_the_whole_class(items[0]):
        items = _items_in(items[0])

    # Given "task.pdf" and "week 3/", that folder holds the class too. But if a program lies beside
    # it, or if it has only one or two items, it is more likely to be one student's.
    folders = [item for item in items if item.is_a_folder]
    files = [item for item in items if not item.is_a_folder]
    if len(folders) != 1 or any(is_a_program_or_zip(file.name) for file in files):
        return items
    inside = _items_in(folders[0])
    if _may_hold_the_whole_class(folders[0]) and len(inside) >= _FEWEST_STUDENTS_IN_A_CLASS:
        return sorted([*files, *inside], key=lambda item: item.name)
    return items


def _may_hold_the_whole_class(item: _Item) -> bool:
    """Return whether the item is a folder with contents, and is not one student's from Moodle."""
    return bool(_items_in(item)) and not is_from_moodle(item.name)


def _items_in(folder: _Item) -> list[_Item]:
    return _items_at(folder.entries, depth=len(folder.location))


def _items_at(entries: list[Entry], depth: int) -> list[_Item]:
    """Return the files and folders that have exactly `depth` folders around them."""
    entries_by_location = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.parts):
        if len(entry.parts) > depth:
            entries_by_location[entry.parts[: depth + 1]].append(entry)
    return [_Item(location, grouped) for location, grouped in entries_by_location.items()]

"""Groups the entries of a class by student, and gives each file the path that the student gave it.

    week 3/leeann_71_901_main.py     Submission(Owner("leeann", "71"), main.py and tower.py)
    week 3/leeann_71_902_tower.py
    week 3/kimbob_72_903_hanoi.py    Submission(Owner("kimbob", "72"), hanoi.py)

An entry is one file or folder of the class, and its `names` are the parts of its path.

First we go down through any folder that holds the whole class, such as "week 3". Each file or
folder that we find there is an "item". Its name says which student it belongs to, and `labels_of`
reads that from the name. All the items of one student make up a Submission.
"""

from collections import defaultdict
from typing import NamedTuple

from hanoi.marking.classes.entries import Entry, Names
from hanoi.marking.classes.layouts import (
    Label,
    Owner,
    is_a_program_or_zip,
    is_from_moodle,
    labels_of,
)

_FEWEST_IN_A_CLASS = 3  # A folder with fewer items is more likely to be one student's.


class PlacedEntry(NamedTuple):
    """An entry, and the path that it is to have in its student's own folder."""

    path: Names
    entry: Entry


class Submission(NamedTuple):
    """Everything that one student has handed in."""

    owner: Owner
    feedback_path: Names  # This is set if the school system requires a certain path.
    location: Names  # The teacher finds the student's first file or folder here.
    contents: list[PlacedEntry]
    is_late: bool


class _Item(NamedTuple):
    """A file, or a folder together with everything in it."""

    location: Names
    entries: list[Entry]

    @property
    def name(self) -> str:
        return self.location[-1]

    @property
    def is_a_folder(self) -> bool:
        # A zip need not list a folder itself, so an entry below this location also proves it.
        has_contents = any(entry.names != self.location for entry in self.entries)
        return has_contents or any(entry.is_a_folder for entry in self.entries)


def submissions_in(entries: list[Entry]) -> list[Submission]:
    """Return a submission for each student, in the order of the names of their files."""
    items = _items_of_students(entries)
    folders = {item.name for item in items if item.is_a_folder}
    labels = labels_of([item.name for item in items], folders)
    items_by_owner = defaultdict(list)
    for item in items:
        if item.name in labels:
            items_by_owner[labels[item.name].owner].append(item)
    return [_submission(owner, grouped, labels) for owner, grouped in items_by_owner.items()]


def _submission(owner: Owner, items: list[_Item], labels: dict[str, Label]) -> Submission:
    """Join one student's items. An ignored item, such as an earlier attempt, adds no files."""
    kept_items = [item for item in items if not labels[item.name].is_ignored]
    contents = [
        PlacedEntry(_own_path(entry, item, labels[item.name]), entry)
        for item in kept_items
        for entry in item.entries
    ]
    is_late = any(labels[item.name].is_late for item in kept_items)
    # If every item is ignored, the teacher is pointed to the last of them.
    main_item = kept_items[0] if kept_items else items[-1]
    return Submission(owner, _feedback_path(items, labels), main_item.location, contents, is_late)


def _feedback_path(items: list[_Item], labels: dict[str, Label]) -> Names:
    """Return the first path that the school system requires for feedback, or () if none."""
    for item in items:
        if path := labels[item.name].feedback_path:
            return path
    return ()


def _own_path(entry: Entry, item: _Item, label: Label) -> Names:
    """Return the student's own path, so "week 3/leeann_71_901_main.py" gives "main.py"."""
    path_in_item = entry.names[len(item.location) :]
    if label.file_name:  # The item is a file, and this is the name that the student gave it.
        return label.file_name, *path_in_item
    return path_in_item  # The item is a folder that was put around the student's files.


def _items_of_students(entries: list[Entry]) -> list[_Item]:
    """Return the files and folders that are named after students, below any that wrap them all."""
    items = _items_at(entries, depth=0)
    while len(items) == 1 and _may_hold_the_whole_class(items[0]):
        items = _items_in(items[0])
    return _with_class_folder_opened(items)


def _with_class_folder_opened(items: list[_Item]) -> list[_Item]:
    """Replace a class's folder by its contents, if only documents lie beside it.

    Given "task.pdf" and "week 3/", the folder would otherwise be taken for one student.
    """
    folders = [item for item in items if item.is_a_folder]
    files = [item for item in items if not item.is_a_folder]
    if len(folders) != 1:
        return items
    if any(is_a_program_or_zip(file.name) for file in files):
        return items  # That file is one student's work, so the folder is another's.
    (folder,) = folders
    inside = _items_in(folder)
    if _may_hold_the_whole_class(folder) and len(inside) >= _FEWEST_IN_A_CLASS:
        return sorted([*files, *inside], key=lambda item: item.name)
    return items


def _may_hold_the_whole_class(item: _Item) -> bool:
    if is_from_moodle(item.name):
        return False  # Moodle names a folder after one student.
    return bool(_items_in(item))


def _items_in(folder: _Item) -> list[_Item]:
    return _items_at(folder.entries, depth=len(folder.location))


def _items_at(entries: list[Entry], depth: int) -> list[_Item]:
    """Return the files and folders that have exactly `depth` folders around them."""
    entries_by_location = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.names):
        if len(entry.names) > depth:
            entries_by_location[entry.names[: depth + 1]].append(entry)
    return [_Item(location, grouped) for location, grouped in entries_by_location.items()]

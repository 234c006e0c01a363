"""Groups the files that a school class has handed in by student, with their original names.

A school system such as Canvas or Moodle renames the files when the teacher downloads them:

    week 3/leeann_71_901_main.py     Submission(Owner("leeann", "71"), main.py and tower.py)
    week 3/leeann_71_902_tower.py
    week 3/kimbob_72_903_hanoi.py    Submission(Owner("kimbob", "72"), hanoi.py)

The entry point is `submissions_in`, which takes an `Entry` for every file and folder at any depth.
It first goes down through any folder that wraps the whole class, such as "week 3". Each file or
folder at that level is an `_Item`. Its name says which student it belongs to, and it holds all the
entries below it. All the items of one student make up a `Submission`.
"""

from collections import defaultdict
from typing import NamedTuple

from hanoi.marking.classes.entries import Entry, PathParts
from hanoi.marking.classes.school_systems import (
    Owner,
    ParsedName,
    is_a_program_or_zip,
    is_from_moodle,
    parse_names,
)

_FEWEST_STUDENTS_IN_A_CLASS = 3


class EntryToUnpack(NamedTuple):
    destination: PathParts  # The entry will have this path in its student's own folder.
    entry: Entry


class Submission(NamedTuple):
    """Everything that one student has handed in."""

    owner: Owner
    # Some school systems require feedback to have this path. It is () if any path will do.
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
        # A zip need not list a folder itself, so anything with contents counts as a folder too.
        has_contents = any(entry.parts != self.location for entry in self.entries)
        return has_contents or any(entry.is_a_folder for entry in self.entries)


def submissions_in(entries: list[Entry]) -> list[Submission]:
    """Return a submission for each student, in the order of the names of their files."""
    items = _without_wrappers(_items_at(entries, depth=0))
    folders = {item.name for item in items if item.is_a_folder}
    parsed = parse_names([item.name for item in items], folders)
    items_by_owner = defaultdict(list)
    for item in items:
        if item.name in parsed:  # A stray build product, such as "Hanoi.class", is left out.
            items_by_owner[parsed[item.name].owner].append(item)
    return [_submission(owner, grouped, parsed) for owner, grouped in items_by_owner.items()]


def _submission(owner: Owner, items: list[_Item], parsed: dict[str, ParsedName]) -> Submission:
    """Join one student's items. An ignored item, such as an earlier attempt, adds no files."""
    kept_items = [item for item in items if not parsed[item.name].is_ignored]
    contents = [
        EntryToUnpack(_destination_of(entry, item, parsed[item.name]), entry)
        for item in kept_items
        for entry in item.entries
    ]
    is_late = any(parsed[item.name].is_late for item in kept_items)
    # If every item is ignored, the teacher is pointed to the last of them.
    main_item = kept_items[0] if kept_items else items[-1]
    return Submission(owner, _feedback_path(items, parsed), main_item.location, contents, is_late)


def _feedback_path(items: list[_Item], parsed: dict[str, ParsedName]) -> PathParts:
    """Return the first path that the school system requires for feedback, or () if none."""
    for item in items:
        if path := parsed[item.name].feedback_path:
            return path
    return ()


def _destination_of(entry: Entry, item: _Item, name: ParsedName) -> PathParts:
    """Return the entry's original path, so "week 3/leeann_71_901_main.py" gives "main.py"."""
    # A student's folder has no `file_name`, so "week 3/ann/src/main.py" gives "src/main.py".
    in_place_of_item = (name.file_name,) if name.file_name else ()
    below_item = entry.parts[len(item.location) :]
    return in_place_of_item + below_item


def _without_wrappers(items: list[_Item]) -> list[_Item]:
    """If one of the items is a folder that wraps the class, put the students' items in its place.

    A folder with nothing beside it is taken for a wrapper, because the names alone cannot
    tell "week 3/" with "ann.py" and "bob.py" from "ann/" with "main.py" and "tower.py". Beside
    documents such as "task.pdf", a folder is a wrapper if it holds enough items for a class.
    """
    folders = [item for item in items if item.is_a_folder]
    files = [item for item in items if not item.is_a_folder]
    if len(folders) != 1 or any(is_a_program_or_zip(file.name) for file in files):
        return items
    (folder,) = folders
    if is_from_moodle(folder.name):
        return items  # The folder's name says that it is one student's.
    inside = _without_wrappers(_items_at(folder.entries, depth=len(folder.location)))
    fewest_items = _FEWEST_STUDENTS_IN_A_CLASS if files else 1
    if len(inside) < fewest_items:
        return items
    return sorted([*files, *inside], key=lambda item: item.name)


def _items_at(entries: list[Entry], depth: int) -> list[_Item]:
    """Return the files and folders that have exactly `depth` folders around them."""
    entries_by_location = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.parts):
        if len(entry.parts) > depth:
            entries_by_location[entry.parts[: depth + 1]].append(entry)
    return [_Item(location, grouped) for location, grouped in entries_by_location.items()]

"""Tells whose each file is, in the layouts of Moodle, of Canvas, and of a plain folder."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from hanoi.programs.classes.entries import Entry, Names
from hanoi.programs.languages import is_a_program

_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.S
)
_CANVAS = re.compile(
    r"(?P<name>.+?)_(?:LATE_)?(?P<number>\d+)_(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html)",
    re.S,
)
_LATER_UPLOAD = re.compile(r"-(\d+)(?=\.[^.]*(?:\.txt)?$)")
_FEWEST_IN_A_CLASS = 3
_BUILD_PRODUCTS = (".class", ".pyc", ".o", ".obj", ".exe", ".out", ".jar")


class Submission(NamedTuple):
    """All that one student has handed in."""

    student: str
    number: str  # The school system's, or "".
    feedback_folder: str  # Where Moodle looks for the student's feedback, or "".
    where: Names  # Of the first thing that is theirs.
    files: dict[Names, Entry]  # By the names that the student gave them.


def is_a_build_product(name: str) -> bool:
    return name.lower().endswith(_BUILD_PRODUCTS)


def stem_of(name: str) -> str:
    return Path(name.removesuffix(".txt")).stem


def submissions_in(entries: list[Entry]) -> list[Submission]:
    depth = _wrapping_folders(entries)
    entries, depth = _with_strays_inside(entries, depth)
    tops: dict[str, list[Entry]] = {}
    for entry in sorted((e for e in entries if e.names[depth:]), key=lambda entry: entry.names):
        tops.setdefault(entry.names[depth], []).append(entry)
    is_canvas = _is_canvas(list(tops))
    plain_names = _plain_names(
        {top: any(not e.open or e.names[depth + 1 :] for e in own) for top, own in tops.items()}
    )
    found: dict[tuple[str, str], Submission] = {}
    for top in sorted(tops, key=_upload_number):  # So that a later upload replaces an earlier one.
        moodle, canvas = _MOODLE.fullmatch(top), is_canvas and _CANVAS.fullmatch(top)
        folder, number, own_name, student = "", "", top, plain_names[top]
        if match := moodle or canvas:
            student, number, own_name = match["name"], match["number"], match["file"] or ""
            own_name = own_name if moodle else _LATER_UPLOAD.sub("", own_name or top)
            folder = f"{student}_{match['number']}_assignsubmission_file" if moodle else ""
        elif is_a_build_product(top):
            continue
        where = tops[top][0].names[: depth + 1]
        files = found.setdefault(
            (student, number), Submission(student, number, folder, where, {})
        ).files
        for entry in (entry for entry in tops[top] if entry.open or entry.is_a_link):
            files[entry.names[depth + 1 :] or (own_name or top,)] = entry
    return sorted(found.values(), key=lambda submission: submission.where)


def _wrapping_folders(entries: list[Entry]) -> int:
    """Return how many folders lie around all the students."""
    depth = 0
    while True:
        inside = [entry for entry in entries if entry.names[depth:]]
        tops = {entry.names[depth] for entry in inside}
        if (
            len(tops) != 1
            or _MOODLE.fullmatch(tops.pop())
            or not any(e.names[depth + 1 :] for e in inside)
        ):
            return depth
        depth += 1


def _with_strays_inside(entries: list[Entry], depth: int) -> tuple[list[Entry], int]:
    """A task sheet beside the class's folder must not make one student of the whole class."""
    folders = {entry.names[depth] for entry in entries if entry.names[depth + 1 :]}
    inside = {entry.names[depth + 1] for entry in entries if entry.names[depth + 1 :]}
    strays = [entry for entry in entries if entry.open and len(entry.names) == depth + 1]
    has_work = any(_is_work(entry.names[-1]) for entry in strays)
    if (
        len(folders) != 1
        or len(inside) < _FEWEST_IN_A_CLASS
        or has_work
        or _MOODLE.match(min(folders))
    ):
        return entries, depth
    moved = [
        entry._replace(names=(*entry.names[:depth], *folders, entry.names[-1])) for entry in strays
    ]
    return [*moved, *(entry for entry in entries if entry.names[depth + 1 :])], depth + 1


def _is_work(name: str) -> bool:
    return is_a_program(Path(name)) or name.lower().endswith(".zip")


def _is_canvas(tops: list[str]) -> bool:
    """Names such as "lab_2026_3_ann.py" fit it too, but all begin alike."""
    matches = list(filter(None, map(_CANVAS.fullmatch, tops)))
    beginnings = {match.group("name", "upload") for match in matches}
    originals = {_LATER_UPLOAD.sub("", top) for top in tops}
    return len(beginnings) > 1 or len(originals) == 1


def _upload_number(top: str) -> int:
    later = _LATER_UPLOAD.search(top)
    return int(later[1]) if later else 0


def _plain_names(is_a_folder: dict[str, bool]) -> dict[str, str]:
    """A report goes with the program of its name. Two programs of one name stay two students."""
    stems = {top: top if folder else stem_of(top) for top, folder in is_a_folder.items()}
    work = {top for top, folder in is_a_folder.items() if folder or _is_work(top)}
    counts = Counter(stems[top] for top in work)
    return {top: top if top in work and counts[stem] > 1 else stem for top, stem in stems.items()}

"""Writes a zip with a text for each student, which tells nothing of others or of this computer."""

import io
import re
import sys
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

from hanoi.core.message import Message, escaped, quoted, quoted_path
from hanoi.language.catalogue import say, tr
from hanoi.marking.classes.entries import SIGNATURE
from hanoi.marking.classes.students import Student
from hanoi.marking.classes.table import Rows, message_of
from hanoi.marking.classes.unpacking import fit_name
from hanoi.marking.mark import Mark
from hanoi.marking.task import Check

_FOLDERS = re.compile(r"""(?:\b[A-Za-z]:|(?<![\w/\\…]))(?:[/\\]+\w[^\s/\\'"]*){2,}[/\\]+""")
_LONGEST_NAME = 80
_CHECKS = {
    Check.RUNS: Message("It runs to its end"),
    Check.LEGAL: Message("Every move is allowed"),
    Check.GOAL: Message("The tower reaches the goal"),
    Check.SHORTEST: Message("It takes the fewest moves"),
    Check.PRINTS: Message("It prints its moves"),
    Check.READS_SIZE: Message("It reads the number of disks, and its moves follow that number"),
    Check.RECURSIVE: Message("Its function calls itself"),
}
_ANSWERS = {True: Message("yes"), False: Message("no"), None: Message("not known")}


def check_in_words(check: Check, holds: bool | None) -> str:
    return tr("{check}: {answer}", check=_CHECKS[check], answer=_ANSWERS[holds])


def meaning_of(check: Check) -> str:
    return say(_CHECKS[check])


def as_zip(rows: Rows, required: Sequence[Check]) -> bytes:
    data = io.BytesIO()
    paths = _made_unique([_path_in_zip(student) for student, _ in rows])
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = SIGNATURE
        for path, (student, mark) in zip(paths, rows, strict=True):
            text = _without_paths(_text_for(student, mark, required))
            archive.writestr(path, text.encode("utf-8-sig", "replace"))
    return data.getvalue()


def _path_in_zip(student: Student) -> str:
    """Return the path that the school system requires, or else the student's name with ".txt"."""
    if student.feedback_path:
        return "/".join(fit_name(escaped(name)) for name in student.feedback_path)
    name = fit_name(escaped(Path(student.name).name))
    return name[:_LONGEST_NAME].lstrip(".") + ".txt"


def _made_unique(paths: list[str]) -> list[str]:
    """Number the paths that repeat, so that a second "ann.txt" or "Ann.txt" gets a "-2"."""
    unique = []
    taken = set()
    for path in paths:
        stem = path.removesuffix(".txt")
        candidate = path
        number = 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{stem}-{number}.txt"
        taken.add(candidate.casefold())
        unique.append(candidate)
    return unique


def _text_for(student: Student, mark: Mark, required: Sequence[Check]) -> str:
    score, name = mark.score(required), quoted_path(Path(student.name).name)
    lines = [tr("Tower of Hanoi: feedback for {name}", name=name), ""]
    if score is None:
        lines += [tr("Your work could not be marked by the machine. Your teacher will look at it.")]
    else:
        lines += [tr("Your score: {n} of 100", n=score), ""]
        for check in Check:
            note = "" if check in required else " " + tr("(not in the score)")
            lines.append(f"  {check_in_words(check, mark.checks[check])}{note}")
    if score is not None or student.problem:  # A doubt is for the teacher.
        lines += ["", message_of(mark, required)]
    if score is not None and mark.line and mark.code:
        lines += ["", f"{say(mark.line.title)}:  {quoted(mark.code, 200)}"]
    if mark.sample:
        given = (
            tr("Given: {text}", text=quoted(mark.sample.given))
            if mark.sample.given
            else tr("Read no input")
        )
        heading = (
            tr("The start of what it printed:") if mark.sample.printed else tr("Printed nothing")
        )
        lines += ["", given, heading, *(f"  {line}" for line in mark.sample.printed)]
    return "\r\n".join([*lines, ""])


def _without_paths(text: str) -> str:
    """Shorten each path that a program has printed or complained of to its last name."""
    # These may have spaces in their names, which would end any other path.
    known_folders = [sys.prefix, sys.base_prefix, Path.cwd(), Path.home()]
    with suppress(OSError):  # A computer whose disks are full has no temporary folder.
        known_folders[:0] = [Path(gettempdir()).resolve(), gettempdir()]
    for folder in map(str, known_folders):
        if Path(folder).name:
            text = re.sub(re.escape(folder) + r"""(?:[/\\][^\s/\\'"]*(?=[/\\]))*""", "…", text)
    return _FOLDERS.sub("…/", text)

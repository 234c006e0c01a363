"""A zip with a text for each student. It holds nothing of the others, nor of this computer."""

import io
import re
import sys
import zipfile
from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from hanoi.core.message import Message, escaped, quoted, quoted_path
from hanoi.language.catalogue import say, tr
from hanoi.programs.classes.entries import SIGNATURE
from hanoi.programs.classes.students import Student, fit_name
from hanoi.programs.classes.table import Rows, message_of
from hanoi.programs.mark import Mark
from hanoi.programs.task import Check

_FOLDERS = re.compile(r"""(?:\b[A-Za-z]:|(?<![\w/\\…]))(?:[/\\]+\w[^\s/\\'"]*){2,}[/\\]+""")
_LONGEST_NAME = 80
_CHECKS = {
    Check.RUNS: Message("It runs to its end"),
    Check.LEGAL: Message("Every move is allowed"),
    Check.GOAL: Message("The tower reaches the goal"),
    Check.SHORTEST: Message("It takes the fewest moves"),
    Check.PRINTS: Message("It prints its moves"),
    Check.READS_SIZE: Message("It reads the number of disks"),
    Check.RECURSIVE: Message("Its function calls itself"),
}
_ANSWERS = {True: Message("yes"), False: Message("no"), None: Message("not known")}


def check_in_words(check: Check, holds: bool | None) -> str:
    return tr("{check}: {answer}", check=_CHECKS[check], answer=_ANSWERS[holds])


def meaning_of(check: Check) -> str:
    return say(_CHECKS[check])


def as_zip(rows: Rows, required: Sequence[Check]) -> bytes:
    data, taken = io.BytesIO(), set[str]()
    namesakes = Counter(student.name for student, _ in rows)
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = SIGNATURE
        for student, mark in rows:
            text = _without_paths(_text_for(student, mark, required), student)
            if namesakes[student.name] > 1 and student.number:
                student = student._replace(name=f"{student.name}_{student.number}")
            archive.writestr(_name_for(student, taken), text.encode("utf-8-sig", "replace"))
    return data.getvalue()


def _name_for(student: Student, taken: set[str]) -> str:
    """Moodle takes the second word between underscores for the student's number."""
    if student.feedback_folder:
        name, *rest = fit_name(escaped(student.feedback_folder)).rsplit("_", 3)
        return "_".join([name.replace("_", " "), *rest]) + "/feedback.txt"
    stem = fit_name(escaped(Path(student.name).name))[:_LONGEST_NAME].lstrip(".")
    names = (f"{stem}{f'-{number}' * (number > 1)}.txt" for number in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    taken.add(name.casefold())
    return name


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
    if score is not None or isinstance(student.program, Message):  # A doubt is for the teacher.
        lines += ["", message_of(mark, required)]
    if mark.line and mark.code:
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


def _without_paths(text: str, student: Student) -> str:
    """A program can print or complain of any folder. Of a path, only the last name is left."""
    own = [student.program.absolute().parent] if isinstance(student.program, Path) else []
    for folder in (
        *own,
        Path(sys.prefix),
        Path(sys.base_prefix),
        Path.cwd(),
        Path(gettempdir()),
        Path.home(),
    ):
        if folder.name:  # These may have spaces in them, which end any other path.
            text = re.sub(re.escape(str(folder)) + r"""(?:[/\\][^\s/\\'"]*(?=[/\\]))*""", "…", text)
    return _FOLDERS.sub("…/", text)

"""Writes a zip with a text file of feedback for each student. The entry point is `as_zip`.

A text has the student's score, the teacher's comment, the verdict on the program, the checks that
failed, and the start of what the program printed. It mentions no other student, and none of the
folders on the teacher's computer.
"""

import io
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from hanoi.core.message import escape_invalid_bytes, printable, printable_path
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes.file_names import safe_name
from hanoi.marking.classes.results import StudentResult
from hanoi.marking.classes.short_paths import shorten_paths
from hanoi.marking.classes.students import Student
from hanoi.marking.classes.summary import describe_check
from hanoi.marking.classes.teachers_files import FEEDBACK_SIGNATURE
from hanoi.marking.groups import Group
from hanoi.marking.mark import Sample
from hanoi.marking.task import Check

_LONGEST_NAME = 80
_LONGEST_LINE = 200
_BASIC_CHECKS = (Check.RUNS, Check.LEGAL, Check.GOAL, Check.SHORTEST)


def as_zip(results: Sequence[StudentResult]) -> bytes:
    data = io.BytesIO()
    paths = _made_unique([_path_in_zip(result.student) for result in results])
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = FEEDBACK_SIGNATURE  # A later marking then skips this zip.
        for path, result in zip(paths, results, strict=True):
            archive.writestr(path, _text_for(result).encode("utf-8-sig", "replace"))
    return data.getvalue()


def _path_in_zip(student: Student) -> str:
    """Return the path that the school system requires, or else the student's name with ".txt"."""
    if student.feedback_path:
        return "/".join(safe_name(escape_invalid_bytes(name)) for name in student.feedback_path)
    name = safe_name(escape_invalid_bytes(Path(student.name).name))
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


def _text_for(result: StudentResult) -> str:
    """Return one student's feedback: the score, the teacher's comment, and how the program did."""
    name = printable_path(Path(result.student.name).name)
    paragraphs = [tr("Tower of Hanoi: feedback for {name}", name=name)]
    if result.score is not None:
        paragraphs.append(tr("Your score: {n} of 100", n=result.score))
    if comment := result.review.comment.strip():
        paragraphs.append(comment)
    paragraphs += [shorten_paths(text) for text in _paragraphs_about_program(result) if text]
    return ("\n\n".join(paragraphs) + "\n").replace("\n", "\r\n")


def _paragraphs_about_program(result: StudentResult) -> Iterator[str]:
    """Yield the verdict, the faulty line, the failed checks and a sample. Some may be empty."""
    mark = result.mark  # This is the marker's verdict. The number out of 100 is the score.
    could_be_marked = mark.group is not Group.UNREADABLE
    if could_be_marked:
        yield translate(mark.message)
        if mark.line and mark.code:
            line_number = translate(mark.line.title)  # An example is "Line 5".
            yield f"{line_number}:  {printable(mark.code, _LONGEST_LINE)}"
        yield "\n".join(_checks_worth_telling(result))
    elif result.student.problem:
        # The student is told of a problem such as a damaged zip. The other reasons for which a
        # program cannot be marked are written for the teacher, so they are left out.
        yield tr("{why}.", why=result.student.problem)
    if result.score is None and not could_be_marked:
        yield tr("Your work could not be marked by the machine. Your teacher will look at it.")
    if mark.sample:
        yield _describe_sample(mark.sample)


def _checks_worth_telling(result: StudentResult) -> Iterator[str]:
    """Yield a line such as "It prints its moves: no" for each failed check that matters."""
    mark = result.mark
    scoring = result.scoring
    # Once one basic check fails, the later ones fail for the same reason, so only it is named.
    failed = [check for check in _BASIC_CHECKS if mark.checks[check] is False]
    # We skip this for a program that always moves, say, 3 disks. It fails the check of the goal
    # even if those 3 get there, which would mislead the student.
    if failed and mark.group is not Group.FIXED_SIZE:
        yield translate(describe_check(failed[0], holds=False))
    # These are the further checks, such as recursion, that the teacher has chosen to require.
    for check in scoring.failed_checks(mark):
        line = translate(describe_check(check, holds=False))
        # The lost points are named only if the score was really worked out by deducting them.
        is_scored_by_hand = result.review.score is not None
        is_deducted = result.score is not None and not is_scored_by_hand
        yield f"{line} (−{scoring.deductions[check]})" if is_deducted else line


def _describe_sample(sample: Sample) -> str:
    given = (
        tr("Given: {text}", text=printable(sample.given)) if sample.given else tr("Read no input")
    )
    heading = tr("The start of what it printed:") if sample.printed else tr("Printed nothing")
    return "\n".join([given, heading, *(f"  {line}" for line in sample.printed)])

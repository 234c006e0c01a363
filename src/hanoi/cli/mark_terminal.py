"""Marks the programs of a class for `hanoi mark`, and prints a line per student and a summary.

With --json, each line is a JSON object, and there is no summary.
"""

import json
import time

from hanoi.cli.status_line import StatusLine
from hanoi.core.message import InContext, Plural, printable_path
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes import summary, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.results import StudentResult

PROGRESS_BAR_WIDTH = 24
POLL_SECONDS = 0.01


def mark_in_terminal(homework: Homework, *, as_json: bool) -> None:
    """Print each student's result in turn, while other threads go on marking the later ones."""
    status_line = StatusLine()
    homework.start()
    for index in range(len(homework.students)):
        _wait_for_mark(homework, index, status_line)
        result = homework.result_of(index)
        assert result
        if as_json:
            print(json.dumps(table.fields_of(result)), flush=True)
        else:
            print(_line_for(result, homework), flush=True)
    if not as_json and len(homework.students) > 1:
        print()
        print(_summary(homework))


def _wait_for_mark(homework: Homework, index: int, status_line: StatusLine) -> None:
    """Show a progress bar until the student at this index has been marked."""
    total = len(homework.students)
    try:
        while index not in homework.marks:
            done = len(homework.marks)
            bar = "#" * (PROGRESS_BAR_WIDTH * done // total)
            status_line.show(f"[{bar.ljust(PROGRESS_BAR_WIDTH, '.')}] {done}/{total}")
            time.sleep(POLL_SECONDS)
    finally:
        status_line.clear()


def _line_for(result: StudentResult, homework: Homework) -> str:
    """Return the student's name, the verdict, and the score if there is one."""
    student = result.student
    # A file that was named on the command line is shown as it was typed.
    name = student.location if student.location in homework.paths else student.name
    line = f"{printable_path(name)}: {translate(result.message)}"
    if result.score is not None:
        line += " " + tr("Score: {n}.", n=result.score)
    return line


def _summary(homework: Homework) -> str:
    """Return a sentence such as "3 files: 2 optimal; 1 crashed."."""
    sizes = summary.group_sizes(homework.results)
    counts = [translate(summary.describe_group_size(group, size)) for group, size in sizes]
    parts = translate(InContext("; ", context="list")).join(counts)
    total = len(homework.students)
    # They are called files if each student is a file that was named on the command line.
    if all(student.location in homework.paths for student in homework.students):
        return translate(Plural("{n} file: {parts}.", "{n} files: {parts}.", n=total, parts=parts))
    return translate(
        Plural("{n} student: {parts}.", "{n} students: {parts}.", n=total, parts=parts)
    )

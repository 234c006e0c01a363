"""Marks one student: opens each file that may be their program, runs it, and returns a Mark.

A Mark describes how the program did, and `scoring.py` later turns it into a number. A file that
cannot be read or run also gets a Mark, which says what went wrong.
"""

from collections.abc import Sequence
from pathlib import Path
from threading import Event

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message
from hanoi.marking.find_program import MOST_CANDIDATES, choose_mark, mark_of_unclear_choice
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.marking.run_sizes import run_and_judge
from hanoi.marking.task import Task
from hanoi.marking.verdict import mark_of, mark_without_a_run
from hanoi.running.disk_space import NoRoom
from hanoi.running.failure import CannotRun
from hanoi.running.files import ProgramFiles
from hanoi.running.languages import open_source_file
from hanoi.running.languages.source_file import SourceFile
from hanoi.running.runner import Runner


def mark_student(
    candidates: Sequence[Path], files: ProgramFiles, task: Task, cancel: Event
) -> Mark:
    """Mark each file that may be the program, and choose one mark. Raises NoRoom or Cancelled."""
    if len(candidates) > MOST_CANDIDATES:
        return mark_of_unclear_choice(candidates, files.folder)
    marks = [mark_file(path, files, task, cancel) for path in candidates]
    return marks[0] if len(marks) == 1 else choose_mark(marks, files.folder)


def mark_file(path: Path, files: ProgramFiles, task: Task, cancel: Event) -> Mark:
    """Mark one program, which may use `files`. Raises NoRoom or Cancelled."""
    if not path.is_file():
        # `cannot_read` chooses its words by the type of the error: here, "there is no such file".
        return _mark_of_unreadable(path, cannot_read(path, FileNotFoundError()))
    try:
        source = open_source_file(path, task.command)
    except HanoiError as error:
        return _mark_of_unreadable(path, error.message)
    mark = _mark_source(source, files, task, cancel)
    lines = source.text.split("\n")
    # Quote the line that the mark points to. Its `position` is counted through the whole file.
    if mark.line and mark.line.position <= len(lines):
        mark = mark._replace(code=lines[mark.line.position - 1].strip())
    return mark._replace(file=path)


def _mark_of_unreadable(path: Path, why: Message) -> Mark:
    return needs_a_look(Message("{why}.", why=why))._replace(file=path)


def _mark_source(source: SourceFile, files: ProgramFiles, task: Task, cancel: Event) -> Mark:
    # An empty file may be a failed upload. An executable has no text either, but it can be run if
    # the teacher gave a command for that, as in `hanoi mark --command "{file} {n}"`.
    if not source.text.strip() and not task.command:
        return needs_a_look(Message("The file has no code."))
    try:
        with Runner(source, files, seconds=task.seconds, cancel=cancel) as runner:
            return mark_of(run_and_judge(runner, task))
    except NoRoom:
        raise  # This is a kind of CannotRun, but the caller may try again once there is room.
    except CannotRun as error:
        return mark_without_a_run(source, error.failure)

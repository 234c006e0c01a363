"""`hanoi mark`."""

import json
import os
import re
import shlex
import signal
import sys
import time
from argparse import Namespace
from contextlib import closing
from itertools import starmap
from pathlib import Path
from threading import Event

from hanoi.cli.files import expanded
from hanoi.cli.status_line import StatusLine
from hanoi.cli.tasks import task_from
from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural, quoted, quoted_path
from hanoi.editing.whole_file import check_writable, write_whole
from hanoi.language.catalogue import say
from hanoi.marking.classes import feedback, table
from hanoi.marking.classes.entries import is_our_own
from hanoi.marking.classes.homework import Homework
from hanoi.marking.task import ALWAYS_REQUIRED, Check, Task
from hanoi.store.crash import write_log

BAR_WIDTH = 24
SECONDS_BETWEEN_LOOKS = 0.01
FULL_SCORE = 100
NOT_ALL_FULL, FILE_IS_MISSING = 1, 2


def run(options: Namespace) -> int:
    names, task = expanded(options.files), _task_from(options)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl+C, which ends the programs.
    with closing(Homework(names, task, write_log)) as homework:
        _check_outputs(options, homework)
        homework.unpack(Event())
        try:
            if options.show:
                _show(options, homework)
            else:
                _print(options, homework)
        finally:  # After Ctrl+C too.
            homework.stop()
            if len(homework.marks) < len(homework.students) and not options.show:
                print(f"hanoi: {say(homework.progress)}", file=sys.stderr)
            _write_outputs(options, homework)
    if not all(map(os.path.exists, names)):
        return FILE_IS_MISSING
    scores = [mark.score(homework.task.required) for _, mark in homework.rows]
    return 0 if scores == [FULL_SCORE] * len(homework.students) else NOT_ALL_FULL


def _print(options: Namespace, homework: Homework) -> None:
    """Print each mark in order, while more are being made."""
    status_line, required, students = StatusLine(), homework.task.required, homework.students
    homework.start()
    try:
        for index, student in enumerate(students):
            while index not in homework.marks:
                done = len(homework.marks)
                bar = "#" * (BAR_WIDTH * done // len(students))
                status_line.show(f"[{bar:.<{BAR_WIDTH}}] {done}/{len(students)}")
                time.sleep(SECONDS_BETWEEN_LOOKS)
            status_line.clear()
            fields = table.fields_of(student, homework.marks[index], required)
            name = student.location if student.location in homework.names else student.name
            line = (
                json.dumps(fields) if options.json else f"{quoted_path(name)}: {fields['message']}"
            )
            print(line, flush=True)
    finally:
        status_line.clear()
    if not options.json and len(students) > 1:
        kinds = starmap(table.count_in_words, table.kinds_among(homework.rows))
        counted = {"n": len(students), "parts": say(InContext("list", "; ")).join(kinds)}
        has_a_class = any(student.location not in homework.names for student in students)
        print(
            "\n"
            + (
                say(Plural("{n} student: {parts}.", "{n} students: {parts}.", **counted))
                if has_a_class
                else say(Plural("{n} file: {parts}.", "{n} files: {parts}.", **counted))
            )
        )


def _show(options: Namespace, homework: Homework) -> None:
    from hanoi.cli import window  # Here, so that marking alone does not load pygame.

    homework.task = homework.task._replace(goal=homework.task.goal or "C")
    window.show_class(options, homework)


def _check_outputs(options: Namespace, homework: Homework) -> None:
    """Raises HanoiError before any work is done. It leaves what the files hold alone."""
    if not options.show and (options.screenshot or options.size or options.theme):
        raise HanoiError(Message("--screenshot, --size and --theme need --show"))
    # After "--csv answers/*.py", the first answer stands where the table's name should.
    if (
        options.csv is not None
        and Path(options.csv).is_file()
        and Path(options.csv).suffix.lower() != ".csv"
    ):
        raise HanoiError(
            Message(
                "--csv will not overwrite {path}, which is no .csv file",
                path=quoted_path(options.csv),
            )
        )
    outputs = [
        Path(name)
        for name in (options.csv, options.feedback, options.screenshot)
        if name is not None
    ]
    for path in outputs:
        homework.check_output(path)
        check_writable(path)
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise HanoiError(Message("Each output needs a name of its own"))
    # After "--feedback *.zip", a class's zip stands where the feedback's name should.
    if (
        options.feedback
        and Path(options.feedback).is_file()
        and not is_our_own(Path(options.feedback))
    ):
        words = Message(
            "--feedback will not overwrite {path}, which is no earlier feedback",
            path=quoted_path(options.feedback),
        )
        raise HanoiError(words)


def _write_outputs(options: Namespace, homework: Homework) -> None:
    for name, written in (options.csv, table.as_csv), (options.feedback, feedback.as_zip):
        if name is not None and homework.marks:
            write_whole(Path(name), written(homework.rows, homework.task.required))


def _task_from(options: Namespace) -> Task:
    """Raises HanoiError."""
    task = task_from(options)
    task = task._replace(sizes=options.sizes, seconds=options.timeout or task.seconds)
    if options.require is not None:
        task = task._replace(required=(*task.required, *_checks_in(options.require)))
    if options.command_line is None:
        return task
    if task.call:
        raise HanoiError(Message("--call is for Python files, so it cannot go with --command"))
    if Check.RECURSIVE in task.required:
        raise HanoiError(Message("--command shows only the output, so it cannot tell “recursive”"))
    return task._replace(command=_words_of(options.command_line))


def _checks_in(text: str) -> list[Check]:
    """Raises HanoiError."""
    optional = [check for check in Check if check not in ALWAYS_REQUIRED]
    names = {name.strip() for name in re.split("[,，]", text.lower())}
    if not names <= set(optional):
        problem = Message(
            "--require takes any of {names}, not “{text}”",
            names=",".join(optional),
            text=quoted(text),
        )
        raise HanoiError(problem)
    return [check for check in optional if check in names]


def _words_of(command: str) -> tuple[str, ...]:
    """Raises HanoiError."""
    splitter = shlex.shlex(command, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if sys.platform == "win32":
        splitter.escape = ""  # There, a backslash is part of a path.
    try:
        words = tuple(splitter)
    except ValueError:
        words = ()
    if not words:
        raise HanoiError(
            Message(
                "--command needs a command, with its quotes closed: “{text}”", text=quoted(command)
            )
        )
    return words

"""Implements `hanoi mark`, which runs students' programs and prints a mark for each student.

The marking itself is done in the background by `Homework`. This module checks the flags, prints
the marks as they arrive, and writes the files that --csv and --feedback ask for.
"""

import json
import os
import shlex
import signal
import sys
import time
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from threading import Event

from hanoi.cli.arguments import expand_wildcards
from hanoi.cli.gradebook_flags import GradebookOutput, gradebook_output_from
from hanoi.cli.score_flags import apply_score_flags
from hanoi.cli.status_line import StatusLine
from hanoi.cli.task_flags import task_from
from hanoi.core.errors import HanoiError
from hanoi.core.message import InContext, Message, Plural, printable, printable_path
from hanoi.editing.safe_files import check_writable, write_whole
from hanoi.language.catalogue import tr, translate
from hanoi.marking.classes import feedback, summary, table
from hanoi.marking.classes.homework import Homework
from hanoi.marking.classes.teachers_files import is_marker_output
from hanoi.marking.scoring import FULL_SCORE, Scoring
from hanoi.marking.task import Check, Task
from hanoi.store.error_log import write_log

PROGRESS_BAR_WIDTH = 24
POLL_SECONDS = 0.01
EXIT_NOT_ALL_FULL_SCORES = 1
EXIT_FILE_IS_MISSING = 2


def run_mark(options: Namespace) -> int:
    names = expand_wildcards(options.files)
    gradebook = gradebook_output_from(options)
    if gradebook:
        names = gradebook.without_gradebooks(names)
    scoring = Scoring()
    apply_score_flags(options, scoring)
    task = _marking_task(options, scoring)
    # SIGTERM now raises KeyboardInterrupt, so that the students' programs are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Homework(names, task, write_log)) as homework:
        homework.scoring = scoring
        _check_output_flags(options, homework, gradebook)
        never_cancelled = Event()
        homework.unpack(never_cancelled)
        if gradebook:
            gradebook.check_column(homework)
            homework.hide_from_programs(Path(options.gradebook))
            homework.hide_from_programs(Path(options.csv))
        try:
            if options.show:
                _mark_in_window(options, homework)
            else:
                _mark_in_terminal(options, homework)
        finally:  # The marks made so far are written even after Ctrl+C.
            homework.stop()
            if len(homework.marks) < len(homework.students) and not options.show:
                print(f"hanoi: {translate(homework.progress)}", file=sys.stderr)
            _write_outputs(options, homework, gradebook)
    _tell_of_missing_scores(options, homework)
    return _exit_status(names, homework)


def _exit_status(names: list[str], homework: Homework) -> int:
    """Return 0 only if every named file exists and every student has the full score."""
    if not all(map(os.path.exists, names)):
        return EXIT_FILE_IS_MISSING
    scores = [result.score for result in homework.results]
    if scores.count(FULL_SCORE) == len(homework.students):
        return 0
    return EXIT_NOT_ALL_FULL_SCORES


def _mark_in_window(options: Namespace, homework: Homework) -> None:
    from hanoi.cli import window  # This imports pygame, which plain marking does not need.

    # The window has to show one goal peg, even if the flags name none.
    homework.task = homework.task._replace(goal=homework.task.goal or "C")
    window.show_class(options, homework)


def _mark_in_terminal(options: Namespace, homework: Homework) -> None:
    """Print the marks in the order of the students, while later ones are still being made."""
    status_line = StatusLine()
    homework.start()
    for index, student in enumerate(homework.students):
        _wait_for_mark(homework, index, status_line)
        result = homework.result_of(index)
        assert result
        if options.json:
            print(json.dumps(table.fields_of(result)), flush=True)
        else:
            # A file that was named on the command line is shown as it was typed.
            name = student.location if student.location in homework.paths else student.name
            score = [] if result.score is None else [tr("Score: {n}.", n=result.score)]
            print(f"{printable_path(name)}:", translate(result.message), *score, flush=True)
    if not options.json and len(homework.students) > 1:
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


def _summary(homework: Homework) -> str:
    """Return a sentence such as "3 files: 2 optimal; 1 crashed."."""
    sizes = summary.group_sizes(homework.results)
    counts = [translate(summary.describe_group_size(group, size)) for group, size in sizes]
    parts = translate(InContext("list", "; ")).join(counts)
    total = len(homework.students)
    # They are called files if each student is a file that was named on the command line.
    if all(student.location in homework.paths for student in homework.students):
        return translate(Plural("{n} file: {parts}.", "{n} files: {parts}.", n=total, parts=parts))
    return translate(
        Plural("{n} student: {parts}.", "{n} students: {parts}.", n=total, parts=parts)
    )


def _tell_of_missing_scores(options: Namespace, homework: Homework) -> None:
    """Say how many students have no score. With --json, standard output is kept for the rows."""
    if message := summary.describe_missing_scores(homework.results):
        print(translate(message), file=sys.stderr if options.json else sys.stdout)


def _check_output_flags(
    options: Namespace, homework: Homework, gradebook: GradebookOutput | None
) -> None:
    """Raise HanoiError if an output file cannot or should not be written. No file is changed."""
    if not options.show and (options.screenshot or options.size or options.theme):
        raise HanoiError(Message("--screenshot, --size and --theme need --show"))
    if options.csv is not None:
        _check_csv_may_be_overwritten(options.csv)
    names = (options.csv, options.feedback, options.screenshot)
    paths = [Path(name) for name in names if name is not None]
    for path in paths:
        # A gradebook that we filled earlier may be overwritten, even if it lies among the inputs.
        is_our_gradebook = gradebook is not None and gradebook.is_an_earlier_copy(path)
        if not is_our_gradebook:
            homework.check_is_safe_to_write(
                path
            )  # This raises if the output would overwrite an input.
        check_writable(path)
    if len({path.resolve() for path in paths}) < len(paths):
        raise HanoiError(Message("Each output needs a name of its own"))
    if options.feedback:
        _check_feedback_may_be_overwritten(options.feedback)


def _check_csv_may_be_overwritten(name: str) -> None:
    """Refuse a mistake like `--csv answers/*.py`, which would overwrite the first answer."""
    path = Path(name)
    if path.is_file() and path.suffix.lower() != ".csv":
        problem = Message(
            "--csv will not overwrite {path}, which is no .csv file", path=printable_path(name)
        )
        raise HanoiError(problem)


def _check_feedback_may_be_overwritten(name: str) -> None:
    """Refuse a mistake like `--feedback *.zip`, which would overwrite a zip of answers."""
    path = Path(name)
    if path.is_file() and not is_marker_output(path):
        problem = Message(
            "--feedback will not overwrite {path}, which is no earlier feedback",
            path=printable_path(name),
        )
        raise HanoiError(problem)


def _write_outputs(
    options: Namespace, homework: Homework, gradebook: GradebookOutput | None
) -> None:
    if not homework.results:
        return
    if options.csv is not None and not gradebook:  # With --gradebook, --csv names its filled copy.
        write_whole(Path(options.csv), table.as_csv(homework.results))
    if options.feedback is not None:
        write_whole(Path(options.feedback), feedback.as_zip(homework.results))
    if gradebook:  # It comes last, because it raises HanoiError if no row matches.
        gradebook.write(homework, sys.stderr if options.json else sys.stdout)


def _marking_task(options: Namespace, scoring: Scoring) -> Task:
    """Return the task, which says how each program is run."""
    task = task_from(options)
    task = task._replace(sizes=options.sizes, seconds=options.timeout or task.seconds)
    if options.command_line is None:
        return task
    if task.call:
        raise HanoiError(Message("--call is for Python files, so it cannot go with --command"))
    if Check.RECURSIVE in scoring.required:
        raise HanoiError(Message("--command shows only the output, so it cannot tell “recursive”"))
    return task._replace(command=_split_command(options.command_line))


def _split_command(command: str) -> tuple[str, ...]:
    """Split the text of --command into words, as a shell would."""
    splitter = shlex.shlex(command, posix=True)
    splitter.whitespace_split = True
    splitter.commenters = ""
    if sys.platform == "win32":
        splitter.escape = ""  # On Windows, a backslash is part of a path.
    try:
        words = tuple(splitter)
    except ValueError:
        words = ()
    if not words:
        raise HanoiError(
            Message(
                "--command needs a command, with its quotes closed: “{text}”",
                text=printable(command),
            )
        )
    return words

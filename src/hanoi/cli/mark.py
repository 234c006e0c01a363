"""Implements `hanoi mark`, which runs students' programs and reports a mark for each student.

    hanoi mark week3.zip --csv marks.csv

`run_mark` checks the flags, unpacks the class, and has it marked in the terminal or, with --show,
in the window. Then it writes the files that the flags ask for, and returns the exit status.
"""

import os
import shlex
import signal
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from threading import Event

from hanoi.cli.arguments import expand_wildcards
from hanoi.cli.gradebook_flags import gradebook_output_from
from hanoi.cli.mark_outputs import check_output_flags, write_outputs
from hanoi.cli.mark_terminal import mark_in_terminal
from hanoi.cli.score_flags import apply_score_flags
from hanoi.cli.task_flags import task_from
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.language.catalogue import translate
from hanoi.marking.classes import summary
from hanoi.marking.classes.homework import Homework
from hanoi.marking.scoring import FULL_SCORE, Scoring
from hanoi.marking.task import Check, Task
from hanoi.store.error_log import write_log

EXIT_NOT_ALL_FULL_SCORES = 1
EXIT_FILE_IS_MISSING = 2


def run_mark(options: Namespace) -> int:
    paths = expand_wildcards(options.files)
    gradebook = gradebook_output_from(options)  # This is None without --gradebook.
    if gradebook:
        paths = gradebook.without_gradebooks(paths)
    scoring = Scoring()
    apply_score_flags(options, scoring)
    task = _marking_task(options, scoring)
    # SIGTERM now raises KeyboardInterrupt, so that the students' programs are ended too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(Homework(paths, task, write_log)) as homework:
        homework.scoring = scoring
        check_output_flags(options, homework, gradebook)
        never_cancelled = Event()
        homework.unpack(never_cancelled)
        if gradebook:
            gradebook.check_column(homework)
            # The gradebook and its filled copy hold grades, so no program is given a copy of them.
            homework.hide_from_programs(Path(options.gradebook))
            homework.hide_from_programs(Path(options.csv))
        try:
            if options.show:
                _mark_in_window(options, homework)
            else:
                mark_in_terminal(homework, as_json=options.json)
        finally:  # The marks made so far are written even after Ctrl+C.
            homework.stop()
            if len(homework.marks) < len(homework.students) and not options.show:
                print(f"hanoi: {translate(homework.progress_message)}", file=sys.stderr)
            write_outputs(options, homework, gradebook)
    _tell_of_missing_scores(options, homework)
    return _exit_status(homework)


def _exit_status(homework: Homework) -> int:
    """Return 0 only if every named file exists and every student has the full score."""
    if not all(map(os.path.exists, homework.paths)):
        return EXIT_FILE_IS_MISSING
    scores = [result.score for result in homework.results]
    if scores.count(FULL_SCORE) == len(homework.students):
        return 0
    return EXIT_NOT_ALL_FULL_SCORES


def _mark_in_window(options: Namespace, homework: Homework) -> None:
    from hanoi.cli import class_window  # This imports pygame, which plain marking does not need.

    # The window has to show one goal peg, even if the flags name none.
    homework.task = homework.task._replace(goal=homework.task.goal or "C")
    class_window.show_class(options, homework)


def _tell_of_missing_scores(options: Namespace, homework: Homework) -> None:
    """Say how many students have no score. With --json, standard output is kept for the rows."""
    if message := summary.describe_missing_scores(homework.results):
        print(translate(message), file=sys.stderr if options.json else sys.stdout)


def _marking_task(options: Namespace, scoring: Scoring) -> Task:
    """Return the task, which says how each program is run."""
    task = task_from(options)
    task = task._replace(sizes=options.sizes, seconds=options.timeout or task.seconds)
    # With --command "node {file}", the teacher says how to run programs in any other language.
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

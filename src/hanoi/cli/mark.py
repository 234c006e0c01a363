"""`hanoi mark`."""

import json
import os
import re
import shlex
import signal
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Generator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from pathlib import Path
from typing import Any

from hanoi.checking import Diagnosis, Outcome
from hanoi.cli import spreadsheet
from hanoi.cli.files import expanded
from hanoi.cli.status_line import SECONDS_BETWEEN_UPDATES, StatusLine
from hanoi.cli.tasks import task_from
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, escaped, quoted, quoted_path
from hanoi.language.catalogue import say, tr
from hanoi.programs.languages import open_file
from hanoi.programs.mark import Mark, mark_file, needs_a_look
from hanoi.programs.process import Cancelled
from hanoi.programs.task import ALWAYS_REQUIRED, Check, Task
from hanoi.store.crash import write_log

BAR_WIDTH = 24
FULL_SCORE = 100
NOT_ALL_FULL, FILE_IS_MISSING = 1, 2


def run(options: Namespace) -> int:
    names = expanded(options.files)
    task = _task_from(options)._replace(marked_files=frozenset(Path(n).absolute() for n in names))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl+C, which ends the programs.
    if options.csv is not None:
        spreadsheet.check_writable(Path(options.csv))
    marks, rows = [], []
    try:
        with closing(_marks(names, options.sizes, task)) as coming:
            for name, student, mark in zip(names, _students(names), coming, strict=True):
                marks.append(mark)
                rows.append(fields := _fields(name, student, mark, task))
                print(json.dumps(fields) if options.json else _line(name, mark, task), flush=True)
    finally:  # After Ctrl+C too.
        if options.csv is not None and rows:
            spreadsheet.write(Path(options.csv), list(map(_flattened, rows)))
    if not options.json and len(marks) > 1:
        print(f"\n{_summary(marks)}")
    if not all(map(os.path.isfile, names)):
        return FILE_IS_MISSING
    return 0 if all(mark.score(task.required) == FULL_SCORE for mark in marks) else NOT_ALL_FULL


def _task_from(options: Namespace) -> Task:
    """Raises HanoiError."""
    task = task_from(options)
    task = task._replace(seconds=options.timeout or task.seconds)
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


def _marks(names: Sequence[str], sizes: Sequence[int], task: Task) -> Generator[Mark, None, None]:
    """In order, while a file is being marked on every core."""
    status_line = StatusLine()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = [pool.submit(_mark, Path(name), sizes, task) for name in names]
        try:
            for future in futures:
                while not wait([future], SECONDS_BETWEEN_UPDATES).done:
                    status_line.show(_bar(futures))
                status_line.clear()
                yield future.result()
                status_line.show(_bar(futures))
        finally:
            task.cancel.set()
            pool.shutdown(cancel_futures=True)
            status_line.clear()


def _mark(path: Path, sizes: Sequence[int], task: Task) -> Mark:
    try:
        if not path.is_file():
            raise HanoiError(
                cannot_read(path, IsADirectoryError() if path.is_dir() else FileNotFoundError())
            )
        return mark_file(open_file(path, task), sizes)
    except HanoiError as error:
        return needs_a_look(Message("{why}.", why=error.message))
    except Cancelled:
        raise
    except Exception as error:  # One file must not cost the whole class its marks.
        return needs_a_look(write_log(error))


def _bar(futures: Sequence[Future[Mark]]) -> str:
    done, files = sum(future.done() for future in futures), len(futures)
    return f"[{'#' * (BAR_WIDTH * done // files):.<{BAR_WIDTH}}] {done}/{files}"


def _students(names: Sequence[str]) -> list[str]:
    """Return each file's name without its ending; or as given, where two would be the same."""
    stems = [Path(Path(name).name.removesuffix(".txt")).stem for name in names]
    counts = Counter(stems)
    return [stem if counts[stem] == 1 else name for name, stem in zip(names, stems, strict=True)]


def _line(name: str, mark: Mark, task: Task) -> str:
    return f"{quoted_path(name)}: {_message(mark, task)}"


def _message(mark: Mark, task: Task) -> str:
    """An optimal program that fails a check of `--require` is told so."""
    failed = [check for check in task.required if not mark.checks[check]]
    if mark.verdict is not Outcome.OPTIMAL or not failed:
        return say(mark.message)
    advice = Message("It does not meet: {checks}.", checks=", ".join(failed))
    return tr("{what} {advice}", what=mark.message, advice=advice)


def _fields(name: str, student: str, mark: Mark, task: Task) -> dict[str, Any]:
    return {
        "file": escaped(name),
        "verdict": mark.verdict,
        "diagnosis": mark.diagnosis,
        "disks": mark.disks,
        "line": mark.line and mark.line.number,
        "message": _message(mark, task),
        "student": escaped(student),
        "score": mark.score(task.required),
        "checks": mark.checks,
    }


def _flattened(fields: dict[str, Any]) -> dict[str, object]:
    """Return the fields with a column for each check."""
    checks = {
        check: None if holds is None else json.dumps(holds)
        for check, holds in fields["checks"].items()
    }
    return {name: value for name, value in fields.items() if name != "checks"} | checks


def _summary(marks: Sequence[Mark]) -> str:
    """Such as "11 optimal; 6 have the second call wrong"."""
    counts = Counter(mark.diagnosis or mark.verdict for mark in marks)
    kinds = sorted(counts, key=lambda kind: (kind is not Outcome.OPTIMAL, -counts[kind]))
    parts = tr("list::; ").join(_count_in_words(kind, counts[kind]) for kind in kinds)
    return tr("{n} files: {parts}.", n=len(marks), parts=parts)


def _count_in_words(kind: Outcome | Diagnosis, n: int) -> str:
    return {
        Outcome.OPTIMAL: tr("{n} optimal", n=n),
        Diagnosis.FIRST_CALL: tr("{n} {n:has|have} the first call wrong", n=n),
        Diagnosis.SECOND_CALL: tr("{n} {n:has|have} the second call wrong", n=n),
        Diagnosis.MOVE: tr("{n} {n:has|have} the move wrong", n=n),
        Diagnosis.ORDER: tr("{n} {n:has|have} the steps out of order", n=n),
        Diagnosis.MISSING_STEP: tr("{n} {n:lacks|lack} a step", n=n),
        Diagnosis.BASE_CASE: tr("{n} {n:has|have} the base case wrong", n=n),
        Diagnosis.WRONG_PEG: tr("{n} {n:ends|end} on the wrong peg", n=n),
        Diagnosis.CRASH: tr("{n} crashed", n=n),
        Diagnosis.FIXED_SIZE: tr("{n} {n:is|are} right at one size only", n=n),
        Diagnosis.TOO_SLOW: tr("{n} did not end", n=n),
        Outcome.SOLVED: tr("{n} {n:takes|take} extra moves", n=n),
        Outcome.UNFINISHED: tr("{n} {n:stops|stop} short", n=n),
        Outcome.ILLEGAL: tr("{n} {n:makes|make} an illegal move", n=n),
        Outcome.UNREADABLE: tr("{n} {n:needs|need} a look", n=n),
    }[kind]

"""`hanoi mark`."""

import json
import os
import shlex
import signal
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from hanoi.cli import spreadsheet
from hanoi.cli.files import expanded
from hanoi.cli.status_line import SECONDS_BETWEEN_UPDATES, StatusLine
from hanoi.cli.tasks import task_from
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, quoted, quoted_path
from hanoi.language.catalogue import say, tr
from hanoi.programs.mark import Mark
from hanoi.programs.marking import mark_file
from hanoi.programs.process import Cancelled
from hanoi.programs.task import Task
from hanoi.store.crash import write_log

BAR_WIDTH = 24
NOT_ALL_OPTIMAL, FILE_IS_MISSING = 1, 2


def run(options: Namespace) -> int:
    if options.command_line is not None and options.call is not None:
        raise HanoiError(Message("--call is for Python files, so it cannot go with --command"))
    command = () if options.command_line is None else _words_of(options.command_line)
    task = task_from(options)._replace(command=command, seconds=options.timeout)
    names = expanded(options.files)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl+C, which ends the programs.
    if options.csv is not None:
        spreadsheet.check_writable(Path(options.csv))
    marks = []
    for name, mark in zip(names, _marks(names, options.sizes, task), strict=True):
        marks.append(mark)
        line = json.dumps(_fields(name, mark)) if options.json else _line(name, mark)
        print(line, flush=True)
    if not options.json and len(marks) > 1:
        print(f"\n{_summary(marks)}")
    if options.csv is not None:
        spreadsheet.write(Path(options.csv), list(map(_fields, names, marks)))
    if not all(map(os.path.isfile, names)):
        return FILE_IS_MISSING
    return 0 if all(mark.verdict == "optimal" for mark in marks) else NOT_ALL_OPTIMAL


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


def _marks(names: Sequence[str], sizes: Sequence[int], task: Task) -> Iterator[Mark]:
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
    if not path.is_file():
        problem = cannot_read(path, IsADirectoryError() if path.is_dir() else FileNotFoundError())
        return Mark.unreadable(problem)
    try:
        return mark_file(path, sizes, task)
    except (HanoiError, Cancelled):
        raise
    except Exception as error:  # One file must not cost the whole class its marks.
        return Mark("unreadable", write_log(error))


def _bar(futures: Sequence[Future[Mark]]) -> str:
    done, files = sum(future.done() for future in futures), len(futures)
    return f"[{'#' * (BAR_WIDTH * done // files):.<{BAR_WIDTH}}] {done}/{files}"


def _line(name: str, mark: Mark) -> str:
    return f"{quoted_path(name)}: {say(mark.message)}"


def _fields(name: str, mark: Mark) -> dict[str, str | int | None]:
    return {
        "file": name,
        "verdict": mark.verdict,
        "diagnosis": mark.diagnosis,
        "disks": mark.disks,
        "line": mark.line,
        "message": say(mark.message),
    }


def _summary(marks: Sequence[Mark]) -> str:
    """Such as "11 optimal; 6 have the second call wrong"."""
    counts = Counter(mark.diagnosis or mark.verdict for mark in marks)
    kinds = sorted(counts, key=lambda kind: (kind != "optimal", -counts[kind]))
    parts = tr("list::; ").join(_count_in_words(kind, counts[kind]) for kind in kinds)
    return tr("{n} files: {parts}.", n=len(marks), parts=parts)


def _count_in_words(kind: str, n: int) -> str:
    return {
        "optimal": tr("{n} optimal", n=n),
        "first-call": tr("{n} {n:has|have} the first call wrong", n=n),
        "second-call": tr("{n} {n:has|have} the second call wrong", n=n),
        "move": tr("{n} {n:has|have} the move wrong", n=n),
        "order": tr("{n} {n:has|have} the steps out of order", n=n),
        "missing-step": tr("{n} {n:lacks|lack} a step", n=n),
        "base-case": tr("{n} {n:has|have} the base case wrong", n=n),
        "wrong-peg": tr("{n} {n:ends|end} on the wrong peg", n=n),
        "crash": tr("{n} crashed", n=n),
        "fixed-size": tr("{n} {n:ignores|ignore} the size", n=n),
        "too-slow": tr("{n} did not end", n=n),
        "solved": tr("{n} {n:takes|take} extra moves", n=n),
        "unfinished": tr("{n} {n:stops|stop} short", n=n),
        "illegal": tr("{n} {n:makes|make} an illegal move", n=n),
        "unreadable": tr("{n} could not be read", n=n),
    }[kind]

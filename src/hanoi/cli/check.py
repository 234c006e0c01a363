"""`hanoi check`."""

import json
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hanoi.checking.judge import judge
from hanoi.checking.report import Report
from hanoi.cli.flags import flags_from
from hanoi.core import Board
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.language import catalogue
from hanoi.language.catalogue import say, tr
from hanoi.play.copying import MOST_MOVES
from hanoi.play.importing import file_blocks, show

STATUS = {"optimal": 0, "solved": 0, "unfinished": 1, "illegal": 1, "unreadable": 2}
TALLEST_PICTURE = 12
PROGRESS_AFTER_BYTES = 1 << 20
PROGRESS_SECONDS = 0.5
PROGRESS_WIDTH = 30


def run(options: Namespace) -> int:
    flags, names = flags_from(options), options.files or ["-"]
    if options.show and len(names) > 1:
        raise HanoiError(Message("--show takes one file"))
    status = 0
    for name in names:
        report = judge(_read_with_progress(name), flags, MOST_MOVES if options.show else None)
        _show_progress("")
        if options.json:
            print(json.dumps({"file": name, **vars(report.verdict(catalogue.lookup))}))
        elif len(names) > 1:
            print(f"{quoted(name, 200)}:", *_one_line(report))
        else:
            print(*_in_full(report), sep="\n")
        too_long = options.optimal and report.kind == "solved"
        status = max(status, 1 if too_long else STATUS[report.kind])
    if options.show and report.puzzle:
        from hanoi.cli import window  # Here, so that a plain check does not load pygame.

        sys.stdout.flush()
        report.puzzle.rules.check_size(report.puzzle.disks)
        window.show(partial(show, report=report), options.lang)
    return status


def _read_with_progress(name: str) -> Iterator[bytes]:
    """The bytes of a file, or of standard input for "-"."""
    if name == "-" and sys.stdin and sys.stdin.isatty():
        waiting = tr(
            "Waiting for moves, such as A -> C. End with {keys}.\n"
            "Or pipe them in: python mine.py | hanoi check",
            keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D",
        )
        print(waiting, file=sys.stderr)
    bytes_read, last_shown = 0, time.monotonic()
    for block in file_blocks(None if name == "-" else Path(name)):
        bytes_read += len(block)
        if bytes_read > PROGRESS_AFTER_BYTES and time.monotonic() - last_shown > PROGRESS_SECONDS:
            last_shown = time.monotonic()
            _show_progress(tr("Checking… {n} MB", n=bytes_read // 10**6))
        yield block


def _show_progress(words: str) -> None:
    """Overwrite the terminal's last line."""
    if sys.stderr.isatty():
        print(f"\r{words:{PROGRESS_WIDTH}}\r", end="", file=sys.stderr, flush=True)


def _one_line(report: Report) -> list[str]:
    """The sentences for one file among several: without the pegs' names or the example."""
    about = (
        report.assumptions[:1] + report.assumptions[2:] if report.puzzle else report.details[:-1]
    )
    return [say(message) for message in (report.summary, *report.warnings, *about)]


def _in_full(report: Report) -> Iterator[str]:
    yield say(report.summary)
    yield from (f"  {say(message)}" for message in report.details)
    if report.puzzle and report.kind in ("illegal", "unfinished"):
        yield ""
        yield from (
            f"  {row}".rstrip() for row in _picture(Board(report.position, report.puzzle.rules))
        )
        yield ""
    yield from map(say, (*report.warnings, *report.assumptions))


def _picture(board: Board) -> list[str]:
    """The board in characters. A tall one is a list of disks for each peg."""
    disks, towers = len(board.position), {peg: board.tower(peg).disks for peg in board.rules.pegs}
    if disks > TALLEST_PICTURE:
        return [f"{peg} | {' '.join(map(str, tower))}" for peg, tower in towers.items()]
    width = 2 * disks + 3

    def cell(tower: tuple[int, ...], level: int) -> str:
        return f"{tower[level]:=^{2 * tower[level] + 1}}" if level < len(tower) else "|"

    height = max(map(len, towers.values())) + 1
    rows = [[cell(tower, level) for tower in towers.values()] for level in reversed(range(height))]
    return ["".join(text.center(width) for text in row) for row in (*rows, towers)]

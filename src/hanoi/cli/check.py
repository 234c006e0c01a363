"""`hanoi check`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from hanoi.checking import Grammar, Outcome, Report, check_list, file_blocks, grammar_for
from hanoi.cli.files import expanded
from hanoi.cli.flags import flags_from
from hanoi.cli.status_line import StatusLine
from hanoi.core import Board
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, quoted_path
from hanoi.core.notation import Flags
from hanoi.core.rules import Rules
from hanoi.language import catalogue
from hanoi.language.catalogue import say, tr
from hanoi.play.importing import check_length, show

STATUS = {
    Outcome.OPTIMAL: 0,
    Outcome.SOLVED: 0,
    Outcome.UNFINISHED: 1,
    Outcome.ILLEGAL: 1,
    Outcome.UNREADABLE: 2,
}
TALLEST_PICTURE = 12


def run(options: Namespace) -> int:
    flags, names = flags_from(options), expanded(options.files) or ["-"]
    grammar = grammar_for(options.pattern, options.pegs)
    if options.show and len(names) > 1:
        raise HanoiError(Message("--show takes one file"))
    status = 0
    for name in names:
        report = _judge_file(name, flags, grammar, for_the_window=options.show)
        if options.json:
            print(json.dumps({"file": name, **vars(report.verdict(catalogue.say))}))
        elif len(names) > 1:
            print(f"{quoted_path(name)}:", *_one_line(report))
        else:
            print(*_in_full(report), sep="\n")
        too_long = options.optimal and report.outcome is Outcome.SOLVED
        status = max(status, 1 if too_long else STATUS[report.outcome])
    if options.show and report.puzzle:
        from hanoi.cli import window  # Here, so that a plain check does not load pygame.

        sys.stdout.flush()
        report.puzzle.rules.check_size(report.puzzle.disks)
        window.show(partial(show, report=report), options.lang)
    return status


def _judge_file(name: str, flags: Flags, grammar: Grammar, *, for_the_window: bool) -> Report:
    """The report on a file, or on standard input for "-"."""
    if name == "-" and sys.stdin and sys.stdin.isatty():
        waiting = tr(
            "Waiting for moves, such as A -> C. End with {keys}.\n"
            "Or pipe them in: python mine.py | hanoi check",
            keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D",
        )
        print(waiting, file=sys.stderr)
    status_line = StatusLine()

    def on_progress(moves: int) -> None:
        status_line.show(say(Plural("Checking… {n} move", "Checking… {n} moves", n=moves)))
        if for_the_window:
            check_length(moves)

    try:
        blocks = file_blocks(None if name == "-" else Path(name))
        return check_list(blocks, flags, grammar, on_progress)
    finally:
        status_line.clear()


def _one_line(report: Report) -> list[str]:
    """The sentences for one file among several."""
    details = [] if report.puzzle else report.details
    return [say(message) for message in (report.summary, *details, *report.notes)]


def _in_full(report: Report) -> Iterator[str]:
    yield say(report.summary)
    yield from (f"  {say(message)}" for message in report.details)
    if report.puzzle and not report.outcome.reaches_the_goal:
        yield ""
        yield from (f"  {row}".rstrip() for row in _picture(report, report.puzzle.rules))
        yield ""
    yield from map(say, filter(None, [*report.notes, report.peg_names]))


def _picture(report: Report, rules: Rules) -> list[str]:
    """The board in characters, with the program's own labels. A tall one is a list for each peg."""
    assert report.replay
    board, disks = Board(report.position, rules), len(report.position)
    numbers = [report.replay.number_of(disk) for disk in range(disks + 1)]
    towers = {report.labels.peg(peg): board.tower(peg).disks for peg in rules.pegs}
    if disks > TALLEST_PICTURE:
        return [
            f"{peg} | {' '.join(str(numbers[disk]) for disk in tower)}"
            for peg, tower in towers.items()
        ]
    width = max(2 * disks + 3, *(len(peg) + 2 for peg in towers))

    def cell(tower: tuple[int, ...], level: int) -> str:
        return f"{numbers[tower[level]]:=^{2 * tower[level] + 1}}" if level < len(tower) else "|"

    height = max(map(len, towers.values())) + 1
    rows = [[cell(tower, level) for tower in towers.values()] for level in reversed(range(height))]
    return ["".join(text.center(width) for text in row) for row in (*rows, towers)]

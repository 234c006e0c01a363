"""Implements `hanoi check`, which judges lists of moves and prints a report on each list."""

import json
import sys
from argparse import Namespace
from functools import partial
from pathlib import Path

from hanoi.checking import LineParser, Outcome, Report, check_list, file_blocks, line_parser_for
from hanoi.cli.arguments import expand_wildcards, puzzle_flags
from hanoi.cli.status_line import StatusLine
from hanoi.core import Board
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, printable_path
from hanoi.core.notation import Flags
from hanoi.core.rules import Rules
from hanoi.language import catalogue
from hanoi.language.catalogue import tr, translate
from hanoi.play.import_list import check_length, show_checked_list

EXIT_STATUS = {
    Outcome.OPTIMAL: 0,
    Outcome.SOLVED: 0,
    Outcome.UNFINISHED: 1,
    Outcome.ILLEGAL: 1,
    Outcome.UNREADABLE: 2,
}
STANDARD_INPUT = "-"
MOST_DISKS_DRAWN = 12


def run_check(options: Namespace) -> int:
    """Check each file, and return the exit status of the worst one."""
    flags = puzzle_flags(options)
    names = expand_wildcards(options.files) or [STANDARD_INPUT]
    parser = line_parser_for(options.pattern, options.pegs)
    if options.show and len(names) > 1:
        raise HanoiError(Message("--show takes one file"))
    status = 0
    for name in names:
        report = _check_file(name, flags, parser, for_the_window=options.show)
        if options.json:
            print(json.dumps({"file": name, **vars(report.verdict(catalogue.translate))}))
        elif len(names) > 1:
            print(f"{printable_path(name)}: {_one_line_report(report)}")
        else:
            _print_full_report(report)
        status = max(status, _exit_status(report, must_be_optimal=options.optimal))
    if options.show:
        # With --show there is exactly one file, so `report` is the report on that file.
        _show_in_window(report, options.lang)
    return status


def _exit_status(report: Report, *, must_be_optimal: bool) -> int:
    if must_be_optimal and report.outcome is Outcome.SOLVED:
        return 1
    return EXIT_STATUS[report.outcome]


def _show_in_window(report: Report, language: str | None) -> None:
    if not report.puzzle:  # The moves could not be read, so there is nothing to show.
        return
    from hanoi.cli import window  # This imports pygame, which a plain check does not need.

    sys.stdout.flush()
    report.puzzle.rules.check_size(report.puzzle.disks)  # This raises if there are too many disks.
    window.show_moves(partial(show_checked_list, report=report), language)


def _check_file(name: str, flags: Flags, parser: LineParser, *, for_the_window: bool) -> Report:
    """Check the moves in a file or on standard input, and show the progress on the terminal."""
    path = None if name == STANDARD_INPUT else Path(name)
    if path is None and sys.stdin and sys.stdin.isatty():
        waiting = tr(
            "Waiting for moves, such as A -> C. End with {keys}.\n"
            "Or pipe them in: python mine.py | hanoi check",
            keys="Ctrl+Z, Enter" if sys.platform == "win32" else "Ctrl+D",
        )
        print(waiting, file=sys.stderr)
    status_line = StatusLine()

    def on_progress(moves: int) -> None:
        status_line.show(translate(Plural("Checking… {n} move", "Checking… {n} moves", n=moves)))
        if for_the_window:
            check_length(moves)  # This raises if the list is too long for the window.

    try:
        return check_list(file_blocks(path), flags, parser, on_progress)
    finally:
        status_line.clear()


def _one_line_report(report: Report) -> str:
    messages = [report.summary]
    if not report.puzzle:  # The list could not be read, and the details say why.
        messages += report.details
    messages += report.notes
    return " ".join(translate(message) for message in messages)


def _print_full_report(report: Report) -> None:
    print(translate(report.summary))
    for detail in report.details:
        print(f"  {translate(detail)}")
    if report.puzzle and not report.outcome.reaches_the_goal:
        print()
        for line in _board_as_text(report, report.puzzle.rules):
            print(f"  {line}".rstrip())
        print()
    for note in report.notes:
        print(translate(note))
    if report.peg_names_note:
        print(translate(report.peg_names_note))


def _board_as_text(report: Report, rules: Rules) -> list[str]:
    """Draw the board where the list stopped, with the program's own names for pegs and disks.

           |      |      |
         ==2==   =1=     |
           A      B      C

    If there are too many disks to draw, each peg gets a line such as "A | 13 12 11".
    """
    assert report.replay
    board = Board(report.position, rules)
    disk_count = len(report.position)
    labels = {disk: str(report.replay.printed_number_of(disk)) for disk in range(1, disk_count + 1)}
    towers = {report.labels.peg(peg): board.tower(peg).disks for peg in rules.pegs}
    if disk_count > MOST_DISKS_DRAWN:
        return [
            f"{peg} | " + " ".join(labels[disk] for disk in tower) for peg, tower in towers.items()
        ]

    def draw_level(tower: tuple[int, ...], level: int) -> str:
        if level >= len(tower):
            return "|"
        disk = tower[level]
        return f"{labels[disk]:=^{_disk_width(disk)}}"  # This centres the label among "=" signs.

    tallest = max(len(tower) for tower in towers.values())
    levels_from_the_top = reversed(range(tallest + 1))  # The top level shows only the bare pegs.
    rows = [
        [draw_level(tower, level) for tower in towers.values()] for level in levels_from_the_top
    ]
    peg_names = list(towers)
    rows.append(peg_names)
    longest_name = max(len(peg) for peg in towers)
    column_width = max(_disk_width(disk_count), longest_name) + 2
    return ["".join(cell.center(column_width) for cell in row) for row in rows]


def _disk_width(disk: int) -> int:
    return 2 * disk + 1

"""Learns where a student's program puts its moves, and how it words them.

The result is a MoveFormat, with which all of the program's runs are then read. It is one of these:

    The program prints      The MoveFormat has
    "from left to right"    a `move_source`, here PRINTED, and a `wording` that locates the pegs
    "disk 1 to C"           a `read_error`, since this is meant as a move but lacks a peg
    "Welcome!"              neither

A MoveSource is a place where moves may be. We search the printed output, then standard error, then
the program's lists. The first place that we can read gives the format, even if its moves are wrong.
The MoveFormat also names the program's recursive function, if it has one.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from hanoi.checking import (
    LineParser,
    MoveList,
    NoMoves,
    Outcome,
    Unreadable,
    Wording,
    line_parser_for,
)
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.judge import judge_run
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.find_function import find_recursive_function
from hanoi.stepping.recording import TextLine, joined

_FEWEST_LINES_LIKE_MOVES = 7  # Three disks take this many moves.
_LONGEST_REMARK = 200  # A longer line may hold all the moves.


class _FailedReading(NamedTuple):
    """Describes text that is meant as moves, but which we could not read."""

    error: Unreadable | None
    # If the first lines could be read, this is how they are written.
    wording: Wording | None = None


def learn_move_format(runs: Sequence[ProgramRun], task: Task) -> MoveFormat:
    """Return the format of a program's moves. `runs` are its runs, from fewest disks to most."""
    # We learn from the largest run that has anything like moves, since it has the most lines.
    largest_first = [run for run in reversed(runs) if run.input.size <= MOST_DISKS_TRACED]
    functions = (find_recursive_function(run.recording) for run in largest_first)
    recursive_function = next(filter(None, functions), None)
    for run in largest_first:
        if move_format := _search_run(run, CallTree(run.recording, recursive_function), task):
            return move_format
    return MoveFormat(recursive_function)


def _search_run(run: ProgramRun, tree: CallTree, task: Task) -> MoveFormat | None:
    """Return the first format that reads the run's moves, or else one with the first error."""
    failures: list[_FailedReading] = []
    for source in MoveSource:
        for reading in _readings_of(source, run, tree, task):
            if isinstance(reading, MoveFormat):
                return reading
            failures.append(reading)
        # Lines with words such as "from" and "to" are surely the student's answer, so we look no
        # further. Lines such as "3 2 1" may only show the disks, with the moves in another place.
        has_seen_worded_moves = any(each.wording and each.wording.has_words for each in failures)
        if has_seen_worded_moves:
            break
    for error, wording in failures:
        if error:
            return MoveFormat(tree.function, wording=wording, read_error=error)
    return None


def _readings_of(
    source: MoveSource, run: ProgramRun, tree: CallTree, task: Task
) -> Iterator[MoveFormat | _FailedReading]:
    """Yield the result of each way to read one source, and nothing if it holds no moves."""
    if source is MoveSource.PEG_LISTS and run.recording.list_moves:
        # The program moves with `target.append(source.pop())`, so there is no text to read. A move
        # takes two lists, so we must know the pegs of at least that many.
        letters = tree.letter_of_each_peg_name(task.pegs)
        if len(letters) >= 2:
            yield MoveFormat(tree.function, source, peg_letters=letters)
    elif lines := lines_of(source, run, tree):
        for parser, peg_letters in _parsers_to_try(tree, task):
            try:
                wording = MoveList(joined(lines), Flags(rules=CLASSIC), parser).learn_wording()
            except Unreadable as error:
                if _may_hold_moves(source, lines, error, tree):
                    yield _FailedReading(error)
                continue
            # The wording was learnt from the first lines alone, so we try it on the whole run.
            move_format = MoveFormat(tree.function, source, parser, wording, peg_letters)
            report = judge_run(run, move_format, task, given_size=None).report
            if report.outcome is Outcome.UNREADABLE:
                yield _FailedReading(report.read_error, wording)
            else:
                yield move_format


def _parsers_to_try(tree: CallTree, task: Task) -> Iterator[tuple[LineParser, Mapping[str, str]]]:
    """Yield each parser with which to read lines, and the peg names that we have taught it.

    The task's parser knows usual names such as "A" and "left". If the program's calls pass other
    names, we teach those to a second parser, as in {"sun": "A", "moon": "B", "star": "C"}.
    """
    yield task.parser, {}
    has_teachers_pattern = type(task.parser) is not LineParser  # --pattern makes a subclass.
    if has_teachers_pattern or task.parser.peg_names:
        return  # The teacher has said how to read the lines, with --pattern or --pegs.
    peg_letters = tree.letter_of_each_peg_name(task.pegs)
    if len(peg_letters) == 3:
        names_of_a_b_c = sorted(peg_letters, key=lambda name: peg_letters[name])
        with suppress(HanoiError):  # The checker refuses some values as names of pegs.
            yield line_parser_for(pattern=None, pegs=names_of_a_b_c), peg_letters


def _may_hold_moves(
    source: MoveSource, lines: list[TextLine], error: Unreadable, tree: CallTree
) -> bool:
    """Return whether unreadable lines are probably moves, and not a remark like "Welcome!"."""
    if source is MoveSource.STDERR:
        return False  # Unreadable text on standard error is more likely to be a warning.
    if not isinstance(error, NoMoves):
        return True  # The checker saw something like a move, but could not make sense of it.
    different_lines = {text for line in lines for text in line.text.splitlines() if text.strip()}
    longest = max(map(len, different_lines), default=0)
    if len(different_lines) >= _FEWEST_LINES_LIKE_MOVES or longest > _LONGEST_REMARK:
        return True
    # Even a few short lines may be moves, if they were made while the recursive function ran.
    return any(line.text.strip() and tree.point_in_function(line.trace_point) for line in lines)

"""Learns where a student's program puts its moves, and how it words them.

The result is a MoveFormat, with which all of the program's runs are then read. It is one of these:

    The program prints      The MoveFormat has
    "from left to right"    a `move_source`, here PRINTED, and a `wording` that locates the pegs
    "disk 1 to C"           a `read_error`, since this is meant as a move but lacks a peg
    "Welcome!"              neither

A MoveSource is a place where moves may be. We search the printed output, then standard error, then
the program's lists. The first moves that we can read give the format, be they right or wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from hanoi.checking import LineParser, MoveList, NoMoves, Outcome, Unreadable, line_parser_for
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.judge import judge_run
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree, find_recursive_function
from hanoi.stepping.recording import TextLine, joined

_FEWEST_LINES_LIKE_MOVES = 7  # Three disks take this many moves.
_LONGEST_REMARK = 200  # A longer line may hold all the moves.


def find_moves(runs: Sequence[ProgramRun], task: Task) -> MoveFormat:
    """Return the format of a program's moves. `runs` are its runs, from fewest disks to most."""
    # We learn from the largest run that has anything like moves, since it has the most lines.
    largest_first = [run for run in reversed(runs) if run.input.size <= MOST_DISKS_TRACED]
    functions = (find_recursive_function(run.recording) for run in largest_first)
    function = next(filter(None, functions), None)
    for run in largest_first:
        if move_format := _search_run(run, CallTree(run.recording, function), task):
            return move_format
    return MoveFormat(function)


def _search_run(run: ProgramRun, tree: CallTree, task: Task) -> MoveFormat | None:
    """Return the first format that reads the run's moves, or else the first with an error."""
    failed: list[MoveFormat] = []
    for source in MoveSource:
        for attempt in _attempts_to_read(source, run, tree, task):
            if attempt.move_source:
                return attempt
            failed.append(attempt)
        # Lines with words such as "from" and "to" are the student's answer, even if we cannot read
        # them all. Lines such as "3 2 1" may only show the disks, so the search goes on.
        if any(attempt.wording and attempt.wording.has_words for attempt in failed):
            break
    return next((attempt for attempt in failed if attempt.read_error), None)


def _attempts_to_read(
    source: MoveSource, run: ProgramRun, tree: CallTree, task: Task
) -> Iterator[MoveFormat]:
    """Yield the result of each way to read one source. Only a success has a `move_source`."""
    if source is MoveSource.PEG_LISTS and run.recording.list_moves:
        # The program moves with `target.append(source.pop())`. There is no text to read, but we
        # must know which pegs at least two of the lists stand for.
        letters_of_lists = tree.letters(task.pegs)
        if len(letters_of_lists) >= 2:
            yield MoveFormat(tree.function, source, peg_letters=letters_of_lists)
    elif lines := lines_of(source, run, tree):
        for parser, peg_letters in _parsers_to_try(tree, task):
            try:
                # The wording is learnt from the first lines alone.
                wording = MoveList(joined(lines), Flags(rules=CLASSIC), parser).learn_wording()
            except Unreadable as error:
                if _may_hold_moves(source, lines, error, tree):
                    yield MoveFormat(tree.function, read_error=error)
            else:
                move_format = MoveFormat(tree.function, source, parser, wording, peg_letters)
                yield _tried_on_whole_run(move_format, run, task)


def _tried_on_whole_run(move_format: MoveFormat, run: ProgramRun, task: Task) -> MoveFormat:
    """Return the format as it is if it reads all of the run's moves, or else as a failure."""
    report = judge_run(run, move_format, task, given_size=None).report
    if report.outcome is Outcome.UNREADABLE:
        wording, error = move_format.wording, report.read_error
        return MoveFormat(move_format.function, wording=wording, read_error=error)
    return move_format


def _parsers_to_try(tree: CallTree, task: Task) -> Iterator[tuple[LineParser, Mapping[str, str]]]:
    """Yield each parser with which to read lines, and the peg names that we have taught it.

    The task's parser knows usual names such as "A" and "left". If the program's calls pass other
    names, we teach those to a second parser, as in {"sun": "A", "moon": "B", "star": "C"}.
    """
    yield task.parser, {}
    has_teachers_pattern = type(task.parser) is not LineParser  # --pattern makes a subclass.
    if has_teachers_pattern or task.parser.peg_names:
        return  # The teacher has said how to read the lines, with --pattern or --pegs.
    peg_letters = tree.letters(task.pegs)
    if len(peg_letters) == 3:
        names_of_a_b_c = sorted(peg_letters, key=lambda name: peg_letters[name])
        with suppress(HanoiError):  # The checker refuses some values as names of pegs.
            yield line_parser_for(pattern=None, pegs=names_of_a_b_c), peg_letters


def _may_hold_moves(
    source: MoveSource, lines: list[TextLine], error: Unreadable, tree: CallTree
) -> bool:
    """Tell moves in a wording that we do not know from a mere remark, such as "Welcome!"."""
    if source is MoveSource.LOGGED:
        return False  # Unreadable text on standard error is more likely to be a warning.
    if not isinstance(error, NoMoves):
        return True  # The checker saw something like a move, but could not make sense of it.
    different_lines = {text for line in lines for text in line.text.splitlines() if text.strip()}
    longest = max(map(len, different_lines), default=0)
    if len(different_lines) >= _FEWEST_LINES_LIKE_MOVES or longest > _LONGEST_REMARK:
        return True
    # Even a few short lines may be moves, if they were made while the recursive function ran.
    return any(line.text.strip() and tree.point_in_function(line.trace_point) for line in lines)

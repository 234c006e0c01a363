"""Learns where a student's program puts its moves, and how it words them.

For a program that prints "Move disk 1 from left to right", the resulting MoveFormat says that the
moves are PRINTED, and which words of a line are the pegs. All of the program's runs are then read
with that one format.

We make attempts to read each MoveSource in turn, such as the printed output or a returned list.
The first attempt that succeeds gives the format, whether the moves are right or wrong.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from hanoi.checking import LineParser, MoveList, NoMoves, Unreadable, line_parser_for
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


class _FailedAttempt(NamedTuple):
    error: Unreadable | None  # This is None if the text is not meant as moves, like "Welcome!".
    is_worded_as_moves: bool = False  # Its lines are like "from … to …".


def find_moves(runs: Sequence[ProgramRun], task: Task) -> MoveFormat:
    """Return the format of a program's moves. `runs` are its runs, from fewest disks to most."""
    # A run with more disks has more lines to learn from.
    largest_first = [run for run in reversed(runs) if run.input.size <= MOST_DISKS_TRACED]
    functions = (find_recursive_function(run.recording) for run in largest_first)
    function = next(filter(None, functions), None)
    for run in largest_first:
        found = _search_run(run, CallTree(run.recording, function), task)
        if isinstance(found, MoveFormat):
            return found
        if isinstance(found, Unreadable):
            return MoveFormat(function, move_source=None, read_error=found)
    return MoveFormat(function, move_source=None)  # No run has anything that may be moves.


def _search_run(run: ProgramRun, tree: CallTree, task: Task) -> MoveFormat | Unreadable | None:
    """Return the first format that fits the run, or else the first error, if there is any."""
    failures = []
    for source in MoveSource:
        for attempt in _attempts_to_read(source, run, tree, task):
            if isinstance(attempt, MoveFormat):
                return attempt
            failures.append(attempt)
        if any(failure.is_worded_as_moves for failure in failures):
            break  # Those lines are the student's answer, whatever a later source may hold.
    return next((failure.error for failure in failures if failure.error), None)


def _attempts_to_read(
    source: MoveSource, run: ProgramRun, tree: CallTree, task: Task
) -> Iterator[MoveFormat | _FailedAttempt]:
    """Yield the result of each way to read one source. An empty source yields nothing."""
    peg_letters = tree.letters(task.pegs)  # This is like {"left": "A", "right": "C", …}.
    if source is MoveSource.PEG_LISTS:
        # The program keeps each peg as a list, and moves with `target.append(source.pop())`.
        # There is no text to read, but we must know the pegs of at least two of the lists.
        if run.recording.list_moves and len(peg_letters) >= 2:
            yield MoveFormat(tree.function, source, peg_letters=peg_letters)
    elif lines := lines_of(source, run, tree):
        for parser, taught_peg_letters in _parsers_to_try(task, peg_letters):
            try:
                # This reads only the first lines of the text.
                wording = MoveList(joined(lines), Flags(rules=CLASSIC), parser).learn_wording()
            except Unreadable as error:
                yield _FailedAttempt(error if _may_hold_moves(source, lines, error, tree) else None)
            else:
                move_format = MoveFormat(tree.function, source, parser, wording, taught_peg_letters)
                yield _try_on_whole_run(move_format, run, task)


def _try_on_whole_run(
    move_format: MoveFormat, run: ProgramRun, task: Task
) -> MoveFormat | _FailedAttempt:
    """Return the format if all of the run's moves can be read with it."""
    report = judge_run(run, move_format, task, given_size=None).report
    could_be_read = report.puzzle is not None
    if could_be_read:
        return move_format
    is_worded_as_moves = move_format.wording is not None and move_format.wording.has_words
    return _FailedAttempt(report.read_error, is_worded_as_moves)


def _parsers_to_try(
    task: Task, peg_letters: Mapping[str, str]
) -> list[tuple[LineParser, Mapping[str, str]]]:
    """Return the parsers with which to read lines, each with the peg names that we taught it.

    The task's parser knows usual names such as "A" and "left". If the program's calls pass "sun",
    "moon" and "star" as pegs, we add a second parser that knows those names.
    """
    parsers: list[tuple[LineParser, Mapping[str, str]]] = [(task.parser, {})]
    has_teachers_pattern = type(task.parser) is not LineParser  # --pattern makes a subclass.
    if has_teachers_pattern or task.parser.peg_names:
        return parsers  # The teacher has said how to read the lines, with --pattern or --pegs.
    if len(peg_letters) == 3:
        names_of_a_b_c = sorted(peg_letters, key=lambda name: peg_letters[name])
        with suppress(HanoiError):  # The checker refuses some values as names of pegs.
            parsers.append((line_parser_for(pattern=None, pegs=names_of_a_b_c), peg_letters))
    return parsers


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

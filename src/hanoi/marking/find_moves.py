"""Learns where a student's program puts its moves, and how it words them.

For a program that prints "Move disk 1 from left to right", the resulting MoveFormat says that the
moves are PRINTED, and which words of a line are the pegs. All of the program's runs are then read
with that one format.

We try each MoveSource in turn, such as the printed output or a returned list. A source may have:

1. Moves that we can read, whether they are right or wrong. The search ends with this source.
2. Lines that are worded as moves ("from … to …"), but that we cannot all read. The search ends
   with an error, since those lines are the student's answer, whatever a later source may hold.
3. Other text that may be moves. The search goes on, and reports the error if it finds no moves.
4. Nothing, or only a remark such as "Welcome!". The search goes on.
"""

from collections.abc import Mapping, Sequence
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
from hanoi.stepping.call_tree import CallTree, RecursiveFunction, find_recursive_function
from hanoi.stepping.recording import TextLine, joined

_FEWEST_LINES_LIKE_MOVES = 7  # Three disks take this many moves.
_LONGEST_REMARK = 200  # A longer line may hold all the moves.


class _NothingRead(NamedTuple):
    """The result of trying one source, and finding no moves there that we can read."""

    error: Unreadable | None = None  # If the text may hold moves, this says why we cannot read it.
    is_worded_as_moves: bool = False  # The text has words such as "from" and "to".


def find_moves(runs: Sequence[ProgramRun], task: Task) -> MoveFormat:
    """Return the format of a program's moves. `runs` are its runs, from fewest disks to most."""
    # A run with more disks has more lines to learn from.
    largest_first = [run for run in reversed(runs) if run.input.size <= MOST_DISKS_TRACED]
    functions = (find_recursive_function(run.recording) for run in largest_first)
    function = next(filter(None, functions), None)
    for run in largest_first:
        move_format = _search_run(run, function, task)
        if move_format.move_source or move_format.read_error:
            return move_format
    return MoveFormat(function, move_source=None)


def _search_run(run: ProgramRun, function: RecursiveFunction | None, task: Task) -> MoveFormat:
    """Try each source of moves in one run, as the top of this module describes."""
    tree = CallTree(run.recording, function)
    peg_letters = tree.letters(task.pegs)  # This is like {"left": "A", "right": "C", …}.
    first_error = None
    for source in MoveSource:
        if source is MoveSource.PEG_LISTS:
            # The program keeps each peg as a list, and moves with `target.append(source.pop())`.
            # There is no text to read, but we must know the pegs of at least two of the lists.
            if run.recording.list_moves and len(peg_letters) >= 2:
                return MoveFormat(function, source, peg_letters=peg_letters)
            continue
        result = _read_text(source, run, tree, task, peg_letters)
        if isinstance(result, MoveFormat):
            return result
        first_error = first_error or result.error
        if result.is_worded_as_moves:
            break
    return MoveFormat(function, read_error=first_error)


def _read_text(
    source: MoveSource, run: ProgramRun, tree: CallTree, task: Task, peg_letters: Mapping[str, str]
) -> MoveFormat | _NothingRead:
    """Try to read the text of one source as moves. Whether the moves are right does not matter."""
    lines = lines_of(source, run, tree)
    if not lines:
        return _NothingRead()
    first_error = None
    is_worded_as_moves = False
    for parser, taught_peg_letters in _parsers_to_try(task, peg_letters):
        try:
            wording = MoveList(joined(lines), Flags(rules=CLASSIC), parser).learn_wording()
        except Unreadable as error:
            # Unreadable text on standard error is more likely to be a warning than a move.
            if source is not MoveSource.LOGGED and _may_hold_moves(error, lines, tree):
                first_error = first_error or error
            continue
        # The wording is learnt from the first lines. Now see whether it fits the whole text.
        move_format = MoveFormat(tree.function, source, parser, wording, taught_peg_letters)
        report = judge_run(run, move_format, task, size=None).report
        if report.puzzle:  # A report has a puzzle only if the moves could be read.
            return move_format
        first_error = first_error or report.read_error
        if wording and wording.has_words:
            is_worded_as_moves = True
    return _NothingRead(first_error, is_worded_as_moves)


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
            parsers.append((line_parser_for(None, names_of_a_b_c), peg_letters))
    return parsers


def _may_hold_moves(error: Unreadable, lines: list[TextLine], tree: CallTree) -> bool:
    """Tell moves in a wording that we do not know from a mere remark, such as "Welcome!"."""
    if not isinstance(error, NoMoves):
        return True  # The checker saw something like a move, but could not make sense of it.
    different_lines = {text for line in lines for text in line.text.splitlines() if text.strip()}
    longest = max(map(len, different_lines), default=0)
    if len(different_lines) >= _FEWEST_LINES_LIKE_MOVES or longest > _LONGEST_REMARK:
        return True
    # Even a few short lines may be moves, if the recursive function made them.
    return any(line.text.strip() and tree.moment_in_function(line.moment) for line in lines)

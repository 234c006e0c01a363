"""Judges each attempt at the puzzle that one run of a student's program makes.

Most runs make one attempt, but a run of `for n in (1, 2, 3): hanoi(n, …)` makes three. The moves
are usually lines of text, such as "A -> C". But a program may print nothing, and keep each peg as a
list of disks. Then we have recorded each move, such as `c.append(a.pop())`, as a `DiskTransfer`.
"""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from hanoi.checking import MoveList, Outcome, Report, Unreadable, judge_moves, unreadable
from hanoi.core.board import Move
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.task import Task
from hanoi.running.failure import Cause
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import DiskTransfer, TextLine, TracePoint, joined

_LineOrMove = TypeVar("_LineOrMove", TextLine, DiskTransfer)
_UNKNOWN_DISK = 0


class JudgedAttempt(NamedTuple):
    report: Report  # This is the checker's report on the attempt's moves.
    # For each recorded move, this tells which call and line made it.
    trace_points: list[TracePoint | None]

    @property
    def is_illegal_or_unreadable(self) -> bool:
        return self.report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE)


def judge_attempts(
    run: ProgramRun, tree: CallTree, move_format: MoveFormat, task: Task
) -> list[JudgedAttempt]:
    """Return the attempts of the run. There is always at least one."""
    flags = Flags(rules=CLASSIC, goal=task.goal)
    if move_format.read_error:
        return [JudgedAttempt(unreadable(move_format.read_error), trace_points=[])]
    if move_format.move_source is None:  # The program makes no moves.
        return [JudgedAttempt(judge_moves([], flags, peg_names={}), trace_points=[])]

    if move_format.move_source is MoveSource.PEG_LISTS:
        moves = _moves_between_lists(run, tree, move_format.peg_letters)
        judge_part = partial(_judge_list_moves, run, move_format.peg_letters, flags)
        return _judge_whole_or_in_parts(moves, tree, judge_part)
    lines = lines_of(move_format.move_source, run, tree)  # The moves are text.
    return _judge_whole_or_in_parts(lines, tree, partial(_judge_lines, run, move_format, flags))


def _judge_whole_or_in_parts(
    items: list[_LineOrMove],
    tree: CallTree,
    judge: Callable[[list[_LineOrMove]], list[JudgedAttempt]],
) -> list[JudgedAttempt]:
    """Judge the items as a whole. If that is not legal, judge each outermost call by itself.

    `hanoi(2); hanoi(3)` looks illegal as one game, but each of its two calls may be right.
    """
    as_a_whole = judge(items)
    if not any(attempt.is_illegal_or_unreadable for attempt in as_a_whole):
        return as_a_whole
    parts = _split_by_outermost_call(items, tree)
    if len(parts) == 1:
        return as_a_whole
    # A part without moves, such as a call that only printed a title, is not an attempt.
    attempts = [attempt for part in parts for attempt in judge(part) if attempt.report.moves != 0]
    return attempts or as_a_whole


def _split_by_outermost_call(items: list[_LineOrMove], tree: CallTree) -> list[list[_LineOrMove]]:
    """Begin a new part at each outermost call but the first, whose part includes any title."""
    parts: list[list[_LineOrMove]] = [[]]
    calls_seen: set[int] = set()
    for item in items:
        call = tree.outermost_at(item.trace_point)
        if call is not None:
            calls_seen.add(call)
        if len(calls_seen) > len(parts):
            parts.append([])
        parts[-1].append(item)
    return parts


def _judge_lines(
    run: ProgramRun, move_format: MoveFormat, flags: Flags, lines: list[TextLine]
) -> list[JudgedAttempt]:
    """Read the moves from printed lines, and judge each attempt that they hold."""
    # A program with an endless menu reads our input, and asks for more until we stop it. It may
    # solve its tower again and again, so we read only the 2^n - 1 moves that one tower needs.
    ran_out_of_input = run.has_read and run.cause is Cause.INPUT
    has_endless_menu = ran_out_of_input and run.was_stopped
    disks = run.input.size
    most_moves = 2**disks - 1 if has_endless_menu else None
    assert move_format.parser
    try:
        checker = MoveList(joined(lines), flags, move_format.parser, wording=move_format.wording)
        for _ in checker.steps(most_moves):
            pass  # The checker reads and replays the moves only as we iterate.
        reports = checker.reports()
    except HanoiError as error:
        return [JudgedAttempt(unreadable(error), trace_points=[])]
    was_traced = run.recording.steps or run.recording.calls
    if not was_traced:
        return [JudgedAttempt(report, trace_points=[]) for report in reports]
    return [JudgedAttempt(report, _trace_points_of_moves(report, lines)) for report in reports]


def _trace_points_of_moves(report: Report, lines: list[TextLine]) -> list[TracePoint | None]:
    """Return the call and line that made each move, up to the first move that was not traced."""
    trace_points: list[TracePoint | None] = []
    for number in report.move_lines():
        # If the tracer stopped before the program did, the last TextLine holds all the remaining
        # lines of output. So the checker may count more lines than there are in `lines`.
        line = lines[number - 1] if number <= len(lines) else lines[-1]
        if not line.trace_point:
            break
        trace_points.append(line.trace_point)
    return trace_points


def _moves_between_lists(
    run: ProgramRun, tree: CallTree, letters: Mapping[str, str]
) -> list[DiskTransfer]:
    """Return the moves that a run made from one of its lists of disks to another.

    If the program crashed by popping an empty list, that pop is added as a last move. The
    checker then reports a move from an empty peg, which tells the student more than the crash.
    """
    recorded = run.recording.list_moves
    moves = [move for move in recorded if move.target]  # A pop that failed has no target.
    ends_with_a_failed_pop = recorded and not recorded[-1].target
    if run.failure and ends_with_a_failed_pop:
        failed_pop = recorded[-1]
        moves.append(failed_pop._replace(target=_likely_target(failed_pop, tree, letters)))
    return moves


def _likely_target(failed_pop: DiskTransfer, tree: CallTree, letters: Mapping[str, str]) -> str:
    """Guess where a disk was meant to go, since the program crashed before putting it down.

    The best guess is the last peg given to the call under way, which is usually its target.
    Failing that, any known peg other than the source will do.
    """
    in_recursion = tree.point_in_function(failed_pop.trace_point)
    pegs_of_the_call = tree.pegs_of(in_recursion.call) if in_recursion else ()
    known_pegs = list(letters)  # These are the program's own names, such as "left".
    likeliest_first = [*reversed(pegs_of_the_call), *reversed(known_pegs)]
    return next(peg for peg in likeliest_first if peg != failed_pop.source and peg in letters)


def _judge_list_moves(
    run: ProgramRun, letters: Mapping[str, str], flags: Flags, recorded: list[DiskTransfer]
) -> list[JudgedAttempt]:
    """Judge the moves as one attempt. `letters` maps each list's name to its peg."""
    if not all(move.source in letters and move.target in letters for move in recorded):
        why = Message("It is not clear which of its lists are the three pegs")
        error = Unreadable(why, advice=Message("Have it print each move."))
        return [JudgedAttempt(unreadable(error), trace_points=[])]
    # To test another size, we may have changed the program's `hanoi(5, …)` to `hanoi(2, …)`. Its
    # lists still hold five disks, so their numbers may not fit a tower of two, and are ignored.
    disk_numbers_are_valid = not run.input.disk_count_override
    moves = [
        Move(
            move.disk if disk_numbers_are_valid else _UNKNOWN_DISK,
            letters[move.source],
            letters[move.target],
        )
        for move in recorded
    ]
    # The report uses the program's own names for the pegs, so it needs {"A": "left", …}.
    name_of_letter = dict(sorted((letter, printable(name)) for name, letter in letters.items()))
    report = judge_moves(moves, flags, name_of_letter)
    return [JudgedAttempt(report, [move.trace_point for move in recorded])]

"""Judges each attempt at the puzzle that one run of a student's program makes.

Most runs make one attempt, but a run of `for n in (1, 2, 3): hanoi(n, …)` makes three. Usually the
checker finds by itself where each attempt begins, by a heading or a finished tower. If it finds an
illegal move instead, we use what the tracer saw, and judge each outermost call by itself.

The moves are usually lines of text, such as "A -> C". A program that prints nothing may move disks
between lists instead, which `list_moves.py` deals with.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from hanoi.checking import MoveList, Outcome, Report, judge_moves, unreadable
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.list_moves import moves_between_lists, report_on_list_moves
from hanoi.marking.move_format import MoveFormat, MoveSource
from hanoi.marking.move_sources import lines_of
from hanoi.marking.task import Task
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import DiskTransfer, TextLine, TracePoint, joined

_LineOrMove = TypeVar("_LineOrMove", TextLine, DiskTransfer)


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
        moves = moves_between_lists(run, tree, move_format.peg_letters)
        return _judge_whole_or_in_parts(moves, tree, partial(_judge_lists, run, move_format, flags))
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
    attempts = [
        attempt for part in parts for attempt in judge(part) if attempt.report.move_count != 0
    ]
    return attempts or as_a_whole


def _split_by_outermost_call(items: list[_LineOrMove], tree: CallTree) -> list[list[_LineOrMove]]:
    """Return the items of each outermost call.

    An item from outside the recursion, such as a title, stays with the item before it. Those at the
    very start go with the first call.
    """
    parts: list[list[_LineOrMove]] = [[]]
    calls_seen: set[int] = set()
    for item in items:
        call = tree.outermost_at(item.trace_point)
        if call is not None and call not in calls_seen:
            is_the_first_call = not calls_seen
            if not is_the_first_call:
                parts.append([])
            calls_seen.add(call)
        parts[-1].append(item)
    return parts


def _judge_lists(
    run: ProgramRun, move_format: MoveFormat, flags: Flags, moves: list[DiskTransfer]
) -> list[JudgedAttempt]:
    report = report_on_list_moves(run, move_format.peg_letters, flags, moves)
    if report.outcome is Outcome.UNREADABLE:
        return [JudgedAttempt(report, trace_points=[])]
    return [JudgedAttempt(report, [move.trace_point for move in moves])]


def _judge_lines(
    run: ProgramRun, move_format: MoveFormat, flags: Flags, lines: list[TextLine]
) -> list[JudgedAttempt]:
    """Read the moves from printed lines, and judge each attempt that they hold."""
    # A program with an endless menu reads our input, and asks for more until we stop it. It may
    # solve its tower again and again, so we read only the 2^n - 1 moves that one tower needs.
    most_moves = 2**run.input.size - 1 if run.kept_asking_for_input else None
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

"""Hands the moves of one run to the checker, and returns its report on each tower that they solve.

Most runs solve one tower, but a run of `for n in (1, 2, 3): hanoi(n, …)` solves three. The moves
are usually lines of text, such as "A -> C". But a program may print nothing, and keep each peg as a
list of disks. Then we have recorded each move, such as `c.append(a.pop())`, as a `ListMove`.
"""

from collections.abc import Callable, Mapping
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
from hanoi.stepping.recording import ListMove, TextLine, TracePoint, joined

_LineOrMove = TypeVar("_LineOrMove", TextLine, ListMove)
_UNKNOWN_DISK = 0


class JudgedTower(NamedTuple):
    report: Report  # This is the checker's report on the tower's moves.
    # For each recorded move, this tells which call and line made it.
    trace_points: list[TracePoint | None]

    @property
    def is_illegal_or_unreadable(self) -> bool:
        return self.report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE)


def judge_towers(
    run: ProgramRun, tree: CallTree, move_format: MoveFormat, task: Task
) -> list[JudgedTower]:
    """Return a report on each tower of the run. There is always at least one."""
    flags = Flags(rules=CLASSIC, goal=task.goal)
    if move_format.move_source is MoveSource.PEG_LISTS:
        letters = move_format.peg_letters  # This maps the lists' names to pegs: {"left": "A", …}.
        return _judge_whole_or_in_parts(
            _moves_between_lists(run, tree, letters),
            tree,
            lambda moves: [_judge_recorded_moves(moves, run, letters, flags)],
        )
    if move_format.move_source:  # The moves are text, which was printed, returned or collected.
        return _judge_whole_or_in_parts(
            lines_of(move_format.move_source, run, tree),
            tree,
            lambda lines: _judge_lines(lines, run, move_format, flags),
        )
    if move_format.read_error:
        return [JudgedTower(unreadable(move_format.read_error), trace_points=[])]
    report_on_no_moves = judge_moves([], flags, peg_names={})
    return [JudgedTower(report_on_no_moves, trace_points=[])]


def _judge_whole_or_in_parts(
    lines_or_moves: list[_LineOrMove],
    tree: CallTree,
    judge: Callable[[list[_LineOrMove]], list[JudgedTower]],
) -> list[JudgedTower]:
    """Judge the moves as a whole. If that is not legal, judge each outermost call by itself.

    `hanoi(2); hanoi(3)` looks illegal as one game, but each of its two calls may be right.
    """
    as_a_whole = judge(lines_or_moves)
    if not any(tower.is_illegal_or_unreadable for tower in as_a_whole):
        return as_a_whole
    parts = _split_by_outermost_call(lines_or_moves, tree)
    if len(parts) == 1:
        return as_a_whole
    # A part without moves, such as a call that only printed a title, is not a tower.
    towers = [tower for part in parts for tower in judge(part) if tower.report.moves != 0]
    return towers or as_a_whole


def _split_by_outermost_call(moves: list[_LineOrMove], tree: CallTree) -> list[list[_LineOrMove]]:
    """Begin a new part at each outermost call, so that `hanoi(2); hanoi(3)` gives two parts.

    Anything before the first call, such as a title, belongs to the first part.
    """
    parts: list[list[_LineOrMove]] = [[]]
    calls_seen: set[int] = set()
    for move in moves:
        call = tree.outermost_at(move.trace_point)
        if call is not None and call not in calls_seen:
            if calls_seen:
                parts.append([])
            calls_seen.add(call)
        parts[-1].append(move)
    return parts


def _judge_lines(
    lines: list[TextLine], run: ProgramRun, move_format: MoveFormat, flags: Flags
) -> list[JudgedTower]:
    """Read the moves from printed lines, and judge each tower that they hold."""
    # A program with an endless menu reads our input, and asks for more until we stop it. It may
    # solve its tower again and again, so we read only the 2^n - 1 moves that one tower needs.
    has_endless_menu = run.has_read and run.cause is Cause.INPUT and run.was_stopped
    most_moves = 2**run.input.size - 1 if has_endless_menu else None
    assert move_format.parser
    try:
        checker = MoveList(joined(lines), flags, move_format.parser, wording=move_format.wording)
        for _ in checker.steps(most_moves):
            pass  # The steps read and replay the moves, which the reports then describe.
        reports = checker.reports()
    except HanoiError as error:
        return [JudgedTower(unreadable(error), trace_points=[])]
    was_traced = run.recording.steps or run.recording.calls
    if not was_traced:
        return [JudgedTower(report, trace_points=[]) for report in reports]
    return [JudgedTower(report, _trace_points_of_moves(report, lines)) for report in reports]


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
) -> list[ListMove]:
    """Return the moves that a run made from one of its lists of disks to another.

    If the program crashed by popping an empty list, that attempt is added as a last move. The
    checker then reports a move from an empty peg, which tells the student more than the crash.
    """
    recorded = run.recording.list_moves
    moves = [move for move in recorded if move.target]  # A pop that failed has no target.
    ends_with_a_failed_pop = recorded and not recorded[-1].target
    if run.failure and ends_with_a_failed_pop:
        failed_pop = recorded[-1]
        moves.append(failed_pop._replace(target=_likely_target(failed_pop, tree, letters)))
    return moves


def _likely_target(failed_pop: ListMove, tree: CallTree, letters: Mapping[str, str]) -> str:
    """Guess where a disk was meant to go, since the program crashed before putting it down.

    The best guess is the last peg given to the call under way, which is usually its target.
    Failing that, any known peg other than the source will do.
    """
    trace_point = tree.point_in_function(failed_pop.trace_point)
    pegs_of_the_call = tree.pegs_of(trace_point.call) if trace_point else ()
    known_pegs = list(letters)  # These are the program's own names, such as "left".
    likeliest_first = [*reversed(pegs_of_the_call), *reversed(known_pegs)]
    return next(peg for peg in likeliest_first if peg != failed_pop.source and peg in letters)


def _judge_recorded_moves(
    recorded: list[ListMove], run: ProgramRun, letters: Mapping[str, str], flags: Flags
) -> JudgedTower:
    if not all(move.source in letters and move.target in letters for move in recorded):
        why = Message("It is not clear which of its lists are the three pegs")
        error = Unreadable(why, advice=Message("Have it print each move."))
        return JudgedTower(unreadable(error), trace_points=[])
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
    return JudgedTower(report, [move.trace_point for move in recorded])

"""Replays the moves of one run, and splits them into towers where it has solved several."""

from collections import deque
from collections.abc import Callable, Mapping
from itertools import pairwise, takewhile
from typing import NamedTuple, TypeVar

from hanoi.checking import (
    Grammar,
    MoveList,
    Outcome,
    Report,
    Unreadable,
    Wording,
    judge_moves,
    unreadable,
)
from hanoi.core.board import Move
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.move_sources import MoveSource, lines_of
from hanoi.marking.task import Task
from hanoi.running.failure import Cause
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree, RecursiveFunction
from hanoi.stepping.recording import ListMove, Moment, TextLine, joined

_LineOrMove = TypeVar("_LineOrMove", TextLine, ListMove)


class MoveFormat(NamedTuple):
    """Where a program's moves are, and how they are worded. `find_moves` learns it."""

    function: RecursiveFunction | None
    source: MoveSource | None = None  # It is None if no moves were found.
    grammar: Grammar | None = None
    wording: Wording | None = None
    letters: Mapping[
        str, str
    ] = {}  # If the calls settled the pegs' names, these are their letters.
    refusal: Unreadable | None = None  # The output may hold moves, but cannot be read for this.


class JudgedTower(NamedTuple):
    report: Report
    moments: list[Moment | None]  # These tell when its moves were made, as far as they were traced.

    @property
    def is_not_legal(self) -> bool:
        return self.report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE)


def judge_towers(
    run: ProgramRun, tree: CallTree, move_format: MoveFormat, task: Task
) -> list[JudgedTower]:
    """Return a report on each tower of the run. There is always at least one."""
    flags = Flags(rules=CLASSIC, goal=task.goal)
    if move_format.source is MoveSource.LISTS:
        letters = move_format.letters
        return _split_if_not_legal(
            _list_moves(run, tree, letters),
            tree,
            lambda moves: [_judge_list_moves(moves, run, letters, flags)],
        )
    if move_format.source:
        return _split_if_not_legal(
            lines_of(move_format.source, run, tree),
            tree,
            lambda lines: _judge_lines(lines, run, move_format, flags),
        )
    if move_format.refusal:
        return [JudgedTower(unreadable(move_format.refusal), [])]
    return [JudgedTower(judge_moves([], flags, {}), [])]


def _split_if_not_legal(
    items: list[_LineOrMove],
    tree: CallTree,
    judge: Callable[[list[_LineOrMove]], list[JudgedTower]],
) -> list[JudgedTower]:
    """Judge the moves as a whole. If that is not legal, judge each outermost call by itself."""
    whole = judge(items)
    if not any(tower.is_not_legal for tower in whole):
        return whole
    first_item_of_call: dict[int, int] = {}
    for index, item in enumerate(items):
        if (call := tree.outermost_at(item.moment)) is not None:
            first_item_of_call.setdefault(call, index)
    cuts: list[int] = list(first_item_of_call.values())[1:]
    if not cuts:
        return whole
    parts = (judge(items[start:end]) for start, end in pairwise([0, *cuts, len(items)]))
    return [tower for part in parts for tower in part if tower.report.moves != 0] or whole


def _judge_lines(
    lines: list[TextLine], run: ProgramRun, move_format: MoveFormat, flags: Flags
) -> list[JudgedTower]:
    # A program that asked again and again may have solved the same tower ever since.
    kept_asking = run.was_stopped and run.has_read and run.cause is Cause.INPUT
    most_moves = 2**run.input.size - 1 if kept_asking else None
    assert move_format.grammar
    try:
        move_list = MoveList(joined(lines), flags, move_format.grammar, wording=move_format.wording)
        deque(move_list.steps(most_moves), maxlen=0)  # This reads and replays the moves.
        reports = move_list.reports()
    except HanoiError as error:
        return [JudgedTower(unreadable(error), [])]
    if not (run.recording.steps or run.recording.calls):
        return [JudgedTower(report, []) for report in reports]
    towers = []
    for report in reports:
        moments = (lines[min(number, len(lines)) - 1].moment for number in report.move_lines())
        towers.append(JudgedTower(report, list(takewhile(bool, moments))))
    return towers


def _list_moves(run: ProgramRun, tree: CallTree, letters: Mapping[str, str]) -> list[ListMove]:
    """Return the moves between lists. A fatal pop from an empty list counts as a last move."""
    recorded = run.recording.list_moves
    moves = [move for move in recorded if move.target]
    if run.failure and recorded and not recorded[-1].target:
        failed = recorded[-1]
        moment = tree.moment_in_function(failed.moment)
        # The disk was probably meant for the call's target, which comes last here.
        pegs = [*letters, *(tree.pegs_of(moment.call) if moment else ())]
        targets = [peg for peg in pegs if peg != failed.source and peg in letters]
        moves.append(failed._replace(target=targets[-1]))
    return moves


def _judge_list_moves(
    list_moves: list[ListMove], run: ProgramRun, letters: Mapping[str, str], flags: Flags
) -> JudgedTower:
    if not all(move.source in letters and move.target in letters for move in list_moves):
        why = Message("It is not clear which of its lists are the three pegs")
        refusal = Unreadable(why, remedy=Message("Have it print each move."))
        return JudgedTower(unreadable(refusal), [])
    # With a changed count only the top of the tower moves, so the disks' numbers mean nothing.
    has_numbers = not run.input.changed_count
    moves = [
        Move(move.disk if has_numbers else 0, letters[move.source], letters[move.target])
        for move in list_moves
    ]
    names = dict(sorted((letter, quoted(value)) for value, letter in letters.items()))
    return JudgedTower(judge_moves(moves, flags, names), [move.moment for move in list_moves])

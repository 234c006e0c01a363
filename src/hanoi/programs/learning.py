"""Learns once where a program's moves are, and how they are worded."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from hanoi.checking import Grammar, MoveList, NoMoves, Unreadable, grammar_for
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.programs.account import Account, items_of
from hanoi.programs.attempt import Attempt, Reading
from hanoi.programs.recording import Item, joined
from hanoi.programs.run import Run
from hanoi.programs.solver import CallTree, Solver, find_solver
from hanoi.programs.task import Task

MOST_DISKS_TRACED = 10
_FEWEST_LINES_LIKE_MOVES = 7  # As many as three disks take.
_LONGEST_REMARK = 200  # A longer line may be a list of moves.


def learn_reading(runs: Sequence[Run], task: Task) -> Reading:
    """Learn it from the largest traced run that has moves, or that leaves a doubt."""
    largest_first = [run for run in reversed(runs) if run.offer.size <= MOST_DISKS_TRACED]
    solver = next(filter(None, (find_solver(run.recording) for run in largest_first)), None)
    readings = (_learn_from(run, solver, task) for run in largest_first)
    return next((found for found in readings if found.account or found.refusal), Reading(solver))


def _learn_from(run: Run, solver: Solver | None, task: Task) -> Reading:
    tree, doubt = CallTree(run.recording, solver), None
    letters = tree.letters(task.pegs)
    ways: list[tuple[Grammar, Mapping[str, str]]] = [(task.grammar, {})]
    if len(letters) == 3 and type(task.grammar) is Grammar and not task.grammar.peg_names:
        with suppress(HanoiError):  # The values may be no names.
            ways.append((grammar_for(None, sorted(letters, key=letters.__getitem__)), letters))
    for account in Account:
        if account is Account.LISTS and len(letters) > 1 and run.recording.transfers:
            return Reading(solver, account, letters=letters)
        items, has_words = items_of(account, run, tree), False
        for grammar, named in ways if items else ():
            try:
                wording = MoveList(joined(items), Flags(rules=CLASSIC), grammar).learn_wording()
            except Unreadable as error:
                if _may_hold_moves(error, items, tree) and account is not Account.LOGGED:
                    doubt = doubt or Reading(solver, refusal=error)
                continue
            reading = Reading(solver, account, grammar, wording, named)
            report = Attempt(run, reading, task, None).report
            if report.puzzle:
                return reading
            doubt = doubt or Reading(solver, refusal=report.refusal)
            has_words = has_words or bool(wording and wording.has_words)
        if has_words:  # These are its moves, and no board, so its lists cannot stand in for them.
            break
    return doubt or Reading(solver)


def _may_hold_moves(refusal: Unreadable, items: list[Item], tree: CallTree) -> bool:
    if not isinstance(refusal, NoMoves):
        return True
    lines = {line for item in items for line in item.text.splitlines() if line.strip()}
    longest = max(map(len, lines), default=0)
    is_long = len(lines) >= _FEWEST_LINES_LIKE_MOVES or longest > _LONGEST_REMARK
    return is_long or any(item.text.strip() and tree.place_in_solver(item.place) for item in items)

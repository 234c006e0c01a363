"""Learns, once for all of a program's runs, where its moves are and how they are worded.

The source of the moves is where they are, such as in the printed output or in a returned list. A
grammar reads lines such as "Move disk 1 from A to C". If text may hold moves but cannot be read,
the error that says why is called a refusal.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from hanoi.checking import Grammar, MoveList, NoMoves, Unreadable, grammar_for
from hanoi.core.errors import HanoiError
from hanoi.core.notation import Flags
from hanoi.core.rules import CLASSIC
from hanoi.marking.judge import judge_run
from hanoi.marking.move_sources import MoveSource, lines_of
from hanoi.marking.task import MOST_DISKS_TRACED, Task
from hanoi.marking.towers import MoveFormat
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree, RecursiveFunction, find_recursive_function
from hanoi.stepping.recording import TextLine, joined

_FEWEST_LINES_LIKE_MOVES = 7  # Three disks take this many moves.
_LONGEST_REMARK = 200  # A longer line may be a whole list of moves.


def find_moves(runs: Sequence[ProgramRun], task: Task) -> MoveFormat:
    """Learn the format from the largest run that has moves, or that may have some."""
    largest_first = [run for run in reversed(runs) if run.input.size <= MOST_DISKS_TRACED]
    functions = (find_recursive_function(run.recording) for run in largest_first)
    function = next(filter(None, functions), None)
    for run in largest_first:
        move_format = _format_of(run, function, task)
        if move_format.source or move_format.refusal:
            return move_format
    return MoveFormat(function)


def _format_of(run: ProgramRun, function: RecursiveFunction | None, task: Task) -> MoveFormat:
    """Try each source of moves with each grammar, and return the first pair that can be read."""
    tree = CallTree(run.recording, function)
    letters = tree.letters(task.pegs)
    first_refusal = None
    for source in MoveSource:
        are_pegs_known = len(letters) > 1
        if source is MoveSource.LISTS and run.recording.list_moves and are_pegs_known:
            return MoveFormat(function, source, letters=letters)
        lines = lines_of(source, run, tree)
        if not lines:
            continue
        has_words_of_moves = False  # The lines have words such as "from" and "to".
        for grammar, named_letters in _grammars(task, letters):
            try:
                wording = MoveList(joined(lines), Flags(rules=CLASSIC), grammar).learn_wording()
            except Unreadable as refusal:
                # Unreadable text on standard error is more likely to be a warning than a move.
                if source is not MoveSource.LOGGED and _may_hold_moves(refusal, lines, tree):
                    first_refusal = first_refusal or refusal
                continue
            move_format = MoveFormat(function, source, grammar, wording, named_letters)
            report = judge_run(run, move_format, task, size=None).report
            if report.puzzle:  # The moves could be read, whether they are right or not.
                return move_format
            first_refusal = first_refusal or report.refusal
            has_words_of_moves = has_words_of_moves or bool(wording and wording.has_words)
        if has_words_of_moves:
            # These lines are meant as moves, though we cannot read them. We must not judge the
            # program by a later source, such as its lists, because the lines may be wrong.
            break
    return MoveFormat(function, refusal=first_refusal)


def _grammars(task: Task, letters: Mapping[str, str]) -> list[tuple[Grammar, Mapping[str, str]]]:
    """Return the grammars to try, each with the letters of any peg names that it was taught.

    The first is the task's. If the calls pass "sun", "moon" and "star", a second knows those names.
    """
    grammars: list[tuple[Grammar, Mapping[str, str]]] = [(task.grammar, {})]
    has_teachers_pattern = type(task.grammar) is not Grammar  # --pattern makes a subclass.
    if has_teachers_pattern or task.grammar.peg_names or len(letters) != 3:
        return grammars  # The teacher has set the wording, or we do not know all three names.
    peg_names = sorted(letters, key=lambda name: letters[name])
    with suppress(HanoiError):  # The values may not be fit to be names.
        grammars.append((grammar_for(None, peg_names), letters))
    return grammars


def _may_hold_moves(refusal: Unreadable, lines: list[TextLine], tree: CallTree) -> bool:
    """Return whether lines that could not be read may be moves in a wording that we do not know."""
    if not isinstance(refusal, NoMoves):
        return True  # The reader saw something like a move, but could not make sense of it.
    different_lines = {text for line in lines for text in line.text.splitlines() if text.strip()}
    longest = max(map(len, different_lines), default=0)
    if len(different_lines) >= _FEWEST_LINES_LIKE_MOVES or longest > _LONGEST_REMARK:
        return True
    # Even a few short lines may be moves, if the recursive function made them.
    return any(line.text.strip() and tree.moment_in_function(line.moment) for line in lines)

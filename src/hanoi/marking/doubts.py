"""Finds the reasons for which a program needs a look by the teacher, and gets no score from us.

A run that is not optimal is only in doubt if we may have misread it, or given it the wrong input.
One run that is wrong for certain settles the mark.
"""

import re

from hanoi.checking import Outcome
from hanoi.core.message import Message, Plural, quoted
from hanoi.marking.judge import JudgedRun
from hanoi.marking.move_sources import MoveSource
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.marking.task import CLEAREST_SIZE
from hanoi.running.failure import Cause

_RAISES = re.compile(r"\b(?:raise|throw|assert)\b")
ASKS_FOR_MORE = Message(
    "It asks for more than the size. Say what to type, with {size} for the size, as in {flag}",
    size="{n}",
    flag='--input "Ann\\n{n}"',
)


def doubt_about(program: JudgedProgram, counted: list[JudgedRun]) -> Message | None:
    """Return why the program needs a look, or None if its `counted` runs settle its mark."""
    wrong = [judged for judged in counted if not judged.is_optimal]
    is_certain = any(not judged.has_an_abandoned_try for judged in wrong)
    if not is_certain and any(judged.has_an_abandoned_try for judged in counted):
        return Message("Its last tower is optimal, but an earlier one is wrong.")
    if not wrong or not all(_is_in_doubt(judged, program) for judged in wrong):
        return None
    refused = [judged for judged in wrong if judged.report.refusal]
    return _reason(refused[-1] if refused else wrong[0], program)


def doubt_about_the_count(program: JudgedProgram) -> Message | None:
    """Return a doubt if a program with a size of its own solves another size than its call names.

    It may count from 0 on purpose, or its base case may be wrong. Only the teacher can tell.
    """
    judged, function = program.judged_runs[0], program.move_format.function
    count, solved = judged.count, judged.disks_solved
    if not (program.has_own_size and function and function.counts_down) or judged.failure:
        return None
    if judged.move_format.source is MoveSource.LISTS and judged.run.recording.tower_list:
        return None  # Its list shows how many disks there are.
    # A single move is the shortest way for one disk, but shows no method at all.
    if count is None or not solved or solved in (count, 1):
        return None
    return Plural(
        "Its call asks for {n} disk, but its moves solve a tower of {solved}.",
        "Its call asks for {n} disks, but its moves solve a tower of {solved}.",
        n=count,
        solved=solved,
    )


def _is_in_doubt(judged: JudgedRun, program: JudgedProgram) -> bool:
    if judged.outcome is Outcome.UNREADABLE or _falls_back_on_another_size(judged, program):
        return True
    if judged.failure:
        return _refuses_the_size(judged, program)
    may_hide_its_moves = (
        bool(_right_sizes(program))
        or program.runner.source.opens_a_window
        or program.size_runs.wants_more_input
    )
    return judged.was_cut_off or (may_hide_its_moves and not judged.report.moves)


def _right_sizes(program: JudgedProgram) -> list[int]:
    return [judged.size or 0 for judged in program.judged_runs if judged.is_optimal]


def _knows_the_method(program: JudgedProgram) -> bool:
    return max(_right_sizes(program), default=0) >= CLEAREST_SIZE


def _refuses_the_size(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether it knows the method, but raises an exception of its own before any move."""
    failure = judged.failure
    if not (failure and failure.line and _knows_the_method(program)) or judged.report.moves:
        return False
    lines = program.runner.source.text.split("\n")
    return any(map(_RAISES.search, lines[failure.line - 1 : failure.line]))


def _falls_back_on_another_size(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether it knows the method, but uses a default for a size outside some range."""
    solves_another_size = judged.disks_solved not in (None, judged.size)
    return _knows_the_method(program) and solves_another_size and not judged.failure


def _reason(judged: JudgedRun, program: JudgedProgram) -> Message:
    """Return why one run is in doubt. Where that helps, it quotes what the program printed."""
    failure, refusal, size_runs = judged.failure, judged.report.refusal, program.size_runs
    if failure and failure.cause is Cause.COMPUTER:
        return failure.message
    if _falls_back_on_another_size(judged, program):
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=judged.size,
        )
    makes_no_move = not judged.report.moves and (failure or not refusal)
    printed = judged.run.stdout[:1000].decode(errors="replace")
    if program.runner.source.opens_a_window and not judged.report.moves:
        why = Message("It draws in a window, where its moves cannot be seen.")
    elif makes_no_move and _right_sizes(program) and not size_runs.has_size_on_every_line:
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=judged.size)
    elif failure or size_runs.wants_more_input:
        why = ASKS_FOR_MORE
    elif refusal:
        printed = refusal.text or printed
        why = Message("{why}. {advice}", why=refusal.message, advice=judged.report.advice)
    elif judged.was_cut_off:
        why = Message("It takes too many steps to follow. Have it print each move.")
    else:
        why = ASKS_FOR_MORE
    text = quoted(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why

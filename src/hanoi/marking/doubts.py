"""Finds the reasons for which a program needs a look by the teacher, and gets no score from us.

A program is run once for each size, which is a number of disks. A run that is not optimal is in
doubt if we may have misread its output, or given it the wrong input. A single run that is
certainly wrong settles the mark, whatever doubts there are about the others.
"""

import re

from hanoi.checking import Outcome
from hanoi.core.message import Message, Plural, printable
from hanoi.marking.judge import JudgedRun
from hanoi.marking.move_sources import MoveSource
from hanoi.marking.run_sizes import JudgedProgram
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD
from hanoi.running.failure import Cause

_RAISES = re.compile(r"\b(?:raise|throw|assert)\b")
_MOST_BYTES_QUOTED = 1000
ASKS_FOR_MORE = Message(
    "It asks for more than the size. Say what to type, with {size} for the size, as in {flag}",
    size="{n}",
    flag='--input "Ann\\n{n}"',
)


def doubt_about(program: JudgedProgram, counted: list[JudgedRun]) -> Message | None:
    """Return why the program needs a look, or None if we can mark it ourselves.

    `counted` has those of the program's runs on which its mark is based.
    """
    if _only_abandoned_tries_are_wrong(counted):
        return Message("Its last tower is optimal, but an earlier one is wrong.")
    wrong_runs = [judged for judged in counted if not judged.is_optimal]
    if not wrong_runs:
        return None
    if not all(_is_in_doubt(judged, program) for judged in wrong_runs):
        return None  # At least one run is certainly wrong.
    # We describe the largest run with unreadable output, or else the smallest wrong run.
    unreadable_runs = [judged for judged in wrong_runs if judged.report.refusal]
    clearest_run = unreadable_runs[-1] if unreadable_runs else wrong_runs[0]
    return _describe_doubt(clearest_run, program)


def doubt_about_the_count(program: JudgedProgram) -> Message | None:
    """Return a doubt if the code says `hanoi(3, …)`, for example, but the moves solve 4 disks.

    The program may count from 0 on purpose, or its base case may be wrong. Only the teacher can
    tell. This applies only to a program that has its size written in its code.
    """
    judged = program.judged_runs[0]
    if not program.has_hard_coded_size or judged.failure:
        return None
    asked_for = _disks_asked_for(judged)
    solved = judged.disks_solved
    if asked_for is None or not solved or solved == asked_for:
        return None
    if solved == 1:
        return None  # A single move is the shortest way for one disk, but shows no method at all.
    return Plural(
        "Its call asks for {n} disk, but its moves solve a tower of {solved}.",
        "Its call asks for {n} disks, but its moves solve a tower of {solved}.",
        n=asked_for,
        solved=solved,
    )


def _disks_asked_for(judged: JudgedRun) -> int | None:
    """Return the 3 of `hanoi(3, …)`, or None if that argument need not be the tower's height."""
    function = judged.move_format.function
    if not function or not function.counts_down:
        return None
    if judged.move_format.source is MoveSource.LISTS and judged.run.recording.tower_list:
        return None  # The list that holds the disks shows how many there are.
    return judged.disks_given


def _only_abandoned_tries_are_wrong(runs: list[JudgedRun]) -> bool:
    """Return whether some run has an abandoned try, and every other run is optimal.

    An abandoned try is a wrong tower after which the same run solves a tower optimally.
    """
    if not any(judged.has_an_abandoned_try for judged in runs):
        return False
    return all(judged.has_an_abandoned_try or judged.is_optimal for judged in runs)


def _is_in_doubt(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a run that is not optimal may still come from a right program."""
    if judged.outcome is Outcome.UNREADABLE:
        return True
    if judged.failure:
        return _rejects_the_size(judged, program)
    if _falls_back_on_another_size(judged, program) or judged.was_cut_off:
        return True
    if judged.report.moves:
        return False
    # We saw no move. The program may still be right if it solves another size, draws its moves
    # in a window, or was waiting for input that we did not give it.
    return (
        bool(_right_sizes(program))
        or program.runner.source.opens_a_window
        or program.size_runs.wants_more_input
    )


def _right_sizes(program: JudgedProgram) -> list[int]:
    return [judged.size or 0 for judged in program.judged_runs if judged.is_optimal]


def _knows_the_method(program: JudgedProgram) -> bool:
    """Return whether the program is optimal with a tower that is tall enough to prove it."""
    return any(size >= FEWEST_DISKS_TO_SHOW_METHOD for size in _right_sizes(program))


def _rejects_the_size(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a right program stopped on purpose before any move, as at `assert n > 2`."""
    if judged.report.moves or not _knows_the_method(program):
        return False
    if not judged.failure or not judged.failure.line:
        return False
    lines_by_number = dict(enumerate(program.runner.source.text.split("\n"), 1))
    failed_line = lines_by_number.get(judged.failure.line, "")
    return bool(_RAISES.search(failed_line))


def _falls_back_on_another_size(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a right program replaced the size, as with `if n < 3: n = 3`."""
    if judged.failure or judged.disks_solved is None:
        return False
    return judged.disks_solved != judged.size and _knows_the_method(program)


def _describe_doubt(judged: JudgedRun, program: JudgedProgram) -> Message:
    """Say why one run is in doubt. Where that helps, quote what the program printed."""
    if judged.failure and judged.failure.cause is Cause.COMPUTER:
        return judged.failure.message
    if _falls_back_on_another_size(judged, program):
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=judged.size,
        )
    printed = judged.run.stdout[:_MOST_BYTES_QUOTED].decode(errors="replace")
    read_error = judged.report.refusal  # This says why we could not read the output as moves.
    if program.runner.source.opens_a_window and not judged.report.moves:
        why = Message("It draws in a window, where its moves cannot be seen.")
    elif _skips_this_size(judged, program):
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=judged.size)
    elif judged.failure or program.size_runs.wants_more_input:
        why = ASKS_FOR_MORE
    elif read_error:
        printed = read_error.text or printed
        why = Message("{why}. {advice}", why=read_error.message, advice=judged.report.advice)
    elif judged.was_cut_off:
        why = Message("It takes too many steps to follow. Have it print each move.")
    else:  # It made no move for no visible reason, so missing input is our best guess.
        why = ASKS_FOR_MORE
    text = printable(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why


def _skips_this_size(judged: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether the program makes no move in this run, but is right with another size."""
    if judged.report.moves:
        return False
    if judged.report.refusal and not judged.failure:
        return False  # It ran to its end, and the output that we could not read may be moves.
    if program.size_runs.answered_every_prompt_with_size:
        return False  # We answered all its questions with the size, which may have misled it.
    return bool(_right_sizes(program))

"""Decides whether a program that seems wrong should be left to the teacher, and says why.

A run can look wrong through no fault of the student. Such a run has one of these excuses:

- We could not read its output as moves, or could not give it what it needs to run.
- It refused this size (number of disks) on purpose, as with `assert n > 2`.
- Its moves were right until one of our limits cut them off.
- It solved a tower of another size, as after `if n < 3: n = 3`.
- It showed no move, but may skip this size, draw in a window, or be waiting for more input.

If every wrong run has an excuse, the program gets no score from us. A single run that is wrong with
no excuse removes all doubt.
"""

import re

from hanoi.checking import Outcome
from hanoi.core.message import Message, printable
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD
from hanoi.running.failure import Cause

_RAISES = re.compile(r"\b(?:raise|throw|assert)\b")
_MOST_BYTES_QUOTED = 1000
ASKS_FOR_MORE = Message(
    "It asks for more than the size. Say what to type, with {size} for the size, as in {flag}",
    size="{n}",
    flag='--input "Ann\\n{n}"',
)


def doubt_about(program: JudgedProgram, runs: list[JudgedRun]) -> Message | None:
    """Return why the teacher has to look at the program, or None if we can mark it ourselves.

    `runs` are the runs on which the mark is based, one for each size.
    """
    # A notebook may keep the student's wrong first try above the right one.
    has_an_abandoned_try = any(run.has_an_abandoned_try for run in runs)
    if has_an_abandoned_try and all(run.has_an_abandoned_try or run.is_optimal for run in runs):
        return Message("Its last tower is optimal, but an earlier one is wrong.")

    wrong_runs = [run for run in runs if not run.is_optimal]
    if not wrong_runs or not all(_has_an_excuse(run, program) for run in wrong_runs):
        return None
    # The runs go from fewest disks to most. We describe the largest one whose output we could not
    # read, or else the smallest wrong one.
    unreadable_runs = [run for run in wrong_runs if run.report.read_error]
    return _describe_excuse(unreadable_runs[-1] if unreadable_runs else wrong_runs[0], program)


def _has_an_excuse(run: JudgedRun, program: JudgedProgram) -> bool:
    if run.outcome is Outcome.UNREADABLE:
        return True
    if run.failure:
        return _raises_on_purpose(run, program)
    return (
        run.was_cut_off
        or _replaces_the_size(run, program)
        or _has_a_reason_to_show_no_move(run, program)
    )


def _raises_on_purpose(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program stopped before any move, at a line like `assert n > 2`."""
    if run.report.moves or not _solves_a_tall_tower(program):
        return False
    if not run.failure or not run.failure.line:
        return False
    lines_by_number = dict(enumerate(program.file.text.split("\n"), 1))
    return bool(_RAISES.search(lines_by_number.get(run.failure.line, "")))


def _replaces_the_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program solved another tower, as after `if n < 3: n = 3`."""
    if run.failure or run.size_solved is None:
        return False
    return run.size_solved != run.size and _solves_a_tall_tower(program)


def _has_a_reason_to_show_no_move(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether the program may skip this size, draw its moves, or be waiting for input."""
    if run.report.moves:
        return False
    return _solves_some_size(program) or program.file.opens_a_window or program.wants_more_input


def _solves_some_size(program: JudgedProgram) -> bool:
    return any(run.is_optimal for run in program.runs)


def _solves_a_tall_tower(program: JudgedProgram) -> bool:
    """Return whether the program works, as it solves a tower too tall to be solved by luck."""
    return any(
        run.is_optimal and (run.size or 0) >= FEWEST_DISKS_TO_SHOW_METHOD for run in program.runs
    )


def _describe_excuse(run: JudgedRun, program: JudgedProgram) -> Message:
    """Tell the teacher the likeliest reason for the wrong run, and quote its output if it helps."""
    if run.failure and run.failure.cause is Cause.COMPUTER:
        return run.failure.message
    if _replaces_the_size(run, program):
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=run.size,
        )

    # The remaining reasons are easier to judge with the output, so we quote it.
    printed = run.raw.stdout[:_MOST_BYTES_QUOTED].decode(errors="replace")
    read_error = run.report.read_error  # This says why we could not read the output as moves.
    if program.file.opens_a_window and not run.report.moves:
        why = Message("It draws in a window, where its moves cannot be seen.")
    elif _skips_this_size(run, program):
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=run.size)
    elif run.failure or program.wants_more_input:  # A failure here is likely due to our input.
        why = ASKS_FOR_MORE
    elif read_error:
        printed = read_error.text or printed  # Quote only the unreadable line, if it is known.
        why = Message("{why}. {advice}", why=read_error.message, advice=run.report.advice)
    elif run.was_cut_off:
        why = Message("It takes too many steps to follow. Have it print each move.")
    else:  # It made no move for no visible reason, so missing input is our best guess.
        why = ASKS_FOR_MORE
    text = printable(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why


def _skips_this_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether the program has a test like `if n > 2:`, and so made no move in this run."""
    if run.report.moves:
        return False
    if run.report.read_error and not run.failure:
        return False  # It ran to its end, and the output that we could not read may be moves.
    if program.answered_every_prompt_with_size:
        return False  # It may have made no move because we answered some other prompt wrongly.
    return _solves_some_size(program)

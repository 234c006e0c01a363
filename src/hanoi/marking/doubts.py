"""Decides whether a program that seems wrong should be left to the teacher, and says why.

The program has been run once with each "size", or number of disks. A run can look wrong through no
fault of the student: the program may ask for a name, and we typed only the size. Such a run is
doubtful. If every wrong run is doubtful, the program gets no score from us.

`_is_doubtful` decides that for one run. `_explain` then only chooses the words for the teacher.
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
    size="{n}",  # The teacher is shown these braces, and has to type them.
    flag='--input "Ann\\n{n}"',
)


def doubt_about(program: JudgedProgram, runs: list[JudgedRun]) -> Message | None:
    """Return why the teacher has to look at the program, or None if we can mark it ourselves.

    The mark is based on `runs`, which go from fewest disks to most. `program.runs` may have further
    sizes, which serve as evidence.
    """
    # A notebook may keep the student's wrong first try above the right one.
    has_an_abandoned_try = any(run.has_an_abandoned_try for run in runs)
    if has_an_abandoned_try and all(run.has_an_abandoned_try or run.is_optimal for run in runs):
        return Message("Its last tower is optimal, but an earlier one is wrong.")

    wrong_runs = [run for run in runs if not run.is_optimal]
    if not wrong_runs or not all(_is_doubtful(run, program) for run in wrong_runs):
        return None
    # We explain the largest run whose output we could not read, or else the smallest wrong one.
    unreadable_runs = [run for run in wrong_runs if run.report.read_error]
    return _explain(unreadable_runs[-1] if unreadable_runs else wrong_runs[0], program)


def _is_doubtful(run: JudgedRun, program: JudgedProgram) -> bool:
    if run.failure:  # It crashed, or we stopped it.
        return run.failed_through_our_fault or _raises_on_purpose(run, program)
    if run.report.outcome is Outcome.UNREADABLE:
        return True
    if run.was_cut_off or _solved_another_size(run, program):
        return True
    if run.report.moves:
        return False  # We have seen its moves, and they are wrong.
    # It made no move that we saw. It may have drawn them, lacked input, or refused this one size.
    return program.file.opens_a_window or program.wants_more_input or _solves_some_size(program)


def _explain(run: JudgedRun, program: JudgedProgram) -> Message:
    """Return the likeliest reason why a doubtful run looks wrong."""
    if run.failure and run.failure.cause is Cause.COMPUTER:
        return run.failure.message  # This computer lacks something, such as a library.
    if _solved_another_size(run, program):
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=run.size,
        )
    printed = run.program_run.stdout[:_MOST_BYTES_QUOTED].decode(errors="replace")
    had_enough_input = not run.failure and not program.wants_more_input
    if program.file.opens_a_window and not run.report.moves:
        why = Message("It draws in a window, where its moves cannot be seen.")
    elif _refuses_this_size(run, program):
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=run.size)
    elif had_enough_input and (error := run.report.read_error):
        why = Message("{why}. {advice}", why=error.message, advice=run.report.advice)
        printed = error.text or printed  # The one line that we could not read tells more.
    elif had_enough_input and run.was_cut_off:
        why = Message("It takes too many steps to follow. Have it print each move.")
    else:
        why = ASKS_FOR_MORE
    text = printable(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why


def _raises_on_purpose(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program stopped before any move, at a line like `assert n > 2`."""
    if run.report.moves or not _method_works(program) or not run.failure or not run.failure.line:
        return False
    lines_by_number = dict(enumerate(program.file.text.split("\n"), 1))
    return bool(_RAISES.search(lines_by_number.get(run.failure.line, "")))


def _solved_another_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program changed the size, as with `if n < 3: n = 3`."""
    return not run.failure and run.size_solved not in (None, run.size) and _method_works(program)


def _refuses_this_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether the program seems to make no move on purpose, as with `if n > 2:`."""
    if run.report.moves:
        return False
    if run.report.read_error and not run.failure:
        return False  # It ran to its end, and the output that we could not read may be moves.
    if program.we_typed_size_at_every_prompt:
        return False  # That may have been a bad answer to some other prompt.
    return _solves_some_size(program)


def _solves_some_size(program: JudgedProgram) -> bool:
    return any(run.is_optimal for run in program.runs)


def _method_works(program: JudgedProgram) -> bool:
    """Return whether the program solves a tower that is too tall to be solved by luck."""
    sizes_solved = [run.size or 0 for run in program.runs if run.is_optimal]
    return any(size >= FEWEST_DISKS_TO_SHOW_METHOD for size in sizes_solved)

"""Decides whether a program that seems wrong should be left to the teacher, and says why.

The program has been run once with each "size", or number of disks. A run can look wrong through no
fault of the student: the program may ask for a name, and we typed only the size. Such a run is
doubtful. If every wrong run is doubtful, the program gets no score from us.
"""

import re

from hanoi.core.message import Message, printable
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD
from hanoi.running.failure import Cause

_RAISES = re.compile(r"\b(?:raise|throw|assert)\b")
_MOST_BYTES_QUOTED = 1000
ASKS_FOR_OTHER_INPUT = Message(
    "It asks for more than the size. Say what to type, with {size} for the size, as in {flag}",
    size="{n}",  # The teacher is shown these braces, and has to type them.
    flag='--input "Ann\\n{n}"',
)


def doubt_about(program: JudgedProgram, counted_runs: list[JudgedRun]) -> Message | None:
    """Return why the teacher has to look at the program, or None if we can mark it ourselves.

    The mark is based on `counted_runs`, which go from fewest disks to most.
    """
    # A file may hold the student's wrong first version, and below it the right one.
    other_runs = [run for run in counted_runs if not run.succeeds_after_a_wrong_attempt]
    if len(other_runs) < len(counted_runs) and all(run.is_optimal for run in other_runs):
        return Message("Its last tower is optimal, but an earlier one is wrong.")

    wrong_runs = [run for run in counted_runs if not run.is_optimal]
    if not wrong_runs or not all(_doubt_about_run(run, program) for run in wrong_runs):
        return None
    # We explain the largest run whose output we could not read, or else the smallest wrong one.
    unreadable_runs = [run for run in wrong_runs if run.report.read_error]
    return _doubt_about_run(unreadable_runs[-1] if unreadable_runs else wrong_runs[0], program)


def _doubt_about_run(run: JudgedRun, program: JudgedProgram) -> Message | None:
    """Return the likeliest innocent reason why a run looks wrong, or None if there is none."""
    if run.failure:  # It crashed, or we stopped it.
        if not (run.failed_through_our_fault or _rejects_the_size(run, program)):
            return None
        if run.failure.cause is Cause.COMPUTER:
            return run.failure.message  # This computer lacks something, such as a library.
    elif run.size_solved not in (None, run.size) and _method_works(program):
        # The program changes the size, as with `if n < 3: n = 3`.
        return Message(
            "It is right with other --sizes, but given {n} it moves another number of disks.",
            n=run.size,
        )

    output = run.program_run.stdout[:_MOST_BYTES_QUOTED].decode(errors="replace")
    may_lack_input = run.failure is not None or program.has_other_prompts
    if program.file.imports_a_graphics_library and not run.report.move_count:
        return _with_quote(output, Message("It draws in a window, where its moves cannot be seen."))
    if (error := run.report.read_error) and not may_lack_input:
        why = Message("{why}. {advice}", why=error.message, advice=run.report.advice)
        return _with_quote(error.text or output, why)  # `text` is the line that we could not read.
    if _method_works(program) and not run.report.move_count:
        if program.we_typed_size_at_every_prompt:  # One of those prompts may have refused it.
            return _with_quote(output, ASKS_FOR_OTHER_INPUT)
        why = Message("It is right with other --sizes, but makes no move with {n}.", n=run.size)
        return _with_quote(output, why)
    if may_lack_input:
        return _with_quote(output, ASKS_FOR_OTHER_INPUT)
    if run.was_cut_off:  # Since the run did not fail, it is our recording that ended early.
        why = Message("It takes too many steps to follow. Have it print each move.")
        return _with_quote(output, why)
    return None


def _with_quote(output: str, why: Message) -> Message:
    text = printable(" ".join(output.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why


def _rejects_the_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program stopped before any move, at a line like `assert n > 2`."""
    lines_by_number: dict[int | None, str] = dict(enumerate(program.file.text.split("\n"), 1))
    failed_line = lines_by_number.get(run.failure.line, "") if run.failure else ""
    return (
        bool(_RAISES.search(failed_line)) and _method_works(program) and not run.report.move_count
    )


def _method_works(program: JudgedProgram) -> bool:
    """Return whether the program solves a tower that is too tall to be solved by luck."""
    sizes_solved = [run.size or 0 for run in program.runs if run.is_optimal]
    return any(size >= FEWEST_DISKS_TO_SHOW_METHOD for size in sizes_solved)

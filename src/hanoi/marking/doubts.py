"""Decides whether a program that seems wrong should be left to the teacher, and says why.

A run can look wrong through no fault of the student, and then it has an `Excuse`. If every wrong
run has one, the program gets no score from us. A single run that is wrong with no excuse removes
all doubt. A "size" is a number of disks, and the program has been run once with each size.
"""

import re
from enum import Enum, auto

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


class Excuse(Enum):
    OUR_COMPUTER = auto()  # This computer lacks something, such as a library.
    OTHER_SIZE = auto()  # It solved another tower, as after `if n < 3: n = 3`.
    WINDOW = auto()  # It may have drawn its moves, where we cannot see them.
    REFUSED_SIZE = auto()  # It made no move on purpose, as with `if n > 2:` or `assert n > 2`.
    OUR_INPUT = auto()  # We probably did not type what it asks for.
    UNREADABLE_OUTPUT = auto()
    CUT_OFF = auto()  # Its moves were right until it reached one of our limits.


def doubt_about(program: JudgedProgram, runs: list[JudgedRun]) -> Message | None:
    """Return why the teacher has to look at the program, or None if we can mark it ourselves.

    The mark is based on `runs`. `program.runs` may have further sizes, which serve as evidence.
    """
    # A notebook may keep the student's wrong first try above the right one.
    has_an_abandoned_try = any(run.has_an_abandoned_try for run in runs)
    if has_an_abandoned_try and all(run.has_an_abandoned_try or run.is_optimal for run in runs):
        return Message("Its last tower is optimal, but an earlier one is wrong.")

    wrong_runs = [run for run in runs if not run.is_optimal]
    excused = [(run, excuse) for run in wrong_runs if (excuse := _excuse_for(run, program))]
    if not wrong_runs or len(excused) < len(wrong_runs):
        return None
    # The runs go from fewest disks to most. We describe the largest one whose output we could not
    # read, or else the smallest wrong one.
    unreadable = [(run, excuse) for run, excuse in excused if run.report.read_error]
    run, excuse = unreadable[-1] if unreadable else excused[0]
    return _describe(excuse, run)


def _excuse_for(run: JudgedRun, program: JudgedProgram) -> Excuse | None:
    """Return the likeliest excuse for a wrong run, or None if the student is to blame."""
    if run.failure:
        return _excuse_for_failure(run, run.failure.cause, program)
    if _solved_another_size(run, program):
        return Excuse.OTHER_SIZE
    if not run.report.moves and (excuse := _excuse_for_no_move(run, program)):
        return excuse
    if run.report.read_error:
        return Excuse.UNREADABLE_OUTPUT
    if run.was_cut_off:
        return Excuse.CUT_OFF
    # If moves are missing and we see no reason why, wrong input is our best guess.
    moves_only_with_other_sizes = not run.report.moves and _solves_some_size(program)
    if moves_only_with_other_sizes or run.outcome is Outcome.UNREADABLE:
        return Excuse.OUR_INPUT
    return None


def _excuse_for_failure(run: JudgedRun, cause: Cause, program: JudgedProgram) -> Excuse | None:
    # A failure has this outcome if our input or our computer caused it, and no move was illegal.
    may_be_our_fault = run.outcome is Outcome.UNREADABLE
    if not may_be_our_fault and not _raises_on_purpose(run, program):
        return None
    if cause is Cause.COMPUTER:
        return Excuse.OUR_COMPUTER
    if run.report.moves:
        return Excuse.OUR_INPUT
    return _excuse_for_no_move(run, program) or Excuse.OUR_INPUT


def _excuse_for_no_move(run: JudgedRun, program: JudgedProgram) -> Excuse | None:
    if program.file.opens_a_window:
        return Excuse.WINDOW
    if _refuses_this_size(run, program):
        return Excuse.REFUSED_SIZE
    return Excuse.OUR_INPUT if program.wants_more_input else None


def _refuses_this_size(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether the size is the likeliest reason why this run has no move."""
    if run.report.read_error and not run.failure:
        return False  # It ran to its end, and the output that we could not read may be moves.
    if program.we_typed_size_at_every_prompt:
        return False  # That may have been a bad answer to some other prompt.
    return _solves_some_size(program)


def _raises_on_purpose(run: JudgedRun, program: JudgedProgram) -> bool:
    """Return whether a working program stopped before any move, at a line like `assert n > 2`."""
    if run.report.moves or not _solves_a_tall_tower(program):
        return False
    if not run.failure or not run.failure.line:
        return False
    lines_by_number = dict(enumerate(program.file.text.split("\n"), 1))
    return bool(_RAISES.search(lines_by_number.get(run.failure.line, "")))


def _solved_another_size(run: JudgedRun, program: JudgedProgram) -> bool:
    return run.size_solved not in (None, run.size) and _solves_a_tall_tower(program)


def _solves_some_size(program: JudgedProgram) -> bool:
    return any(run.is_optimal for run in program.runs)


def _solves_a_tall_tower(program: JudgedProgram) -> bool:
    """Return whether the program works, as it solves a tower too tall to be solved by luck."""
    return any(
        run.is_optimal and (run.size or 0) >= FEWEST_DISKS_TO_SHOW_METHOD for run in program.runs
    )


def _describe(excuse: Excuse, run: JudgedRun) -> Message:
    """Return the excuse in words for the teacher."""
    match excuse:
        case Excuse.OUR_COMPUTER:
            assert run.failure
            return run.failure.message
        case Excuse.OTHER_SIZE:
            return Message(
                "It is right with other --sizes, but given {n} it moves another number of disks.",
                n=run.size,
            )
        case Excuse.WINDOW:
            why = Message("It draws in a window, where its moves cannot be seen.")
        case Excuse.REFUSED_SIZE:
            why = Message("It is right with other --sizes, but makes no move with {n}.", n=run.size)
        case Excuse.OUR_INPUT:
            why = ASKS_FOR_MORE
        case Excuse.CUT_OFF:
            why = Message("It takes too many steps to follow. Have it print each move.")
        case Excuse.UNREADABLE_OUTPUT:
            error = run.report.read_error
            assert error
            why = Message("{why}. {advice}", why=error.message, advice=run.report.advice)
            if error.text:  # The line that we could not read is more telling than the whole output.
                return _with_quotation(error.text, why)
    output = run.program_run.stdout[:_MOST_BYTES_QUOTED].decode(errors="replace")
    return _with_quotation(output, why)


def _with_quotation(printed: str, why: Message) -> Message:
    text = printable(" ".join(printed.split()))
    return Message("It printed “{text}”. {why}", text=text, why=why) if text else why

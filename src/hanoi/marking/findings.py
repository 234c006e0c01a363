"""Turns each mistake in a recursive function into a question that leads the student to the fix.

Each function here returns a Finding for one kind of mistake. They assume a function like this one:

    def hanoi(n, source, spare, target):
        if n > 0:                                # This is the test of the base case.
            hanoi(n - 1, source, target, spare)  # This is the first call.
            print(source, target)                # This is the move.
            hanoi(n - 1, spare, source, target)  # This is the second call.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking import ADVICE, Diagnosis
from hanoi.core.message import Message, printable
from hanoi.marking.call_actions import Action, Role
from hanoi.marking.judged_run import JudgedRun
from hanoi.stepping.recording import TracedCall


class Finding(NamedTuple):
    """Holds the kind of a mistake, the number of its line, and what to ask the student."""

    diagnosis: Diagnosis | None = None
    line: int | None = None
    advice: Message | None = None


def general_finding(diagnosis: Diagnosis, line: int | None) -> Finding:
    """Return a finding with the standard advice, which names nothing in the student's code."""
    return Finding(diagnosis, line, ADVICE[diagnosis])


def base_case_finding(run: JudgedRun, code: str) -> Finding:
    """Ask why the recursion stops too soon or too late. `code` is the program's text."""
    function = run.move_format.function
    if not function or not function.disks_parameter or not run.outermost_call:
        return general_finding(Diagnosis.BASE_CASE, line=None)
    # If the program was told to move 3 disks but began with `hanoi(2, …)`, that call is at fault.
    starts_with_another_size = run.size_argument is not None and run.size_argument != run.size
    if starts_with_another_size and run.program_run.received_input:
        return wrong_size_finding(run.outermost_call.called_at.line, function.name)
    advice = Message(
        "Look at where {function} stops calling itself. How small does {count} get, and "
        "what should happen then?",
        function=printable(function.name),
        count=printable(function.disks_parameter),
    )
    return Finding(
        Diagnosis.BASE_CASE, _line_of_base_case(run, function.disks_parameter, code), advice
    )


def _line_of_base_case(run: JudgedRun, disks_parameter: str, code: str) -> int | None:
    """Return the number of a line like `if n > 0:`, or else of the function's first line to run."""
    lines = code.split("\n")
    steps = run.recording.steps
    numbers_of_lines_run = [step.line for step in steps if step.call == run.outermost_index]
    for number in numbers_of_lines_run:
        if re.search(rf"\b(?:if|elif)\b.*\b{re.escape(disks_parameter)}\b", lines[number - 1]):
            return number
    return numbers_of_lines_run[0] if numbers_of_lines_run else None


def wrong_size_finding(line: int, function_name: str) -> Finding:
    """Ask about a call that passes the wrong number of disks, such as `n` in place of `n - 1`."""
    advice = Message(
        "Look at the count in this call. How many disks should it carry, and at which count does "
        "{function} stop?",
        function=printable(function_name),
    )
    return Finding(Diagnosis.BASE_CASE, line, advice)  # This kind covers every miscount of disks.


def early_return_finding(call: TracedCall, code: str) -> Finding | None:
    """Ask about the `return` that ended the call, if it skipped the statements below it."""
    if not _is_an_early_return(call.last_line, code):
        return None
    advice = Message(
        "This return ends {function} before all three steps are done. Which of them never run?",
        function=printable(call.name),
    )
    return Finding(Diagnosis.MISSING_STEP, call.last_line, advice)


def _is_an_early_return(line_number: int, code: str) -> bool:
    """Return whether the line is a `return` with another statement under it in the same block."""
    if line_number == 0:  # The line is not known.
        return False
    line, *lines_below = code.split("\n")[line_number - 1 :]
    if not re.match(r"\s*return\b", line):
        return False
    indent = line.removesuffix(line.lstrip())
    for below in lines_below:
        is_indented_further = re.match(rf"{indent}\s", below)
        continues_the_return = is_indented_further or below.lstrip().startswith((")", "]"))
        is_blank_or_a_comment = re.match(r"\s*(?:$|#|//|/\*)", below)
        if not (continues_the_return or is_blank_or_a_comment):
            return below.startswith(indent)
    return False


def wrong_peg_finding(line: int, peg_parameters: Sequence[str]) -> Finding:
    """Ask about the main program's call, which passes the wrong pegs to a correct function.

    `peg_parameters` has the function's names for the source, the spare if any, and the target.
    """
    source, *_, target = peg_parameters
    advice = Message(
        "The method is right, and carries the tower from its parameter “{source}” to “{target}”. "
        "Which pegs does this call give it for those?",
        source=printable(source),
        target=printable(target),
    )
    return Finding(Diagnosis.WRONG_PEG, line, advice)


def wrong_action_finding(
    diagnosis: Diagnosis, action: Action, peg_parameters: Sequence[str]
) -> Finding:
    """Ask about a call or a move that uses the wrong pegs, in the function's own names for them.

    `peg_parameters` has those names, in the order of source, spare and target.
    """
    line = action.line
    if len(peg_parameters) < 3 or not action.roles:
        return general_finding(diagnosis, line)
    roles = (Role.SOURCE, Role.SPARE, Role.TARGET)
    name_of_role = dict(zip(roles, map(printable, peg_parameters), strict=True))
    from_role, *_, to_role = action.roles  # A call also has a spare peg between these.
    source, target = name_of_role[from_role], name_of_role[to_role]
    if diagnosis is Diagnosis.FIRST_CALL:
        advice = Message(
            "This call has to clear the way for the largest disk, but it carries the smaller "
            "tower from “{source}” to “{target}”. Where is that tower, and where must it wait?",
            source=source,
            target=target,
        )
    elif diagnosis is Diagnosis.SECOND_CALL:
        advice = Message(
            "The first call left the smaller tower on “{spare}”, and this call carries it from "
            "“{source}” to “{target}”. Where is that tower now, and where must it go?",
            spare=name_of_role[Role.SPARE],
            source=source,
            target=target,
        )
    # The wrong action is the move, and it starts at the wrong peg.
    elif from_role is not Role.SOURCE:
        advice = Message(
            "This line takes a disk from “{source}”. Which peg is it on?", source=source
        )
    else:  # The wrong action is the move, and it ends at the wrong peg.
        advice = Message(
            "This line puts a disk on “{target}”. Where must that disk go?", target=target
        )
    return Finding(diagnosis, line, advice)

"""What can be found wrong with a recursive function, and the question that leads to each mend."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from hanoi.checking import ADVICE, Diagnosis
from hanoi.core.message import Message, quoted
from hanoi.marking.judge import JudgedRun
from hanoi.stepping.recording import TracedCall

# These are the roles that a peg can have in a call.
SOURCE, SPARE, TARGET = range(3)


class Finding(NamedTuple):
    diagnosis: Diagnosis | None = None
    line: int | None = None
    advice: Message | None = None


def base_case_finding(judged: JudgedRun, code: str) -> Finding:
    """Point at a first call whose count is not the size, or else at the test of the count."""
    function = judged.move_format.function
    if not (function and function.counter and judged.call):
        return Finding(Diagnosis.BASE_CASE, None, ADVICE[Diagnosis.BASE_CASE])
    if judged.count not in (judged.size, None) and judged.run.may_know_the_size:
        return wrong_count_finding(judged.call.caller.line, function.name)
    texts = code.split("\n")
    lines = [step.line for step in judged.run.recording.steps if step.call == judged.outermost]
    is_a_test = re.compile(rf"\bif\b.*\b{function.counter}\b").search
    tests = [line for line in lines if is_a_test(texts[line - 1])]
    advice = Message(
        "Look at where {function} stops calling itself. How small does {count} get, and "
        "what should happen then?",
        function=quoted(function.name),
        count=quoted(function.counter),
    )
    return Finding(Diagnosis.BASE_CASE, next(iter(tests + lines), None), advice)


def wrong_count_finding(line: int, function_name: str) -> Finding:
    advice = Message(
        "Look at the count in this call. How many disks should it carry, and at which count does "
        "{function} stop?",
        function=quoted(function_name),
    )
    return Finding(Diagnosis.BASE_CASE, line, advice)


def early_return_finding(call: TracedCall, code: str) -> Finding | None:
    """Return a finding if the call ended at a `return` that has more lines of its block below."""
    last, *later = code.split("\n")[max(call.last_line - 1, 0) :]
    following = next((line for line in later if line.strip()), "")
    indent = last[: len(last) - len(last.lstrip())]
    if not (last.lstrip().startswith("return") and following.startswith(indent)):
        return None
    advice = Message(
        "This return ends {function} before all three steps are done. Which of them never run?",
        function=quoted(call.name),
    )
    return Finding(Diagnosis.MISSING_STEP, call.last_line, advice)


def wrong_peg_finding(line: int, parameters: Sequence[str]) -> Finding:
    """`parameters` has the name of the source's parameter first, and the target's last."""
    advice = Message(
        "The method is right, and carries the tower from its parameter “{source}” to “{target}”. "
        "Which pegs does this call give it for those?",
        source=quoted(parameters[0]),
        target=quoted(parameters[-1]),
    )
    return Finding(Diagnosis.WRONG_PEG, line, advice)


def wrong_step_finding(
    diagnosis: Diagnosis, line: int, roles: Sequence[int], parameters: Sequence[str]
) -> Finding:
    """Ask about a call or a move that uses the wrong pegs, in the function's own names for them.

    `roles` are the pegs that the step uses, and `parameters` has the name for each role.
    """
    if len(parameters) < 3 or not roles or -1 in roles:
        return Finding(diagnosis, line, ADVICE[diagnosis])
    source, target = quoted(parameters[roles[0]]), quoted(parameters[roles[-1]])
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
            spare=quoted(parameters[SPARE]),
            source=source,
            target=target,
        )
    elif roles[0] != SOURCE:
        advice = Message(
            "This line takes a disk from “{source}”. Which peg is it on?", source=source
        )
    else:
        advice = Message(
            "This line puts a disk on “{target}”. Where must that disk go?", target=target
        )
    return Finding(diagnosis, line, advice)

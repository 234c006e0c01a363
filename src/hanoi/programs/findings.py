"""For a diagnosis of a traced function: the line to look at, and a question in its own names."""

from typing import NamedTuple

from hanoi.checking.diagnosis import ADVICE
from hanoi.checking.slips import SPARE, Step
from hanoi.core.message import Message, quoted
from hanoi.programs.traced_call import RIGHT_STEPS, TracedCall


class Finding(NamedTuple):
    line: int | None
    advice: Message | None


def finding_for(diagnosis: str, traced: TracedCall) -> Finding:
    calls = [deed for deed in traced.deeds if deed.step.is_call]
    if diagnosis == "base-case":
        return _about_the_base_case(traced)
    if diagnosis == "wrong-peg":
        return _about_the_goal(traced)
    if diagnosis == "first-call" and calls:
        advice = Message(
            "This call has to clear the way for the largest disk, but it carries the smaller "
            "tower from {source} to {target}. Where is that tower, and where must it wait?",
            **_route_of(calls[0].step, traced),
        )
        return Finding(calls[0].line, advice)
    if diagnosis == "second-call" and len(calls) > 1:
        advice = Message(
            "Line {line:d} left the smaller tower on {spare}, and this call carries it from "
            "{source} to {target}. Where is that tower now, and where must it go?",
            line=calls[0].line,
            spare=traced.name_of(SPARE),
            **_route_of(calls[-1].step, traced),
        )
        return Finding(calls[-1].line, advice)
    if diagnosis == "move" and (move := traced.wrong_move()):
        advice = Message(
            "This line moves a disk from {source} to {target}. Which peg is that disk on, and "
            "where must it go?",
            **_route_of(move.step, traced),
        )
        return Finding(move.line, advice)
    return Finding(_likely_line(diagnosis, traced), ADVICE[diagnosis])


def _route_of(step: Step, traced: TracedCall) -> dict[str, str]:
    return {"source": traced.name_of(step.pegs[0]), "target": traced.name_of(step.pegs[-1])}


def _about_the_base_case(traced: TracedCall) -> Finding:
    outline, line = traced.outline, traced.outline.miscounted_line
    if traced.attempt.recording.count_offset:
        line = line or traced.call.caller_line
    if line:
        advice = Message(
            "This call's count and the base case do not fit together. How many disks should "
            "it carry, and at which count does {function} stop?",
            function=outline.name,
        )
        return Finding(line, advice)
    advice = Message(
        "Look at where {function} stops calling itself. How small does {count} get, and "
        "what should happen then?",
        function=outline.name,
        count=outline.counter,
    )
    return Finding(outline.base_line, advice)


def _about_the_goal(traced: TracedCall) -> Finding:
    line = traced.call.caller_line or traced.outline.line
    if not traced.outline.pegs:
        return Finding(line, ADVICE["wrong-peg"])
    advice = Message(
        "The method is right, and carries the tower to its parameter {target}. Which peg does "
        "{call} give it for that?",
        target=traced.outline.pegs[-1],
        call=quoted(traced.call.text),
    )
    return Finding(line, advice)


def _likely_line(diagnosis: str, traced: TracedCall) -> int:
    """Where no one step can be put in words. It is the function's first, if all else fails."""
    evidence, outermost = traced.attempt.evidence, traced.attempt.recording.outermost
    calls = [evidence.calls[inner].caller_line for inner in evidence.inner_calls[outermost]]
    steps = zip(traced.deeds, RIGHT_STEPS, strict=False)
    misplaced = [deed.line for deed, step in steps if deed.step != step]
    lines = {"order": misplaced, "first-call": calls, "second-call": calls[1:]}
    return next(iter(lines.get(diagnosis, ())), traced.outline.line)

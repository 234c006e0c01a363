"""Runs a built program once, and tells what it did and how it ended."""

from itertools import groupby
from typing import NamedTuple

from hanoi.core.message import Message
from hanoi.programs.failure import ENDLESS_RECURSION, Cause, Failure, cannot_start, limit_reached
from hanoi.programs.languages.source_file import Offer, SourceFile
from hanoi.programs.process import MOST_OUTPUT, run_limited
from hanoi.programs.recording import Recording
from hanoi.programs.task import Task

_MOST_EVENTS = 200_000  # Then a tracer stops, and the program runs on at full speed.
_SHARE_OF_A_PAUSE = 0.25  # Of the time limit. After a longer pause, a program has stopped working.
_HEAD_OF_A_FLOOD = 1024**2  # Bytes. The rest is not read.
_USUAL_OUTPUT, _OUTPUT_OF_A_MOVE = 1024**2, 4096  # Bytes.


class Run(NamedTuple):
    offer: Offer
    output: bytes
    errors: bytes
    recording: Recording
    failure: Failure | None
    has_read: bool = False  # Some of its standard input.
    was_stopped: bool = False  # At the limit on time or output.
    was_busy: bool = False  # It was stopped while it was still printing, or taking steps.

    @property
    def cause(self) -> Cause | None:
        return self.failure.cause if self.failure else None

    @property
    def given(self) -> str:
        """Our call, or what it has read, or its argument."""
        offer = self.offer
        typed = [line for line, _ in groupby(offer.typed.split("\n")) if line and self.has_read]
        return offer.call or " · ".join(typed or offer.argument.split())

    @property
    def may_know_the_size(self) -> bool:
        return bool(self.has_read or self.offer.argument or self.offer.call)


def run_once(file: SourceFile, offer: Offer, task: Task, *, traced: bool = False) -> Run:
    """Run the file, or with `traced` the copy that records its calls. Raises Cancelled."""
    command, variables = file.command(offer, traced=traced)
    change = " ".join(map(str, offer.change or ()))
    # A menu at the end of its input asks for ever, and need not be heard out.
    most_answer = min(MOST_OUTPUT, _USUAL_OUTPUT + _OUTPUT_OF_A_MOVE * 2**offer.size)
    typed = offer.typed.encode(errors="surrogateescape")
    try:
        variables = {**variables, "HANOI_CHANGE": change, "HANOI_MOST_EVENTS": str(_MOST_EVENTS)}
        ending = run_limited(command, variables, task.seconds, task.cancel, typed, most_answer)
    except OSError as error:
        raise cannot_start(command[0], error) from error
    recording, output, was_stopped = Recording(ending.events), ending.output, ending.status is None
    if ending.printed_too_much and was_stopped:
        output = output[:_HEAD_OF_A_FLOOD]
    if was_stopped and b"\n" in output:
        output = output[: output.rindex(b"\n")]  # Its last line may be half a move.
    if was_stopped and file.asks_on(recording, is_used_up=ending.input_read == len(typed)):
        failure: Failure | None = Failure(Cause.INPUT, Message("It asks again and again."))
    elif was_stopped:
        failure = limit_reached(ending, task.seconds)
    else:
        failure = file.failure_in(ending)
    if failure and recording.is_too_deep:  # C only crashes, and Python may be let go on.
        failure = ENDLESS_RECURSION
    if failure and not failure.line and recording.steps:
        failure = failure._replace(line=recording.steps[-1].line)
    was_busy = was_stopped and ending.seconds_idle < task.seconds * _SHARE_OF_A_PAUSE
    has_read = ending.input_read > 0
    return Run(offer, output, ending.errors, recording, failure, has_read, was_stopped, was_busy)

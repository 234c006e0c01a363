"""Runs a student's program with one input, and decides what it means if the time runs out.

- A program that opens a window, as with `turtle`, is taken to be waiting for it to be closed.
- Any other program that was still working is too slow.
- One that sat idle may have been held up by an overloaded computer, so it gets a second try.
"""

from hanoi.core.message import Message
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import ProgramRun, Runner


def run_once(runner: Runner, program_input: ProgramInput, *, traced: bool = False) -> ProgramRun:
    """Run the program. Python is always traced, and `traced` turns that on for compiled code."""
    run = runner.run(program_input, traced=traced)
    if run.cause is not Cause.TIME:
        return run
    if runner.source.imports_a_graphics_library:
        failure = Failure(Cause.INPUT, Message("It waits in its window."))
        # An idle program has made all its moves, so only a busy one was cut short.
        return run._replace(failure=failure, was_stopped=run.was_busy)
    if run.was_busy:
        return run
    return runner.run(program_input, traced=traced)

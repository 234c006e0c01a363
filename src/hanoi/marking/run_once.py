"""Runs a student's program once, and does not blame it for time in which it did nothing.

A program that is still working at the time limit is too slow. A program that sits idle at the limit
may be waiting in a window that it has drawn, or may have been starved by an overloaded computer.
"""

from hanoi.core.message import Message
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import ProgramRun, Runner


def run_once(runner: Runner, program_input: ProgramInput, *, traced: bool = False) -> ProgramRun:
    """Run the program. With `traced`, a compiled program records its calls as Python does."""
    run = runner.run(program_input, traced=traced)
    if run.cause is not Cause.TIME:
        return run
    if runner.source.opens_a_window:
        # A program that sits idle in its window has finished, and so does not count as stopped.
        failure = Failure(Cause.INPUT, Message("It waits in its window."))
        return run._replace(failure=failure, was_stopped=run.was_busy)
    if run.was_busy:
        return run
    return runner.run(program_input, traced=traced)  # The computer may have been overloaded.

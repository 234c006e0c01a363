"""Adds a recording of the calls to the runs of a Java, C or C++ program.

A Python program is recorded whenever it runs. A compiled program needs a second, "traced" build,
which takes time. So we make that build only to find a mistake, or to step through the program.
Each run is repeated with the traced build, and takes over its recording if both print the same.
"""

from dataclasses import replace

from hanoi.marking.judged_program import JudgedProgram, judge_program
from hanoi.marking.run_once import run_once
from hanoi.marking.task import MOST_DISKS_TRACED
from hanoi.running.failure import Cause
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.call_tree import CallTree, find_recursive_function
from hanoi.stepping.recording import STDOUT


def with_recorded_calls(program: JudgedProgram) -> JudgedProgram:
    """Return the program with a recording of its calls, or unchanged if we cannot make one."""
    runner = program.runner
    is_already_recorded = any(run.recording.steps for run in program.raw_runs)
    if is_already_recorded or not runner.can_trace():
        return program
    recorded_runs = [_with_recording(runner, run) for run in program.raw_runs]
    return replace(
        judge_program(runner, program.task, recorded_runs),
        answered_every_prompt_with_size=program.answered_every_prompt_with_size,
        wants_more_input=program.wants_more_input,
    )


def _with_recording(runner: Runner, plain: ProgramRun) -> ProgramRun:
    if plain.input.size > MOST_DISKS_TRACED or plain.cause is Cause.TIME:
        return plain
    traced = run_once(runner, plain.input, traced=True)
    if not _print_the_same_moves(plain, traced):
        return plain
    # The traced build also tells the line of a crash, and whether the stack overflowed.
    crashed_at_an_unknown_line = plain.failure and not plain.failure.line and not plain.was_stopped
    if crashed_at_an_unknown_line and traced.failure:
        return plain._replace(recording=traced.recording, failure=traced.failure)
    return plain._replace(recording=traced.recording)


def _print_the_same_moves(plain: ProgramRun, traced: ProgramRun) -> bool:
    """Compare two outputs up to the last byte that the recursive function printed.

    What follows may differ without harm, as in "That took 3 ms".
    """
    tree = CallTree(traced.recording, find_recursive_function(traced.recording))
    writes = traced.recording.writes[STDOUT]
    ends = [write.end for write in writes if tree.moment_in_function(write.moment)]
    length = ends[-1] if ends else len(traced.stdout)
    if plain.failure and traced.failure:  # A stack overflows a little sooner or a little later.
        length = min(length, len(plain.stdout))
    return traced.stdout[:length] == plain.stdout[:length]

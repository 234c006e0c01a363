"""Adds a recording of the calls to the runs of a Java, C or C++ program.

A Python program is recorded whenever it runs. A compiled program is first run as it was written,
which is the "plain" run. To record it, we need a second, "traced" build. That takes time, so we
make it only to find a mistake, or to step through the program. A traced run gives a "recording",
which lists the lines that ran and the calls that were made.

Each plain run is then repeated with the traced build. Tracing could change what a faulty program
does, so the recording is added to the plain run only if both runs have printed the same moves.
"""

from dataclasses import replace

from hanoi.marking.judged_program import JudgedProgram, judge_program
from hanoi.marking.run_once import run_once
from hanoi.marking.task import MOST_DISKS_TRACED
from hanoi.running.failure import Cause
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.find_function import find_recursive_function
from hanoi.stepping.recording import STDOUT


def with_recorded_calls(program: JudgedProgram) -> JudgedProgram:
    """Return the program with a recording of its calls, or unchanged if we cannot make one."""
    runner = program.runner
    is_already_recorded = any(run.recording.steps for run in program.raw_runs)
    if is_already_recorded or not runner.prepare_tracing():
        return program
    recorded_runs = [_with_recording(runner, run) for run in program.raw_runs]
    # Judging again finds the call that made each move. It cannot find out again which prompts the
    # program has, so the two fields about those are copied.
    return replace(
        judge_program(runner, program.task, recorded_runs),
        we_typed_size_at_every_prompt=program.we_typed_size_at_every_prompt,
        has_other_prompts=program.has_other_prompts,
    )


def _with_recording(runner: Runner, plain: ProgramRun) -> ProgramRun:
    if plain.input.size > MOST_DISKS_TRACED or plain.cause is Cause.TIME:
        return plain
    traced = run_once(runner, plain.input, traced=True)
    if not _outputs_have_the_same_moves(plain, traced):
        return plain
    recorded = plain._replace(recording=traced.recording)
    # The traced run describes a crash better, as it knows the line and notices a stack overflow.
    crashed_at_an_unknown_line = plain.failure and not plain.failure.line and not plain.was_stopped
    if crashed_at_an_unknown_line and traced.failure:
        return recorded._replace(failure=traced.failure)
    return recorded


def _outputs_have_the_same_moves(plain: ProgramRun, traced: ProgramRun) -> bool:
    """Compare two outputs up to the last move. What follows may differ, as in "That took 3 ms"."""
    length = _end_of_moves(traced)
    if plain.failure and traced.failure:
        # In an endless recursion, the plain run may overflow its stack sooner, and so print less.
        length = min(length, len(plain.stdout))
    return traced.stdout[:length] == plain.stdout[:length]


def _end_of_moves(traced: ProgramRun) -> int:
    """Return the offset in stdout at which the recursive function's output ends.

    If that function printed nothing, the moves may be anywhere, so return the end of all output.
    """
    tree = CallTree(traced.recording, find_recursive_function(traced.recording))
    writes = traced.recording.writes[STDOUT]
    writes_in_recursion = [write for write in writes if tree.point_in_function(write.trace_point)]
    return writes_in_recursion[-1].end if writes_in_recursion else len(traced.stdout)

"""Runs a student's program once for each size of tower, such as 1 to 6 disks.

We do not know how the program expects to be told the size. So we try these ways, shown here for
3 disks, and keep the first with which the program makes moves:

1. We type "3", and then empty lines for any prompt such as "Press Enter".
2. We type "3" on every line, in case the program first asks for something else, such as a name.
3. If the program reads nothing and only defines a function, we add a call such as `hanoi(3, …)`.
"""

from dataclasses import replace

from hanoi.checking import Outcome
from hanoi.marking.added_call import call_to_add
from hanoi.marking.judged_program import JudgedProgram, judge_program
from hanoi.marking.record_calls import with_recorded_calls
from hanoi.marking.run_once import run_once
from hanoi.marking.task import Task
from hanoi.running.failure import Cause
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import Runner

# Whatever the task's sizes are, these show how the moves are worded and whether the size is used.
_SIZES_ALWAYS_RUN = (2, 3)
# A program may wait for Enter after every move, and may move more disks than we tell it to.
_FEWEST_EMPTY_LINES = 256
_LINES_FOR_OTHER_PROMPTS = 50


def run_sizes(runner: Runner, task: Task) -> JudgedProgram:
    """Run and judge a program with each of the task's sizes. Raises CannotRun or Cancelled."""
    program = _run_each_size(runner, task)
    if not program.move_format.found_in:
        program = _try_another_way(program)
    if _asks_again_after_an_illegal_move(program):
        program = _try_for_a_second_tower(program)
    if all(run.is_optimal for run in program.runs) and not program.has_hard_coded_size:
        return program  # There is nothing to explain, so we save the time of recording its calls.
    return with_recorded_calls(program)


def _try_another_way(program: JudgedProgram) -> JudgedProgram:
    """Try way 2 or way 3 on a program that made no moves. Return it unchanged if neither suits."""
    runner, task = program.runner, program.task
    last_run = program.raw_runs[-1]
    # `Cause.INPUT` means that the program failed because it wanted more input.
    if last_run.failure and last_run.cause is not Cause.INPUT and not last_run.has_read:
        return program  # It failed before it read anything, so other input will not help.
    if last_run.has_read or last_run.input.argument:
        return _try_size_on_every_line(program)
    if task.call or last_run.failure:
        return program  # The teacher's call was already added, or the program itself fails.
    if program.move_format.read_error:
        return program  # It printed something that may be moves, though we cannot read them.
    call = call_to_add(program.file, task.pegs)
    return _run_each_size(runner, task, guessed_call=call) if call else program


def _try_size_on_every_line(program: JudgedProgram) -> JudgedProgram:
    last_run = program.raw_runs[-1]
    if program.task.stdin is not None or last_run.cause is Cause.TIME:
        return program  # The teacher has set the input, or another try would take too long.
    retried = _run_each_size(program.runner, program.task, on_every_line=True)
    if retried.move_format.found_in:
        return retried
    # There are still no moves. If the extra input changed the output, the program did use it.
    output_changed = retried.raw_runs[-1].stdout != last_run.stdout
    return replace(program, wants_more_input=last_run.has_read and output_changed)


def _asks_again_after_an_illegal_move(program: JudgedProgram) -> bool:
    return any(
        run.outcome is Outcome.ILLEGAL and run.raw.cause is Cause.INPUT and not run.raw.was_stopped
        for run in program.runs
    )


def _try_for_a_second_tower(program: JudgedProgram) -> JudgedProgram:
    """Type the size again, and keep the new runs only if the program then solves a tower.

    A file may hold the student's wrong first try and below it a right one. Each asks for the size.
    """
    if program.task.stdin is not None or program.answered_every_prompt_with_size:
        return program  # The teacher has set the input, or every line already has the size.
    retried = _run_each_size(program.runner, program.task, on_every_line=True)
    return retried if any(run.has_an_abandoned_try for run in retried.runs) else program


def _run_each_size(
    runner: Runner, task: Task, *, guessed_call: str = "", on_every_line: bool = False
) -> JudgedProgram:
    call = task.call or guessed_call  # This is like "hanoi({n}, 'A', 'B', 'C')", or is empty.
    passes_an_argument = runner.source.reads_an_argument and not on_every_line
    raw_runs = []
    for size in sorted({*task.sizes, *_SIZES_ALWAYS_RUN}):
        program_input = ProgramInput(
            size,
            stdin=_size_on_every_line(size) if on_every_line else _size_and_empty_lines(size, task),
            argument=str(size) if passes_an_argument else "",
            call=call.replace("{n}", str(size)),
        )
        run = run_once(runner, program_input)
        raw_runs.append(run)
        if not run.could_learn_disk_count:
            break  # The program took no input, so it would do the same with any other size.
        if run.failure and run.cause not in (Cause.CRASH, Cause.INPUT):
            break  # Other failures, such as running out of time, only get worse with more disks.
    program = judge_program(runner, task, raw_runs)
    return replace(program, answered_every_prompt_with_size=on_every_line)


def _size_on_every_line(size: int) -> str:
    line_count: int = 2**size + _LINES_FOR_OTHER_PROMPTS  # It may read one line at every move.
    return f"{size}\n" * line_count


def _size_and_empty_lines(size: int, task: Task) -> str:
    template = "{n}" if task.stdin is None else task.stdin
    empty_lines: int = max(2**size, _FEWEST_EMPTY_LINES) + _LINES_FOR_OTHER_PROMPTS
    return template.replace("{n}", str(size)) + "\n" * empty_lines

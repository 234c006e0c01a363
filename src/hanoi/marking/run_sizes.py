"""Runs a student's program once for each size of tower, such as 1 to 6 disks.

We do not know how the program expects to be told the size. For 3 disks, we first type "3", and then
empty lines for any prompt such as "Press Enter". If the program reads its command line, we also
pass "3" there. In three cases we then run all the sizes again in another way:

1. It took input but made no moves, so it may first ask for something else, such as a name.
   We type "3" on every line.
2. It took no input and did nothing, so it may only define a function.
   We add a call such as `hanoi(3, …)`.
3. It made an illegal move and then asked for more input, so the file may hold a wrong first
   attempt and below it a right one, each of which asks for the size. We type "3" on every line.

A `JudgedProgram` holds the runs that were made in one of these ways, and what we concluded. Its
`raw_runs` say only what the program did, and its `runs` add our verdicts. A run whose `cause` is
`Cause.INPUT` failed because it wanted other input than we gave it.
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
# This lets a program with a hard-coded size of up to 8 disks wait for Enter after every move.
_FEWEST_EMPTY_LINES = 256
_LINES_FOR_OTHER_PROMPTS = 50  # These come on top of the one line for each move.


def run_and_judge(runner: Runner, task: Task) -> JudgedProgram:
    """Run and judge a program with each of the task's sizes. Raises CannotRun or Cancelled."""
    judged = _run_each_size(runner, task)
    if not judged.move_format.has_readable_moves:
        last_run = judged.raw_runs[-1]
        if last_run.has_read or last_run.input.argument:  # It took the size from stdin or argv.
            judged = _retry_with_size_at_every_prompt(judged)
        else:
            judged = _retry_with_an_added_call(judged)
    if _asks_again_after_an_illegal_move(judged):
        judged = _retry_for_a_second_attempt(judged)
    if all(run.is_optimal for run in judged.runs) and not judged.has_hard_coded_size:
        return judged  # There is nothing to explain, so we save the time of recording its calls.
    return with_recorded_calls(judged)


def _retry_with_size_at_every_prompt(judged: JudgedProgram) -> JudgedProgram:
    """The program may ask for a name first. Keep the new runs only if they have moves."""
    last_run = judged.raw_runs[-1]
    if judged.task.stdin is not None:
        return judged  # The teacher has said what to type.
    if last_run.cause is Cause.TIME:
        return judged  # Another try would take too long.
    failed_before_reading = last_run.failure and not last_run.has_read
    if failed_before_reading and last_run.cause is not Cause.INPUT:
        return judged  # Typing more will not help.
    retried = _run_each_size(judged.runner, judged.task, size_at_every_prompt=True)
    if retried.move_format.has_readable_moves:
        return retried
    # There are still no moves. If the extra input changed the output, the program asks questions
    # that we cannot answer, and the teacher will be told so.
    output_changed = retried.raw_runs[-1].stdout != last_run.stdout
    return replace(judged, has_other_prompts=last_run.has_read and output_changed)


def _retry_with_an_added_call(judged: JudgedProgram) -> JudgedProgram:
    """The file may only define its function. Call that, if we can guess how."""
    if judged.task.call:
        return judged  # The teacher's own call has been added already.
    if judged.raw_runs[-1].failure or judged.move_format.read_error:
        return judged  # It crashed or printed unreadable moves, so it does more than define things.
    call = call_to_add(judged.file, judged.task.pegs)
    return _run_each_size(judged.runner, judged.task, guessed_call=call) if call else judged


def _asks_again_after_an_illegal_move(judged: JudgedProgram) -> bool:
    """Return whether a run made an illegal move, and later ended by itself for lack of input."""
    return any(
        run.outcome is Outcome.ILLEGAL
        and run.program_run.cause is Cause.INPUT
        and not run.program_run.was_stopped
        for run in judged.runs
    )


def _retry_for_a_second_attempt(judged: JudgedProgram) -> JudgedProgram:
    """The file may ask for the size twice. Keep the new runs only if the last attempt is right."""
    if judged.task.stdin is not None or judged.we_typed_size_at_every_prompt:
        return judged  # The teacher has said what to type, or every line already has the size.
    retried = _run_each_size(judged.runner, judged.task, size_at_every_prompt=True)
    return retried if any(run.succeeds_after_a_wrong_attempt for run in retried.runs) else judged


def _run_each_size(
    runner: Runner, task: Task, *, guessed_call: str = "", size_at_every_prompt: bool = False
) -> JudgedProgram:
    call = task.call or guessed_call  # This is like "hanoi({n}, 'A', 'B', 'C')", or is empty.
    # If the argument led to no moves, it may not be meant for the size, so a retry leaves it out.
    passes_an_argument = runner.source.reads_an_argument and not size_at_every_prompt
    runs = []
    for size in sorted({*task.sizes, *_SIZES_ALWAYS_RUN}):
        program_input = ProgramInput(
            size,
            stdin=_text_to_type(size, task, size_at_every_prompt),
            argument=str(size) if passes_an_argument else "",
            call=call.replace("{n}", str(size)),
        )
        run = run_once(runner, program_input)
        runs.append(run)
        if not run.received_input:
            break  # The program took no input, so it would do the same with any other size.
        if run.failure and run.cause not in (Cause.CRASH, Cause.INPUT):
            break  # Other failures, such as running out of time, only get worse with more disks.
    judged = judge_program(runner, task, runs)
    return replace(judged, we_typed_size_at_every_prompt=size_at_every_prompt)


def _text_to_type(size: int, task: Task, size_at_every_prompt: bool) -> str:
    most_reads: int = 2**size  # The program may read one line at every move.
    if size_at_every_prompt:
        return f"{size}\n" * (most_reads + _LINES_FOR_OTHER_PROMPTS)
    template = "{n}" if task.stdin is None else task.stdin  # `stdin` is the teacher's --input.
    empty_lines = max(most_reads, _FEWEST_EMPTY_LINES) + _LINES_FOR_OTHER_PROMPTS
    return template.replace("{n}", str(size)) + "\n" * empty_lines

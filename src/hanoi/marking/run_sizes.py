"""Runs a program with each size, which is a number of disks, and judges the runs.

We do not know how the program takes its size, so we try these ways until one leads to moves:

1. We type the size once, followed by empty lines for any prompt such as "Press Enter".
2. We type the size on every line, in case the program first asks for something else.
3. If the program reads nothing and only defines a function, we call that function.

A run "may know the size" if the program read its input, or was given an argument or an added call.
Otherwise the size cannot have reached it.
"""

from dataclasses import dataclass, replace

from hanoi.checking import Outcome
from hanoi.core.message import Message
from hanoi.marking.added_call import call_to_add
from hanoi.marking.find_moves import find_moves
from hanoi.marking.judge import JudgedRun, judge_run
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, MOST_DISKS_TRACED, Task
from hanoi.marking.towers import MoveFormat
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.call_tree import CallTree, find_recursive_function
from hanoi.stepping.recording import STDOUT

_FEWEST_EMPTY_LINES = 256  # A program with a size of its own may wait for Enter at every move.
_MOST_QUESTIONS = 50  # We supply this many more lines of input, for any other prompts.
# Two and three disks are always run, to show how moves are worded and if the size is used.
_SIZES_ALWAYS_RUN = (FEWEST_DISKS_TO_SHOW_METHOD - 1, FEWEST_DISKS_TO_SHOW_METHOD)


@dataclass(frozen=True)
class SizeRuns:
    """A program's runs, smallest first, and how it was given the size for them."""

    runs: list[ProgramRun]
    move_format: MoveFormat
    answered_every_prompt_with_size: bool = False
    wants_more_input: bool = False  # It made no move, and seems to need more than the size.

    @property
    def has_moves(self) -> bool:
        # The source says where the moves were found. It is not a peg.
        return bool(self.move_format.source)


@dataclass(frozen=True)
class JudgedProgram:
    """All that is known of a program once it has run with each size."""

    runner: Runner  # It stays open, so that a later stage can run the program again.
    task: Task
    size_runs: SizeRuns
    judged_runs: list[JudgedRun]  # If the program has a size of its own, there is only one.
    moves_vary: bool  # Its moves are not the same with every size.
    has_hard_coded_size: bool  # It ignores our size, as one that always calls `hanoi(3, …)` does.

    @property
    def move_format(self) -> MoveFormat:
        return self.size_runs.move_format


def run_sizes(runner: Runner, task: Task) -> JudgedProgram:
    """Run and judge a program with each of the task's sizes. Raises CannotRun or Cancelled."""
    program = _judge(runner, task, _runs_with_moves(runner, task))
    program = _rerun_for_a_second_attempt(program)
    is_optimal = all(judged.is_optimal for judged in program.judged_runs)
    if is_optimal and not program.has_hard_coded_size:
        # There is no mistake to explain. Recording calls would need a second build in Java and C.
        return program
    return with_calls(program)


def with_calls(program: JudgedProgram) -> JudgedProgram:
    """Return the program judged with a recording of its calls, if its language allows one."""
    runner = program.runner
    task = program.task
    runs = program.size_runs.runs
    is_already_recorded = any(run.recording.steps for run in runs)
    if is_already_recorded or not runner.can_trace():
        return program
    runs = [_with_recording(runner, run) for run in runs]
    size_runs = replace(program.size_runs, runs=runs, move_format=find_moves(runs, task))
    return _judge(runner, task, size_runs)


def run_once(runner: Runner, program_input: ProgramInput, *, traced: bool = False) -> ProgramRun:
    """Run the program. If it runs out of time while idle, and has no window, run it once more."""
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


def _rerun_for_a_second_attempt(program: JudgedProgram) -> JudgedProgram:
    """If the program asks for input again after an illegal tower, answer with the size once more.

    A file may hold a wrong first attempt and below it a right one, each of which asks for the size.
    The new runs replace the old ones only if they end in an optimal tower after a worse one.
    """
    task = program.task
    illegal = [judged.run for judged in program.judged_runs if judged.outcome is Outcome.ILLEGAL]
    asks_again = any(run.cause is Cause.INPUT and not run.was_stopped for run in illegal)
    if not asks_again:
        return program
    if task.stdin is not None or program.size_runs.answered_every_prompt_with_size:
        return program  # The teacher has set the input, or every line already has the size.
    size_runs = _run_each_size(program.runner, task, call=task.call or "", on_every_line=True)
    retried = _judge(program.runner, task, size_runs)
    if any(judged.has_an_abandoned_try for judged in retried.judged_runs):
        return retried
    return program


def _runs_with_moves(runner: Runner, task: Task) -> SizeRuns:
    """Try each way of giving the size until one leads to moves."""
    typed_once = _run_each_size(runner, task, call=task.call or "")
    if typed_once.has_moves:
        return typed_once
    last_run = typed_once.runs[-1]
    # `Cause.INPUT` means that the program failed because it wanted more input.
    failed_for_another_reason = last_run.failure and last_run.cause is not Cause.INPUT
    if failed_for_another_reason and not last_run.has_read:
        return typed_once  # It failed before it read anything, so other input will not help.
    takes_input = last_run.has_read or last_run.input.argument
    if takes_input:
        return _try_size_on_every_line(runner, task, typed_once)
    # The program takes no input, so the only way left is to add a call of its function.
    if task.call or last_run.failure:
        return typed_once  # The teacher's call was already added, or the program itself fails.
    if typed_once.move_format.refusal:
        return typed_once  # It printed something that may be moves, though we cannot read them.
    call = call_to_add(runner.source, task.pegs)
    return _run_each_size(runner, task, call=call) if call else typed_once


def _try_size_on_every_line(runner: Runner, task: Task, typed_once: SizeRuns) -> SizeRuns:
    """Return new runs if they have moves, and otherwise the runs that were `typed_once`."""
    last_run = typed_once.runs[-1]
    if task.stdin is not None or last_run.cause is Cause.TIME:
        return typed_once
    repeated = _run_each_size(runner, task, call=task.call or "", on_every_line=True)
    if repeated.has_moves:
        return repeated
    prints_something_else = repeated.runs[-1].stdout != last_run.stdout
    return replace(typed_once, wants_more_input=last_run.has_read and prints_something_else)


def _run_each_size(
    runner: Runner, task: Task, *, call: str, on_every_line: bool = False
) -> SizeRuns:
    """Run the program with each size. A `call` such as "hanoi({n})" is added to its code."""
    runs = []
    for size in sorted({*task.sizes, *_SIZES_ALWAYS_RUN}):
        stdin = _size_on_every_line(size) if on_every_line else _size_and_empty_lines(size, task)
        argument = str(size) if runner.source.reads_an_argument and not on_every_line else ""
        call_with_size = call.replace("{n}", str(size))
        run = run_once(runner, ProgramInput(size, stdin, argument, call_with_size))
        runs.append(run)
        if not run.could_learn_disk_count:
            break  # It would do the same with any other size.
        if run.failure and run.cause not in (Cause.CRASH, Cause.INPUT):
            break  # Other failures, such as running out of time, only get worse with more disks.
    return SizeRuns(runs, find_moves(runs, task), answered_every_prompt_with_size=on_every_line)


def _size_on_every_line(size: int) -> str:
    lines: int = 2**size + _MOST_QUESTIONS  # The program may read one line at every move.
    return f"{size}\n" * lines


def _size_and_empty_lines(size: int, task: Task) -> str:
    template = "{n}" if task.stdin is None else task.stdin
    empty_lines: int = max(2**size, _FEWEST_EMPTY_LINES) + _MOST_QUESTIONS
    return template.replace("{n}", str(size)) + "\n" * empty_lines


def _judge(runner: Runner, task: Task, size_runs: SizeRuns) -> JudgedProgram:
    runs = size_runs.runs
    judged_runs = [judge_run(run, size_runs.move_format, task, run.input.size) for run in runs]
    moves_vary = len({judged.all_moves for judged in judged_runs}) > 1
    has_hard_coded_size = not runs[0].could_learn_disk_count or _all_do_the_same(judged_runs)
    if has_hard_coded_size:
        judged_runs = [judge_run(runs[0], size_runs.move_format, task, size=None)]
    return JudgedProgram(runner, task, size_runs, judged_runs, moves_vary, has_hard_coded_size)


def _all_do_the_same(judged_runs: list[JudgedRun]) -> bool:
    """Return whether several runs make the same moves, from calls for the same numbers of disks."""
    first, *others = judged_runs
    if not others or not first.report.moves:
        return False
    return all(
        other.all_moves == first.all_moves and _disks_called_for(other) == _disks_called_for(first)
        for other in others
    )


def _disks_called_for(judged: JudgedRun) -> list[int | None]:
    return [judged.tree.disks_given_to(call) for call in judged.tree.outermost_calls]


def _with_recording(runner: Runner, run: ProgramRun) -> ProgramRun:
    """Repeat a run in the traced build. Add its recording only if it printed the same."""
    if run.input.size > MOST_DISKS_TRACED or run.cause is Cause.TIME:
        return run
    traced = run_once(runner, run.input, traced=True)
    if not _prints_the_same_moves(run, traced):
        return run
    run = run._replace(recording=traced.recording)
    # The traced build tells the line of a crash, and whether the stack overflowed.
    crashed_at_an_unknown_line = run.failure and not run.failure.line and not run.was_stopped
    if crashed_at_an_unknown_line and traced.failure:
        return run._replace(failure=traced.failure)
    return run


def _prints_the_same_moves(plain: ProgramRun, traced: ProgramRun) -> bool:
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

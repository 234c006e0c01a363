"""Finds out how a program takes the number of disks, runs it with each number, and judges the runs.

First the size is typed on its standard input. If the program then makes no move, the size is typed
on every line. If it reads nothing and only defines a function, we call that function.
"""

from dataclasses import dataclass, replace

from hanoi.checking import Outcome
from hanoi.core.message import Message
from hanoi.marking.added_call import call_to_add
from hanoi.marking.find_moves import find_moves
from hanoi.marking.judge import JudgedRun, judge_run
from hanoi.marking.task import CLEAREST_SIZE, MOST_DISKS_TRACED, Task
from hanoi.marking.towers import MoveFormat
from hanoi.running.failure import Cause, Failure
from hanoi.running.languages.source_file import ProgramInput
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.call_tree import CallTree, find_recursive_function
from hanoi.stepping.recording import STDOUT

_FEWEST_EMPTY_LINES = 256  # A program with a size of its own may wait for Enter at every move.
_MOST_QUESTIONS = 50


@dataclass(frozen=True)
class SizeRuns:
    """A program's runs, smallest first, and how it was given the size for them."""

    runs: list[ProgramRun]
    move_format: MoveFormat
    has_size_on_every_line: bool = False
    wants_more_input: bool = False  # It makes no move, but reacts to what follows the size.


@dataclass(frozen=True)
class JudgedProgram:
    """All that is known of a program once it has run with each size."""

    runner: Runner  # It stays open, so that a later stage can run the program again.
    task: Task
    size_runs: SizeRuns
    judged_runs: list[JudgedRun]  # If the program has a size of its own, there is only one.
    moves_vary: bool
    has_own_size: bool  # It does the same whichever size it is given.

    @property
    def move_format(self) -> MoveFormat:
        return self.size_runs.move_format


def run_sizes(runner: Runner, task: Task) -> JudgedProgram:
    """Run and judge a program with each of the task's sizes. Raises CannotRun or Cancelled."""
    program = _judge(runner, task, _runs_with_moves(runner, task))
    program = _with_its_later_towers(program)
    # Tracing Java or C takes a second build, which a right program that reads the size can spare.
    if program.has_own_size or not all(judged.is_optimal for judged in program.judged_runs):
        return with_calls(program)
    return program


def with_calls(program: JudgedProgram) -> JudgedProgram:
    """Return the program judged with a recording of its calls, if its language allows one."""
    runner, task, runs = program.runner, program.task, program.size_runs.runs
    if any(run.recording.steps for run in runs) or not runner.can_trace():
        return program
    runs = [_with_recording(runner, run) for run in runs]
    size_runs = replace(program.size_runs, runs=runs, move_format=find_moves(runs, task))
    return _judge(runner, task, size_runs)


def run_once(runner: Runner, program_input: ProgramInput, *, traced: bool = False) -> ProgramRun:
    """Run the program. If it falls silent until its time is up, give it a second chance."""
    run = runner.run(program_input, traced=traced)
    if run.cause is not Cause.TIME:
        return run
    if runner.source.opens_a_window:
        failure = Failure(Cause.INPUT, Message("It waits in its window."))
        return run._replace(failure=failure, was_stopped=run.was_busy)
    if run.was_busy:
        return run
    return runner.run(program_input, traced=traced)  # This computer may have held it up.


def _with_its_later_towers(program: JudgedProgram) -> JudgedProgram:
    """If it asked for the size again after a wrong tower, see whether that was an abandoned try."""
    runner, task = program.runner, program.task
    wrong = [judged.run for judged in program.judged_runs if judged.outcome is Outcome.ILLEGAL]
    asks_again = any(run.cause is Cause.INPUT and not run.was_stopped for run in wrong)
    if not asks_again or task.stdin is not None or program.size_runs.has_size_on_every_line:
        return program
    repeated = _run_each_size(runner, task, call=task.call or "", on_every_line=True)
    retried = _judge(runner, task, repeated)
    return retried if any(one.has_an_abandoned_try for one in retried.judged_runs) else program


def _runs_with_moves(runner: Runner, task: Task) -> SizeRuns:
    """Try each way of giving the size until one leads to moves."""
    typed = _run_each_size(runner, task, call=task.call or "")
    last = typed.runs[-1]
    has_failed_by_itself = last.cause not in (None, Cause.INPUT) and not last.has_read
    if typed.move_format.source or has_failed_by_itself:
        return typed
    if last.has_read or last.input.argument:
        if task.stdin is not None or last.cause is Cause.TIME:
            return typed
        repeated = _run_each_size(runner, task, call=task.call or "", on_every_line=True)
        if repeated.move_format.source:
            return repeated
        reacts = last.has_read and repeated.runs[-1].stdout != last.stdout
        return replace(typed, wants_more_input=reacts)
    if task.call or typed.move_format.refusal or last.failure:
        return typed
    call = call_to_add(runner.source, task.pegs)
    return _run_each_size(runner, task, call=call) if call else typed


def _run_each_size(
    runner: Runner, task: Task, *, call: str, on_every_line: bool = False
) -> SizeRuns:
    runs = []
    # Whatever the task asks for, two and three disks show the wording and whether the size is read.
    for size in sorted({*task.sizes, CLEAREST_SIZE - 1, CLEAREST_SIZE}):
        stdin = _size_on_every_line(size) if on_every_line else _size_and_empty_lines(size, task)
        argument = str(size) if runner.source.reads_an_argument and not on_every_line else ""
        run = run_once(runner, ProgramInput(size, stdin, argument, call.replace("{n}", str(size))))
        runs.append(run)
        may_go_better = run.cause in (None, Cause.CRASH, Cause.INPUT)
        if not (may_go_better and run.may_know_the_size):
            break
    return SizeRuns(runs, find_moves(runs, task), has_size_on_every_line=on_every_line)


def _size_on_every_line(size: int) -> str:
    lines: int = 2**size + _MOST_QUESTIONS
    return f"{size}\n" * lines


def _size_and_empty_lines(size: int, task: Task) -> str:
    template = "{n}" if task.stdin is None else task.stdin
    empty_lines: int = max(2**size, _FEWEST_EMPTY_LINES) + _MOST_QUESTIONS
    return template.replace("{n}", str(size)) + "\n" * empty_lines


def _judge(runner: Runner, task: Task, size_runs: SizeRuns) -> JudgedProgram:
    runs, move_format = size_runs.runs, size_runs.move_format
    judged_runs = [judge_run(run, move_format, task, run.input.size) for run in runs]
    moves_vary = len({judged.all_moves for judged in judged_runs}) > 1
    trees = (judged.tree for judged in judged_runs)
    counts_vary = len({tuple(map(tree.count_of, tree.outermost_calls)) for tree in trees}) > 1
    can_be_compared = len(runs) > 1 and bool(judged_runs[0].report.moves)
    are_all_alike = can_be_compared and not moves_vary and not counts_vary
    has_own_size = are_all_alike or not runs[0].may_know_the_size
    if has_own_size:
        judged_runs = [judge_run(runs[0], move_format, task, None)]
    return JudgedProgram(runner, task, size_runs, judged_runs, moves_vary, has_own_size)


def _with_recording(runner: Runner, run: ProgramRun) -> ProgramRun:
    """Repeat a run in the traced build. Add its recording only if it printed the same."""
    if run.input.size > MOST_DISKS_TRACED or run.cause is Cause.TIME:
        return run
    traced = run_once(runner, run.input, traced=True)
    recording = traced.recording
    tree = CallTree(recording, find_recursive_function(recording))
    # What it prints after its last move may differ, as the time that it took does.
    ends = [end for end, moment in recording.writes[STDOUT] if tree.moment_in_function(moment)]
    length = ends[-1] if ends else len(traced.stdout)
    if run.failure and traced.failure:  # A stack overflows a little sooner or a little later.
        length = min(length, len(run.stdout))
    if traced.stdout[:length] != run.stdout[:length]:
        return run
    # The traced build tells the line of a crash, and whether the stack overflowed.
    if run.failure and not run.failure.line and not run.was_stopped and traced.failure:
        return run._replace(recording=recording, failure=traced.failure)
    return run._replace(recording=recording)

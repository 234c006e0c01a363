"""Judges all the runs of one student's program, and notices if it ignores the size that we give it.

A size is a number of disks. A program that calls `hanoi(int(input()), …)` is judged once for each
size that we typed. A program that always calls `hanoi(3, …)` has a hard-coded size. It is judged
only once, as a tower of 3 disks. The later stages of marking all work from the JudgedProgram.
"""

from dataclasses import dataclass

from hanoi.marking.find_moves import learn_move_format
from hanoi.marking.judge import judge_run
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.move_format import MoveFormat
from hanoi.marking.task import Task
from hanoi.running.languages.source_file import SourceFile
from hanoi.running.runner import ProgramRun, Runner


@dataclass(frozen=True)
class JudgedProgram:
    runner: Runner  # The runner is still open, so that a later stage can run the program again.
    task: Task
    move_format: MoveFormat
    raw_runs: list[ProgramRun]  # These are all the runs, from fewest disks to most.
    runs: list[JudgedRun]  # These are the same runs, judged. A hard-coded size leaves only one.
    moves_vary: bool  # The moves are not the same with every size.
    has_hard_coded_size: bool
    # A program may ask for more than the size, such as the names of the pegs. `run_sizes.py` then
    # types the size at every prompt. If that changes the output but gives no moves, the
    # program `has_other_prompts`.
    we_typed_size_at_every_prompt: bool = False
    has_other_prompts: bool = False

    @property
    def file(self) -> SourceFile:
        return self.runner.source


def judge_program(runner: Runner, task: Task, raw_runs: list[ProgramRun]) -> JudgedProgram:
    move_format = learn_move_format(raw_runs, task)
    runs = [judge_run(run, move_format, task, run.input.size) for run in raw_runs]
    moves_vary = len({run.moves_fingerprint for run in runs}) > 1
    takes_no_input = not raw_runs[0].received_input
    has_hard_coded_size = takes_no_input or _all_do_the_same(runs)
    if has_hard_coded_size:
        # The size that we gave means nothing, so the run is judged again without it.
        runs = [judge_run(raw_runs[0], move_format, task, given_size=None)]
    return JudgedProgram(runner, task, move_format, raw_runs, runs, moves_vary, has_hard_coded_size)


def _all_do_the_same(runs: list[JudgedRun]) -> bool:
    """Return whether there are several runs, which all make the same calls and the same moves."""
    first, *others = runs
    if not others or not first.report.move_count:
        return False
    return all(
        other.moves_fingerprint == first.moves_fingerprint
        and _size_arguments(other) == _size_arguments(first)
        for other in others
    )


def _size_arguments(run: JudgedRun) -> list[int | None]:
    """Return [2, 3] for a run whose main program calls `hanoi(2, …)` and then `hanoi(3, …)`."""
    return [run.tree.disks_given_to(call) for call in run.tree.outermost_calls]

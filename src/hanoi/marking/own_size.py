"""Further runs for a program that has its number of disks written in its code."""

import re

from hanoi.checking import Outcome
from hanoi.marking.judge import JudgedRun, judge_run
from hanoi.marking.run_sizes import JudgedProgram, run_once
from hanoi.running.languages.source_file import ChangedCount

_READS_A_NUMBER = re.compile(
    r"""scanf(?:_s)?\s*\([^"]*"[^"]*%[hl]*[diu] | cin\s*>>\s*(?P<variable>\w+) | (?:next|parse)Int
      | \bint\(\s*input | isdigit | argv\[1\] | input\(.*(?:[Hh]ow\ many|umber\ of|多少|几个)""",
    re.VERBOSE,
)


def asks_for_a_number(program: JudgedProgram) -> bool:
    """Return whether it reads a number before its call, or does something else without one.

    That tells a program which ignores the size from one which only waits for Enter.
    """
    own, text = program.judged_runs[0], program.runner.source.text
    if not own.run.may_know_the_size:
        return False
    lines = text.split("\n")
    steps_before_the_call = own.run.recording.steps[: own.call.first_step if own.call else None]
    lines_run = {lines[step.line - 1] for step in steps_before_the_call} or lines
    for found in filter(None, map(_READS_A_NUMBER.search, lines_run)):
        declaration = rf"\b(?:int|long|short|unsigned)\b[^;()]*\b{found['variable']}\b"
        if not found["variable"] or re.search(declaration, text):
            return True
    only_empty_lines = own.run.input._replace(stdin="\n" * own.run.input.stdin.count("\n"))
    run = run_once(program.runner, only_empty_lines)
    return judge_run(run, program.move_format, program.task, None).all_moves != own.all_moves


def run_with_count(program: JudgedProgram, size: int) -> JudgedRun | None:
    """Run it with another count in its outermost call. Return None if that would mislead."""
    own, function = program.judged_runs[0], program.move_format.function
    if own.outermost is None or not (function and function.counter):
        return None
    tower_list = own.run.recording.tower_list
    has_too_few_disks = tower_list and size > tower_list.disks
    if own.count != own.size or has_too_few_disks:
        return None
    changed_count = ChangedCount(own.outermost, function.counter, size)
    run = run_once(program.runner, own.run.input._replace(changed_count=changed_count), traced=True)
    judged = judge_run(run, program.move_format, program.task, size)
    is_a_new_error = judged.outcome is Outcome.ERROR and own.outcome is not Outcome.ERROR
    if judged.count != size or not judged.report.puzzle or is_a_new_error:
        return None
    return judged

"""Examines a program that ignores the number of disks that we give it.

Such a program has the number in its code, as in `hanoi(3, "A", "B", "C")`. We call that 3 its own
size. It is judged by a single run.
"""

import re

from hanoi.checking import Outcome
from hanoi.marking.judge import JudgedRun, judge_run
from hanoi.marking.run_sizes import JudgedProgram, run_once
from hanoi.running.languages.source_file import DiskCountOverride

_READS_A_NUMBER = re.compile(
    r"""scanf(?:_s)?\s*\([^"]*"[^"]*%[hl]*[diu]              # scanf("%d", &n)
      | cin\s*>>\s*(?P<variable>\w+)                         # cin >> n
      | (?:next|parse)Int                                    # scanner.nextInt()
      | \bint\(\s*input | isdigit | argv\[1\]                # int(input())
      | input\(.*(?:[Hh]ow\ many|umber\ of|多少|几个)          # input("How many disks?")
    """,
    re.VERBOSE,
)


def asks_for_a_number(program: JudgedProgram) -> bool:
    """Return whether the program asks for a number, as opposed to merely waiting for Enter."""
    judged = program.judged_runs[0]
    if not judged.run.could_learn_disk_count:
        return False
    code = program.runner.source.text
    if any(_reads_a_number(line, code) for line in _lines_before_the_call(judged, code)):
        return True
    # Its code does not show it, so we try whether it makes other moves when it gets no number.
    empty_lines = "\n" * judged.run.input.stdin.count("\n")
    run = run_once(program.runner, judged.run.input._replace(stdin=empty_lines))
    without_a_number = judge_run(run, program.move_format, program.task, size=None)
    return without_a_number.all_moves != judged.all_moves


def _lines_before_the_call(judged: JudgedRun, code: str) -> set[str]:
    """Return the lines that ran before the recursive function, or all if that is not known."""
    lines = code.split("\n")
    steps = judged.run.recording.steps
    if judged.outermost_call:
        steps = steps[: judged.outermost_call.first_step]
    if not steps:
        return set(lines)
    return {lines[step.line - 1] for step in steps}


def _reads_a_number(line: str, code: str) -> bool:
    found = _READS_A_NUMBER.search(line)
    if not found:
        return False
    variable = found["variable"]
    if not variable:
        return True
    # `cin >> n` reads a number only if `n` is declared as one.
    return bool(re.search(rf"\b(?:int|long|short|unsigned)\b[^;()]*\b{variable}\b", code))


def run_with_count(program: JudgedProgram, size: int) -> JudgedRun | None:
    """Run the program with `size` in place of the 3 of `hanoi(3, …)`.

    Return None if that cannot be done, or if the new run would give a false picture of the program.
    """
    original = program.judged_runs[0]
    function = program.move_format.function
    if original.outermost_index is None or not function or not function.disks_parameter:
        return None
    if original.disks_given != original.size:
        return None  # The argument is not simply the number of disks.
    tower_list = original.run.recording.tower_list
    if tower_list and size > tower_list.disks:
        return None  # The list that holds its disks is too short.
    disk_count_override = DiskCountOverride(
        original.outermost_index, function.disks_parameter, size
    )
    program_input = original.run.input._replace(disk_count_override=disk_count_override)
    run = run_once(program.runner, program_input, traced=True)
    judged = judge_run(run, program.move_format, program.task, size)
    if judged.disks_given != size or not judged.report.puzzle:
        return None  # The change had no effect, or the moves cannot be read.
    if judged.outcome is Outcome.ERROR and original.outcome is not Outcome.ERROR:
        return None  # Our change has made it crash.
    return judged

"""Makes a program that always calls `hanoi(3, …)` run with another number of disks.

The student's file is not changed. The tracer replaces the argument at the moment of the call. We
use this to find the smallest tower with which a program goes wrong, and to let the user choose the
size in the window.
"""

from hanoi.checking import Outcome
from hanoi.marking.judge import judge_run
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.run_once import run_once
from hanoi.running.languages.source_file import DiskCountOverride


def run_resized(program: JudgedProgram, size: int) -> JudgedRun | None:
    """Run the program with `size` disks in place of its hard-coded number.

    Return None if that cannot be done, or if the new run would give a false picture of the program.
    """
    original = program.runs[0]
    function = program.move_format.function
    if original.outermost_index is None or not function or not function.disks_parameter:
        return None  # We do not know which argument of which call to replace.
    if original.size_argument != original.size:
        return None  # The argument is not simply the number of disks.
    tower_list = original.recording.tower_list
    if tower_list and size > tower_list.disks:
        return None  # The program keeps its disks in a list such as [3, 2, 1], which is too short.

    override = DiskCountOverride(original.outermost_index, function.disks_parameter, size)
    program_input = original.program_run.input._replace(disk_count_override=override)
    program_run = run_once(program.runner, program_input, traced=True)
    resized = judge_run(program_run, program.move_format, program.task, size)

    if resized.size_argument != size or not resized.report.puzzle:
        return None  # The change had no effect, or the moves cannot be read.
    if resized.outcome is Outcome.ERROR and original.outcome is not Outcome.ERROR:
        return None  # Our change has made the program crash.
    return resized

"""Notices a program whose hard-coded call is `hanoi(3, …)`, say, but whose moves solve 4 disks.

The student may count from 0 on purpose, or may have a wrong base case. We cannot tell which, so we
leave the mark to the teacher. Here, the run's `size_argument` is 3, and its `size_solved` is 4.
"""

from hanoi.core.message import Plural
from hanoi.marking.findings import base_case_finding
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.marking.move_format import MoveSource


def mark_of_miscount(program: JudgedProgram) -> Mark | None:
    """Return the mark "needs a look" if the two sizes differ, or else None."""
    run = program.runs[0]
    if run.failure or not _argument_is_meant_as_the_size(run):
        return None
    if run.size_solved is None or run.size_solved == run.size_argument:
        return None
    if run.size_solved == 1:
        return None  # Any single move solves a tower of one disk, so that shows nothing.
    why = Plural(
        "Its call asks for {n} disk, but its moves solve a tower of {solved}.",
        "Its call asks for {n} disks, but its moves solve a tower of {solved}.",
        n=run.size_argument,
        solved=run.size_solved,
    )
    finding = base_case_finding(run, program.file.text)
    line = program.file.line_at(finding.line) if finding.line else None
    return needs_a_look(why)._replace(line=line, advice=finding.advice)


def _argument_is_meant_as_the_size(run: JudgedRun) -> bool:
    """Return whether the 3 of `hanoi(3, …)` is our best evidence of the intended size."""
    function = run.move_format.function
    # An argument that does not go down by one in the inner calls may not be a number of disks.
    if not function or not function.counts_down or run.size_argument is None:
        return False
    # If the program moves the items of a list such as [3, 2, 1], that list is better evidence.
    has_a_list_of_disks = (
        run.move_format.move_source is MoveSource.PEG_LISTS and run.recording.tower_list
    )
    return not has_a_list_of_disks

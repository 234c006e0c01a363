"""Writes the headline and the advice that the window shows once a student's program has been run.

For a wrong program the headline is like "Line 5 first goes wrong with 2 disks", and the advice is
a question about that line.
"""

from hanoi.checking import Outcome
from hanoi.core.message import Message, Plural
from hanoi.editing.remark import Remark
from hanoi.marking.mark import Mark
from hanoi.marking.shown_run import ShownRun
from hanoi.marking.summaries import describe_outcome


def remark_on(shown: ShownRun, goal: str | None) -> Remark:
    """Return the remark. `goal` is the peg that the user has chosen to end on, if any."""
    mark = shown.mark  # This is the verdict on all the runs, each with another number of disks.
    run = shown.run  # This is the one run that is on the board.
    if mark.verdict is not Outcome.OPTIMAL:
        return _remark_on_a_mistake(mark)
    if not run.is_optimal:  # The program passed the marking, but fails with the size on the board.
        return Remark(describe_outcome(run), mark.summary, line=None)
    if not goal and "B" in shown.final_pegs:
        return _remark_on_ending_on_b(shown)
    # A `size_note` is there if the code has a fixed number of disks, and the user chose another.
    return Remark(run.report.summary, shown.size_note or mark.message, line=None, is_good=True)


def _remark_on_ending_on_b(shown: ShownRun) -> Remark:
    advice = Message("Most tasks end on C. Choose the goal of yours.")
    if shown.final_pegs == {"B"}:
        return Remark(
            Message("It is right if the task is to end on B"), advice, line=None, is_good=True
        )
    return Remark(Message("It ends on B with some sizes, and on C with others"), advice, line=None)


def _remark_on_a_mistake(mark: Mark) -> Remark:
    """Name the line to blame in the headline, if we are sure of the line and have advice on it."""
    line = mark.line  # Its `title` is like "Line 5", its `name` "line 5", and its `position` 5.
    if not line or not mark.advice or mark.verdict is Outcome.UNREADABLE:
        headline = mark.summary
    elif mark.smallest_failing_size and mark.diagnosis:
        headline = Plural(
            "{line} first goes wrong with {n} disk",
            "{line} first goes wrong with {n} disks",
            line=line.title,
            n=mark.smallest_failing_size,
        )
    else:
        headline = Message("Look at {line}", line=line.name)
    return Remark(headline, mark.advice, line.position if line else None)

"""Marks a program that always moves the same number of disks, whatever number we give it.

A typical one ends with `hanoi(3, "A", "B", "C")`. We have only one run of such a program, and seven
right moves do not prove much, since the student could have typed them into a `print`. So the
program counts as optimal only if it asks for no number, moves at least three disks, and does so by
recursion. The messages call the hard-coded number "its own" number of disks, and say that
the moves may be "typed in" if the student could have written them out by hand.
"""

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message, Plural
from hanoi.marking.groups import Group
from hanoi.marking.ignored_number import asks_for_a_number
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.mark import Checks, Mark, needs_a_look
from hanoi.marking.summaries import caveat_for, describe_route
from hanoi.marking.task import FEWEST_DISKS_TO_SHOW_METHOD, Check


def mark_of_solved_hard_coded_size(program: JudgedProgram, checks: Checks) -> Mark:
    """Mark a program whose only run solves its tower in the fewest moves."""
    run = program.runs[0]  # Its `size` is the hard-coded number of disks.
    if asks_for_a_number(program):
        advice = Message("It asks for a number, and then makes the same moves whatever that is.")
        return _mark_of_unproven_method(program, checks, advice)
    if (run.size or 0) < FEWEST_DISKS_TO_SHOW_METHOD:
        advice = Message("So few disks do not prove the method. Have it read the size.")
        return _mark_of_unproven_method(program, checks, advice)
    is_recursive = checks[Check.RECURSIVE]  # This is None if we could not tell.
    if is_recursive:
        summary = Plural(
            "Optimal with its own {n} disk, {route}. It reads no size.",
            "Optimal with its own {n} disks, {route}. It reads no size.",
            n=run.size,
            route=describe_route([run]),
        )
        return Mark(Outcome.OPTIMAL, Group.OPTIMAL, summary, checks, advice=caveat_for(program))
    # If we traced the program and still cannot tell whether it recurses, the teacher must look.
    was_traced = bool(run.recording.steps)
    if was_traced and is_recursive is None:
        why = Plural(
            "It is right with its own {n} disk, {route}, but may be typed in.",
            "It is right with its own {n} disks, {route}, but may be typed in.",
            n=run.size,
            route=describe_route([run]),
        )
        return needs_a_look(why)
    advice = Message("No recursion was seen, so it may be typed in. Have it read the size.")
    return _mark_of_unproven_method(program, checks, advice)


def _mark_of_unproven_method(program: JudgedProgram, checks: Checks, advice: Message) -> Mark:
    """Return the mark of a program that solves one tower, and shows no method for any other."""
    run = program.runs[0]
    summary = Plural(
        "Right only with its own {n} disk, {route}.",
        "Right only with its own {n} disks, {route}.",
        n=run.size,
        route=describe_route([run]),
    )
    other_sizes = set(program.task.sizes) - {run.size}
    return Mark(
        verdict=Outcome.PARTIAL,
        group=Group.FIXED_SIZE,
        summary=summary,
        checks={**checks, Check.GOAL: False},  # It does not reach the goal with other sizes.
        diagnosis=Diagnosis.FIXED_SIZE,
        smallest_failing_size=min(other_sizes, default=None),
        advice=advice,
    )

"""Writes the sentences that tell a student how their program did. For example:

    Optimal with 1 to 6 disks, from A to C.
    With 2 disks, from A to C: It takes 5 moves, where 3 would do.

The first sums up all the runs of a right program, and the second describes one wrong run.
"""

from hanoi.checking import ORDER_WRITTEN, Outcome
from hanoi.core.message import Message, Plural, join_sentences
from hanoi.core.puzzle import abbreviated, is_tower
from hanoi.marking.judged_program import JudgedProgram
from hanoi.marking.judged_run import JudgedRun


def describe_optimal_program(program: JudgedProgram, optimal_runs: list[JudgedRun]) -> Message:
    first, last = optimal_runs[0].size, optimal_runs[-1].size
    sizes: Message = Plural("{n} disk", "{n} disks", n=first)
    if first != last:
        sizes = Message("{first} to {last} disks", first=first, last=last)
    route = describe_route(optimal_runs)
    summary = Message("Optimal with {sizes}, {route}.", sizes=sizes, route=route)
    largest = program.runs[-1]
    if not largest.was_cut_off:
        return summary
    # With the most disks, the program reached a limit on time or output before it could finish.
    note = Message("With {n} it was on the shortest way when a limit came.", n=largest.size)
    return join_sentences(summary, note)


def caveat_for(program: JudgedProgram) -> Message | None:
    """Return any assumption that we had to make in order to call the program optimal."""
    if not program.task.goal and any(run.final_peg == "B" for run in program.runs):
        return Message("That is right only if the task is to end on B.")
    wording = program.move_format.wording
    # For a language that we do not know, this message says that we took the first peg as source.
    return ORDER_WRITTEN if wording and wording.is_foreign else None


def describe_wrong_run(run: JudgedRun) -> Message:
    """Say what the run had to do, if that is known, and how it turned out."""
    if not run.size or not run.report.puzzle:
        return describe_outcome(run)
    return Plural(
        "With {n} disk, {route}: {what}",
        "With {n} disks, {route}: {what}",
        n=run.size,
        route=describe_route([run]),
        what=describe_outcome(run),
    )


def describe_outcome(run: JudgedRun) -> Message:
    """Say in a sentence how one run turned out."""
    report = run.report
    if illegal := report.illegal_move:
        return Message(
            "Move {move} cannot be made. {why}.", move=report.illegal_move_number, why=illegal.why
        )
    if run.failure:
        return run.failure.message
    if report.outcome is Outcome.OPTIMAL or not report.puzzle:
        return report.summary  # The checker says that the moves are optimal, or are unreadable.
    if report.outcome is Outcome.SOLVED:
        return Plural(
            "It takes {n} move, where {minimum} would do.",
            "It takes {n} moves, where {minimum} would do.",
            n=report.move_count,
            minimum=report.minimum,
        )
    if not report.move_count:
        return Message("It makes no move.")
    if is_tower(report.position):  # For a whole tower, `abbreviated` gives the letter of its peg.
        peg = report.labels.peg(abbreviated(report.position))
        goal = report.labels.peg(abbreviated(report.puzzle.goal))
        return Message("The tower ends on {peg}, not on {goal}.", peg=peg, goal=goal)
    return Plural(
        "It stops short of the goal after {n} move.",
        "It stops short of the goal after {n} moves.",
        n=report.move_count,
    )


def describe_route(runs: list[JudgedRun]) -> Message:
    """Return "from A to C", in the program's own names for the pegs.

    If the task accepts both goals and the runs differ in theirs, this is "from A to B/C".
    """
    labels = runs[-1].report.labels
    goals = {abbreviated(run.report.puzzle.goal) for run in runs if run.report.puzzle}
    goal = "/".join(map(labels.peg, sorted(goals)))
    return Message("from {start} to {goal}", start=labels.peg("A"), goal=goal)

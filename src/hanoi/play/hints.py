"""Why the next move is the right one, read from the solver's plan."""

from hanoi.core import Move, Plan, Puzzle
from hanoi.core.message import Message
from hanoi.core.plan import Step, tree_of


def subgoals(plan: Plan) -> list[Move]:
    """The largest disk's next move, the move that this waits for, and so on to the first move."""
    chain, step = [], tree_of(plan)
    while step.length:
        clear_the_way, move = step.parts[:2]
        assert isinstance(clear_the_way, Step) and isinstance(move, Move)
        chain.append(move)
        step = clear_the_way
    return chain


def explain(puzzle: Puzzle, plan: Plan) -> Message:
    """The first move of `plan`, and the reason for it where the rules give one."""
    first = plan.move(1)
    advice = Message("Move disk {disk} from {source} to {target}", **first._asdict())
    if puzzle.rules.needs_table:  # A table of distances gives no reasons.
        return Message(
            "{advice}.\nThat leaves {n} {n:move|moves}.", advice=advice, n=plan.length - 1
        )
    return Message("{reason}.\n{advice}.", reason=_reason(puzzle, plan), advice=advice)


def _reason(puzzle: Puzzle, plan: Plan) -> Message:
    disk, source, target = subgoals(plan)[0]
    goal, spare = puzzle.goal[disk - 1], puzzle.rules.spare(source, target)
    aim = Message("Disk {disk} has to reach {goal}", disk=disk, goal=goal)
    if target != goal:
        aim = Message(
            "Disk {disk} has to reach {goal} by way of {via}", disk=disk, goal=goal, via=target
        )
    if plan.move(1).disk == disk:
        return Message("{aim}, and nothing is in its way", aim=aim)
    if disk == 2:
        return Message("{aim}, so disk 1 must first go to {spare}", aim=aim, spare=spare)
    return Message(
        "{aim}, so disks 1–{last} must first gather on {spare}", aim=aim, last=disk - 1, spare=spare
    )

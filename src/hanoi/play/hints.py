"""Why the next move is the right one: a chain of ever smaller problems, read from a solution."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core import CLASSIC, Move, Plan, Puzzle, four_pegs, solve
from hanoi.core.board import after
from hanoi.core.message import Message, Plural
from hanoi.core.plan import Step, tree_of
from hanoi.core.puzzle import is_tower


class Subgoal(NamedTuple):
    """A move that has to be made, and what must be true before it can be."""

    move: Move
    destination: str  # Where the disk has to end. The move may be only a stop on its way there.
    waiting: str  # The position of the smaller disks when the move is made.

    @property
    def needs_one_tower(self) -> bool:
        return len(self.waiting) > 1 and is_tower(self.waiting)


def subgoals(puzzle: Puzzle) -> list[Subgoal]:
    """The largest disk's next move, the move that this waits for, and so on to the first move.

    `puzzle` starts at the present position, which is not its goal.
    """
    plan = solve(puzzle)
    if not puzzle.rules.needs_table:
        return _subgoals_on_three_pegs(puzzle, plan)
    chain = _subgoals_along(puzzle.start, plan)
    # While some disks have yet to be parked in one tower, that comes before the largest's move.
    to_park = (s for s in chain if s.needs_one_tower and not puzzle.start.startswith(s.waiting))
    parking = next(to_park, chain[0])
    return chain[chain.index(parking) :]


def _subgoals_on_three_pegs(puzzle: Puzzle, plan: Plan) -> list[Subgoal]:
    """Each step of the plan begins by clearing the way, and then moves its largest disk."""
    chain, step = [], tree_of(plan)
    while step.length:
        clear_the_way, move = step.parts[:2]
        assert isinstance(clear_the_way, Step) and isinstance(move, Move)
        spare = puzzle.rules.spare(move.source, move.target)
        chain.append(Subgoal(move, step.end[move.disk - 1], spare * (move.disk - 1)))
        step = clear_the_way
    return chain


def _subgoals_along(position: str, moves: Iterable[Move]) -> list[Subgoal]:
    """Return each move of a larger disk than any before it, the last one first."""
    chain: list[Subgoal] = []
    for move in moves:
        if not chain or move.disk > chain[0].move.disk:
            chain.insert(0, Subgoal(move, move.target, position[: move.disk - 1]))
        position = after(position, move)
    return chain


class Hint(NamedTuple):
    """The subgoals from one position, and the one of them that is being shown."""

    puzzle: Puzzle  # It starts at that position.
    chain: list[Subgoal]
    depth: int = 0
    block: int = 1  # So many of the smallest disks are carried as one.
    reason: Message | None = None  # For the move, where the usual ones do not hold.

    @classmethod
    def first(cls, puzzle: Puzzle, block: int = 1) -> Hint:
        chain = [subgoal for subgoal in subgoals(puzzle) if subgoal.move.disk >= block]
        return cls(puzzle, chain, block=block)

    @property
    def subgoal(self) -> Subgoal:
        return self.chain[self.depth]

    @property
    def is_the_move(self) -> bool:
        """Whether it has come down to the move to make now."""
        return self.depth == len(self.chain) - 1

    def deeper(self) -> Hint:
        return self if self.is_the_move else self._replace(depth=self.depth + 1)

    def deepest(self) -> Hint:
        return self._replace(depth=len(self.chain) - 1)

    def carried_on_to(self, later: Hint) -> Hint | None:
        """The same hint from a later position, for as long as its subgoal still lies ahead.

        On four pegs, the player may have taken a way on which that disk's move is another one.
        """
        move = self.subgoal.move
        chain = later.chain
        if self.puzzle.rules.needs_table:
            way = four_pegs.way_to(later.puzzle, move, self.subgoal.waiting)
            chain = _subgoals_along(later.puzzle.start, way) or chain
            has_moved = later.puzzle.start[move.disk - 1] != move.source
            return None if has_moved or len(chain) < 2 else later._replace(chain=chain)
        return (
            later._replace(depth=chain.index(self.subgoal)) if self.subgoal in chain[:-1] else None
        )

    @property
    def headline(self) -> Message:
        move, destination, waiting = self.subgoal
        if move.disk == self.block > 1:
            return Message("Carry the block from {source} to {target}.", **move._asdict())
        if self.is_the_move:
            return Message("Move disk {disk} from {source} to {target}.", **move._asdict())
        aim = Message("Disk {disk} must reach {peg}", disk=move.disk, peg=destination)
        if move.target != destination:
            aim = Message("Disk {disk} must stop on {via} first", disk=move.disk, via=move.target)
        if self.puzzle.rules.needs_table and self.subgoal.needs_one_tower:
            return Message(
                "First park disks 1 to {last} on {peg}.", last=len(waiting), peg=waiting[0]
            )
        if self.puzzle.rules.needs_table:  # Either spare peg would do, so there is no "must".
            pegs = sorted(set(waiting))
            return Message(
                "Disk {disk} goes to {peg}, while the smaller ones wait on {pegs}.",
                disk=move.disk,
                peg=destination,
                pegs=Message("{a} and {b}", a=pegs[0], b=pegs[1]) if pegs[1:] else pegs[0],
            )
        if move.disk == 2:
            return Message("{aim}, so disk 1 must wait on {spare}.", aim=aim, spare=waiting[0])
        if move.disk == 3:
            return Message(
                "{aim}, so disks 1 and 2 must wait on {spare}.", aim=aim, spare=waiting[0]
            )
        return Message(
            "{aim}, so disks 1 to {last} must wait on {spare}.",
            aim=aim,
            last=move.disk - 1,
            spare=waiting[0],
        )

    @property
    def detail(self) -> Message:
        """A question that leads on to the next subgoal; for the move itself, its reason."""
        if self.is_the_move:
            return self.reason or self._reason_for_the_move
        disk, next_disk = self.subgoal.move.disk, self.chain[self.depth + 1].move.disk
        if disk == 2:
            return Message("Can you move disk 1 to {peg}?", peg=self.subgoal.waiting[0])
        if disk == self.block + 1:
            return Message("Can you carry them there?")
        if next_disk == disk - 1 or self.puzzle.rules.needs_table:
            return Message("Which of them has to get there first?")
        if next_disk == disk - 2:
            return Message("Disk {disk} is there already. Which must follow it?", disk=disk - 1)
        return Message(
            "Disks {first} to {last} are there already. Which must follow them?",
            first=next_disk + 1,
            last=disk - 1,
        )

    @property
    def _reason_for_the_move(self) -> Message:
        move, destination, _ = self.subgoal
        if self.depth:
            waiting_disk = self.chain[self.depth - 1].move.disk
            return Message("That helps to clear the way for disk {disk}.", disk=waiting_disk)
        if self.puzzle.rules.needs_table:
            left = solve(self.puzzle).length - 1
            return Plural("That leaves {n} move.", "That leaves {n} moves.", n=left)
        if move.target != destination:
            return Message("That is a stop on its way to {peg}.", peg=destination)
        return Message("Nothing is in its way.")


def demo_caption(plan: Plan, number: int) -> Message:
    """What move `number` of a three-peg plan does for the largest disk that is not yet home."""
    step = tree_of(plan)
    while True:
        index = bisect_left(step.offsets, number) - 1
        part = step.parts[index]
        if isinstance(part, Move):
            return Message("Moving disk {disk} to {peg}", disk=part.disk, peg=part.target)
        if index < len(step.parts) - 1:  # A move of the largest disk is waiting for this part.
            break
        step, number = part, number - step.offsets[index]
    waiting_move = step.parts[index + 1]
    assert isinstance(waiting_move, Move)
    last, spare = waiting_move.disk - 1, CLASSIC.spare(waiting_move.source, waiting_move.target)
    if last == 1:
        return Message("Clearing disk 1 onto {peg}", peg=spare)
    return Message("Clearing 1–{last} onto {peg}", last=last, peg=spare)

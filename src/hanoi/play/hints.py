"""Works out hints, which lead the player from the largest problem down to the next move.

A hint is a chain of subgoals. A subgoal is a move that has to be made, and each subgoal in the
chain clears the way for the one before it. For three disks that must go from A to C, the chain is:

    Disk 3 must reach C, so disks 1 and 2 must wait on B.
    Disk 2 must reach B, so disk 1 must wait on C.
    Move disk 1 from A to C.

A position is a string with one peg letter per disk, smallest disk first. Some levels of the course
let the player carry the smallest few disks together in one move. Those disks are called the block.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from hanoi.core import CLASSIC, Move, Plan, Puzzle, four_pegs, solve
from hanoi.core.board import apply_move
from hanoi.core.message import Message, Plural
from hanoi.core.plan import PlanNode, tree_of
from hanoi.core.puzzle import is_tower


class Subgoal(NamedTuple):
    """A subgoal is a move that has to be made, and where the smaller disks must be for it."""

    move: Move
    destination: str  # The disk has to end on this peg. The move may be only a stop on the way.
    waiting: str  # This is the position of the smaller disks when the move is made.

    @property
    def needs_one_tower(self) -> bool:
        """Return whether there are several smaller disks, and all must wait on the same peg."""
        return len(self.waiting) > 1 and is_tower(self.waiting)


def _has_four_pegs(puzzle: Puzzle) -> bool:
    return len(puzzle.rules.pegs) == 4


def subgoals(puzzle: Puzzle) -> list[Subgoal]:
    """Return the chain of subgoals, from the largest disk's next move down to the first move.

    `puzzle` must start at the present position, and must not be solved already.
    """
    plan = solve(puzzle)
    if not _has_four_pegs(puzzle):
        return _subgoals_on_three_pegs(puzzle, plan)
    chain = _subgoals_along(puzzle.start, plan)
    # On four pegs, the smallest disks are first parked as a tower on a spare peg. Until they are
    # parked, the hint starts there, and not at the move of the largest disk.
    for index, subgoal in enumerate(chain):
        are_parked = puzzle.start.startswith(subgoal.waiting)
        if subgoal.needs_one_tower and not are_parked:
            return chain[index:]
    return chain


def _subgoals_on_three_pegs(puzzle: Puzzle, plan: Plan) -> list[Subgoal]:
    """Read the chain from the plan's tree, in which each node clears the way and then moves."""
    chain = []
    node = tree_of(plan)  # A node is a part of the plan, and `node.end` is the position after it.
    while node.length:
        # A node's first part moves the smaller disks away, and its second moves the largest disk.
        clear_the_way, move = node.parts[:2]
        assert isinstance(clear_the_way, PlanNode) and isinstance(move, Move)
        spare = puzzle.rules.spare(move.source, move.target)
        destination = node.end[move.disk - 1]
        chain.append(Subgoal(move, destination, waiting=spare * (move.disk - 1)))
        node = clear_the_way
    return chain


def _subgoals_along(position: str, moves: Iterable[Move]) -> list[Subgoal]:
    """Return a subgoal for each move whose disk is the largest to move so far, latest first.

    If the disks 1, 2, 1, 3 move in that order, the subgoals are the first moves of 3, 2 and 1.
    """
    chain: list[Subgoal] = []
    largest_moved = 0
    for move in moves:
        if move.disk > largest_moved:
            largest_moved = move.disk
            chain.insert(0, Subgoal(move, move.target, waiting=position[: move.disk - 1]))
        position = apply_move(position, move)
    return chain


class Hint(NamedTuple):
    """Holds the chain of subgoals from one position, and knows which of them is being shown."""

    puzzle: Puzzle  # The puzzle starts at the position for which the hint was made.
    chain: list[Subgoal]
    depth: int = 0  # This is the index in `chain` of the subgoal that is being shown.
    block_size: int = 1  # The block has this many disks. In an ordinary game, that is only disk 1.
    reason: Message | None = None  # A level with special rules gives its own reason for the move.

    @classmethod
    def first(cls, puzzle: Puzzle, block_size: int = 1) -> Hint:
        """Return the hint that shows the largest subgoal."""
        chain = [subgoal for subgoal in subgoals(puzzle) if subgoal.move.disk >= block_size]
        return cls(puzzle, chain, block_size=block_size)

    @property
    def subgoal(self) -> Subgoal:
        return self.chain[self.depth]

    @property
    def is_next_move(self) -> bool:
        """Return whether the subgoal being shown is the move to make now."""
        return self.depth == len(self.chain) - 1

    def deeper(self) -> Hint:
        return self if self.is_next_move else self._replace(depth=self.depth + 1)

    def deepest(self) -> Hint:
        return self._replace(depth=len(self.chain) - 1)

    def continued_after_move(self, later: Hint) -> Hint | None:
        """Return a hint that shows the same subgoal after the player has made a move.

        `later` is a new hint for the position after that move. Return None if the subgoal has been
        reached, or has become the very next move.
        """
        if _has_four_pegs(self.puzzle):
            return self._continued_on_four_pegs(later)
        subgoals_ahead = later.chain[:-1]  # The last subgoal is the very next move.
        if self.subgoal in subgoals_ahead:
            return later._replace(depth=later.chain.index(self.subgoal))
        return None

    def _continued_on_four_pegs(self, later: Hint) -> Hint | None:
        """Keep the subgoal that is shown, if any shortest solution still contains it.

        Four pegs allow many shortest solutions, so `later` may have picked one with other subgoals.
        Its chain is used only if the player's move has ruled out the subgoal that is shown.
        """
        move = self.subgoal.move
        position = later.puzzle.start
        moves = four_pegs.shortest_moves_up_to(later.puzzle, move, self.subgoal.waiting)
        chain = _subgoals_along(position, moves) or later.chain
        disk_has_moved = position[move.disk - 1] != move.source
        is_next_move = len(chain) < 2
        if disk_has_moved or is_next_move:
            return None
        return later._replace(chain=chain)

    @property
    def headline(self) -> Message:
        """Return the hint's first line, which states the subgoal."""
        move = self.subgoal.move
        if self.block_size > 1 and move.disk == self.block_size:
            return Message("Carry the block from {source} to {target}.", **move._asdict())
        if self.is_next_move:
            return Message("Move disk {disk} from {source} to {target}.", **move._asdict())
        if _has_four_pegs(self.puzzle):
            return _describe_on_four_pegs(self.subgoal)
        return _describe_on_three_pegs(self.subgoal)

    @property
    def detail(self) -> Message:
        """Return the second line: a question about the next subgoal, or the move's reason."""
        if self.is_next_move:
            return self.reason or self._reason_for_the_move
        disk = self.subgoal.move.disk
        next_disk = self.chain[self.depth + 1].move.disk
        if disk == 2:
            return Message("Can you move disk 1 to {peg}?", peg=self.subgoal.waiting[0])
        only_the_block_is_in_the_way = disk == self.block_size + 1
        if only_the_block_is_in_the_way:
            return Message("Can you carry them there?")
        # The disks between `next_disk` and `disk` need no subgoal, as they are out of the way.
        if next_disk == disk - 1 or _has_four_pegs(self.puzzle):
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
        if self.depth > 0:
            blocked_disk = self.chain[self.depth - 1].move.disk
            return Message("That helps to clear the way for disk {disk}.", disk=blocked_disk)
        if _has_four_pegs(self.puzzle):
            left = solve(self.puzzle).length - 1
            return Plural("That leaves {n} move.", "That leaves {n} moves.", n=left)
        if move.target != destination:
            return Message("That is a stop on its way to {peg}.", peg=destination)
        return Message("Nothing is in its way.")


def _describe_on_three_pegs(subgoal: Subgoal) -> Message:
    move, destination, waiting = subgoal
    if move.target == destination:
        aim = Message("Disk {disk} must reach {peg}", disk=move.disk, peg=destination)
    else:
        aim = Message("Disk {disk} must stop on {via} first", disk=move.disk, via=move.target)
    spare = waiting[0]
    if move.disk == 2:
        return Message("{aim}, so disk 1 must wait on {spare}.", aim=aim, spare=spare)
    if move.disk == 3:
        return Message("{aim}, so disks 1 and 2 must wait on {spare}.", aim=aim, spare=spare)
    return Message(
        "{aim}, so disks 1 to {last} must wait on {spare}.",
        aim=aim,
        last=move.disk - 1,
        spare=spare,
    )


def _describe_on_four_pegs(subgoal: Subgoal) -> Message:
    """Describe a subgoal without the word "must", because either spare peg would do."""
    move, destination, waiting = subgoal
    if subgoal.needs_one_tower:
        return Message("First park disks 1 to {last} on {peg}.", last=len(waiting), peg=waiting[0])
    pegs = sorted(set(waiting))
    return Message(
        "Disk {disk} goes to {peg}, while the smaller ones wait on {pegs}.",
        disk=move.disk,
        peg=destination,
        pegs=Message("{a} and {b}", a=pegs[0], b=pegs[1]) if len(pegs) > 1 else pegs[0],
    )


def demo_caption(plan: Plan, number: int) -> Message:
    """Return the purpose of move `number` of a three-peg plan, such as "Clearing 1–3 onto B".

    The purpose is either to move the largest disk that is out of place, or to clear its way.
    The parts of a node are: clear the way, move the largest disk, and solve what is left. If the
    move is in that last part, the search continues there with the next largest disk.
    """
    node = tree_of(plan)
    number_in_node = number
    while True:
        # `offsets` holds the number of moves before each part.
        index = bisect_left(node.offsets, number_in_node) - 1
        part = node.parts[index]
        if isinstance(part, Move):
            return Message("Moving disk {disk} to {peg}", disk=part.disk, peg=part.target)
        if index < len(node.parts) - 1:  # This part clears the way for the move that follows it.
            next_move = node.parts[index + 1]
            assert isinstance(next_move, Move)
            return _clearing_caption(next_move)
        number_in_node -= node.offsets[index]
        node = part


def _clearing_caption(move: Move) -> Message:
    spare = CLASSIC.spare(move.source, move.target)
    if move.disk == 2:
        return Message("Clearing disk 1 onto {peg}", peg=spare)
    return Message("Clearing 1–{last} onto {peg}", last=move.disk - 1, peg=spare)

"""Puts the reasons for the next move into words, for the Hint button and the solver's captions.

A subgoal is a move that a disk has to make, once the smaller disks are out of its way. `subgoals`
works out a chain of them, from the largest disk down. A hint shows one subgoal, and each further
press of Hint goes one deeper, until it names the move to make. For three disks going from A to C:

    Disk 3 must reach C, so disks 1 and 2 must wait on B.
    Disk 2 must reach B, so disk 1 must wait on C.
    Move disk 1 from A to C.
"""

from __future__ import annotations

from typing import NamedTuple

from hanoi.core import CLASSIC, Move, Plan, Puzzle, solve
from hanoi.core.message import Message, Plural
from hanoi.core.plan import PlanNode, length_of, tree_of
from hanoi.play.subgoals import Subgoal, subgoals, subgoals_leading_to


class Hint(NamedTuple):
    """Holds the chain of subgoals from one position, and knows which of them is being shown."""

    puzzle: Puzzle  # The puzzle starts at the position for which the hint was made.
    chain: list[Subgoal]  # The largest disk's move is first, and the move to make now is last.
    depth: int = 0  # This is the index in `chain` of the subgoal that is being shown.
    block_size: int = 1  # Some levels carry this many of the smallest disks as one "block".
    reason: Message | None = None  # A level with special rules gives its own reason for the move.

    @classmethod
    def first(cls, puzzle: Puzzle, block_size: int = 1) -> Hint:
        """Return the hint that shows the largest subgoal."""
        # A block is represented by its largest disk, so its smaller disks get no subgoals.
        chain = [subgoal for subgoal in subgoals(puzzle) if subgoal.move.disk >= block_size]
        return cls(puzzle, chain, block_size=block_size)

    @property
    def subgoal(self) -> Subgoal:
        return self.chain[self.depth]

    @property
    def is_next_move(self) -> bool:
        """Whether the subgoal being shown is the move to make now."""
        return self.depth == len(self.chain) - 1

    def deeper(self) -> Hint:
        return self if self.is_next_move else self._replace(depth=self.depth + 1)

    def deepest(self) -> Hint:
        return self._replace(depth=len(self.chain) - 1)

    def carried_over_or_none(self, fresh_hint: Hint) -> Hint | None:
        """Return the hint to show after a move, given the first hint for the new position.

        It goes on showing the same subgoal. The result is None if that subgoal's disk has moved, if
        the subgoal is no longer needed, or if only its own move is left to make.
        """
        subgoal = self.subgoal
        puzzle = fresh_hint.puzzle
        disk_has_moved = puzzle.start[subgoal.move.disk - 1] != subgoal.move.source
        if disk_has_moved:
            return None
        if puzzle.rules.has_four_pegs:
            # A player who has left every shortest way to the subgoal gets the fresh hint instead.
            chain = subgoals_leading_to(subgoal, puzzle) or fresh_hint.chain
            hint = fresh_hint._replace(chain=chain)
        elif subgoal in fresh_hint.chain:
            hint = fresh_hint._replace(depth=fresh_hint.chain.index(subgoal))
        else:
            return None
        return None if hint.is_next_move else hint

    @property
    def headline(self) -> Message:
        """Return the hint's first line, which states the subgoal."""
        move = self.subgoal.move
        if self.block_size > 1 and move.disk == self.block_size:
            return Message("Carry the block from {source} to {target}.", **move._asdict())
        if self.is_next_move:
            return Message("Move disk {disk} from {source} to {target}.", **move._asdict())
        if self.puzzle.rules.has_four_pegs:
            return _describe_on_four_pegs(self.subgoal)
        return _describe_on_three_pegs(self.subgoal)

    @property
    def detail(self) -> Message:
        """Return the second line: the move's reason, or a question about the next subgoal."""
        if self.is_next_move:
            return self.reason or self._reason_for_the_move()
        return self._question_about_the_next_subgoal()

    def _question_about_the_next_subgoal(self) -> Message:
        """Ask about the smaller disks. "Them" and "there" refer to the headline's disks and peg."""
        disk = self.subgoal.move.disk
        if disk == 2:
            return Message("Can you move disk 1 to {peg}?", peg=self.subgoal.waiting[0])
        only_the_block_is_in_the_way = disk == self.block_size + 1
        if only_the_block_is_in_the_way:
            return Message("Can you carry them there?")
        # If the chain goes from disk 5 straight to disk 2, disks 3 and 4 are out of the way.
        next_disk = self.chain[self.depth + 1].move.disk
        disks_in_place = range(next_disk + 1, disk)
        if not disks_in_place or self.puzzle.rules.has_four_pegs:
            return Message("Which of them has to get there first?")
        first, last = disks_in_place[0], disks_in_place[-1]
        if first == last:
            return Message("Disk {disk} is there already. Which must follow it?", disk=first)
        return Message(
            "Disks {first} to {last} are there already. Which must follow them?",
            first=first,
            last=last,
        )

    def _reason_for_the_move(self) -> Message:
        if self.depth > 0:
            blocked_disk = self.chain[self.depth - 1].move.disk
            return Message("That helps to clear the way for disk {disk}.", disk=blocked_disk)
        if self.puzzle.rules.has_four_pegs:
            moves_left = solve(self.puzzle).length - 1
            return Plural("That leaves {n} move.", "That leaves {n} moves.", n=moves_left)
        if not self.subgoal.is_direct:
            return Message("That is a stop on its way to {peg}.", peg=self.subgoal.heading_for)
        return Message("Nothing is in its way.")


def _describe_on_three_pegs(subgoal: Subgoal) -> Message:
    move, heading_for, waiting = subgoal
    if subgoal.is_direct:
        aim = Message("Disk {disk} must reach {peg}", disk=move.disk, peg=heading_for)
    else:
        aim = Message("Disk {disk} must stop on {via} first", disk=move.disk, via=move.target)
    spare = waiting[0]  # `waiting` has a peg for each smaller disk, and here they are all the same.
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
    move, heading_for, waiting = subgoal
    if subgoal.needs_one_tower:
        return Message("First park disks 1 to {last} on {peg}.", last=len(waiting), peg=waiting[0])
    pegs = sorted(set(waiting))
    return Message(
        "Disk {disk} goes to {peg}, while the smaller ones wait on {pegs}.",
        disk=move.disk,
        peg=heading_for,
        pegs=Message("{a} and {b}", a=pegs[0], b=pegs[1]) if len(pegs) > 1 else pegs[0],
    )


def solver_caption(plan: Plan, number: int) -> Message:
    """Return the purpose of move `number` of a three-peg plan, such as "Clearing 1–3 onto B"."""
    big_move = _move_being_prepared(plan, number)
    if big_move == plan.move(number):
        return Message("Moving disk {disk} to {peg}", disk=big_move.disk, peg=big_move.target)
    spare = CLASSIC.spare(big_move.source, big_move.target)
    if big_move.disk == 2:
        return Message("Clearing disk 1 onto {peg}", peg=spare)
    return Message("Clearing 1–{last} onto {peg}", last=big_move.disk - 1, peg=spare)


def _move_being_prepared(plan: Plan, number: int) -> Move:
    """Return the move that a three-peg plan is working towards at move `number`, counted from 1.

    That is the next move of the largest disk that still has to move. With three disks, moves 1 to 4
    give move 4 (of disk 3), and moves 5 and 6 give move 6 (of disk 2).
    """
    # A plan is a tree. A node's own moves are those of its largest disk, and its last part is the
    # node that solves the smaller disks afterwards.
    node = tree_of(plan)
    moves_so_far = 0
    while node.length:
        *parts, the_rest = node.parts
        for part in parts:
            moves_so_far += length_of(part)
            if isinstance(part, Move) and moves_so_far >= number:
                return part
        assert isinstance(the_rest, PlanNode)
        node = the_rest
    raise ValueError(f"the plan has no move {number}")

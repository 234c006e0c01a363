"""Says what the Hint button shows: why the next move is needed, one reason at a time.

A `Subgoal` is a move that a disk has to make, once the smaller disks are out of its way. Each
subgoal needs a smaller one first, so they form a chain. A hint shows one subgoal, and each further
press of Hint goes one deeper, until it names the move to make. For three disks going from A to C:

    depth  the subgoal's `move`  its `waiting`  the hint
    0      disk 3 from A to C    "BB"           Disk 3 must reach C, so disks 1 and 2 must wait on B
    1      disk 2 from A to B    "C"            Disk 2 must reach B, so disk 1 must wait on C
    2      disk 1 from A to C    ""             Move disk 1 from A to C

`waiting` has the peg on which each smaller disk must be for that move.
"""

from __future__ import annotations

from typing import NamedTuple

from hanoi.core import Puzzle, solve
from hanoi.core.message import Message, Plural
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
        # If disks 1 to 3 are a block, a move of disk 3 carries them all. So we stop at disk 3.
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
        """Return the hint to show after the player's move, or None if it has done its job.

        `fresh_hint` is the first hint for the new position. A hint stays while the player clears
        the way for its disk, and goes once that disk has moved or is free to move.
        """
        disk, old_peg, _ = self.subgoal.move
        if fresh_hint.puzzle.start[disk - 1] != old_peg:
            return None
        hint = fresh_hint._showing(self.subgoal)
        return hint if hint and not hint.is_next_move else None

    def _showing(self, subgoal: Subgoal) -> Hint | None:
        """Return this hint changed to show `subgoal`, or None if that is no longer needed."""
        if not self.puzzle.rules.has_four_pegs:
            return self._replace(depth=self.chain.index(subgoal)) if subgoal in self.chain else None
        # Four pegs allow many shortest solutions, so we look for one that begins with this subgoal.
        # If the player's move has ruled all those out, we suggest our own subgoal instead.
        chain = subgoals_leading_to(subgoal, self.puzzle)
        return self._replace(chain=chain) if chain else self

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
        smaller_disks = disk - 1
        if smaller_disks == self.block_size:  # Only the block is in the way.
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
        if not self.subgoal.is_direct:  # The rules may forbid A to C, so that it must stop on B.
            return Message("That is a stop on its way to {peg}.", peg=self.subgoal.heading_for)
        return Message("Nothing is in its way.")


def _describe_on_three_pegs(subgoal: Subgoal) -> Message:
    move = subgoal.move
    if subgoal.is_direct:
        aim = Message("Disk {disk} must reach {peg}", disk=move.disk, peg=move.target)
    else:  # The disk needs two moves, and this is the first.
        aim = Message("Disk {disk} must stop on {via} first", disk=move.disk, via=move.target)
    spare = subgoal.waiting[0]  # With three pegs, all the smaller disks wait on the same one.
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
    move, waiting = subgoal.move, subgoal.waiting
    if subgoal.needs_one_tower:  # Several smaller disks must all wait on the same peg.
        return Message("First park disks 1 to {last} on {peg}.", last=len(waiting), peg=waiting[0])
    pegs = sorted(set(waiting))
    return Message(
        "Disk {disk} goes to {peg}, while the smaller ones wait on {pegs}.",
        disk=move.disk,
        peg=move.target,
        pegs=Message("{a} and {b}", a=pegs[0], b=pegs[1]) if len(pegs) > 1 else pegs[0],
    )

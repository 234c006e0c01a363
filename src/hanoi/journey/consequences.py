"""Explains to the player why a legal move was wasteful, by saying what it did to the board.

For example, with two disks going from A to C, moving disk 1 to C gets this sentence:

    Now disk 1 is in the way: disk 2 needs C.

The sentence never says what the right move was, because the player is meant to find that out.
`consequence` tries several explanations, and uses the first that applies.

A disk's "home" is its peg in the goal, and the "big disk" is the largest disk that is not home.
A position has one peg letter per disk, smallest first.
"""

from functools import cached_property

from hanoi.core import Move, Puzzle
from hanoi.core.board import apply_move
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.play.subgoals import Subgoal, subgoals


def consequence(puzzle: Puzzle, move: Move, block_size: int = 1) -> Message:
    """Return a sentence about a wasteful move that is made from the start of `puzzle`.

    In some levels, moving disk 1 carries the smallest `block_size` disks along as one block.
    """
    wasteful_move = _WastefulMove(puzzle, move, block_size)
    sentence = wasteful_move.left_home()
    if not puzzle.rules.has_four_pegs:  # The other explanations hold only for three pegs.
        sentence = (
            sentence
            or wasteful_move.built_tower_away_from_home()
            or wasteful_move.built_tower_on_needed_peg()
            or wasteful_move.missed_home()
            or wasteful_move.covered_a_disk()
            or wasteful_move.took_a_needed_peg()
        )
    return sentence or wasteful_move.made_the_way_longer()


class _WastefulMove:
    """Has a method for each explanation, which returns None if that explanation does not apply."""

    def __init__(self, puzzle: Puzzle, move: Move, block_size: int) -> None:
        self._puzzle = puzzle
        self._move = move
        self._has_blocks = block_size > 1
        self._position_after = apply_move(puzzle.start, move)
        if self._has_blocks and move.disk == 1:
            self._disk = block_size  # The block moves as its largest disk would.
            self._name = Message("the block")
        else:
            self._disk = move.disk
            self._name = Message("disk {disk}", disk=move.disk)

    @cached_property
    def _waiting_subgoals(self) -> list[Subgoal]:
        """The moves that disks larger than the moved one were waiting to make, largest first.

        With three disks going from A to C, a move of disk 1 finds two: disk 3 waits to go to C,
        and disk 2 waits to go to B. The last of them is the one that has to be made next.
        """
        return [subgoal for subgoal in subgoals(self._puzzle) if subgoal.move.disk > self._disk]

    def left_home(self) -> Message | None:
        """The disk and all the larger ones were home already."""
        index = self._disk - 1
        were_home = self._puzzle.start[index:] == self._puzzle.goal[index:]
        if not were_home:
            return None
        return Message(
            "Now {what} has left {peg}, where it was home.", what=self._name, peg=self._move.source
        )

    @cached_property
    def _big_move(self) -> Move | None:
        """The move that takes the big disk home, or None if advice about towers would not hold."""
        if self._has_blocks or not self._puzzle.rules.is_classic:
            return None
        subgoal = subgoals(self._puzzle)[0]
        return subgoal.move if subgoal.is_direct else None

    def built_tower_away_from_home(self) -> Message | None:
        """The smaller disks are on the big disk. With the goal "CCC", "BBC" has 1 on 2."""
        if not self._big_move:
            return None
        height, home = self._big_move.disk, self._big_move.target
        if height in (1, self._puzzle.disks):
            return None  # Neither a single disk nor the whole tower is a "small tower".
        tower, goal = self._position_after[:height], self._puzzle.goal[:height]
        if is_tower(tower) and is_tower(goal) and tower != goal:
            return Message(
                "You built the small tower on {peg}, but it belongs on {home}.",
                peg=tower[0],
                home=home,
            )
        return None

    def built_tower_on_needed_peg(self) -> Message | None:
        """The smaller disks have taken the big disk's home: "CCA" with the goal "CCC"."""
        if not self._big_move:
            return None
        big_disk, home = self._big_move.disk, self._big_move.target
        smaller_disks = self._position_after[: big_disk - 1]
        peg_of_big_disk = self._position_after[big_disk - 1]
        if len(smaller_disks) < 2:
            return None  # A single disk is not a tower.
        if set(smaller_disks) == {home} and peg_of_big_disk != home:
            return Message(
                "You built the small tower on {peg}, but disk {disk} needs {peg}.",
                peg=home,
                disk=big_disk,
            )
        return None

    def missed_home(self) -> Message | None:
        """No larger disk had to move, so the disk should have gone home."""
        peg = self._move.target
        home = self._puzzle.goal[self._disk - 1]
        if self._waiting_subgoals or peg == home:
            return None
        return Message(
            "Now {what} is on {peg}, but it belongs on {home}.", what=self._name, peg=peg, home=home
        )

    def covered_a_disk(self) -> Message | None:
        """The disk has landed on top of the larger disk that has to move next."""
        peg = self._move.target
        waiting_moves = [subgoal.move for subgoal in self._waiting_subgoals]
        if not waiting_moves or waiting_moves[-1].source != peg:
            return None
        largest_covered = max(move.disk for move in waiting_moves if move.source == peg)
        return Message(
            "Now {what} lies over disk {disk}, which has to move.",
            what=self._name,
            disk=largest_covered,
        )

    def took_a_needed_peg(self) -> Message | None:
        """The disk has landed on the peg to which a larger disk has to move next."""
        if not self._waiting_subgoals:
            return None
        subgoal = self._waiting_subgoals[-1]
        next_move = subgoal.move
        if next_move.target != self._move.target:
            return None
        # If the goal is scattered, it can be shortest for the larger disk to stop on B on its way
        # from A to C. Saying that it needs B would give that trick away.
        if self._puzzle.rules.allows_every_route and not subgoal.is_direct:
            return None
        return Message(
            "Now {what} is in the way: disk {disk} needs {peg}.",
            what=self._name,
            peg=next_move.target,
            disk=next_move.disk,
        )

    def made_the_way_longer(self) -> Message:
        """This is true of every wasteful move."""
        return Message(
            "With {what} on {peg}, the way is longer.", what=self._name, peg=self._move.target
        )

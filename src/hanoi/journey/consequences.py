"""Explains to the player why a legal move was wasteful, by saying what it did to the board.

For example, with two disks going from A to C, moving disk 1 to C gets this sentence:

    Now disk 1 is in the way: disk 2 needs C.

The sentence never says what the right move was, because the player is meant to find that out.
`consequence` tries several explanations, and uses the first that applies.

A disk's "home" is its peg in the goal. A position has one peg letter per disk, smallest first.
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
            or wasteful_move.built_tower_on_wrong_peg()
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
        self._disk = max(move.disk, block_size)  # A block is represented by its largest disk.
        if self._disk > move.disk:
            self._name = Message("the block")
        else:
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

    def built_tower_on_wrong_peg(self) -> Message | None:
        """The move has completed a tower of small disks, on a peg where it does not help."""
        puzzle = self._puzzle
        if self._has_blocks or not puzzle.rules.is_classic:
            return None
        # The "big disk" is the largest disk that is not home.
        first_subgoal = subgoals(puzzle)[0]
        big_disk, home = first_subgoal.move.disk, first_subgoal.destination
        if first_subgoal.move.target != home:
            return None  # It has to stop on another peg first, which neither sentence covers.
        position = apply_move(puzzle.start, self._move)
        smaller_disks, peg_of_big_disk = position[: big_disk - 1], position[big_disk - 1]
        tower_peg = position[0]

        # The tower has the big disk as its base, and is not home: "BBC" with the goal "CCC".
        is_under_the_tower = is_tower(smaller_disks + peg_of_big_disk)
        is_base_of_small_tower = 1 < big_disk < puzzle.disks and is_under_the_tower
        if is_base_of_small_tower and is_tower(puzzle.goal[:big_disk]) and tower_peg != home:
            return Message(
                "You built the small tower on {peg}, but it belongs on {home}.",
                peg=tower_peg,
                home=home,
            )
        # The tower has taken the big disk's home: "CCA" with the goal "CCC".
        smaller_disks_are_a_tower = big_disk > 2 and is_tower(smaller_disks)
        if smaller_disks_are_a_tower and tower_peg == home and peg_of_big_disk != home:
            return Message(
                "You built the small tower on {peg}, but disk {disk} needs {peg}.",
                peg=tower_peg,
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
        if self._puzzle.rules.allows_every_route and next_move.target != subgoal.destination:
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

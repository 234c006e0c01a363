"""Explains to the player why a legal move was wasteful, by saying what it did to the board.

For example, with two disks going from A to C, moving disk 1 to C gets this sentence:

    Now disk 1 is in the way: disk 2 needs C.

The sentence never says what the right move was, because the player is meant to find that out.
`consequence` tries several explanations, and uses the first that applies.

A disk's "home" is its peg in the goal. A position has one peg letter per disk, smallest first, so
`position[:2]` says where disks 1 and 2 are.
"""

from functools import cached_property

from hanoi.core import Move, Puzzle
from hanoi.core.board import apply_move
from hanoi.core.message import Message
from hanoi.core.puzzle import is_tower
from hanoi.play.subgoals import Subgoal, subgoals


def consequence(puzzle: Puzzle, move: Move, block_size: int = 1) -> Message:
    """Return a sentence about a wasteful move. `puzzle.start` is the position just before it.

    In some levels, moving disk 1 carries the smallest `block_size` disks along as one block.
    """
    wasteful_move = _WastefulMove(puzzle, move, block_size)
    sentence = wasteful_move.explain_leaving_home()
    if not puzzle.rules.has_four_pegs:  # The other explanations hold only for three pegs.
        sentence = (
            sentence
            or wasteful_move.explain_tower_away_from_home()
            or wasteful_move.explain_tower_on_needed_peg()
            or wasteful_move.explain_missing_home()
            or wasteful_move.explain_covering_a_disk()
            or wasteful_move.explain_taking_a_needed_peg()
        )
    return sentence or wasteful_move.explain_longer_way()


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

    def explain_leaving_home(self) -> Message | None:
        """Applies if the disk and all the larger ones were home already."""
        index = self._disk - 1
        were_home = self._puzzle.start[index:] == self._puzzle.goal[index:]
        if not were_home:
            return None
        return Message(
            "Now {what} has left {peg}, where it was home.", what=self._name, peg=self._move.source
        )

    @cached_property
    def _homeward_move(self) -> Move | None:
        """The move that takes the largest misplaced disk home, or None if it is not that simple.

        Advice about towers holds only under the classic rules, without blocks, and if that disk
        goes home in one move.
        """
        if self._has_blocks or not self._puzzle.rules.is_classic:
            return None
        subgoal = subgoals(self._puzzle)[0]
        return subgoal.move if subgoal.is_direct else None

    def explain_tower_away_from_home(self) -> Message | None:
        """Applies if the smaller disks are now stacked on the largest misplaced disk.

        For example, all three disks belong on C, where disk 3 is, and disks 1 and 2 stand on B.
        """
        if not self._homeward_move:
            return None
        disk, home = self._homeward_move.disk, self._homeward_move.target
        if disk in (1, self._puzzle.disks):
            return None  # Neither a single disk nor the whole tower is a "small tower".
        pegs, homes = self._position_after[:disk], self._puzzle.goal[:disk]
        if is_tower(pegs) and is_tower(homes) and pegs != homes:
            return Message(
                "You built the small tower on {peg}, but it belongs on {home}.",
                peg=pegs[0],
                home=home,
            )
        return None

    def explain_tower_on_needed_peg(self) -> Message | None:
        """Applies if the smaller disks are now stacked on the home of the largest misplaced disk.

        For example, disk 3 has to go from A to C, and disks 1 and 2 stand on C.
        """
        if not self._homeward_move:
            return None
        disk, home = self._homeward_move.disk, self._homeward_move.target
        pegs_of_smaller_disks = self._position_after[: disk - 1]
        peg_of_disk = self._position_after[disk - 1]
        if len(pegs_of_smaller_disks) < 2:
            return None  # A single disk is not a tower.
        if set(pegs_of_smaller_disks) == {home} and peg_of_disk != home:
            return Message(
                "You built the small tower on {peg}, but disk {disk} needs {peg}.",
                peg=home,
                disk=disk,
            )
        return None

    def explain_missing_home(self) -> Message | None:
        """Applies if no larger disk had to move, so that the disk should have gone home."""
        peg = self._move.target
        home = self._puzzle.goal[self._disk - 1]
        if self._waiting_subgoals or peg == home:
            return None
        return Message(
            "Now {what} is on {peg}, but it belongs on {home}.", what=self._name, peg=peg, home=home
        )

    def explain_covering_a_disk(self) -> Message | None:
        """Applies if the disk has landed on top of the larger disk that has to move next."""
        peg = self._move.target
        waiting_moves = [subgoal.move for subgoal in self._waiting_subgoals]
        if not waiting_moves or waiting_moves[-1].source != peg:
            return None
        # Several waiting disks may be on that peg. The largest is the reason why the others move.
        largest_covered = max(move.disk for move in waiting_moves if move.source == peg)
        return Message(
            "Now {what} lies over disk {disk}, which has to move.",
            what=self._name,
            disk=largest_covered,
        )

    def explain_taking_a_needed_peg(self) -> Message | None:
        """Applies if the disk has landed on the peg to which a larger disk has to move next."""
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

    def explain_longer_way(self) -> Message:
        """Applies to every wasteful move."""
        return Message(
            "With {what} on {peg}, the way is longer.", what=self._name, peg=self._move.target
        )

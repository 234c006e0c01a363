"""Defines JudgedRun: one run of a student's program, together with what we concluded about it.

Suppose that we typed 3, and the program printed seven right moves and then crashed. The `report`
of the checker looks only at the moves, and says OPTIMAL. The run's `outcome` also takes the crash
into account, and is ERROR. `judge.judge_run` makes these objects.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from hanoi.checking import Outcome, Report
from hanoi.marking.move_format import MoveFormat
from hanoi.marking.towers import JudgedTower
from hanoi.running.failure import Cause, Failure
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Moment, Recording, TracedCall


@dataclass(frozen=True)
class JudgedRun:
    raw: ProgramRun  # This has the program's input and output, just as the runner gave them to us.
    move_format: MoveFormat
    tree: CallTree  # This has the calls of the program's recursive function.
    peg_letters: Mapping[str, str]  # This maps the function's pegs to ours: {"left": "A", …}.
    towers: list[JudgedTower]  # There are several if the program runs `hanoi(2); hanoi(3)`.

    # The remaining fields describe the one tower by which the run is judged.
    size: int | None  # The program should have moved this many disks.
    report: Report
    moments: list[Moment | None]  # For each move, this tells which call and line made it.
    # This is the index in `tree.calls` of the call that starts the recursion: `hanoi(3, …)`.
    outermost_index: int | None
    # If the moves are the shortest solution for some number of disks, this is that number. It is
    # 4 for a program that should move 3 disks, but makes the 15 moves of 4 disks.
    size_solved: int | None

    @property
    def recording(self) -> Recording:
        return self.raw.recording

    @property
    def outermost_call(self) -> TracedCall | None:
        if self.outermost_index is None:
            return None
        return self.tree.calls[self.outermost_index]

    @property
    def size_argument(self) -> int | None:
        """The 3 of the outermost call `hanoi(3, …)`. In a wrong program it may not equal `size`."""
        if self.outermost_index is None:
            return None
        return self.tree.disks_given_to(self.outermost_index)

    @property
    def failure(self) -> Failure | None:
        """The crash or the limit that ended the run, if any."""
        # A program may solve the tower and then ask "Again?". Having no answer is not its failure.
        if self.raw.cause is Cause.INPUT and self.report.outcome.reaches_the_goal:
            return None
        return self.raw.failure

    @property
    def outcome(self) -> Outcome:
        """How the run turned out. An illegal move matters most, and a failure comes next."""
        if self.report.outcome is Outcome.ILLEGAL or not self.failure:
            return self.report.outcome
        may_be_our_fault = self.failure.cause in (Cause.INPUT, Cause.COMPUTER)
        return Outcome.UNREADABLE if may_be_our_fault else Outcome.ERROR

    @property
    def is_optimal(self) -> bool:
        return self.outcome is Outcome.OPTIMAL

    @property
    def was_cut_off(self) -> bool:
        """Whether the moves are right so far, and are unfinished only because of our limits."""
        is_right_so_far = self.report.outcome is Outcome.UNFINISHED and not self.report.first_wasted
        if not is_right_so_far:
            return False
        if self.raw.was_stopped:  # We stopped the program, perhaps while it was still moving.
            return self.raw.was_busy and bool(self.report.moves)
        if self.raw.failure:
            return False
        # The program ran to its end. But if it does not print its moves, we see them only in the
        # recording, which has a limit of its own.
        found_in = self.move_format.found_in
        prints_its_moves = found_in is not None and found_in.is_printed
        return not prints_its_moves and self.recording.is_cut_short

    @property
    def ends_on_b(self) -> bool:
        return set(self.report.position) == {"B"}

    @property
    def has_an_abandoned_try(self) -> bool:
        """Whether the run's last tower is optimal, and an earlier tower is not."""
        *earlier, last = (tower.report.outcome for tower in self.towers)
        return last is Outcome.OPTIMAL and any(one is not Outcome.OPTIMAL for one in earlier)

    @property
    def all_moves(self) -> tuple[bytes, ...]:
        """The moves of all the towers, in a form that can be compared with another run's."""
        replays = filter(None, (tower.report.replay for tower in self.towers))
        return tuple(bytes(replay.routes + replay.named_disks) for replay in replays)

"""Defines JudgedRun: one run of a student's program, together with what we concluded about it.

Suppose that we typed 3, and the program printed seven right moves and then crashed. The `report`
of the checker looks only at the moves, and says OPTIMAL. The run's `outcome` also takes the crash
into account, and is ERROR. `judge.judge_run` makes these objects.

A "size" is a number of disks. In a wrong program, these three sizes may all differ:

    size             The program should move 3 disks,
    size_argument    but it calls `hanoi(2, …)`,
    size_solved      and prints the 15 moves that solve 4 disks.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from hanoi.checking import Outcome, Report
from hanoi.marking.move_format import MoveFormat
from hanoi.marking.towers import JudgedTower
from hanoi.running.failure import Cause, Failure
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Recording, TracedCall, TracePoint


@dataclass(frozen=True)
class JudgedRun:
    program_run: ProgramRun  # This has the input and output, as the runner gave them to us.
    move_format: MoveFormat
    tree: CallTree  # This has the calls of the program's recursive function.
    peg_letters: Mapping[str, str]  # This maps the function's pegs to ours: {"left": "A", …}.
    towers: list[JudgedTower]  # There is at least one. `hanoi(2); hanoi(3)` gives two.

    # The remaining fields describe the one tower by which the run is judged.
    size: int | None  # The program should have moved this many disks.
    report: Report
    trace_points: list[TracePoint | None]  # For each move, this tells which call and line made it.
    # This is the index in `tree.calls` of the call that starts the recursion: `hanoi(3, …)`.
    outermost_index: int | None
    size_solved: int | None  # The moves are the shortest solution for this many disks, if for any.

    @property
    def recording(self) -> Recording:
        """The lines that ran and the calls that were made, as our tracer saw them."""
        return self.program_run.recording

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
        # A program may solve the tower and then ask "Again?". If it then fails because we have no
        # more input for it, that does not count.
        if self.program_run.cause is Cause.INPUT and self.report.outcome.reaches_the_goal:
            return None
        return self.program_run.failure

    @property
    def failed_through_our_fault(self) -> bool:
        """Whether we typed the wrong input, or this computer lacks something, such as a library."""
        if self.report.outcome is Outcome.ILLEGAL or not self.failure:
            return False
        return self.failure.cause in (Cause.INPUT, Cause.COMPUTER)

    @property
    def outcome(self) -> Outcome:
        """How the run turned out. An illegal move matters most, and a failure comes next."""
        if self.report.outcome is Outcome.ILLEGAL or not self.failure:
            return self.report.outcome
        # UNREADABLE leaves a run to the teacher, whereas ERROR blames the student.
        return Outcome.UNREADABLE if self.failed_through_our_fault else Outcome.ERROR

    @property
    def is_optimal(self) -> bool:
        return self.outcome is Outcome.OPTIMAL

    @property
    def was_cut_off(self) -> bool:
        """Whether the moves are right so far, and are unfinished only because of our limits.

        Either we stopped the program, or it took more steps than we record.
        """
        if self.report.outcome is not Outcome.UNFINISHED or self.report.first_wasted:
            return False
        if self.program_run.was_stopped:
            # A program that had fallen idle would not have finished with more time either.
            return bool(self.report.moves) and self.program_run.was_busy
        if self.program_run.failure:
            return False  # It crashed by itself.
        # Printed moves are all in the output, even if the recording has missed the last steps.
        return self.recording.is_cut_short and not self.move_format.is_printed

    @property
    def final_peg(self) -> str | None:
        """The peg on which all the disks end, or None if they do not end on one peg."""
        pegs = set(self.report.position)  # The position has the peg of each disk.
        return pegs.pop() if len(pegs) == 1 else None

    @property
    def has_an_abandoned_try(self) -> bool:
        """Whether the run's last tower is optimal, and an earlier tower is not."""
        *earlier, last = (tower.report.outcome for tower in self.towers)
        return last is Outcome.OPTIMAL and any(one is not Outcome.OPTIMAL for one in earlier)

    @property
    def all_moves(self) -> tuple[bytes, ...]:
        """The pegs and disks of each tower's moves, as bytes by which to compare two runs."""
        replays = filter(None, (tower.report.replay for tower in self.towers))
        return tuple(bytes(replay.routes + replay.named_disks) for replay in replays)

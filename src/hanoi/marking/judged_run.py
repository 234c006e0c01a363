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
from hanoi.marking.attempts import JudgedAttempt
from hanoi.marking.move_format import MoveFormat
from hanoi.running.failure import Cause, Failure
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Recording, TracedCall, TracePoint


@dataclass(frozen=True)
class JudgedRun:
    program_run: ProgramRun  # This has the input and output, as the runner gave them to us.
    move_format: MoveFormat
    tree: CallTree  # This has the calls of the program's recursive function.
    letter_by_peg_name: Mapping[str, str]  # For the function's pegs, this is like {"left": "A", …}.
    attempts: list[JudgedAttempt]  # `hanoi(2); hanoi(3)` makes two attempts. There is at least one.

    # The remaining fields describe the one attempt by which the run is judged.
    size: int | None  # The program should have moved this many disks.
    report: Report  # This judges only the moves. `outcome` judges the whole run.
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
        """The failure of `program_run`, such as a crash, if it counts against the program."""
        # A program may solve the tower and then ask "Again?". If it then fails because we have no
        # more input for it, that does not count.
        if self.program_run.cause is Cause.INPUT and self.report.outcome.reaches_the_goal:
            return None
        return self.program_run.failure

    @property
    def failed_through_our_fault(self) -> bool:
        """Whether we typed the wrong input, or this computer lacks something, such as a library."""
        return self.failure is not None and self.outcome is Outcome.UNREADABLE

    @property
    def outcome(self) -> Outcome:
        """How the run turned out. An illegal move matters most, and a failure comes next."""
        if self.report.outcome is Outcome.ILLEGAL or not self.failure:
            return self.report.outcome
        if self.failure.cause in (Cause.INPUT, Cause.COMPUTER):
            return Outcome.UNREADABLE  # This stands for any run that we leave to the teacher.
        return Outcome.ERROR

    @property
    def is_optimal(self) -> bool:
        return self.outcome is Outcome.OPTIMAL

    @property
    def was_cut_off(self) -> bool:
        """Whether the moves are right so far, and are unfinished only because of our limits.

        Either we stopped the program, or it took more steps than we record.
        """
        is_right_so_far = self.report.outcome is Outcome.UNFINISHED and not self.report.first_wasted
        if not is_right_so_far:
            return False
        if self.program_run.was_stopped:
            # A program that had fallen idle would not have finished with more time either.
            return bool(self.report.move_count) and self.program_run.was_busy
        if self.program_run.failure:
            return False  # It crashed by itself.
        # Moves that are not printed are known only from the recording, and are lost if that ends.
        return self.recording.is_cut_short and not self.move_format.is_printed

    @property
    def final_peg(self) -> str | None:
        """The peg on which all the disks end, or None if they do not end on one peg."""
        pegs = set(self.report.position)  # The position has the peg of each disk.
        return pegs.pop() if len(pegs) == 1 else None

    @property
    def succeeds_after_a_wrong_attempt(self) -> bool:
        """Whether the run's last attempt is optimal, and an earlier attempt is not."""
        *earlier, last = (attempt.report.outcome for attempt in self.attempts)
        return last is Outcome.OPTIMAL and any(one is not Outcome.OPTIMAL for one in earlier)

    @property
    def moves_fingerprint(self) -> tuple[bytes, ...]:
        """A value that is equal for two runs if their moves name the same pegs and disks."""
        replays = filter(None, (attempt.report.replay for attempt in self.attempts))
        return tuple(bytes(replay.routes + replay.printed_numbers) for replay in replays)

"""Judges one run of a program, by replaying its moves.

A run usually solves one tower. If it solves several, such as those of 1, 2 and 3 disks, one of them
is chosen to count. Three numbers of disks are kept apart, because they differ in a wrong program:

- `size` is the number that the run should have moved.
- `count` is the number that its recursive function was first called with, the 3 of `hanoi(3, …)`.
- `disks_solved` is the number that its moves really carry to another peg by the shortest way.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from hanoi.checking import Diagnosis, Outcome, Report, rejudge_with_disks
from hanoi.core.puzzle import MAX_DISKS
from hanoi.marking.move_sources import MoveSource, lines_of
from hanoi.marking.task import Task
from hanoi.marking.towers import JudgedTower, MoveFormat, judge_towers
from hanoi.running.failure import Cause, Failure
from hanoi.running.runner import ProgramRun
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.recording import Moment, TracedCall


@dataclass(frozen=True)
class JudgedRun:
    """A run and its judgement. The fields after `towers` describe the one tower that counts."""

    run: ProgramRun
    move_format: MoveFormat
    tree: CallTree
    towers: list[JudgedTower]  # These are all the towers of the run.
    size: int | None
    report: Report
    moments: list[Moment | None]  # This has the point in the recording at which each move was made.
    outermost_index: (
        int | None
    )  # This is the index in `tree.calls` of the call that carries the tower.
    disks_solved: int | None
    letters: Mapping[str, str]  # This maps the function's pegs to ours, as in {"left": "A", …}.

    @property
    def outermost_call(self) -> TracedCall | None:
        """The outermost call of the recursive function."""
        return None if self.outermost_index is None else self.tree.calls[self.outermost_index]

    @property
    def disks_given(self) -> int | None:
        """The disk count that the outermost call was given."""
        return (
            None if self.outermost_index is None else self.tree.disks_given_to(self.outermost_index)
        )

    @property
    def failure(self) -> Failure | None:
        """The run's failure. To run out of input after solving the tower is no failure."""
        is_harmless = self.run.cause is Cause.INPUT and self.report.outcome.reaches_the_goal
        return None if is_harmless else self.run.failure

    @property
    def outcome(self) -> Outcome:
        """How the run turned out. An illegal move outweighs a failure, and nothing else does."""
        if not self.failure or self.report.outcome is Outcome.ILLEGAL:
            return self.report.outcome
        is_not_its_fault = self.failure.cause in (Cause.INPUT, Cause.COMPUTER)
        return Outcome.UNREADABLE if is_not_its_fault else Outcome.ERROR

    @property
    def is_optimal(self) -> bool:
        return self.outcome is Outcome.OPTIMAL

    @property
    def was_cut_off(self) -> bool:
        """Whether its moves were right so far, and are unfinished only because of a limit of ours.

        Either we stopped the program while it was working, or we stopped recording it.
        """
        if self.report.outcome is not Outcome.UNFINISHED or self.report.first_wasted:
            return False
        if self.run.was_stopped:
            return self.run.was_busy and bool(self.report.moves)
        if self.run.failure:
            return False
        # The program ran to its end, but the tracer may have reached its own limit before that.
        source = self.move_format.source
        if source and source.is_printed:
            return False  # Printed moves are seen without the tracer.
        return self.run.recording.is_cut_short

    @property
    def ends_on_b(self) -> bool:
        return set(self.report.position) == {"B"}

    @property
    def has_an_abandoned_try(self) -> bool:
        """Whether its last tower is optimal, and an earlier one is not."""
        *earlier, last = (tower.report.outcome for tower in self.towers)
        return last is Outcome.OPTIMAL and any(one is not Outcome.OPTIMAL for one in earlier)

    @property
    def all_moves(self) -> tuple[bytes, ...]:
        """The moves of all its towers, in a form that can be compared with another run's."""
        replays = filter(None, (tower.report.replay for tower in self.towers))
        return tuple(bytes(replay.routes + replay.named_disks) for replay in replays)


def judge_run(run: ProgramRun, move_format: MoveFormat, task: Task, size: int | None) -> JudgedRun:
    """Judge a run as a tower of `size` disks. If that is None, the run itself tells the size."""
    tree = CallTree(run.recording, move_format.function)
    towers = judge_towers(run, tree, move_format, task)
    tower = _tower_that_counts(towers, size)
    report = tower.report
    moments = _moments_of_moves(tower, run, tree)
    outermost = _outermost_call(tree, moments, has_moves=bool(report.moves))
    if not size:  # We gave the program no size, so it is judged by the one that it chose.
        size = _size_chosen_by_program(report, tree, outermost, move_format.source)
    # The shortest way to the wrong peg also solves a tower of that many disks.
    is_shortest = report.outcome is Outcome.OPTIMAL or report.diagnosis is Diagnosis.WRONG_PEG
    # This is noted first, because `report.disks` may be replaced by `size` just below.
    disks_solved = report.disks if is_shortest else None
    if size and size != report.disks and report.replay:
        report = rejudge_with_disks(
            report, size
        )  # This judges the same moves on a tower of that size.
    letters = _letters_as_printed(report, move_format.letters or tree.letters(task.pegs))
    return JudgedRun(
        run, move_format, tree, towers, size, report, moments, outermost, disks_solved, letters
    )


def _tower_that_counts(towers: list[JudgedTower], size: int | None) -> JudgedTower:
    """Return the first illegal tower, or else the one of `size` disks, or else the largest."""
    for tower in towers:
        if tower.is_not_legal:
            return tower
    for tower in towers:
        if tower.report.disks == size:
            return tower
    return max(towers, key=lambda tower: tower.report.disks or 0)


def _moments_of_moves(tower: JudgedTower, run: ProgramRun, tree: CallTree) -> list[Moment | None]:
    """Return when each move was made.

    That is usually when it was printed. But the recursive function may collect the moves in a list
    that is printed afterwards, and then it is when the move was put into that list.
    """
    if not tower.report.moves:
        return tower.moments
    if tower.moments and tree.moment_in_function(tower.moments[0]):
        return tower.moments  # The recursive function printed the moves itself.
    collected_lists = [lines_of(MoveSource.RETURNED, run, tree), *run.recording.appended.values()]
    for items in collected_lists:
        # We look for an outermost call that collected just as many items as there are moves.
        item_moments = (item.moment for item in items)
        for call, group in groupby(item_moments, key=tree.outermost_at):
            moments = list(group)
            if call is not None and len(moments) == tower.report.moves:
                return moments
    return tower.moments


def _outermost_call(tree: CallTree, moments: list[Moment | None], *, has_moves: bool) -> int | None:
    """Return the outermost call that made the first move, or else the last outermost call."""
    call_of_first_move = tree.outermost_at(moments[0]) if moments else None
    if call_of_first_move is not None:
        return call_of_first_move
    if has_moves and len(tree.outermost_calls) > 1:
        return None  # We cannot tell to which of them the moves belong.
    return max(tree.outermost_calls, default=None)


def _size_chosen_by_program(
    report: Report, tree: CallTree, outermost: int | None, source: MoveSource | None
) -> int | None:
    """Return how many disks a program means to move, if it did not take that number from us."""
    tower_list = tree.recording.tower_list
    if tower_list and source is MoveSource.LISTS:
        # The program keeps its pegs as lists, such as [3, 2, 1], which show the number of disks.
        return min(tower_list.disks, MAX_DISKS)
    count = None if outermost is None else tree.disks_given_to(outermost)
    disks_moved = report.disks if report.moves else None
    if count is None or not 1 <= count <= MAX_DISKS:
        return disks_moved or None  # The call gives no usable number, so only the moves can tell.
    # A program that counts from 0 calls `hanoi(2, …)`, and makes all 7 moves of 3 disks.
    if disks_moved and disks_moved > count:
        moves_needed = 2**disks_moved - 1
        if (report.moves or 0) >= moves_needed:
            return disks_moved
    return count


def _letters_as_printed(report: Report, letters: Mapping[str, str]) -> Mapping[str, str]:
    """Return `letters`, corrected to agree with the way in which the output was read.

    For example, if the printed name "Left" was read as peg A, the argument "left" is peg A too.
    """
    printed = {name.lower(): letter for letter, name in report.labels.peg_names.items()}
    if all(argument.lower() in printed for argument in letters):
        return {argument: printed[argument.lower()] for argument in letters}
    return letters

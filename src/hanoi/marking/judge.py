"""Judges one run of a program: which of its towers counts, and how that one turned out."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from hanoi.checking import Diagnosis, Outcome, Report, with_disks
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
    """A run, and what its moves come to. Most fields are about the one tower that counts."""

    run: ProgramRun
    move_format: MoveFormat
    tree: CallTree
    towers: list[JudgedTower]
    size: int | None  # It is judged as a tower of this many disks.
    report: Report
    moments: list[Moment | None]  # These tell when its moves were made, as far as they were traced.
    outermost: int | None  # This is the index of the call that carries the tower.
    disks_solved: int | None  # Its moves are the shortest way to carry this many disks to some peg.
    letters: Mapping[str, str]  # This has the peg for each value that the function has for one.

    @property
    def call(self) -> TracedCall | None:
        """The outermost call of the recursive function."""
        return None if self.outermost is None else self.tree.calls[self.outermost]

    @property
    def count(self) -> int | None:
        """The disk count that the outermost call was given."""
        return None if self.outermost is None else self.tree.count_of(self.outermost)

    @property
    def failure(self) -> Failure | None:
        """The run's failure. To run out of input after solving the tower is no failure."""
        is_harmless = self.run.cause is Cause.INPUT and self.report.outcome.reaches_the_goal
        return None if is_harmless else self.run.failure

    @property
    def outcome(self) -> Outcome:
        if not self.failure or self.report.outcome is Outcome.ILLEGAL:
            return self.report.outcome
        is_not_its_fault = self.failure.cause in (Cause.INPUT, Cause.COMPUTER)
        return Outcome.UNREADABLE if is_not_its_fault else Outcome.ERROR

    @property
    def is_optimal(self) -> bool:
        return self.outcome is Outcome.OPTIMAL

    @property
    def was_cut_off(self) -> bool:
        """Whether one of our limits came while it was still making moves on the shortest way."""
        report, source = self.report, self.move_format.source
        is_on_course = report.outcome is Outcome.UNFINISHED and not report.first_wasted
        if self.run.was_stopped:
            return is_on_course and self.run.was_busy and bool(report.moves)
        needs_the_tracer = not (source and source.is_printed)
        are_moves_unseen = needs_the_tracer and self.run.recording.is_cut_short
        return is_on_course and are_moves_unseen and not self.run.failure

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
    """Judge a run as a tower of `size` disks. If that is None, the program's own size is used."""
    tree = CallTree(run.recording, move_format.function)
    towers = judge_towers(run, tree, move_format, task)
    tower = _tower_that_counts(towers, size)
    report = tower.report
    moments = _moments_of_moves(tower, run, tree)
    outermost = _outermost_call(tree, moments, has_moves=bool(report.moves))
    size = size or _own_size(report, tree, outermost, move_format.source)
    is_shortest = report.outcome is Outcome.OPTIMAL or report.diagnosis is Diagnosis.WRONG_PEG
    disks_solved = report.disks if is_shortest else None
    if size and size != report.disks and report.replay:
        report = with_disks(report, size)
    letters = _letters(report, move_format.letters or tree.letters(task.pegs))
    return JudgedRun(
        run, move_format, tree, towers, size, report, moments, outermost, disks_solved, letters
    )


def _tower_that_counts(towers: list[JudgedTower], size: int | None) -> JudgedTower:
    """Return the first that is not legal, or else the one of that size, or else the largest."""
    not_legal = [tower for tower in towers if tower.is_not_legal]
    of_that_size = [tower for tower in towers if tower.report.disks == size]
    if not_legal or of_that_size:
        return (not_legal or of_that_size)[0]
    return max(towers, key=lambda tower: tower.report.disks or 0)


def _moments_of_moves(tower: JudgedTower, run: ProgramRun, tree: CallTree) -> list[Moment | None]:
    """Return when the moves were made. If they were printed later, that is when they were kept."""
    are_made_in_function = tower.moments and tree.moment_in_function(tower.moments[0])
    if are_made_in_function or not tower.report.moves:
        return tower.moments
    for items in lines_of(MoveSource.RETURNED, run, tree), *run.recording.appended.values():
        for call, group in groupby((item.moment for item in items), tree.outermost_at):
            moments = list(group)
            if call is not None and len(moments) == tower.report.moves:
                return moments
    return tower.moments


def _outermost_call(tree: CallTree, moments: list[Moment | None], *, has_moves: bool) -> int | None:
    call = tree.outermost_at(moments[0]) if moments else None
    if call is None and (len(tree.outermost_calls) == 1 or not has_moves):
        return max(tree.outermost_calls, default=None)
    return call


def _own_size(
    report: Report, tree: CallTree, outermost: int | None, source: MoveSource | None
) -> int | None:
    """Return the length of the tower's list, or the call's count, unless the moves show more."""
    tower_list = tree.recording.tower_list
    if tower_list and source is MoveSource.LISTS:
        return min(tower_list.disks, MAX_DISKS)
    count = None if outermost is None else tree.count_of(outermost)
    disks_moved = report.disks if report.moves else None
    if not (count and 0 < count <= MAX_DISKS):
        return disks_moved or None
    if disks_moved and disks_moved > count and (report.moves or 0) >= 2**disks_moved - 1:
        return disks_moved
    return count


def _letters(report: Report, by_role: Mapping[str, str]) -> Mapping[str, str]:
    """Prefer the letters that the printed names were given, if they are the function's values."""
    printed = {name.lower(): peg for peg, name in report.labels.peg_names.items()}
    if all(value.lower() in printed for value in by_role):
        return {value: printed[value.lower()] for value in by_role}
    return by_role

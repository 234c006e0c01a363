"""Judges one run of a program, in the way of reading that was learnt from its largest run."""

from collections import deque
from collections.abc import Callable, Mapping
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple, TypeVar

from hanoi.checking import (
    Grammar,
    MoveList,
    Outcome,
    Report,
    Unreadable,
    Wording,
    judge_moves,
    unreadable,
    with_disks,
)
from hanoi.core.board import Move
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.core.notation import Flags
from hanoi.core.puzzle import MAX_DISKS
from hanoi.core.rules import CLASSIC
from hanoi.programs.account import Account, items_of
from hanoi.programs.failure import Cause, Failure
from hanoi.programs.recording import NO_CALL, Call, Item, Place, Transfer, joined
from hanoi.programs.run import Run
from hanoi.programs.solver import CallTree, Solver
from hanoi.programs.task import Task

_Entry = TypeVar("_Entry", Item, Transfer)


class Reading(NamedTuple):
    """Where a program's moves are, and how they are worded."""

    solver: Solver | None
    account: Account | None = None  # None if no moves were found.
    grammar: Grammar | None = None
    wording: Wording | None = None
    letters: Mapping[str, str] = {}  # Of the pegs' values, where those settled the names.
    refusal: Unreadable | None = None  # Of an output that may hold moves.


class Tower(NamedTuple):
    """The moves of one tower, of which a run may hold several."""

    report: Report
    places: list[Place | None]  # Of its first moves, as far as they were traced.

    @property
    def is_wrong(self) -> bool:
        return self.report.outcome in (Outcome.ILLEGAL, Outcome.UNREADABLE)


class Attempt:
    """Owns one run, the report on the tower that counts, and where its moves were made."""

    def __init__(self, run: Run, reading: Reading, task: Task, size: int | None) -> None:
        """With no `size`, the run is judged at the program's own."""
        self.run = run
        self.reading = reading
        self.tree = CallTree(run.recording, reading.solver)
        self._task = task
        self._flags = Flags(rules=CLASSIC, goal=task.goal)
        self.towers = self._towers()
        self.report, self.places = self._tower_that_counts(size)
        self.outermost = self.tree.outermost_at(next(iter(self.places), None))  # That tower's call.
        calls = self.tree.inner_calls[NO_CALL]
        if self.outermost is None and (len(calls) == 1 or not self.report.moves):
            self.outermost = max(calls, default=None)
        self.size = size or self._own_size()
        self.solves_another_size = False
        if self.size and self.size != self.report.disks:
            self.solves_another_size = self.report.outcome is Outcome.OPTIMAL
            if self.report.replay:
                self.report = with_disks(self.report, self.size)

    @property
    def call(self) -> Call | None:
        return None if self.outermost is None else self.tree.calls[self.outermost]

    @property
    def count(self) -> int | None:
        """That of the outermost call."""
        return None if self.outermost is None else self.tree.count_of(self.outermost)

    @property
    def failure(self) -> Failure | None:
        """None once the tower is solved, if it then only ran out of input."""
        is_harmless = self.run.cause is Cause.INPUT and self.report.outcome.reaches_the_goal
        return None if is_harmless else self.run.failure

    @property
    def outcome(self) -> Outcome:
        if not self.failure or self.report.outcome is Outcome.ILLEGAL:
            return self.report.outcome
        is_our_doing = self.failure.cause in (Cause.INPUT, Cause.MISSING)
        return Outcome.UNREADABLE if is_our_doing else Outcome.ERROR

    @property
    def was_cut_off(self) -> bool:
        """Whether one of our limits came while it was still making moves on the shortest way."""
        report, account = self.report, self.reading.account
        is_on_course = report.outcome is Outcome.UNFINISHED and not report.first_wasted
        if self.run.was_stopped:
            return is_on_course and self.run.was_busy and bool(report.moves)
        is_unseen = self.run.recording.is_full and not (account and account.is_printed)
        return is_on_course and is_unseen and not self.run.failure

    def letters(self) -> Mapping[str, str]:
        """Return the letter of each value that the solver has for a peg."""
        by_role = self.reading.letters or self.tree.letters(self._task.pegs)
        printed = {name.lower(): peg for peg, name in self.report.labels.peg_names.items()}
        if all(value.lower() in printed for value in by_role):
            return {value: printed[value.lower()] for value in by_role}
        return by_role

    def _towers(self) -> list[Tower]:
        """Where the moves are not legal as a whole, they part where an outermost call ends."""
        account = self.reading.account
        if not account:
            refusal = self.reading.refusal
            return [Tower(unreadable(refusal) if refusal else judge_moves([], self._flags, {}), [])]
        if account is Account.LISTS:
            return self._parted(self._transfers(), self._judge_transfers)
        return self._parted(items_of(account, self.run, self.tree), self._judge_texts)

    def _parted(
        self, entries: list[_Entry], judge: Callable[[list[_Entry]], list[Tower]]
    ) -> list[Tower]:
        whole = judge(entries)
        if not any(tower.is_wrong for tower in whole):
            return whole
        first_of_call: dict[int | None, int] = {None: 0}
        for index, entry in enumerate(entries):
            first_of_call.setdefault(self.tree.outermost_at(entry.place), index)
        cuts: list[int] = list(first_of_call.values())[2:]
        if not cuts:
            return whole
        parts = (judge(entries[begin:end]) for begin, end in pairwise([0, *cuts, len(entries)]))
        return [tower for part in parts for tower in part if tower.report.moves != 0] or whole

    def _judge_texts(self, items: list[Item]) -> list[Tower]:
        reading, run = self.reading, self.run
        # A program that asked again and again may have solved the same tower ever since.
        asked_on = run.was_stopped and run.has_read and run.cause is Cause.INPUT
        try:
            grammar = reading.grammar or self._task.grammar
            move_list = MoveList(joined(items), self._flags, grammar, wording=reading.wording)
            deque(move_list.steps(2**run.offer.size - 1 if asked_on else None), maxlen=0)
            reports = move_list.reports()
        except HanoiError as error:
            return [Tower(unreadable(error), [])]
        towers = []
        for report in reports:
            lines = report.move_lines() if run.recording.steps or run.recording.calls else ()
            places = (items[min(line, len(items)) - 1].place for line in lines)
            towers.append(Tower(report, list(takewhile(bool, places))))
        return towers

    def _transfers(self) -> list[Transfer]:
        """A pop from an empty list is a move towards the call's target, if the program died."""
        transfers = self.run.recording.transfers
        made = [transfer for transfer in transfers if transfer.target]
        if self.run.failure and transfers and not (last := transfers[-1]).target:
            place = self.tree.place_in_solver(last.place)
            pegs = [*self.reading.letters, *(self.tree.pegs_of(place.call) if place else ())]
            targets = [peg for peg in pegs if peg != last.source and peg in self.reading.letters]
            made.append(last._replace(target=targets[-1]))
        return made

    def _judge_transfers(self, transfers: list[Transfer]) -> list[Tower]:
        letters = self.reading.letters
        if not all(name in letters for transfer in transfers for name in transfer[:2]):
            why = Message("It is not clear which of its lists are the three pegs")
            return [
                Tower(unreadable(Unreadable(why, remedy=Message("Have it print each move."))), [])
            ]
        is_whole = not self.run.offer.change  # Otherwise only the top of the tower moves.
        moves = [
            Move(move.disk * is_whole, letters[move.source], letters[move.target])
            for move in transfers
        ]
        names = dict(sorted((letter, quoted(value)) for value, letter in letters.items()))
        return [Tower(judge_moves(moves, self._flags, names), [move.place for move in transfers])]

    def _tower_that_counts(self, size: int | None) -> Tower:
        """Return the first that is not legal, or the one of the offered size, or the largest."""

        def rank(tower: Tower) -> tuple[bool, bool, int]:
            disks = 0 if tower.is_wrong else tower.report.disks or 0
            return tower.is_wrong, disks == size, disks

        report, places = max(self.towers, key=rank)
        if report.moves and not any(map(self.tree.place_in_solver, places[:1])):
            # The moves were printed afterwards. They were made where they were collected.
            returned = items_of(Account.RETURNED, self.run, self.tree)
            for item_list in returned, *self.run.recording.appended.values():
                for call, group in groupby((i.place for i in item_list), self.tree.outermost_at):
                    if len(found := list(group)) == report.moves and call is not None:
                        return Tower(report, found)
        return Tower(report, places)

    def _own_size(self) -> int | None:
        """Return the length of its tower's list, or its count, unless the moves show more disks."""
        report, tower = self.report, self.run.recording.tower
        count = self.count or 0
        if tower and self.reading.account is Account.LISTS:
            return min(tower[1], MAX_DISKS)
        shown = (report.disks or 0) if report.moves else 0
        if not 0 < count <= MAX_DISKS:
            return shown or None
        return shown if shown > count and (report.moves or 0) >= 2**shown - 1 else count

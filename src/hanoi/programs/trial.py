"""Builds a program once, finds how it takes the size, and runs it at each."""

import re
from collections.abc import Sequence
from pathlib import Path

from hanoi.checking import Outcome
from hanoi.core.message import Message
from hanoi.programs.attempt import Attempt
from hanoi.programs.failure import Cause, Failure
from hanoi.programs.languages.source_file import Offer, SourceFile
from hanoi.programs.learning import MOST_DISKS_TRACED, learn_reading
from hanoi.programs.recording import NO_CALL
from hanoi.programs.run import Run, run_once
from hanoi.programs.solver import CallTree, find_solver

CLEAREST_SIZE = 3  # The smallest at which every step of the function shows in its moves.
_FEWEST_PAUSES = 256  # For a program that waits for Enter at every move, with a size of its own.
_QUESTIONS = 50
_READS_A_NUMBER = re.compile(
    r"""scanf\s*\([^"]*"[^"]*%[hl]*[diu] | cin\s*>>\s*(?P<variable>\w+) | (?:next|parse)Int
      | \bint\(\s*input | isdigit | argv\[1\] | input\(.*(?:[Hh]ow\ many|umber\ of|多少|几个)""",
    re.VERBOSE,
)


class Trial:
    """Owns a file, the way in which it is offered the size, and an attempt at each size."""

    def __init__(self, file: SourceFile, sizes: Sequence[int], folder: Path) -> None:
        """`folder` is for what it builds. Raises CannotRun or Cancelled."""
        self.file = file
        self.task = file.task
        self.sizes = sizes
        self.has_size_on_every_line = False
        self.wants_more_input = False  # It makes no move, but heeds what follows the size.
        self.our_call = self.task.call or ""
        file.build(folder)
        runs = self._runs()
        self.reading = learn_reading(runs, self.task)
        if not self.reading.account:
            runs = self._runs_that_move(runs)
        self._judge(runs)
        if self.has_own_size or any(a.outcome is not Outcome.OPTIMAL for a in self.attempts):
            self.trace()

    def trace(self) -> None:
        """Add the calls of a traced copy to each run that has none, if it prints the same."""
        runs = self._judged_runs
        if not any(run.recording.steps for run in runs) and self.file.build_traced():
            runs = list(map(self._with_calls, runs))
            self.reading = learn_reading(runs, self.task)
            self._judge(runs)

    def asks_for_a_number(self) -> bool:
        """Whether a program with a size of its own reads one before its call, or fails without."""
        own, texts = self.attempts[0], self.file.text.split("\n")
        if not own.run.may_know_the_size:
            return False
        before = own.call.first_step if own.call else None
        lines = {texts[place.line - 1] for place in own.run.recording.steps[:before]}
        for found in filter(None, map(_READS_A_NUMBER.search, lines or texts)):
            declaration = rf"\b(?:int|long|short|unsigned)\b[^;()]*\b{found['variable']}\b"
            if not found["variable"] or re.search(declaration, self.file.text):
                return True
        offer = own.run.offer._replace(typed="\n" * own.run.offer.typed.count("\n"))
        attempt = Attempt(self._run(offer), self.reading, self.task, None)
        return _moves_of(attempt) != _moves_of(own)

    def changed_to(self, size: int) -> Attempt | None:
        """Return a run with another count in the outermost call, or None if that would mislead."""
        own, solver = self.attempts[0], self.reading.solver
        if own.outermost is None or not (solver and solver.counter):
            return None
        # A count that is not the number of disks cannot be changed, and nor can a list be filled.
        tower = own.run.recording.tower
        if own.count != own.size or (tower and size > tower[1]):
            return None
        offer = own.run.offer._replace(change=(own.outermost, solver.counter, size))
        attempt = Attempt(self._run(offer, traced=True), self.reading, self.task, size)
        is_new_error = attempt.outcome is Outcome.ERROR and own.outcome is not Outcome.ERROR
        is_fair = attempt.count == size and attempt.report.puzzle and not is_new_error
        return attempt if is_fair else None

    def _offer(self, size: int) -> Offer:
        text, call = str(size), self.our_call.replace("{n}", str(size))
        if self.has_size_on_every_line:
            return Offer(size, f"{size}\n" * (2**size + _QUESTIONS), call=call)
        first = text if self.task.typed is None else self.task.typed.replace("{n}", text)
        empty_lines = "\n" * (max(2**size, _FEWEST_PAUSES) + _QUESTIONS)
        return Offer(size, first + empty_lines, text if self.file.reads_an_argument else "", call)

    def _run(self, offer: Offer, *, traced: bool = False) -> Run:
        run = run_once(self.file, offer, self.task, traced=traced)
        if run.cause is Cause.TIME and self.file.opens_a_window:
            waits = Failure(Cause.INPUT, Message("It waits in its window."))
            return run._replace(failure=waits, was_stopped=run.was_busy)
        return run

    def _runs(self) -> list[Run]:
        """Two more sizes than were asked for show the wording, and whether the size is read."""
        runs = []
        for size in sorted({*self.sizes, CLEAREST_SIZE - 1, CLEAREST_SIZE}):
            runs.append(run := self._run(self._offer(size)))
            if run.cause not in (None, Cause.CRASH, Cause.INPUT) or not run.may_know_the_size:
                break
        return runs

    def _runs_that_move(self, runs: list[Run]) -> list[Run]:
        """Try the other ways to make it move: the size on every line, and a call of our own."""
        last = runs[-1]
        if last.cause not in (None, Cause.INPUT) and not last.has_read:
            return runs
        may_want_more = (last.has_read or last.offer.argument) and self.task.typed is None
        if may_want_more and last.cause is not Cause.TIME:
            self.has_size_on_every_line = True
            reading = learn_reading(retried := self._runs(), self.task)
            if reading.account:
                self.reading = reading
                return retried
            self.has_size_on_every_line = False
            self.wants_more_input = last.has_read and retried[-1].output != last.output
        if self.our_call or self.reading.refusal or last.failure:
            return runs
        self.our_call = self.file.call_to_add()
        if self.our_call:
            runs = self._runs()
            self.reading = learn_reading(runs, self.task)
        return runs

    def _judge(self, runs: list[Run]) -> None:
        self.attempts = [Attempt(run, self.reading, self.task, run.offer.size) for run in runs]
        self._judged_runs, first = runs, runs[0]
        self.moves_vary = len(set(map(_moves_of, self.attempts))) > 1
        trees = (attempt.tree for attempt in self.attempts)
        counts = {tuple(map(tree.count_of, tree.inner_calls[NO_CALL])) for tree in trees}
        has_moves = len(runs) > 1 and bool(self.attempts[0].report.moves)
        are_alike = has_moves and not self.moves_vary and len(counts) == 1
        self.has_own_size = not first.may_know_the_size or are_alike
        if self.has_own_size:
            self.attempts = [Attempt(first, self.reading, self.task, None)]

    def _with_calls(self, run: Run) -> Run:
        if run.offer.size > MOST_DISKS_TRACED or run.cause is Cause.TIME:
            return run
        copy = self._run(run.offer, traced=True)
        tree = CallTree(copy.recording, find_solver(copy.recording))
        # What it prints after its last move may differ, as a time does.
        ends = [end for end, place in copy.recording.writes[0] if tree.place_in_solver(place)]
        length = ends[-1] if ends else len(copy.output)
        if run.failure and copy.failure:  # A stack overflows a little sooner or later.
            length = min(length, len(run.output))
        if copy.output[:length] != run.output[:length]:
            return run
        # The copy's failure tells the line, and whether the stack overflowed.
        is_news = run.failure and not run.failure.line and not run.was_stopped
        return run._replace(
            recording=copy.recording, failure=(is_news and copy.failure) or run.failure
        )


def _moves_of(attempt: Attempt) -> tuple[bytes, ...]:
    """Return all of a run's moves, in a form that can be compared."""
    replays = filter(None, (tower.report.replay for tower in attempt.towers))
    return tuple(bytes(replay.routes + replay.named_disks) for replay in replays)

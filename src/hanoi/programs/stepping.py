"""Presents one attempt in the terms that the Code screen steps through."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from hanoi.checking import Diagnosis, Outcome
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import MAX_DISKS
from hanoi.play.copying import MOST_MOVES
from hanoi.programs.account import Account, items_of
from hanoi.programs.attempt import Attempt
from hanoi.programs.failure import Cause
from hanoi.programs.languages.source_file import SourceFile
from hanoi.programs.recording import NO_CALL, Place
from hanoi.recursion.trace import Frame, Trace

_LONGEST_CALL = 60
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_LEVELS_PAST_THE_BASE = 3  # Of an endless recursion, which is enough to see it.
_MOST_BYTES_SHOWN = 1024**2  # Ten disks with their boards print less.


class Console(NamedTuple):
    """What a program was given in the run that is shown, and what it really printed."""

    given: str
    lines: Sequence[str]
    steps: Sequence[int]  # The one that prints each line. They never go down.
    note: Message | None = None  # On a size that is not the program's own, or not the chosen one.


def listing_of(file: SourceFile) -> Trace:
    """Return a file as it stands before any run."""
    numbers = [file.line_at(line + 1).number for line in range(file.text.count("\n") + 1)]
    return Trace(file.text, None, (), 0, 0, language=file.lexer, line_numbers=numbers)


class RecordedCall(NamedTuple):
    run: RecordedRun
    number: int  # Its index among the recording's calls.

    @property
    def text(self) -> str:
        return quoted(self.run.tree.calls[self.number].text, _LONGEST_CALL)

    @property
    def disks(self) -> int:
        count = self.run.tree.count_of(self.number) if self.is_recursive else 0
        return len(self.moves).bit_length() if count is None else count

    @property
    def is_recursive(self) -> bool:
        return self.number in self.run.tree.inner_calls

    @property
    def peg_roles(self) -> dict[str, str]:
        tree, roles = self.run.tree, defaultdict(list)
        for name in tree.solver.pegs if tree.solver and self.is_recursive else ():
            if letter := self.run.letters.get(tree.calls[self.number].value_of(name)):
                roles[letter].append(name)
        return {peg: quoted(", ".join(names)) for peg, names in roles.items()}

    @property
    def steps(self) -> range:
        """One that never returned is still under way after the last step."""
        call = self.run.tree.calls[self.number]
        return range(call.first_step, call.end_step or len(self.run.steps) + 1)

    @property
    def moves(self) -> range:
        return range(*map(self.run.moves_before, (self.steps.start, self.steps.stop)))

    @property
    def inner_calls(self) -> list[RecordedCall]:
        inner = self.run.tree.inner_calls.get(self.number, ())
        return [RecordedCall(self.run, number) for number in inner]


class RecordedRun:
    """Owns the step of each legal move, and the steps at which to open and to stop."""

    def __init__(self, file: SourceFile, attempt: Attempt) -> None:
        self.attempt, self.tree, self.letters = attempt, attempt.tree, attempt.letters()
        self._listing = listing_of(file)
        report = attempt.report
        self.moves = list(islice(report.legal_moves(), MOST_MOVES))
        listed = range(len(self.moves) + bool(report.move))
        # Without a recording, each move is a step.
        self.steps = attempt.run.recording.steps or [Place(step, NO_CALL, 0) for step in listed]
        traced = [place.step for place in attempt.places if place]
        known = traced if attempt.run.recording.steps else listed
        all_steps = list(accumulate([*known, *[len(self.steps) - 1] * len(listed)], max))
        self._move_steps = all_steps[: len(self.moves)]
        self.last_step = all_steps[report.move - 1] if report.move else self._end()
        self.wrong_move = report.move  # Counted from 1.
        if not report.move and report.diagnosis is not Diagnosis.WRONG_PEG:
            self.wrong_move = report.first_wasted
        self.opening_step = self.last_step
        if attempt.outcome is Outcome.OPTIMAL:
            self.opening_step = self.step_after_move(0)
        elif self.wrong_move and not attempt.failure:
            self.opening_step = all_steps[self.wrong_move - 1]

    @property
    def outermost_call(self) -> RecordedCall | None:
        outermost = self.attempt.outermost
        return None if outermost is None else RecordedCall(self, outermost)

    def console(self) -> Console:
        """Return what it was given, and each line that it printed with the step that did."""
        run, is_logged = self.attempt.run, self.attempt.reading.account is Account.LOGGED
        run = run._replace(
            output=run.output[:_MOST_BYTES_SHOWN], errors=run.errors[:_MOST_BYTES_SHOWN]
        )
        lines, steps = list[str](), list[int]()
        for text, place in items_of(
            Account.LOGGED if is_logged else Account.PRINTED, run, self.tree
        ):
            pieces = _COLOUR_CODE.sub("", text.decode(errors="replace")).splitlines() or [""]
            lines += pieces
            steps += [place.step if place else -1] * len(pieces)
        return Console(run.given, lines, steps)

    def trace(self, step: int) -> Trace:
        moves_made = self.moves_before(step)
        if step >= self.last_step:
            moves_made = len(self.moves)  # The step with the wrong move may make right ones first.
        trace = self._listing._replace(step=step, moves_made=moves_made)
        if step >= len(self.steps):
            return trace
        frames, place = list[Frame](), self.steps[step]
        while place.call != NO_CALL:
            frames.insert(0, Frame(RecordedCall(self, place.call), place.line - 1))
            place = self.tree.calls[place.call].caller
        line, is_return = self.steps[step].line, step in self.attempt.run.recording.return_steps
        return self._with_caption(
            trace._replace(
                line=line - 1 if line else None, frames=tuple(frames), is_return=is_return
            )
        )

    def moves_before(self, step: int) -> int:
        return bisect_left(self._move_steps, step)

    def moves_to_reach(self, position: str, cursor: int) -> int:
        return cursor

    def step_of_move(self, number: int) -> int:
        return self._move_steps[number - 1]

    def step_after_move(self, number: int) -> int:
        if number and number == len(self.moves):
            return self.last_step
        if number:
            return min(self.step_of_move(number) + 1, self.step_of_move(number + 1))
        call = self.outermost_call  # The lines before it only set the scene.
        first = max(0, call.steps.start - 1) if call else 0
        return min(first, self.last_step, *self._move_steps[:1])

    def _end(self) -> int:
        failure, call = self.attempt.failure, self.outermost_call
        if not failure:
            return len(self.steps)
        if failure.cause is Cause.ENDLESS_RECURSION and call:
            for _ in range(min(call.disks, MAX_DISKS) + _LEVELS_PAST_THE_BASE):
                call = next(reversed(call.inner_calls), call)
            return max([call.steps.start, *self._move_steps[-1:]])
        return max(0, len(self.steps) - 1)

    def _with_caption(self, trace: Trace) -> Trace:
        """Add what the step does, if it moves a disk, makes a call or returns."""
        next_step = trace.step + 1
        if self.moves_before(next_step) > trace.moves_made:
            disk, source, target = self.moves[trace.moves_made]
            caption = Message(
                "Move {number}: disk {disk} from {source} to {target}",
                number=trace.moves_made + 1,
                disk=disk,
                source=source,
                target=target,
            )
            return trace._replace(caption=caption, disks=range(disk, disk + 1))
        if trace.is_return and trace.frames:
            return trace._replace(
                caption=Message("{call} returns", call=trace.frames[-1].call.text)
            )
        number = self.steps[next_step].call if next_step < len(self.steps) else NO_CALL
        if number != NO_CALL and self.tree.calls[number].first_step == next_step:
            call = RecordedCall(self, number)
            caption = Message("This line calls {call}", call=call.text)
            return trace._replace(caption=caption, disks=range(1, min(call.disks, MAX_DISKS) + 1))
        return trace

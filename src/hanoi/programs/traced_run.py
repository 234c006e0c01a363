"""A recorded run of a student's program, in the terms that the Code screen steps through."""

from __future__ import annotations

from bisect import bisect_left
from typing import NamedTuple

from hanoi.core import Move
from hanoi.core.message import Message, quoted
from hanoi.core.puzzle import MAX_DISKS
from hanoi.programs.attempt import Attempt
from hanoi.programs.recording import NO_CALL, Call, Cause
from hanoi.recursion.trace import Frame, Trace

_LONGEST_CALL = 60
_LEVELS_PAST_THE_BASE = 3  # Of an endless recursion, which is enough to see it.


class RecordedCall(NamedTuple):
    run: TracedRun
    number: int  # Its index among the recording's calls.

    @property
    def _call(self) -> Call:
        return self.run.attempt.recording.calls[self.number]

    @property
    def text(self) -> str:
        return quoted(self._call.text, _LONGEST_CALL)

    @property
    def disks(self) -> int:
        return self._call.count or 0

    @property
    def is_recursive(self) -> bool:
        return self._call.count is not None

    @property
    def peg_roles(self) -> dict[str, str]:
        attempt, roles = self.run.attempt, dict[str, list[str]]()
        names = attempt.recording.outline.pegs if attempt.recording.outline else ()
        for name, value in zip(names, self._call.pegs, strict=False):
            if value in attempt.letter_of_peg:
                roles.setdefault(attempt.letter_of_peg[value], []).append(name)
        return {peg: ", ".join(names) for peg, names in roles.items()}

    @property
    def steps(self) -> range:
        """One that never returned is still under way after the last step."""
        return range(self._call.first_step, self._call.end_step or self.run.step_count + 1)

    @property
    def moves(self) -> range:
        return range(
            self.run.moves_before(self.steps.start), self.run.moves_before(self.steps.stop)
        )

    @property
    def inner_calls(self) -> list[RecordedCall]:
        inner = self.run.attempt.evidence.inner_calls.get(self.number, ())
        return [RecordedCall(self.run, number) for number in inner]


class TracedRun:
    """Owns the step of each legal move, and the steps at which to open and to stop."""

    def __init__(self, source: str, attempt: Attempt) -> None:
        self.attempt = attempt
        self._source = source
        recording, report = attempt.recording, attempt.report
        self.step_count = len(recording.step_lines)
        self.moves: list[Move] = list(report.legal_moves()) if report.puzzle else []
        all_move_steps = self._steps_of_all_moves()
        self._move_steps = all_move_steps[: len(self.moves)]
        self.last_step = self._last_step(all_move_steps)
        self.wrong_move = report.move  # Counted from 1.
        if not report.move and report.diagnosis != "wrong-peg":
            self.wrong_move = report.first_wasted
        self.opening_step = self.last_step
        if attempt.verdict == "optimal":
            self.opening_step = self.step_after_move(0)
        elif self.wrong_move and not recording.failure:
            self.opening_step = all_move_steps[self.wrong_move - 1]

    @property
    def outermost_call(self) -> RecordedCall | None:
        recording = self.attempt.recording
        return RecordedCall(self, recording.outermost) if recording.outline else None

    def trace(self, step: int) -> Trace:
        recording, moves_made = self.attempt.recording, self.moves_before(step)
        if step >= self.last_step:
            moves_made = len(self.moves)  # The step with the wrong move may make right ones first.
        if step >= self.step_count:
            return Trace(self._source, None, (), step, moves_made)
        frames, number, line = [], recording.step_calls[step], recording.step_lines[step]
        while number != NO_CALL:
            frames.append(Frame(RecordedCall(self, number), line - 1))
            number, line = recording.calls[number].caller, recording.calls[number].caller_line
        trace = Trace(
            self._source,
            recording.step_lines[step] - 1,
            tuple(reversed(frames)),
            step,
            moves_made,
            is_return=step in recording.return_steps,
        )
        return self._with_caption(trace)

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
        return min(max(0, call.steps.start - 1), self.last_step) if call else 0

    def _steps_of_all_moves(self) -> list[int]:
        """Moves that were not traced, such as another process's, count as the last step's."""
        last, attempt = max(0, self.step_count - 1), self.attempt
        return [min(place.step, last) for place in attempt.places] or [last] * len(attempt.routes)

    def _last_step(self, all_move_steps: list[int]) -> int:
        failure, illegal_move = self.attempt.recording.failure, self.attempt.report.move
        if illegal_move:
            return all_move_steps[illegal_move - 1]
        if not failure:
            return self.step_count
        if failure.cause is Cause.ENDLESS_RECURSION and (call := self.outermost_call):
            for _ in range(call.disks + _LEVELS_PAST_THE_BASE):
                endless = (
                    inner for inner in call.inner_calls if inner.steps.stop > self.step_count
                )
                call = next(endless, call)
            return max([call.steps.start, *self._move_steps[-1:]])
        return max(0, self.step_count - 1)

    def _with_caption(self, trace: Trace) -> Trace:
        """What the step does, if it moves a disk, makes a call or returns."""
        next_step, recording = trace.step + 1, self.attempt.recording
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
        if trace.is_return:
            return trace._replace(
                caption=Message("{call} returns", call=trace.frames[-1].call.text)
            )
        number = recording.step_calls[next_step] if next_step < self.step_count else NO_CALL
        if number != NO_CALL and recording.calls[number].first_step == next_step:
            call = RecordedCall(self, number)
            caption = Message("This line calls {call}", call=call.text)
            return trace._replace(caption=caption, disks=range(1, min(call.disks, MAX_DISKS) + 1))
        return trace

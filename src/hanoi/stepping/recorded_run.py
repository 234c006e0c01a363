"""Lets the stepper move through a recording of someone's program, and the moves that it made.

A "step" is one line that the program ran. `RecordedRun` works out which step made each move, and
what the call stack was at any step.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from hanoi.core.board import Move
from hanoi.core.message import Message, printable
from hanoi.core.puzzle import MAX_DISKS
from hanoi.stepping.call_tree import CallTree
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.recording import NO_CALL, Moment

_LONGEST_CALL = 60
_LEVELS_PAST_THE_BASE = 3  # This much of an endless recursion is enough to see it.


class RunEnd(Enum):
    """Says how a run ended, which decides the step at which stepping stops."""

    NORMAL_END = auto()
    ILLEGAL_MOVE = auto()
    FAILURE = auto()
    ENDLESS_RECURSION = auto()


class RecordedCall(NamedTuple):
    """Describes one call of a recorded run. `SteppableCall` documents its properties."""

    run: RecordedRun
    number: int  # This is its index among the recording's calls.

    @property
    def text(self) -> str:
        return printable(self.run.tree.calls[self.number].text, _LONGEST_CALL)

    @property
    def disks(self) -> int:
        count = self.run.tree.count_of(self.number) if self.is_recursive else 0
        return len(self.moves).bit_length() if count is None else count

    @property
    def is_recursive(self) -> bool:
        return self.number in self.run.tree.inner_calls

    @property
    def peg_roles(self) -> dict[str, str]:
        tree = self.run.tree
        if not (tree.function and self.is_recursive):
            return {}
        roles = defaultdict(list)
        for name in tree.function.pegs:
            if letter := self.run.letters.get(tree.calls[self.number].value_of(name)):
                roles[letter].append(name)
        return {peg: printable(", ".join(names)) for peg, names in roles.items()}

    @property
    def steps(self) -> range:
        call = self.run.tree.calls[self.number]
        # A call that never returned is still under way after the last step.
        return range(call.first_step, call.end_step or len(self.run.steps) + 1)

    @property
    def moves(self) -> range:
        steps = self.steps
        return range(self.run.moves_before(steps.start), self.run.moves_before(steps.stop))

    @property
    def inner_calls(self) -> list[RecordedCall]:
        inner = self.run.tree.inner_calls.get(self.number, ())
        return [RecordedCall(self.run, number) for number in inner]


class RecordedRun:
    """Knows which step makes each move. `SteppableRun` documents its public methods."""

    def __init__(
        self,
        listing: ProgramState,
        tree: CallTree,
        *,
        outermost: int | None,
        letters: Mapping[str, str],
        moves: Sequence[Move],
        moments: Sequence[Moment | None],
        end: RunEnd,
    ) -> None:
        """`moves` are the legal moves. `moments` tell when the first moves were made, legal or not.

        `letters` has the peg that each of the program's values stands for.
        """
        self.tree = tree
        self.letters = letters
        self.moves = moves
        self.outermost_call = None if outermost is None else RecordedCall(self, outermost)
        self._listing = listing
        moves_tried = len(moves) + 1 if end is RunEnd.ILLEGAL_MOVE else len(moves)
        if tree.recording.steps:
            self.steps = tree.recording.steps
            traced = [moment.step for moment in moments if moment]
        else:  # Without a recording, each move is a step.
            self.steps = [Moment(step, NO_CALL, 0) for step in range(moves_tried)]
            traced = list(range(moves_tried))
        untraced = [len(self.steps) - 1] * moves_tried  # These are all put on the last step.
        self._steps_of_moves = list(accumulate([*traced, *untraced], max))[:moves_tried]
        self.last_step = self._step_to_stop_at(end)

    def state_at(self, step: int) -> ProgramState:
        # The step with the wrong move may make right ones first.
        moves_made = len(self.moves) if step >= self.last_step else self.moves_before(step)
        state = self._listing._replace(step=step, moves_made=moves_made)
        if step >= len(self.steps):
            return state
        moment = self.steps[step]
        state = state._replace(
            line=moment.line - 1 if moment.line else None,
            frames=self._frames_at(moment),
            is_return=step in self.tree.recording.return_steps,
        )
        return self._with_caption(state)

    def moves_before(self, step: int) -> int:
        """Return how many legal moves have been made before this step."""
        return bisect_left(self._steps_of_moves, step, hi=len(self.moves))

    def moves_to_reach(self, position: str, cursor: int) -> int:
        return cursor

    def step_of_move(self, number: int) -> int:
        return self._steps_of_moves[min(number, len(self._steps_of_moves)) - 1]

    def step_after_move(self, number: int) -> int:
        if number and number == len(self.moves):
            return self.last_step
        if number:
            return min(self.step_of_move(number) + 1, self.step_of_move(number + 1))
        call = self.outermost_call  # The lines before it only set the scene.
        first = max(0, call.steps.start - 1) if call else 0
        return min(first, self.last_step, *self._steps_of_moves[:1])

    def _step_to_stop_at(self, end: RunEnd) -> int:
        if end is RunEnd.NORMAL_END:
            return len(self.steps)
        if end is RunEnd.ILLEGAL_MOVE:
            return self._steps_of_moves[-1]
        if end is RunEnd.ENDLESS_RECURSION and (call := self.outermost_call):
            for _ in range(min(call.disks, MAX_DISKS) + _LEVELS_PAST_THE_BASE):
                call = next(reversed(call.inner_calls), call)
            return max([call.steps.start, *self._steps_of_moves[-1:]])
        return max(0, len(self.steps) - 1)

    def _frames_at(self, moment: Moment) -> tuple[StackFrame, ...]:
        frames = []
        while moment.call != NO_CALL:
            frames.append(StackFrame(RecordedCall(self, moment.call), moment.line - 1))
            moment = self.tree.calls[moment.call].caller
        return tuple(reversed(frames))

    def _with_caption(self, state: ProgramState) -> ProgramState:
        """Add what the step does, if it moves a disk, makes a call or returns."""
        next_step = state.step + 1
        if self.moves_before(next_step) > state.moves_made:
            disk, source, target = self.moves[state.moves_made]
            caption = Message(
                "Move {number}: disk {disk} from {source} to {target}",
                number=state.moves_made + 1,
                disk=disk,
                source=source,
                target=target,
            )
            return state._replace(caption=caption, disks=range(disk, disk + 1))
        if state.is_return and state.frames:
            caption = Message("{call} returns", call=state.frames[-1].call.text)
            return state._replace(caption=caption)
        number = self.steps[next_step].call if next_step < len(self.steps) else NO_CALL
        if number != NO_CALL and self.tree.calls[number].first_step == next_step:
            call = RecordedCall(self, number)
            caption = Message("This line calls {call}", call=call.text)
            return state._replace(caption=caption, disks=range(1, min(call.disks, MAX_DISKS) + 1))
        return state

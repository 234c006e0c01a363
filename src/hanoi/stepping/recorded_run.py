"""Lets the stepper move through a recording of someone's program, and the moves that it made.

A "step" is one line that the program ran. `RecordedRun` works out which step made each move, and
what the call stack was at any step. A `Moment` is a step's index together with its call and line.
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
_LEVELS_PAST_THE_BASE = 3  # An endless recursion is shown this many calls past its base case.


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
        count = self.run.tree.disks_given_to(self.number) if self.is_recursive else 0
        if count is None:
            return len(self.moves).bit_length()  # A tower of n disks takes 2^n - 1 moves.
        return count

    @property
    def is_recursive(self) -> bool:
        return self.number in self.run.tree.inner_calls

    @property
    def peg_roles(self) -> dict[str, str]:
        """Return the parameter that holds each peg in this call, as in {"A": "source"}."""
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
        """Work out the step of each move, and the step at which stepping stops.

        `listing` holds the program's source, and `outermost` is the index of the call that moves
        the whole tower. `letters` has the peg for each of the program's values, as in {"1": "A"}.
        `moves` are the legal moves. `moments` tell when each move was tried, including an illegal
        one. There are fewer moments than moves if the recording stopped early.
        """
        self.tree = tree
        self.letters = letters
        self.moves = moves
        self.outermost_call = None if outermost is None else RecordedCall(self, outermost)
        self._listing = listing
        moves_tried = len(moves) + 1 if end is RunEnd.ILLEGAL_MOVE else len(moves)
        if tree.recording.steps:
            self.steps = tree.recording.steps
            known_steps = [moment.step for moment in moments if moment]
        else:  # Without a recording, each move is a step.
            self.steps = [Moment(step, NO_CALL, 0) for step in range(moves_tried)]
            known_steps = list(range(moves_tried))
        self._steps_of_moves = _step_for_each_move(known_steps, moves_tried, len(self.steps) - 1)
        self.last_step = self._step_to_stop_at(end)

    def state_at(self, step: int) -> ProgramState:
        # The last step shows every legal move, since one line can make some before an illegal one.
        moves_made = len(self.moves) if step >= self.last_step else self.moves_before(step)
        state = self._listing._replace(step=step, moves_made=moves_made)
        if step >= len(self.steps):
            return state
        # A moment counts lines from 1 and has 0 for another file, but a state counts from 0.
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
        return cursor  # The board holds only this run's moves, so its count is the run's count.

    def step_of_move(self, number: int) -> int:
        """Return the step that makes a move. The first move has the number 1."""
        return self._steps_of_moves[min(number, len(self._steps_of_moves)) - 1]

    def step_after_move(self, number: int) -> int:
        if number == 0:
            return self._step_to_start_at()
        if number == len(self.moves):
            return self.last_step
        # One step can make several moves, so do not go past the step of the next move.
        return min(self.step_of_move(number) + 1, self.step_of_move(number + 1))

    def _step_to_start_at(self) -> int:
        """Return the step that makes the outermost call, unless a move or the end comes earlier."""
        call = self.outermost_call
        step = max(0, call.steps.start - 1) if call else 0
        if self._steps_of_moves:
            step = min(step, self._steps_of_moves[0])
        return min(step, self.last_step)

    def _step_to_stop_at(self, end: RunEnd) -> int:
        if end is RunEnd.NORMAL_END:
            return len(self.steps)
        if end is RunEnd.ILLEGAL_MOVE:
            return self._steps_of_moves[-1]
        if end is RunEnd.ENDLESS_RECURSION and (call := self.outermost_call):
            # Stop a few calls deeper than a correct program would go, but not before the last move.
            for _ in range(min(call.disks, MAX_DISKS) + _LEVELS_PAST_THE_BASE):
                if inner_calls := call.inner_calls:
                    call = inner_calls[-1]
            step_of_last_move = self._steps_of_moves[-1] if self._steps_of_moves else 0
            return max(call.steps.start, step_of_last_move)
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
        # This step makes a call if the next step is the first step of a call.
        next_call = self.steps[next_step].call if next_step < len(self.steps) else NO_CALL
        if next_call != NO_CALL and self.tree.calls[next_call].first_step == next_step:
            call = RecordedCall(self, next_call)
            caption = Message("This line calls {call}", call=call.text)
            return state._replace(caption=caption, disks=range(1, min(call.disks, MAX_DISKS) + 1))
        return state


def _step_for_each_move(known_steps: list[int], move_count: int, final_step: int) -> list[int]:
    """Return each move's step, given those of the first moves. The rest get the final step.

    No move gets an earlier step than the move before it. So the known steps [4, 2, 7], for four
    moves and the final step 9, give [4, 4, 7, 9].
    """
    unknown_count = move_count - len(known_steps)
    steps = known_steps[:move_count] + [final_step] * unknown_count
    return list(accumulate(steps, max))

"""Presents the recording of a student's program as a run that the stepper can go through.

Each line that the program ran is one step. The marker has already found the program's moves, and
`RecordedRun` matches them with the steps. For example, if step 12 printed the first move, then
`state_at(12)` returns that line, the call stack, and the caption "Move 1: disk 1 from A to C".

Steps are counted from 0, and moves from 1. A `Moment` is a step together with its call and its
line. The "outermost call", such as `hanoi(3, …)`, is the one that starts the recursion.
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
from hanoi.stepping.recording import NO_CALL, Moment, TracedCall

_LONGEST_CALL_TEXT = 60
_CALLS_PAST_THE_BASE_CASE = 3  # An endless recursion is shown this many calls past its base case.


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
    def _traced(self) -> TracedCall:
        return self.run.tree.calls[self.number]

    @property
    def text(self) -> str:
        return printable(self._traced.text, _LONGEST_CALL_TEXT)

    @property
    def disks(self) -> int:
        if not self.is_recursive:
            return 0
        disks_given = self.run.tree.disks_given_to(self.number)
        if disks_given is None:
            return len(self.moves).bit_length()  # A tower of n disks takes 2^n - 1 moves.
        return disks_given

    @property
    def is_recursive(self) -> bool:
        # That dictionary has a key for each call of the recursive function, and none for a helper.
        return self.number in self.run.tree.inner_calls

    @property
    def peg_roles(self) -> dict[str, str]:
        """Return the parameter that holds each peg in this call, as in {"A": "source"}."""
        function = self.run.tree.function
        if not (function and self.is_recursive):
            return {}
        parameters_by_peg = defaultdict(list)  # A faulty call may have one peg in two parameters.
        for parameter in function.pegs:
            if peg := self.run.letters.get(self._traced.value_of(parameter)):
                parameters_by_peg[peg].append(parameter)
        return {peg: printable(", ".join(names)) for peg, names in parameters_by_peg.items()}

    @property
    def steps(self) -> range:
        # A call that never returned is still under way after the last step.
        end_step = self._traced.end_step or len(self.run.steps) + 1
        return range(self._traced.first_step, end_step)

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

        Args:
            listing: A state that holds only the program's source. Every state is built on it.
            outermost: The index of the call that moves the whole tower, if there is one.
            letters: Our peg for each of the program's peg names, as in {"left": "A"}.
            moves: The legal moves.
            moments: When each move was made, including an illegal last one. The list is shorter
                if the recording was cut short.
        """
        self._listing = listing
        self.tree = tree
        self.letters = letters
        self.moves = moves
        self.outermost_call = None if outermost is None else RecordedCall(self, outermost)

        # `_move_steps` has the step of each legal move, and then that of the illegal one, if any.
        moves_tried = len(moves) + 1 if end is RunEnd.ILLEGAL_MOVE else len(moves)
        if tree.recording.steps:
            self.steps = tree.recording.steps
            self._move_steps = _step_for_each_move(moments, moves_tried, len(self.steps) - 1)
        else:  # The program could not be traced, so each move becomes one step, with no line.
            self.steps = [Moment(step, NO_CALL, line=0) for step in range(moves_tried)]
            self._move_steps = list(range(moves_tried))
        self.last_step = self._step_to_stop_at(end)

    def state_at(self, step: int) -> ProgramState:
        # A state shows the moves that were made before its step. But the last step may make legal
        # moves and then an illegal one, all in one line, and the board must show those legal ones.
        moves_made = len(self.moves) if step >= self.last_step else self.moves_before(step)
        state = self._listing._replace(step=step, moves_made=moves_made)
        if step >= len(self.steps):  # The program has ended.
            return state
        # A recording counts lines from 1, but a `ProgramState` counts them from 0.
        moment = self.steps[step]
        state = state._replace(
            line=moment.line - 1 if moment.line else None,
            frames=self._frames_at(moment),
            is_return=step in self.tree.recording.return_steps,
        )
        return self._with_caption(state)

    def moves_before(self, step: int) -> int:
        """Return how many legal moves have been made before this step."""
        return bisect_left(self._move_steps, step, hi=len(self.moves))  # `hi` omits an illegal one.

    def moves_to_reach(self, position: str, cursor: int) -> int:
        # The user cannot move disks here, so the `cursor` moves on the board are all the program's.
        return cursor

    def step_of_move(self, number: int) -> int:
        """Return the step that makes a move. A number beyond the last move means the last move."""
        return self._move_steps[min(number, len(self._move_steps)) - 1]

    def step_after_move(self, number: int) -> int:
        if number == 0:
            return self._step_to_start_at()
        if number == len(self.moves):
            return self.last_step
        # One step can make several moves, so do not go past the step of the next move.
        return min(self.step_of_move(number) + 1, self.step_of_move(number + 1))

    def _step_to_start_at(self) -> int:
        """Return the step at which stepping begins: the line that makes the outermost call.

        That skips the lines that only set the program up, but never a move or the run's end.
        """
        call = self.outermost_call
        step = max(0, call.steps.start - 1) if call else 0
        if self._move_steps:
            step = min(step, self._move_steps[0])
        return min(step, self.last_step)

    def _step_to_stop_at(self, end: RunEnd) -> int:
        if end is RunEnd.NORMAL_END:
            return len(self.steps)  # This is one past the final line, where the program has ended.
        if end is RunEnd.ILLEGAL_MOVE:
            return self._move_steps[-1]
        if end is RunEnd.ENDLESS_RECURSION and self.outermost_call:
            # Stop once it is plain that the calls go too deep, but not before the last move.
            too_deep = _call_past_the_base_case(self.outermost_call)
            step_of_last_move = self._move_steps[-1] if self._move_steps else 0
            return max(too_deep.steps.start, step_of_last_move)
        return max(0, len(self.steps) - 1)  # The program failed on the last line that it ran.

    def _frames_at(self, moment: Moment) -> tuple[StackFrame, ...]:
        """Return the call stack, outermost call first, by going from each call to its caller."""
        frames = []
        while moment.call != NO_CALL:
            frames.append(StackFrame(RecordedCall(self, moment.call), moment.line - 1))
            moment = self.tree.calls[moment.call].caller
        return tuple(reversed(frames))

    def _with_caption(self, state: ProgramState) -> ProgramState:
        """If the step moves a disk, returns or makes a call, add a caption and the disks moved."""
        makes_a_move = self.moves_before(state.step + 1) > state.moves_made
        if makes_a_move:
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
        if call := self._call_that_begins_at(state.step + 1):
            caption = Message("This line calls {call}", call=call.text)
            return state._replace(caption=caption, disks=range(1, min(call.disks, MAX_DISKS) + 1))
        return state

    def _call_that_begins_at(self, step: int) -> RecordedCall | None:
        if step >= len(self.steps) or self.steps[step].call == NO_CALL:
            return None
        call = RecordedCall(self, self.steps[step].call)
        return call if call.steps.start == step else None


def _call_past_the_base_case(outermost: RecordedCall) -> RecordedCall:
    """Follow an endless recursion down, a few calls deeper than a right program would go."""
    call = outermost
    for _ in range(min(outermost.disks, MAX_DISKS) + _CALLS_PAST_THE_BASE_CASE):
        if inner_calls := call.inner_calls:
            call = inner_calls[-1]  # The last inner call is the one that never returned.
    return call


def _step_for_each_move(
    moments: Sequence[Moment | None], move_count: int, final_step: int
) -> list[int]:
    """Return the step of each move. Moves that the tracer did not see get the final step.

    No move gets an earlier step than the move before it. So moments at the steps 4, 2 and 7, with
    four moves and the final step 9, give [4, 4, 7, 9].
    """
    known_steps = [moment.step for moment in moments if moment][:move_count]
    unknown_count = move_count - len(known_steps)
    return list(accumulate(known_steps + [final_step] * unknown_count, max))

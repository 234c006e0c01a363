"""Presents the recording of a student's program as a run that the stepper can go through.

Each line that the program ran is one step. The marker has already found the program's moves, and
`RecordedRun` matches them with the steps. A run with one disk may look like this:

    step  line that is about to run      moves made  caption
    0     def hanoi(n, a, b, c):         0
    1     hanoi(1, "A", "B", "C")        0           This line calls hanoi(1, A, B, C)
    2         if n == 1:                 0
    3             print(a, c)            0           Move 1: disk 1 from A to C
    4             return                 1           hanoi(1, A, B, C) returns
    5     (the program has ended)        1

`state_at(step)` returns one such row, with the call stack. Stepping begins at step 1, which makes
the "outermost call", the one that starts the recursion. It cannot go beyond `last_step`. That is 5
here, but in a program that fails or makes an illegal move, it is the step at which that happens.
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
from hanoi.stepping.recording import NO_CALL, TracedCall, TracePoint

_LONGEST_CALL_TEXT = 60
_CALLS_PAST_THE_BASE_CASE = 3  # An endless recursion is shown this many calls past its base case.


class RunEnd(Enum):
    """Says how a run ended, which decides the step at which stepping stops."""

    NORMAL_END = auto()
    ILLEGAL_MOVE = auto()
    FAILURE = auto()
    ENDLESS_RECURSION = auto()


class RecordedCall(NamedTuple):
    """Describes one call of a recorded run. It is a `SteppableCall`."""

    run: RecordedRun
    call_index: int  # This is its index in `run.tree.calls`.

    @property
    def _traced(self) -> TracedCall:
        return self.run.tree.calls[self.call_index]

    @property
    def text(self) -> str:
        return printable(self._traced.text, _LONGEST_CALL_TEXT)

    @property
    def disks(self) -> int:
        """Return how many disks the call is to move."""
        if not self.is_solver_call:
            return 0
        disks_given = self.run.tree.disks_given_to(self.call_index)
        if disks_given is None:
            return len(self.moves).bit_length()  # A tower of n disks takes 2^n - 1 moves.
        return disks_given

    @property
    def is_solver_call(self) -> bool:
        return self.run.tree.is_call_of_function(self.call_index)

    @property
    def peg_roles(self) -> dict[str, str]:
        """Return the parameter that holds each peg in this call, as in {"A": "source"}."""
        function = self.run.tree.function
        if function is None or not self.is_solver_call:
            return {}
        parameters_by_peg = defaultdict(list)  # A faulty call may have one peg in two parameters.
        for parameter in function.pegs:
            if peg := self.run.letters.get(self._traced.value_of(parameter)):
                parameters_by_peg[peg].append(parameter)
        return {peg: printable(", ".join(names)) for peg, names in parameters_by_peg.items()}

    @property
    def steps(self) -> range:
        """Return the steps at which the call is under way. In the example, they are 2, 3 and 4."""
        call = self._traced
        if call.end_step is None:  # It never returned, so include the row "the program has ended".
            return range(call.first_step, self.run.step_count + 1)
        return range(call.first_step, call.end_step)

    @property
    def moves(self) -> range:
        """Return the indexes in `run.moves` of the moves that are made during the call."""
        steps = self.steps
        return range(self.run.moves_before(steps.start), self.run.moves_before(steps.stop))

    @property
    def inner_calls(self) -> list[RecordedCall]:
        inner = self.run.tree.inner_calls.get(self.call_index, ())
        return [RecordedCall(self.run, index) for index in inner]


class RecordedRun:
    """Knows which step makes each move. It is a `SteppableRun`."""

    def __init__(
        self,
        blank_state: ProgramState,
        tree: CallTree,
        *,
        outermost: int | None,
        letters: Mapping[str, str],
        moves: Sequence[Move],
        move_trace_points: Sequence[TracePoint | None],
        end: RunEnd,
    ) -> None:
        """Work out the step of each move, and the step at which stepping stops.

        Args:
            blank_state: A state with the program's source, and nothing about any step.
            tree: The recording, with its calls arranged as a tree.
            outermost: The index of the call that moves the whole tower, if there is one.
            letters: Our peg for each of the program's peg names, as in {"left": "A"}.
            moves: The legal moves.
            move_trace_points: When each move was made, including an illegal last one. Where the
                tracer did not see a move, the list has None or ends early.
        """
        self._blank_state = blank_state
        self.tree = tree
        self.letters = letters
        self.moves = moves
        self.outermost_call = None if outermost is None else RecordedCall(self, outermost)

        moves_tried = len(moves) + 1 if end is RunEnd.ILLEGAL_MOVE else len(moves)
        # A `TracePoint` says which call and which line run at a step.
        self._point_at_step = tree.recording.steps
        if not self._point_at_step:  # The program could not be traced, so each move becomes a step.
            self._point_at_step = [TracePoint(step, NO_CALL, line=0) for step in range(moves_tried)]
            move_trace_points = self._point_at_step
        self.step_count = len(self._point_at_step)
        # This has the step of each legal move, and then that of the illegal one, if any.
        self._move_steps = _steps_of_moves(move_trace_points, moves_tried, self.step_count)
        self.last_step = self._find_last_step(end)

    def state_at(self, step: int) -> ProgramState:
        """Return the program's state just before the step runs."""
        # The player cannot run the last step, so any legal moves of that line are shown already.
        moves_made = len(self.moves) if step >= self.last_step else self.moves_before(step)
        state = self._blank_state._replace(step=step, moves_made=moves_made)
        if step >= self.step_count:
            return state
        point = self._point_at_step[step]
        stack = self.tree.recording.stack_at(point)
        # A recording counts lines from 1, but a `ProgramState` counts them from 0.
        state = state._replace(
            line=point.line - 1 if point.line else None,
            frames=tuple(StackFrame(RecordedCall(self, at.call), at.line - 1) for at in stack),
            is_return=step in self.tree.recording.return_steps,
        )
        return self._with_caption(state)

    def moves_before(self, step: int) -> int:
        """Return how many legal moves have been made before this step."""
        return bisect_left(self._move_steps, step, hi=len(self.moves))  # `hi` omits an illegal one.

    def moves_to_reach(self, position: str, moves_on_board: int) -> int:
        """`SteppableRun` requires this. Here the program has made every move on the board."""
        return moves_on_board

    def step_of_move(self, number: int) -> int:
        """Return the step of move `number`, counted from 1, or of the last move if there are fewer.

        A very long run has more moves than are shown, and its wrong move may be among the rest.
        """
        return self._move_steps[min(number, len(self._move_steps)) - 1]

    def step_after_move(self, number: int) -> int:
        """Return the step to show when the board has stopped after `number` moves."""
        if number == 0:
            return self._find_first_step()
        if number == len(self.moves):
            return self.last_step
        # One step can make several moves, so do not go past the step of the next move.
        return min(self.step_of_move(number) + 1, self.step_of_move(number + 1))

    def _find_first_step(self) -> int:
        """Return the step that makes the outermost call, unless a move or the end comes sooner."""
        call = self.outermost_call
        calling_step = max(0, call.steps.start - 1) if call else 0
        first_move_step = self._move_steps[0] if self._move_steps else self.last_step
        return min(calling_step, first_move_step, self.last_step)

    def _find_last_step(self, end: RunEnd) -> int:
        if end is RunEnd.NORMAL_END:
            return self.step_count
        if end is RunEnd.ILLEGAL_MOVE:
            return self._move_steps[-1]
        if end is RunEnd.ENDLESS_RECURSION and self.outermost_call:
            # Stop once it is plain that the calls go too deep, but show every move.
            too_deep = _call_past_the_base_case(self.outermost_call)
            return max([too_deep.steps.start, *self._move_steps])
        return max(0, self.step_count - 1)  # It failed on the last line that it ran.

    def _with_caption(self, state: ProgramState) -> ProgramState:
        """Caption a move, a return or a call, and add the disks that the line is about to move."""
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
        if step >= self.step_count or self._point_at_step[step].call == NO_CALL:
            return None
        call = RecordedCall(self, self._point_at_step[step].call)
        return call if call.steps.start == step else None


def _call_past_the_base_case(outermost: RecordedCall) -> RecordedCall:
    """Follow an endless recursion down, a few calls deeper than a right program would go."""
    call = outermost
    for _ in range(min(outermost.disks, MAX_DISKS) + _CALLS_PAST_THE_BASE_CASE):
        if inner_calls := call.inner_calls:
            call = inner_calls[-1]  # The last inner call is the one that never returned.
    return call


def _steps_of_moves(
    points: Sequence[TracePoint | None], move_count: int, step_count: int
) -> list[int]:
    """Return the step of each move. For example, in a run with the steps 0 to 9:

        seen by the tracer at the steps   4  2  None  7  None
        result                            4  4  7     7  9

    An unseen move gets the step of the next move that was seen, or else the last step. And no move
    comes before the previous one, although a program may build its list of moves in another order.
    """
    seen = {index: point.step for index, point in enumerate(points) if point}
    steps_backwards = []
    step = step_count - 1
    for index in reversed(range(move_count)):
        step = seen.get(index, step)
        steps_backwards.append(step)
    return list(accumulate(reversed(steps_backwards), max))

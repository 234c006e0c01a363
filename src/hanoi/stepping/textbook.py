"""Calculates the run of the standard recursive solution, so that it can be stepped through.

The function is never really run, because its run can have 2^65 steps. A "step" is one line that it
runs. Its text is in `sources.py`, and `TextbookLine` names the lines. With two disks, they are:

    step  call               line          moves made before it
    0     hanoi(2, A, B, C)  FIRST_CALL    0
    1     hanoi(1, A, C, B)    BASE_CASE   0    This line moves disk 1.
    2     hanoi(1, A, C, B)    RETURN      1
    3     hanoi(2, A, B, C)  MOVE          1    This line moves disk 2.
    4     hanoi(2, A, B, C)  SECOND_CALL   2
    5     hanoi(1, B, A, C)    BASE_CASE   2    This line moves disk 1.
    6     hanoi(1, B, A, C)    RETURN      3
    7     hanoi(2, A, B, C)  RETURN        3

We know how many steps each call takes, so any step is found by going down from the outermost call.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.sources import TextbookLine, TextbookSource


class TextbookCall(NamedTuple):
    """Describes one call of the function. It is a `SteppableCall`."""

    disks: int  # The call is to move this many disks.
    source: str
    via: str  # This is the spare peg.
    target: str
    base_case_disks: int  # The function stops calling itself at this many disks, which is 0 or 1.
    steps_before: int = 0
    moves_before: int = 0

    @property
    def text(self) -> str:
        return f"hanoi({self.disks}, {self.source}, {self.via}, {self.target})"

    @property
    def is_solver_call(self) -> bool:
        return True  # Stepping never goes into another function, such as `move`.

    @property
    def peg_roles(self) -> dict[str, str]:
        return {self.source: "source", self.via: "spare", self.target: "target"}

    @property
    def steps(self) -> range:
        """Return the call's steps. For `hanoi(1, B, A, C)` above, they are 5 and 6."""
        step_count = _step_count(self.disks, self.base_case_disks)
        return range(self.steps_before, self.steps_before + step_count)

    @property
    def moves(self) -> range:
        """Return the indexes of the call's moves, counted from 0."""
        return range(self.moves_before, self.moves_before + 2**self.disks - 1)

    @property
    def inner_calls(self) -> tuple[TextbookCall, ...]:
        disks, source, via, target, base_case, steps_before, moves_before = self
        if disks == base_case:
            return ()
        steps_before += 1  # This is the FIRST_CALL line.
        first = TextbookCall(disks - 1, source, target, via, base_case, steps_before, moves_before)
        steps_before = first.steps.stop + 2  # These are the MOVE line and the SECOND_CALL line.
        moves_before = first.moves.stop + 1
        second = TextbookCall(disks - 1, via, source, target, base_case, steps_before, moves_before)
        return first, second


@dataclass(frozen=True)
class TextbookRun:
    """Describes the run of the function on one whole tower. It is a `SteppableRun`."""

    outermost_call: TextbookCall
    function: TextbookSource

    @property
    def last_step(self) -> int:
        return self.outermost_call.steps.stop  # The run has ended at this step, which is 8 above.

    def state_at(self, step: int) -> ProgramState:
        """Return the function's state just before the step runs."""
        state = ProgramState(self.function.text, step=step, language=self.function.language)
        call = self.outermost_call
        if step >= self.last_step:
            return state._replace(moves_made=call.moves.stop)
        # Go from the outermost call into each running inner call, adding a frame for each.
        frames = []
        while True:
            line, moves_made, inner_call = _progress_of(call, step)
            frames.append(StackFrame(call, self.function.index_of(line)))
            if inner_call is None:
                break
            call = inner_call
        return state._replace(
            line=frames[-1].line,
            frames=tuple(frames),
            moves_made=moves_made,
            caption=_caption(call, line),
            disks=_disks_moved_by(call, line),
            is_return=line is TextbookLine.RETURN or call.disks == 0,
        )

    def moves_to_reach(self, position: str, moves_on_board: int) -> int | None:
        """Return how many moves the function needs to reach `position`, or None if it never does.

        `moves_on_board` is ignored, because the player may have reached the position another way.
        """
        call = self.outermost_call
        source, via, target = call.source, call.via, call.target
        moves = 0
        # Each disk's peg shows which inner call is running. The pegs are then swapped as that call
        # swaps them, and the next smaller disk is looked at in the same way.
        for disk in range(len(position), 0, -1):
            peg = position[disk - 1]
            if peg == source:  # This disk has yet to move: the first call is running.
                via, target = target, via
            elif peg == target:  # It has moved: the second call is running.
                source, via = via, source
                moves += 2 ** (disk - 1)  # These are the first call's moves, and the disk's own.
            else:  # A call never puts its largest disk on its spare peg.
                return None
        return moves

    def step_of_move(self, number: int) -> int:
        """Return the step that makes move `number`, counted from 1."""
        index = number - 1
        call = self.outermost_call
        while inner_calls := call.inner_calls:
            first, second = inner_calls
            if index in first.moves:
                call = first
            elif index in second.moves:
                call = second
            else:  # The call makes this move itself, in the step after its first inner call.
                return first.steps.stop
        return call.steps.start  # A base case makes its move in its first step.

    def step_after_move(self, number: int) -> int:
        """Return the step to show when the board has stopped after `number` moves."""
        if number == self.outermost_call.moves.stop:
            return self.last_step
        return self.step_of_move(number) + 1 if number else 0


def run_for(puzzle: Puzzle, function: TextbookSource) -> TextbookRun | None:
    """Return the function's run on a puzzle, or None if the function cannot solve that puzzle."""
    source, target = puzzle.start[0], puzzle.goal[0]
    if not puzzle.rules.is_classic or not puzzle.moves_a_whole_tower or source == target:
        return None
    via = puzzle.rules.spare(source, target)
    outermost_call = TextbookCall(puzzle.disks, source, via, target, function.base_case_disks)
    return TextbookRun(outermost_call, function)


@cache
def _step_count(disks: int, base_case_disks: int) -> int:
    """Return how many steps a call takes, with those of its inner calls."""
    if disks == base_case_disks:
        return 2 if disks else 1  # With no disk to move, the BASE_CASE line is also the return.
    return 4 + 2 * _step_count(disks - 1, base_case_disks)  # It has four lines and two inner calls.


def _progress_of(call: TextbookCall, step: int) -> tuple[TextbookLine, int, TextbookCall | None]:
    """Return how far a call has got at `step`.

    The result is the call's current line, the number of moves made before that line, and the inner
    call that is running, if there is one.
    """
    if call.disks == call.base_case_disks and step == call.steps.start:
        return TextbookLine.BASE_CASE, call.moves_before, None
    if step == call.steps.stop - 1:
        return TextbookLine.RETURN, call.moves.stop, None
    first, second = call.inner_calls
    # A line that makes a call has one step of its own, and then waits while that call runs.
    if step < first.steps.stop:
        running = first if step in first.steps else None
        return TextbookLine.FIRST_CALL, first.moves_before, running
    if step == first.steps.stop:
        return TextbookLine.MOVE, first.moves.stop, None
    running = second if step in second.steps else None
    return TextbookLine.SECOND_CALL, second.moves_before, running


def _disks_moved_by(call: TextbookCall, line: TextbookLine) -> range:
    """Return the numbers of the disks that the line moves. The smallest is disk 1."""
    if line in (TextbookLine.FIRST_CALL, TextbookLine.SECOND_CALL):
        return range(1, call.disks)
    if line is TextbookLine.RETURN or not call.disks:
        return range(0)
    return range(call.disks, call.disks + 1)


def _caption(call: TextbookCall, line: TextbookLine) -> Message:
    pegs = {"source": call.source, "via": call.via, "target": call.target}
    if not call.disks:
        return Message("No disks to move, so this call returns")
    if line is TextbookLine.RETURN:
        return Plural(
            "This call has moved its {n} disk to {target}, so it returns",
            "This call has moved its {n} disks to {target}, so it returns",
            n=call.disks,
            **pegs,
        )
    if line is TextbookLine.BASE_CASE:
        return Message("Only one disk: move it from {source} to {target}", **pegs)
    if line is TextbookLine.FIRST_CALL:
        return Plural(
            "Step 1 of 3: carry {n} smaller disk out of the way, from {source} to {via}",
            "Step 1 of 3: carry {n} smaller disks out of the way, from {source} to {via}",
            n=call.disks - 1,
            **pegs,
        )
    if line is TextbookLine.MOVE:
        return Message("Step 2 of 3: move disk {n} from {source} to {target}", n=call.disks, **pegs)
    return Plural(
        "Step 3 of 3: carry {n} smaller disk back on top, from {via} to {target}",
        "Step 3 of 3: carry {n} smaller disks back on top, from {via} to {target}",
        n=call.disks - 1,
        **pegs,
    )

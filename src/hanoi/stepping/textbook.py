"""The run of the textbook function, worked out by arithmetic since it can have 2^65 steps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from hanoi.core import Puzzle
from hanoi.core.message import Message, Plural
from hanoi.stepping.program_state import ProgramState, StackFrame
from hanoi.stepping.sources import TextbookLine, TextbookSource


class TextbookCall(NamedTuple):
    """A call of the function, and how many steps and moves come before it."""

    disks: int
    source: str
    via: str
    target: str
    smallest: int  # The number of disks at which the function stops calling itself.
    steps_before: int = 0
    moves_before: int = 0

    @property
    def text(self) -> str:
        return f"hanoi({self.disks}, {self.source}, {self.via}, {self.target})"

    @property
    def is_recursive(self) -> bool:
        return True

    @property
    def peg_roles(self) -> dict[str, str]:
        return {self.source: "source", self.via: "spare", self.target: "target"}

    @property
    def steps(self) -> range:
        # The smallest call takes a step for each disk and one to return. Any other takes four more
        # than twice those of the next smaller.
        count = (self.smallest + 5) * 2 ** (self.disks - self.smallest) - 4
        return range(self.steps_before, self.steps_before + count)

    @property
    def moves(self) -> range:
        return range(self.moves_before, self.moves_before + 2**self.disks - 1)

    @property
    def inner_calls(self) -> tuple[TextbookCall, ...]:
        if self.disks == self.smallest:
            return ()
        smaller, source, via, target, smallest = self.disks - 1, *self[1:5]
        first = TextbookCall(
            smaller, source, target, via, smallest, self.steps_before + 1, self.moves_before
        )
        # Between the two run the line with the move, and the line with the second call.
        steps_before, moves_before = first.steps.stop + 2, first.moves.stop + 1
        return first, TextbookCall(
            smaller, via, source, target, smallest, steps_before, moves_before
        )


@dataclass(frozen=True)
class TextbookRun:
    """The function called on one whole tower."""

    outermost_call: TextbookCall
    source: TextbookSource

    @property
    def last_step(self) -> int:
        return self.outermost_call.steps.stop

    def trace(self, step: int) -> ProgramState:
        call, frames, source = self.outermost_call, [], self.source
        trace = ProgramState(source.text, None, (), step, call.moves.stop, language=source.language)
        while step < self.last_step:
            line, moves_made, inner_call = _place_in(call, step)
            frames.append(StackFrame(call, source.index_of(line)))
            if inner_call is None:
                return trace._replace(
                    line=source.index_of(line),
                    frames=tuple(frames),
                    moves_made=moves_made,
                    caption=_caption(call, line),
                    disks=_disks_moved_by(call, line),
                    is_return=line is TextbookLine.RETURN or not call.disks,
                )
            call = inner_call
        return trace

    def moves_to_reach(self, position: str, cursor: int) -> int | None:
        """The player may have come another way, so only the position counts."""
        call = self.outermost_call
        source, via, target, moves = call.source, call.via, call.target, 0
        for disk in range(len(position), 0, -1):
            peg = position[disk - 1]
            if peg == source:  # This disk has yet to move: the first call is running.
                via, target = target, via
            elif peg == target:  # It has moved: the second call is running.
                source, via = via, source
                moves += 2 ** (disk - 1)
            else:
                return None
        return moves

    def step_of_move(self, number: int) -> int:
        call = self.outermost_call
        while inner_calls := call.inner_calls:
            first, second = inner_calls
            if number == second.moves_before:  # It is this call's own move.
                return first.steps.stop
            call = first if number < second.moves_before else second
        return call.steps.start

    def step_after_move(self, number: int) -> int:
        if number == self.outermost_call.moves.stop:
            return self.last_step
        return self.step_of_move(number) + 1 if number else 0


def run_for(puzzle: Puzzle, function: TextbookSource) -> TextbookRun | None:
    """None where the textbook function does not solve the puzzle."""
    source, target = puzzle.start[0], puzzle.goal[0]
    if not (puzzle.rules.is_classic and puzzle.is_tower) or source == target:
        return None
    via = puzzle.rules.spare(source, target)
    return TextbookRun(TextbookCall(puzzle.disks, source, via, target, function.smallest), function)


def _place_in(call: TextbookCall, step: int) -> tuple[TextbookLine, int, TextbookCall | None]:
    """At `step`: the call's line, the moves made before that line, and the call it waits for."""
    if call.disks == call.smallest and step == call.steps.start:
        return TextbookLine.BASE_CASE, call.moves_before, None
    if step == call.steps.stop - 1:
        return TextbookLine.RETURN, call.moves.stop, None
    first, second = call.inner_calls
    if step < first.steps.stop:
        return TextbookLine.FIRST_CALL, first.moves_before, first if step in first.steps else None
    if step == first.steps.stop:
        return TextbookLine.MOVE, first.moves.stop, None
    return TextbookLine.SECOND_CALL, second.moves_before, second if step in second.steps else None


def _disks_moved_by(call: TextbookCall, line: TextbookLine) -> range:
    if line in (TextbookLine.FIRST_CALL, TextbookLine.SECOND_CALL):
        return range(1, call.disks)
    return (
        range(0)
        if line is TextbookLine.RETURN or not call.disks
        else range(call.disks, call.disks + 1)
    )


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

"""Defines `Recording`, which holds what a tracer saw of one run of a program.

`running.events` builds it, the marker looks for the moves in it, and the stepper replays it. Its
core is a list of the lines that ran, which are called steps, and a list of the function calls. A
`TracePoint` says when something happened: `TracePoint(step=7, call=2, line=4)` means during the
step with index 7, while `calls[2]` was running line 4 of the file.

The program is either a student's homework, or the code that a player typed in a level of the
course. Only a level's code has a `MoveRequest`, a `RaisedError` or a `CaseResult`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

NO_CALL = -1  # This stands in place of a call's index for the top level of a file.
STDOUT, STDERR = 0, 1  # These are indexes in `Recording.writes`, and not file descriptors.
PEG_OF_REPR = {repr(peg): peg for peg in "ABC"}


class TracePoint(NamedTuple):
    """Says where the program was when something happened, as a debugger would on a pause."""

    step: int
    call: int  # This is the index of the innermost call that was under way.
    line: int  # Lines are counted from 1. This is 0 for a line in another file.

    @property
    def order_in_time(self) -> tuple[int, int]:
        """Return a sort key that puts earlier trace points first.

        After a call returns, the rest of its caller's line has no new step, so two points can share
        a step. The call's own point is then the earlier one, and it has the higher call index.
        """
        return self.step, -self.call


@dataclass
class TracedCall:
    """Records one call of one of the program's own functions."""

    name: str
    arguments: dict[str, str]  # This is like {"n": "2", "source": "'A'"}.
    called_at: TracePoint  # This has the caller, and the line on which it made this call.
    first_step: int
    end_step: int | None = None  # This is the step after its last, or None if it never returned.
    last_line: int = 0
    # These are the possible moves that it yielded, or the items of the list that it returned.
    results: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return f"{self.name}({', '.join(self.arguments.values())})"

    def value_of(self, parameter: str) -> str:
        return self.arguments.get(parameter, "").strip("'\"")

    def number_of(self, parameter: str) -> int | None:
        """Return the parameter's value if that is a whole number, or else None."""
        value = self.value_of(parameter)
        return int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else None


class DiskTransfer(NamedTuple):
    """Records a move in a program whose pegs are lists, as in `right.append(left.pop())`."""

    source: str  # This is the name of the list.
    target: str  # It is "" if the source was empty, so that nothing could be put anywhere.
    disk: int  # The smallest disk is 1, and 0 means that the size is not known.
    trace_point: TracePoint


class TowerList(NamedTuple):
    """Names the list that held all the disks before the first move."""

    name: str
    disks: int


class TextLine(NamedTuple):
    """Holds a text that may describe a move: a printed line, or an appended or returned item."""

    text: bytes
    trace_point: TracePoint | None


class Write(NamedTuple):
    """Records one write to standard output or to standard error."""

    end: int  # The stream was this many bytes long afterwards.
    trace_point: TracePoint


class MoveRequest(NamedTuple):
    """Records a call of `move` in a level of the course, with the `repr` of its arguments."""

    source: str
    target: str
    line: int  # This line called `move`. It is 0 if it is unknown.
    outer_line: int  # The outermost call had reached this line, which is blamed for a wrong move.
    trace_point: TracePoint  # This means nothing unless the run was traced.

    @property
    def has_two_pegs(self) -> bool:
        return self.source in PEG_OF_REPR and self.target in PEG_OF_REPR

    @property
    def route(self) -> tuple[str, str]:
        """Return the letters of the two pegs, such as ("A", "C")."""
        return PEG_OF_REPR[self.source], PEG_OF_REPR[self.target]


class RaisedError(NamedTuple):
    """Describes an exception in Python's own words."""

    kind: str
    message: str
    line: int  # It is 0 if the exception was raised outside the player's code.


class CaseResult(NamedTuple):
    """Records what a level's code did as it was loaded, or in one test case."""

    requests: list[MoveRequest]
    value: str  # This is what it returned, as `repr` writes it.
    error: RaisedError | None


@dataclass
class Recording:
    """Holds all that was recorded of one run. It has no steps or calls unless it was traced."""

    steps: list[TracePoint] = field(default_factory=list)
    calls: list[TracedCall] = field(default_factory=list)
    return_steps: set[int] = field(default_factory=set)  # A call returned at each of these steps.
    # The next two fields have an entry for STDOUT and one for STDERR.
    writes: tuple[list[Write], ...] = field(default_factory=lambda: ([], []))
    # If a program defines its function and never calls it, the marker makes the call. The program
    # had written this many bytes by then.
    bytes_before_our_call: tuple[int, int] = (0, 0)
    list_moves: list[DiskTransfer] = field(default_factory=list)
    tower_list: TowerList | None = None
    # This maps the `id` of a list, as text, to the items that the program appended to that list.
    appended: dict[str, list[TextLine]] = field(default_factory=dict)
    input_calls: int = 0  # The program has called `input` this often.
    is_cut_short: bool = False  # The tracer stopped before the program did.
    is_too_deep: bool = False  # So many calls were under way that the recursion must be endless.

    # Only a level fills the last two fields. `cases[0]` is the result of loading the code, and one
    # result for each test case follows.
    cases: list[CaseResult] = field(default_factory=list)
    # These are the calls of `move` in the one test case that was traced.
    requests: list[MoveRequest] = field(default_factory=list)

    def stack_at(self, point: TracePoint) -> list[TracePoint]:
        """Return the call stack at this point, outermost call first, with each call's line."""
        stack = []
        while point.call != NO_CALL:
            stack.append(point)
            point = self.calls[point.call].called_at
        return stack[::-1]

    def trace_point_of_failure(self) -> TracePoint | None:
        """Return the last line that ran, if the first call never returned."""
        has_failed = self.calls and self.calls[0].end_step is None
        return self.steps[-1] if has_failed and self.steps else None

    def trace_point_of_return(self, call_index: int) -> TracePoint | None:
        """Return the trace point of a call's last step, or None if the call never returned."""
        call = self.calls[call_index]
        if call.end_step is None:
            return None
        return TracePoint(step=call.end_step - 1, call=call_index, line=call.last_line)


def joined(lines: Iterable[TextLine]) -> bytes:
    return b"\n".join(line.text for line in lines)

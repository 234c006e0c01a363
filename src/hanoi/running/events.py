"""Reads the file of events that a tracer has written, and builds a `Recording` from it.

The tracers for Python, Java and C all write one event on each line, with tabs between the fields:

    stdout  stderr  kind    details
    0       0       call    hanoi   n=1   a='A'   c='C'
    0       0       step    3
    7       0       return

The first two fields count the bytes that the program had printed so far. If a count has grown since
the previous row, the line that was running then did the printing. So line 3 printed seven bytes.

A "step" is one line that ran. A `TracePoint` says when something happened: in which step, in which
call, and on which line.
"""

from contextlib import suppress

from hanoi.stepping.recording import (
    NO_CALL,
    CaseResult,
    DiskTransfer,
    MoveRequest,
    RaisedError,
    Recording,
    TextLine,
    TowerList,
    TracedCall,
    TracePoint,
    Write,
)

_DEEPEST = 2000  # More calls than this inside each other are taken to be an endless recursion.
_NO_LINE = 0  # A call has this line until its first step.


def read_events(events: bytes) -> Recording:
    reader = _EventReader()
    for line in events.decode(errors="replace").split("\n"):
        with suppress(ValueError, IndexError):  # A crash or a limit may have cut the line short.
            reader.read(line)
        if reader.recording.is_too_deep:
            break
    return reader.recording


class _EventReader:
    """Adds one event after another to a recording, while keeping track of where the program is."""

    def __init__(self) -> None:
        self.recording = Recording()
        # This has the number of the latest step, and the call and the line that are running.
        self._point = TracePoint(step=0, call=NO_CALL, line=_NO_LINE)
        self._callers: list[TracePoint] = []  # The calls now under way were made at these points.
        self._bytes_printed = (0, 0)  # These are the lengths of stdout and of stderr.
        self._requests_of_case: list[MoveRequest] = []  # A level's current test case has these.

    def read(self, line: str) -> None:
        stdout_length, stderr_length, kind, *details = line.split("\t")
        self._record_output((int(stdout_length), int(stderr_length)))
        self._record_event(kind, details)

    def _record_output(self, bytes_printed: tuple[int, int]) -> None:
        """If stdout (index 0) or stderr (1) has grown, the current line has printed to it."""
        if bytes_printed == self._bytes_printed:
            return
        for stream, length in enumerate(bytes_printed):
            if length > self._bytes_printed[stream]:
                self.recording.writes[stream].append(Write(length, self._point))
        self._bytes_printed = bytes_printed

    def _record_event(self, kind: str, details: list[str]) -> None:
        """Record one event. Some kinds have no case here, as they only report what was printed."""
        recording = self.recording
        match kind, details:
            # These events follow the program's lines and calls.
            case "step", [line]:
                self._add_step(int(line))
            case "call", [name, *arguments]:
                self._add_call(name, arguments)
            case "return", results:
                self._leave_call(results, has_returned=True)
            case "yield" | "unwind", results:  # With "unwind", an exception has ended the call.
                self._leave_call(results, has_returned=False)
            case "resume", [call_index]:  # A generator continues after its `yield`.
                self._enter_call(int(call_index))
            case "input", []:
                recording.input_calls += 1

            # A Python program may keep each peg's disks in a list, or collect its moves in one.
            case "tower", [list_name, disks]:  # The game begins, with all disks in this list.
                recording.tower_list = TowerList(list_name, int(disks))
                # The tracer begins the game again if it had mistaken other lists for the pegs.
                recording.list_moves = []
            case "list_move", [source, target, disk]:
                recording.list_moves.append(DiskTransfer(source, target, int(disk), self._point))
            case "append", [list_id, text]:  # The new item may describe a move.
                item = TextLine(text.encode(), self._point)
                recording.appended.setdefault(list_id, []).append(item)

            # A level of the course first loads the player's code, and then runs it on test cases.
            # Each of those ends in a result or an error. The code asks for moves by calling `move`.
            case "move_request", [source, target, line, outer_line]:
                request = MoveRequest(source, target, int(line), int(outer_line), self._point)
                self._requests_of_case.append(request)
                recording.requests.append(request)  # This list is for stepping through the code.
            case "result", [value]:
                self._end_case(value, error=None)
            case "error", [error_kind, message, line]:
                self._end_case(value="", error=RaisedError(error_kind, message, int(line)))

            # These events are about the tracer itself.
            case "begin", []:
                # If the marker or a level calls the function, tracing begins just before that call.
                # What the file printed or moved while it was being loaded does not count.
                recording.bytes_before_our_call = self._bytes_printed
                recording.writes = ([], [])
                recording.requests = []
            case "full", _:  # The tracer has reached its limit of events.
                recording.is_cut_short = True

    def _add_step(self, line: int) -> None:
        self._point = TracePoint(step=len(self.recording.steps), call=self._point.call, line=line)
        self.recording.steps.append(self._point)

    def _add_call(self, name: str, arguments: list[str]) -> None:
        """Record a new call, whose arguments are like ["n=1", "a='A'"]."""
        value_by_parameter = {}
        for argument in arguments:
            parameter, _, value = argument.partition("=")
            value_by_parameter[parameter] = value
        calls, steps = self.recording.calls, self.recording.steps
        call = TracedCall(name, value_by_parameter, called_at=self._point, first_step=len(steps))
        calls.append(call)
        self._enter_call(len(calls) - 1)

    def _enter_call(self, call_index: int) -> None:
        self._callers.append(self._point)
        self._point = TracePoint(self._point.step, call_index, _NO_LINE)
        if len(self._callers) > _DEEPEST:
            self.recording.is_too_deep = True
            self.recording.is_cut_short = True

    def _leave_call(self, results: list[str], *, has_returned: bool) -> None:
        """Go back to the caller's line. `results` are what the call has returned or yielded."""
        caller = self._callers.pop()
        call = self.recording.calls[self._point.call]
        call.results += results
        call.last_line = self._point.line
        if has_returned:
            # A function outside the main file has no steps, and so no line to show its return on.
            if self._point.line != _NO_LINE:
                self._mark_return_step()
            call.end_step = len(self.recording.steps)
        self._point = TracePoint(self._point.step, caller.call, caller.line)

    def _mark_return_step(self) -> None:
        """Mark the step at which the current call returns, which is usually that of its last line.

        The user watches the run one step at a time, and each step should show one thing. So if that
        line has also printed or made a call, the return gets a further step on the same line.
        """
        recording = self.recording
        last_write_of_each_stream = [writes[-1] for writes in recording.writes if writes]
        has_printed = any(write.trace_point == self._point for write in last_write_of_each_stream)
        # If the line has called a function, the latest step is that function's, and not our own.
        is_latest_step_our_own = recording.steps[-1].call == self._point.call
        if has_printed or not is_latest_step_our_own:
            self._add_step(self._point.line)
        recording.return_steps.add(self._point.step)

    def _end_case(self, value: str, error: RaisedError | None) -> None:
        self.recording.cases.append(CaseResult(self._requests_of_case, value, error))
        self._requests_of_case = []

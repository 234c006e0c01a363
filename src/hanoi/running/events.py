"""Reads the events that a tracer has written, in any language, into a Recording.

An event is one line of fields with tabs between them. The first two fields say how many bytes had
been written to standard output and to standard error. Then come its kind and that kind's fields:

    0   0   call    hanoi   n=1   a='A'   b='B'   c='C'
    0   0   step    3
    7   0   return

Here, line 3 printed seven bytes. `_EventReader._add` lists all the kinds.
"""

from contextlib import suppress

from hanoi.stepping.recording import (
    NO_CALL,
    CaseResult,
    ListMove,
    Moment,
    MoveRequest,
    RaisedError,
    Recording,
    TextLine,
    TowerList,
    TracedCall,
    Write,
)

_DEEPEST = 2000  # More calls than this inside each other are taken to be an endless recursion.


def read_events(events: bytes) -> Recording:
    reader = _EventReader()
    for line in events.decode(errors="replace").split("\n"):
        with suppress(ValueError, IndexError):  # A crash or a limit may have cut the line short.
            reader.read(line)
        if reader.recording.is_too_deep:
            break
    return reader.recording


def _name_and_value(argument: str) -> tuple[str, str]:
    """Split an argument such as "n=3"."""
    name, _, value = argument.partition("=")
    return name, value


class _EventReader:
    """Builds a recording, and keeps track of where the program is meanwhile."""

    def __init__(self) -> None:
        self.recording = Recording()
        self._now = Moment(step=0, call=NO_CALL, line=0)  # Line 0 means that the line is unknown.
        self._callers: list[Moment] = []  # Each call under way was made at one of these moments.
        self._stream_lengths = (0, 0)  # These are the bytes so far on stdout, and on stderr.
        self._requests: list[MoveRequest] = []  # A level's present test case asked for these moves.

    def read(self, line: str) -> None:
        stdout_length, stderr_length, kind, *fields = line.split("\t")
        self._add_writes((int(stdout_length), int(stderr_length)))
        self._add(kind, fields)

    def _add_writes(self, lengths: tuple[int, int]) -> None:
        """If a stream has grown since the last event, note that the present line printed that."""
        if lengths == self._stream_lengths:
            return
        for stream, length in enumerate(lengths):
            if length > self._stream_lengths[stream]:
                self.recording.writes[stream].append(Write(length, self._now))
        self._stream_lengths = lengths

    def _add(self, kind: str, fields: list[str]) -> None:
        recording = self.recording
        match kind, fields:
            case "step", [line]:
                self._add_step(int(line))
            case "call", [name, *pairs]:
                arguments = dict(map(_name_and_value, pairs))
                recording.calls.append(TracedCall(name, arguments, self._now, len(recording.steps)))
                self._enter(len(recording.calls) - 1)
            case "resume", [call]:  # A generator continues after its `yield`.
                self._enter(int(call))
            case (("return" | "yield" | "unwind"), results):  # An exception unwinds a call.
                self._leave(results, has_returned=kind == "return")
            case "move", [source, target, disk]:
                recording.list_moves.append(ListMove(source, target, int(disk), self._now))
            case "tower", [name, disks]:
                recording.tower_list = TowerList(name, int(disks))
            case "append", [list_id, text]:
                item = TextLine(text.encode(), self._now)
                recording.appended.setdefault(list_id, []).append(item)
            case "begin", []:
                # The tracer now calls the program's function itself. Earlier output and moves are
                # not part of the trace.
                recording.bytes_before_our_call = self._stream_lengths
                recording.writes = ([], [])
                recording.requests = []
            case "ask", []:  # The program has called `input`.
                recording.input_calls += 1
            case "full", _:  # The tracer has reached its limit of events.
                recording.is_cut_short = True
            case "request", [source, target, line, outer_line]:  # A level's code has called `move`.
                # `MoveRequest` explains the two line numbers.
                request = MoveRequest(source, target, int(line), int(outer_line), self._now)
                self._requests.append(request)
                recording.requests.append(request)
            case "result", [value]:
                self._end_case(value, None)
            case "error", [error_kind, message, line]:
                self._end_case("", RaisedError(error_kind, message, int(line)))

    def _add_step(self, line: int) -> None:
        self._now = Moment(len(self.recording.steps), self._now.call, line)
        self.recording.steps.append(self._now)

    def _enter(self, call: int) -> None:
        self._callers.append(self._now)
        self._now = Moment(self._now.step, call, 0)
        if len(self._callers) > _DEEPEST:
            self.recording.is_too_deep = self.recording.is_cut_short = True

    def _leave(self, results: list[str], *, has_returned: bool) -> None:
        caller = self._callers.pop()
        call = self.recording.calls[self._now.call]
        call.results += results
        call.last_line = self._now.line
        if has_returned:
            if self._now.line:
                self._add_return_step()
            call.end_step = len(self.recording.steps)
        # The rest of the caller's line runs with no further step.
        self._now = Moment(self._now.step, caller.call, caller.line)

    def _add_return_step(self) -> None:
        """Mark the last step as the one at which the function returns.

        If the last line also printed or made a call, the return gets a step of its own, so that
        the user sees the two things one after the other.
        """
        recording = self.recording
        has_printed = any(writes[-1].moment == self._now for writes in recording.writes if writes)
        # The last step belongs to an inner call if this line has made one.
        has_called = recording.steps[-1] != self._now
        if has_printed or has_called:
            self._add_step(self._now.line)
        recording.return_steps.add(self._now.step)

    def _end_case(self, value: str, error: RaisedError | None) -> None:
        self.recording.cases.append(CaseResult(self._requests, value, error))
        self._requests = []

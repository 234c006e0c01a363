"""Follows a program line by line under `sys.settrace`, and fills in its recording."""

from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType
from typing import Any, NoReturn

from hanoi.programs.child.lists import Lists
from hanoi.programs.child.sizing import Sizer, as_count
from hanoi.programs.recording import (
    MOST_RECORDED_STEPS,
    NO_CALL,
    Call,
    Cause,
    Failure,
    Job,
    Outline,
    Place,
    Recording,
)

_DEEPEST_RECURSION = 1500  # For a program that lifts Python's own limit.
_CALLS_SEARCHED_FOR_LISTS = 3  # The list for the moves may be made in the first, and passed on.
_MOST_RESULTS = 2**21
_IS_A_FUNCTION, _IS_A_GENERATOR = 0x01, 0x20  # The flags of `inspect`, which is slow to import.

_TraceFunction = Callable[[FrameType, str, Any], Any]


class Tracer:
    """Owns the calls under way. `finish` ends the process, with a failure or without."""

    def __init__(
        self,
        job: Job,
        outlines: list[Outline],
        recording: Recording,
        finish: Callable[[Failure | None], NoReturn],
    ) -> None:
        self.lists = Lists(recording)
        self.place = Place(0, NO_CALL, 0)  # Of the step that is running.
        self.sizer = Sizer(job, recording, self.lists)
        self._is_unwinding = False  # An exception is on its way out of the calls.
        self._job = job
        self._source_lines = job.source.split("\n")
        self._outlines = outlines
        self._recording = recording
        self._finish = finish
        self._steps = 0
        self._recursive_calls = 0
        self._under_way: list[int] = []
        self._call_of_frame: dict[FrameType, int] = {}  # A generator comes back to its frame.

    @property
    def has_solved(self) -> bool:
        """Whether the outermost recursive call has returned."""
        recording = self._recording
        return bool(recording.outline) and recording.calls[recording.outermost].end_step is not None

    def on_call(self, frame: FrameType, event: str, _: object) -> _TraceFunction | None:
        code = frame.f_code
        if code.co_filename != self._job.path:
            return None
        if code.co_name == "<module>":
            return self._on_event
        if code.co_name.startswith("<") or not code.co_flags & _IS_A_FUNCTION:
            return None  # A comprehension or a class's body counts as part of its line.
        if len(self._under_way) > _DEEPEST_RECURSION:
            self._finish(Failure(Cause.ENDLESS_RECURSION, self.place.line))
        self.lists.look(self.place)
        if frame not in self._call_of_frame:
            self._call_of_frame[frame] = self._begin_call(frame)
        self._under_way.append(self._call_of_frame[frame])
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: Any) -> _TraceFunction:
        self.lists.look(self.place)
        if event == "line":
            self._is_unwinding = False
            self._add_step(frame.f_lineno)
        elif event == "exception":
            self._is_unwinding = not issubclass(value[0], StopIteration | SystemExit)
        elif frame in self._call_of_frame and self._is_unwinding:
            del self._call_of_frame[frame]
            self._under_way.pop()
        elif frame in self._call_of_frame:
            self._leave_call(frame, value)
        return self._on_event

    def _add_step(self, line: int) -> None:
        if self._steps == self._job.most_steps:
            self._finish(Failure(Cause.STEPS, line, limit=self._steps))
        call = self._under_way[-1] if self._under_way else NO_CALL
        if self._steps < MOST_RECORDED_STEPS:
            self._recording.step_lines.append(line)
            self._recording.step_calls.append(call)
        self.place = Place(self._steps, call, line)
        self._steps += 1

    def _leave_call(self, frame: FrameType, value: object) -> None:
        index, line = self._under_way[-1], frame.f_lineno or self.place.line
        call = self._recording.calls[index]
        if call.count is not None and (index == self._recording.outermost or self._is_recording):
            call.results += self._results(value, frame)
        if value is None or not frame.f_code.co_flags & _IS_A_GENERATOR:  # It is no `yield`.
            is_on_its_own_line = self._source_lines[line - 1].strip() == "return"
            if not (is_on_its_own_line and self.place.call == index):
                self._add_step(line)
            if self._is_recording:
                self._recording.return_steps.add(self.place.step)
            call.end_step = self._steps
            del self._call_of_frame[frame]
        self._under_way.pop()
        # The rest of the caller's line runs with no further event.
        caller = self._under_way[-1] if self._under_way else NO_CALL
        self.place = Place(self.place.step, caller, call.caller_line)

    @property
    def _is_recording(self) -> bool:
        return self._steps <= MOST_RECORDED_STEPS

    def _results(self, value: object, frame: FrameType) -> list[str]:
        if frame.f_code.co_flags & _IS_A_GENERATOR:
            return [] if value is None else [self.lists.item_text(value)]
        return [] if isinstance(value, Iterator) else self.items_of(value)

    def items_of(self, value: object) -> list[str]:
        """What a function gave, as a text for each possible move."""
        if isinstance(value, str):
            return value.splitlines()
        if isinstance(value, list | tuple | Iterator):
            return [self.lists.item_text(item) for item in islice(value, _MOST_RESULTS)]
        return []

    def _begin_call(self, frame: FrameType) -> int:
        recording, code = self._recording, frame.f_code
        values = frame.f_locals  # Read once: reading it again would undo a new count.
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        names = tuple(name for name in names if name not in ("self", "cls"))
        candidates = [recording.outline] if recording.outline else self._outlines
        outline = next(
            (o for o in candidates if (o.name, o.parameters) == (code.co_name, names)), None
        )
        if outline:
            self._enter_solver(outline, frame, values)
        arguments = ", ".join(self._argument_text(values[name]) for name in names)
        caller = self._under_way[-1] if self._under_way else NO_CALL
        call = Call(f"{code.co_name}({arguments})", caller, self.place.line, self._steps)
        if outline:
            call.count = as_count(values[outline.counter]) or 0
            call.pegs = tuple(self.lists.value_text(values[peg]) for peg in outline.pegs)
        recording.calls.append(call)
        return len(recording.calls) - 1

    def _argument_text(self, value: object) -> str:
        return repr(value[:20]) if type(value) is str else self.lists.value_text(value)

    def _enter_solver(self, outline: Outline, frame: FrameType, values: dict[str, Any]) -> None:
        if self.has_solved:
            self._finish(None)  # It goes on to another tower, and one is enough.
        is_outermost = self._recording.outline is None
        if is_outermost:
            self._recording.outline = outline
            self._recording.outermost = len(self._recording.calls)
            for caller in reversed(list(self._callers(frame))):
                self.lists.watch(caller.f_locals)
        self._recursive_calls += 1
        if self._recursive_calls <= _CALLS_SEARCHED_FOR_LISTS:
            self.lists.watch(
                {name: value for name, value in values.items() if name != outline.counter}
            )
        if is_outermost:
            self.sizer.settle(outline, values, self.place.line)

    def _callers(self, frame: FrameType) -> Iterator[FrameType]:
        while caller := frame.f_back:
            frame = caller
            if frame.f_code.co_filename == self._job.path:
                yield frame

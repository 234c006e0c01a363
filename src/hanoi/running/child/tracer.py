"""Follows a Python program line by line, and writes an event for each step, call and return."""

import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.lists import ListWatcher

_CALLS_SEARCHED_FOR_LISTS = 40
_IS_A_FUNCTION, _IS_A_GENERATOR = 0x01, 0x20  # These are CO_OPTIMIZED and CO_GENERATOR.


class Tracer:
    """Is Python's trace function. It numbers the calls, and knows which are still under way."""

    def __init__(self, path: str, folder: str, events: EventWriter) -> None:
        """Steps are traced in the file at `path`, and calls in all the files below `folder`."""
        self._path = path
        self._folder = folder
        self._write = events.write
        self._change = os.environ["HANOI_CHANGE"].split()  # See `ProgramInput.changed_count`.
        self._lists = ListWatcher(events.write)
        self._calls = 0
        self._number_of: dict[FrameType, int] = {}  # A generator comes back to its frame.
        self._is_unwinding = False  # An exception is on its way out of the calls.
        self._last_result: object = None

    def start(self) -> None:
        self._write("begin")
        sys.addaudithook(self._on_audit_event)
        sys.setprofile(self._on_builtin)
        sys.settrace(self._on_call)

    def _on_audit_event(self, event: str, arguments: object) -> None:
        if event == "builtins.input":
            self._write("ask")

    def _is_the_students(self, frame: FrameType) -> bool:
        name = frame.f_code.co_filename
        return name == self._path or name.startswith(self._folder)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
            # The program is starting a thread, which is to be traced too.
            frame.f_globals["settrace"](self._on_call)
        is_part_of_a_line = code.co_name.endswith(("comp>", "genexpr>"))
        if is_part_of_a_line or not self._is_the_students(frame):
            return None
        self._lists.report_changes()
        if frame in self._number_of:
            self._write("resume", self._number_of[frame])
        elif code.co_flags & _IS_A_FUNCTION:
            self._begin_call(frame)
        return self._on_event

    def _begin_call(self, frame: FrameType) -> None:
        code, values = frame.f_code, frame.f_locals  # Reading it again would undo a new count.
        if self._change:
            call_number, counter, new_count = self._change
            if int(call_number) == self._calls:
                values[counter] = int(new_count)
        is_first = all(other.f_code is not code for other in self._number_of)
        may_be_the_solver = is_first and code.co_name in (*code.co_names, *code.co_freevars)
        if may_be_the_solver or self._calls < _CALLS_SEARCHED_FOR_LISTS:
            self._lists.watch([frame.f_globals, *(f.f_locals for f in self._number_of), values])
        self._number_of[frame] = self._calls
        self._calls += 1
        names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        texts = (f"{n}={self._lists.text_of(values[n])}" for n in names if n not in ("self", "cls"))
        self._write("call", code.co_name.strip("<>"), *texts)

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        self._lists.report_changes()
        if event == "line":
            self._is_unwinding = False
            if frame.f_code.co_filename == self._path:
                self._write("step", frame.f_lineno)
        elif event == "exception":
            self._is_unwinding = not issubclass(value[0], StopIteration | SystemExit)
        elif frame not in self._number_of:  # It is the end of a file or of a class's body.
            self._write("end")
        elif frame.f_code.co_flags & _IS_A_GENERATOR and value is not None:
            self._write("yield", self._lists.item_text(value))
        else:
            del self._number_of[frame]
            self._write("unwind" if self._is_unwinding else "return", *self._results(value, frame))
        return self._on_event

    def _results(self, value: object, frame: FrameType) -> list[str]:
        """Return a text for each move that a returned value may hold."""
        is_inner = any(other.f_code is frame.f_code for other in self._number_of)
        is_handed_on = value is self._last_result
        self._last_result = value
        if is_inner and is_handed_on:
            return []  # To write one shared list at every return would take quadratic time.
        if isinstance(value, str):
            return value.splitlines()
        return list(map(self._lists.item_text, value)) if isinstance(value, list | tuple) else []

    def _on_builtin(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_exception" and function.__name__ in ("pop", "popleft"):
            self._lists.note_failed_pop(function.__self__)

"""Follows a Python program line by line, and writes an event for each step, call and return.

This runs inside the student's process, through `sys.settrace`. It also has a ListWatcher look for
disks that move between lists, and can give one call another number of disks than the program did.
"""

import os
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.lists import ListWatcher

_CALLS_SEARCHED_FOR_LISTS = 40
_IS_A_FUNCTION, _IS_A_GENERATOR = 0x01, 0x20  # These are CO_OPTIMIZED and CO_GENERATOR.


class Tracer:
    """Receives Python's trace events. It numbers the calls, and knows which are under way."""

    def __init__(self, path: str, folder: str, events: EventWriter) -> None:
        """Steps are traced in the file at `path`, and calls in all the files below `folder`."""
        self._path = path
        self._folder = folder
        self._write = events.write
        # This is empty, or like ["1", "n", "2"], which means: in call 1, set the parameter n to 2.
        self._change = os.environ["HANOI_CHANGE"].split()
        self._lists = ListWatcher(events.write)
        self._call_count = 0
        # This maps the frame of each unfinished call, or paused generator, to the call's number.
        self._open_calls: dict[FrameType, int] = {}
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
        # Python runs a comprehension as a call, with a name such as "<listcomp>" or "<genexpr>".
        is_a_comprehension = code.co_name.endswith(("comp>", "genexpr>"))
        if is_a_comprehension or not self._is_the_students(frame):
            return None
        self._lists.report_changes()
        if frame in self._open_calls:  # A paused generator goes on.
            self._write("resume", self._open_calls[frame])
        elif code.co_flags & _IS_A_FUNCTION:
            self._begin_call(frame)
        return self._on_event

    def _begin_call(self, frame: FrameType) -> None:
        code = frame.f_code
        # `f_locals` is read only once, because each reading would undo a change that we made to it.
        local_variables = frame.f_locals
        if self._change:
            call_number, parameter, disks = self._change
            if int(call_number) == self._call_count:
                local_variables[parameter] = int(disks)
        if self._should_search_for_lists(code):
            callers_variables = [caller.f_locals for caller in self._open_calls]
            self._lists.watch([frame.f_globals, *callers_variables, local_variables])
        self._open_calls[frame] = self._call_count
        self._call_count += 1
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = [
            f"{name}={self._lists.text_of(local_variables[name])}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *arguments)  # "<lambda>" becomes "lambda".

    def _should_search_for_lists(self, code: CodeType) -> bool:
        """Searching is slow, so do it only in the first calls, and where a recursion begins."""
        mentions_its_own_name = code.co_name in (*code.co_names, *code.co_freevars)
        begins_a_recursion = mentions_its_own_name and not self._has_open_call_of(code)
        return begins_a_recursion or self._call_count < _CALLS_SEARCHED_FOR_LISTS

    def _has_open_call_of(self, code: CodeType) -> bool:
        return any(frame.f_code is code for frame in self._open_calls)

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        """Handle a "line", an "exception" or a "return". Python reports a yield as a "return"."""
        self._lists.report_changes()
        if event == "line":
            self._is_unwinding = False
            if frame.f_code.co_filename == self._path:
                self._write("step", frame.f_lineno)
        elif event == "exception":
            exception_type, _, _ = value
            self._is_unwinding = not issubclass(exception_type, StopIteration | SystemExit)
        elif frame not in self._open_calls:  # It is the end of a file or of a class's body.
            self._write("end")
        elif frame.f_code.co_flags & _IS_A_GENERATOR and value is not None:
            # A generator that ends gives None, so any other value is taken to be yielded.
            self._write("yield", self._lists.item_text(value))
        else:
            del self._open_calls[frame]
            self._write("unwind" if self._is_unwinding else "return", *self._results(value, frame))
        return self._on_event

    def _results(self, value: object, frame: FrameType) -> list[str]:
        """Return a text for each move that a returned value may hold."""
        is_inside_a_recursion = self._has_open_call_of(frame.f_code)
        is_same_as_last_result = value is self._last_result
        self._last_result = value
        if is_inside_a_recursion and is_same_as_last_result:
            return []  # To write one shared list at every return would take quadratic time.
        if isinstance(value, str):
            return value.splitlines()
        return list(map(self._lists.item_text, value)) if isinstance(value, list | tuple) else []

    def _on_builtin(self, frame: FrameType, event: str, function: Any) -> None:
        """Notice a `pop` that fails, which may be an attempt to take a disk from an empty peg."""
        if event == "c_exception" and function.__name__ in ("pop", "popleft"):
            self._lists.note_failed_pop(function.__self__)

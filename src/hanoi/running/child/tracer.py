"""Follows a student's Python program from inside its process, and writes events for what it does.

For example, a call of `hanoi(1, "A", "C")` that runs lines 2 and 3 gives these events:

    call hanoi n=1 source='A' target='C'
    step 2
    step 3
    return

`running.events` reads them afterwards. Python calls the tracer for every line, so it must be quick.
"""

import os
import sys
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.lists import ListWatcher
from hanoi.running.child.value_text import text_of, text_of_move

_CALLS_SEARCHED_FOR_LISTS = 40
# These are flags of a code object. `inspect` has them too, but is slow to import.
_FUNCTION_FLAG = 0x01  # The code of a file or of a class's body lacks this flag.
_GENERATOR_FLAG = 0x20


class Tracer:
    """Receives Python's notifications about the running program, and turns them into events."""

    def __init__(self, main_file: str, folder: str, events: EventWriter) -> None:
        """Lines are traced only in `main_file`. Calls are traced in every file below `folder`."""
        self._main_file = main_file
        self._folder = folder
        self._write = events.write
        self._lists = ListWatcher(events.write)
        self._disk_count_override = _read_disk_count_override()
        self._next_call_index = 0
        # This has the index of each call that has not ended. A paused generator is such a call.
        self._open_calls: dict[FrameType, int] = {}
        # Python also reports a "return" when an exception ends a call. This tells the two apart.
        self._is_exception_in_flight = False
        self._last_returned_value: object = None

    def start(self) -> None:
        self._write("begin")
        sys.addaudithook(self._notice_input)
        sys.setprofile(self._notice_failed_pop)
        sys.settrace(self._on_frame_entered)

    def _notice_input(self, event: str, arguments: object) -> None:
        if event == "builtins.input":
            self._write("ask")

    def _notice_failed_pop(self, frame: FrameType, event: str, function: Any) -> None:
        """A `pop` that fails may be an attempt to take a disk from an empty peg."""
        if event == "c_exception" and function.__name__ in ("pop", "popleft"):
            self._lists.report_failed_pop(function.__self__)

    def _on_frame_entered(
        self, frame: FrameType, event: str, _: object
    ) -> Callable[..., Any] | None:
        """Return the function that is to follow this frame's lines, or None to ignore them."""
        code = frame.f_code
        if code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
            # The program is starting a thread. `threading.settrace` gets that traced too.
            frame.f_globals["settrace"](self._on_frame_entered)
        file = code.co_filename
        is_the_students = file == self._main_file or file.startswith(self._folder)
        # Python runs a comprehension as a call, with a name such as "<listcomp>" or "<genexpr>".
        if not is_the_students or code.co_name.endswith(("comp>", "genexpr>")):
            return None
        self._lists.report_changes()
        if frame in self._open_calls:  # A paused generator goes on.
            self._write("resume", self._open_calls[frame])
        elif code.co_flags & _FUNCTION_FLAG:
            self._on_call(frame)
        return self._follow_frame

    def _follow_frame(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        self._lists.report_changes()
        if event == "line":
            self._is_exception_in_flight = False
            if frame.f_code.co_filename == self._main_file:
                self._write("step", frame.f_lineno)
        elif event == "exception":
            exception_type, _, _ = value
            is_a_normal_end = issubclass(exception_type, StopIteration | SystemExit)
            self._is_exception_in_flight = not is_a_normal_end
        else:
            self._on_frame_left(frame, value)
        return self._follow_frame

    def _on_call(self, frame: FrameType) -> None:
        code = frame.f_code
        call_index = self._next_call_index
        self._next_call_index += 1
        # `f_locals` is read only once, because each reading would undo a change that we made to it.
        variables = frame.f_locals
        if call_index in self._disk_count_override:
            variables.update(self._disk_count_override[call_index])
        # Searching for lists is slow, so it is done only where the pegs are likely to be new.
        if call_index < _CALLS_SEARCHED_FOR_LISTS or self._begins_a_recursion(code):
            callers_variables = [caller.f_locals for caller in self._open_calls]
            self._lists.watch([frame.f_globals, *callers_variables, variables])
        self._open_calls[frame] = call_index

        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = [
            f"{name}={text_of(variables[name], self._lists.name_by_id)}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *arguments)  # "<lambda>" becomes "lambda".

    def _on_frame_left(self, frame: FrameType, value: object) -> None:
        """Handle a `return`, a `yield`, or an exception that leaves the frame."""
        if frame not in self._open_calls:  # A file or a class's body has reached its end.
            self._write("end")
        elif frame.f_code.co_flags & _GENERATOR_FLAG and value is not None:
            # A generator that ends gives None, so any other value is taken to be yielded.
            self._write("yield", text_of_move(value, self._lists.name_by_id))
        else:
            del self._open_calls[frame]
            # If every call of a recursion returns one shared list, only the outermost call writes
            # it. To write it at every return would take quadratic time.
            is_shared = value is self._last_returned_value and self._is_running(frame.f_code)
            self._last_returned_value = value
            moves = [] if is_shared else self._moves_in(value)
            self._write("unwind" if self._is_exception_in_flight else "return", *moves)

    def _moves_in(self, returned_value: object) -> list[str]:
        """Return the lines of a string or the items of a list, since each may describe a move."""
        if isinstance(returned_value, str):
            return returned_value.splitlines()
        if isinstance(returned_value, list | tuple):
            return [text_of_move(item, self._lists.name_by_id) for item in returned_value]
        return []

    def _begins_a_recursion(self, function: CodeType) -> bool:
        mentions_its_own_name = function.co_name in (*function.co_names, *function.co_freevars)
        return mentions_its_own_name and not self._is_running(function)

    def _is_running(self, function: CodeType) -> bool:
        return any(frame.f_code is function for frame in self._open_calls)


def _read_disk_count_override() -> dict[int, dict[str, int]]:
    """Return the argument that the runner wants replaced, so as to try another number of disks.

    "1 n 5" gives {1: {"n": 5}}, which means that the call with index 1 is to run with n = 5.
    """
    if not os.environ["HANOI_CHANGE"]:
        return {}
    call_index, parameter, disks = os.environ["HANOI_CHANGE"].split()
    return {int(call_index): {parameter: int(disks)}}

"""Follows a student's Python program from inside its process, and writes events for what it does.

For example, a call of `hanoi(1, "A", "C")` that runs lines 2 and 3 gives these events:

    call hanoi n=1 source='A' target='C'
    step 2
    step 3
    return

`running.events` reads them afterwards. Python calls the tracer for every line, so it must be quick.

Some programs print no moves. They keep each peg's disks in a Python list, and move one with
`c.append(a.pop())`. So at every event, the tracer also has a `ListWatcher` look for such changes.
"""

import os
import sys
from collections.abc import Callable
from opcode import opname
from types import CodeType, FrameType
from typing import Any

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.lists import ListWatcher
from hanoi.running.child.value_text import text_of, text_of_move

_FIRST_CALLS_SEARCHED_FOR_LISTS = 40
# A function's code has this flag, and that of a file or of a class's body does not.
_FUNCTION_FLAG = 0x01  # This is `inspect.CO_OPTIMIZED`, but `inspect` is slow to import.
# A frame that yields is at one of these bytecode instructions, depending on the version of Python.
_YIELD_INSTRUCTIONS = ("YIELD_VALUE", "RESUME")


class Tracer:
    """Receives Python's notifications about the running program, and turns them into events."""

    def __init__(self, main_file: str, folder: str, events: EventWriter) -> None:
        """Lines are traced only in `main_file`. Calls are traced in every file below `folder`."""
        self._main_file = main_file
        self._folder = folder
        self._write = events.write
        self._list_watcher = ListWatcher(events.write)
        self._disk_count_override = _read_disk_count_override()
        self._next_call_index = 0
        # This has the index of each call that has not ended. A paused generator is such a call.
        self._open_calls: dict[FrameType, int] = {}
        self._is_exiting = False  # The latest exception came from `sys.exit`, and so is no error.
        self._last_returned_value: object = None

    def start(self) -> None:
        """Install three hooks, since `settrace` does not see calls of built-in functions."""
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
            self._list_watcher.report_failed_pop(function.__self__)

    def _on_frame_entered(
        self, frame: FrameType, event: str, _: object
    ) -> Callable[..., Any] | None:
        """Return the function that is to follow this frame's lines, or None to ignore them."""
        code = frame.f_code
        if code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
            # The program is starting a thread, which `sys.settrace` does not cover. This frame's
            # globals are the module `threading`, so the next line calls `threading.settrace`.
            frame.f_globals["settrace"](self._on_frame_entered)
        file = code.co_filename
        is_the_students = file == self._main_file or file.startswith(self._folder)
        # Python runs a comprehension as a call, with a name such as "<listcomp>" or "<genexpr>".
        if not is_the_students or code.co_name.endswith(("comp>", "genexpr>")):
            return None
        self._list_watcher.report_changes()
        if frame in self._open_calls:  # A paused generator goes on.
            self._write("resume", self._open_calls[frame])
        elif code.co_flags & _FUNCTION_FLAG:
            self._on_call(frame)
        return self._follow_frame

    def _follow_frame(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any]:
        self._list_watcher.report_changes()
        if event == "line":
            if frame.f_code.co_filename == self._main_file:
                self._write("step", frame.f_lineno)
        elif event == "exception":
            exception_type, _, _ = value
            self._is_exiting = issubclass(exception_type, SystemExit)
        elif event == "return":
            self._on_frame_left(frame, value)
        return self._follow_frame

    def _on_call(self, frame: FrameType) -> None:
        code = frame.f_code
        call_index = self._next_call_index
        self._next_call_index += 1
        # `f_locals` is a copy of the variables, which Python copies back when this hook returns.
        # Reading the attribute again would refresh the copy, and so undo the override below.
        variables = frame.f_locals
        if call_index in self._disk_count_override:
            variables.update(self._disk_count_override[call_index])
        # Searching the variables for lists is slow. So it is done only where the program may just
        # have made the lists for its pegs: in its first calls, and at the start of a recursion.
        if call_index < _FIRST_CALLS_SEARCHED_FOR_LISTS or self._begins_a_recursion(code):
            callers_variables = [caller.f_locals for caller in self._open_calls]
            self._list_watcher.watch([frame.f_globals, *callers_variables, variables])
        self._open_calls[frame] = call_index

        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = [
            f"{name}={text_of(variables[name], self._list_watcher.name_by_id)}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *arguments)  # "<lambda>" becomes "lambda".

    def _on_frame_left(self, frame: FrameType, value: object) -> None:
        """Handle a `yield`, a `return`, or an exception that leaves the frame.

        Python reports all three in the same way, but the frame's last instruction tells them apart.
        """
        if frame not in self._open_calls:  # A file or a class's body has reached its end.
            self._write("end")
            return
        instruction = opname[frame.f_code.co_code[frame.f_lasti]]
        if instruction in _YIELD_INSTRUCTIONS:
            moves = [] if value is None else [text_of_move(value, self._list_watcher.name_by_id)]
            self._write("yield", *moves)
            return
        del self._open_calls[frame]
        if instruction.startswith("RETURN") or self._is_exiting:
            self._write_return(frame.f_code, value)
        else:
            self._write("unwind")

    def _write_return(self, function: CodeType, value: object) -> None:
        """Write the event for a call that has returned, and is no longer among the open calls."""
        # The calls of a recursion may all return one shared list of moves. To write it at every
        # return would take quadratic time, so that is left to the outermost call.
        is_inner_call = self._has_an_open_call(function)
        is_shared = value is self._last_returned_value
        self._last_returned_value = value
        moves = [] if is_inner_call and is_shared else self._moves_in(value)
        self._write("return", *moves)

    def _moves_in(self, returned_value: object) -> list[str]:
        """Return the lines of a string or the items of a list, since each may describe a move."""
        if isinstance(returned_value, str):
            return returned_value.splitlines()
        if isinstance(returned_value, list | tuple):
            return [text_of_move(item, self._list_watcher.name_by_id) for item in returned_value]
        return []

    def _begins_a_recursion(self, function: CodeType) -> bool:
        mentions_its_own_name = function.co_name in (*function.co_names, *function.co_freevars)
        return mentions_its_own_name and not self._has_an_open_call(function)

    def _has_an_open_call(self, function: CodeType) -> bool:
        return any(frame.f_code is function for frame in self._open_calls)


def _read_disk_count_override() -> dict[int, dict[str, int]]:
    """Return the argument that the runner wants replaced, so as to try another number of disks.

    HANOI_CHANGE="1 n 5" gives {1: {"n": 5}}: the call with index 1 is to run with n = 5.
    """
    if not os.environ["HANOI_CHANGE"]:
        return {}
    call_index, parameter, disks = os.environ["HANOI_CHANGE"].split()
    return {int(call_index): {parameter: int(disks)}}

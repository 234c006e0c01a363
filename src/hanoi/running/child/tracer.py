"""Follows a student's Python program from inside its process, and writes events for what it does.

`hooks.py` has Python call the tracer, which must be quick because that happens for every line.
`running.events` reads the events after the run. They are:

    begin                   Tracing begins.
    call hanoi n=1 a='A'    A function is called. Calls are indexed in this order, from 0.
    step 2                  Line 2 is about to run.
    return MOVES            The call ends. If it returns what may be moves, those are listed.
    unwind                  An exception ends the call.
    yield MOVE              A generator pauses.
    resume 7                A paused generator goes on. Its call has the index 7.
    end_of_block            The top-level code of a file or of a class ends.
    input                   The program calls `input`.

Some programs print nothing, and make their moves in lists, as by `c.append(a.pop())`. So we show
the program's variables to a `ListWatcher`, which finds the lists among them. Whenever we ask it to
report changes, it writes an event for each such move.

The tracer can also change the program in one way: it replaces an argument, so that a program which
always calls `hanoi(3)` can be tried with 5 disks.
"""

import os
from collections.abc import Mapping
from types import CodeType, FrameType
from typing import Any

from hanoi.running.child import hooks
from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.lists import ListWatcher
from hanoi.running.child.return_values import ReturnValueReader
from hanoi.running.child.value_text import text_of, text_of_move

_FIRST_CALLS_SEARCHED_FOR_LISTS = 40


class Tracer:
    """Receives Python's notifications about the running program, and turns them into events."""

    def __init__(self, main_file: str, events: EventWriter, folder: str | None = None) -> None:
        """Trace the lines and the calls of `main_file`, and the calls of any file in `folder`."""
        self._main_file = main_file
        self._folder = folder
        self._write = events.write
        self._list_watcher = ListWatcher(events.write, self._is_in_recursion)
        self._disk_count_override = _read_disk_count_override()
        self._next_call_index = 0
        # This has the index of each call that has not ended. A paused generator is such a call.
        # The program's threads share the dictionary, so a loop over it must use a copy.
        self._open_calls: dict[FrameType, int] = {}
        self._is_exiting = False  # The latest exception came from `sys.exit`, and so is no error.
        self._return_values = ReturnValueReader()

    def start(self) -> None:
        self._write("begin")
        hooks.install_hooks(
            on_frame_entered=self._on_frame_entered,
            on_input=lambda: self._write("input"),
            # A `pop` that fails may be an attempt to take a disk from an empty peg.
            on_failed_pop=self._list_watcher.report_failed_pop,
        )

    def _on_frame_entered(self, frame: FrameType) -> hooks.FrameFollower | None:
        """Return the function that is to follow this frame's lines, or None to ignore them."""
        code = frame.f_code
        if not self._is_traced(code.co_filename) or hooks.is_comprehension(code):
            return None
        self._list_watcher.report_changes()
        if frame in self._open_calls:  # A paused generator goes on.
            self._write("resume", self._open_calls[frame])
        elif hooks.is_function(code):
            self._on_call(frame)
        return self._follow_frame

    def _follow_frame(self, frame: FrameType, event: str, value: Any) -> hooks.FrameFollower:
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
        arguments = hooks.writable_variables_of(frame)  # So far, it has no other variables.
        if call_index in self._disk_count_override:
            arguments.update(self._disk_count_override[call_index])
        self._show_variables_to_list_watcher(frame, arguments, call_index)
        self._open_calls[frame] = call_index

        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        fields = [
            f"{name}={text_of(arguments[name], self._list_watcher.name_by_id)}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *fields)  # "<lambda>" becomes "lambda".

    def _show_variables_to_list_watcher(
        self, frame: FrameType, arguments: Mapping[str, object], call_index: int
    ) -> None:
        """Let the watcher search all the variables for lists that may be the pegs.

        That is too slow to do in every call. A program makes its pegs early on, or just before it
        starts its recursion, so we search only then.
        """
        function = frame.f_code
        begins_a_recursion = _may_call_itself(function) and not self._is_running(function)
        if call_index < _FIRST_CALLS_SEARCHED_FOR_LISTS or begins_a_recursion:
            variables_of_callers = [caller.f_locals for caller in list(self._open_calls)]
            scopes = [frame.f_globals, *variables_of_callers, arguments]
            self._list_watcher.watch(scopes, begins_a_recursion=begins_a_recursion)

    def _on_frame_left(self, frame: FrameType, value: object) -> None:
        if frame not in self._open_calls:  # A file or a class's body has reached its end.
            self._write("end_of_block")
            return
        names = self._list_watcher.name_by_id
        left_by = hooks.how_frame_was_left(frame)
        if left_by == "yield":
            moves = [] if value is None else [text_of_move(value, names)]
            self._write("yield", *moves)
            return
        del self._open_calls[frame]
        if left_by == "exception" and not self._is_exiting:
            self._write("unwind")
            return
        was_called_by_itself = self._is_running(frame.f_code)
        moves = self._return_values.moves_in(value, names, is_inner=was_called_by_itself)
        self._write("return", *moves)

    def _is_traced(self, file: str) -> bool:
        is_in_folder = self._folder is not None and file.startswith(self._folder)
        return file == self._main_file or is_in_folder

    def _is_in_recursion(self) -> bool:
        return any(_may_call_itself(frame.f_code) for frame in list(self._open_calls))

    def _is_running(self, function: CodeType) -> bool:
        """Return whether any call of the function is still open."""
        return any(frame.f_code is function for frame in list(self._open_calls))


def _may_call_itself(function: CodeType) -> bool:
    """Return whether the function mentions its own name.

    The names of list methods do not count, since a student's `Stack.pop` just calls `list.pop`.
    """
    name = function.co_name
    return (name in function.co_names or name in function.co_freevars) and not hasattr(list, name)


def _read_disk_count_override() -> dict[int, dict[str, int]]:
    """Return the argument that the runner wants replaced, so as to try another number of disks.

    HANOI_DISK_OVERRIDE="1 n 5" gives {1: {"n": 5}}: the call with index 1 is to run with n = 5.
    """
    if not os.environ["HANOI_DISK_OVERRIDE"]:
        return {}
    call_index, parameter, disks = os.environ["HANOI_DISK_OVERRIDE"].split()
    return {int(call_index): {parameter: int(disks)}}

"""Follows a student's Python program from inside its process, and writes events for what it does.

`hooks.py` has Python call the tracer, which must be quick because that happens for every line.
`running.events` reads the events after the run. They are:

    begin                   Tracing begins.
    call hanoi n=1 a='A'    A function is called.
    step 2                  Line 2 is about to run.
    return MOVES            The call ends. If it returns what may be moves, those are listed.
    yield MOVE, resume 7    A generator pauses, and the one that is call 7 goes on.
    unwind                  An exception ends the call.
    end_of_block            The top-level code of a file or of a class ends.
    input                   The program calls `input`.

A `ListWatcher` adds events for programs that make their moves in lists, as by `c.append(a.pop())`.

The tracer can also change the program in one way: it replaces an argument, so that a program which
always calls `hanoi(3)` can be tried with 5 disks.
"""

import os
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

    def __init__(self, main_file: str, folder: str, events: EventWriter) -> None:
        """Lines are traced only in `main_file`. Calls are traced in every file below `folder`."""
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
        file = code.co_filename
        is_the_students = file == self._main_file or file.startswith(self._folder)
        if not is_the_students or hooks.is_comprehension(code):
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
        variables = hooks.variables_of(frame)
        if call_index in self._disk_count_override:
            variables.update(self._disk_count_override[call_index])  # This changes the argument.
        self._look_for_peg_lists(frame, variables, call_index)
        self._open_calls[frame] = call_index

        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = [
            f"{name}={text_of(variables[name], self._list_watcher.name_by_id)}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *arguments)  # "<lambda>" becomes "lambda".

    def _look_for_peg_lists(self, frame: FrameType, variables: Any, call_index: int) -> None:
        """The search is slow, so it is done only in the first calls, and as a recursion begins."""
        code = frame.f_code
        begins_a_recursion = _may_call_itself(code) and not self._has_an_open_call(code)
        if call_index < _FIRST_CALLS_SEARCHED_FOR_LISTS or begins_a_recursion:
            of_open_calls = [other.f_locals for other in list(self._open_calls)]
            scopes = [frame.f_globals, *of_open_calls, variables]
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
        is_inner = self._has_an_open_call(frame.f_code)  # Only an outer call can still be open.
        if left_by == "return" or self._is_exiting:
            self._write("return", *self._return_values.moves_in(value, names, is_inner=is_inner))
        else:
            self._write("unwind")

    def _is_in_recursion(self) -> bool:
        return any(_may_call_itself(frame.f_code) for frame in list(self._open_calls))

    def _has_an_open_call(self, function: CodeType) -> bool:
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

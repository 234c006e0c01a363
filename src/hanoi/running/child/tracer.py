"""Follows a student's Python program from inside its process, and writes events for what it does.

For example, a call of `hanoi(1, "A", "C")` that runs lines 2 and 3 gives these events:

    call hanoi n=1 source='A' target='C'
    step 2
    step 3
    return

`running.events` reads them afterwards. `hooks.py` has Python call the tracer, which must be quick
because that happens for every line.

Some programs print no moves. They keep each peg's disks in a Python list, and move one with
`c.append(a.pop())`. So at every event, the tracer also has a `ListWatcher` look for such changes.
Others return or yield their moves, so a "return" or "yield" event lists what may be moves.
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
        self._open_calls: dict[FrameType, int] = {}
        self._is_exiting = False  # The latest exception came from `sys.exit`, and so is no error.
        self._return_values = ReturnValueReader()

    def start(self) -> None:
        self._write("begin")
        hooks.install_hooks(
            on_frame_entered=self._on_frame_entered,
            on_input=lambda: self._write("ask"),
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
            variables.update(self._disk_count_override[call_index])  # The call now runs with this.
        # Searching the variables for lists is slow. So it is done only where the program may just
        # have made the lists for its pegs: in its first calls, and at the start of a recursion.
        begins_a_recursion = _may_call_itself(code) and not self._has_an_open_call(code)
        if call_index < _FIRST_CALLS_SEARCHED_FOR_LISTS or begins_a_recursion:
            scopes = [frame.f_globals, *(caller.f_locals for caller in self._open_calls), variables]
            self._list_watcher.watch(scopes, begins_a_recursion=begins_a_recursion)
        self._open_calls[frame] = call_index

        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        arguments = [
            f"{name}={text_of(variables[name], self._list_watcher.name_by_id)}"
            for name in parameters
            if name not in ("self", "cls")
        ]
        self._write("call", code.co_name.strip("<>"), *arguments)  # "<lambda>" becomes "lambda".

    def _on_frame_left(self, frame: FrameType, value: object) -> None:
        if frame not in self._open_calls:  # A file or a class's body has reached its end.
            self._write("end")
            return
        names = self._list_watcher.name_by_id
        left_by = hooks.how_frame_was_left(frame)
        if left_by == "yield":
            moves = [] if value is None else [text_of_move(value, names)]
            self._write("yield", *moves)
            return
        del self._open_calls[frame]
        if left_by == "return" or self._is_exiting:
            is_inner = self._has_an_open_call(frame.f_code)  # An outer call is still running.
            self._write("return", *self._return_values.moves_in(value, names, is_inner=is_inner))
        else:
            self._write("unwind")

    def _is_in_recursion(self) -> bool:
        return any(_may_call_itself(frame.f_code) for frame in self._open_calls)

    def _has_an_open_call(self, function: CodeType) -> bool:
        return any(frame.f_code is function for frame in self._open_calls)


def _may_call_itself(function: CodeType) -> bool:
    """Return whether it mentions its own name, other than as a stack's `pop` calls `list.pop`."""
    name = function.co_name
    return (name in function.co_names or name in function.co_freevars) and not hasattr(list, name)


def _read_disk_count_override() -> dict[int, dict[str, int]]:
    """Return the argument that the runner wants replaced, so as to try another number of disks.

    HANOI_CHANGE="1 n 5" gives {1: {"n": 5}}: the call with index 1 is to run with n = 5.
    """
    if not os.environ["HANOI_CHANGE"]:
        return {}
    call_index, parameter, disks = os.environ["HANOI_CHANGE"].split()
    return {int(call_index): {parameter: int(disks)}}

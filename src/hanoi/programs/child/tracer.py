"""Follows a Python program line by line, and writes down what it sees."""

from __future__ import annotations

import os
import sys

from hanoi.programs.child.lists import Lists

TYPE_CHECKING = False  # `typing` is slow to import.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType
    from typing import Any

_CALLS_SEARCHED_FOR_LISTS = 40
_IS_A_FUNCTION, _IS_A_GENERATOR = 0x01, 0x20  # The flags of `inspect`, which is slow to import.
_ON_ONE_LINE = str.maketrans("\t\n\r", "   ")


class Tracer:
    """Owns the file of events, and the number of each call that has not ended."""

    def __init__(self, path: str, folder: str) -> None:
        self._path = path
        self._folder = folder
        self._file = open(os.environ["HANOI_EVENTS"], "ab", buffering=0)  # noqa: PTH123, SIM115
        self._output, self._errors = os.dup(1), os.dup(2)  # The program may close its own.
        self._change = os.environ["HANOI_CHANGE"].split()
        self._lists = Lists(self._write)
        self._events_left = int(os.environ["HANOI_MOST_EVENTS"])
        self._calls = 0
        self._number_of: dict[FrameType, int] = {}  # A generator comes back to its frame.
        self._is_unwinding = False  # An exception is on its way out of the calls.
        self._last_result: object = None

    def start(self) -> None:
        self._write("begin")
        sys.addaudithook(lambda event, _: self._write("ask") if event == "builtins.input" else None)
        sys.setprofile(self._on_builtin)
        sys.settrace(self._on_call)

    def _write(self, kind: str, *fields: object) -> None:
        if self._events_left <= 0:
            return
        self._events_left -= 1 + len(fields) // 8
        if self._events_left <= 0:
            sys.settrace(None)
            sys.setprofile(None)
            kind, fields = "full", ()
        if sys.__stdout__ and not getattr(sys.stdout, "closed", True):
            sys.stdout.flush()
        printed = os.lseek(self._output, 0, os.SEEK_CUR)
        logged = os.lseek(self._errors, 0, os.SEEK_CUR)
        line = f"\n{printed}\t{logged}\t{kind}"
        for field in fields:
            text = str(field)
            line += "\t" + (text if text.isprintable() else text.translate(_ON_ONE_LINE))
        self._file.write(line.encode(errors="replace"))

    def _is_the_students(self, frame: FrameType) -> bool:
        name = frame.f_code.co_filename
        return name == self._path or (name.startswith(self._folder) and "site-packages" not in name)

    def _on_call(self, frame: FrameType, event: str, _: object) -> Callable[..., Any] | None:
        code = frame.f_code
        if code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
            # Trace the new thread too. To import `threading` beforehand would be slow.
            frame.f_globals["settrace"](self._on_call)
        is_part_of_a_line = code.co_name.endswith(("comp>", "genexpr>"))
        if is_part_of_a_line or not self._is_the_students(frame):
            return None
        self._lists.look()
        if frame in self._number_of:
            self._write("resume", self._number_of[frame])
        elif code.co_flags & _IS_A_FUNCTION:
            self._begin_call(frame)
        return self._on_event

    def _begin_call(self, frame: FrameType) -> None:
        code, values = frame.f_code, frame.f_locals  # Reading it again would undo a new count.
        if self._change[:1] == [str(self._calls)]:
            values[self._change[1]] = int(self._change[2])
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
        self._lists.look()
        if event == "line":
            self._is_unwinding = False
            if frame.f_code.co_filename == self._path:
                self._write("step", frame.f_lineno)
        elif event == "exception":
            self._is_unwinding = not issubclass(value[0], StopIteration | SystemExit)
        elif frame not in self._number_of:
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
        is_handed_on, self._last_result = value is self._last_result, value
        if is_inner and is_handed_on:  # One list for all the calls would take quadratic time.
            return []
        if isinstance(value, str):
            return value.splitlines()
        return list(map(self._lists.item_text, value)) if isinstance(value, list | tuple) else []

    def _on_builtin(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_exception" and function.__name__ in ("pop", "popleft"):
            self._lists.note_failed_pop(function.__self__)

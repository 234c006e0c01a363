"""Calls the function of a level's code on each case, and writes events for what it does.

Each call of `move` is a "request" event. Loading the code, and then each case, ends with a "result"
or an "error" event.
"""

import ast
import io
import json
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from pathlib import Path
from threading import Timer
from types import FrameType
from typing import Any

from hanoi.running.child.event_writer import EventWriter

_SECONDS_FOR_OWN_TESTS = 0.2
_MOST_MOVES = 2000
_MOST_PRINTED = 400
_LONGEST_VALUE = 60
_FILE = "<level>"


class _TooManyMoves(BaseException):
    """Stops a case. It is no Exception, so that the player's code does not catch it."""


class _Output(io.StringIO):
    """Keeps the beginning of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)


class _PlayersCode:
    """Holds the global variables of the player's code, and the moves of the current case."""

    def __init__(self, function: str) -> None:
        self._function = function
        self._requests: list[list[str]] = []
        self._own_tests: list[ast.stmt] = []

        # It is a plain function, so that Python's errors about it show no `self`.
        def move(source: object, target: object) -> None:
            if len(self._requests) >= _MOST_MOVES:
                raise _TooManyMoves
            frames = _players_frames(traceback.walk_stack(sys._getframe()))[::-1]
            if len(frames) > 3:
                frames = [frames[0], frames[1], frames[-1]]
            fields = [f"{name}:{line}" for name, line in frames]
            self._requests.append([_text_of(source), _text_of(target), *fields])

        move.__qualname__ = "move"
        self._move = move
        self._globals: dict[str, Any] = {"__name__": "__main__", "move": move}

    def run_case(self, action: Callable[[], object], seconds: float) -> list[list[Any]]:
        """Do the action for at most that long, and return the events that describe it."""
        self._requests = []
        timer = Timer(seconds, signal.raise_signal, [signal.SIGINT])
        try:
            timer.start()
            try:
                last_event: list[Any] = ["result", _text_of(action())]
            finally:
                timer.cancel()
        except BaseException as error:
            message = str(getattr(error, "msg", None) or error)[:_MOST_PRINTED]
            last_event = ["error", type(error).__name__, message, _line_of(error)]
        return [*(["request", *fields] for fields in self._requests), last_event]

    def load(self, source: str) -> None:
        """Run the code, but put aside the statements with which the player tests the function."""
        tree = ast.parse(source, _FILE)
        compile(tree, _FILE, "exec")  # Some errors are only found now.
        test_names = {self._function, "input"} if self._function else set()
        for statement in tree.body:
            nodes = list(ast.walk(statement))
            names = [node for node in nodes if isinstance(node, ast.Name)]
            defined = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            defined |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
            uses_a_test_name = not test_names.isdisjoint(name.id for name in names)
            is_a_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
            if uses_a_test_name and not is_a_definition and self._function not in defined:
                self._own_tests.append(statement)
                test_names |= defined  # Whatever uses these variables is part of the test too.
                continue
            if uses_a_test_name and isinstance(statement, ast.FunctionDef):
                test_names.add(statement.name)
            self._execute([statement])

    def call(self, arguments: list[object]) -> object:
        self._globals["move"] = self._move  # A `move` of the player's own would move no disk.
        if self._function not in self._globals:
            raise NameError(f"name {self._function!r} is not defined")
        return self._globals[self._function](*arguments)

    def run_own_tests(self) -> None:
        self._execute(self._own_tests)

    def _execute(self, statements: list[ast.stmt]) -> None:
        exec(compile(ast.Module(statements, []), _FILE, "exec"), self._globals)


def run_level(path: str, request: str, events: EventWriter) -> None:
    """Run the code at `path`. The JSON in `request` names the function and lists the cases."""
    function, cases, seconds_a_case = json.loads(request)
    level = _PlayersCode(function)
    actions: list[Callable[[], object]] = [partial(level.load, Path(path).read_text("utf-8"))]
    actions += (partial(level.call, arguments) for arguments in cases)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # The game may have had it ignored.
    output_of_cases, output_of_own_tests = _Output(), _Output()
    with redirect_stdout(output_of_cases), redirect_stderr(output_of_cases):
        for action in actions:
            case_events = level.run_case(action, seconds_a_case)
            for event in case_events:
                events.write(*event)
            if case_events[-1][0] == "error":
                break
        # The player's own tests run last, and only for the sake of what they print.
        with redirect_stdout(output_of_own_tests):
            level.run_case(level.run_own_tests, _SECONDS_FOR_OWN_TESTS)
    printed = output_of_own_tests.getvalue() or output_of_cases.getvalue()
    sys.stdout.buffer.write(printed.encode(errors="replace"))


def _players_frames(frames: Iterable[tuple[FrameType, int]]) -> list[tuple[str, int]]:
    """Return the function and the line of each frame that is in the player's code."""
    codes = ((frame.f_code, line) for frame, line in frames)
    return [(code.co_name, line) for code, line in codes if code.co_filename == _FILE]


def _line_of(error: BaseException) -> int:
    if frames := _players_frames(traceback.walk_tb(error.__traceback__)):
        _, line = frames[-1]
        return line or 0
    return (error.lineno or 0) if isinstance(error, SyntaxError) else 0


def _text_of(value: object) -> str:
    is_huge = isinstance(value, int) and abs(value) > 10**_LONGEST_VALUE
    return "…" if is_huge else repr(value)[:_LONGEST_VALUE]

"""Tests the code that a player has typed in a level of the course. This runs in a child process.

The work is done in stages, each with its own time limit:

1. The code is loaded, except for the player's "own tests", such as `print(count(3))` at its end.
2. The player's function is called once for each of the level's test cases, until one raises.
3. The player's own tests are run, only so that the game can show what they print.

In stages 1 and 2, we report to the game by writing events: a "request" for each call of `move`, and
a "result" or an "error" when the loading or a case ends.

In a traced job, the lines of the last case are recorded for stepping, and stage 3 is left out.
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
from typing import Any, NamedTuple

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.given import given_functions
from hanoi.running.child.own_tests import find_own_tests
from hanoi.running.child.tracer import Tracer

_SECONDS_FOR_OWN_TESTS = 0.2
_MOST_MOVES = 2000
_MOST_CHARACTERS_PRINTED = 400
_LONGEST_VALUE = 60
_FILE = "<level>"  # The player's code is compiled under this file name.


class _Stage(NamedTuple):
    """A piece of the player's code to run, and its time limit."""

    action: Callable[[], object]
    seconds: float


class _TooManyMoves(BaseException):
    """Stops a case. `except Exception` in the player's code does not catch this."""


class _Output(io.StringIO):
    """Keeps the beginning of what is printed, and drops the rest."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_CHARACTERS_PRINTED - self.tell())])
        return len(text)


class _PlayersCode:
    """Holds the global variables of the player's code, and the disks of the current case."""

    def __init__(self, function: str, given: list[str], events: EventWriter) -> None:
        """`given` names the ready-made functions that the code may call, such as "move"."""
        self._function = function
        self._events = events
        # This is like ["C", "A", "A"], the peg of each disk. The given functions share the list, so
        # it is changed in place.
        self._position: list[object] = []
        self._moves_made = 0
        self._own_tests: list[ast.stmt] = []
        self._is_running_own_tests = False
        functions = given_functions(self._position, self._report_move)
        self._move = functions["move"]
        self._globals: dict[str, Any] = {name: functions[name] for name in given}
        self._globals["__name__"] = "__main__"

    def load(self, source: str) -> None:
        """Run the code, but put aside the statements with which the player tests the function."""
        tree = ast.parse(source, _FILE)
        compile(tree, _FILE, "exec")  # Parsing misses errors such as `return` outside a function.
        self._own_tests = find_own_tests(tree, self._function)
        self._execute([statement for statement in tree.body if statement not in self._own_tests])

    def call(self, arguments: list[object], start: str) -> object:
        """Put the disks in the position `start`, and call the player's function."""
        self._position[:] = start
        self._moves_made = 0
        # The player may have defined another `move`, but only ours reports moves to the game.
        self._globals["move"] = self._move
        if self._function not in self._globals:
            raise NameError(f"name {self._function!r} is not defined")
        return self._globals[self._function](*arguments)

    def run_own_tests(self, start: str) -> None:
        self._position[:] = start
        self._moves_made = 0
        self._is_running_own_tests = True
        self._execute(self._own_tests)

    def _execute(self, statements: list[ast.stmt]) -> None:
        exec(compile(ast.Module(statements, []), _FILE, "exec"), self._globals)

    def _report_move(self, source: object, target: object) -> None:
        self._moves_made += 1
        if self._moves_made > _MOST_MOVES:
            raise _TooManyMoves
        if not self._is_running_own_tests:
            self._events.write("request", _text_of(source), _text_of(target), *_lines_of_move())


def run_level(path: str, job_as_json: str, events: EventWriter) -> None:
    """Run the code at `path`. `running.level_code` writes the job, which lists the cases."""
    job = json.loads(job_as_json)
    code = _PlayersCode(job["function"], job["given"], events)
    source = Path(path).read_text("utf-8")
    stages = [_Stage(partial(code.load, source), job["seconds_to_load"])]
    last_start = ""  # The player's own tests begin in the same position as the last case.
    for arguments, start, seconds in job["cases"]:
        stages.append(_Stage(partial(code.call, arguments, start), seconds))
        last_start = start
    # A stage that is out of time is stopped with SIGINT. This process may have inherited a setting
    # that ignores the signal, so make sure that it raises KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    output_of_cases, output_of_own_tests = _Output(), _Output()
    with redirect_stdout(output_of_cases), redirect_stderr(output_of_cases):
        _run_until_an_error(stages, events, traces_last_stage=job["is_traced"])
        if not job["is_traced"]:
            with redirect_stdout(output_of_own_tests):
                _run_stage(_Stage(partial(code.run_own_tests, last_start), _SECONDS_FOR_OWN_TESTS))
    # The level has room for only one short output. What the player's own tests print is preferred,
    # because the player asked for it, whereas the cases are calls that the player never wrote.
    printed = output_of_own_tests.getvalue() or output_of_cases.getvalue()
    sys.stdout.buffer.write(printed.encode(errors="replace"))


def _run_until_an_error(
    stages: list[_Stage], events: EventWriter, *, traces_last_stage: bool
) -> None:
    for stage in stages:
        if traces_last_stage and stage is stages[-1]:
            # The given functions are in another file, so the tracer does not step into them.
            Tracer(main_file=_FILE, folder=_FILE, events=events).start()
        kind, *fields = _run_stage(stage)
        events.write(kind, *fields)
        if kind == "error":
            return


def _run_stage(stage: _Stage) -> list[Any]:
    """Do the stage's action within its time limit, and return its "result" or "error" event."""
    timer = Timer(stage.seconds, signal.raise_signal, [signal.SIGINT])
    try:
        timer.start()
        try:
            return ["result", _text_of(stage.action())]
        finally:
            timer.cancel()
    except BaseException as error:
        message = str(getattr(error, "msg", None) or error)[:_MOST_CHARACTERS_PRINTED]
        return ["error", type(error).__name__, message, _line_of(error)]


def _lines_of_move() -> tuple[int, int]:
    """Return the line that is calling `move`, and the line to blame if the move is wrong.

    The cases go from small towers to large ones, so the inner calls are known to work. The line to
    blame is therefore the one at which the outermost call is waiting. But if `solve` only starts a
    recursive `helper`, it always waits at one line, so the outermost call of `helper` is used.
    """
    frames = _players_frames(traceback.walk_stack(sys._getframe()))
    if not frames:
        return 0, 0
    functions, lines = zip(*reversed(frames), strict=True)  # The outermost call is now first.
    # In the example, `functions` begins with "solve", "helper", "helper".
    only_starts_a_recursive_helper = (
        len(functions) > 2 and functions[0] != functions[1] and functions[1] == functions[2]
    )
    line_to_blame = lines[1] if only_starts_a_recursive_helper else lines[0]
    return lines[-1], line_to_blame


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
    # `repr` raises an error for an integer that has thousands of digits.
    is_huge = isinstance(value, int) and abs(value) > 10**_LONGEST_VALUE
    return "…" if is_huge else repr(value)[:_LONGEST_VALUE]

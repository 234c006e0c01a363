"""Tests the code that a player has typed in a level of the course. This runs in a child process.

It takes these actions, each with its own time limit:

1. The code is loaded, except for the player's "own tests", such as `print(count(3))` at its end.
2. The player's function is called once for each of the level's test cases, until one raises.
3. The player's own tests are run, only so that the game can show what they print.

In 1 and 2, we report to the game by writing events: a "move_call" for each call of `move`, and a
"result" or an "error" when the loading or a case ends.

In a traced job, the lines of the last case are recorded for stepping, and 3 is left out.
"""

import ast
import io
import json
import signal
import sys
import traceback
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout, suppress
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


class _TimedAction(NamedTuple):
    run: Callable[[], object]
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
        # This has the peg of each disk, as in ["C", "A", "A"]. The given `move` shares this list.
        # It calls `_report_move` and then changes the list. The game judges the moves later.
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

    def call(self, arguments: list[object], start_position: str) -> object:
        """Put the disks in a position such as "AAA", and call the player's function."""
        self._reset_disks(start_position)
        # The player may have defined another `move`, but only ours reports moves to the game.
        self._globals["move"] = self._move
        if self._function not in self._globals:
            raise NameError(f"name {self._function!r} is not defined")
        return self._globals[self._function](*arguments)

    def run_own_tests(self, start_position: str) -> None:
        self._reset_disks(start_position)
        self._is_running_own_tests = True
        self._execute(self._own_tests)

    def _reset_disks(self, position: str) -> None:
        self._position[:] = list(position)
        self._moves_made = 0

    def _execute(self, statements: list[ast.stmt]) -> None:
        exec(compile(ast.Module(statements, []), _FILE, "exec"), self._globals)

    def _report_move(self, source: object, target: object) -> None:
        self._moves_made += 1
        if self._moves_made > _MOST_MOVES:
            raise _TooManyMoves
        if not self._is_running_own_tests:
            self._events.write("move_call", _text_of(source), _text_of(target), *_lines_of_move())


def run_level(path: str, job_as_json: str, events: EventWriter) -> None:
    """Run the code at `path`. `running.level_code` writes the job, which lists the cases."""
    job = json.loads(job_as_json)
    code = _PlayersCode(job["function"], job["given"], events)
    source = Path(path).read_text("utf-8")
    actions = [_TimedAction(partial(code.load, source), job["seconds_to_load"])]
    start_position = ""
    for arguments, start_position, seconds in job["cases"]:
        actions.append(_TimedAction(partial(code.call, arguments, start_position), seconds))
    # The player's own tests begin in the same position as the last case.
    own_tests = _TimedAction(partial(code.run_own_tests, start_position), _SECONDS_FOR_OWN_TESTS)
    # An action that is out of time is stopped with SIGINT. This process may have inherited a
    # setting that ignores the signal, so make sure that it raises KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    output_of_cases, output_of_own_tests = _Output(), _Output()
    with redirect_stdout(output_of_cases), redirect_stderr(output_of_cases):
        _run_until_an_error(actions, events, traces_the_last=job["is_traced"])
        if not job["is_traced"]:
            with redirect_stdout(output_of_own_tests), suppress(BaseException):
                _run_in_time(own_tests)
    # The level has room for only one short output. What the player's own tests print is preferred,
    # because the player asked for it, whereas the cases are calls that the player never wrote.
    printed = output_of_own_tests.getvalue() or output_of_cases.getvalue()
    sys.stdout.buffer.write(printed.encode(errors="replace"))


def _run_until_an_error(
    actions: list[_TimedAction], events: EventWriter, *, traces_the_last: bool
) -> None:
    for action in actions:
        if traces_the_last and action is actions[-1]:
            # The tracer follows any file whose name begins with `folder`, so here only the player's
            # code. It does not step into the given functions.
            Tracer(main_file=_FILE, folder=_FILE, events=events).start()
        try:
            value = _run_in_time(action)
        except BaseException as error:
            message = str(getattr(error, "msg", None) or error)[:_MOST_CHARACTERS_PRINTED]
            events.write("error", type(error).__name__, message, _line_of(error))
            return
        events.write("result", value)


def _run_in_time(action: _TimedAction) -> str:
    """Return the text of the action's result. Raises KeyboardInterrupt if its time runs out."""
    timer = Timer(action.seconds, signal.raise_signal, [signal.SIGINT])
    timer.start()
    try:
        return _text_of(action.run())
    finally:
        timer.cancel()


def _lines_of_move() -> tuple[int, int]:
    """Return the line that is calling `move`, and the line to blame if the move is wrong.

    If the function first fails with 3 disks, it has passed with 2. So its inner calls work, and we
    blame the line of the outermost call. A function that only starts a recursive helper is skipped:

        The calls under way, with their lines    The result
        hanoi:5 > hanoi:3 > hanoi:4              (4, 5)
        solve:9 > helper:5 > helper:4            (4, 5)
    """
    frames = _players_frames(traceback.walk_stack(sys._getframe()))
    if not frames:
        return 0, 0
    functions, lines = zip(*reversed(frames), strict=True)  # The outermost call is now first.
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

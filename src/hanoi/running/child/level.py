"""Tests the code that a player has typed in a level of the course. This runs in a child process.

There are three stages, and each has a time limit:

1. The code is loaded, except for the player's "own tests", such as `print(count(3))` at its end.
2. The player's function is called once for each of the level's test cases, until one raises.
3. The player's own tests are run, only so that the game can show what they print.

We judge nothing here, and only write events for the game to read: a "move_request" whenever the
code calls `move`, and a "result" or an "error" after the loading and after each case.

If the player wants to step through the code, the job is "traced". Then every line of the last case
is recorded too, or of the loading if the level has no cases. Stage 3 is then left out.
"""

import ast
import io
import json
import signal
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from threading import Timer
from typing import Any, NamedTuple

from hanoi.running.child.event_writer import EventWriter
from hanoi.running.child.given import given_functions
from hanoi.running.child.level_lines import (
    PLAYERS_FILE,
    current_line,
    line_of_error,
    line_of_outermost_call,
)
from hanoi.running.child.own_tests import find_own_tests
from hanoi.running.child.tracer import Tracer

_SECONDS_FOR_OWN_TESTS = 0.2
_MOST_MOVES = 2000
_MOST_CHARACTERS_PRINTED = 400
_LONGEST_VALUE = 60


class _Case(NamedTuple):
    arguments: list[object]
    start_position: str  # This has the peg of each disk, smallest first, as in "CAA".
    seconds: float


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
    """Holds the global variables of the player's code, and the disks that it moves."""

    def __init__(self, function: str, names_provided: list[str], events: EventWriter) -> None:
        """The player must write `function`. We provide the others that it needs, such as `move`."""
        self._function = function
        self._events = events
        self._position: list[object] = []  # This has the peg of each disk. `move` updates it.
        self._moves_made = 0
        self._own_tests: list[ast.stmt] = []
        self._is_running_own_tests = False
        ours = given_functions(self._position, report_move=self._report_move)
        self._our_move = ours["move"]
        self._globals: dict[str, Any] = {name: ours[name] for name in names_provided}
        self._globals["__name__"] = "__main__"

    def load(self, source: str) -> None:
        """Run the code, but put aside the statements with which the player tests the function."""
        tree = ast.parse(source, PLAYERS_FILE)
        # Parsing misses errors such as `return` outside a function.
        compile(tree, PLAYERS_FILE, "exec")
        self._own_tests = find_own_tests(tree, self._function)
        self._execute([statement for statement in tree.body if statement not in self._own_tests])

    def call(self, case: _Case) -> object:
        """Set up the disks, and return what the player's function returns."""
        self._reset_disks(case.start_position)
        # The player may have defined another `move`, but only ours reports moves to the game.
        self._globals["move"] = self._our_move
        if self._function not in self._globals:
            raise NameError(f"name {self._function!r} is not defined")
        return self._globals[self._function](*case.arguments)

    def run_own_tests(self, start_position: str) -> None:
        self._reset_disks(start_position)
        self._is_running_own_tests = True
        self._execute(self._own_tests)

    def _reset_disks(self, position: str) -> None:
        self._position[:] = list(position)
        self._moves_made = 0

    def _execute(self, statements: list[ast.stmt]) -> None:
        exec(compile(ast.Module(statements, []), PLAYERS_FILE, "exec"), self._globals)

    def _report_move(self, source: object, target: object) -> None:
        self._moves_made += 1
        if self._moves_made > _MOST_MOVES:
            raise _TooManyMoves
        if not self._is_running_own_tests:
            lines = current_line(), line_of_outermost_call()
            self._events.write("move_request", _text_of(source), _text_of(target), *lines)


def run_level(path: str, job_as_json: str, events: EventWriter) -> None:
    """Run the code at `path`. `running.level_code` writes the job, which lists the cases."""
    job = json.loads(job_as_json)
    code = _PlayersCode(job["function"], job["given"], events)
    cases = [_Case(*fields) for fields in job["cases"]]
    load = _TimedAction(partial(code.load, Path(path).read_text("utf-8")), job["seconds_to_load"])
    calls = [_TimedAction(partial(code.call, case), case.seconds) for case in cases]
    position_for_own_tests = cases[-1].start_position if cases else ""
    own_tests = _TimedAction(
        partial(code.run_own_tests, position_for_own_tests), _SECONDS_FOR_OWN_TESTS
    )
    # An action that is out of time is stopped with SIGINT. This process may have inherited a
    # setting that ignores the signal, so make sure that it raises KeyboardInterrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)

    output_of_cases, output_of_own_tests = _Output(), _Output()
    with redirect_stdout(output_of_cases), redirect_stderr(output_of_cases):
        _run_until_an_error([load, *calls], events, traces_the_last=job["is_traced"])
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
            Tracer(PLAYERS_FILE, events).start()
        try:
            value = _run_in_time(action)
        except BaseException as error:
            message = str(getattr(error, "msg", None) or error)[:_MOST_CHARACTERS_PRINTED]
            events.write("error", type(error).__name__, message, line_of_error(error))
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


def _text_of(value: object) -> str:
    # `repr` raises an error for an integer that has thousands of digits.
    is_huge = isinstance(value, int) and abs(value) > 10**_LONGEST_VALUE
    return "…" if is_huge else repr(value)[:_LONGEST_VALUE]

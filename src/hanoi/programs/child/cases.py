"""Calls one function of a program on each case of a level, and writes down what it does.

Each line of the file of events is JSON: one for the file itself, one a case, and then its output.
"""

import _thread
import ast
import io
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from functools import partial
from threading import Timer
from typing import Any

SECONDS_OF_TRIALS = 0.2
MOST_MOVES, MOST_PRINTED = 2000, 400
_FILE = "<level>"
_LONGEST_VALUE = 60


class _TooManyMoves(BaseException):
    """It is no Exception, so that the program does not catch it."""


class _Printed(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


class _Level:
    """Owns the program's names, and the moves of the call that is under way."""

    def __init__(self, function: str) -> None:
        self._function = function
        self._moves: list[Any] = []
        self._trials: list[ast.stmt] = []

        def move(source: object, target: object) -> None:
            if len(self._moves) >= MOST_MOVES:
                raise _TooManyMoves
            frames = _own_frames(traceback.walk_stack(sys._getframe()))[::-1]
            pegs = [_text_of(peg) for peg in (source, target)]
            self._moves.append([*pegs, frames[:2] + frames[2:][-1:]])

        move.__qualname__ = "move"
        self._move = move
        self._names: dict[str, Any] = {"__name__": "__main__", "move": move}

    def watch(self, action: Callable[[], object], seconds: float) -> dict[str, Any]:
        """Run it for no longer than that. Return its moves, and its value or its error."""
        self._moves, timer = [], Timer(seconds, _thread.interrupt_main)
        try:
            timer.start()
            try:
                return {"value": _text_of(action()), "moves": self._moves}
            finally:
                timer.cancel()
        except BaseException as error:
            frames = _own_frames(traceback.walk_tb(error.__traceback__))
            is_in_the_text = isinstance(error, SyntaxError) and not frames
            line = getattr(error, "lineno", 0) if is_in_the_text else frames[-1][1] if frames else 0
            words = str(getattr(error, "msg", None) or error)[:MOST_PRINTED]
            return {"error": [type(error).__name__, words, line or 0], "moves": self._moves}

    def load(self, source: str) -> None:
        """Run the file, less the player's own trials of the function."""
        tree = ast.parse(source, _FILE)
        compile(tree, _FILE, "exec")  # Some errors are only found now.
        tried = {self._function, "input"} if self._function else set()
        for statement in tree.body:
            nodes = list(ast.walk(statement))
            names = [node for node in nodes if isinstance(node, ast.Name)]
            made = {name.id for name in names if isinstance(name.ctx, ast.Store)}
            made |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
            uses_it = not tried.isdisjoint(name.id for name in names)
            is_a_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
            if uses_it and not is_a_definition and self._function not in made:
                self._trials.append(statement)
                tried |= made  # What follows cannot use what a trial has made.
                continue
            if uses_it and isinstance(statement, ast.FunctionDef):
                tried.add(statement.name)
            self._run([statement])

    def call(self, arguments: list[object]) -> object:
        self._names["move"] = self._move  # A `move` of the player's own would move no disk.
        if self._function not in self._names:
            raise NameError(f"name {self._function!r} is not defined")
        return self._names[self._function](*arguments)

    def run_trials(self) -> None:
        """They run last, and only for what they print."""
        self._run(self._trials)

    def _run(self, statements: list[ast.stmt]) -> None:
        exec(compile(ast.Module(statements, []), _FILE, "exec"), self._names)


def _own_frames(frames: Any) -> list[tuple[str, int]]:
    return [(f.f_code.co_name, line) for f, line in frames if f.f_code.co_filename == _FILE]


def _text_of(value: object) -> str:
    is_huge = isinstance(value, int) and abs(value) > 10**_LONGEST_VALUE
    return "…" if is_huge else repr(value)[:_LONGEST_VALUE]


def run(path: str, request: str) -> None:
    """`request` is JSON. If it names no function, the file itself is the one case."""
    function, cases, seconds_a_case = json.loads(request)
    with open(path, encoding="utf-8") as file:  # noqa: PTH123  (pathlib is slow to import)
        source = file.read()
    level, printed = _Level(function), _Printed()
    sys.stdout = sys.stderr = printed
    signal.signal(signal.SIGINT, signal.default_int_handler)  # The game may have had it ignored.
    with open(os.environ["HANOI_EVENTS"], "a", buffering=1, encoding="ascii") as events:  # noqa: PTH123
        actions: list[Callable[[], object]] = [partial(level.load, source)]
        actions += (partial(level.call, case) for case in cases)
        for action in actions:
            result = level.watch(action, seconds_a_case)
            print(json.dumps(result), file=events)
            if "error" in result:
                break
        sys.stdout = of_trials = _Printed()
        level.watch(level.run_trials, SECONDS_OF_TRIALS)
        print(json.dumps({"printed": of_trials.getvalue() or printed.getvalue()}), file=events)

"""Runs typed Python on the cases of a level, in the child process, and reads what it did."""

import json
from collections.abc import Sequence
from contextlib import suppress
from threading import Event
from typing import NamedTuple

from hanoi.programs.process import child_process, run_limited, temporary_folder

SECONDS = 10  # For all the cases.
_SECONDS_A_CASE = 2.0  # After that, the child itself stops a case that only loops.


class Stumble(NamedTuple):
    """An exception, in Python's own words."""

    kind: str
    words: str
    line: int  # 0 if it was raised outside the player's code.


class Request(NamedTuple):
    """A call of `move`. Its arguments are as `repr` writes them."""

    source: str
    target: str
    frames: list[tuple[str, int]]  # Functions and lines: the outermost two, and the innermost.


class Called(NamedTuple):
    """What the file, or one call of its function, has done."""

    requests: list[Request]
    value: str  # As `repr` writes it.
    stumble: Stumble | None


TIME_IS_UP = "KeyboardInterrupt"  # The kind of stumble by which the child stops a case.


def run_cases(
    code: str, function: str, cases: Sequence[Sequence[object]], cancel: Event
) -> tuple[list[Called], str]:
    """Return what the file and then each case did, up to the first stumble; and what it printed.

    Raises OSError or Cancelled.
    """
    with temporary_folder() as folder:
        (path := folder / "level.py").write_text(code, encoding="utf-8", errors="replace")
        command, variables = child_process(str(path))
        variables["HANOI_CASES"] = json.dumps([function, cases, _SECONDS_A_CASE])
        ending = run_limited(command, variables, SECONDS, cancel)
    results, printed = list[Called](), ""
    for line in ending.events.splitlines():
        with suppress(ValueError, TypeError, LookupError):  # A limit may have cut it short.
            event = json.loads(line)
            printed = event.get("printed", "")
            stumble = Stumble(*event["error"]) if "error" in event else None
            requests = [Request(*move) for move in event["moves"]]
            results.append(Called(requests, event.get("value", ""), stumble))
    if len(results) <= len(cases) and not (results and results[-1].stumble):
        kind = TIME_IS_UP if ending.status is None else "SystemExit"
        results.append(Called([], "", Stumble(kind, "", 0)))
    return results, printed

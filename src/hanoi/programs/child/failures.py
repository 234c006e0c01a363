"""What an exception tells: where a program failed, and whether it took from an empty peg."""

import re
import traceback
from contextlib import suppress
from types import FrameType

from hanoi.programs.child.lists import Lists
from hanoi.programs.recording import Cause, Failure, Job

_EXPRESSION = r"""([\w.\[\]'"]+?)"""
_TAKES = re.compile(_EXPRESSION + r"(?:\.pop(?:left)?\(|\[-1\])")
_PUTS = re.compile(_EXPRESSION + r"\.(?:append(?:left)?|push|insert)\(")


def failure_from(error: BaseException, job: Job) -> Failure:
    name = type(error).__name__
    if isinstance(error, SyntaxError) and error.filename == job.path:
        return Failure(Cause.SYNTAX, error.lineno, f"{name}: {error.msg}")
    frames = _own_frames(error, job)
    line = frames[-1][1] if frames else None
    if isinstance(error, RecursionError):
        return Failure(Cause.ENDLESS_RECURSION, line)
    return Failure(Cause.ERROR, line, f"{name}: {error}".removesuffix(": ")[:1000])


def move_from_empty_list(error: BaseException, job: Job, lists: Lists) -> tuple[str, str] | None:
    """The names of the empty list that the program took from, and of the target if that shows."""
    if not isinstance(error, IndexError):
        return None
    lines, source, target = job.source.split("\n"), None, None
    for frame, line in reversed(_own_frames(error, job)):
        source = source or _list_named(_TAKES, lines[line - 1], frame, lists)
        target = target or _list_named(_PUTS, " ".join(lines[line - 1 : line + 1]), frame, lists)
        if not source or target:
            break
    return (source, target or "") if source else None


def _own_frames(error: BaseException, job: Job) -> list[tuple[FrameType, int]]:
    """Outermost first, each with its line."""
    frames = traceback.walk_tb(error.__traceback__)
    return [(frame, line) for frame, line in frames if frame.f_code.co_filename == job.path]


def _list_named(use: re.Pattern[str], code: str, frame: FrameType, lists: Lists) -> str | None:
    if found := use.search(code):
        with suppress(Exception):
            return lists.name_of(eval(found[1], frame.f_globals, dict(frame.f_locals)))
    return None

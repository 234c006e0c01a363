"""Finds the line of a player's code that the game should point at, for a move or for an error."""

import sys
import traceback
from collections.abc import Iterable
from types import FrameType
from typing import NamedTuple

PLAYERS_FILE = "<level>"  # The player's code is compiled under this file name.
UNKNOWN_LINE = 0


class _Call(NamedTuple):
    function: str
    line: int  # The call is running this line, or is waiting there for an inner call.


def current_line() -> int:
    """Return the line of the player's code that is running now."""
    calls = _calls_under_way()
    return calls[-1].line if calls else UNKNOWN_LINE


def line_of_outermost_call() -> int:
    """Return the line that the outermost call has reached. It is to blame for a wrong move.

    A level tests small towers first. So a function that first fails with 3 disks was right with 2,
    which means that its inner calls work.
    """
    calls = _calls_under_way()
    if not calls:
        return UNKNOWN_LINE
    # If `solve` calls `helper`, which calls itself, the recursion to look at is that of `helper`.
    if len(calls) >= 3 and calls[1].function == calls[2].function != calls[0].function:
        return calls[1].line
    return calls[0].line


def line_of_error(error: BaseException) -> int:
    if calls := _players_calls(traceback.walk_tb(error.__traceback__)):
        return calls[-1].line or UNKNOWN_LINE
    if isinstance(error, SyntaxError):  # The code never ran, so it is not in the traceback.
        return error.lineno or UNKNOWN_LINE
    return UNKNOWN_LINE


def _calls_under_way() -> list[_Call]:
    """Return the calls in the player's code that have not returned, the outermost first."""
    innermost_first = _players_calls(traceback.walk_stack(sys._getframe()))
    return innermost_first[::-1]


def _players_calls(frames: Iterable[tuple[FrameType, int]]) -> list[_Call]:
    return [
        _Call(frame.f_code.co_name, line)
        for frame, line in frames
        if frame.f_code.co_filename == PLAYERS_FILE
    ]

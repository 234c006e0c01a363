"""Asks Python to report what the running program does, and hides the quirks of how it reports.

`tracer.py` supplies the functions that are called, and writes the events.
"""

import sys
from collections.abc import Callable
from opcode import opname
from types import CodeType, FrameType
from typing import Any

# Python calls such a function for each line of a frame, for an exception, and when it is left.
FrameFollower = Callable[[FrameType, str, Any], Any]

_FUNCTION_FLAG = 0x01  # This is `inspect.CO_OPTIMIZED`, but `inspect` is slow to import.
# A frame that yields is at one of these bytecode instructions, depending on the version of Python.
_YIELD_INSTRUCTIONS = ("YIELD_VALUE", "RESUME")


def install_hooks(
    on_frame_entered: Callable[[FrameType], FrameFollower | None],
    on_input: Callable[[], None],
    on_failed_pop: Callable[[Any], None],
) -> None:
    """Have Python call these functions from now on.

    `on_frame_entered` returns the function that is to follow the frame, or None to ignore it.
    `on_failed_pop` is given the list or deque whose `pop` raised an error.
    """

    def trace_hook(frame: FrameType, event: str, _: object) -> FrameFollower | None:
        if frame.f_code.co_name == "start" and frame.f_globals.get("__name__") == "threading":
            # The program is starting a thread, which needs a hook of its own. Importing `threading`
            # here would slow down every program, so we use the module that this frame runs in.
            threading_settrace = frame.f_globals["settrace"]
            threading_settrace(trace_hook)
        return on_frame_entered(frame)

    def audit_hook(event: str, arguments: object) -> None:
        if event == "builtins.input":
            on_input()

    def profile_hook(frame: FrameType, event: str, function: Any) -> None:
        if event == "c_exception" and function.__name__ in ("pop", "popleft"):
            on_failed_pop(function.__self__)

    # The trace hook does not see built-in functions, so `input` and `pop` need the other two.
    sys.addaudithook(audit_hook)
    sys.setprofile(profile_hook)
    sys.settrace(trace_hook)


def is_function(code: CodeType) -> bool:
    """Return False for the code of a file or of a class's body, which also runs in a frame."""
    return bool(code.co_flags & _FUNCTION_FLAG)


def is_comprehension(code: CodeType) -> bool:
    """Python runs a comprehension as a call, with a name such as "<listcomp>" or "<genexpr>"."""
    return code.co_name.endswith(("comp>", "genexpr>"))


def writable_variables_of(frame: FrameType) -> Any:
    """Return the variables of the frame being entered, by name. Changing them changes the frame.

    Use this only once for each frame. Before Python 3.13 the result is a copy, which is written
    back when the hook returns, and asking again would discard the changes.
    """
    return frame.f_locals


def how_frame_was_left(frame: FrameType) -> str:
    """Return "yield", "return" or "exception". Python itself reports all three as "return"."""
    last_instruction = opname[frame.f_code.co_code[frame.f_lasti]]
    if last_instruction in _YIELD_INSTRUCTIONS:
        return "yield"
    return "return" if last_instruction.startswith("RETURN") else "exception"

"""Chooses the environment variables that a program gets.

It gets only those that it needs. The others may hold the teacher's secrets, which a program could
print into its feedback, or may change what it prints, as FORCE_COLOR and JAVA_TOOL_OPTIONS do.
"""

import os
import re
import sys
from pathlib import Path

_FOR_EVERY_PROGRAM = re.compile(
    r"""PATH | HOME | (DY)?LD_LIBRARY_PATH
      | DISPLAY | WAYLAND_DISPLAY | XAUTHORITY | XDG_RUNTIME_DIR
      | SYSTEMROOT | SYSTEMDRIVE | WINDIR | COMSPEC | PATHEXT | USERPROFILE | (LOCAL)?APPDATA""",
    re.VERBOSE,
)
# Python finds the modules that the teacher has installed through these.
_FOR_PYTHON = re.compile(r"PYTHON(PATH|HOME|USERBASE|NOUSERSITE)|(TCL|TK)_LIBRARY")
# Compilers and interpreters find their own parts through names such as CPATH and JAVA_HOME.
_FOR_TOOLS = re.compile(r"\w*(PATH|_HOME|ROOT)|DEVELOPER_DIR|INCLUDE|LIB|PROGRAMFILES.*|NIX_\w+")
# With these, a program prints the same whatever the teacher's language and terminal are.
_FIXED = {"LC_ALL": "C.UTF-8", "TERM": "dumb", "PYTHONHASHSEED": "0"}


def base_environment() -> dict[str, str]:
    """Return the variables that every process gets. A compiled program gets no others."""
    variables = _variables_named(_FOR_EVERY_PROGRAM) | _FIXED
    if getattr(sys, "frozen", False):
        # The packaged app for Linux points this variable at its own libraries, which would break
        # other programs. It keeps the user's value under the name with _ORIG.
        variables["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    return variables


def python_environment() -> dict[str, str]:
    """Return the variables for a Python program, whose process must be able to import `hanoi`."""
    variables = _variables_named(_FOR_PYTHON) | base_environment()
    folder_that_holds_hanoi = Path(__file__).parents[2]
    search_path = [str(folder_that_holds_hanoi), variables.get("PYTHONPATH")]
    return variables | {"PYTHONPATH": os.pathsep.join(filter(None, search_path))}


def tool_environment() -> dict[str, str]:
    """Return the variables for a compiler, or for a teacher's own command that runs a program."""
    return _variables_named(_FOR_TOOLS) | base_environment()


def _variables_named(pattern: re.Pattern[str]) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if pattern.fullmatch(name)}

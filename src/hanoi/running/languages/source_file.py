"""Defines `SourceFile`, the base class for a student's program in any programming language.

Each language, such as Python or Java, has a subclass. A Runner uses it in this order:

1. The constructor reads the file.
2. `build` prepares the program, for example by compiling it.
3. `command` says how to start one run. If the run is to be "traced", which means that a tracer
   records its function calls, `build_traced` is needed first.
4. `failure_in` and `keeps_asking` explain a run that went wrong.
"""

import os
import re
from abc import ABC, abstractmethod
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message
from hanoi.running.crashes import crash_of
from hanoi.running.failure import Failure
from hanoi.running.process import Command, ProcessResult
from hanoi.running.workspace import Workspace
from hanoi.stepping.recording import Recording

_LARGEST_SOURCE = 1_000_000  # This is in bytes.
# This matches the import of a graphics library: `import turtle` or `import javax.swing.JFrame;`.
_WINDOW_LIBRARY = re.compile(
    r"^\s*(?:import|from)\b.*\b(?:turtle|tkinter|pygame|pyplot|Py(?:Qt|Side)\d|swing|awt|javafx)\b",
    re.MULTILINE,
)


class DiskCountOverride(NamedTuple):
    """Asks the tracer to give one call another number of disks than the program gives it.

    For example, `DiskCountOverride(0, "n", 5)` makes a first call `hanoi(3)` run with n = 5.
    """

    call: int  # This is the call's index in the recording.
    parameter: str
    disks: int


class ProgramInput(NamedTuple):
    """What a program is given for one run."""

    size: int  # This is the number of disks.
    stdin: str
    argument: str = ""  # This is passed on the command line, like the "3" of `hanoi.py 3`.
    call: str = ""  # We evaluate this Python expression, such as "hanoi(3)", after the file's code.
    disk_count_override: DiskCountOverride | None = None


class SourceLine(NamedTuple):
    """A line of a program, as the student's editor shows it.

    In an ordinary file, `position` and `number` are equal. A Jupyter notebook's cells are joined
    into one text, so its line at position 12 may be line number 2 of cell 3.
    """

    position: int  # It is this line of `SourceFile.text`, counted from 1.
    number: int  # The editor shows this number.
    cell: int | None = None

    @property
    def name(self) -> Message:
        if self.cell:
            return Message("cell {cell:d}, line {line:d}", cell=self.cell, line=self.number)
        return Message("line {line:d}", line=self.number)

    @property
    def title(self) -> Message:
        """Its name as it is written at the start of a sentence."""
        if self.cell:
            return Message("Cell {cell:d}, line {line:d}", cell=self.cell, line=self.number)
        return Message("Line {line:d}", line=self.number)


class SourceFile(ABC):
    """The text of a program's main file. A Runner builds it, and asks it for the command to run."""

    # These four are defaults, which a subclass replaces with what it knows about its file.
    lexer = "text"  # This is the name that Pygments has for the language.
    encoding: str | None = None  # If it is None, the text cannot be written back to the file.
    reads_an_argument = False  # It is True if the program reads its command line, as by `sys.argv`.
    calls_itself: bool | None = None  # This says whether it is recursive, or is None if unknown.

    # These two exist only once `build` has been called.
    workspace: Workspace  # The program is built and run in this workspace.
    cancel: Event  # Another thread sets this to stop the work.

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        """Start with no text. A subclass goes on to read `text`, and may raise HanoiError.

        `edited` is unsaved code from our editor, which is used in place of the file's content.
        """
        self.path = normalised(path)
        self.edited = edited
        self.text = ""

    def read_bytes(self) -> bytes:
        """Return what the user has edited, or else what the file holds. Raises HanoiError."""
        return read_source(self.path) if self.edited is None else self.edited

    @property
    def project_folder(self) -> Path:
        """The folder to search for the program's other files, when we were given only this one."""
        return self.path.parent

    def build(self, workspace: Workspace, cancel: Event) -> None:
        """Make the program ready to run. Raises CannotRun, Cancelled or OSError."""
        self.workspace = workspace
        self.cancel = cancel

    def build_traced(self) -> bool:
        """Build the version that records its calls, and return whether there is one.

        By default no separate build is needed, as in Python, so the answer is True.
        """
        return True

    @abstractmethod
    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        """Return the command that runs the built program."""

    def failure_in(self, result: ProcessResult) -> Failure | None:
        """Return what went wrong in a process that ended by itself, if anything did."""
        return crash_of(result)

    def keeps_asking(self, recording: Recording, *, has_read_all_stdin: bool) -> bool:
        """Return whether a program that had to be stopped is known to have wanted more input."""
        return False

    @property
    def imports_a_graphics_library(self) -> bool:
        """Whether the program imports a graphics library, such as turtle or Swing."""
        return bool(_WINDOW_LIBRARY.search(self.text))

    def line_at(self, position: int) -> SourceLine:
        """Return the line at this position in `text`, numbered as in an ordinary file."""
        return SourceLine(position, position)


def normalised(path: Path) -> Path:
    """Return the whole path with its folder resolved, so that one file has one spelling."""
    return Path(os.path.realpath(path.absolute().parent), path.name)


def ending_of(path: Path) -> str:
    """Return ".py" for "hanoi.py", and also for "hanoi.py.txt", as schools' systems may name it."""
    return Path(path.name.lower().removesuffix(".txt")).suffix


def read_source(path: Path, most_bytes: int = _LARGEST_SOURCE) -> bytes:
    """Return the bytes of a file that is within the limit. Raises HanoiError."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise HanoiError(cannot_read(path, error)) from error
    if len(data) > most_bytes:
        limit = most_bytes // 1_000_000
        raise HanoiError(Message("The file is larger than the limit of {n} MB", n=limit))
    return data

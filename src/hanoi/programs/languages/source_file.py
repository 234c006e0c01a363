"""What the marker needs from a file in any language."""

import re
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message
from hanoi.programs.failure import Failure, crash_of
from hanoi.programs.process import Ending
from hanoi.programs.recording import Recording
from hanoi.programs.task import Task

_LARGEST_SOURCE = 1_000_000  # Bytes.
_WINDOW_LIBRARY = re.compile(
    r"^\s*(?:import|from)\b.*\b(?:turtle|tkinter|pygame|pyplot|Py(?:Qt|Side)\d|swing|awt|javafx)\b",
    re.MULTILINE,
)


class Offer(NamedTuple):
    """What a program is given for one run."""

    size: int
    typed: str  # Its standard input.
    argument: str = ""
    call: str = ""  # An expression that we evaluate, after the file has run.
    change: tuple[int, str, int] | None = None  # A call's index, its counter, and the new count.


class SourceLine(NamedTuple):
    """A line as the student's editor shows it."""

    position: int  # In the file's `text`, from 1.
    number: int  # In a notebook, within its cell.
    cell: int | None = None

    @property
    def name(self) -> Message:
        if self.cell:
            return Message("cell {cell:d}, line {line:d}", cell=self.cell, line=self.number)
        return Message("line {line:d}", line=self.number)

    @property
    def title(self) -> Message:
        """Its name at the start of a sentence."""
        if self.cell:
            return Message("Cell {cell:d}, line {line:d}", cell=self.cell, line=self.number)
        return Message("Line {line:d}", line=self.number)


class SourceFile(ABC):
    """Owns one student's file, and what has been built from it."""

    lexer = "text"  # The name that Pygments has for its language.
    encoding: str | None = None  # With none, its text cannot be written back.
    reads_an_argument = False
    calls_itself: bool | None = None  # As far as the source tells, of the function that moves.

    def __init__(self, path: Path, task: Task) -> None:
        """Raises HanoiError."""
        self.path = path.absolute()
        self.task = task
        self.text = ""

    def _read(self) -> bytes:
        return read_source(self.path) if self.task.edited is None else self.task.edited

    @abstractmethod
    def build(self, folder: Path) -> None:
        """Make it ready to run, with `folder` to work in. Raises CannotRun or Cancelled."""

    @abstractmethod
    def command(self, offer: Offer, *, traced: bool) -> tuple[list[str], dict[str, str]]:
        """Return the words that run it, and the environment's variables that it needs."""

    def build_traced(self) -> bool:
        """Build the copy that records its calls, if it needs one. False if it cannot be traced."""
        return True

    def call_to_add(self) -> str:
        """Return a call of a function that is only defined, with "{n}" for the size, or "".

        Raises CannotRun if there is such a function, and its parameters are unclear.
        """
        return ""

    def failure_in(self, ending: Ending) -> Failure | None:
        return crash_of(ending)

    def asks_on(self, recording: Recording, *, is_used_up: bool) -> bool:
        """Whether a program that had to be stopped was still asking for input."""
        return False

    @property
    def opens_a_window(self) -> bool:
        return bool(_WINDOW_LIBRARY.search(self.text))

    def line_at(self, position: int) -> SourceLine:
        return SourceLine(position, position)


def read_source(path: Path, most_bytes: int = _LARGEST_SOURCE) -> bytes:
    """Raises HanoiError."""
    try:
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise HanoiError(cannot_read(path, error)) from error
    if len(data) > most_bytes:
        limit = most_bytes // 1_000_000
        raise HanoiError(Message("The file is larger than the limit of {n} MB", n=limit))
    return data

"""What a program is asked to do, and how it is run."""

from threading import Event
from typing import NamedTuple

from hanoi.checking.grammar import Grammar
from hanoi.programs.recording import USUAL_SECONDS


class Task(NamedTuple):
    grammar: Grammar  # How its output is read.
    cancel: Event  # Once it is set, no run goes on.
    goal: str | None = None  # A peg's letter; None leaves it to the program.
    call: str | None = None
    command: tuple[str, ...] = ()  # Its words. With none, the program is Python.
    seconds: float = USUAL_SECONDS

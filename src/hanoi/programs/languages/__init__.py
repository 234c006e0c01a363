"""One file for each language: how to build it, how to run it, and where its calls are."""

from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.programs.languages.c import C
from hanoi.programs.languages.command import Command
from hanoi.programs.languages.cpp import Cpp
from hanoi.programs.languages.java import Java
from hanoi.programs.languages.notebook import Notebook
from hanoi.programs.languages.python import Python
from hanoi.programs.languages.source_file import SourceFile
from hanoi.programs.task import Task

_LANGUAGES: dict[str, type[SourceFile]] = {
    ".py": Python,
    ".pyw": Python,
    ".ipynb": Notebook,
    ".java": Java,
    ".c": C,
    ".cpp": Cpp,
    ".cc": Cpp,
}


def is_a_program(path: Path) -> bool:
    return ending_of(path) in _LANGUAGES


def open_file(path: Path, task: Task) -> SourceFile:
    """Read a student's file. One with no ending is Python. Raises HanoiError."""
    language = Command if task.command else _LANGUAGES.get(ending_of(path) or ".py")
    if not language:
        raise HanoiError(
            Message(
                "This is not Python, a notebook, Java, C or C++. “hanoi mark --command” runs "
                "other languages"
            )
        )
    return language(path, task)


def ending_of(path: Path) -> str:
    """Schools' systems and editors add a ".txt"."""
    return Path(path.name.lower().removesuffix(".txt")).suffix

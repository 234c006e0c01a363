"""Opens a student's program as the right kind of `SourceFile`, according to its file ending.

Each language has a module here, which knows how to build, run and trace a file in that language.
"""

from collections.abc import Sequence
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.running.languages.c import C
from hanoi.running.languages.cpp import Cpp
from hanoi.running.languages.java import Java
from hanoi.running.languages.notebook import Notebook
from hanoi.running.languages.other import OtherLanguage
from hanoi.running.languages.python import Python
from hanoi.running.languages.source_file import SourceFile, ending_of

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


def open_source_file(
    path: Path, command: Sequence[str] = (), edited: bytes | None = None
) -> SourceFile:
    """Read a program's file. One with no ending, or only ".txt", is Python. Raises HanoiError.

    `command` has the words of a teacher's own command, which can run a program in any language, as
    in `hanoi mark --command "node {file}"`. `edited` is the unsaved text in the editor, which is
    then used instead of the file's bytes.
    """
    if command:
        return OtherLanguage(path, command)
    language = _LANGUAGES.get(ending_of(path) or ".py")
    if not language:
        raise HanoiError(
            Message(
                "This is not Python, a notebook, Java, C or C++. “hanoi mark --command” runs "
                "other languages"
            )
        )
    return language(path, edited)

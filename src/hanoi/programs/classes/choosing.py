"""Finds, among one student's files, the program to mark."""

import re
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escaped, quoted
from hanoi.programs.classes.entries import OTHER_ARCHIVES, UNPACK_IT_FIRST
from hanoi.programs.classes.layouts import stem_of
from hanoi.programs.languages import ending_of, is_a_program

_DOCUMENTS = (".doc", ".docx", ".pdf", ".md", ".odt", ".html", ".png", ".jpg", ".jpeg", ".txt")
_TESTS = r"(?m)^(?:import|from) .*\b(?:unittest|pytest|junit)\b|^def test_"
_MAIN = r"\bmain\s*\("
# In Python, a line at the margin that does more than define something.
_RUNS_SOMETHING = r"(?m)^(?!def |class |import |from |[\s#@)\]}]).*(?:\(|:\s*$)"


def program_among(files: list[Path], *, of_any_language: bool) -> Path:
    """Return the one that has the entry point, and that no other imports. Raises HanoiError."""
    programs = [path for path in files if is_a_program(path)]
    if of_any_language:
        programs = [
            path for path in files if path.suffix.lower() not in _DOCUMENTS + OTHER_ARCHIVES
        ]
    if not programs:
        is_packed = any(path.suffix.lower() in OTHER_ARCHIVES for path in files)
        raise HanoiError(UNPACK_IT_FIRST if is_packed else Message("No program was handed in"))
    # Any encoding will do for finding these signs. Copies of one file count once.
    by_text = {_head_of(path): path for path in reversed(programs)}
    # A unit test imports the program, but is not its entry point.
    by_text = {
        text: path for text, path in by_text.items() if not re.search(_TESTS, text)
    } or by_text
    imported = {
        name
        for text, path in by_text.items()
        for name in _imports(text, path) - {stem_of(path.name)}
    }
    mains = [
        path
        for text, path in by_text.items()
        if _has_entry_point(text, path) and stem_of(path.name) not in imported
    ]
    if len(by_text) == 1 or len(mains) == 1:
        return mains[0] if mains else next(iter(by_text.values()))
    names = quoted(", ".join(sorted(escaped(path.name) for path in mains or programs)))
    raise HanoiError(Message("It is not clear which of these is the program: {names}", names=names))


def _head_of(path: Path) -> str:
    with path.open("rb") as file:
        return file.read(100_000).decode("utf-8-sig", "replace")


def _has_entry_point(text: str, path: Path) -> bool:
    ending = ending_of(path)
    return ending == ".ipynb" or bool(
        re.search(_RUNS_SOMETHING if ending.startswith(".py") else _MAIN, text)
    )


def _imports(text: str, path: Path) -> set[str]:
    """Return names, of which some may be those of other files."""
    if ending_of(path) == ".java":
        code = re.sub(r'(?s)//.*?$|/\*.*?\*/|".*?"', "", text, flags=re.M)
        return set(re.findall(r"\bnew\s+(\w+)", code) + re.findall(r"\b([A-Z]\w*)\.", code))
    lines = re.findall(
        r'(?m)^[ "]*(?:import ([\w., ]+)|from ([\w.]+) import|#\s*include\s*"(\w+))', text
    )
    return set(re.findall(r"\w+", " ".join(map(" ".join, lines))))

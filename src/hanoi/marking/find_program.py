"""Works out which of the files that a student handed in is their program.

`candidates_among` leaves out these files, in this order:

    report.pdf      It is not a program.
    empty.py        It has nothing to run. Nor has a C or Java file without `main`.
    test_tower.py   It only tests another file.
    tower.py        It is imported by "main.py", which is then the only candidate.

A rule is skipped if it would leave no file at all.

If several candidates remain, the marker runs them all. Each gets a `Mark`, which is the verdict on
one program, and `choose_mark` picks one of those. If they disagree, the teacher has to choose.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.checking import Outcome
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escape_invalid_bytes, printable, printable_path
from hanoi.marking.classes.entries import OTHER_ARCHIVES, UNPACK_IT_FIRST
from hanoi.marking.mark import Mark, needs_a_look
from hanoi.running.languages import is_a_program, open_source_file
from hanoi.running.languages.source_file import ending_of

MOST_CANDIDATES = 8  # With more than these, the marker runs none, and the teacher has to choose.
_DOCUMENTS = (".doc", ".docx", ".pdf", ".md", ".odt", ".html", ".png", ".jpg", ".jpeg", ".txt")
_PYTHON_ENDINGS = (".py", ".pyw", ".ipynb")
# This matches the "main(" of `int main(void)`.
_MAIN = re.compile(r"\bmain\s*\(")
# This matches `// a comment`, `/* a comment */` and `"a string"`.
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\\\n])*"', re.DOTALL)
# This matches a whole line such as `import tower` or `from tower import Peg`.
_IMPORT = re.compile(r"^\s*(?:import|from) .*", re.MULTILINE)
# This splits `from game.tower import Peg, move` into "game.tower" and " Peg, move".
_FROM_IMPORT = re.compile(r"\s*from +(?P<origin>[\w.]+) +import\b(?P<names>.*)")
_NOT_TEST_ENDINGS = ("latest", "fastest", "shortest", "contest")
_PYTHON_TEST = re.compile(
    r"^(?:def test|class Test|class \w+\(.*TestCase\)).*\n"  # This is the first line of a test.
    r"(?:[ \t#].*\n|\n)*",  # These are the indented or empty lines of its body.
    re.MULTILINE,
)
# This finds the name in `def hanoi(n):` or `class Tower:`, if the line is not indented.
_DEFINED_NAME = re.compile(r"^(?:def|class) (\w+)", re.MULTILINE)
_LONGEST_LIST_OF_NAMES = 200


def candidates_among(files: Sequence[Path], *, of_any_language: bool) -> list[Path]:
    """Return the files that may be the program. Raises HanoiError if there are none.

    `of_any_language` is for a teacher who gives their own command to run the programs. Any file
    that is not a document or an archive may then be one.
    """
    if of_any_language:
        programs = [p for p in files if p.suffix.lower() not in _DOCUMENTS + OTHER_ARCHIVES]
    else:
        programs = list(filter(is_a_program, files))
    if not programs:
        raise HanoiError(_why_there_is_no_program(files))
    if len(programs) == 1:
        return programs
    texts = {path: _text_of(path) for path in programs}
    files_used_by = {path: _files_used_by(path, texts) for path in programs}

    unrunnable = {path for path in programs if not _may_be_runnable(path, texts[path])}
    candidates = _without_unless_all(programs, unrunnable)

    tests = {path for path in candidates if _is_a_test(path, files_used_by[path], texts)}
    candidates = _without_unless_all(candidates, tests)

    imported = {used for path in candidates for used in files_used_by[path] if _is_python(used)}
    return _without_unless_all(candidates, imported)


def _without_unless_all(candidates: list[Path], unlikely: set[Path]) -> list[Path]:
    """Leave out the unlikely files, unless no candidate would remain."""
    remaining = [path for path in candidates if path not in unlikely]
    return remaining or candidates


def choose_mark(marks: Sequence[Mark], folder: Path) -> Mark:
    """Return the one of the candidates' marks that counts. Their files lie below `folder`.

    The candidate that passes the most checks, such as "is recursive", is chosen. But the teacher
    has to choose if the candidates that make moves differ in their verdicts, or if another one
    failed before its first move, since that may be the real program.
    """
    with_moves = [mark for mark in marks if mark.makes_moves]
    without_moves = [mark for mark in marks if not mark.makes_moves]
    results = {(mark.verdict, mark.diagnosis) for mark in with_moves}
    # A file such as "hello.py" leaves the puzzle UNFINISHED. Any other verdict is a failure.
    another_failed = any(mark.verdict is not Outcome.UNFINISHED for mark in without_moves)
    if not with_moves or len(results) > 1 or another_failed:
        return mark_of_unclear_choice([mark.file for mark in marks if mark.file], folder)
    best = max(with_moves, key=lambda mark: list(mark.checks.values()).count(True))
    assert best.file
    return best._replace(chosen_name=printable_path(best.file.relative_to(folder).as_posix()))


def mark_of_unclear_choice(candidates: Sequence[Path], folder: Path) -> Mark:
    """Return the mark that leaves the choice among the candidates to the teacher."""
    names = _names_of(candidates, folder)
    why = Message("It is not clear which of these is the program: {names}", names=names)
    return needs_a_look(Message("{why}.", why=why))  # A mark's summary ends with a full stop.


def _why_there_is_no_program(files: Sequence[Path]) -> Message:
    if any(path.suffix.lower() in OTHER_ARCHIVES for path in files):
        return UNPACK_IT_FIRST
    if not files:
        return Message("No program was handed in")
    names = printable(
        ", ".join(escape_invalid_bytes(path.name) for path in files), _LONGEST_LIST_OF_NAMES
    )
    return Message("What was handed in is not a program that can be run here: {names}", names=names)


def _names_of(paths: Sequence[Path], folder: Path) -> str:
    """List files by their names, with their folders where those are needed to tell them apart."""
    names = [path.name for path in paths]
    if len(set(names)) < len(names):
        names = [path.relative_to(folder).as_posix() for path in paths]
    return printable(", ".join(sorted(map(escape_invalid_bytes, names))), _LONGEST_LIST_OF_NAMES)


def _text_of(path: Path) -> str | None:
    """Return a file's code, or None if it cannot be read as a program in a language we know."""
    with suppress(HanoiError):
        return open_source_file(path).text
    return None


def _is_python(path: Path) -> bool:
    return ending_of(path) in _PYTHON_ENDINGS


def _may_be_runnable(path: Path, text: str | None) -> bool:
    """Return False for an empty Python file, and for a file in another language with no `main`."""
    if text is None or not is_a_program(path):
        return True  # We do not know its language, so only a run can tell.
    if _is_python(path):
        return bool(text.strip())
    return bool(_MAIN.search(_COMMENT_OR_STRING.sub("", text)))


def _files_used_by(path: Path, texts: dict[Path, str | None]) -> set[Path]:
    """Return the student's other files that this one uses.

    A Python file uses what it imports. "Main.java" uses "Tower.java" if it has the word "Tower".
    """
    text = texts[path] or ""
    # "Main.java" has the word "Main", but uses neither itself nor a copy in another folder.
    others = [file for file in texts if file.stem != path.stem]
    if _is_python(path):
        modules = [file for file in others if file.suffix == ".py"]
        return {file for line in _IMPORT.findall(text) for file in modules if _imports(line, file)}
    words = _words_in(text)
    return {file for file in others if ending_of(file) == ending_of(path) and file.stem in words}


def _imports(statement: str, file: Path) -> bool:
    """Return whether an import statement names the file as a module."""
    module = file.parent if file.stem == "__init__" else file
    without_aliases_or_comment = re.sub(r"\bas \w+|#.*", "", statement)
    match = _FROM_IMPORT.match(without_aliases_or_comment)
    if not match:
        return module.stem in _words_in(without_aliases_or_comment)
    # `from game import hanoi` imports "game/hanoi.py", and `from . import hanoi` imports
    # "hanoi.py". But in `from tower import hanoi`, that name is only a function.
    origin_is_its_folder = match["origin"].split(".")[-1] in ("", module.parent.name)
    is_among_the_names = origin_is_its_folder and module.stem in _words_in(match["names"])
    return is_among_the_names or module.stem in _words_in(match["origin"])


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _is_a_test(path: Path, used_files: set[Path], texts: dict[Path, str | None]) -> bool:
    """Return whether a file uses others of the student's files, and does so only to test them."""
    if not used_files:
        return False
    name = path.stem.lower()
    ends_in_test = name.endswith(("test", "tests")) and not name.endswith(_NOT_TEST_ENDINGS)
    if name.startswith("test") or ends_in_test:
        return True
    other_code = "\n".join(texts[used] or "" for used in used_files)
    return _is_used_only_inside_tests(other_code, user=f"{texts[path]}\n")


def _is_used_only_inside_tests(code: str, user: str) -> bool:
    """Return whether the Python text `user` has tests, and uses `code` nowhere else."""
    if not _PYTHON_TEST.search(user):
        return False
    without_tests = _PYTHON_TEST.sub("", user)
    names_used_outside_tests = _words_in(_IMPORT.sub("", without_tests))
    return not any(name in names_used_outside_tests for name in _DEFINED_NAME.findall(code))

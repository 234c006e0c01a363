"""Works out which of the files that a student handed in is their program.

`candidates_among` leaves out these files, in this order:

    report.pdf      It is not a program.
    __init__.py     It cannot start, since it is empty. Nor can a C or Java file without `main`.
    test_tower.py   It only tests another file.
    tower.py        It is imported by "main.py", which is then the only candidate.

If several candidates remain, the marker runs them all. Each gets a `Mark`, which is the verdict on
one program, and `choose_mark` picks one of those. If they disagree, the teacher has to choose.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.checking import Outcome
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable, printable_name, printable_path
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
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:\\.|[^"\n])*"', re.DOTALL)
# This matches a whole line such as `import tower` or `from tower import Peg`.
_IMPORT = re.compile(r"^\s*(?:import|from) .*", re.MULTILINE)
_WORDS_THAT_END_IN_TEST = ("latest", "fastest", "shortest", "contest")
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

    cannot_start = {path for path in programs if not _can_start(path, texts[path])}
    candidates = _without(programs, cannot_start)

    tests = {path for path in candidates if _is_a_test(path, files_used_by[path], texts)}
    candidates = _without(candidates, tests)

    imported = {used for path in candidates for used in files_used_by[path] if _is_python(used)}
    return _without(candidates, imported)


def _without(candidates: list[Path], unlikely: set[Path]) -> list[Path]:
    """Leave out the unlikely files, unless no candidate would remain."""
    remaining = [path for path in candidates if path not in unlikely]
    return remaining or candidates


def choose_mark(marks: Sequence[Mark], folder: Path) -> Mark:
    """Return the student's mark, given that of each candidate. The files lie below `folder`.

    The candidate that passes the most checks, such as "is recursive", is chosen. But the teacher
    has to choose if the candidates that make moves differ in their verdicts, or if another one
    failed before its first move, since that may be the real program.
    """
    with_moves = [mark for mark in marks if mark.makes_moves]
    without_moves = [mark for mark in marks if not mark.makes_moves]
    have_one_verdict = len({(mark.verdict, mark.diagnosis) for mark in with_moves}) == 1
    # A program that runs to its end without a move is UNFINISHED. Any other verdict is a failure.
    another_failed = any(mark.verdict is not Outcome.UNFINISHED for mark in without_moves)
    if not have_one_verdict or another_failed:
        return unclear_program([mark.file for mark in marks if mark.file], folder)
    best = max(with_moves, key=lambda mark: list(mark.checks.values()).count(True))
    assert best.file
    return best._replace(chosen_name=printable_path(best.file.relative_to(folder).as_posix()))


def unclear_program(candidates: Sequence[Path], folder: Path) -> Mark:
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
        ", ".join(printable_name(path.name) for path in files), _LONGEST_LIST_OF_NAMES
    )
    return Message("What was handed in is not a program that can be run here: {names}", names=names)


def _names_of(paths: Sequence[Path], folder: Path) -> str:
    """List files by their names, with their folders where those are needed to tell them apart."""
    names = [path.name for path in paths]
    if len(set(names)) < len(names):
        names = [path.relative_to(folder).as_posix() for path in paths]
    return printable(", ".join(sorted(map(printable_name, names))), _LONGEST_LIST_OF_NAMES)


def _text_of(path: Path) -> str | None:
    """Return a file's code, or None if it cannot be read as a program in a language we know."""
    with suppress(HanoiError):
        return open_source_file(path).text
    return None


def _is_python(path: Path) -> bool:
    return ending_of(path) in _PYTHON_ENDINGS


def _can_start(path: Path, text: str | None) -> bool:
    """Return False for an empty Python file, and for a file in another language with no `main`."""
    if text is None or not is_a_program(path):
        return True  # Only a run can tell.
    if _is_python(path):
        return bool(text.strip())
    return bool(_MAIN.search(_COMMENT_OR_STRING.sub("", text)))


def _files_used_by(path: Path, texts: dict[Path, str | None]) -> set[Path]:
    """Return the student's other files that this one uses.

    A Python file uses what it imports. "Main.java" uses "Tower.java" if it has the word "Tower".
    """
    text = texts[path] or ""
    if _is_python(path):
        names_used = {name for line in _IMPORT.findall(text) for name in _modules_in(line)}
        usable_files = [file for file in texts if file.suffix == ".py"]
    else:
        names_used = set(re.findall(r"\w+", text))
        usable_files = [file for file in texts if ending_of(file) == ending_of(path)]
    # "Main.java" has the word "Main", but uses neither itself nor a copy in another folder.
    other_files = [file for file in usable_files if file.stem != path.stem]
    return {file for file in other_files if _module_name(file) in names_used}


def _modules_in(statement: str) -> list[str]:
    """Return the names in an import statement that may be those of modules."""
    without_aliases_or_comment = re.sub(r"\bas \w+|#.*", "", statement)
    words = re.findall(r"\w+", without_aliases_or_comment)
    return [word for word in words if word not in ("import", "from")]


def _module_name(path: Path) -> str:
    return path.parent.name if path.stem == "__init__" else path.stem


def _is_a_test(path: Path, used_files: set[Path], texts: dict[Path, str | None]) -> bool:
    """Return whether a file uses others of the student's files, and does so only to test them."""
    if not used_files:
        return False
    name = path.stem.lower()
    ends_in_test = name.endswith(("test", "tests")) and not name.endswith(_WORDS_THAT_END_IN_TEST)
    if name.startswith("test") or ends_in_test:
        return True
    text = f"{texts[path]}\n"  # The pattern needs a newline after the last line too.
    if not _PYTHON_TEST.search(text):
        return False
    # A program may carry a few tests of its own. It then also uses the other files' functions or
    # classes outside those tests, which a mere test file does not.
    code_outside_tests = _IMPORT.sub("", _PYTHON_TEST.sub("", text))
    names_outside_tests = set(re.findall(r"\w+", code_outside_tests))
    defined_elsewhere = {
        name for used in used_files for name in _DEFINED_NAME.findall(texts[used] or "")
    }
    return names_outside_tests.isdisjoint(defined_elsewhere)

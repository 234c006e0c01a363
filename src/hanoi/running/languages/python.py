"""Runs a student's Python program, and explains its syntax errors and crashes.

Python needs no compiler, so `build` only checks the syntax. The program then runs in a child
process, under `child/start.py`. The child traces every run, so `traced` is ignored.
"""

import ast
import re
import sys
import warnings
from collections.abc import Sequence
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path
from threading import Event, Lock
from tokenize import detect_encoding

from hanoi.checking import decode
from hanoi.core.message import Message
from hanoi.running.crashes import crash_of
from hanoi.running.environment import python_environment
from hanoi.running.failure import (
    CannotRun,
    Cause,
    Failure,
    failure_from_error,
    missing_dependency,
    needs_a_newer,
)
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.process import Command, ProcessResult
from hanoi.running.workspace import Workspace
from hanoi.stepping.recording import Recording

# With -P, a student's file such as random.py cannot hide a module that the child imports. The
# packaged app has no separate Python, so it starts a copy of itself, which knows these arguments.
CHILD_ARGUMENTS = ["-P", "-c", "from hanoi.running.child.start import main; main()"]
PARSING_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)
# A line such as `# coding: rot13`, which names a codec that is not for text, raises LookupError.
_DECODING_ERRORS = (SyntaxError, ValueError, LookupError)
# If a stopped program has called `input` more often than this, it was stuck asking for input.
_USUAL_INPUT_CALLS = 2
# This matches `File "hanoi.py", line 7`.
_TRACEBACK_LINE = re.compile(r'File "(?P<file>.*)", line (?P<line>\d+)')
# This matches `import hanoi` and `from hanoi import solve`, but not `import hanoi_tools`.
_IMPORTS_HANOI = re.compile(r"^\s*(?:import|from) +hanoi(?![\w.])", re.MULTILINE)
# Each pattern recognises syntax that needs that version of Python, by its code or by its error.
_NEWER_SYNTAX = {
    # An error that mentions an "f-string", `type Peg = str`, or `def first[T](items)`
    (3, 12): re.compile(r"f-string|^\s*(?:type \w+.*=|(?:def|class) \w+\[)", re.MULTILINE),
    # The error that older versions give for `except ValueError, TypeError:`
    (3, 14): re.compile(r"exception types must be parenthesized"),
}
_PARSING = Lock()  # Neither `ast` nor the filters of warnings are safe to use in several threads.


class Python(SourceFile):
    """Runs a Python program.

    From `SourceFile` it inherits the main file's `path` and `workspace` (the temporary folders in
    which it is built and run). It fills in `text`, `encoding` and `reads_an_argument`.
    """

    lexer = "python"

    def __init__(self, path: Path, edited: bytes | None = None) -> None:
        super().__init__(path, edited)
        self.data = self.read_bytes()
        try:
            self.text = decode_source(self.data).removesuffix("\n")
            self.encoding = detect_encoding(BytesIO(self.data).readline)[0]
        except _DECODING_ERRORS:  # Python will refuse it, but it can still be shown.
            self.text = decode(self.data)

    def build(self, workspace: Workspace, cancel: Event) -> None:
        super().build(workspace, cancel)
        try:
            code = decode_source(self.data)
        except _DECODING_ERRORS:
            message = Message("Python cannot read the file's encoding. Save it as UTF-8.")
            raise CannotRun(Failure(Cause.BUILD, message)) from None
        try:
            self.tree = parse(code)
        except PARSING_ERRORS as error:
            raise CannotRun(self.syntax_failure(error)) from None
        names = names_in(self.tree)
        self.reads_an_argument = "argv" in names or "parse_args" in names

    def syntax_failure(self, error: Exception) -> Failure:
        """Describe an error that Python found in the text before any of it ran."""
        description = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        line_text = getattr(error, "text", None) or ""
        for version, pattern in _NEWER_SYNTAX.items():
            if sys.version_info < version and pattern.search(f"{description}\n{line_text}"):
                return needs_a_newer("Python", description)
        return failure_from_error(description, Cause.BUILD, getattr(error, "lineno", None))

    @property
    def script(self) -> Path:
        """The file that the child runs."""
        return self.workspace.path_in_copy(self.path)

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        return child_command(  # `child/start.py` describes these environment variables.
            [str(self.script), program_input.argument],
            HANOI_ROOT=str(self.workspace.path_in_copy(self.workspace.files.folder)),
            HANOI_FOLDER=str(self.workspace.path_in_copy(self.path.parent)),
            HANOI_CALL=program_input.call,
        )

    def failure_in(self, result: ProcessResult) -> Failure | None:
        # The child writes an event before it reads the program. If there is none, Python did not
        # start, which is the fault of this computer and not of the student.
        if not result.events:
            lines = result.error_text.strip().splitlines() or [str(result.status)]
            return failure_from_error(lines[-1], Cause.COMPUTER)
        failure = crash_of(result)
        if not failure:
            return None
        if self._has_imported_our_package():
            return missing_dependency("hanoi.py")
        # Blame the last line in the traceback that is in the student's program.
        frames = _TRACEBACK_LINE.findall(result.error_text)
        own_lines = [int(line) for file, line in frames if file == str(self.script)]
        return failure._replace(line=own_lines[-1]) if own_lines else failure

    def keeps_asking(self, recording: Recording, *, has_read_all_stdin: bool) -> bool:
        """Return whether a program that had to be stopped was still asking for input."""
        return recording.input_calls > _USUAL_INPUT_CALLS

    def _has_imported_our_package(self) -> bool:
        """Return whether the program says `import hanoi`, but the student handed in no such file.

        Python then imports our own package, which has the same name, and the program crashes.
        """
        if not _IMPORTS_HANOI.search(self.text):
            return False
        handed_in = {*self.workspace.files.paths, self.path}
        has_a_module = self.path.with_name("hanoi.py") in handed_in
        has_a_package = any(self.path.with_name("hanoi") in path.parents for path in handed_in)
        return not has_a_module and not has_a_package


def child_command(arguments: Sequence[str], **variables: str) -> Command:
    """Return the command that starts `child/start.py` in the Python that runs the game."""
    return Command([sys.executable, *CHILD_ARGUMENTS, *arguments], python_environment() | variables)


def parse(code: str, flags: int = 0) -> ast.Module:
    """Return the syntax tree of code that compiles. Raises one of PARSING_ERRORS."""
    with _PARSING, warnings.catch_warnings(action="ignore"):
        compile(code, "<program>", "exec", flags)  # Some errors are not found by parsing alone.
        return ast.parse(code)


def names_in(code: ast.AST) -> set[str]:
    """Return the names of all the variables and attributes that the code uses."""
    return set(map(name_of, ast.walk(code)))


def name_of(node: ast.AST) -> str:
    """Return the name of a variable or of an attribute, or "" for any other node."""
    return getattr(node, "id", "") or getattr(node, "attr", "")

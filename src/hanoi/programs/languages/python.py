"""Python, which runs as it is, in a child process where the tracer watches it."""

import ast
import re
import sys
import warnings
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path
from threading import Lock
from tokenize import detect_encoding

from hanoi.checking import decode
from hanoi.core.message import Message
from hanoi.programs.failure import CannotRun, Cause, Failure, crash_of, error_in_words
from hanoi.programs.languages.python_call import call_for, names_in
from hanoi.programs.languages.source_file import Offer, SourceFile
from hanoi.programs.process import Ending, child_process
from hanoi.programs.recording import Recording
from hanoi.programs.task import Task

_MOST_QUESTIONS = 2  # A program that has asked more, and is stopped, was still asking.
_TRACEBACK_LINE = re.compile(r'File "(?P<file>.*)", line (?P<line>\d+)')
_PARSING = Lock()  # Neither `ast` nor the filters of warnings are safe in threads.


class Python(SourceFile):
    lexer = "python"

    def __init__(self, path: Path, task: Task) -> None:
        super().__init__(path, task)
        self._script = self.path
        self._data = self._read()
        try:
            self.text = decode_source(self._data).removesuffix("\n")
            self.encoding = detect_encoding(BytesIO(self._data).readline)[0]
        except (SyntaxError, ValueError):  # Python will refuse it, but it can still be shown.
            self.text = decode(self._data)

    def build(self, folder: Path) -> None:
        try:
            source = decode_source(self._data)
        except (SyntaxError, ValueError):
            words = Message("Python cannot read the file's encoding. Save it as UTF-8.")
            raise CannotRun(Failure(Cause.BUILD, words)) from None
        try:
            with _PARSING, warnings.catch_warnings(action="ignore"):
                self._tree = ast.parse(source)
                compile(self._tree, self.path.name, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            why = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            line = getattr(error, "lineno", None)
            raise CannotRun(error_in_words(why, Cause.BUILD, line)) from None
        if self.task.edited is not None:
            self._script = folder / self.path.name
            self._script.write_bytes(self._data)
        self.reads_an_argument = not names_in(self._tree).isdisjoint({"argv", "parse_args"})

    def command(self, offer: Offer, *, traced: bool) -> tuple[list[str], dict[str, str]]:
        others = (path for path in self.task.marked_files if path != self.path)
        command, variables = child_process(str(self._script), offer.argument)
        return command, variables | {
            "HANOI_FOLDER": str(self.path.parent),
            "HANOI_CALL": offer.call,
            "HANOI_HIDDEN": " ".join({path.stem for path in others} & sys.stdlib_module_names),
        }

    def call_to_add(self) -> str:
        return call_for(self._tree, self.task.pegs)

    def failure_in(self, ending: Ending) -> Failure | None:
        failure, frames = crash_of(ending), _TRACEBACK_LINE.findall(ending.complaints)
        lines = [int(line) for file, line in frames if file == str(self._script)]
        return failure._replace(line=lines[-1]) if failure and lines else failure

    def asks_on(self, recording: Recording, *, is_used_up: bool) -> bool:
        return recording.questions > _MOST_QUESTIONS

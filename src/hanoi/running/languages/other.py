"""Runs a program in a language that we do not know, by a command that the teacher supplies.

An example is `hanoi mark --command "node {file} {n}"`. Such a program cannot be traced, so only its
output is seen.
"""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.checking import decode
from hanoi.core.errors import HanoiError
from hanoi.running.crashes import crash_of
from hanoi.running.environment import tool_environment
from hanoi.running.failure import Cause, Failure, failure_from_error
from hanoi.running.languages.source_file import ProgramInput, SourceFile, read_source
from hanoi.running.process import Command, ProcessResult

_SHELL_CANNOT_RUN_IT = (126, 127)  # A shell exits with these if a command is unusable or missing.


class OtherLanguage(SourceFile):
    """Runs a program with the command that the teacher gave.

    From `SourceFile` it inherits the program's `path` and `text`, and `workspace` (the temporary
    folders in which it is built and run).
    """

    def __init__(self, path: Path, command_words: Sequence[str]) -> None:
        """`command_words` is the teacher's command, such as ["node", "{file}", "{n}"]."""
        super().__init__(path)
        self._command_words = command_words
        self.reads_an_argument = any("{n}" in word for word in command_words)
        with suppress(HanoiError):  # It may be a large executable, which can still be run.
            data = read_source(path)
            is_binary = b"\0" in data
            self.text = "" if is_binary else decode(data)

    def build_traced(self) -> bool:
        return False

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        words = [self._filled_in(word, program_input.size) for word in self._command_words]
        return Command(words, tool_environment())

    def failure_in(self, result: ProcessResult) -> Failure | None:
        if failure := crash_of(result):
            return failure
        lines = result.error_text.strip().splitlines()
        # A working program may also exit with a status other than 0. So that counts as a failure
        # only with an error message and no other output, as when a compiler rejects the program.
        has_failed = bool(result.status) and bool(lines) and not result.stdout
        if not has_failed:
            return None
        error = next((line for line in lines if "error" in line.lower()), lines[-1])
        # A missing command is the fault of the teacher's computer, and not of the program.
        cause = Cause.COMPUTER if result.status in _SHELL_CANNOT_RUN_IT else Cause.CRASH
        return failure_from_error(self._without_our_folders(error), cause)

    def _without_our_folders(self, error: str) -> str:
        """Turn "/tmp/hanoi-x1/work/a.go:3: …" into "a.go:3: …". The folder differs in each run."""
        workspace = self.workspace
        folders = (
            workspace.path_in_copy(self.path.parent),  # This holds the program.
            workspace.path_in_copy(workspace.files.folder),  # This holds all the student's files.
            workspace.temporary_files,
        )
        for folder in folders:
            # On Windows, some tools write their paths with "/" and others with "\".
            error = error.replace(f"{folder}{os.sep}", "").replace(f"{folder.as_posix()}/", "")
        return error

    def _filled_in(self, word: str, size: int) -> str:
        """Return a word of the command, ready to be run in a copy of the student's folder.

        "{n}" and "{file}" are filled in, and a file of the teacher's gets its whole path.
        """
        if word in (".", "./", ".\\"):
            return word  # In `go run .` or `java -cp . {file}`, this means the student's folder.
        has_file_placeholder = any("{file}" in each for each in self._command_words)
        if Path(word) == Path(self.path.name) and not has_file_placeholder:
            return word  # `node main.js` means the student's main.js, even if the teacher has one.
        looks_like_a_path = "." in word or os.sep in word
        if looks_like_a_path and "{" not in word and os.path.lexists(word):
            # This is a file of the teacher's, such as "run.sh". The command will run in another
            # folder, where a relative path would not lead to it.
            return str(Path(word).absolute())
        word = word.replace("{n}", str(size))
        word = word.replace("./{file}", "{file}")  # The path will be absolute, so "./" must go.
        return word.replace("{file}", str(self.workspace.path_in_copy(self.path)))

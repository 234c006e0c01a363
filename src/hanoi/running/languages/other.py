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
from hanoi.running.languages.teachers_command import filled_in
from hanoi.running.process import Command, ProcessResult

# If the teacher's command is a shell script, it exits with these when it cannot start a tool.
_TOOL_IS_UNUSABLE = (126, 127)


class OtherLanguage(SourceFile):
    """Runs a program with the command that the teacher gave.

    From `SourceFile` it inherits the program's `path` and `text`, and `workspace`, which has the
    temporary copy of the student's files in which the program runs.
    """

    def __init__(self, path: Path, command_words: Sequence[str]) -> None:
        """`command_words` is the teacher's command, such as ["node", "{file}", "{n}"]."""
        super().__init__(path)
        self._command_words = command_words
        self.reads_an_argument = any("{n}" in word for word in command_words)
        # The text is only for showing. An executable has none, and may be too large to read.
        with suppress(HanoiError):
            data = read_source(path)
            is_binary = b"\0" in data
            self.text = "" if is_binary else decode(data)

    def build_traced(self) -> bool:
        return False

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        program = self.workspace.path_in_copy(self.path)
        words = filled_in(self._command_words, program, program_input.size)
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
        cause = Cause.COMPUTER if result.status in _TOOL_IS_UNUSABLE else Cause.CRASH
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

"""Runs the Python that a player has typed in a level, and calls its function on each case."""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.running.files import ProgramFiles
from hanoi.running.languages.python import child_command
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.process import Command
from hanoi.running.runner import Runner
from hanoi.stepping.recording import CaseResult, RaisedError

TIME_IS_UP = "KeyboardInterrupt"  # The child stops a case with an exception of this kind.
_SECONDS_FOR_ALL_CASES = 10
_SECONDS_A_CASE = 2.0


class LevelResult(NamedTuple):
    loading: CaseResult  # This is what the code did before its function was called.
    cases: list[CaseResult]  # They end with the first that raised an exception.
    printed: str


class _LevelCode(SourceFile):
    """Python that has no file. The child compiles it, and reports an error as a case's error."""

    def __init__(self, code: str, function: str, cases: Sequence[Sequence[object]]) -> None:
        super().__init__(Path("level.py"), edited=code.encode(errors="replace"))
        self._request = json.dumps([function, cases, _SECONDS_A_CASE])

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        return child_command([str(self.workspace.copy_of(self.path))], HANOI_CASES=self._request)


def run_level_code(
    code: str, function: str, cases: Sequence[Sequence[object]], cancel: Event
) -> LevelResult:
    """Load the code, and call `function` with each case's arguments.

    Raises CannotRun or Cancelled.
    """
    source = _LevelCode(code, function, cases)
    no_files = ProgramFiles(source.path.parent, [])
    with Runner(source, no_files, seconds=_SECONDS_FOR_ALL_CASES, cancel=cancel) as runner:
        run = runner.run(ProgramInput(size=0, stdin=""))
    results = run.recording.cases
    has_raised = bool(results and results[-1].error)
    if len(results) <= len(cases) and not has_raised:  # The process ended in the middle of a case.
        error = RaisedError(TIME_IS_UP if run.was_stopped else "SystemExit", "", 0)
        results = [*results, CaseResult([], "", error)]
    printed = run.stdout.decode(errors="replace").replace("\r\n", "\n")
    return LevelResult(results[0], results[1:], printed)

"""Runs the Python that a player has typed in a level of the course, in a child process.

`run_level_code` calls the player's function once for each test case, and returns the moves, the
value or the error of each. `trace_level_code` records one call line by line, for the stepper.
`child/level.py` is the part that runs inside the child process.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.running.files import ProgramFiles
from hanoi.running.languages.python import child_command
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.process import Command
from hanoi.running.runner import ProgramRun, Runner
from hanoi.stepping.recording import CaseResult, RaisedError, Recording

# This is the name of the exception with which the child stops a case that is out of time.
TIMEOUT_EXCEPTION_NAME = "KeyboardInterrupt"
_SECONDS_FOR_ALL_CASES = 10
_SECONDS_PER_CASE = 2.0
_SECONDS_PER_QUICK_CASE = 0.3


class LevelCall(NamedTuple):
    """Describes one test case, which is a call of the player's function."""

    arguments: Sequence[object]
    start: str  # This has the peg of each disk before the call, smallest disk first.
    is_quick: bool = False  # It gets a short time limit, so that slow code is found out soon.

    @property
    def seconds(self) -> float:
        return _SECONDS_PER_QUICK_CASE if self.is_quick else _SECONDS_PER_CASE


class LevelJob(NamedTuple):
    """Says what is to be done with the player's code.

    Some levels ask for a script, whose top-level code makes the moves. Then `function` is "", and
    nothing is called. `calls` still has one item, which gives the script its time limit.
    """

    function: str
    given: Sequence[str]  # These name the ready-made functions that the code may use, like "move".
    calls: Sequence[LevelCall]

    @property
    def cases_to_run(self) -> Sequence[LevelCall]:
        return self.calls if self.function else []


class LevelResult(NamedTuple):
    loading: CaseResult  # This is what the top-level code did.
    cases: list[CaseResult]  # This list ends early if a case raises an exception.
    printed: str


class _LevelCode(SourceFile):
    """Presents the player's code to a Runner as if it were a file, named "level.py".

    From `SourceFile` it inherits that file's `path`, and `workspace` (the temporary folders in
    which it is built and run).
    """

    def __init__(self, code: str, job: LevelJob) -> None:
        # No such file exists. `edited` is unsaved text, which is used in place of a file.
        super().__init__(Path("level.py"), edited=code.encode(errors="replace"))
        self._job = job

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        cases = [(call.arguments, call.start, call.seconds) for call in self._job.cases_to_run]
        job = {
            "function": self._job.function,
            "given": self._job.given,
            "seconds_to_load": self._job.calls[0].seconds,
            "cases": cases,
            "is_traced": traced,
        }
        return child_command(
            [str(self.workspace.path_in_copy(self.path))], HANOI_CASES=json.dumps(job)
        )


def run_level_code(code: str, job: LevelJob, cancel: Event) -> LevelResult:
    """Load the code, and run each of the job's cases. Raises CannotRun or Cancelled."""
    run = _run(code, job, cancel, traced=False)
    # The child reports on the loading in the same way as on a case. If the process has ended in the
    # middle of either, there is no report. We stopped it at a limit, or else the code made it exit.
    error = RaisedError(
        TIMEOUT_EXCEPTION_NAME if run.was_stopped else "SystemExit", message="", line=0
    )
    unfinished = CaseResult(requests=[], value="", error=error)
    loading, *cases = run.recording.cases or [unfinished]
    has_an_error = any(result.error for result in [loading, *cases])
    if len(cases) < len(job.cases_to_run) and not has_an_error:
        cases.append(unfinished)
    printed = run.stdout.decode(errors="replace").replace("\r\n", "\n")
    return LevelResult(loading, cases, printed)


def trace_level_code(code: str, job: LevelJob, cancel: Event) -> Recording:
    """Record the job's one call, or the top-level code if the job has no function.

    Raises CannotRun or Cancelled.
    """
    recording = _run(code, job, cancel, traced=True).recording
    if any(case.error and case.error.kind == "RecursionError" for case in recording.cases):
        recording.is_too_deep = True
    return recording


def _run(code: str, job: LevelJob, cancel: Event, *, traced: bool) -> ProgramRun:
    source = _LevelCode(code, job)
    no_files = ProgramFiles(source.path.parent, paths=[])
    with Runner(source, no_files, seconds=_SECONDS_FOR_ALL_CASES, cancel=cancel) as runner:
        no_input = ProgramInput(size=0, stdin="")
        return runner.run(no_input, traced=traced)

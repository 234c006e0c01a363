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

TIME_IS_UP = "KeyboardInterrupt"  # The child stops a case with an exception of this kind.
_SECONDS_FOR_ALL_CASES = 10
_SECONDS_PER_CASE = 2.0
_SECONDS_PER_QUICK_CASE = 0.3


class LevelCall(NamedTuple):
    """Describes one call of the player's function."""

    arguments: Sequence[object]
    start: str  # This has the peg of each disk before the call, smallest disk first.
    is_quick: bool = False  # It gets a short time limit, so that slow code is found out soon.

    @property
    def seconds(self) -> float:
        return _SECONDS_PER_QUICK_CASE if self.is_quick else _SECONDS_PER_CASE


class LevelJob(NamedTuple):
    """Says what is to be done with the player's code."""

    function: str  # It is "" if the top-level code makes the moves. It then stands for one call.
    given: Sequence[str]  # The code may use these functions of `child.given`, such as `move`.
    calls: Sequence[LevelCall]  # The top-level code has the time limit of the first.


class LevelResult(NamedTuple):
    loading: CaseResult  # This is what the code did before its function was called.
    cases: list[CaseResult]  # The calls stop after the first that raises an exception.
    printed: str


class _LevelCode(SourceFile):
    """Presents the player's code to a Runner as if it were a file, named "level.py".

    From `SourceFile` it inherits that file's `path`, and `workspace` (the temporary folders in
    which it is built and run).
    """

    def __init__(self, code: str, job: LevelJob) -> None:
        super().__init__(Path("level.py"), edited=code.encode(errors="replace"))
        self._job = job

    def command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        cases = [(call.arguments, call.start, call.seconds) for call in self._job.calls]
        job = {
            "function": self._job.function,
            "given": self._job.given,
            "seconds_to_load": self._job.calls[0].seconds,
            "cases": cases if self._job.function else [],
            "is_traced": traced,
        }
        return child_command(
            [str(self.workspace.path_in_copy(self.path))], HANOI_CASES=json.dumps(job)
        )


def run_level_code(code: str, job: LevelJob, cancel: Event) -> LevelResult:
    """Load the code, and make each of the job's calls. Raises CannotRun or Cancelled."""
    run = _run(code, job, cancel, traced=False)
    results = run.recording.cases  # The first is the result of loading the code.
    has_raised = bool(results and results[-1].error)
    # If results are missing and no error explains that, the process ended in the middle of a case.
    # Either we stopped it at the time limit, or the code made it exit.
    call_count = len(job.calls) if job.function else 0
    if len(results) < 1 + call_count and not has_raised:
        error = RaisedError(TIME_IS_UP if run.was_stopped else "SystemExit", message="", line=0)
        results = [*results, CaseResult(requests=[], value="", error=error)]
    printed = run.stdout.decode(errors="replace").replace("\r\n", "\n")
    loading, *cases = results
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
        return runner.run(ProgramInput(size=0, stdin=""), traced=traced)

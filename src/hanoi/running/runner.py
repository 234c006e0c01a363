"""Builds a program once, and runs it as often as is needed, each time in a fresh copy of its files.

For example:

    with Runner(source, files, seconds=10, cancel=Event()) as runner:
        run = runner.run(ProgramInput(size=3, stdin="3\\n"))
        print(run.stdout, run.failure, run.recording.calls)
"""

from contextlib import ExitStack
from itertools import groupby
from pathlib import Path
from threading import Event
from typing import NamedTuple

from hanoi.core.message import Message, Plural
from hanoi.running.disk_space import needing_room
from hanoi.running.events import read_events
from hanoi.running.failure import ENDLESS_RECURSION, Cause, Failure
from hanoi.running.files import ProgramFiles
from hanoi.running.languages.source_file import ProgramInput, SourceFile
from hanoi.running.process import MAX_BYTES_WRITTEN, Command, Limit, ProcessResult, run_process
from hanoi.running.workspace import Workspace
from hanoi.stepping.recording import Recording

_MOST_EVENTS = 200_000  # After these a tracer stops, and the program runs on at full speed.
# A program that we stop counts as busy if it printed or took a step in this last share of its time.
_BUSY_SHARE = 0.25
_BYTES_KEPT_OF_EXCESS_OUTPUT = 1024**2  # We keep this much of an output that exceeds its limit.
_BASIC_BYTES_ALLOWED = 1024**2
_BYTES_ALLOWED_PER_MOVE = 4096


class ProgramRun(NamedTuple):
    """What a program was given in one run, what it did, and how it ended."""

    input: ProgramInput
    stdout: bytes
    stderr: bytes
    recording: Recording
    failure: Failure | None
    has_read: bool = False  # It has read some of its standard input.
    was_stopped: bool = False  # We stopped it at one of the limits.
    was_busy: bool = False  # It was still printing or taking steps when we stopped it.

    @property
    def cause(self) -> Cause | None:
        return self.failure.cause if self.failure else None

    @property
    def kept_asking_for_input(self) -> bool:
        """Whether it read what we typed, and then asked for more until we stopped it."""
        return self.has_read and self.cause is Cause.INPUT and self.was_stopped

    @property
    def given(self) -> str:
        """A summary of the input for the user: a call that we made, stdin, or else the argument.

        For example, it is "hanoi(3)" for a call, and "3 · A" for two lines that the program read.
        """
        if self.input.call:
            return self.input.call
        lines = self.input.stdin.split("\n") if self.has_read else []
        # Our stdin repeats the number of disks, and the summary shows it only once.
        without_repeats = [line for line, _ in groupby(lines) if line]
        return " · ".join(without_repeats or self.input.argument.split())

    @property
    def received_input(self) -> bool:
        """Whether the program read what we typed, or was given an argument or a call."""
        return bool(self.has_read or self.input.argument or self.input.call)


class Runner(ExitStack):
    """Builds and runs one program. It is an ExitStack, so that closing it removes its workspace."""

    def __init__(
        self, source: SourceFile, files: ProgramFiles, *, seconds: float, cancel: Event
    ) -> None:
        """Copy the files and build the program. Raises CannotRun or Cancelled."""
        super().__init__()
        self.source = source
        self._seconds = seconds
        self._cancel = cancel
        self._workspace = self.enter_context(Workspace(files, source.path, source.edited))
        self._working_folder = _working_folder(source, files)
        try:
            with needing_room():  # This turns an error about a full disk into NoRoom.
                source.build(self._workspace, cancel)
        except BaseException:
            self.close()
            raise

    def prepare_tracing(self) -> bool:
        """Build the version that records its calls, if the language needs one.

        Return whether `run` may now be called with `traced`. Raises CannotRun or Cancelled.
        """
        self._workspace.refresh()
        with needing_room():
            return self.source.build_traced()

    def run(self, program_input: ProgramInput, *, traced: bool = False) -> ProgramRun:
        """Run the program once. Raises CannotRun or Cancelled."""
        self._workspace.refresh()
        stdin = program_input.stdin.encode(errors="surrogateescape")
        result = run_process(
            self._command(program_input, traced=traced),
            self._workspace,
            folder=self._workspace.path_in_copy(self._working_folder),
            seconds=self._seconds,
            cancel=self._cancel,
            stdin=stdin,
            output_limit_after_input=_output_limit_after_input(program_input.size),
        )
        recording = read_events(result.events)
        was_stopped = result.limit is not None
        has_read_all_stdin = result.bytes_read == len(stdin)
        return ProgramRun(
            input=program_input,
            stdout=_usable_output(result),
            stderr=result.stderr,
            recording=recording,
            failure=self._failure(result, recording, has_read_all_stdin=has_read_all_stdin),
            has_read=result.bytes_read > 0,
            was_stopped=was_stopped,
            was_busy=was_stopped and result.seconds_idle < self._seconds * _BUSY_SHARE,
        )

    def _command(self, program_input: ProgramInput, *, traced: bool) -> Command:
        words, environment = self.source.command(program_input, traced=traced)
        for_the_tracer = {
            # This lets us try 5 disks on a program that always calls `hanoi(3, …)`. The format is:
            # the index of the call, the name of the parameter, and its new value, as in "0 n 5".
            "HANOI_DISK_OVERRIDE": " ".join(map(str, program_input.disk_count_override or ())),
            "HANOI_MOST_EVENTS": str(_MOST_EVENTS),
        }
        return Command(words, {**environment, **for_the_tracer})

    def _failure(
        self, result: ProcessResult, recording: Recording, *, has_read_all_stdin: bool
    ) -> Failure | None:
        """Return why the run failed, or None."""
        if not result.limit:  # The program ended by itself, perhaps with an error.
            failure = self.source.failure_in(result)
        elif self.source.keeps_asking(recording, has_read_all_stdin=has_read_all_stdin):
            failure = Failure(Cause.INPUT, Message("It asks again and again."))
        else:
            failure = _limit_reached(result.limit, self._seconds)
        # An endless recursion looks like any crash in C, and may look like slowness in Python.
        if failure and recording.is_too_deep:
            failure = ENDLESS_RECURSION
        if failure and not failure.line and recording.steps:  # Point to the last line that ran.
            failure = failure._replace(line=recording.steps[-1].line)
        return failure


def _working_folder(source: SourceFile, files: ProgramFiles) -> Path:
    """Return the folder in whose copy the program is to run. Usually that is the program's own.

    But an IDE runs `src/Main.java` from the project's folder. So if the code has the string
    "data/disks.txt", we take the nearest folder above the program that holds `data/disks.txt`.
    """
    for folder in source.path.parents:
        if not folder.is_relative_to(files.folder):
            break
        paths_inside = [path for path in files.paths if path.is_relative_to(folder)]
        for path in paths_inside:
            relative_path = path.relative_to(folder).as_posix()
            if f'"{relative_path}"' in source.text or f"'{relative_path}'" in source.text:
                return folder
    return source.path.parent


def _output_limit_after_input(disks: int) -> int:
    """Return far more bytes than the moves need. A menu that runs out of input prints for ever."""
    moves: int = 2**disks
    return min(MAX_BYTES_WRITTEN, _BASIC_BYTES_ALLOWED + _BYTES_ALLOWED_PER_MOVE * moves)


def _usable_output(result: ProcessResult) -> bytes:
    """Return standard output, trimmed if we had to stop the program."""
    output = result.stdout
    if result.limit is Limit.OUTPUT:
        output = output[:_BYTES_KEPT_OF_EXCESS_OUTPUT]
    if result.limit and b"\n" in output:
        output = output[: output.rindex(b"\n")]  # Its last line may be half a move.
    return output


def _limit_reached(limit: Limit, seconds: float) -> Failure:
    if limit is Limit.OUTPUT:
        return Failure(Cause.OUTPUT, Message("It went on printing, past the limit."))
    if limit is Limit.FILES:
        return Failure(Cause.OUTPUT, Message("It went on writing to files, past the limit."))
    message = Plural(
        "It was still running after {n:g} second.",
        "It was still running after {n:g} seconds.",
        n=seconds,
    )
    return Failure(Cause.TIME, message)

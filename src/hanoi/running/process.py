"""Runs one command, such as a student's program or a compiler, and collects what it printed.

`run_process` starts the command and checks on it many times a second. It stops the command if that
takes too long, prints too much or writes too much to files. On Linux, memory is limited too.
"""

import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from subprocess import Popen
from threading import Event
from typing import IO, NamedTuple

from hanoi.core.message import Message
from hanoi.running.disk_space import (
    check_that_there_was_room,
    needing_room,
    size_of,
    temporary_folder,
)
from hanoi.running.failure import CannotRun, cannot_start, not_the_students_fault
from hanoi.running.process_group import process_group
from hanoi.running.stopwatch import Stopwatch, seconds_waited_for_a_core
from hanoi.running.workspace import Workspace

if sys.platform == "linux":
    import resource

MAX_BYTES_WRITTEN = 64 * 1024**2  # This limits the output, and separately what is written to files.
_MOST_MEMORY = 4 * 1024**3
# Linux stops any file at this size. It is above our own limit, so that we see that one exceeded.
_LARGEST_FILE = MAX_BYTES_WRITTEN + 1024**2
_BYTES_OF_ERROR_TEXT = 256 * 1024
# The pause between two checks on the process, in seconds, grows with the time that it has run.
_SHORTEST_WAIT = 0.004
_LONGEST_WAIT = 0.02
_WAIT_GROWTH_PER_SECOND = 0.02
_SECONDS_BETWEEN_MEASURING_FILES = 0.1
_MOST_SLOWDOWN = 10  # On a busy computer, we give up after this many times the time limit.


class Cancelled(Exception):
    """Another thread has set the `cancel` event, because the result is no longer wanted."""


class Command(NamedTuple):
    words: Sequence[str]
    environment: Mapping[str, str]


class Limit(Enum):
    """The limits at which a process is stopped."""

    TIME = auto()
    OUTPUT = auto()
    FILES = auto()


class ProcessResult(NamedTuple):
    """What a process did, as far as that can be seen from outside."""

    status: int | None  # It is None if the process was stopped at a limit.
    limit: Limit | None
    stdout: bytes
    stderr: bytes
    events: bytes  # Our tracer, if it ran inside the process, wrote this to $HANOI_EVENTS.
    bytes_read: int  # It has read this much of its standard input.
    seconds_idle: float  # At its end, it had written nothing for this long.

    @property
    def error_text(self) -> str:
        """The end of its standard error, with the same line ends on every system."""
        return self.stderr[-_BYTES_OF_ERROR_TEXT:].decode(errors="replace").replace("\r\n", "\n")


def run_process(
    command: Command,
    workspace: Workspace,
    *,
    folder: Path,
    seconds: float,
    cancel: Event,
    stdin: bytes = b"",
    output_limit_after_input: int = MAX_BYTES_WRITTEN,
) -> ProcessResult:
    """Run the command in `folder`, and wait for its end. Raises CannotRun or Cancelled.

    Once the process has read any input, it may print only `output_limit_after_input` bytes. That
    stops a program early if it repeats a question for ever.

    Its standard streams are files. A pipe could fill up, or be held open by a child process.
    """
    started_at = time.monotonic()
    with temporary_folder() as streams_folder, needing_room():
        stdout = streams_folder / "stdout"
        stderr = streams_folder / "stderr"
        events = streams_folder / "events"
        (streams_folder / "stdin").write_bytes(stdin)
        events.touch()
        environment = {**command.environment, **workspace.variables, "HANOI_EVENTS": str(events)}
        with (
            (streams_folder / "stdin").open("rb", buffering=0) as input_file,
            stdout.open("wb") as output_file,
            stderr.open("wb") as error_file,
        ):
            monitor = _Monitor(
                streams_folder, input_file, workspace.bytes_added, output_limit_after_input
            )
            files = {"stdin": input_file, "stdout": output_file, "stderr": error_file}
            try:
                with process_group(command.words, cwd=folder, env=environment, **files) as process:
                    _set_system_limits(process.pid)
                    limit = monitor.wait_for(process, seconds, cancel)
            except OSError as error:
                raise cannot_start(command.words[0], error) from error
            bytes_read = input_file.tell()
        result = ProcessResult(
            status=None if limit else process.returncode,
            limit=limit,
            stdout=_read_capped(stdout),
            stderr=_read_capped(stderr),
            events=_read_capped(events),
            bytes_read=bytes_read,
            seconds_idle=monitor.seconds_idle,
        )
        check_that_there_was_room(streams_folder, started_at, result.stderr)
    return result


class _Monitor:
    """Checks on a process again and again, until it ends or reaches a limit."""

    def __init__(
        self,
        streams_folder: Path,
        input_file: IO[bytes],
        measure_files_written: Callable[[], int],
        output_limit_after_input: int,
    ) -> None:
        self._streams_folder = streams_folder
        self._input_file = input_file
        self._measure_files_written = measure_files_written
        self._output_limit_after_input = output_limit_after_input
        self._bytes_written = 0
        self._last_written_at = 0.0
        self.seconds_idle = 0.0

    def wait_for(self, process: Popen[bytes], seconds: float, cancel: Event) -> Limit | None:
        """Return the limit that it reached, or None if it ended. Raises CannotRun or Cancelled."""
        stopwatch = Stopwatch()
        files_measured_at = 0.0
        while True:
            has_ended = process.poll() is not None
            now = stopwatch.read()
            printed = self._size_of_stream("stdout") + self._size_of_stream("stderr")
            self._update_idle_time(now, printed + self._size_of_stream("events"))

            if printed > self._output_limit(has_ended=has_ended):
                return Limit.OUTPUT
            if has_ended or now > files_measured_at + _SECONDS_BETWEEN_MEASURING_FILES:
                files_measured_at = now
                if self._measure_files_written() > MAX_BYTES_WRITTEN:
                    return Limit.FILES
            if has_ended:
                return None
            # Time in which other processes kept this one from running is not held against it.
            # Measuring that is slow, so it is done only once the limit has passed.
            if now > seconds and now - seconds_waited_for_a_core(process.pid) > seconds:
                return Limit.TIME
            if now > seconds * _MOST_SLOWDOWN:
                raise CannotRun(
                    not_the_students_fault(Message("This computer was too busy to run it."))
                )
            pause = min(_SHORTEST_WAIT + now * _WAIT_GROWTH_PER_SECOND, _LONGEST_WAIT)
            if cancel.wait(pause):
                raise Cancelled

    def _size_of_stream(self, name: str) -> int:
        return size_of(self._streams_folder / name)

    def _update_idle_time(self, now: float, bytes_written: int) -> None:
        if bytes_written != self._bytes_written:
            self._bytes_written = bytes_written
            self._last_written_at = now
        self.seconds_idle = now - self._last_written_at

    def _output_limit(self, *, has_ended: bool) -> int:
        """Once a running process has read input, its limit is lower, as it may repeat a prompt."""
        # The process shares this file's position with us, which tells how far it has read.
        has_read = self._input_file.tell() > 0
        return self._output_limit_after_input if has_read and not has_ended else MAX_BYTES_WRITTEN


def _set_system_limits(process_id: int) -> None:
    """Have Linux limit the memory, and the size of any file, wherever the process puts it."""
    if sys.platform == "linux":
        limits = {resource.RLIMIT_DATA: _MOST_MEMORY, resource.RLIMIT_FSIZE: _LARGEST_FILE}
        for kind, most in limits.items():
            with suppress(OSError):  # It has ended already.
                current, _ = resource.prlimit(process_id, kind)
                if current == resource.RLIM_INFINITY or current > most:
                    resource.prlimit(process_id, kind, (most, most))


def _read_capped(path: Path) -> bytes:
    """Return a file's bytes up to our limit, or none if the program has removed the file."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(min(MAX_BYTES_WRITTEN, size_of(path)))
    return b""

"""Runs a command with limits on time and output, and ends whatever it has started."""

import ctypes
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event
from typing import Any, NamedTuple

from hanoi.programs.recording import MOST_OUTPUT, Cause

_SECONDS_BETWEEN_LOOKS = 0.004
_ERRORS_KEPT = 64 * 1024  # Bytes, from the beginning.
_CREATE_SUSPENDED = 0x4


class Cancelled(Exception):
    """Nobody waits for the run any longer."""


class Ending(NamedTuple):
    status: int
    output: bytes
    errors: bytes
    limit: Cause | None  # The one that it was stopped at.


def run_limited(
    command: Sequence[str],
    folder: Path,
    typed: str,
    seconds: float,
    cancel: Event,
    environment: Mapping[str, str],
) -> Ending:
    """It runs in an empty folder inside `folder`. Raises OSError or Cancelled.

    Its streams are files, which unlike pipes cannot fill up, or be held open by what it starts.
    """
    typed_file, output, errors, work = (folder / name for name in ("in", "out", "errors", "work"))
    typed_file.write_text(typed, encoding="ascii")
    work.mkdir()
    deadline, limit = time.monotonic() + seconds, None
    with (
        typed_file.open("rb") as stdin,
        output.open("wb") as stdout,
        errors.open("wb") as stderr,
        _family(
            command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=work, env=environment
        ) as process,
    ):
        while process.poll() is None and limit is None:
            if cancel.wait(_SECONDS_BETWEEN_LOOKS):
                raise Cancelled
            if sum(os.fstat(file.fileno()).st_size for file in (stdout, stderr)) > MOST_OUTPUT:
                limit = Cause.OUTPUT
            elif time.monotonic() > deadline:
                limit = Cause.TIME
    if output.stat().st_size > MOST_OUTPUT:
        limit = Cause.OUTPUT
    return Ending(
        process.returncode, head_of(output, MOST_OUTPUT), head_of(errors, _ERRORS_KEPT), limit
    )


def head_of(path: Path, size: int) -> bytes:
    """The first bytes of a file, or none if it is not there."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(min(size, os.fstat(file.fileno()).st_size))
    return b""


if sys.platform == "win32":

    @contextmanager
    def _family(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """A process in a job object, which holds all its descendants. They end with the block."""
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = handle
        # It waits until it is in the job, so that it cannot start anything outside.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        with subprocess.Popen(command, creationflags=flags, **options) as process:
            job, own = handle(kernel.CreateJobObjectW(None, None)), handle(vars(process)["_handle"])
            try:
                kernel.AssignProcessToJobObject(job, own)
                ctypes.WinDLL("ntdll").NtResumeProcess(own)
                yield process
            finally:
                kernel.TerminateJobObject(job, 1)
                kernel.CloseHandle(job)
                process.kill()

else:

    @contextmanager
    def _family(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """A process in a group, which its descendants share. They end with the block."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

"""Runs a command with limits on time and output, and ends whatever it has started."""

import ctypes
import errno
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any, NamedTuple

if sys.platform == "linux":
    import resource

MOST_OUTPUT = 64 * 1024**2  # Bytes.
_MOST_MEMORY = 4 * 1024**3
_SHORTEST_WAIT, _LONGEST_WAIT = 0.004, 0.02  # Seconds between two looks at a process.
_WAIT_GROWS_BY = 0.02  # Of the time that it has run, since a long run needs fewer looks.
_START_THE_CHILD = "from hanoi.programs.child.start import main; main()"  # `-m` imports far more.
_CREATE_SUSPENDED, _KILL_ON_JOB_CLOSE, _EXTENDED_LIMITS = 0x4, 0x2000, 9
_WORDS_OF_JOB_LIMITS = 36 if sys.maxsize > 2**32 else 28


class Cancelled(Exception):
    """Nobody waits for the run any longer."""


class Ending(NamedTuple):
    """All that a process did, as seen from outside."""

    status: int | None  # None if it was stopped at a limit.
    output: bytes
    errors: bytes
    events: bytes  # What a tracer wrote.
    input_read: int  # In bytes.
    printed_too_much: bool
    seconds_idle: float  # At the end, since it last wrote anything.

    @property
    def complaints(self) -> str:
        """The end of its standard error, with the same line ends on every system."""
        return self.errors[-256 * 1024 :].decode(errors="replace").replace("\r\n", "\n")


def run_limited(
    command: Sequence[str],
    variables: Mapping[str, str],
    seconds: float,
    cancel: Event,
    typed: bytes = b"",
    most_answer: int = MOST_OUTPUT,
) -> Ending:
    """Run it in an empty folder. Raises OSError or Cancelled.

    `most_answer` limits its output once it has read some input. Its streams are files, which unlike
    pipes cannot fill up, or be held open by what it starts.
    """
    with temporary_folder() as folder:
        typed_file, work = folder / "in", folder / "work"
        files = output, errors, events = folder / "out", folder / "errors", folder / "events"
        typed_file.write_bytes(typed)
        events.touch()
        work.mkdir()
        environment = {**_users_environment(), **variables, "HANOI_EVENTS": str(events)}
        with (
            typed_file.open("rb", buffering=0) as stdin,
            output.open("wb") as stdout,
            errors.open("wb") as stderr,
        ):
            streams = {"stdin": stdin, "stdout": stdout, "stderr": stderr}
            with _family(command, cwd=work, env=environment, **streams) as process:
                begun = last_write = time.monotonic()
                sizes = [0, 0, 0]
                while True:
                    status, now = process.poll(), time.monotonic()
                    sizes, earlier_sizes = list(map(_size_of, files)), sizes
                    last_write = last_write if sizes == earlier_sizes else now
                    # The process shares this file's position, which tells how far it has read.
                    is_flood = sum(sizes[:2]) > (most_answer if stdin.tell() else MOST_OUTPUT)
                    if status is not None or is_flood or now > begun + seconds:
                        break
                    wait = _SHORTEST_WAIT + (now - begun) * _WAIT_GROWS_BY
                    if cancel.wait(min(wait, _LONGEST_WAIT)):
                        raise Cancelled
            input_read = stdin.tell()
        heads = _head_of(output), _head_of(errors), _head_of(events)
    is_cut = status is None or sum(sizes[:2]) > MOST_OUTPUT
    return Ending(None if is_cut else status, *heads, input_read, is_flood, now - last_write)


def child_process(*arguments: str) -> tuple[list[str], dict[str, str]]:
    """Return the words that start our own child for Python, and the variables that it needs."""
    # It has to find this very package, from another folder. The download knows these words too.
    search_path = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    variables = {
        "PYTHONPATH": os.pathsep.join(search_path),
        "PYTHONUNBUFFERED": "",  # The child writes each line at once, which is faster.
    }
    return [sys.executable, "-c", _START_THE_CHILD, *arguments], variables


@contextmanager
def temporary_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def _size_of(path: Path) -> int:
    with suppress(OSError):  # The program may have removed it.
        return path.stat().st_size
    return 0


def _head_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(min(MOST_OUTPUT, _size_of(path)))
    return b""


def _users_environment() -> dict[str, str]:
    """The Linux download points this variable at its own libraries, which would break others."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


if sys.platform == "win32":

    @contextmanager
    def _family(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """A process in a job object, which holds all its descendants. They end with the block."""
        is_a_script = (shutil.which(command[0]) or command[0]).lower().endswith((".bat", ".cmd"))
        if is_a_script and re.search(r'[&|<>^%!"()]', " ".join(command[1:])):
            # Windows gives those to a shell, which would take a student's file name for commands.
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        kernel, handle = ctypes.WinDLL("kernel32"), ctypes.c_void_p
        kernel.CreateJobObjectW.restype = handle
        # It waits until it is in the job, so that it cannot start anything outside.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        with subprocess.Popen(command, creationflags=flags, **options) as process:
            job, own = handle(kernel.CreateJobObjectW(None, None)), handle(vars(process)["_handle"])
            try:
                # So they end too if the game is killed. The fifth word has the flags.
                limits = (ctypes.c_uint32 * _WORDS_OF_JOB_LIMITS)(0, 0, 0, 0, _KILL_ON_JOB_CLOSE)
                kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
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
                if sys.platform == "linux":
                    with suppress(OSError):  # It has ended, or the limit is lower already.
                        resource.prlimit(process.pid, resource.RLIMIT_DATA, (_MOST_MEMORY,) * 2)
                yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

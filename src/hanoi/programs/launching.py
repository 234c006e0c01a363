"""Runs a program once, and gives its recording."""

import os
import pickle
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi.checking.crashes import CrashWatch
from hanoi.checking.decoding import line_blocks
from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, quoted, quoted_path
from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.programs.process import Ending, head_of, run_limited
from hanoi.programs.recording import (
    JOB_FILE,
    MOST_OUTPUT,
    PRINTED_FILE,
    RECORDING_FILE,
    Cause,
    Failure,
    Job,
    Recording,
)
from hanoi.programs.task import Task

CHILD_ARGUMENTS = ["-m", "hanoi.programs.child"]  # The download understands them too.
LARGEST_SOURCE = 1_000_000  # Bytes.
PYTHON_ENDINGS = ("", ".py", ".pyw", ".txt")
_SECONDS_TO_HAND_BACK = 2  # The child keeps its own time limit, and then writes its recording.
_EMPTY_LINES = "\n" * 50  # For any "Press Enter".
_FIRST_WINDOWS_CRASH_CODE = 0xC0000000


class CannotStart(HanoiError):
    """The command itself is at fault, so no file can be marked."""


def read_source(path: Path) -> str:
    """A Python file's text, with a newline for every line end. Raises HanoiError."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_SOURCE + 1)
    except (OSError, ValueError) as error:
        raise HanoiError(cannot_read(path, error)) from error
    if path.suffix.lower() not in PYTHON_ENDINGS:
        raise HanoiError(
            Message("This is not a Python file. “hanoi mark --command” runs other languages")
        )
    if len(data) > LARGEST_SOURCE:
        raise HanoiError(Message("The file is larger than the limit of 1 MB"))
    return "\n".join(chain.from_iterable(line_blocks(data)))


def run_python(path: Path, source: str, size: int | None, task: Task, most_steps: int) -> Recording:
    """With no `size`, the program keeps its own. Raises Cancelled."""
    job = Job(
        path=str(path.absolute()),
        source=source,
        size=size or DEFAULT_DISKS,
        keeps_own_size=size is None,
        goal=task.goal or "C",
        call=task.call,
        seconds=task.seconds,
        most_steps=most_steps,
    )
    # The child has to find this very package, from another folder.
    search_path = filter(None, [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")])
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(search_path)}
    with _temporary_folder() as folder:
        (folder / JOB_FILE).write_bytes(pickle.dumps(job))
        command = [sys.executable, *CHILD_ARGUMENTS, str(folder)]
        seconds = task.seconds + _SECONDS_TO_HAND_BACK
        ending = run_limited(command, folder, f"{job.size}\n", seconds, task.cancel, environment)
        recording = Recording(size)
        recording.failure = _failure_of(ending, task)
        with suppress(OSError, EOFError, pickle.UnpicklingError):  # It was ended before it wrote.
            recording = pickle.loads((folder / RECORDING_FILE).read_bytes())
        recording.output = head_of(folder / PRINTED_FILE, MOST_OUTPUT) or ending.output
    return recording


def run_command(path: Path, size: int, task: Task) -> Recording:
    """Raises CannotStart or Cancelled."""
    command = [_filled_in(word, path, size) for word in task.command]
    with _temporary_folder() as folder:
        try:
            typed, environment = f"{size}\n{_EMPTY_LINES}", _users_environment()
            ending = run_limited(command, folder, typed, task.seconds, task.cancel, environment)
        except OSError as error:
            why = (
                Message("there is no such program")
                if isinstance(error, FileNotFoundError)
                else None
            )
            problem = Message(
                "Cannot run {name}: {why}",
                name=quoted_path(command[0]),
                why=why or quoted(error.strerror or ""),
            )
            raise (HanoiError if "{file}" in task.command[0] else CannotStart)(problem) from error
    recording = Recording(size)
    recording.output, recording.failure = ending.output, _failure_of(ending, task)
    return recording


def _users_environment() -> dict[str, str]:
    """The Linux download points this variable at its own libraries, which would break others."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="hanoi-", ignore_cleanup_errors=True) as name:
        yield Path(name)


def _filled_in(word: str, path: Path, size: int) -> str:
    """The command runs in another folder, so a word that names a file here becomes a whole path."""
    if "{" not in word and os.path.lexists(word) and ("." in word or os.sep in word):
        return str(Path(word).absolute())
    word = word.replace("{n}", str(size)).replace("./{file}", "{file}")
    return word.replace("{file}", str(path.absolute()))


def _failure_of(ending: Ending, task: Task) -> Failure | None:
    """From the outside. A status alone is no failure, since a C `void main` leaves any."""
    if ending.limit:
        return Failure(ending.limit, limit=task.seconds)
    lines = [line for line in ending.errors.decode(errors="replace").splitlines() if line.strip()]
    watch = CrashWatch()
    for number, line in enumerate(lines, 1):
        watch.output_in(number, line)
    if watch.crash and ending.status:
        is_endless = watch.crash.diagnosis == "base-case"
        return Failure(
            Cause.ENDLESS_RECURSION if is_endless else Cause.ERROR, error=watch.crash.error
        )
    if ending.status < 0:
        return Failure(Cause.ERROR, error=signal.strsignal(-ending.status) or str(ending.status))
    if ending.status >= _FIRST_WINDOWS_CRASH_CODE:
        return Failure(Cause.ERROR, error=f"0x{ending.status:X}")
    if ending.status and lines:  # Such as a compiler's complaint, after the file's path.
        complaint = next((line for line in lines if "error" in line.lower()), lines[-1])
        return Failure(Cause.ERROR, error=complaint.rpartition(os.sep)[2] or complaint)
    return None

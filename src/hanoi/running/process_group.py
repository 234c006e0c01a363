"""Starts a process so that it ends, with everything that it has started, when we are done with it.

That also holds if our own process is killed. On Windows, the process is put in a "job object",
which the system ends when our handle to it is closed. Elsewhere, a small shell script (the
watchdog) waits for our process to die, and then kills the group.
"""

import ctypes
import errno
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

if sys.platform == "win32":
    _CREATE_SUSPENDED = 0x4
    _EXTENDED_LIMIT_INFORMATION = 9
    _DIE_ON_UNHANDLED_EXCEPTION = 0x400
    _KILL_ON_JOB_CLOSE = 0x2000
    _NO_ERROR_BOXES = 0x8003  # This hides the boxes for a missing library or file, and for a crash.

    @contextmanager
    def process_group(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start the command in a job object, which holds all its descendants. Raises OSError."""
        _refuse_shell_syntax(command)
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        # An error box would make the child wait. We set our own mode, which the child inherits.
        kernel.SetErrorMode(_NO_ERROR_BOXES)
        # It is suspended until it is in the job, so that it cannot start anything outside.
        flags = _CREATE_SUSPENDED | subprocess.CREATE_NO_WINDOW
        with subprocess.Popen(command, creationflags=flags, **options) as process:
            try:
                with _job_object(kernel) as job:
                    handle = ctypes.c_void_p(vars(process)["_handle"])
                    _check(kernel.AssignProcessToJobObject(job, handle))
                    _resume(handle)
                    yield process
            finally:
                process.kill()  # It may have failed to join the job.

    def _refuse_shell_syntax(command: Sequence[str]) -> None:
        """Raise OSError if a .bat file would get an argument such as "a&b.py".

        Windows runs such a file in a shell, which would read that argument as two commands.
        """
        is_a_script = (shutil.which(command[0]) or command[0]).lower().endswith((".bat", ".cmd"))
        if is_a_script and re.search(r'[&|<>^%!"()]', " ".join(command[1:])):
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))

    @contextmanager
    def _job_object(kernel: ctypes.WinDLL) -> Iterator[ctypes.c_void_p]:
        """Yield a new job object, and afterwards end every process in it. Raises OSError."""
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        _check(job.value)
        try:
            limits = _job_limits()
            size = ctypes.sizeof(limits)
            _check(kernel.SetInformationJobObject(job, _EXTENDED_LIMIT_INFORMATION, limits, size))
            yield job
        finally:
            kernel.TerminateJobObject(job, 1)
            kernel.CloseHandle(job)

    def _resume(process_handle: ctypes.c_void_p) -> None:
        ntdll = ctypes.WinDLL("ntdll")
        status = ntdll.NtResumeProcess(process_handle)
        if status < 0:  # This library reports a failure by a negative status.
            raise ctypes.WinError(ntdll.RtlNtStatusToDosError(status))

    def _check(result: int | None) -> None:
        """Raise OSError if a function of kernel32 has returned 0 or NULL, which means failure."""
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())

    def _job_limits() -> "ctypes.Array[ctypes.c_uint32]":
        """Return Windows' JOBOBJECT_EXTENDED_LIMIT_INFORMATION structure, as 32-bit words.

        Only its fifth word is set, which holds the flags. It has more words on 64-bit systems.
        """
        is_64_bit = sys.maxsize > 2**32
        words = 36 if is_64_bit else 28
        flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        return (ctypes.c_uint32 * words)(0, 0, 0, 0, flags)

else:
    # The watchdog's input is a pipe to which we never write. So `read` returns only when we die,
    # which closes the pipe. The minus sign before $1 makes `kill` end a whole group.
    _WATCHDOG = 'read line; kill -s KILL -- "-$1"'

    @contextmanager
    def process_group(command: Sequence[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
        """Start the command in a process group, which its descendants share. Raises OSError."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                with _watchdog_for(process.pid):
                    yield process
            finally:
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

    @contextmanager
    def _watchdog_for(group: int) -> Iterator[None]:
        """Keep a shell running that kills the group if we die. The script gets `group` as $1."""
        with subprocess.Popen(
            ["/bin/sh", "-c", _WATCHDOG, "sh", str(group)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env={},
            start_new_session=True,
        ) as watchdog:
            try:
                yield
            finally:
                watchdog.kill()

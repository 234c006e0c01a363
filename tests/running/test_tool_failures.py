"""When a compiler or the system fails, the student is not blamed, and nothing is left running."""

import ctypes
import runpy
import subprocess
import sys
from unittest.mock import MagicMock

import pytest

from hanoi.running import process_group
from hanoi.running.failure import Cause
from hanoi.running.languages.c_errors import compile_failure


@pytest.mark.parametrize("output", ["", "\n", "/usr/include/stdio.h:9:1: error: \nnote: here"])
def test_a_compiler_that_gives_no_reason_is_at_fault(output):
    assert compile_failure([output], [], "source/mine.c", "gcc").cause is Cause.COMPUTER


@pytest.fixture
def windows(monkeypatch):
    """Load the Windows half of `process_group`, with a mock in place of Windows."""
    system = MagicMock()
    system.CreateJobObjectW.return_value = 7
    system.NtResumeProcess.return_value = 0
    system.process._handle = 8
    system.Popen.return_value.__enter__.return_value = system.process
    system.Popen.return_value.__exit__.return_value = False
    monkeypatch.setattr(ctypes, "WinDLL", lambda name, **options: system, raising=False)
    monkeypatch.setattr(ctypes, "WinError", OSError, raising=False)
    monkeypatch.setattr(ctypes, "get_last_error", lambda: 5, raising=False)
    monkeypatch.setattr(subprocess, "CREATE_NO_WINDOW", 0, raising=False)
    monkeypatch.setattr(subprocess, "Popen", system.Popen)
    with monkeypatch.context() as while_loading:
        while_loading.setattr(sys, "platform", "win32")
        system.process_group = runpy.run_path(process_group.__file__)["process_group"]
    return system


def test_on_windows_the_job_is_ended_afterwards(windows):
    with windows.process_group(["program"]):
        windows.NtResumeProcess.assert_called_once()
        windows.TerminateJobObject.assert_not_called()
    windows.TerminateJobObject.assert_called_once()
    windows.CloseHandle.assert_called_once()


@pytest.mark.parametrize(
    ("function", "result"),
    [
        ("CreateJobObjectW", None),
        ("SetInformationJobObject", 0),
        ("AssignProcessToJobObject", 0),
        ("NtResumeProcess", -1),
    ],
)
def test_on_windows_a_program_that_cannot_be_confined_is_not_run(windows, function, result):
    getattr(windows, function).return_value = result
    with pytest.raises(OSError), windows.process_group(["program"]):
        pass
    windows.process.kill.assert_called_once()

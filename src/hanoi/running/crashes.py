"""Tells from a process's exit status and standard error whether it crashed, and who is to blame.

`crash_of` looks for these three things, in this order:

1. Words that show a fault of this computer, such as "error while loading shared libraries".
2. An uncaught exception, such as a Python traceback.
3. An exit status that stands for a crash, such as that of a segmentation fault.

The result's `cause` says who is to blame. The student is not, if this computer lacks something that
the program needs (`Cause.COMPUTER`), or if the input that we made up did not suit the program
(`Cause.INPUT`).
"""

import re
import signal

from hanoi.checking import Diagnosis, crash_in
from hanoi.core.message import Message
from hanoi.running.failure import (
    ENDLESS_RECURSION,
    Cause,
    Failure,
    failure_from_error,
    missing_dependency,
    not_the_students_fault,
)
from hanoi.running.process import ProcessResult

_FIRST_WINDOWS_CRASH_CODE = 0xC0000000
# On Windows, a library was not found, lacks a function, is for another processor, or did not start.
_WINDOWS_LOADER_CODES = (0xC0000135, 0xC0000139, 0xC000007B, 0xC0000142)
_STATUS_AFTER_SIGKILL = -9  # The system sends SIGKILL when it is out of memory.
_STDOUT_BYTES_TO_SEARCH = 1000
# These errors come from a broken library or Java installation, or from the lack of something that
# the student's computer had: a terminal, a locale, a command, or the package around the file.
_COMPUTER_FAULT = re.compile(
    r"""error\ while\ loading\ shared\ libraries | cannot\ open\ shared\ object
      | version\ \S+\ not\ found | symbol\ lookup\ error | undefined\ symbol
      | Library\ not\ loaded | DLL\ load\ failed | UnsatisfiedLinkError
      | Error\ occurred\ during\ initialization | Could\ not\ create\ the\ Java
      | insufficient\ memory\ for\ the\ Java | UnsupportedClassVersionError
      | Resource\ temporarily\ unavailable
      | Inappropriate\ ioctl | No\ such\ device\ or\ address | os\.get_terminal_size
      | unsupported\ locale | locale::facet | Cannot\ run\ program | attempted\ relative\ import""",
    re.VERBOSE,
)
_NO_MODULE = re.compile(r"No module named '(?P<name>.*?)'")
# This matches the end of the traceback of `os.environ["NAME"]`, for a variable that is not set:
#       File "<frozen os>", line 679, in __getitem__        (or File ".../os.py")
#     KeyError: 'NAME'
_NO_VARIABLE = re.compile(r"""\bos(?:>|\.py)", line .*\n(?: .*\n)*KeyError: '(?P<name>.*)'""")
# This finds the file's name in Python's "FileNotFoundError: [Errno 2] No such file or directory:
# 'in.txt'", and in Java's "FileNotFoundException: in.txt (No such file or directory)".
_NO_FILE = re.compile(
    r"FileNotFound(?:Error: .*?'|Exception: )(?P<name>.+?)(?:'| \([^()]*\)$|$)", re.MULTILINE
)
# This matches a failure to open a window, such as "TclError: no display name".
_NO_DISPLAY = re.compile(
    r"TclError: .*display|HeadlessException|AWTError|pygame.error: .*video|awt_x"
)
# These are the ways in which programs fail on an empty line, or at the end of their input.
_BAD_INPUT = re.compile(
    r"""EOFError                             # input() finds no more lines.
      | ValueError: .* '(?:\\n)?'$           # int("") or int("\n")
      | ValueError: .* not\ enough\ values   # a, b = "".split()
      | string\ index\ out\ of               # ""[0]
      | File\ "<string>",\ line\ \d+$        # eval("")
      | java\.util\.Scanner | NumberFormatException | StringIndexOutOfBounds""",
    re.VERBOSE | re.MULTILINE,
)


def crash_of(result: ProcessResult) -> Failure | None:
    """Return the uncaught exception or the signal that ended a process, if there was one.

    An ordinary exit status such as 1 is no crash, because a `void main` in C may leave any status.
    """
    status = result.status or 0
    if status and (fault := _fault_of_this_computer(result)):
        return fault
    # A program that prints a traceback and ends with status 0 has caught the exception. The only
    # uncaught exception that leaves the status at 0 is one in a thread.
    may_have_crashed = status != 0 or "Exception in thread" in result.error_text
    if may_have_crashed and (failure := _uncaught_exception(result)):
        return failure
    return _crash_shown_by_status(status)


def _crash_shown_by_status(status: int) -> Failure | None:
    if status < 0:  # On Unix, a process that is ended by signal 11 has the status -11.
        cause = Cause.COMPUTER if status == _STATUS_AFTER_SIGKILL else Cause.CRASH
        return failure_from_error(signal.strsignal(-status) or str(status), cause)
    if status >= _FIRST_WINDOWS_CRASH_CODE:
        cause = Cause.COMPUTER if status in _WINDOWS_LOADER_CODES else Cause.CRASH
        return failure_from_error(f"0x{status:X}", cause)
    return None


def _fault_of_this_computer(result: ProcessResult) -> Failure | None:
    if _NO_DISPLAY.search(result.error_text):
        return not_the_students_fault(
            Message("It needs a display for its window. Mark it on a desktop.")
        )
    # Java reports on standard output that it could not start.
    start_of_output = result.stdout[:_STDOUT_BYTES_TO_SEARCH].decode(errors="replace")
    text = result.error_text + "\n" + start_of_output
    if found := _COMPUTER_FAULT.search(text):
        return failure_from_error(text[found.start() :].splitlines()[0], Cause.COMPUTER)
    return None


def _uncaught_exception(result: ProcessResult) -> Failure | None:
    """Return the exception that standard error reports, if any, with the cause behind it."""
    text = result.error_text
    crash = crash_in(text)
    if not crash:
        return None
    if crash.diagnosis is Diagnosis.BASE_CASE:  # The checker says this of a stack overflow.
        return ENDLESS_RECURSION
    if found := _NO_MODULE.search(crash.error) or _NO_FILE.search(text):
        return missing_dependency(found["name"].strip())
    if found := _NO_VARIABLE.search(text):  # We hide most environment variables from a program.
        return failure_from_error(f"os.environ[{found['name']!r}]", Cause.COMPUTER)
    if _NO_DISPLAY.search(text):  # A thread that opens a window can die while the status stays 0.
        return _fault_of_this_computer(result)
    failure = failure_from_error(crash.error)
    has_read_our_input = bool(result.bytes_read)
    if has_read_our_input and _BAD_INPUT.search(text):
        return failure._replace(cause=Cause.INPUT)
    return failure

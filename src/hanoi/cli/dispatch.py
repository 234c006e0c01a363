"""Runs the command that was asked for, and turns every failure into a line and a status."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.cli.parser import parse
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.language.catalogue import say, set_language
from hanoi.language.system import system_language
from hanoi.store.crash import write_log

FAILED = 2
INTERRUPTED = 130
OUTPUT_PROBLEMS = {
    errno.ENOSPC: Message("The disk is full"),
    errno.EBADF: Message("The output is not open for writing"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    _prepare_output()
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:  # No nohup.
        signal.signal(signal.SIGHUP, _end_with_the_terminal)
    try:
        set_language(system_language())
        options = parse(sys.argv[1:] if arguments is None else arguments)
        # Only now, so that no command loads what the others need.
        status: int = import_module(f"hanoi.cli.{options.command}").run(options)
        sys.stdout.flush()
    except HanoiError as error:
        return _fail(error.message)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _handle_os_error(error)
    except Exception as error:
        return _fail(write_log(error))
    return status


def _end_with_the_terminal(number: int, _: object) -> None:
    """End as on SIGTERM, which saves the game and ends students' programs."""
    signal.signal(number, signal.SIG_IGN)  # The shell sends it again.
    signal.raise_signal(signal.SIGTERM)


def _prepare_output() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:  # It was closed, or there is no console. Its text goes nowhere.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe has the system's code page, which may lack Chinese. A terminal keeps its own.
            lacks_chinese = not "汉".encode(stream.encoding, "ignore")
            encoding = "utf-8" if lacks_chinese and not stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="replace")


def _handle_os_error(error: OSError) -> int:
    # Windows also reports a closed pipe as an invalid argument, with no file's name.
    is_closed_pipe = error.errno in (errno.EPIPE, errno.EINVAL) and error.filename is None
    if not is_closed_pipe and error.errno not in OUTPUT_PROBLEMS:
        return _fail(write_log(error))
    # Python would try the failed output again on exit, and complain.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0 if is_closed_pipe else _fail(OUTPUT_PROBLEMS[error.errno or 0])


def _fail(message: Message) -> int:
    print(f"hanoi: {say(message)}", file=sys.stderr)
    return FAILED

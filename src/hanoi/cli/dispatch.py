"""Runs the command that the user typed, and turns any failure into a message and an exit status."""

import errno
import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Sequence

from hanoi.cli.parser import parse
from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.language.catalogue import set_language, translate
from hanoi.language.system import system_language
from hanoi.store.error_log import write_log

EXIT_FAILED = 2
EXIT_INTERRUPTED = 130
EXIT_CLOSED_PIPE = 141  # A shell gives this status to any program that a closed pipe has ended.
COMMANDS_THAT_JUDGE = ("check", "mark")
OUTPUT_PROBLEMS = {
    errno.ENOSPC: Message("The disk is full"),
    errno.EBADF: Message("The output is not open for writing"),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the `hanoi` command, and return its exit status."""
    if arguments is None:
        arguments = sys.argv[1:]
    _prepare_output_streams()
    _treat_hangup_as_sigterm()
    try:
        set_language(system_language())
        return _run_and_flush(parse(arguments))
    except HanoiError as error:
        return _report_failure(error.message)
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in OUTPUT_PROBLEMS:
            _discard_stdout()
            return _report_failure(OUTPUT_PROBLEMS[error.errno])
        return _report_failure(write_log(error))


def _run_and_flush(options: Namespace) -> int:
    """Run a command. If its output is no longer read, as after `| head`, it ends quietly."""
    try:
        status = _run_command(options)
        sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        _discard_stdout()
        # For these commands, 0 would mean that everything was judged to be right.
        return EXIT_CLOSED_PIPE if options.command in COMMANDS_THAT_JUDGE else 0
    return status


def _run_command(options: Namespace) -> int:
    """Import and run one command. Importing all the commands would make each one slow to start."""
    match options.command:
        case "play":
            from hanoi.cli.play import run_play

            return run_play(options)
        case "solve":
            from hanoi.cli.solve import run_solve

            return run_solve(options)
        case "count":
            from hanoi.cli.solve import run_count

            return run_count(options)
        case "check":
            from hanoi.cli.check import run_check

            return run_check(options)
        case "run":
            from hanoi.cli.run import run_program

            return run_program(options)
        case "mark":
            from hanoi.cli.mark import run_mark

            return run_mark(options)
        case "records":
            from hanoi.cli.records import run_records

            return run_records(options)
        case "progress":
            from hanoi.cli.progress import run_progress

            return run_progress(options)
    raise ValueError(f"Unknown command: {options.command}")


def _treat_hangup_as_sigterm() -> None:
    """Make closing the terminal act as SIGTERM, which saves the game and ends students' programs.

    Nothing is changed under `nohup`, which has already set the signal to be ignored.
    """

    def on_hangup(number: int, _frame: object) -> None:
        signal.signal(number, signal.SIG_IGN)  # The shell sends the signal a second time.
        signal.raise_signal(signal.SIGTERM)

    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, on_hangup)


def _prepare_output_streams() -> None:
    """Make sure that any text can be printed to stdout and stderr without an exception."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # The stream was closed, or the program has no console.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe gets the system's code page. If that lacks Chinese, we switch it to UTF-8. A
            # terminal keeps its own encoding, which is what None means to `reconfigure`.
            lacks_chinese = "汉".encode(stream.encoding, "ignore") == b""
            encoding = "utf-8" if lacks_chinese and not stream.isatty() else None
            stream.reconfigure(encoding=encoding, errors="replace")


def _is_closed_pipe(error: OSError) -> bool:
    if error.filename is not None:
        return False
    # Windows can also report a closed pipe as an invalid argument.
    is_windows = sys.platform == "win32"
    return error.errno == errno.EPIPE or (is_windows and error.errno == errno.EINVAL)


def _discard_stdout() -> None:
    """Send stdout to the null device. Otherwise Python retries the write on exit, and complains."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report_failure(message: Message) -> int:
    print(f"hanoi: {translate(message)}", file=sys.stderr)
    return EXIT_FAILED

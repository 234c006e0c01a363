"""Runs the command that was asked for, and turns every failure into a line and a status."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.language.catalogue import say, set_language, system_language

USAGE_ERROR = 2
INTERRUPTED = 130
CLOSED_PIPE = errno.EINVAL if sys.platform == "win32" else errno.EPIPE


def run(arguments: Sequence[str]) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console that lacks Chinese must not crash us.
    try:
        status = _command(arguments)
        sys.stdout.flush()
    except HanoiError as error:
        return _fail(error.message)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (CLOSED_PIPE, errno.ENOSPC):
            # Python would try the failed output again on exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0 if error.errno == CLOSED_PIPE else _fail(Message("The disk is full"))
        from hanoi.store.crash import write_log

        return _fail(write_log(error))
    return status


def _command(arguments: Sequence[str]) -> int:
    """Imports only what is needed: a bare `hanoi` does not even wait for argparse."""
    set_language(system_language())
    if not arguments:
        from hanoi.cli.sitting import open_window, resumed
        from hanoi.store.database import default_path

        with resumed(default_path()) as autosave:
            open_window(autosave)
        return 0
    from hanoi.cli.parser import parse

    options = parse(arguments)
    return int(import_module(f"hanoi.cli.{options.command}").run(options))


def _fail(message: Message) -> int:
    print(f"hanoi: {say(message)}", file=sys.stderr)
    return USAGE_ERROR

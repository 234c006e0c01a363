"""Internal: the `hanoi` command. Only `play` imports pygame, and only once its flags are sound."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from hanoi.cli.parser import parse
from hanoi.core.errors import HanoiError
from hanoi.i18n import say

USAGE_ERROR = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console that lacks Chinese must not crash us.
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        # Each command is a module, imported alone so that none pays for the others.
        status: int = import_module(f"hanoi.cli.{options.command}").run(options)
        sys.stdout.flush()
    except HanoiError as error:
        print(f"hanoi: {say(error.message)}", file=sys.stderr)
        return USAGE_ERROR
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python would try the failed output again on exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"hanoi: {error}", file=sys.stderr)
        return USAGE_ERROR
    return status

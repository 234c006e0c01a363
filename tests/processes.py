"""These helpers run the `hanoi` command, and run pieces of test code in child processes."""

import io
import os
import signal
import sqlite3
import subprocess
import sys
import textwrap
from contextlib import ExitStack, chdir, closing
from pathlib import Path
from unittest.mock import patch

import pytest

from hanoi import cli
from hanoi.language import catalogue

HANOI = [sys.executable, "-m", "hanoi"]
PRELUDE = """
import faulthandler, os
faulthandler.dump_traceback_later(300, exit=True)  # A hung child ends even if pytest has died.
from driver import *
from hanoi.core import solve
from hanoi.store.database.location import default_path
path = default_path()
"""
posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX limits and signals")


def hanoi(*arguments, cwd=".", input=""):
    """Run the command in this process, and return its exit status and its output."""
    streams = {name: io.TextIOWrapper(io.BytesIO(), "utf-8") for name in ("stdout", "stderr")}
    stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(input.encode())), "utf-8")
    with ExitStack() as restoring, chdir(cwd), patch.multiple(sys, stdin=stdin, **streams):
        restoring.callback(catalogue.set_language, catalogue.language())
        restoring.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))
        restoring.enter_context(patch("hanoi.ui.shell.launch.open_window", _no_window))
        try:
            status = cli.main(list(map(str, arguments)))
        except SystemExit as ending:
            status = ending.code
    for stream in streams.values():
        stream.seek(0)
    return subprocess.CompletedProcess(arguments, status, *(s.read() for s in streams.values()))


def _no_window(*_):
    pytest.fail("It opened a window, which nothing would close")


def hanoi_process(*arguments, **options):
    """Run the command in a new process, which has its own environment and real streams."""
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120, **options}
    return subprocess.run([*HANOI, *map(str, arguments)], check=False, **options)


class ChildProcess(subprocess.Popen):
    """Leaving a `with` block kills this process, where `Popen` might wait for it for ever."""

    def __exit__(self, *exception):
        self.kill()
        super().__exit__(*exception)


_children = ExitStack()


def kill_children():
    """Kill every process that `child` has started and that is still running."""
    _children.close()


def child(code, **options):
    """Start a process that runs `code` after `PRELUDE`, with unbuffered output."""
    command = [sys.executable, "-u", "-c", PRELUDE + textwrap.dedent(code)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    process = ChildProcess(command, cwd=Path(__file__).parent, **pipes, **options)
    return _children.enter_context(process)


def launched(*flags, then=""):
    """Start `hanoi FLAGS`, run the code `then` in it, and return its position, shelf and theme."""
    code = f"""
        from hanoi import cli
        def run(app):
            navigator, session = app.navigator, app.navigator.screen.session
            {then}
            app.step([], 1)
            saved = navigator.unfinished_games.save_and_list()
            games = [navigator.store.games.open(game.id, game.stamp) for game in saved]
            shelf = [game.timeline.position for game in games]
            print(session.timeline.position, f"[{{' '.join(shelf)}}]", session.settings.theme)
        App.run = run
        cli.main({list(flags)!r})
    """
    return child(code).communicate(timeout=60)[0].strip()


def sql(path, *statements):
    """Run the statements on a connection of their own, and return the rows of the last one."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]

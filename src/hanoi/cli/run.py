"""Implements `hanoi run`, which steps through a student's program in the window."""

import signal
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from hanoi.cli import pictures, window
from hanoi.cli.task_flags import task_from
from hanoi.cli.window_flags import with_language_and_theme
from hanoi.core.puzzle import check_disks
from hanoi.language.catalogue import translate
from hanoi.marking.session import ProgramSession
from hanoi.marking.task import MOST_DISKS_TRACED
from hanoi.play.settings import Settings
from hanoi.running.languages import open_source_file


def run_program(options: Namespace) -> int:
    path = Path(options.file)
    task = task_from(options)
    if options.disks is not None:
        check_disks(options.disks, MOST_DISKS_TRACED)
    open_source_file(path)  # If the file cannot be read, this raises before a window is opened.

    def start_program(settings: Settings) -> ProgramSession:
        program = ProgramSession(path, settings, task, options.disks)
        program.run()
        return program

    if options.screenshot is None:
        window.show_program(options, start_program)
    else:
        _take_screenshot(options, start_program)
    return 0


def _take_screenshot(
    options: Namespace, start_program: Callable[[Settings], ProgramSession]
) -> None:
    """Run the program to its end, write a picture of the window, and print the result."""
    # Make SIGTERM raise KeyboardInterrupt, so that `closing` still ends the student's program.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    pictures.check_picture(options.screenshot)
    settings = with_language_and_theme(Settings(), options)
    with closing(start_program(settings)) as program:
        program.wait()
        pictures.screenshot_of_program(options, program)
    if program.notice:
        print(translate(program.notice.message))
    elif remark := program.remark:
        lines = [translate(message) for message in (remark.headline, remark.advice) if message]
        print("\n".join(lines))

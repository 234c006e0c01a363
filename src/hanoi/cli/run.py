"""`hanoi run`."""

import signal
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from hanoi.cli import window
from hanoi.cli.tasks import task_from
from hanoi.core.puzzle import check_disks
from hanoi.language.catalogue import say
from hanoi.marking.session import ProgramSession
from hanoi.marking.task import MOST_DISKS_TRACED
from hanoi.play.settings import Settings
from hanoi.running.languages import open_source


def run(options: Namespace) -> int:
    path, task = Path(options.file), task_from(options)
    if options.disks is not None:
        check_disks(options.disks, MOST_DISKS_TRACED)
    open_source(path)  # So that a wrong name opens no window.

    def program_with(settings: Settings) -> ProgramSession:
        program = ProgramSession(path, settings, task, options.disks)
        program.run()
        return program

    if options.screenshot is None:
        window.show_program(options, program_with)
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # As Ctrl+C, which ends the program.
    window.check_picture(options.screenshot)
    with closing(program_with(window.with_looks(Settings(), options))) as program:
        program.wait()
        window.screenshot_of_program(options, program)
    if program.notice:
        print(say(program.notice.message))
    elif remark := program.remark:
        print(*(say(words) for words in (remark.headline, remark.advice) if words), sep="\n")
    return 0

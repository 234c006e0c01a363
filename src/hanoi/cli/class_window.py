"""Marks a class in the window, for `hanoi mark --show`."""

import time
from argparse import Namespace
from functools import partial
from pathlib import Path

from hanoi.cli import pictures
from hanoi.cli.score_flags import apply_score_flags
from hanoi.cli.task_flags import parse_goal
from hanoi.cli.window import run_window
from hanoi.cli.window_flags import with_language_and_theme
from hanoi.marking.classes.homework import Homework
from hanoi.play.settings import Settings
from hanoi.ui.screens.marking.class_screen import ClassScreen
from hanoi.ui.screens.marking.classroom import Classroom
from hanoi.ui.shell import launch
from hanoi.ui.shell.navigator import Navigator, StartRequest

_POLL_SECONDS = 0.01


def show_class(options: Namespace, homework: Homework) -> None:
    """Mark a class in the window, or mark it and then save a screenshot of the result."""
    if options.screenshot is not None:
        _screenshot_of_class(options, homework)
        return
    request = StartRequest(open_first_screen=partial(_start_marking, options, homework=homework))
    # A class's scores are not saved under any player, so it does not matter who is playing.
    run_window(options, request, needs_a_player=False)


def _start_marking(options: Namespace, navigator: Navigator, homework: Homework) -> None:
    """Start marking, and show the class. Flags override the goal and scoring that were saved."""
    classroom = Classroom(homework)
    classroom.load(navigator.store)  # This puts the saved goal and scoring into `homework`.
    apply_score_flags(options, homework.scoring)
    if options.goal is not None:
        homework.set_goal(parse_goal(options.goal))
    homework.start()
    navigator.open_screen(ClassScreen(navigator, classroom))


def _screenshot_of_class(options: Namespace, homework: Homework) -> None:
    pictures.check_picture(options.screenshot)
    navigator = pictures.unsaved_navigator(with_language_and_theme(Settings(), options))
    _start_marking(options, navigator, homework)
    while homework.is_being_marked:
        time.sleep(_POLL_SECONDS)
    launch.screenshot(navigator, Path(options.screenshot), options.size)

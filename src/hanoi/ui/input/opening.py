"""Puts a pasted or dropped list, or a dropped program, on the screen."""

from pathlib import Path
from threading import Event

from hanoi.checking import Grammar
from hanoi.core.errors import HanoiError
from hanoi.play.importing import open_list
from hanoi.programs.languages import is_a_program
from hanoi.programs.session import ProgramSession
from hanoi.programs.task import Task
from hanoi.ui.state import State


def open_source(state: State, source: str | Path) -> None:
    """A program is only shown. Nothing runs until the user asks for that."""
    if isinstance(source, Path) and is_a_program(source):
        try:
            state.open_program(ProgramSession(source, state.settings, Task(Grammar(), Event())))
        except HanoiError as error:
            state.show_the_game()
            state.session.warn(error.message)
    else:
        state.show_the_game()
        open_list(state.session, source)

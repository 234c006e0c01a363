"""Reads the function that the player wrote in the Journey, and runs it on the Code screen."""

from contextlib import suppress

from hanoi.core.errors import INVALID_DATA
from hanoi.journey.course import FUNCTION_LEVEL
from hanoi.journey.writing import exercise
from hanoi.journey.writing.whole_program import whole_program
from hanoi.marking.session import ProgramSession
from hanoi.store.drafts import Draft
from hanoi.store.store import Store
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.import_export import new_program
from hanoi.ui.shell.navigator import Navigator

TALL_TOWER_DISKS = 7


def passed_code(store: Store) -> str:
    """Return the code with which the player passed the function's level, or "" if it is lost."""
    for version in reversed(Draft(store, FUNCTION_LEVEL.id).versions):
        with suppress(*INVALID_DATA):  # A damaged version is skipped.
            if code_that_passed := version["passed"]:  # This field holds code, or is empty.
                return str(code_that_passed).strip()
    return ""


def run_on_a_tall_tower(navigator: Navigator) -> None:
    """Open the function on the Code screen as a whole program, and start it."""
    new_program(navigator, typed=whole_program(passed_code(navigator.store), exercise.HANOI))
    session = navigator.screen.session  # The line above has opened the program's screen.
    run = ACTIONS["run"].command_for(navigator)  # This is None if the action is disabled.
    if isinstance(session, ProgramSession) and run:
        session.set_disks(TALL_TOWER_DISKS)
        run()

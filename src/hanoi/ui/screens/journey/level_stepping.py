"""Lets the player step through a level's code with the buttons Back, Step and Over.

`TileScreen` and `WritingScreen` each hold a `LevelStepping`. They also ask it which calls are under
way, and for a sentence that explains the next line.
"""

from typing import Any

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language.catalogue import translate
from hanoi.stepping.level_run import LevelFrame
from hanoi.stepping.level_session import SteppedLevelSession
from hanoi.stepping.program_state import ProgramState
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.parts.stepper_view import StepperView
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, pop_left
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit

# A beginner cannot tell from the buttons' labels what they do, so the tooltips say it.
TIP_OF_ACTION = {
    "back": Message("Go back one step"),
    "step": Message("Do just the next step"),
    "over": Message("Do this whole line at once"),
}
# A level's screen adds these to its shortcuts, so that it has the same keys as the Code screen.
SHORTCUTS = {"i": "step", "page down": "step", "o": "over", "page up": "back", "backspace": "back"}


class LevelStepping:
    def __init__(self, navigator: Navigator, board: BoardView[Any]) -> None:
        self._navigator = navigator
        self._session: SteppedLevelSession = board.session
        self._view = StepperView(navigator, board, lambda: self._session.stepper)

    @property
    def program_state(self) -> ProgramState | None:
        return self._view.program_state

    @property
    def frames(self) -> list[LevelFrame]:
        """Return the calls that are under way, the outermost first."""
        run = self._session.shown_run
        state = self.program_state
        return run.frames_at(state.step) if run and state else []

    @property
    def sentence(self) -> str:
        """Return the explanation of the line that is about to run, or "" if there is none."""
        state = self.program_state
        return translate(state.caption) if state and state.caption else ""

    def commands(self) -> Commands:
        session = self._session
        can_step_back = session.stepper is not None and session.stepper.can_step_back
        return {
            "back": session.step_back if can_step_back else None,
            "step": session.step_into,
            "over": session.step_over,
        }

    def draw_buttons(self, kit: Kit, row: FRect) -> None:
        """Draw Back, Step and Over at the left of `row`, and take their room out of it."""
        widest = max(button_width(kit, ACTIONS[action_id].label) for action_id in TIP_OF_ACTION)
        width = min(row.w, len(TIP_OF_ACTION) * (widest + space.SMALL))
        cells = columns(pop_left(row, width), len(TIP_OF_ACTION), space.SMALL)
        for action_id, cell in zip(TIP_OF_ACTION, cells, strict=True):
            action = ACTIONS[action_id]
            tip = tip_for(translate(TIP_OF_ACTION[action_id]), action.keys[0])
            button(kit, action_id, cell, action.command_for(self._navigator), action.label, tip=tip)

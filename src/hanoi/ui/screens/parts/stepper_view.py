"""Shows a function that is stepped through, as in a debugger, beside the board that it plays on.

A screen with a board holds a `StepperView`, which draws the code, the call stack and the buttons
Back, Into, Over and Out. The stepping itself is done by a `Stepper`, whose `ProgramState` says
which line is running and which disks that line is about to move.
"""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from hanoi.language.catalogue import translate
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.stepper import Stepper
from hanoi.ui.board import pieces
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.parts import calls, code_card, listing, message
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.message import BoardMessage, Tone
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset, pop_left, pop_top
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

WIDE_ASPECT = 2.4  # A card is wide if its width is this many times its height.
LISTING_WIDTH_SHARE = 0.6
LISTING_HEIGHT_SHARE = 0.54
FEWEST_MILLISECONDS_FOR_RINGS = 200  # If a move takes less, the rings around disks would flicker.
STEP_ACTIONS = "step-back", "step-into", "step-over", "step-out"


class StepperView:
    def __init__(
        self,
        navigator: Navigator,
        board: BoardView[Any],
        get_stepper: Callable[[], Stepper | None],
    ) -> None:
        """`get_stepper` returns the current stepper, or None while there is nothing to step."""
        self.listing_scroll = ScrollPosition()
        self._navigator = navigator
        self._board = board
        self._get_stepper = get_stepper

    @property
    def program_state(self) -> ProgramState | None:
        """Return the state to show, or None if there is nothing to step through.

        After a step over a call, its disks move as one block. Until they land, the state from
        before that step is shown, so that the call's line stays highlighted.
        """
        stepper = self._get_stepper()
        if not stepper:
            return None
        if self._board.motion.is_moving_a_block and stepper.state_before_block_move:
            return stepper.state_before_block_move
        return stepper.program_state

    def commands(self) -> Commands:
        stepper = self._get_stepper()
        commands: Commands = {"panel": self._show_play_tab_with_panel}
        if stepper and stepper.can_step_back:
            commands["step-back"] = stepper.step_back
        if stepper and stepper.can_step:
            commands["step-into"] = stepper.step_into
            commands["step-over"] = stepper.step_over
            commands["step-out"] = stepper.step_out
        return commands

    def _show_play_tab_with_panel(self) -> None:
        """Only the Play tab has a side panel, so the key for that panel leads there."""
        self._navigator.show_tab("play")
        toggle_panel = ACTIONS["panel"].command_for(self._navigator)
        if toggle_panel and self._navigator.settings.panel == "none":
            toggle_panel()

    def sync(self) -> None:
        """Move the stepper to the move that the board shows."""
        if stepper := self._get_stepper():
            stepper.follow_board()

    def board_message(self) -> BoardMessage | None:
        """Return the session's notice or hint, or else the caption of the current line."""
        if notice_or_hint := message.notice_or_hint(self._board.session):
            return notice_or_hint
        program_state = self.program_state
        if program_state and program_state.caption:
            return BoardMessage(translate(program_state.caption), Tone.PLAIN)
        return None

    def annotate_scene(self, scene: Scene) -> Scene:
        """Ring the disks that the current line moves, and label each peg with its parameter."""
        program_state = self.program_state
        if not program_state:
            return scene._replace(shows_goal=True, ringed_disks=(), peg_roles=None)
        playback = self._board.session.playback
        is_too_fast = (
            playback.playing and playback.milliseconds_per_move < FEWEST_MILLISECONDS_FOR_RINGS
        )
        shows_rings = pieces.are_disks_thick(self._board.geometry) and not is_too_fast
        frames = program_state.solver_frames
        return scene._replace(
            shows_goal=False,  # The running call has a target of its own.
            ringed_disks=program_state.disks if shows_rings else (),
            peg_roles=frames[-1].call.peg_roles if frames else None,
        )

    def draw(self, kit: Kit, body: FRect) -> None:
        """Fill a card's body with the listing, calls and buttons. `program_state` must be set."""
        program_state = self.program_state
        stepper = self._get_stepper()
        assert program_state and stepper and stepper.run.outermost_call
        buttons = code_card.pop_buttons(body)
        source = program_state.source
        text_size = self._navigator.settings.text_size
        if body.w > WIDE_ASPECT * body.h:  # The calls go beside the code, rather than under it.
            share = LISTING_WIDTH_SHARE + code_card.EXTRA_WIDTH_SHARE[text_size]
            listing_area = pop_left(body, body.w * share, space.SMALL)
            style = listing.style_to_fit(kit, source, listing_area.w, listing_area.h)
        else:
            share = LISTING_HEIGHT_SHARE + code_card.EXTRA_HEIGHT_SHARE[text_size]
            style = listing.style_to_fit(kit, source, body.w, body.h * share)
            listing_area = pop_top(body, listing.height(source, style), space.TINY)
        listing.draw(kit, listing_area, program_state, style, self.listing_scroll)
        outermost_call = stepper.run.outermost_call
        calls.draw(kit, inset(body, space.TINY), program_state, outermost_call, style, text_size)
        self.draw_buttons(kit, buttons)

    def draw_listing_only(self, kit: Kit, area: FRect, program: ProgramState) -> None:
        """Fill `area` with the listing of a program that is not being stepped."""
        style = listing.style_to_fit(kit, program.source, area.w, area.h)
        listing.draw(kit, area, program, style, self.listing_scroll)

    def draw_buttons(self, kit: Kit, row: FRect) -> None:
        cells = columns(row, len(STEP_ACTIONS), space.SMALL)
        for action_id, cell in zip(STEP_ACTIONS, cells, strict=True):
            action_button(kit, self._navigator, action_id, cell)

"""What the textbook's code and a student's program share: the board beside a card that steps."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pygame import FRect

from hanoi.language.catalogue import say, tr
from hanoi.play.session import Session
from hanoi.stepping.demonstration import WatchedSession
from hanoi.stepping.program_state import ProgramState
from hanoi.stepping.stepper import Stepper
from hanoi.ui.board import pieces
from hanoi.ui.board.geometry import stage_for
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.parts import calls, goal_card, listing, message, top_bar, transport
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.message import Tone, Words
from hanoi.ui.screens.parts.status import BADGES_HEIGHT, Badge, add_badges
from hanoi.ui.screens.with_board import WithBoard, undo_commands
from hanoi.ui.shell.actions import ACTIONS, open_dialog_named
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stacks_a_card,
)
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate
from hanoi.ui.toolkit.widgets.scroll_list import Scroll

CARD_SHARE, NARROWEST_CARD = 0.55, 440
PORTRAIT_CARD_SHARE = 0.5
WIDE_CARD = 2.4  # Times its height. From there on, the calls stand beside the source.
MESSAGE_HEIGHT, HEADER_HEIGHT = 84, 34
BAR_HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL + space.MEDIUM
LISTING_SHARE, FUNCTION_SHARE = 0.6, 0.54  # The most that a source may take from the calls.
FASTEST_RINGED_SPEED = 200  # Milliseconds a move. Any faster, the rings would only flicker.
STEP_ACTIONS = "step-back", "step-into", "step-over", "step-out"

S = TypeVar("S", bound=Session)


class WithCode(WithBoard[S]):
    tab = "code"

    def __init__(self, state: Navigator, board: BoardView[S]) -> None:
        super().__init__(state, board)
        self.scroll = Scroll()  # Of the source.

    @property
    @abstractmethod
    def stepper(self) -> Stepper | None: ...

    @abstractmethod
    def add_puzzle(self, kit: Kit, room: FRect) -> None: ...

    @abstractmethod
    def labels(self, kit: Kit) -> list[Badge]: ...

    @abstractmethod
    def add_card(self, kit: Kit, body: FRect) -> None: ...

    @abstractmethod
    def add_scrubber(self, kit: Kit, row: FRect) -> None: ...

    def parts_under_the_board(self, area: FRect) -> list[Part]:
        """They take their room from the bottom of `area`."""
        return []

    def words(self) -> Words | None:
        answer, caption = message.answer_of(self.session), self.trace and self.trace.caption
        return Words(say(caption), Tone.PLAIN) if caption and not answer else answer

    def scene(self, kit: Kit) -> Scene:
        """Return the board with the lit line's disks ringed, and the running call's peg names."""
        trace, playback = self.trace, self.session.playback
        call = trace.solver_frames[-1].call if trace and trace.solver_frames else None
        is_a_blur = playback.playing and playback.speed < FASTEST_RINGED_SPEED
        is_ringed = pieces.has_numbers(self.board.stage) and not is_a_blur
        plain = super().scene(kit)
        return plain._replace(
            shows_goal=trace is None,
            ringed_disks=trace.disks if trace and is_ringed else (),
            peg_roles=call.peg_roles if call else None,
        )

    @property
    def trace(self) -> ProgramState | None:
        """The program as it is shown. The line that carries a block stays lit until that lands."""
        if not (stepper := self.stepper):
            return None
        return (stepper.trace_of_carry if self.board.motion.carrying else None) or stepper.trace

    def code_commands(self) -> Commands:
        commands: Commands = {"panel": self._open_panel}
        if (stepper := self.stepper) and stepper.can_step_back:
            commands["step-back"] = stepper.step_back
        if stepper and stepper.can_step:
            steps = stepper.step_into, stepper.step_over, stepper.step_out
            commands |= zip(STEP_ACTIONS[1:], steps, strict=True)
        return commands

    def catch_up(self) -> None:
        super().catch_up()
        if self.stepper:
            self.stepper.follow_board()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        top = top_bar.part(self.state, area, self.add_puzzle)
        bar = cut_bottom(area, BAR_HEIGHT)
        if stacks_a_card(window):
            card = inset(cut_bottom(area, area.h * PORTRAIT_CARD_SHARE), space.LARGE, space.SMALL)
        else:
            width = max(area.w * CARD_SHARE, NARROWEST_CARD)
            cut_right(area, space.LARGE)
            card = inset(cut_right(area, width), 0, space.SMALL)
        under_the_board = self.parts_under_the_board(area)
        playfield = area.copy()
        labels = cut_top(area, BADGES_HEIGHT)
        goal = None if self.session.flag else goal_card.cut_room(area)
        # Over a card, the board has no height to spare.
        is_low = stacks_a_card(window)
        words = (
            goal
            if goal and is_low
            else cut_top(area, message.HEIGHT - space.LARGE if is_low else MESSAGE_HEIGHT)
        )
        shows_goal = goal is not None and not (is_low and self.words())
        cut_bottom(area, space.SMALL)
        stage = stage_for(area, self.session.puzzle, scale, has_captions=True)
        return [
            top,
            Part("pegs", playfield, self.board.add_pegs),
            Part("labels", labels, lambda kit, line: add_badges(kit, line, self.labels(kit))),
            *([Part("goal", goal, self._add_goal)] if goal and shows_goal else []),
            Part("message", words, self._add_message),
            self.board_part(stage, playfield),
            *under_the_board,
            Part("card", card, self._add_card),
            Part("bar", bar, self._add_bar),
        ]

    def add_function(self, kit: Kit, body: FRect) -> None:
        """Add a function that is being stepped: its source, its calls, and the buttons."""
        trace, stepper = self.trace, self.stepper
        assert trace and stepper and stepper.run.outermost_call
        buttons = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        if body.w > WIDE_CARD * body.h:
            source = cut_left(body, body.w * LISTING_SHARE, space.SMALL)
            style = listing.style_to_fit(kit, trace.source, source.w, source.h)
        else:
            style = listing.style_to_fit(kit, trace.source, body.w, body.h * FUNCTION_SHARE)
            source = cut_top(body, listing.height(trace.source, style), space.TINY)
        listing.add(kit, source, trace, style, self.scroll)
        calls.add(kit, inset(body, space.TINY), trace, stepper.run.outermost_call, style)
        self.add_step_buttons(kit, buttons)

    def add_step_buttons(self, kit: Kit, row: FRect) -> None:
        for id, cell in zip(
            STEP_ACTIONS, columns(row, len(STEP_ACTIONS), space.SMALL), strict=True
        ):
            action_button(kit, self.state, id, cell)

    def _add_goal(self, kit: Kit, card: FRect) -> None:
        goal_card.add(kit, card, self.session)

    def _add_message(self, kit: Kit, area: FRect) -> None:
        message.add(kit, self.state, area, self.words())

    def _add_card(self, kit: Kit, area: FRect) -> None:
        plate(kit, "code-card", tr("Code"), area)
        self.add_card(kit, inset(area, space.MEDIUM, space.MEDIUM))

    def _add_bar(self, kit: Kit, area: FRect) -> None:
        cut_bottom(area, space.MEDIUM)
        bar = inset(area, space.LARGE)
        plate(kit, "bar", tr("Controls"), bar)
        row = inset(bar, space.SMALL, space.SMALL)
        restart = cut_left(row, transport.PLAY_WIDTH, space.SMALL)
        action_button(kit, self.state, "restart", restart, labelled=False)
        cut_right(row, space.SMALL)
        speed = cut_right(row, transport.speed_width(kit, self.session.playback), space.MEDIUM)
        self.add_scrubber(kit, row)
        transport.add_speed(kit, self.session.playback, speed)

    def _open_panel(self) -> None:
        """The side panel belongs to Play, so opening it goes there."""
        self.state.show_tab("play")
        if self.state.settings.panel == "none" and (toggle := ACTIONS["panel"].command(self.state)):
            toggle()


def watching_commands(
    state: Navigator, session: WatchedSession, set_disks: Callable[[int], None]
) -> Commands:
    def open_go_to() -> None:
        open_dialog_named("go_to", state, lambda: session.timeline.length, session.seek)

    return {
        **undo_commands(session),
        **transport.commands(state, session, set_disks),
        "restart": partial(session.seek, 0),
        "solve": session.play_or_pause,
        "play": session.play_or_pause,
        "go-to": open_go_to,
    }

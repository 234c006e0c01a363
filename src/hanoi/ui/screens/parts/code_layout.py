"""Lays out a screen of the Code tab, which shows a program beside the board that it plays on.

    top bar
    badges, goal, message  |
    board                  |  card with the code
    console, if any        |
    playback bar

In a window that is nearly square or tall, the layout is "stacked": the card lies under the board.
The `pop_` functions cut a strip off a rectangle, which shrinks, and return the strip.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from hanoi.ui.board.geometry import fit_board
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import (
    bottom_bar,
    code_card,
    console,
    goal_card,
    message,
    playback_controls,
    status,
    top_bar,
)
from hanoi.ui.screens.parts.bottom_bar import BarItem
from hanoi.ui.screens.parts.message import BoardMessage
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    inset,
    is_too_narrow_for_two_columns,
    pop_bottom,
    pop_right,
    pop_top,
)
from hanoi.ui.toolkit.widgets.kit import Kit

CARD_WIDTH_SHARE = 0.55
MIN_WIDTH_BESIDE_CARD = 356  # The longest hint needs this much width above the board.
STACKED_CARD_SHARE = 0.5
MIN_HEIGHT_ABOVE_CARD = 294
NARROWEST_BAR_WITH_SPEED = 540
MESSAGE_HEIGHT = 84
STACKED_MESSAGE_HEIGHT = message.HEIGHT - space.LARGE


@dataclass
class CodeLayout:
    """Holds what one frame of the screen shows. A screen fills this in, and calls `parts`."""

    screen: BoardScreen[Any]
    fill_card: Callable[[Kit, FRect], None]  # It is given the card's body.
    board_message: BoardMessage | None  # This is shown above the board.
    track: Track  # This describes the slider that moves through the moves.
    badges: Callable[[Kit], list[Badge]] | None = None  # These are labels such as "Assisted".
    draw_console: Callable[[Kit, FRect], None] | None = None  # If None, there is no console.

    def parts(self, window: FRect, scale: float) -> list[Part]:
        """Return the parts from back to front. A click goes to the frontmost that wants it."""
        screen = self.screen
        navigator = screen.navigator
        is_stacked = is_too_narrow_for_two_columns(window)
        top_part, room = top_bar.bar_and_room_below(navigator, window, self._draw_puzzle_choice)
        bar_area = pop_bottom(room, bottom_bar.HEIGHT)
        card_area = pop_card(room, is_stacked=is_stacked, text_size=navigator.settings.text_size)
        console_parts = []
        if self.draw_console:
            console_parts.append(Part("console", pop_console_area(room), self.draw_console))
        playfield = room.copy()  # Disks may fly anywhere in here, even in front of the message.
        parts_above_board = self._pop_above_board(room, is_stacked=is_stacked)
        pop_bottom(room, space.SMALL)  # This leaves a margin under the board.
        geometry = fit_board(room, screen.session.puzzle, scale, has_captions=True)
        return [
            top_part,
            Part("pegs", playfield, screen.board.add_peg_controls),  # This only takes clicks.
            *parts_above_board,
            screen.board_part(geometry, playfield),
            *console_parts,
            Part("card", card_area, self._draw_card),
            Part("bar", bar_area, partial(draw_playback_bar, navigator, self.track)),
        ]

    def _pop_above_board(self, room: FRect, *, is_stacked: bool) -> list[Part]:
        """Cut the badges, the goal and the message off the top of `room`, and return them."""
        parts = [Part("badges", pop_top(room, status.BADGES_HEIGHT), self._draw_badges)]
        goal_needs_a_picture = not self.screen.session.goal_peg  # It is spread over several pegs.
        if goal_needs_a_picture and is_stacked:
            # There is height for only one of the two, and a message matters more than the goal.
            area = goal_card.pop_room(room)
            if self.board_message:
                return [*parts, Part("message", area, self._draw_message)]
            return [*parts, Part("goal", area, self._draw_goal)]
        if goal_needs_a_picture:
            parts.append(Part("goal", goal_card.pop_room(room), self._draw_goal))
        message_height = STACKED_MESSAGE_HEIGHT if is_stacked else MESSAGE_HEIGHT
        return [*parts, Part("message", pop_top(room, message_height), self._draw_message)]

    def _draw_puzzle_choice(self, kit: Kit, room: FRect) -> None:
        top_bar.draw_puzzle_choice(kit, self.screen.navigator, room, self.screen.session.set_disks)

    def _draw_badges(self, kit: Kit, line: FRect) -> None:
        if self.badges:
            status.draw_badges(kit, line, self.badges(kit))
        else:  # Any screen must warn the user if their work is not being saved.
            status.draw_badges(kit, line, status.saving_badges(kit, self.screen.navigator))

    def _draw_goal(self, kit: Kit, area: FRect) -> None:
        goal_card.draw(kit, area, self.screen.session)

    def _draw_message(self, kit: Kit, area: FRect) -> None:
        message.draw(kit, self.screen.navigator, area, self.board_message)

    def _draw_card(self, kit: Kit, area: FRect) -> None:
        self.fill_card(kit, code_card.draw_frame(kit, area))


def draw_playback_bar(navigator: Navigator, track: Track, kit: Kit, area: FRect) -> None:
    draw_scrubber = partial(
        playback_controls.draw_scrubber, kit, navigator, track, kit.theme.accent
    )
    items = [
        bottom_bar.icon_button(kit, navigator, "restart", playback_controls.PLAY_WIDTH),
        BarItem(width=None, draw=draw_scrubber, gap_after=space.MEDIUM),
    ]
    if area.w >= NARROWEST_BAR_WITH_SPEED:  # In a narrower bar it would crowd out the track.
        items.append(bottom_bar.speed_slider(kit, navigator.screen.session.playback))
    bottom_bar.draw(kit, area, items)


def pop_console_area(room: FRect) -> FRect:
    """Cut the area for a program's output off the bottom of `room`."""
    strip = pop_bottom(room, console.height_within(room.h) + 2 * space.SMALL)
    return inset(strip, space.LARGE, space.SMALL)


def pop_card(area: FRect, *, is_stacked: bool, text_size: int) -> FRect:
    """Take the card's room from the bottom of `area` if it is stacked, or else from the right."""
    if is_stacked:
        share = STACKED_CARD_SHARE + code_card.EXTRA_HEIGHT_SHARE[text_size]
        strip = pop_bottom(area, min(area.h * share, area.h - MIN_HEIGHT_ABOVE_CARD))
        return inset(strip, space.LARGE, space.SMALL)
    share = CARD_WIDTH_SHARE + code_card.EXTRA_WIDTH_SHARE[text_size]
    width = min(area.w * share, area.w - MIN_WIDTH_BESIDE_CARD)
    pop_right(area, space.LARGE)  # This leaves a margin at the window's edge.
    strip = pop_right(area, width)
    return inset(strip, 0, space.SMALL)

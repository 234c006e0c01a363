"""Lays out a screen of the Code tab: the board on the left, and a card with code on the right.

In a window that is nearly square or tall, the card lies under the board instead.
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
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    cut_bottom,
    cut_right,
    cut_top,
    inset,
    is_too_narrow_for_two_columns,
)
from hanoi.ui.toolkit.widgets.kit import Kit

CARD_WIDTH_SHARE = 0.55
NARROWEST_CARD = 440
STACKED_CARD_SHARE = 0.5
NARROWEST_BAR_WITH_SPEED = 540
MESSAGE_HEIGHT = 84
LOW_MESSAGE_HEIGHT = message.HEIGHT - space.LARGE


@dataclass
class CodeLayout:
    """The fields say what one frame of the screen shows, and `parts` arranges that."""

    screen: BoardScreen[Any]
    fill_card: Callable[[Kit, FRect], None]  # It is given the card's body.
    words: BoardMessage | None  # This message is shown above the board.
    track: Track
    badges: Callable[[Kit], list[Badge]] | None = None  # The default only says "Not saved".
    # This returns further parts, and takes their room from the bottom of the board's area.
    cut_under_board: Callable[[FRect], list[Part]] | None = None

    def parts(self, window: FRect, scale: float) -> list[Part]:
        screen = self.screen
        area = window.copy()
        is_stacked = is_too_narrow_for_two_columns(window)
        top = top_bar.part(screen.navigator, area, self._add_puzzle_choice)
        bar = cut_bottom(area, bottom_bar.HEIGHT)
        card = cut_card(area, is_stacked=is_stacked)
        under_board = self.cut_under_board(area) if self.cut_under_board else []
        playfield = area.copy()
        above_board = self._cut_above_board(area, is_stacked=is_stacked)
        cut_bottom(area, space.SMALL)
        geometry = fit_board(area, screen.session.puzzle, scale, has_captions=True)
        return [
            top,
            Part("pegs", playfield, screen.board.add_pegs),
            *above_board,
            screen.board_part(geometry, playfield),
            *under_board,
            Part("card", card, self._add_card),
            Part("bar", bar, partial(add_playback_bar, screen.navigator, self.track)),
        ]

    def _cut_above_board(self, area: FRect, *, is_stacked: bool) -> list[Part]:
        """Return the badges, the goal and the message, with room taken from the top of `area`."""
        badges = cut_top(area, status.BADGES_HEIGHT)
        parts = [Part("labels", badges, self._add_badges)]
        # If the goal is not a tower on one peg, a card has to show it.
        goal = None if self.screen.session.flag else goal_card.cut_room(area)
        if goal and is_stacked:
            # The board has no height to spare, so a message takes the room of the goal.
            if not self.words:
                parts.append(Part("goal", goal, self._add_goal))
            return [*parts, Part("message", goal, self._add_words)]
        if goal:
            parts.append(Part("goal", goal, self._add_goal))
        height = LOW_MESSAGE_HEIGHT if is_stacked else MESSAGE_HEIGHT
        message_area = cut_top(area, height)
        return [*parts, Part("message", message_area, self._add_words)]

    def _add_puzzle_choice(self, kit: Kit, room: FRect) -> None:
        top_bar.add_puzzle(kit, self.screen.navigator, room, self.screen.session.set_disks)

    def _add_badges(self, kit: Kit, line: FRect) -> None:
        if self.badges:
            status.add_badges(kit, line, self.badges(kit))
        else:
            status.add_badges(kit, line, status.saving_badges(kit, self.screen.navigator))

    def _add_goal(self, kit: Kit, card: FRect) -> None:
        goal_card.add(kit, card, self.screen.session)

    def _add_words(self, kit: Kit, area: FRect) -> None:
        message.add(kit, self.screen.navigator, area, self.words)

    def _add_card(self, kit: Kit, area: FRect) -> None:
        self.fill_card(kit, code_card.add_frame(kit, area))


def add_playback_bar(navigator: Navigator, track: Track, kit: Kit, area: FRect) -> None:
    add_scrubber = partial(playback_controls.add_scrubber, kit, navigator, track, kit.theme.accent)
    items = [
        bottom_bar.icon_button(kit, navigator, "restart", playback_controls.PLAY_WIDTH),
        BarItem(None, add_scrubber, gap_after=space.MEDIUM),
    ]
    if area.w >= NARROWEST_BAR_WITH_SPEED:  # In a narrower bar it would crowd out the track.
        items.append(bottom_bar.speed_slider(kit, navigator.screen.session.playback))
    bottom_bar.add(kit, area, items)


def open_side_panel(navigator: Navigator) -> None:
    """Go to Play and open its side panel, since the Code tab has no panel of its own."""
    navigator.show_tab("play")
    toggle_panel = ACTIONS["panel"].command(navigator)
    if toggle_panel and navigator.settings.panel == "none":
        toggle_panel()


def cut_card(area: FRect, *, is_stacked: bool) -> FRect:
    """Take the card's room from the bottom of `area` if it is stacked, or else from the right."""
    if is_stacked:
        strip = cut_bottom(area, area.h * STACKED_CARD_SHARE)
        return inset(strip, space.LARGE, space.SMALL)
    width = max(area.w * CARD_WIDTH_SHARE, NARROWEST_CARD)
    cut_right(area, space.LARGE)  # This leaves a margin at the window's edge.
    strip = cut_right(area, width)
    return inset(strip, 0, space.SMALL)

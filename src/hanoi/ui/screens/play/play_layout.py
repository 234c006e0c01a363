"""Divides the Play screen, below its top bar, into rectangles:

    status (the move count)   |
    message                   |  side panel
    board                     |
    bottom bar

The `pop_` functions take a strip off a rectangle, which shrinks, and return the strip.
"""

from typing import NamedTuple

from pygame import FRect

from hanoi.ui.screens.parts import bottom_bar, goal_card, message, status
from hanoi.ui.screens.play import play_bar
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    inset,
    is_portrait,
    pop_bottom,
    pop_right,
    pop_top,
    without_extra_height,
)

SHORT_WINDOW = 720  # In a shorter window, the move count takes one line instead of two.
PANEL_WIDTH_SHARE = 0.3
NARROWEST_PANEL = 320
WIDEST_PANEL = 440
PORTRAIT_PANEL_SHARE = 0.4
# The board's shadow may reach this far down behind the bottom bar.
SHADOW_ROOM = bottom_bar.UPPER_ROW_HEIGHT + space.LARGE


class PlayLayout(NamedTuple):
    status: FRect
    message: FRect
    board: FRect  # The base and the rods must fit in this.
    playfield: FRect  # A dragged disk, confetti and shadows may be drawn anywhere in this.
    pegs: FRect  # A click in this chooses the peg that is above or below it.
    panel: FRect | None
    bottom_bar: FRect


def measure(room: FRect, window: FRect, *, has_panel: bool, has_goal_card: bool) -> PlayLayout:
    """Divide `room`, which is the part of the window below the top bar."""
    column = room.copy()
    bar = pop_bottom(column, play_bar.HEIGHT)
    panel = _pop_panel(column) if has_panel else None
    board = without_extra_height(column)  # In a tall window, the board and its texts keep together.
    if has_goal_card:
        status_area = goal_card.pop_room(board)
    else:
        is_short = window.h < SHORT_WINDOW
        status_area = pop_top(board, status.ONE_LINE_HEIGHT if is_short else status.HEIGHT)
    message_area = pop_top(board, message.HEIGHT)
    pegs = FRect(column.x, column.y, column.w, bar.bottom - column.y)
    playfield = _playfield(column, top=status_area.bottom)
    return PlayLayout(status_area, message_area, board, playfield, pegs, panel, bar)


def with_board_moved(layout: PlayLayout, room: FRect, beside_dialog: FRect) -> PlayLayout:
    """Move the board out from behind a dialog, and hide the side panel to make room for it."""
    between_bars = room.copy()
    pop_bottom(between_bars, play_bar.HEIGHT)
    board = beside_dialog.clip(between_bars)
    playfield = _playfield(board, top=layout.status.bottom)
    return layout._replace(board=board, playfield=playfield, panel=None)


def _playfield(column: FRect, top: float) -> FRect:
    return FRect(column.x, top, column.w, column.bottom + SHADOW_ROOM - top)


def _pop_panel(area: FRect) -> FRect:
    """Take the panel's room from the right of `area`, or from the bottom in a tall window."""
    if is_portrait(area):
        strip = pop_bottom(area, area.h * PORTRAIT_PANEL_SHARE)
        return inset(strip, space.LARGE, space.SMALL)
    width = min(max(area.w * PANEL_WIDTH_SHARE, NARROWEST_PANEL), WIDEST_PANEL)
    pop_right(area, space.LARGE)  # This leaves a margin at the window's edge.
    strip = pop_right(area, width)
    return inset(strip, 0, space.SMALL)

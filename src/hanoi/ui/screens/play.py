"""The Play screen: the board, with the count above it and one bar below."""

from pygame import FRect

from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.ui.board.base import has_long_route
from hanoi.ui.board.geometry import Stage, stage_for
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from hanoi.ui.screens import board_view, message, panel, play_bar, status, top_bar
from hanoi.ui.screens.parts import Layout, Part, is_portrait, with_height_to_spare
from hanoi.ui.state import State
from hanoi.ui.widgets.plate import SHADOW_REACH

PANEL_SHARE, NARROWEST_PANEL, WIDEST_PANEL = 0.3, 320, 440
PORTRAIT_PANEL_SHARE = 0.4
LOW_WINDOW = 720  # Under this height, the count takes one line and not two.


def lay_out(state: State, window: FRect, scale: float) -> Layout:
    area = window.copy()
    top = cut_top(area, top_bar.HEIGHT)
    under_top_bar, columns = area.copy(), area.copy()
    bar = cut_bottom(area, play_bar.HEIGHT)
    without_panel = area.copy()
    side = _cut_panel(area) if state.settings.panel != "none" else None
    columns.w = area.w
    counter, words, stage = _lay_out_board(state, area, scale, is_low=window.h < LOW_WINDOW)

    if state.dialog:
        towers = stage.bounds_of_towers(state.session.timeline.position)
        if room := state.dialog.room_for_board(window, towers):
            area, side = room.clip(without_panel), None
            stage = _stage_in(state, area, scale)

    bottom = area.bottom + play_bar.SCRUBBER_HEIGHT + space.LARGE  # The base's shadow falls there.
    playfield = FRect(area.x, counter.bottom, area.w, bottom - counter.bottom)
    parts = [
        Part("top bar", top, top_bar.draw),
        Part("columns", columns, board_view.add_columns),
    ]
    if not (state.dialog and state.dialog.hides_messages):
        parts.append(Part("status", counter, status.draw))
        parts.append(Part("message", words, message.draw_for_play, SHADOW_REACH))
    is_untouched = not (state.session.timeline.length or state.session.held_peg or state.dialog)
    is_first_puzzle = state.session.game.puzzle.disks == DEFAULT_DISKS
    if is_untouched and is_first_puzzle and not (state.settings.has_seen_journey or side):
        line = FRect(window.x, top.bottom, window.w, top_bar.INVITATION_HEIGHT)
        parts.append(Part("invitation", line, top_bar.draw_invitation))
    parts.append(Part("board", playfield, board_view.draw_for_play))
    parts.append(Part("bar", bar, play_bar.draw, SHADOW_REACH))
    if side:
        parts.append(Part("panel", side, panel.draw, SHADOW_REACH))
    return Layout(parts, stage, under_top_bar, playfield, clock=counter)


def _cut_panel(area: FRect) -> FRect:
    if is_portrait(area):
        return inset(cut_bottom(area, area.h * PORTRAIT_PANEL_SHARE), space.LARGE, space.SMALL)
    width = min(max(area.w * PANEL_SHARE, NARROWEST_PANEL), WIDEST_PANEL)
    cut_right(area, space.LARGE)
    return inset(cut_right(area, width), 0, space.SMALL)


def _lay_out_board(
    state: State, area: FRect, scale: float, *, is_low: bool
) -> tuple[FRect, FRect, Stage]:
    """Where the count and the message stand, and the stage under them."""
    room = with_height_to_spare(area)
    counter = cut_top(room, status.ONE_LINE_HEIGHT if is_low else status.HEIGHT)
    words = cut_top(room, message.HEIGHT)
    return counter, words, _stage_in(state, room, scale)


def _stage_in(state: State, room: FRect, scale: float) -> Stage:
    puzzle = state.session.game.puzzle
    return stage_for(room, puzzle, scale, has_captions=has_long_route(puzzle.rules))

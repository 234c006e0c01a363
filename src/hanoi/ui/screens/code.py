"""The Code screen: the board beside the function that solves it."""

from pygame import FRect

from hanoi.ui.board.geometry import stage_for
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_bottom, cut_right, cut_top, inset
from hanoi.ui.screens import (
    board_view,
    code_bar,
    code_card,
    console,
    message,
    program_card,
    status,
    top_bar,
)
from hanoi.ui.screens.parts import Layout, Part, is_portrait
from hanoi.ui.state import State
from hanoi.ui.widgets.plate import SHADOW_REACH

CARD_SHARE, NARROWEST_CARD, WIDEST_CARD = 0.46, 440, 640
PORTRAIT_CARD_SHARE = 0.54
MESSAGE_HEIGHT = 84


def lay_out(state: State, window: FRect, scale: float) -> Layout:
    area = window.copy()
    top = cut_top(area, top_bar.HEIGHT)
    under_top_bar = area.copy()
    bar = cut_bottom(area, code_bar.HEIGHT)
    if is_portrait(window):
        card = inset(cut_bottom(area, area.h * PORTRAIT_CARD_SHARE), space.LARGE, space.SMALL)
    else:
        width = min(max(area.w * CARD_SHARE, NARROWEST_CARD), WIDEST_CARD)
        cut_right(area, space.LARGE)
        card = inset(cut_right(area, width), 0, space.SMALL)
    consoles = []
    if state.shown_program and state.shown_program.console:
        place = cut_bottom(area, console.height_within(area.h) + 2 * space.SMALL)
        consoles = [
            Part("console", inset(place, space.LARGE, space.SMALL), console.draw, SHADOW_REACH)
        ]
    playfield = area.copy()
    labels = cut_top(area, status.LABELS_HEIGHT)
    words = cut_top(area, MESSAGE_HEIGHT)
    cut_bottom(area, space.SMALL)
    stage = stage_for(area, state.session.game.puzzle, scale, has_captions=True)
    parts = [
        Part("top bar", top, top_bar.draw),
        Part("columns", playfield, board_view.add_columns),
        Part("status", labels, status.draw_labels),
        Part("message", words, message.draw_for_code, SHADOW_REACH),
        Part("board", playfield, board_view.draw_for_code),
        *consoles,
        Part(
            "card", card, program_card.draw if state.shown_program else code_card.draw, SHADOW_REACH
        ),
        Part("bar", bar, code_bar.draw, SHADOW_REACH),
    ]
    return Layout(parts, stage, under_top_bar, playfield, clock=labels)

"""A level: its two lines, the board, and Restart, Undo and Hint. A workshop adds the function."""

from pygame import FRect

from hanoi.journey.level import Aid
from hanoi.journey.level_session import LevelSession
from hanoi.journey.workshop import Workshop
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.ui.board.base import has_long_route
from hanoi.ui.board.geometry import stage_for
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.drawing.styles import BODY, HEADING, LEAD
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens import (
    board_view,
    function_card,
    level_aids,
    message,
    status,
    top_bar,
    wording,
)
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.screens.parts import Layout, Part, is_portrait, with_height_to_spare
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button_width
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import SHADOW_REACH, plate

HEADLINE_HEIGHT = 44
BAR_HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL + space.MEDIUM
BASE_SHADOW = 16
BAR_ACTIONS = "restart", "undo", "hint"
QUESTION_HEIGHT = 34
CARD_SHARE, NARROWEST_CARD, WIDEST_CARD = 0.48, 470, 620


def lay_out(state: State, window: FRect, scale: float) -> Layout:
    session, area = state.session, window.copy()
    top = cut_top(area, top_bar.HEIGHT)
    under_top_bar = area.copy()
    bar = cut_bottom(area, BAR_HEIGHT)
    is_workshop = isinstance(session, Workshop)
    room = area if is_workshop else with_height_to_spare(area)
    headline = cut_top(room, HEADLINE_HEIGHT)
    playfield = FRect(area.x, headline.bottom, area.w, bar.bottom - headline.bottom)
    words = cut_top(room, message.HEIGHT)
    card = _cut_card(room, is_portrait(window)) if is_workshop else None
    cut_bottom(room, BASE_SHADOW)
    puzzle = session.game.puzzle
    has_captions = is_workshop or has_long_route(puzzle.rules)
    stage = stage_for(room, puzzle, scale, has_captions=has_captions, lifted=session.block)

    parts = [Part("top bar", top, top_bar.draw)]
    parts.append(Part("columns", room if card else under_top_bar, board_view.add_columns))
    if not (state.dialog and state.dialog.hides_messages):
        parts.append(Part("headline", headline, _draw_headline))
        parts.append(Part("message", words, _draw_second_line, SHADOW_REACH))
    parts.append(Part("board", playfield, _draw_board))
    if card:
        parts.append(Part("function", card, function_card.draw, SHADOW_REACH))
    parts.append(Part("bar", bar, _draw_bar, SHADOW_REACH))
    return Layout(parts, stage, under_top_bar, playfield, clock=bar)


def _cut_card(room: FRect, is_under_the_board: bool) -> FRect:
    if is_under_the_board:
        strip = cut_bottom(room, function_card.TALLEST + space.HUGE)
        return around(
            strip.center, min(strip.w - 2 * space.LARGE, WIDEST_CARD), function_card.TALLEST
        )
    cut_right(room, space.LARGE)
    strip = cut_right(room, min(max(room.w * CARD_SHARE, NARROWEST_CARD), WIDEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, function_card.TALLEST))


def _level_session(state: State) -> LevelSession:
    assert isinstance(state.session, LevelSession)
    return state.session


def _draw_headline(kit: Kit, state: State, area: FRect) -> None:
    says = say(_level_session(state).level.says)
    kit.text(says, inset(area, space.LARGE).move(0, space.SMALL), HEADING, kit.theme.ink)


def _draw_second_line(kit: Kit, state: State, area: FRect) -> None:
    """An answer or a hint takes the place of the level's question."""
    session = _level_session(state)
    level = session.level
    line = inset(FRect(area.x, area.y + space.TINY, area.w, QUESTION_HEIGHT), space.LARGE)
    if words := wording.on_any_screen(state):
        message.draw(kit, state, area if words.detail else line, words)
    elif session.is_won:
        kit.paragraph(say(level.found), line, LEAD, kit.theme.good)
    elif level.aid is Aid.STEPS:
        level_aids.draw_steps(kit, area, session)
    elif level.asks:
        kit.paragraph(say(level.asks), line, LEAD, kit.theme.muted)


def _draw_board(kit: Kit, state: State, playfield: FRect) -> None:
    session, stage = _level_session(state), state.motion.stage
    assert stage
    level_aids.draw_flag(kit, stage, session)
    board_view.draw_for_play(kit, state, playfield)
    if isinstance(session, Workshop):
        function_card.draw_peg_names(kit, stage, session)
    if state.shows_the_drag:
        level_aids.draw_drag(kit, stage, session, state.seconds_in_level)


def _draw_bar(kit: Kit, state: State, area: FRect) -> None:
    session = _level_session(state)
    cut_bottom(area, space.MEDIUM)
    widths = {id: button_width(kit, ACTIONS[id].label, ACTIONS[id].icon) for id in BAR_ACTIONS}
    count, count_width = "", 0.0
    if not isinstance(session, Workshop):
        made, minimum = session.timeline.cursor, session.timeline.minimum
        count = _count(made, minimum)
        count_width = kit.width(_count(max(made, minimum), minimum), BODY) + 2 * space.MEDIUM
    width = sum(widths.values()) + space.SMALL * (len(widths) + 1) + count_width
    bar = around(area.center, width, area.h)
    plate(kit, "bar", bar)
    row = inset(bar, space.SMALL, space.SMALL)
    for id, button_room in widths.items():
        action_button(kit, state, id, cut_left(row, button_room, space.SMALL))
    kit.text(
        count, around(row.center, count_width, row.h).move(-space.TINY, 0), BODY, kit.theme.muted
    )
    status.draw_labels(kit, state, FRect(area.x, area.y, bar.x - area.x, area.h))


def _count(made: int, minimum: int) -> str:
    return tr(
        "Moves {n}  ·  Minimum {minimum}", n=formats.compact(made), minimum=formats.compact(minimum)
    )

"""Lays out a level of the Journey. The screens for puzzles, tiles and typed code all use it.

    top bar
    headline       the level's task
    message        a hint, a closing sentence after the win, or the level's question
    goal           a picture, only if the goal is spread over several pegs
    board | cards  the cards hold the code, in the levels that have any
    bottom bar

In a tall window, the cards go below the board. The `pop_` functions cut a strip off a rectangle,
which shrinks, and return the strip.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.level import Level
from hanoi.language.catalogue import tr, translate
from hanoi.stepping.level_session import SteppedLevelSession
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.geometry import BoardGeometry, fit_board
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey import level_bars
from hanoi.ui.screens.journey.level_bars import MoveCount
from hanoi.ui.screens.parts import bottom_bar, code_card, goal_card, message, top_bar
from hanoi.ui.shell.screen import Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    inset,
    is_too_narrow_for_two_columns,
    pop_bottom,
    pop_right,
    pop_top,
    without_extra_height,
)
from hanoi.ui.toolkit.drawing.styles import HEADING, LEAD
from hanoi.ui.toolkit.widgets.kit import Kit

HEADLINE_HEIGHT = 44
QUESTION_HEIGHT = 34
BOARD_SHADOW = 16
CARD_WIDTH_SHARE = 0.5  # A card beside the board takes this fraction of the width.
CARD_HEIGHT_SHARE = 0.56  # A card under the board takes this fraction of the height.
NARROWEST_CARD = 480
TALLEST_CARD = 520


class _Areas(NamedTuple):
    headline: FRect
    message: FRect
    goal: FRect | None
    board_and_cards: FRect
    bottom_bar: FRect


@dataclass
class LevelLayout:
    """The fields say what one frame of the screen shows, and `parts` arranges that."""

    screen: BoardScreen[Any]
    level: Level
    # In a level with code, `pop_code_cards(area, window)` cuts the cards off the area.
    pop_code_cards: Callable[[FRect, FRect], list[Part]] | None = None
    # If set, this draws something else, such as a checklist, where the question would be.
    draw_instead_of_question: Callable[[Kit, FRect], None] | None = None
    closing_sentence: Message | None = None  # If set, it is shown instead of `level.lesson`.
    move_count: MoveCount | None = None
    question: Message | None = None  # If set, it is shown instead of `level.question`.

    def parts(self, window: FRect, scale: float) -> list[Part]:
        screen = self.screen
        navigator = screen.navigator
        draw_chapter = partial(level_bars.draw_top, navigator, self.level)
        top_part, below_top_bar = top_bar.bar_and_room_below(navigator, window, draw_chapter)
        areas = self._measure(below_top_bar)
        board_area = areas.board_and_cards.copy()
        cards = self.pop_code_cards(board_area, window) if self.pop_code_cards else []
        pop_bottom(board_area, BOARD_SHADOW)

        # Without cards, a click anywhere above or below a peg chooses it, unless it hits a button.
        peg_click_area = board_area if cards else below_top_bar
        parts = [top_part, Part("pegs", peg_click_area, screen.board.add_peg_controls)]
        dialog_hides_messages = navigator.dialog and navigator.dialog.hides_messages
        if not dialog_hides_messages:
            parts.append(Part("headline", areas.headline, self._draw_headline))
            parts.append(Part("message", areas.message, self._draw_message))
        if areas.goal and not screen.session.is_won:
            parts.append(Part("goal", areas.goal, self._draw_goal))
        # Lifted disks and shadows reach beyond the board's area, so it may draw in a larger one.
        below_headline = areas.message.union(areas.bottom_bar)
        board = screen.board_part(self._fit_board_in(board_area, scale), below_headline)
        draw_bar = partial(level_bars.draw_bottom, navigator, self.level, self.move_count)
        return [*parts, board, *cards, Part("bar", areas.bottom_bar, draw_bar)]

    def _measure(self, below_top_bar: FRect) -> _Areas:
        rest = below_top_bar.copy()
        bar = pop_bottom(rest, bottom_bar.HEIGHT)
        if not self._has_code:  # In a tall window, a board and its texts keep to the middle.
            rest = without_extra_height(rest)
        headline = pop_top(rest, HEADLINE_HEIGHT)
        message_area = pop_top(rest, message.HEIGHT)
        is_goal_on_one_peg = bool(self.screen.session.goal_peg)
        goal = None if is_goal_on_one_peg else goal_card.pop_room(rest)
        return _Areas(headline, message_area, goal, board_and_cards=rest, bottom_bar=bar)

    @property
    def _has_code(self) -> bool:
        return self.pop_code_cards is not None

    def _fit_board_in(self, room: FRect, scale: float) -> BoardGeometry:
        puzzle = self.screen.session.puzzle
        # Captions go under the base: the code's names for the pegs, or an arrow for the rules.
        has_captions = self._has_code or has_arrow_under_base(puzzle.rules)
        lifted = (
            self.screen.session.block_size
        )  # Some levels lift a block of several disks at once.
        return fit_board(room, puzzle, scale, has_captions=has_captions, lifted=lifted)

    @property
    def _question(self) -> str:
        question = self.question or self.level.question
        return translate(question) if question else ""

    def _draw_headline(self, kit: Kit, area: FRect) -> None:
        line = inset(area, space.LARGE).move(0, space.SMALL)
        headline = translate(self.level.task)
        kit.announce("task", f"{headline} {self._question}", line)
        kit.text(headline, line, HEADING, kit.theme.ink)

    @property
    def _has_moves_to_show(self) -> bool:
        """Whether moves are still being played, or the player's code is paused halfway."""
        session = self.screen.session
        if isinstance(session, SteppedLevelSession):
            return session.is_mid_run
        return bool(session.is_auto_playing)

    def _draw_message(self, kit: Kit, area: FRect) -> None:
        """Draw a notice or a hint if there is one, or else the closing sentence or question."""
        session = self.screen.session
        line = inset(FRect(area.x, area.y + space.TINY, area.w, QUESTION_HEIGHT), space.LARGE)
        if notice := message.notice_or_hint(session):
            needs_two_lines = bool(notice.detail)
            message.draw(kit, self.screen.navigator, area if needs_two_lines else line, notice)
        elif session.is_won and not self._has_moves_to_show:
            sentence = translate(self.closing_sentence or self.level.lesson)
            kit.paragraph(sentence, line, LEAD, kit.theme.good)
        elif self.draw_instead_of_question:
            self.draw_instead_of_question(kit, area)
        else:
            kit.paragraph(self._question, line, LEAD, kit.theme.muted)

    def _draw_goal(self, kit: Kit, area: FRect) -> None:
        session = self.screen.session
        goal_card.draw(kit, area, session, [tr("Minimum {n}", n=session.timeline.minimum)])


def pop_code_area(room: FRect, window: FRect, text_size: int) -> FRect:
    """Cut the code's card off the right of `room`, or off the bottom in a tall window."""
    if is_too_narrow_for_two_columns(window):
        height = min(room.h * CARD_HEIGHT_SHARE, TALLEST_CARD)
        strip = inset(pop_bottom(room, height), space.LARGE)
        pop_bottom(strip, space.SMALL)
        return strip
    pop_right(room, space.LARGE)
    share = CARD_WIDTH_SHARE + code_card.EXTRA_WIDTH_SHARE[text_size]
    strip = pop_right(room, max(room.w * share, NARROWEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, TALLEST_CARD))

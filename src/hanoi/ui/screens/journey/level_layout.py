"""Lays out a level of the Journey. The screens for puzzles, tiles and typed code all use it.

    top bar
    headline       the level's task
    second line    a hint, or else the level's question, or its closing sentence after the win
    board | cards  the cards hold the code, in the levels that have any
    bottom bar

In a tall window, the cards go under the board.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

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


@dataclass
class LevelLayout:
    """The fields say what one frame of the screen shows, and `parts` arranges that."""

    screen: BoardScreen[Any]
    level: Level
    # `pop_cards(room, window)` returns the cards, and shrinks `room` to what is left for the board.
    pop_cards: Callable[[FRect, FRect], list[Part]] | None = None
    # If set, this draws something else, such as a checklist, where the question would be.
    draw_instead_of_question: Callable[[Kit, FRect], None] | None = None
    closing_sentence: Message | None = None  # If set, it is shown instead of `level.lesson`.
    move_count: MoveCount | None = None
    question: Message | None = None  # If set, it is shown instead of `level.question`.

    def parts(self, window: FRect, scale: float) -> list[Part]:
        """Cut the bars, the two lines and the cards from the window. The board gets the rest."""
        screen = self.screen
        session = screen.session
        navigator = screen.navigator
        draw_chapter = partial(level_bars.draw_top, navigator, self.level)
        # Everything else is cut off the edges of `room`, and the board gets what remains.
        top, under_top_bar = top_bar.bar_and_room_below(navigator, window, draw_chapter)
        room = under_top_bar.copy()
        bar = pop_bottom(room, bottom_bar.HEIGHT)
        if not self.pop_cards:  # Cards can use a tall window's whole height, but a board cannot.
            room = without_extra_height(room)
        headline = pop_top(room, HEADLINE_HEIGHT)
        playfield = room.union(bar)  # The board may draw anywhere below the headline.
        second_line = pop_top(room, message.HEIGHT)
        # A flag marks the goal peg. If the goal is spread over several pegs, a card shows it.
        goal = None if session.flagged_peg else goal_card.pop_room(room)
        cards = self.pop_cards(room, window) if self.pop_cards else []
        pop_bottom(room, BOARD_SHADOW)
        geometry = self._fit_board_in(room, scale)

        # A click in this area chooses a peg, so it must not lie under any cards.
        pegs_area = room if cards else under_top_bar
        parts = [top, Part("pegs", pegs_area, screen.board.add_peg_controls)]
        if not (navigator.dialog and navigator.dialog.hides_messages):
            parts.append(Part("headline", headline, self._draw_headline))
            parts.append(Part("message", second_line, self._draw_second_line))
        if goal and not session.is_won:
            parts.append(Part("goal", goal, self._draw_goal))
        draw_bar = partial(level_bars.draw_bottom, navigator, self.level, self.move_count)
        return [*parts, screen.board_part(geometry, playfield), *cards, Part("bar", bar, draw_bar)]

    def _fit_board_in(self, room: FRect, scale: float) -> BoardGeometry:
        puzzle = self.screen.session.puzzle
        # Captions go under the base: the code's names for the pegs, or an arrow for the rules.
        has_code = self.pop_cards is not None
        has_captions = has_code or has_arrow_under_base(puzzle.rules)
        disks_lifted_at_once = self.screen.session.block_size
        return fit_board(
            room, puzzle, scale, has_captions=has_captions, lifted=disks_lifted_at_once
        )

    @property
    def _question(self) -> str:
        question = self.question or self.level.question
        return translate(question) if question else ""

    def _draw_headline(self, kit: Kit, area: FRect) -> None:
        line = inset(area, space.LARGE).move(0, space.SMALL)
        headline = translate(self.level.task)
        kit.announce("task", f"{headline} {self._question}", line)
        kit.text(headline, line, HEADING, kit.theme.ink)

    def _draw_second_line(self, kit: Kit, area: FRect) -> None:
        """Draw a notice or a hint if there is one, or else the closing sentence or question."""
        session = self.screen.session
        line = inset(FRect(area.x, area.y + space.TINY, area.w, QUESTION_HEIGHT), space.LARGE)
        # After a win, the closing sentence waits until the moves have been played. A stepped
        # program can be paused halfway, so there it is not enough that nothing is playing.
        is_stepped = isinstance(session, SteppedLevelSession)
        is_mid_run = session.is_mid_run if is_stepped else session.is_auto_playing
        if words := message.notice_or_hint(session):
            is_a_card = bool(words.detail)  # A card needs more height than a line of text.
            message.draw(kit, self.screen.navigator, area if is_a_card else line, words)
        elif session.is_won and not is_mid_run:
            kit.paragraph(
                translate(self.closing_sentence or self.level.lesson), line, LEAD, kit.theme.good
            )
        elif self.draw_instead_of_question:
            self.draw_instead_of_question(kit, area)
        else:
            kit.paragraph(self._question, line, LEAD, kit.theme.muted)

    def _draw_goal(self, kit: Kit, card: FRect) -> None:
        session = self.screen.session
        goal_card.draw(kit, card, session, [tr("Minimum {n}", n=session.timeline.minimum)])


def pop_card(room: FRect, window: FRect, text_size: int) -> FRect:
    """Take the room for a card from the right of `room`, or from the bottom in a tall window."""
    if is_too_narrow_for_two_columns(window):
        height = min(room.h * CARD_HEIGHT_SHARE, TALLEST_CARD)
        strip = inset(pop_bottom(room, height), space.LARGE)
        pop_bottom(strip, space.SMALL)
        return strip
    pop_right(room, space.LARGE)
    share = CARD_WIDTH_SHARE + code_card.EXTRA_WIDTH_SHARE[text_size]
    strip = pop_right(room, max(room.w * share, NARROWEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, TALLEST_CARD))

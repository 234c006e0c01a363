"""Lays out a level of the Journey: a headline, a second line, the board, any cards, and a bar.

The second line holds the level's question at first, and its closing sentence after the win.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.course import chapter_of
from hanoi.journey.level import Level
from hanoi.language.catalogue import tr, translate
from hanoi.stepping.level_session import SteppedLevelSession
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.geometry import fit_board
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.parts import bottom_bar, goal_card, message, status, top_bar
from hanoi.ui.screens.parts.bottom_bar import BarItem
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.screen import Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
    is_too_narrow_for_two_columns,
    without_extra_height,
)
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, LABEL, LEAD
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.kit import Kit

HEADLINE_HEIGHT = 44
QUESTION_HEIGHT = 34
BOARD_SHADOW = 16
CARD_WIDTH_SHARE = 0.5
STACKED_CARD_SHARE = 0.56
NARROWEST_CARD = 480
TALLEST_CARD = 520
CHAPTER_WIDTH = 300
CHAPTER_TITLE_SHARE = 0.55
PIPS_WIDTH = 190  # A pip is the small bar that stands for one level of the chapter.
FLAG_SHARE = 0.14  # The flag's size is this share of the distance between two pegs.
# The foot of the flag's pole is this far from the icon's centre, in shares of the icon's size.
POLE_LEFT = 0.25
POLE_DOWN = 0.3


class MoveCount(NamedTuple):
    text: str
    widest_text: str  # The bar keeps room for this, so that it does not grow with each move.


class _Rows(NamedTuple):
    """Holds the rows of the window below the top bar, from top to bottom."""

    headline: FRect
    second_line: FRect
    content: FRect  # The board shares this with any cards.
    bar: FRect
    playfield: FRect  # The board may draw in all of this, which is everything below the headline.


@dataclass
class LevelLayout:
    """The fields say what one frame of the screen shows, and `parts` arranges that."""

    screen: BoardScreen[Any]
    level: Level
    # `cut_cards(room, window)` returns the cards, and shrinks `room` to what is left for the board.
    cut_cards: Callable[[FRect, FRect], list[Part]] | None = None
    # This draws something else, such as a checklist, where the question would be.
    draw_question: Callable[[Kit, FRect], None] | None = None
    closing_sentence: Message | None = None  # If set, it is shown instead of `level.lesson`.
    move_count: MoveCount | None = None
    question: Message | None = None  # If set, it is shown instead of `level.question`.

    def parts(self, window: FRect, scale: float) -> list[Part]:
        """Cut the bars, the two lines and the cards from the window. The board gets the rest."""
        screen = self.screen
        session = screen.session
        dialog = screen.navigator.dialog
        top, under_top_bar = top_bar.split_off(screen.navigator, window, self._draw_chapter)
        rows = self._rows_of(under_top_bar)

        board_room = rows.content.copy()  # The goal, the cards and the shadow are cut off this.
        # A flag marks the goal peg. If the goal is spread over several pegs, a card shows it.
        goal = None if session.flagged_peg else goal_card.cut_room(board_room)
        cards = self.cut_cards(board_room, window) if self.cut_cards else []
        cut_bottom(board_room, BOARD_SHADOW)
        has_captions = bool(cards) or has_arrow_under_base(session.puzzle.rules)
        geometry = fit_board(
            board_room, session.puzzle, scale, has_captions=has_captions, lifted=session.block_size
        )

        # A click in this area chooses a peg, so it must not lie under any cards.
        pegs_area = board_room if cards else under_top_bar
        parts = [top, Part("pegs", pegs_area, screen.board.draw_pegs)]
        if not (dialog and dialog.hides_messages):
            parts.append(Part("headline", rows.headline, self._draw_headline))
            parts.append(Part("message", rows.second_line, self._draw_second_line))
        if goal and not session.is_won:
            parts.append(Part("goal", goal, self._draw_goal))
        parts.append(screen.board_part(geometry, rows.playfield))
        parts += cards
        parts.append(Part("bar", rows.bar, self._fill_bar))
        return parts

    def _rows_of(self, under_top_bar: FRect) -> _Rows:
        """Divide the room below the top bar. The rectangle that is passed in is not changed."""
        between_bars = under_top_bar.copy()
        bar = cut_bottom(between_bars, bottom_bar.HEIGHT)
        # Cards can use a tall window's whole height, but a board alone cannot.
        content = between_bars.copy() if self.cut_cards else without_extra_height(between_bars)
        headline = cut_top(content, HEADLINE_HEIGHT)
        second_line = cut_top(content, message.HEIGHT)
        playfield_height = bar.bottom - headline.bottom
        playfield = FRect(between_bars.x, headline.bottom, between_bars.w, playfield_height)
        return _Rows(headline, second_line, content, bar, playfield)

    def _draw_chapter(self, kit: Kit, room: FRect) -> None:
        """Add the level's number and its chapter's title, over one small bar for each level."""
        chapter = chapter_of(self.level)
        area = around((kit.area.centerx, room.centery), CHAPTER_WIDTH, room.h).clamp(room)
        title = f"{self.level.id} · {translate(chapter.title)}"
        title_row = cut_top(area, area.h * CHAPTER_TITLE_SHARE)
        kit.text(title, title_row, LABEL, kit.theme.muted)
        cells = columns(around(area.center, PIPS_WIDTH, area.h), len(chapter.levels), space.TINY)
        for level, cell in zip(chapter.levels, cells, strict=True):
            pip = around(cell.center, cell.w, space.SMALL)
            kit.box(pip, self._pip_colour(kit, level), space.TINY)

    def _pip_colour(self, kit: Kit, level: Level) -> Colour:
        if level is self.level:
            return kit.theme.accent
        if self.screen.navigator.store.progress.latest.stars_of(level):
            return kit.theme.gold
        return kit.theme.line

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
        """Add a notice or a hint if there is one, or else the closing sentence or question."""
        session = self.screen.session
        line = inset(FRect(area.x, area.y + space.TINY, area.w, QUESTION_HEIGHT), space.LARGE)
        # The closing sentence waits until the moves have ended. A program that is run step by
        # step may be paused, and then it has not ended either.
        is_stepped = isinstance(session, SteppedLevelSession)
        is_mid_run = session.is_mid_run if is_stepped else session.is_auto_playing
        if words := message.notice_or_hint(session):
            message.draw(kit, self.screen.navigator, area if words.detail else line, words)
        elif session.is_won and not is_mid_run:
            kit.paragraph(
                translate(self.closing_sentence or self.level.lesson), line, LEAD, kit.theme.good
            )
        elif self.draw_question:
            self.draw_question(kit, area)
        else:
            kit.paragraph(self._question, line, LEAD, kit.theme.muted)

    def _draw_goal(self, kit: Kit, card: FRect) -> None:
        session = self.screen.session
        goal_card.draw(kit, card, session, [tr("Minimum {n}", n=session.timeline.minimum)])

    def _fill_bar(self, kit: Kit, area: FRect) -> None:
        navigator = self.screen.navigator
        items = [
            bottom_bar.labelled_button(kit, navigator, "restart"),
            bottom_bar.labelled_button(kit, navigator, "undo"),
            bottom_bar.labelled_button(kit, navigator, "hint")._replace(gap_after=0),
        ]
        if count := self.move_count:
            width = kit.width(count.widest_text, BODY) + 2 * space.MEDIUM
            items.append(BarItem(width, partial(_draw_move_count, kit, count.text), gap_after=0))
        bar = bottom_bar.draw(kit, area, items)
        if self.level.exercise:  # The player types code in this level.
            _remove_letter_keys_from_tips(kit)
        left_of_bar = FRect(area.x, bar.y, bar.x - area.x, bar.h)
        status.draw_badges(kit, left_of_bar, status.saving_badges(kit, navigator))


def _remove_letter_keys_from_tips(kit: Kit) -> None:
    """Turn "Hint  (H)" into "Hint", and likewise for Restart, as an editor types those letters."""
    for control in kit.added_controls:
        if control.id in ("hint", "restart"):
            action = ACTIONS[control.id]
            control.tip = control.tip.replace(action.tip, action.label)


def _draw_move_count(kit: Kit, text: str, cell: FRect) -> None:
    kit.text(text, cell, BODY, kit.theme.muted)


def cut_card(room: FRect, window: FRect) -> FRect:
    """Take the room for a card from the right of `room`, or from the bottom in a tall window."""
    if is_too_narrow_for_two_columns(window):
        height = min(room.h * STACKED_CARD_SHARE, TALLEST_CARD)
        strip = cut_bottom(room, height)
        strip = inset(strip, space.LARGE)
        cut_bottom(strip, space.SMALL)
        return strip
    cut_right(room, space.LARGE)
    strip = cut_right(room, max(room.w * CARD_WIDTH_SHARE, NARROWEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, TALLEST_CARD))


def draw_board_with_flag(kit: Kit, playfield: FRect, level: ActiveLevel[Any], scene: Scene) -> None:
    """Draw the board with a flag on the goal peg. A chapter's end gets confetti on every peg."""
    geometry = level.board.geometry
    if goal_peg := level.session.flagged_peg:
        size = geometry.spacing * FLAG_SHARE
        centre = geometry.x(goal_peg) + size * POLE_LEFT, geometry.rod_top - size * POLE_DOWN
        kit.icon("flag", centre, size, kit.theme.accent)
    confetti_pegs = level.session.puzzle.rules.pegs if level.last_win_ended_chapter else ""
    level.board.draw(kit, playfield, scene, confetti_pegs)

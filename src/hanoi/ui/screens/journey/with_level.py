"""What both kinds of level share: two lines of words, a board, a bar, and the stars to earn."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.course import chapter_of
from hanoi.journey.level import Level
from hanoi.journey.puzzles.session import PuzzleSession
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import say, tr
from hanoi.play.session import Session
from hanoi.store.database.errors import INVALID_DATA
from hanoi.store.drafts import Draft
from hanoi.store.progress import Earn
from hanoi.ui.board.base import has_long_route
from hanoi.ui.board.geometry import Stage, stage_for
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.journey.level_done_dialog import LevelDoneDialog, LevelWin
from hanoi.ui.screens.parts import goal_card, message, status, top_bar
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.with_board import WithBoard, window_title
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    stacks_a_card,
)
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, LABEL, LEAD
from hanoi.ui.toolkit.widgets.button import button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

if TYPE_CHECKING:
    from hanoi.journey.writing.session import WritingSession

HEADLINE_HEIGHT, QUESTION_HEIGHT = 44, 34
BAR_HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL + space.MEDIUM
BASE_SHADOW = 16
BAR_ACTIONS = "restart", "undo", "hint"
CARD_SHARE, STACKED_CARD_SHARE, NARROWEST_CARD, TALLEST_CARD = 0.5, 0.56, 480, 520
LOWEST_CARD = 240
CHAPTER_WIDTH, PIPS_WIDTH = 300, 190

FLAG_SHARE = 0.14  # Of the distance between two pegs.
POLE_LEFT, POLE_DOWN = 0.25, 0.3  # From the icon's centre to its pole's foot, of its size.

S = TypeVar("S", bound="PuzzleSession | TileSession | WritingSession")


class WithLevel(WithBoard[S]):
    tab = "journey"
    waits_behind_its_tab = False

    def __init__(self, state: Navigator, level: Level, kind: Callable[..., S]) -> None:
        super().__init__(state, BoardView(kind(level, state.settings, self._earn)))
        self.level = level
        self._ends_a_chapter = False  # The last win has.
        state.settings.has_seen_journey = True
        self._draft = Draft(state.store, level.id)
        try:
            if self._draft.versions:
                self.session.resume(self._draft.versions)
        except INVALID_DATA:
            self.session.restart()
            self.session.warn(Message("This level was stored damaged, so it starts anew."))

    def how_to_get_three_stars(self) -> str:
        return tr("For three stars, do it once more without a hint.")

    @property
    def title(self) -> str:
        return window_title(self.session, self.level.id)

    @property
    def question_for_the_winner(self) -> Message | None:
        """In place of the closing sentence, for a player who has not found what that tells."""
        return None

    def costs(self) -> dict[str, Cost]:
        return {"hint": Cost(1, tr("can cost a star"))} if self.session.hint_costs_a_star else {}

    def catch_up(self) -> None:
        super().catch_up()
        self._draft.save(self.session.draft)

    def announce_win(self) -> None:
        stars, question = self.session.new_stars, self.question_for_the_winner
        win = LevelWin(
            self.level, stars, question, self.how_to_get_three_stars(), self._ends_a_chapter
        )
        self.state.open_dialog(LevelDoneDialog(self.state, win, self.session.restart))

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        state, session, area = self.state, self.session, window.copy()
        parts = [top_bar.part(state, area, self._add_chapter)]
        under_top_bar = area.copy()
        bar = cut_bottom(area, BAR_HEIGHT)
        room = self.room_in(area)
        headline = cut_top(room, HEADLINE_HEIGHT)
        playfield = FRect(area.x, headline.bottom, area.w, bar.bottom - headline.bottom)
        words = cut_top(room, message.HEIGHT)
        goal = None if session.flag else goal_card.cut_room(room)
        cards = [self._below_any_dialog(card) for card in self.cards_in(room, window)]
        cut_bottom(room, BASE_SHADOW)
        has_captions = bool(cards) or has_long_route(session.puzzle.rules)
        stage = stage_for(
            room, session.puzzle, scale, has_captions=has_captions, lifted=session.block
        )

        parts.append(Part("pegs", room if cards else under_top_bar, self.board.add_pegs))
        if not (state.dialog and state.dialog.hides_messages):
            parts.append(Part("headline", headline, self._add_headline))
            parts.append(Part("message", words, self._add_second_line))
        if goal and not session.is_won:
            parts.append(Part("goal", goal, self._add_goal))
        parts += [self.board_part(stage, playfield), *cards]
        parts.append(Part("bar", bar, self._add_bar))
        return parts

    def room_in(self, area: FRect) -> FRect:
        """Return the part of `area` that the words, the board and any cards use."""
        return area.copy()

    def cards_in(self, room: FRect, window: FRect) -> list[Part]:
        """Return the cards beside the board, whose room is taken from `room`."""
        return []

    def add_question(self, kit: Kit, area: FRect) -> None:
        if self.level.asks:
            kit.paragraph(say(self.level.asks), _question_line(area), LEAD, kit.theme.muted)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        _add_flag(kit, self.board.stage, self.session)
        confetti_pegs = self.session.puzzle.rules.pegs if self._ends_a_chapter else ""
        self.board.add(kit, playfield, self.scene(kit), confetti_pegs)

    def counts(self) -> tuple[str, str]:
        """Return what the bar says beside its buttons, and the widest that this can get."""
        return "", ""

    def _below_any_dialog(self, card: Part) -> Part:
        """Where there is room, the card of a win does not cover the code that has won."""
        rect, dialog = card.rect.copy(), self.state.dialog
        if dialog and dialog.bottom + space.SMALL > rect.y:
            cut_top(rect, dialog.bottom + space.SMALL - rect.y)
        return card._replace(rect=rect) if rect.h >= LOWEST_CARD else card

    def _earn(self, stars: int) -> None:
        stored, levels = self.state.store.progress, chapter_of(self.level).levels
        was_finished = stored.latest.has_finished(levels)
        stored.change(Earn(self.level.id, stars))
        stored.refresh()
        completes_it = not was_finished or self.level is levels[-1]
        self._ends_a_chapter = completes_it and stored.latest.has_finished(levels)

    def _add_headline(self, kit: Kit, area: FRect) -> None:
        line = inset(area, space.LARGE).move(0, space.SMALL)
        asks = say(self.level.asks) if self.level.asks else ""
        kit.announce("task", f"{say(self.level.says)} {asks}", line)
        kit.text(say(self.level.says), line, HEADING, kit.theme.ink)

    def _add_second_line(self, kit: Kit, area: FRect) -> None:
        """An answer or a hint takes the place of the level's question."""
        if words := message.answer_of(self.session):
            message.add(kit, self.state, area if words.detail else _question_line(area), words)
        elif self.session.is_won and not self.session.is_running:
            closing = self.question_for_the_winner or self.level.found
            kit.paragraph(say(closing), _question_line(area), LEAD, kit.theme.good)
        else:
            self.add_question(kit, area)

    def _add_goal(self, kit: Kit, card: FRect) -> None:
        goal_card.add(kit, card, self.session, [tr("Minimum {n}", n=self.session.timeline.minimum)])

    def _add_chapter(self, kit: Kit, room: FRect) -> None:
        """The level's number and chapter, and its place there as pips."""
        level = self.level
        area = around((kit.area.centerx, room.centery), CHAPTER_WIDTH, room.h).clamp(room)
        title = f"{level.id} · {say(chapter_of(level).title)}"
        kit.text(title, cut_top(area, area.h * 0.55), LABEL, kit.theme.muted)
        levels = chapter_of(level).levels
        pips = columns(around(area.center, PIPS_WIDTH, area.h), len(levels), space.TINY)
        for other, cell in zip(levels, pips, strict=True):
            has_star = self.state.store.progress.latest.stars_of(other)
            colour = (
                kit.theme.accent
                if other is level
                else kit.theme.gold
                if has_star
                else kit.theme.line
            )
            kit.box(around(cell.center, cell.w, space.SMALL), colour, space.TINY)

    def _add_bar(self, kit: Kit, area: FRect) -> None:
        cut_bottom(area, space.MEDIUM)
        widths = {id: button_width(kit, ACTIONS[id].label, ACTIONS[id].icon) for id in BAR_ACTIONS}
        count, widest = self.counts()
        count_width = kit.width(widest, BODY) + 2 * space.MEDIUM if count else 0
        width = sum(widths.values()) + space.SMALL * (len(widths) + 1) + count_width
        bar = around(area.center, width, area.h)
        plate(kit, "bar", tr("Controls"), bar)
        row = inset(bar, space.SMALL, space.SMALL)
        for id, button_room in widths.items():
            action_button(kit, self.state, id, cut_left(row, button_room, space.SMALL))
        kit.text(
            count,
            around(row.center, count_width, row.h).move(-space.TINY, 0),
            BODY,
            kit.theme.muted,
        )
        beside = FRect(area.x, area.y, bar.x - area.x, area.h)
        status.add_badges(kit, beside, status.saving_badges(kit, self.state))


def cut_card(room: FRect, window: FRect) -> FRect:
    """Take the place of a card with code from the right of `room`, or from its bottom."""
    if stacks_a_card(window):
        strip = inset(cut_bottom(room, min(room.h * STACKED_CARD_SHARE, TALLEST_CARD)), space.LARGE)
        cut_bottom(strip, space.SMALL)
        return strip
    cut_right(room, space.LARGE)
    strip = cut_right(room, max(room.w * CARD_SHARE, NARROWEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, TALLEST_CARD))


def _question_line(area: FRect) -> FRect:
    return inset(FRect(area.x, area.y + space.TINY, area.w, QUESTION_HEIGHT), space.LARGE)


def _add_flag(kit: Kit, stage: Stage, session: Session) -> None:
    """On top of the peg that the levels' words call the flag."""
    if session.flag:
        size = stage.spacing * FLAG_SHARE
        centre = stage.x(session.flag) + size * POLE_LEFT, stage.rod_top - size * POLE_DOWN
        kit.icon("flag", centre, size, kit.theme.accent)

"""The map of the Journey: the week of daily puzzles, and a card with a tower for each chapter."""

from functools import partial
from math import ceil

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.course import FINAL_LEVELS, LEVELS
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS
from hanoi.language.catalogue import say, tr
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.drafts import items_with_drafts
from hanoi.store.progress import Reset, UndoReset
from hanoi.ui.screens.journey import chapter_card
from hanoi.ui.screens.journey.week import Week
from hanoi.ui.screens.parts import status, top_bar
from hanoi.ui.screens.with_board import window_title
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    is_portrait,
)
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import RADIUS

WIDEST, LOW_WINDOW, LABELS_WIDTH = 1240, 700, 110
WEEK_HEIGHT, FOOT_HEIGHT, TALLEST_CARD = 68, 34, 260
CARDS_IN_A_ROW, CARDS_IN_A_NARROW_ROW = 3, 2
CHAPTER = len(CHAPTERS[0].levels)
# A chapter's tower is built upwards.
STEP_OF_KEY = {"up": 1, "down": -1, "left": -CHAPTER, "right": CHAPTER}
SECONDS_BETWEEN_TRIES = 0.5  # While the progress cannot be read.


class JourneyMapScreen(Screen):
    """Owns the level that the keyboard is on."""

    tab = "journey"

    def __init__(self, state: Navigator) -> None:
        self.state = state
        self._stored = state.store.progress
        self.selected = LEVELS[0]
        self._next_level: Level | None = None
        self._week = Week(state)
        self._begun: list[Level] = []  # Those with work in them, but no star. The newest is first.
        self._seconds_since_read = 0.0

    @property
    def title(self) -> str:
        return window_title(self.state.play_session)

    def enter(self) -> None:
        """Read the progress again, since another window may have added to it."""
        self.state.settings.has_seen_journey = True
        self._stored.refresh()
        self._week, self._seconds_since_read = Week(self.state), 0
        unwon = {level.id: level for level in LEVELS if not self._stored.latest.stars_of(level)}
        self._begun = [unwon[id] for id in items_with_drafts(self.state.store) if id in unwon]
        self.catch_up()

    def catch_up(self) -> None:
        progress = self._stored.latest
        next_level = progress.next_level([*self._begun, *LEVELS]) if self._stored.is_known else None
        if next_level is not self._next_level:
            self._next_level, self.selected = next_level, next_level or self.selected

    def tick(self, seconds: float) -> Changed:
        self._seconds_since_read += seconds
        tries_again = (
            not self._stored.is_current and self._seconds_since_read >= SECONDS_BETWEEN_TRIES
        )
        if not tries_again and self._week.today == self.state.today:
            return Changed.NOTHING
        self.enter()
        return Changed.EVERYTHING

    def use_key(self, chord: str) -> bool:
        if chord in STEP_OF_KEY:
            index = LEVELS.index(self.selected) + STEP_OF_KEY[chord]
            self.selected = LEVELS[index] if index in range(len(LEVELS)) else self.selected
        elif chord in ("enter", "space"):
            self.state.open_level(self.selected)
        else:
            return False
        return True

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        parts = [top_bar.part(self.state, area, self._add_star_count)]
        area = inset(area, max(space.LARGE, (area.w - WIDEST) / 2 + space.LARGE), space.TINY)
        gap = space.LARGE if window.h > LOW_WINDOW else space.SMALL
        cut_top(area, space.TINY)
        parts.append(Part("week", cut_top(area, WEEK_HEIGHT, gap), self._week.add))
        foot = cut_bottom(area, FOOT_HEIGHT, space.TINY)
        across = CARDS_IN_A_NARROW_ROW if is_portrait(window) else CARDS_IN_A_ROW
        height = min((area.h + gap) / ceil(len(CHAPTERS) / across) - gap, TALLEST_CARD)
        for start in range(0, len(CHAPTERS), across):
            cells = columns(cut_top(area, height, gap), across, gap)
            for chapter, cell in zip(CHAPTERS[start:], cells, strict=False):
                add = partial(self._add_chapter, chapter)
                parts.append(Part(f"chapter {chapter.number}", cell, add))
        return [*parts, Part("foot", foot, self._add_foot)]

    def _add_chapter(self, chapter: Chapter, kit: Kit, card: FRect) -> None:
        progress, next_level = self._stored.latest, self._next_level
        foot = chapter_card.add(
            kit, card, chapter, progress, self.selected, self._begun, self.state.open_level
        )
        if next_level and next_level in chapter.levels:
            kit.outline(card, kit.theme.accent, RADIUS, width=2.5)
            label = tr("Continue") if progress.level_stars or self._begun else tr("Start")
            cell = cut_left(foot, min(button_width(kit, label, "play"), foot.w))
            press = partial(self.state.open_level, next_level)
            button(kit, "continue", cell, press, label, "play", fill=kit.theme.accent)
        elif progress.stars_of(*chapter.levels):
            stars, most = progress.stars_and_most(chapter.levels)
            kit.icon(
                "star", cut_left(foot, space.HUGE, space.TINY).center, space.HUGE, kit.theme.gold
            )
            kit.text(f"{stars} / {most}", foot, LABEL, kit.theme.muted, LEFT)

    def _what_is_left(self) -> str:
        progress = self._stored.latest
        stars, most = progress.stars_and_most(LEVELS)
        if not self._stored.is_known:
            return say(UNREADABLE) + " " + tr("Your stars will appear when it can.")
        if levels := sum(not progress.stars_of(level) for level in LEVELS):
            return say(
                Plural("{n} level is still to be won.", "{n} levels are still to be won.", n=levels)
            )
        if stars < most:
            return say(
                Plural(
                    "Every level is won. {n} more star is to be had.",
                    "Every level is won. {n} more stars are to be had.",
                    n=most - stars,
                )
            )
        return tr("You have won every level, and every star!")

    def _add_foot(self, kit: Kit, row: FRect) -> None:
        """Add what is left to do, Reset, and the way to undo that while there is one."""
        progress = self._stored.latest
        row = inset(row, 0, 2)
        if self._stored.is_known and (progress.level_stars or progress.days_solved):
            label, reset = tr("Reset progress"), partial(self._stored.change, Reset())
            cell = cut_right(row, button_width(kit, label))
            button(kit, "reset", cell, reset, label, fill=kit.theme.ground, ink=kit.theme.muted)
        if progress.can_undo_reset:  # At the other end, out of the reach of a double click.
            label, undo = tr("Undo the reset"), partial(self._stored.change, UndoReset())
            cell = cut_left(row, button_width(kit, label, "undo"))
            button(kit, "undo-reset", cell, undo, label, "undo", fill=kit.theme.accent)
        if progress.has_finished(FINAL_LEVELS):
            label, see_it = tr("Your certificate"), partial(self.state.open_place, "certificate")
            cell = cut_left(row, button_width(kit, label, "trophy"), space.SMALL)
            button(kit, "certificate", cell, see_it, label, "trophy", fill=kit.theme.surface)
        if labels := status.saving_badges(kit, self.state):
            status.add_badges(kit, cut_right(row, LABELS_WIDTH), labels)
        kit.text(self._what_is_left(), inset(row, space.SMALL), BODY, kit.theme.muted, LEFT)

    def _add_star_count(self, kit: Kit, room: FRect) -> None:
        stars, most = self._stored.latest.stars_and_most(LEVELS)
        count = f"{stars if self._stored.is_known else '?'} / {most}"
        cut_right(room, space.LARGE)
        kit.text(
            count, cut_right(room, kit.width(count, LABEL), space.TINY), LABEL, kit.theme.muted
        )
        kit.icon("star", cut_right(room, space.HUGE).center, space.HUGE, kit.theme.gold)

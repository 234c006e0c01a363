"""Shows the map of the Journey: the week of daily puzzles, and a card for each chapter.

A card draws its chapter as a tower, with one disk for each level. The arrow keys select a level.
"""

from functools import partial
from math import ceil

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.course import FINAL_LEVELS, LEVELS
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS
from hanoi.language.catalogue import say, tr
from hanoi.play import daily
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.drafts import items_with_drafts
from hanoi.store.progress import Reset, UndoReset
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import window_title
from hanoi.ui.screens.journey import chapter_card
from hanoi.ui.screens.journey.week import WeekCard
from hanoi.ui.screens.parts import status, top_bar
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

WIDEST_MAP = 1240
SHORT_WINDOW = 700  # In a shorter window, the gaps between the cards are smaller.
WEEK_HEIGHT = 68
FOOTER_HEIGHT = 34
TALLEST_CARD = 260
BADGES_WIDTH = 110
CARDS_IN_A_ROW = 3
CARDS_IN_A_NARROW_ROW = 2
LEVELS_IN_A_CHAPTER = len(CHAPTERS[0].levels)
# A chapter's tower is built upwards, so the Up key selects the next level.
LEVEL_STEP_OF_KEY = {
    "up": 1,
    "down": -1,
    "left": -LEVELS_IN_A_CHAPTER,
    "right": LEVELS_IN_A_CHAPTER,
}
SECONDS_BETWEEN_READS = 0.5  # If the progress cannot be read, it is tried again this often.


class JourneyMapScreen(Screen):
    tab = "journey"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.selected = LEVELS[0]
        self._stored = navigator.store.progress
        self._next_level: Level | None = None  # The Continue button opens this level.
        self._begun_levels: list[Level] = []  # These have a draft but no star, newest first.
        self._week = WeekCard(navigator)
        self._seconds_since_read = 0.0

    @property
    def title(self) -> str:
        return window_title(self.navigator.play_session)

    def enter(self) -> None:
        """Read the progress again, since another window may have added to it."""
        self.navigator.settings.has_seen_journey = True
        self._stored.refresh()
        self._seconds_since_read = 0
        self._week = WeekCard(self.navigator)
        unwon = {level.id: level for level in LEVELS if not self._stored.latest.stars_of(level)}
        with_drafts = items_with_drafts(self.navigator.store)
        self._begun_levels = [unwon[id] for id in with_drafts if id in unwon]
        self.sync()

    def sync(self) -> None:
        """Find the level to continue with, and select it if it has changed."""
        next_level = None
        if self._stored.has_been_read:
            next_level = self._stored.latest.next_level([*self._begun_levels, *LEVELS])
        if next_level and next_level is not self._next_level:
            self.selected = next_level
        self._next_level = next_level

    def tick(self, seconds: float) -> Changed:
        self._seconds_since_read += seconds
        is_retry_due = self._seconds_since_read >= SECONDS_BETWEEN_READS
        is_new_day = self._week.today != daily.today()
        if is_new_day or (is_retry_due and not self._stored.last_read_succeeded):
            self.enter()
            return Changed.EVERYTHING
        return Changed.NOTHING

    def use_key(self, chord: str) -> bool:
        if chord in LEVEL_STEP_OF_KEY:
            index = LEVELS.index(self.selected) + LEVEL_STEP_OF_KEY[chord]
            if 0 <= index < len(LEVELS):
                self.selected = LEVELS[index]
        elif chord in ("enter", "space"):
            self._open_level(self.selected)
        else:
            return False
        return True

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        parts = [top_bar.part(self.navigator, area, self._add_total_stars)]
        margin = space.LARGE + max(0, (area.w - WIDEST_MAP) / 2)
        area = inset(area, margin, space.TINY)
        gap = space.LARGE if window.h > SHORT_WINDOW else space.SMALL
        cut_top(area, space.TINY)
        parts.append(Part("week", cut_top(area, WEEK_HEIGHT, gap), self._week.add))
        footer = cut_bottom(area, FOOTER_HEIGHT, space.TINY)
        cards_in_a_row = CARDS_IN_A_NARROW_ROW if is_portrait(window) else CARDS_IN_A_ROW
        rows = ceil(len(CHAPTERS) / cards_in_a_row)
        card_height = min((area.h + gap) / rows - gap, TALLEST_CARD)
        cells = []
        for _ in range(rows):
            cells += columns(cut_top(area, card_height, gap), cards_in_a_row, gap)
        for chapter, cell in zip(CHAPTERS, cells, strict=False):
            fill = partial(self._add_chapter, chapter)
            parts.append(Part(f"chapter {chapter.number}", cell, fill))
        parts.append(Part("foot", footer, self._add_footer))
        return parts

    def _open_level(self, level: Level) -> None:
        opening.open_level(self.navigator, level)

    def _add_total_stars(self, kit: Kit, room: FRect) -> None:
        stars, most = self._stored.latest.stars_earned_and_possible(LEVELS)
        count = f"{stars} / {most}" if self._stored.has_been_read else f"? / {most}"
        cut_right(room, space.LARGE)
        cell = cut_right(room, kit.width(count, LABEL), space.TINY)
        kit.text(count, cell, LABEL, kit.theme.muted)
        kit.icon("star", cut_right(room, space.HUGE).center, space.HUGE, kit.theme.gold)

    def _add_chapter(self, chapter: Chapter, kit: Kit, card: FRect) -> None:
        """Add a chapter's card. Its last row holds the Continue button or the chapter's stars."""
        progress = self._stored.latest
        row = chapter_card.add(
            kit, card, chapter, progress, self.selected, self._begun_levels, self._open_level
        )
        if self._next_level and self._next_level in chapter.levels:
            kit.outline(card, kit.theme.accent, RADIUS, width=2.5)
            label = tr("Continue") if progress.level_stars or self._begun_levels else tr("Start")
            cell = cut_left(row, min(button_width(kit, label, "play"), row.w))
            press = partial(self._open_level, self._next_level)
            button(kit, "continue", cell, press, label, "play", fill=kit.theme.accent)
        elif progress.stars_of(*chapter.levels):
            stars, most = progress.stars_earned_and_possible(chapter.levels)
            icon_cell = cut_left(row, space.HUGE, space.TINY)
            kit.icon("star", icon_cell.center, space.HUGE, kit.theme.gold)
            kit.text(f"{stars} / {most}", row, LABEL, kit.theme.muted, LEFT)

    def _add_footer(self, kit: Kit, row: FRect) -> None:
        """Add what is left to do, and the buttons for a reset and for the certificate."""
        progress = self._stored.latest
        row = inset(row, 0, 2)
        if self._stored.has_been_read and (progress.level_stars or progress.days_solved):
            label = tr("Reset progress")
            cell = cut_right(row, button_width(kit, label))
            reset = partial(self._stored.change, Reset())
            button(kit, "reset", cell, reset, label, fill=kit.theme.ground, ink=kit.theme.muted)
        if progress.can_undo_reset:
            # This button is at the other end, so that a double click on Reset cannot hit it.
            label = tr("Undo the reset")
            cell = cut_left(row, button_width(kit, label, "undo"))
            undo = partial(self._stored.change, UndoReset())
            button(kit, "undo-reset", cell, undo, label, "undo", fill=kit.theme.accent)
        if progress.has_finished(FINAL_LEVELS):
            label = tr("Your certificate")
            cell = cut_left(row, button_width(kit, label, "trophy"), space.SMALL)
            press = partial(opening.open_certificate, self.navigator)
            button(kit, "certificate", cell, press, label, "trophy", fill=kit.theme.surface)
        if badges := status.saving_badges(kit, self.navigator):
            status.add_badges(kit, cut_right(row, BADGES_WIDTH), badges)
        kit.text(self._what_is_left(), inset(row, space.SMALL), BODY, kit.theme.muted, LEFT)

    def _what_is_left(self) -> str:
        if not self._stored.has_been_read:
            return say(UNREADABLE) + " " + tr("Your stars will appear when it can.")
        progress = self._stored.latest
        unwon = [level for level in LEVELS if not progress.stars_of(level)]
        if unwon:
            levels_left = Plural(
                "{n} level is still to be won.", "{n} levels are still to be won.", n=len(unwon)
            )
            return say(levels_left)
        stars, most = progress.stars_earned_and_possible(LEVELS)
        if stars < most:
            stars_left = Plural(
                "Every level is won. {n} more star is to be had.",
                "Every level is won. {n} more stars are to be had.",
                n=most - stars,
            )
            return say(stars_left)
        return tr("You have won every level, and every star!")

"""Shows the map of the Journey, from which the player opens a level or a daily puzzle.

The Journey is the game's course. The "road" is the row of chapters that lead to writing the
recursive function, and the "extras" are optional chapters. Each chapter is drawn as a tower, with
one disk for each level. The arrow keys select a level.
"""

from functools import partial

from pygame import FRect

from hanoi.journey.course import EXTRA_LEVELS, EXTRAS, LEVELS, ROAD, ROAD_LEVELS, level_to_continue
from hanoi.journey.level import Chapter, Level
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import tr
from hanoi.play import daily
from hanoi.store.drafts import items_with_drafts
from hanoi.ui.screens import opening
from hanoi.ui.screens.board_screen import window_title
from hanoi.ui.screens.journey import map_bars
from hanoi.ui.screens.journey.chapter_card import ChapterCard, picture_size
from hanoi.ui.screens.journey.week import WeekCard
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Part, Screen
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_bottom, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

WIDEST_MAP = 1240
SHORT_WINDOW = 700  # In a shorter window, the gaps between the cards are smaller.
WEEK_HEIGHT = 62
FOOTER_HEIGHT = 34
ROAD_HEADING_HEIGHT = 36
EXTRAS_HEADING_HEIGHT = 24
TALLEST_MAP = 760
ROAD_SHARE = 0.55  # The road gets this share of the chapters' height, and the extras get the rest.
ROAD_WIDTH = 16
DASH_SIZE = (10, 2)
DASH_SPACING = 20
# The trophy's size and its distance from the right edge are shares of a chapter picture's size.
TROPHY_SIZE_SHARE = 0.8
TROPHY_MARGIN_SHARE = 0.7
LEVELS_AS_SHOWN = ROAD_LEVELS + EXTRA_LEVELS
LEVELS_IN_A_CHAPTER = len(ROAD[0].levels)
# A chapter's tower is built upwards, so the Up key selects the next level.
LEVEL_STEP_OF_KEY = {
    "up": 1,
    "down": -1,
    "left": -LEVELS_IN_A_CHAPTER,
    "right": LEVELS_IN_A_CHAPTER,
}
SECONDS_BETWEEN_READS = 0.5  # If the progress cannot be read, it is tried again this often.


class JourneyMapScreen(Screen):
    """Shows the Journey's chapters and levels.

    It inherits `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "journey"

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._selected = LEVELS[0]
        self._progress_store = navigator.store.progress
        self._next_level: Level | None = None  # The Continue button opens this level.
        self._begun_levels: list[Level] = []  # These are started but not won, newest first.
        self._week = WeekCard(navigator)
        self._seconds_since_read = 0.0

    @property
    def title(self) -> str:
        """The map has no puzzle of its own, so the window keeps the title of the Play screen."""
        return window_title(self.navigator.play_session)

    @property
    def _progress(self) -> Progress:
        """The player's stars, as they were last read from the data file."""
        return self._progress_store.latest

    def enter(self) -> None:
        """Read the progress again, since another window may have added to it."""
        self.navigator.settings.has_seen_journey = True
        self._progress_store.refresh()
        self._seconds_since_read = 0
        self._week = WeekCard(self.navigator)
        unwon = {level.id: level for level in LEVELS if not self._progress.stars_of(level)}
        ids_with_drafts = items_with_drafts(self.navigator.store)  # A draft is unfinished work.
        self._begun_levels = [unwon[id] for id in ids_with_drafts if id in unwon]
        self.sync()

    def sync(self) -> None:
        """Find the level to continue with, and select it if it has changed."""
        next_level = None
        if self._progress_store.has_been_read:
            next_level = level_to_continue(self._progress, self._last_played())
        if next_level and next_level is not self._next_level:
            self._selected = next_level
        self._next_level = next_level

    def _last_played(self) -> Level | None:
        """Return the level that the player worked on most recently, if there is one."""
        for level in LEVELS:
            # After a reset, the settings may still name a level whose stars and work are gone.
            has_work = self._progress.stars_of(level) or level in self._begun_levels
            if level.id == self.navigator.settings.last_level and has_work:
                return level
        return self._begun_levels[0] if self._begun_levels else None

    def tick(self, seconds: float) -> Changed:
        """Read everything again at midnight, and keep trying while the data file is unreadable."""
        self._seconds_since_read += seconds
        is_retry_due = self._seconds_since_read >= SECONDS_BETWEEN_READS
        is_new_day = self._week.today != daily.today()
        if is_new_day or (is_retry_due and not self._progress_store.last_read_succeeded):
            self.enter()
            return Changed.EVERYTHING
        return Changed.NOTHING

    def use_key(self, chord: str) -> bool:
        if chord in LEVEL_STEP_OF_KEY:
            index = LEVELS_AS_SHOWN.index(self._selected) + LEVEL_STEP_OF_KEY[chord]
            if 0 <= index < len(LEVELS_AS_SHOWN):
                self._selected = LEVELS_AS_SHOWN[index]
        elif chord in ("enter", "space"):
            self._open_level(self._selected)
        else:
            return False
        return True

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        draw_top = partial(map_bars.draw_top, self.navigator)
        bar, below_bar = top_bar.bar_and_room_below(self.navigator, window, draw_top)
        cards_area, footer_row = _cards_area_and_footer_row(below_bar)
        gap = space.LARGE if window.h > SHORT_WINDOW else space.SMALL
        footer = Part("foot", footer_row, partial(map_bars.draw_bottom, self.navigator))
        return [bar, *self._card_parts(cards_area, gap), footer]

    def _card_parts(self, area: FRect, gap: float) -> list[Part]:
        """Return the chapters and the card with this week's daily puzzles, from top to bottom.

        The daily puzzles need what the first extra chapter teaches. Their card is above the
        chapters once the player has a star in that chapter, and below them until then.
        """
        week_is_on_top = self._progress.stars_of(*EXTRAS[0].levels) > 0
        pop_week_row = pop_top if week_is_on_top else pop_bottom
        chapters_area = area.copy()
        week = Part("week", pop_week_row(chapters_area, WEEK_HEIGHT, gap), self._week.draw)
        chapters = self._chapter_parts(chapters_area, gap)
        return [week, *chapters] if week_is_on_top else [*chapters, week]

    def _chapter_parts(self, area: FRect, gap: float) -> list[Part]:
        """Return the road and the extras, each below its heading. This changes `area`."""
        road_heading = pop_top(area, ROAD_HEADING_HEIGHT, space.TINY)
        height_for_chapters = area.h - EXTRAS_HEADING_HEIGHT
        road = pop_top(area, height_for_chapters * ROAD_SHARE, gap / 2)
        extras_heading = pop_top(area, EXTRAS_HEADING_HEIGHT, gap / 2 - space.TINY)
        parts = [
            Part("road heading", road_heading, self._draw_road_heading),
            Part("road", road, partial(self._draw_road, gap)),
            Part("extras heading", extras_heading, _draw_extras_heading),
        ]
        for chapter, cell in zip(EXTRAS, columns(area, len(EXTRAS), gap), strict=True):
            parts.append(Part(f"chapter {chapter.number}", cell, self._card(chapter).draw_as_extra))
        return parts

    def _open_level(self, level: Level) -> None:
        opening.open_level(self.navigator, level)

    def _card(self, chapter: Chapter) -> ChapterCard:
        return ChapterCard(
            chapter, self._progress, self._selected, self._begun_levels, self._open_level
        )

    def _draw_road_heading(self, kit: Kit, row: FRect) -> None:
        has_begun = bool(self._progress.level_stars or self._begun_levels)
        if level := self._next_level:
            label = tr("Continue") + f" · {level.id}" if has_begun else tr("Start")
            cell = pop_right(row, button_width(kit, label, "play") + space.HUGE, space.SMALL)
            press = partial(self._open_level, level)
            button(kit, "continue", cell, press, label, "play", fill=kit.theme.accent)
        if has_begun or self._progress.days_solved:
            label = tr("Save my Journey")
            cell = pop_right(row, button_width(kit, label, "save"), space.SMALL)
            save = partial(opening.save_my_journey, self.navigator)
            button(kit, "save-journey", cell, save, label, "save", stands_alone=True)
        heading = tr("The road to your own program")
        kit.text(heading, inset(row, space.SMALL), HEADLINE, kit.theme.ink, LEFT)

    def _draw_road(self, gap: float, kit: Kit, panel: FRect) -> None:
        """Draw the five chapters of the road, and the road that joins them and ends at a trophy."""
        theme = kit.theme
        draw_panel(kit, "road", tr("The road to your own program"), panel)
        vertical_margin = max(space.SMALL, gap - space.TINY)
        cells = columns(inset(panel, space.MEDIUM, vertical_margin), len(ROAD), gap)
        size = picture_size(cells[0])
        start_x = cells[0].centerx
        trophy_x = panel.right - size * TROPHY_MARGIN_SHARE
        road_y = cells[0].y + size / 2
        end_x = trophy_x - size / 2
        road = FRect(start_x, road_y - ROAD_WIDTH / 2, end_x - start_x, ROAD_WIDTH)
        kit.box(road, theme.wood_near, ROAD_WIDTH / 2)
        for x in range(int(road.x), int(road.right) - DASH_SPACING // 2, DASH_SPACING):
            kit.box(around((x, road.centery), *DASH_SIZE), theme.on_wood, 1)
        kit.icon("trophy", (trophy_x, road_y), size * TROPHY_SIZE_SHARE, theme.gold)
        for chapter, cell in zip(ROAD, cells, strict=True):
            self._card(chapter).draw_on_road(kit, cell)


def _cards_area_and_footer_row(below_bar: FRect) -> tuple[FRect, FRect]:
    """Divide the window below the top bar. In a large window the cards keep a limited size."""
    side_margin = space.LARGE + max(0, (below_bar.w - WIDEST_MAP) / 2)
    cards_area = inset(below_bar, side_margin, space.TINY)
    footer_row = pop_bottom(cards_area, FOOTER_HEIGHT, space.TINY)
    cards_area.h = min(cards_area.h, TALLEST_MAP)
    return cards_area, footer_row


def _draw_extras_heading(kit: Kit, row: FRect) -> None:
    heading = tr("Extras, whenever you like")
    kit.text(heading, inset(row, space.SMALL), LABEL, kit.theme.muted, LEFT)

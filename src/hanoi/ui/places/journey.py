"""The map of the Journey: what comes next, today's puzzle, and a road through each chapter."""

from functools import partial

from pygame import FRect

from hanoi.journey import daily
from hanoi.journey.course import LEVELS, place_in_chapter
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS
from hanoi.language.catalogue import say, tr
from hanoi.play.wins import Record
from hanoi.store.data_file import UNREADABLE
from hanoi.store.progress import Reset, UndoReset
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import (
    Point,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    is_portrait,
)
from hanoi.ui.drawing.styles import BODY, HEADING, HEADLINE, LABEL, LEFT, TextStyle
from hanoi.ui.parts import status, top_bar
from hanoi.ui.place import Changed, Layout, Part, Place
from hanoi.ui.places.with_board import window_title
from hanoi.ui.state import State
from hanoi.ui.widgets import clipboard
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.controls import Command, Control, Role
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.miniature import emblem
from hanoi.ui.widgets.plate import SHADOW_REACH, plate
from hanoi.ui.widgets.star_row import star_row

WIDEST = 1240
CARD_SHARE, LOWEST_CARD, HIGHEST_CARD = 0.125, 66, 100  # Of the window's height.
DAILY_SHARE, NARROWEST_DAILY = 0.34, 350
HIGHEST_ROW, FOOT_HEIGHT = 110, 34
EMBLEM_WIDTH, NAME_SHARE, TWO_LINES = 64, 0.34, 48
LARGEST_NODE, NODE_SHARE, ROAD_WIDTH, HALO = 21, 0.28, 5, 5
# In radii of a level's node. The node is raised, so that its stars can hang under it.
NODE_RISE, PLAY_ICON, STARS_DROP, STARS_WIDTH = 0.42, 1.2, 1.55, 2.6
TITLE_SHARE = 0.55  # Of the height of two lines.
CALENDAR = 30

CHAPTER = len(CHAPTERS[0].levels)
STEP_OF_KEY = {"left": -1, "right": 1, "up": -CHAPTER, "down": CHAPTER}
SECONDS_BETWEEN_TRIES = 0.5  # While the progress cannot be read.


class JourneyPlace(Place):
    """Owns the level that the keyboard is on, and today's best result."""

    tab = "journey"

    def __init__(self, state: State) -> None:
        self.state = state
        self._stored = state.store.progress
        self.selected = LEVELS[0]
        self._next_level: Level | None = None
        self._day = state.calendar.today
        self._todays_best: Record | None = None
        self._has_copied_result = False
        self._seconds_since_read = 0.0

    @property
    def title(self) -> str:
        return window_title(self.state.play_session)

    def enter(self) -> None:
        """Read the progress again, since another window may have added to it."""
        self.state.settings.has_seen_journey = True
        self._stored.refresh()
        self._day, self._seconds_since_read = self.state.calendar.today, 0
        self._todays_best = self.state.store.leaderboard.best(daily.puzzle_of(self._day))
        self._has_copied_result = False
        self.catch_up()

    def catch_up(self) -> None:
        next_level = self._stored.latest.first_unfinished(LEVELS) if self._stored.is_known else None
        if next_level is not self._next_level:
            self._next_level, self.selected = next_level, next_level or self.selected

    def tick(self, seconds: float) -> Changed:
        self._seconds_since_read += seconds
        tries_again = (
            not self._stored.is_current and self._seconds_since_read >= SECONDS_BETWEEN_TRIES
        )
        if not tries_again and self._day == self.state.calendar.today:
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

    def lay_out(self, window: FRect, scale: float) -> Layout:
        area = window.copy()
        top = top_bar.part(self.state, area, self._add_star_count)
        area = inset(area, max(space.LARGE, (area.w - WIDEST) / 2 + space.LARGE), space.TINY)
        height = min(max(window.h * CARD_SHARE, LOWEST_CARD), HIGHEST_CARD)
        cut_top(area, space.TINY)
        next_card = cut_top(area, height, space.MEDIUM)
        if is_portrait(window):
            daily_card = cut_top(area, height, space.MEDIUM)
        else:
            daily_card = cut_right(
                next_card, max(area.w * DAILY_SHARE, NARROWEST_DAILY), space.LARGE
            )
        foot = cut_bottom(area, FOOT_HEIGHT)
        parts = [
            top,
            Part("next", next_card, self._add_next, SHADOW_REACH),
            Part("daily", daily_card, self._add_daily, SHADOW_REACH),
            Part("chapters", area, self._add_chapters, SHADOW_REACH),
            Part("foot", foot, self._add_foot),
        ]
        return Layout(parts)

    def _add_next(self, kit: Kit, card: FRect) -> None:
        plate(kit, "next-card", tr("Journey"), card)
        body, progress = inset(card, space.LARGE + space.TINY), self._stored.latest
        if not self._stored.is_known:
            _two_lines(
                kit, body, say(UNREADABLE), tr("Your stars will appear when it can."), HEADING
            )
        elif level := self._next_level:
            label = tr("Continue") if progress.level_stars else tr("Start")
            _card_button(
                kit, "continue", body, label, partial(self.state.open_level, level), is_main=True
            )
            _two_lines(kit, body, say(place_in_chapter(level)), say(level.says), HEADING)
        else:
            more = tr("Any level can be played again, for more stars.")
            _two_lines(kit, body, tr("You have finished the Journey!"), more, HEADING)

    def _add_daily(self, kit: Kit, card: FRect) -> None:
        plate(kit, "daily-card", tr("Today's puzzle"), card)
        body = inset(card, space.LARGE)
        is_solved = self._day in self._stored.latest.days
        _card_button(kit, "daily", body, tr("daily::Play"), self._play_daily)
        if is_solved and self._todays_best:
            cell = around(
                cut_right(body, space.CONTROL_HEIGHT, space.SMALL).center,
                space.CONTROL_HEIGHT,
                space.CONTROL_HEIGHT,
            )
            icon = "check" if self._has_copied_result else "copy"
            button(
                kit,
                "copy-result",
                cell,
                self._copy_result,
                icon=icon,
                tip=tr("Copy the result"),
                name=tr("Copy the result"),
            )
        else:
            kit.icon(
                "calendar",
                cut_left(body, CALENDAR, space.MEDIUM).center,
                CALENDAR,
                kit.theme.accent,
            )
        facts = [tr("Solved") if is_solved else tr("{n} {n:disk|disks}", n=daily.DISKS)]
        if days := self._stored.latest.days_in_a_row(self._day):
            facts.append(tr("{n} {n:day|days} in a row", n=days))
        _two_lines(kit, body, tr("Today's puzzle"), " · ".join(facts), HEADLINE)

    def _copy_result(
        self,
    ) -> None:
        if self._todays_best:
            line = daily.result_line(self._day, self._todays_best)
            self._has_copied_result = clipboard.write(line)

    def _add_chapters(self, kit: Kit, area: FRect) -> None:
        height = min(area.h / len(CHAPTERS), HIGHEST_ROW)
        for number, chapter in enumerate(CHAPTERS, 1):
            row = cut_top(area, height)
            if self.selected in chapter.levels:
                plate(kit, "chapter", say(chapter.title), row)
            row = inset(row, space.LARGE)
            picture = inset(cut_left(row, EMBLEM_WIDTH, space.LARGE), 0, row.h / 6)
            colours = [kit.theme.disk(disk, len(CHAPTERS)) for disk in range(1, number + 1)]
            emblem(kit, picture, colours, len(CHAPTERS))
            name = cut_left(row, row.w * NAME_SHARE)
            _two_lines(kit, name, say(chapter.title), say(chapter.summary), HEADLINE)
            self._add_road(kit, row, chapter)

    def _add_road(self, kit: Kit, row: FRect, chapter: Chapter) -> None:
        """The chapter's levels, joined by a road that is lit as far as they have stars."""
        radius = min(row.h * NODE_SHARE, LARGEST_NODE)
        cells = columns(row, len(chapter.levels))
        y = row.centery - radius * NODE_RISE
        for level, cell in zip(chapter.levels[:-1], cells, strict=False):
            colour = kit.theme.accent if self._stored.latest.stars_of(level) else kit.theme.line
            kit.box(FRect(cell.centerx, y - ROAD_WIDTH / 2, cell.w, ROAD_WIDTH), colour)
        for level, cell in zip(chapter.levels, cells, strict=True):
            self._add_node(kit, level, (cell.centerx, y), radius)
            press = partial(self.state.open_level, level)
            id, says = f"level:{level.id}", say(level.says)
            kit.add(
                Control(
                    id, Role.BUTTON, f"{level.id} {says}", cell, press, tip=says, focusable=False
                )
            )

    def _add_node(self, kit: Kit, level: Level, centre: Point, radius: float) -> None:
        theme, id = kit.theme, f"level:{level.id}"
        stars, is_next = self._stored.latest.stars_of(level), level is self._next_level
        if level is self.selected:
            kit.circle(centre, radius + HALO, theme.accent, width=2)
        if stars or is_next:
            kit.circle(centre, radius, kit.tinted(id, theme.accent))
        else:
            kit.circle(centre, radius, theme.peg)
            kit.circle(centre, radius - 1.5, kit.tinted(id, theme.surface))
        if is_next:
            kit.icon("play", centre, radius * PLAY_ICON, theme.on_accent)
        else:
            number = level.id.partition(".")[2]
            kit.text(
                number,
                around(centre, radius, radius),
                LABEL,
                theme.on_accent if stars else theme.muted,
            )
        if stars:
            below = centre[0], centre[1] + radius * STARS_DROP
            star_row(kit, around(below, radius * STARS_WIDTH, radius), stars)

    def _add_foot(self, kit: Kit, row: FRect) -> None:
        """Add Reset, and the way to undo it for as long as there is something to get back."""
        progress = self._stored.latest
        status.add_labels(kit, row, status.saving_labels(kit, self.state))
        row = inset(row, 0, 2)
        if self._stored.is_known and (progress.level_stars or progress.days):
            label, reset = tr("Reset progress"), partial(self._stored.change, Reset())
            cell = cut_right(row, button_width(kit, label))
            button(kit, "reset", cell, reset, label, fill=kit.theme.ground, ink=kit.theme.muted)
        if progress.can_undo_reset:  # At the other end, out of the reach of a double click.
            label, undo = tr("Undo the reset"), partial(self._stored.change, UndoReset())
            cell = cut_left(row, button_width(kit, label, "undo"))
            button(kit, "undo-reset", cell, undo, label, "undo", fill=kit.theme.accent)

    def _add_star_count(self, kit: Kit, room: FRect) -> None:
        stars, most = self._stored.latest.stars_and_most(LEVELS)
        count = f"{stars if self._stored.is_known else '?'} / {most}"
        cut_right(room, space.LARGE)
        kit.text(
            count, cut_right(room, kit.width(count, LABEL), space.TINY), LABEL, kit.theme.muted
        )
        kit.icon("star", cut_right(room, space.HUGE).center, space.HUGE, kit.theme.gold)

    def _play_daily(self) -> None:
        """Start today's puzzle, unless it is under way in Play already."""
        self.state.show_tab("play")
        session = self.state.play_session
        puzzle, game = daily.puzzle_of(self._day), session.game
        if not (game.puzzle.seed == puzzle.seed and game.puzzle == puzzle and game.unfinished):
            session.start(puzzle)


def _card_button(
    kit: Kit, id: str, body: FRect, label: str, press: Command, *, is_main: bool = False
) -> None:
    """Takes its room from the right of `body`."""
    icon, fill = ("play", kit.theme.accent) if is_main else ("", None)
    cell = cut_right(body, button_width(kit, label, icon), space.SMALL)
    button(
        kit, id, around(cell.center, cell.w, space.CONTROL_HEIGHT), press, label, icon, fill=fill
    )


def _two_lines(kit: Kit, area: FRect, title: str, detail: str, style: TextStyle) -> None:
    lines = around(area.center, area.w, TWO_LINES + (space.SMALL if style is HEADING else 0))
    kit.text(title, cut_top(lines, lines.h * TITLE_SHARE), style, kit.theme.ink, LEFT)
    kit.paragraph(detail, lines, BODY, kit.theme.muted, LEFT)

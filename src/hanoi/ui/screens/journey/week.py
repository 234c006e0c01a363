"""Draws the card on the Journey's map with today's daily puzzle and the six before it.

    Today's puzzle               Mon Tue Wed Thu Fri Sat Sun
    Solved · 2 days in a row     ( ) (✓) ( ) ( ) ( ) (✓) (✓)   [Copy] [Play]

A click on a day opens that day's puzzle.
"""

from datetime import date
from functools import partial

from pygame import FRect

from hanoi.core.message import InContext, Plural
from hanoi.language import formats
from hanoi.language.catalogue import tr, translate
from hanoi.play import daily
from hanoi.ui.screens.parts.daily_puzzle import play_daily
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

DAY_WIDTH = 56
DAYS_SHARE = 0.52  # The days take at most this share of the width that the buttons leave.
DAY_RADIUS = 14
NAME_HEIGHT = 20
CALENDAR_ICON_SIZE = 28
SUMMARY_HEIGHT = 46


class WeekCard:
    """Shows which days are solved. The date and today's best result are read only once."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.today = daily.today()
        self._best_record = navigator.store.leaderboard.best(daily.puzzle_of(self.today))
        self._has_copied = False

    def draw(self, kit: Kit, card: FRect) -> None:
        progress = self._navigator.store.progress.latest
        title = tr("Today's puzzle")
        draw_panel(kit, "week", title, card)
        body = inset(card, space.LARGE, space.SMALL)
        days_solved_in_time = progress.days
        is_today_solved = self.today in days_solved_in_time
        label = translate(InContext("Play", context="daily"))
        play_cell = _pop_button(body, button_width(kit, label, "play"))
        can_copy = is_today_solved and self._best_record is not None
        copy_cell = _pop_button(body, space.CONTROL_HEIGHT) if can_copy else None
        days = daily.week(self.today)
        row = pop_right(body, min(DAY_WIDTH * len(days), body.w * DAYS_SHARE), space.SMALL)
        for day, cell in zip(days, columns(row, len(days)), strict=True):
            self._draw_day(kit, cell, day, is_solved=day in progress.days_solved)
        if copy_cell:
            icon = "check" if self._has_copied else "copy"
            name = tr("Copy the result")
            button(kit, "copy-result", copy_cell, self._copy_result, icon=icon, tip=name, name=name)
        play_today = partial(play_daily, self._navigator, self.today)
        button(kit, "daily", play_cell, play_today, label, "play")
        self._draw_summary(kit, body, title, is_solved=is_today_solved)

    def _draw_summary(self, kit: Kit, body: FRect, title: str, *, is_solved: bool) -> None:
        progress = self._navigator.store.progress.latest
        icon_cell = pop_left(body, CALENDAR_ICON_SIZE, space.MEDIUM)
        kit.icon("calendar", icon_cell.center, CALENDAR_ICON_SIZE, kit.theme.accent)
        facts = [
            tr("Solved") if is_solved else translate(Plural("{n} disk", "{n} disks", n=daily.DISKS))
        ]
        if streak := progress.days_in_a_row(self.today):
            facts.append(translate(Plural("{n} day in a row", "{n} days in a row", n=streak)))
        lines = around(body.center, body.w, SUMMARY_HEIGHT)
        kit.text(title, pop_top(lines, lines.h / 2), HEADLINE, kit.theme.ink, LEFT)
        kit.text(" · ".join(facts), lines, BODY, kit.theme.muted, LEFT)

    def _draw_day(self, kit: Kit, cell: FRect, day: date, *, is_solved: bool) -> None:
        theme = kit.theme
        id = f"day:{day}"
        label = tr("Daily puzzle {day}", day=day)
        press = partial(play_daily, self._navigator, day)
        tip = tr("Play the puzzle of {day}", day=day)
        name = (label + ": " + tr("Solved")) if is_solved else label
        kit.add(Control(id, Role.BUTTON, name, cell.copy(), press, tip=tip))
        kit.text(formats.weekday(day), pop_top(cell, NAME_HEIGHT), CAPTION, theme.muted)
        fill = theme.accent if is_solved else theme.surface
        kit.circle(cell.center, DAY_RADIUS, kit.with_hover_tint(id, fill))
        if is_solved:
            kit.icon("check", cell.center, space.LARGE, theme.on_accent)
        else:
            rim = theme.accent if day == self.today else theme.line
            kit.circle(cell.center, DAY_RADIUS, rim, width=2)

    def _copy_result(self) -> None:
        if self._best_record:
            self._has_copied = clipboard.write(daily.result_line(self.today, self._best_record))


def _pop_button(body: FRect, width: float) -> FRect:
    """Cut space from the right of `body`, and return a button's rectangle centred in it."""
    return around(pop_right(body, width, space.SMALL).center, width, space.CONTROL_HEIGHT)

"""Above the map: today's puzzle, and the six before it."""

from datetime import date
from functools import partial

from pygame import FRect

from hanoi.core.message import InContext, Plural
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.play import daily
from hanoi.ui.screens.parts.daily_puzzle import play_daily
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADLINE, LEFT
from hanoi.ui.toolkit.widgets import clipboard
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

DAY_WIDTH, DAYS_SHARE, DAY_RADIUS, NAME_HEIGHT = 56, 0.52, 14, 20
CALENDAR, TWO_LINES = 28, 46


class Week:
    """Owns today's best result as it was read, and whether that has been copied."""

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.today = daily.today()
        self._best = navigator.store.leaderboard.best(daily.puzzle_of(self.today))
        self._has_copied = False

    def add(self, kit: Kit, card: FRect) -> None:
        progress, title = self._navigator.store.progress.latest, tr("Today's puzzle")
        plate(kit, "week", title, card)
        body, is_solved = inset(card, space.LARGE, space.SMALL), self.today in progress.days
        label = say(InContext("daily", "Play"))
        play = _cut_button(body, button_width(kit, label, "play"))
        copy = _cut_button(body, space.CONTROL_HEIGHT) if is_solved and self._best else None
        days = daily.week(self.today)
        row = cut_right(body, min(DAY_WIDTH * len(days), body.w * DAYS_SHARE), space.SMALL)
        for day, cell in zip(days, columns(row, len(days)), strict=True):
            self._add_day(kit, cell, day, is_solved=day in progress.days_solved)
        if copy:
            icon, name = "check" if self._has_copied else "copy", tr("Copy the result")
            button(kit, "copy-result", copy, self._copy, icon=icon, tip=name, name=name)
        button(kit, "daily", play, partial(play_daily, self._navigator, self.today), label, "play")

        kit.icon(
            "calendar", cut_left(body, CALENDAR, space.MEDIUM).center, CALENDAR, kit.theme.accent
        )
        facts = [tr("Solved") if is_solved else say(Plural("{n} disk", "{n} disks", n=daily.DISKS))]
        if run := progress.days_in_a_row(self.today):
            facts.append(say(Plural("{n} day in a row", "{n} days in a row", n=run)))
        lines = around(body.center, body.w, TWO_LINES)
        kit.text(title, cut_top(lines, lines.h / 2), HEADLINE, kit.theme.ink, LEFT)
        kit.text(" · ".join(facts), lines, BODY, kit.theme.muted, LEFT)

    def _add_day(self, kit: Kit, cell: FRect, day: date, *, is_solved: bool) -> None:
        theme, id = kit.theme, f"day:{day}"
        label = tr("Daily puzzle {day}", day=day)
        press, tip = (
            partial(play_daily, self._navigator, day),
            tr("Play the puzzle of {day}", day=day),
        )
        name = label + ": " + tr("Solved") if is_solved else label
        kit.add(Control(id, Role.BUTTON, name, cell.copy(), press, tip=tip))
        kit.text(formats.weekday(day), cut_top(cell, NAME_HEIGHT), CAPTION, theme.muted)
        kit.circle(
            cell.center, DAY_RADIUS, kit.tinted(id, theme.accent if is_solved else theme.surface)
        )
        if is_solved:
            kit.icon("check", cell.center, space.LARGE, theme.on_accent)
        else:
            kit.circle(
                cell.center, DAY_RADIUS, theme.accent if day == self.today else theme.line, width=2
            )

    def _copy(self) -> None:
        if self._best:
            self._has_copied = clipboard.write(daily.result_line(self.today, self._best))


def _cut_button(body: FRect, width: float) -> FRect:
    return around(cut_right(body, width, space.SMALL).center, width, space.CONTROL_HEIGHT)

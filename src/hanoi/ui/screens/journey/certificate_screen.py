"""Shows the certificate for the course, with the player's name, stars and code, and saves it."""

import io
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from hanoi.core.message import Plural, printable
from hanoi.journey.course import LEVELS
from hanoi.language.catalogue import localised, tr, translate
from hanoi.play import daily
from hanoi.play.settings import NAME_LENGTH
from hanoi.ui.board.miniature import draw_small_tower
from hanoi.ui.screens.journey.written_function import passed_code
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.screens.parts.listing import LINE_PITCH, coloured, draw_code
from hanoi.ui.screens.parts.player_name import rename_player
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.import_export import save_and_report
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space, theme
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.strokes import paint
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, HEADING, LEAD, TITLE, TextStyle
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Controls
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

ASPECT = 1.6  # The sheet is this many times as wide as it is high.
PICTURE_SIZE = (1920, 1200)
SHEET_SHARE = 0.95  # The sheet fills this share of the saved picture's width and height.
NAME_WIDTH = 400
# The player's code is cut short to this many lines, and to this many characters in a line.
MOST_LINES = 24
LONGEST_LINE = 70


class _SheetAreas(NamedTuple):
    """Holds the sheet's areas from top to bottom. The tower stands to the left of the code."""

    trophy: FRect
    name: FRect
    achievement: FRect
    tower_and_stars: FRect
    code: FRect
    date: FRect


def _divide_sheet(sheet: FRect, unit: float) -> _SheetAreas:
    rest = inset(sheet, 9 * unit, 8 * unit)  # Each cut takes its strip away from this rectangle.
    trophy = pop_top(rest, 11 * unit)
    name = pop_top(rest, 13 * unit)
    achievement = pop_top(rest, 6 * unit, gap=4 * unit)
    date = pop_bottom(rest, 4 * unit, gap=2 * unit)
    tower_and_stars = pop_left(rest, 40 * unit, gap=5 * unit)
    return _SheetAreas(trophy, name, achievement, tower_and_stars, code=rest, date=date)


class CertificateScreen(Screen):
    """Shows the player's certificate.

    It inherits `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "journey"
    stays_open_when_left = False

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._name = FieldText(
            NAME_LENGTH, navigator.settings.name, partial(rename_player, navigator)
        )
        self._code = passed_code(navigator.store)

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + tr("Your certificate")

    @property
    def default_focus(self) -> str:
        return "name"

    def commands(self) -> Commands:
        return {"save": self._ask_where_to_save}

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        top, area = top_bar.bar_and_room_below(
            self.navigator, window, draw_middle=lambda kit, room: None
        )
        bar = pop_bottom(area, space.CONTROL_HEIGHT + 2 * space.LARGE)
        room = inset(area, space.HUGE, space.SMALL)
        width = min(room.w, room.h * ASPECT)
        sheet = around(room.center, width, width / ASPECT)
        return [top, Part("sheet", sheet, self._draw_sheet), Part("bar", bar, self._draw_controls)]

    def _draw_controls(self, kit: Kit, area: FRect) -> None:
        label = tr("Save the picture")
        width = NAME_WIDTH + space.SMALL + button_width(kit, label, "save")
        row = around(area.center, width, space.CONTROL_HEIGHT)
        name_cell = pop_left(row, NAME_WIDTH, space.SMALL)
        save = self._ask_where_to_save
        field(kit, "name", name_cell, self._name, tr("Your name"), save)
        tip = ACTIONS["save"].tip
        button(kit, "save", row, save, label, "save", fill=kit.theme.accent, tip=tip)

    def _draw_sheet(self, kit: Kit, sheet: FRect) -> None:
        """Draw the certificate itself."""
        # All sizes are in hundredths of the sheet's height, so the saved picture looks the same.
        unit = sheet.h / 100
        colours = kit.theme
        name = self.navigator.settings.name
        achievement = tr("has written the function that solves the Tower of Hanoi")
        draw_panel(kit, "certificate", f"{name} {achievement}", sheet)
        kit.outline(inset(sheet, 3 * unit, 3 * unit), colours.gold, 3 * unit, width=0.7 * unit)

        areas = _divide_sheet(sheet, unit)
        kit.icon("trophy", areas.trophy.center, 11 * unit, colours.gold)
        shown = name or tr("A young programmer")
        kit.text(shown, areas.name, _name_style(kit, shown, areas.name.w, 9 * unit), colours.accent)
        kit.text(achievement, areas.achievement, LEAD.sized(4.2 * unit), colours.ink)
        kit.text(localised(daily.today()), areas.date, BODY.sized(3 * unit), colours.muted)

        self._draw_tower_and_stars(kit, areas.tower_and_stars, unit)
        kit.box(areas.code, colours.listing, 2 * unit)
        self._draw_code(kit, inset(areas.code, 3 * unit, 2 * unit), largest_size=3.6 * unit)

    def _draw_tower_and_stars(self, kit: Kit, area: FRect, unit: float) -> None:
        progress = self.navigator.store.progress.latest
        won = sum(1 for level in LEVELS if progress.stars_of(level))
        levels_won = translate(Plural("{n} level won", "{n} levels won", n=won))
        stars = str(progress.stars_of(*LEVELS))
        style = HEADING.sized(4.6 * unit)
        stars_row = pop_bottom(area, 7 * unit)
        levels_row = pop_bottom(area, 7 * unit, gap=2 * unit)
        # The star and the number after it are centred together.
        icon_and_number = around(stars_row.center, 7 * unit + kit.width(stars, style), stars_row.h)
        number_cell = icon_and_number.copy()
        icon_cell = pop_left(number_cell, 6 * unit, gap=unit)
        kit.text(levels_won, levels_row, style, kit.theme.ink)
        kit.icon("star", icon_cell.center, 6 * unit, kit.theme.gold)
        kit.text(stars, number_cell, style, kit.theme.ink)
        draw_small_tower(kit, area, kit.theme.disks, len(kit.theme.disks))

    def _draw_code(self, kit: Kit, area: FRect, largest_size: float) -> None:
        """Draw the player's function, as large as fits."""
        lines = [
            printable(line.expandtabs(4), LONGEST_LINE)
            for line in self._code.split("\n")
            if line.strip()
        ]
        if len(lines) > MOST_LINES:
            lines = [*lines[: MOST_LINES - 1], "…"]
        size = min(largest_size, area.h / max(1, len(lines)) / LINE_PITCH)
        # The width of small text is not in proportion to its size, so each size is measured.
        while size > 1 and any(kit.width(line, CODE.sized(size)) > area.w for line in lines):
            size -= 0.5
        rows = around(area.center, area.w, len(lines) * size * LINE_PITCH)
        for spans in coloured("\n".join(lines), "python")[: len(lines)]:
            draw_code(kit, pop_top(rows, size * LINE_PITCH), spans, CODE.sized(size))

    def _ask_where_to_save(self) -> None:
        file_dialog = self.navigator.file_dialog
        file_dialog.ask_where_to_save(tr("Save the picture"), "hanoi.png", self._save)

    def _save(self, path: Path) -> None:
        """Save the certificate as a PNG file, always in the light theme."""
        light = theme.load("light")
        kit = Kit(Viewport.of(PICTURE_SIZE, PICTURE_SIZE, text_size=100), light, Controls())
        kit.box(kit.area, light.sky)
        self._draw_sheet(kit, kit.area.scale_by(SHEET_SHARE))
        surface = Surface(PICTURE_SIZE)
        paint(surface, [kit.strokes])
        png = io.BytesIO()
        pygame.image.save(surface, png, "png")
        save_and_report(self.navigator, path, png.getvalue())


def _name_style(kit: Kit, name: str, width: float, largest_size: float) -> TextStyle:
    """Return a style small enough for the whole name, as `Kit.text` would cut a long one short."""
    full_width = kit.width(name, TITLE.sized(largest_size))
    return TITLE.sized(largest_size * min(1, width / full_width))

"""The end of the course: a picture with the player's name, stars and own function, to save."""

import io
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect, Surface

from hanoi.core.message import quoted
from hanoi.journey.course import FINAL_LEVELS, LEVELS
from hanoi.language.catalogue import tr, written
from hanoi.play.settings import NAME_LENGTH
from hanoi.store.database.errors import INVALID_DATA
from hanoi.store.drafts import Draft
from hanoi.ui.board.miniature import emblem
from hanoi.ui.screens.parts import top_bar
from hanoi.ui.screens.parts.listing import LINE_PITCH, add_code, coloured
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.exchange import save_and_tell
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part, Screen
from hanoi.ui.toolkit.drawing import space, theme
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.strokes import paint
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, HEADING, LEAD, TITLE
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Controls
from hanoi.ui.toolkit.widgets.entry import FieldText
from hanoi.ui.toolkit.widgets.field import field
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

ASPECT, PICTURE_SIZE = 1.6, (1920, 1200)
NAME_WIDTH = 260
MOST_LINES, LONGEST_LINE = 24, 70


class CertificateScreen(Screen):
    """Owns the name being typed, and the function that has passed level 8.4."""

    tab = "journey"
    waits_behind_its_tab = False

    def __init__(self, state: Navigator) -> None:
        self.state = state
        self._name = FieldText(NAME_LENGTH, state.settings.name, on_change=self._rename)
        self._code = ""
        with suppress(*INVALID_DATA):
            self._code = str(Draft(state.store, FINAL_LEVELS[0].id).versions[-1]["passed"]).strip()

    @property
    def title(self) -> str:
        return tr("Tower of Hanoi") + " – " + tr("Your certificate")

    @property
    def resting_focus(self) -> str:
        return "name"

    def commands(self) -> Commands:
        return {"save": self._ask_where_to_save}

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        area = window.copy()
        top = top_bar.part(self.state, area, lambda kit, room: None)
        bar = cut_bottom(area, space.CONTROL_HEIGHT + 2 * space.LARGE)
        room = inset(area, space.HUGE, space.SMALL)
        width = min(room.w, room.h * ASPECT)
        sheet = around(room.center, width, width / ASPECT)
        return [top, Part("sheet", sheet, self._add_sheet), Part("bar", bar, self._add_bar)]

    def _add_bar(self, kit: Kit, area: FRect) -> None:
        label = tr("Save the picture")
        width = NAME_WIDTH + space.SMALL + button_width(kit, label, "save")
        row, save = around(area.center, width, space.CONTROL_HEIGHT), self._ask_where_to_save
        field(
            kit, "name", cut_left(row, NAME_WIDTH, space.SMALL), self._name, tr("Your name"), save
        )
        button(
            kit, "save", row, save, label, "save", fill=kit.theme.accent, tip=ACTIONS["save"].tip
        )

    def _add_sheet(self, kit: Kit, sheet: FRect) -> None:
        """Each measure is in hundredths of its height, so the saved picture looks the same."""
        colours, unit, name = kit.theme, sheet.h / 100, self.state.settings.name
        stars, most = self.state.store.progress.latest.stars_and_most(LEVELS)
        deed = tr("has written the function that solves the Tower of Hanoi")
        plate(kit, "certificate", f"{name} {deed}", sheet)
        kit.outline(inset(sheet, 3 * unit, 3 * unit), colours.gold, 3 * unit, width=0.7 * unit)
        body = inset(sheet, 9 * unit, 8 * unit)
        kit.icon("trophy", cut_top(body, 11 * unit).center, 11 * unit, colours.gold)
        kit.text(
            name or tr("A young programmer"),
            cut_top(body, 13 * unit),
            TITLE.sized(9 * unit),
            colours.accent,
        )
        kit.text(deed, cut_top(body, 6 * unit, 4 * unit), LEAD.sized(4.2 * unit), colours.ink)
        kit.text(
            written(self.state.today),
            cut_bottom(body, 4 * unit, 2 * unit),
            BODY.sized(3 * unit),
            colours.muted,
        )
        side = cut_left(body, 40 * unit, 5 * unit)
        count = around(cut_bottom(side, 9 * unit, 2 * unit).center, 32 * unit, 9 * unit)
        kit.icon("star", cut_left(count, 7 * unit, unit).center, 7 * unit, colours.gold)
        kit.text(f"{stars} / {most}", count, HEADING.sized(5.5 * unit), colours.ink)
        emblem(kit, side, colours.disks, len(colours.disks))
        kit.box(body, colours.listing, 2 * unit)
        self._add_code(kit, inset(body, 3 * unit, 2 * unit), 3.6 * unit)

    def _add_code(self, kit: Kit, area: FRect, largest: float) -> None:
        lines = [
            quoted(line.expandtabs(4), LONGEST_LINE)
            for line in self._code.split("\n")
            if line.strip()
        ]
        lines = lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 1], "…"]
        size = min(largest, area.h / max(1, len(lines)) / LINE_PITCH)
        # Small letters are wider than their share, so each size is measured.
        while size > 1 and any(kit.width(line, CODE.sized(size)) > area.w for line in lines):
            size -= 0.5
        rows = around(area.center, area.w, len(lines) * size * LINE_PITCH)
        for spans in coloured("\n".join(lines), "python")[: len(lines)]:
            add_code(kit, cut_top(rows, size * LINE_PITCH), spans, CODE.sized(size))

    def _rename(self, name: str) -> None:
        self.state.settings.name = name.strip()

    def _ask_where_to_save(self) -> None:
        self.state.file_dialog.ask_where_to_save(tr("Save the picture"), "hanoi.png", self._save)

    def _save(self, path: Path) -> None:
        surface, light, file = Surface(PICTURE_SIZE), theme.load("light"), io.BytesIO()
        kit = Kit(Viewport.of(PICTURE_SIZE, PICTURE_SIZE, 100), light, Controls())
        kit.box(kit.area, light.sky)
        self._add_sheet(kit, kit.area.scale_by(0.95))
        paint(surface, [kit.strokes])
        pygame.image.save(surface, file, "png")
        save_and_tell(self.state, path, file.getvalue())

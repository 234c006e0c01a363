"""The settings page."""

from collections.abc import Callable
from functools import partial
from itertools import starmap
from math import ceil
from typing import Any, NamedTuple

from hanoi import resources
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import TEXT_SIZES
from hanoi.ui.shell import language_switch
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space, theme
from hanoi.ui.toolkit.drawing.layout import cut_right, cut_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.dialog import TITLED_EXTRA_HEIGHT, Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH, CHOICE_WIDTH, MOST_IN_A_LINE = 680, 420, 4
LINE_HEIGHT = 40
NOTE_HEIGHT = 30
FIRST_THEMES = ("light", "dark")


class Row(NamedTuple):
    setting: str
    label: str
    options: list[Option]
    chosen: object
    choose: Callable[[Any], object]


class SettingsDialog(Dialog):
    """Each choice acts at once, so it has no state of its own."""

    action_id = "settings"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.first_focus = f"language:{catalogue.language()}"

    def lay_out(self, kit: Kit) -> None:
        rows = self._rows()
        height = TITLED_EXTRA_HEIGHT + sum(_lines(row) * LINE_HEIGHT + space.SMALL for row in rows)
        body = titled_card(
            kit,
            tr("Settings"),
            WIDTH,
            height + NOTE_HEIGHT,
            self._navigator.close_dialog,
        )
        for row in rows:
            line = cut_top(body, _lines(row) * LINE_HEIGHT, space.SMALL)
            room = cut_right(line, CHOICE_WIDTH, space.MEDIUM)
            for start in range(0, len(row.options), MOST_IN_A_LINE):
                options, cell = (
                    row.options[start:][:MOST_IN_A_LINE],
                    cut_top(room, LINE_HEIGHT - 2, 2),
                )
                choice(kit, row.setting, cell, options, row.chosen, row.choose)
            kit.text(row.label, line, BODY, kit.theme.ink, LEFT)
        note = tr("The coach shows the moves to go and marks detours. That counts as a hint.")
        kit.paragraph(note, body, CAPTION, kit.theme.muted, LEFT)

    def _rows(self) -> list[Row]:
        languages = list(starmap(Option, catalogue.LANGUAGES.items()))
        theme_names = dict.fromkeys([*FIRST_THEMES, *resources.names_in("themes")])
        themes = [Option(name, catalogue.lookup(theme.load(name).name)) for name in theme_names]
        sizes = list(map(Option, TEXT_SIZES, (tr("Normal"), tr("Large"), tr("Larger"))))
        on_or_off = [Option(True, tr("On")), Option(False, tr("Off"))]
        set_language = partial(language_switch.set_language, self._navigator.settings)
        return [
            Row("language", tr("Language"), languages, catalogue.language(), set_language),
            self._row("theme", tr("Theme"), themes),
            self._row("text_size", tr("Text size"), sizes),
            self._row("sound", tr("Sound"), on_or_off),
            self._row("reduced_motion", tr("Reduced motion"), on_or_off),
            self._row("show_clock", tr("Clock"), on_or_off),
            self._row("coach", tr("Coach"), on_or_off),
        ]

    def _row(self, setting: str, label: str, options: list[Option]) -> Row:
        """The row for a setting that only has to be set."""
        settings = self._navigator.settings
        chosen, choose = getattr(settings, setting), partial(setattr, settings, setting)
        return Row(setting, label, options, chosen, choose)


def _lines(row: Row) -> int:
    return ceil(len(row.options) / MOST_IN_A_LINE)

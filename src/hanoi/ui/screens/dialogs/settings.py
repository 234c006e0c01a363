"""Shows the Settings dialog, which has a row of options for each setting."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from pygame import FRect

from hanoi import resources
from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.play.settings import TEXT_SIZES
from hanoi.ui.shell import language_switch
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space, theme
from hanoi.ui.toolkit.drawing.layout import pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LEFT
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.dialog import TITLED_EXTRA_HEIGHT, Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 680
CHOICE_WIDTH = 420
OPTIONS_PER_LINE = 4
LINE_HEIGHT = 40
LINE_GAP = 2
NOTE_HEIGHT = 30
FIRST_THEMES = ("light", "dark")  # These are listed before the other themes.


class SettingRow(NamedTuple):
    setting: str  # This is the name of a field of `Settings`, such as "theme".
    label: str
    options: list[Option]
    chosen: object
    choose: Callable[[Any], object]


class SettingsDialog(Dialog):
    """Applies each choice at once, so there is nothing to confirm or cancel."""

    action_id = "settings"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.first_focus = f"language:{catalogue.language()}"

    def lay_out(self, kit: Kit) -> None:
        rows = self._rows()
        rows_height = sum(_line_count(row) * LINE_HEIGHT + space.SMALL for row in rows)
        height = TITLED_EXTRA_HEIGHT + rows_height + NOTE_HEIGHT
        body = titled_card(kit, tr("Settings"), WIDTH, height, self._navigator.close_dialog)
        for row in rows:
            area = pop_top(body, _line_count(row) * LINE_HEIGHT, space.SMALL)
            _draw_row(kit, area, row)
        note = tr("The coach shows the moves to go and marks detours. That counts as a hint.")
        kit.paragraph(note, body, CAPTION, kit.theme.muted, LEFT)

    def _rows(self) -> list[SettingRow]:
        languages = [Option(code, name) for code, name in catalogue.LANGUAGES.items()]
        # `dict.fromkeys` drops the repeated names and keeps the order.
        theme_names = dict.fromkeys([*FIRST_THEMES, *resources.names_in("themes")])
        themes = [Option(name, catalogue.lookup(theme.load(name).name)) for name in theme_names]
        size_names = [tr("Normal"), tr("Large"), tr("Larger")]
        sizes = [Option(size, name) for size, name in zip(TEXT_SIZES, size_names, strict=True)]
        on_or_off = [Option(True, tr("On")), Option(False, tr("Off"))]
        set_language = partial(language_switch.set_language, self._navigator.settings)
        return [
            SettingRow("language", tr("Language"), languages, catalogue.language(), set_language),
            self._plain_row("theme", tr("Theme"), themes),
            self._plain_row("text_size", tr("Text size"), sizes),
            self._plain_row("sound", tr("Sound"), on_or_off),
            self._plain_row("reduced_motion", tr("Reduced motion"), on_or_off),
            self._plain_row("show_clock", tr("Clock"), on_or_off),
            self._plain_row("coach", tr("Coach"), on_or_off),
        ]

    def _plain_row(self, setting: str, label: str, options: list[Option]) -> SettingRow:
        """Return a row whose options simply set the attribute of `Settings` named `setting`."""
        settings = self._navigator.settings
        chosen = getattr(settings, setting)
        choose = partial(setattr, settings, setting)
        return SettingRow(setting, label, options, chosen, choose)


def _draw_row(kit: Kit, area: FRect, row: SettingRow) -> None:
    """Draw the label on the left and the options on the right, on as many lines as they need."""
    options_area = pop_right(area, CHOICE_WIDTH, space.MEDIUM)
    for start in range(0, len(row.options), OPTIONS_PER_LINE):
        options = row.options[start : start + OPTIONS_PER_LINE]
        line = pop_top(options_area, LINE_HEIGHT - LINE_GAP, LINE_GAP)
        choice(kit, row.setting, line, options, row.chosen, row.choose)
    kit.text(row.label, area, BODY, kit.theme.ink, LEFT)


def _line_count(row: SettingRow) -> int:
    return ceil(len(row.options) / OPTIONS_PER_LINE)

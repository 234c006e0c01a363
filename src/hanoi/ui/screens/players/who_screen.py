"""Asks who is playing, with a button for each player and one for a new player.

Enter chooses the highlighted player, who at first is the one who played last. The digits choose
the first nine. The arrow keys move the highlight. A letter moves it to the next name that starts
with that letter.
"""

from functools import partial
from math import ceil

from pygame import FRect

from hanoi.journey.course import LEVELS
from hanoi.language.catalogue import tr
from hanoi.ui.screens import opening
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.screens.players.base import TitledScreen
from hanoi.ui.screens.players.name_dialog import NameDialog
from hanoi.ui.screens.players.roster import index_of, save_and_list_players
from hanoi.ui.screens.players.star_table import stars_in_words
from hanoi.ui.shell.import_export import choose_file
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset, pop_bottom, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import CAPTION, HEADLINE, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.scroll_list import scroll_list
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

DIGITS = tuple("123456789")
# Up to this many players are taken to be a family, and get large buttons that show their stars.
# More players are taken to be a school class, and get small buttons.
MOST_IN_A_FAMILY = 10
FAMILY_COLUMNS = 2
CLASS_COLUMNS = 4
FAMILY_ROW_HEIGHT = 80
CLASS_ROW_HEIGHT = 46
DIGIT_WIDTH = 12


class WhoIsPlayingScreen(TitledScreen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.can_be_closed = not navigator.awaits_a_player
        self._players = save_and_list_players(navigator)
        self._highlighted = index_of(navigator.store.player_key, self._players)
        self._is_a_family = len(self._players) <= MOST_IN_A_FAMILY
        self._column_count = FAMILY_COLUMNS if self._is_a_family else CLASS_COLUMNS
        self._scroll = ScrollPosition()

    @property
    def heading(self) -> str:
        return tr("Who is playing?")

    @property
    def default_focus(self) -> str:
        return _id_of(self._highlighted)

    def sync(self) -> None:
        """Highlight the player to whom Tab or a screen reader has moved the focus."""
        for index in range(len(self._players)):
            if self.navigator.controls.focused_id == _id_of(index):
                self._highlighted = index

    def use_key(self, chord: str) -> bool:
        steps = {"left": -1, "right": 1, "up": -self._column_count, "down": self._column_count}
        if chord in steps:
            self._highlight(self._highlighted + steps[chord])
        elif chord in ("enter", "space") and self._players:
            self._choose(self._highlighted)
        elif chord in DIGITS[: len(self._players)]:
            self._choose(DIGITS.index(chord))
        elif matches := self._indexes_of_names_starting_with(chord):
            later_matches = [index for index in matches if index > self._highlighted]
            self._highlight(later_matches[0] if later_matches else matches[0])
        else:
            return super().use_key(chord)
        return True

    def draw_content(self, kit: Kit, area: FRect) -> None:
        row_count = ceil(len(self._players) / self._column_count)
        row_height = FAMILY_ROW_HEIGHT if self._is_a_family else CLASS_ROW_HEIGHT
        # Shrink the area to its contents, so that "I am new" is easy to find right under the names.
        area.h = min(area.h, row_count * row_height + space.LARGE + space.CONTROL_HEIGHT)
        footer = pop_bottom(area, space.CONTROL_HEIGHT, space.SMALL)
        rows = scroll_list(
            kit,
            "players",
            self.heading,
            area,
            self._scroll,
            count=row_count,
            row_height=row_height,
            selected=self._highlighted // self._column_count,
        )
        for row, rect in rows:
            cells = columns(inset(rect, 0, space.TINY), self._column_count, space.SMALL)
            for index, cell in enumerate(cells, start=row * self._column_count):
                if index < len(self._players):  # The last row may not be full.
                    self._draw_player(kit, cell, index)
        self._draw_footer(kit, footer)

    def _draw_player(self, kit: Kit, cell: FRect, index: int) -> None:
        theme = kit.theme
        player = self._players[index]
        name = shown_name(player.name)
        stars = player.progress.stars_of(*LEVELS)
        id = _id_of(index)
        is_highlighted = index == self._highlighted
        fill = theme.accent if is_highlighted else theme.surface
        ink = theme.on_accent if is_highlighted else theme.ink
        kit.box(cell, kit.with_hover_tint(id, fill), space.CONTROL_RADIUS)
        label = f"{name}, {stars_in_words(stars)}"
        kit.add(Control(id, Role.BUTTON, label, cell, partial(self._choose, index), tip=label))

        inner = inset(cell, space.LARGE if self._is_a_family else space.SMALL)
        digit_cell = pop_left(inner, DIGIT_WIDTH, space.SMALL)
        if index < len(DIGITS):
            kit.text(DIGITS[index], digit_cell, CAPTION, ink if is_highlighted else theme.muted)
        if self._is_a_family:
            count_cell = pop_right(inner, kit.width(str(stars), LABEL))
            kit.text(str(stars), count_cell, LABEL, ink)
            star = pop_right(inner, space.HUGE + space.TINY, space.TINY)
            kit.icon("star", star.center, space.ICON, theme.gold)
        kit.paragraph(name, inner, HEADLINE if self._is_a_family else LABEL, ink, LEFT)

    def _draw_footer(self, kit: Kit, row: FRect) -> None:
        navigator = self.navigator
        buttons: list[tuple[str, str, str, Command]] = [
            ("new-player", tr("I am new"), "plus", self._ask_for_a_new_name),
            ("open-journey", tr("Open a Journey file"), "open", partial(choose_file, navigator)),
        ]
        if not navigator.awaits_a_player:
            open_table = partial(opening.open_players, navigator)
            buttons.append(("all-players", tr("All players"), "people", open_table))
        for id, label, icon, press in buttons:
            cell = pop_left(row, button_width(kit, label, icon), space.SMALL)
            button(kit, id, cell, press, label, icon, fill=kit.theme.accent_soft)

    def _indexes_of_names_starting_with(self, chord: str) -> list[int]:
        names = [player.name.casefold() for player in self._players]
        return [index for index, name in enumerate(names) if name and name[0] == chord]

    def _highlight(self, index: int) -> None:
        if 0 <= index < len(self._players):
            self._highlighted = index
            self.navigator.controls.focused_id = _id_of(index)

    def _choose(self, index: int) -> None:
        self.navigator.play_as(self._players[index].key)

    def _ask_for_a_new_name(self) -> None:
        dialog = NameDialog(self.navigator, tr("What is your name?"), self._add_new_player)
        self.navigator.open_dialog(dialog)

    def _add_new_player(self, name: str) -> None:
        self.navigator.play_as(self.navigator.store.players.add(name).key)


def _id_of(index: int) -> str:
    return f"player:{index}"

"""Shows the main menu, which drops from the button at the top right of the window.

Its right column lists actions such as Settings and Help. Its left column says who is playing, and
lists that player's unfinished games.
"""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import LANGUAGES, tr
from hanoi.language.formats import compact
from hanoi.language.names import puzzle_name
from hanoi.store.database.game_rows import GameSummary
from hanoi.ui.screens import opening
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.shell.actions import ACTIONS, key_label
from hanoi.ui.shell.language_switch import other_language
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, LABEL, LEFT, TAG, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.controls import Command, Control, Role
from hanoi.ui.toolkit.widgets.dialog import Dialog, menu_card
from hanoi.ui.toolkit.widgets.kit import Kit

ACTION_IDS = (
    "settings",
    "help",
    "bring-back",
    "go-to",
    "open",
    "open-folder",
    "copy",
    "paste",
    "language",
    "mute",
    "fullscreen",
    "quit",
)
TOP = 62  # The menu hangs from the bottom of the top bar.
ACTIONS_WIDTH = 330
PLAYER_WIDTH = 280
ITEM_HEIGHT = 38
GAME_HEIGHT = 56


class MenuDialog(Dialog):
    action_id = "menu"
    first_focus = f"menu:{ACTION_IDS[0]}"
    passes_shortcuts = True  # A shortcut closes the menu, and then does its usual work.

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._games = navigator.unfinished_games.save_and_list()

    def lay_out(self, kit: Kit) -> None:
        width = ACTIONS_WIDTH + PLAYER_WIDTH + 2 * space.SMALL
        height = ITEM_HEIGHT * len(ACTION_IDS) + 2 * space.SMALL
        rect = FRect(kit.area.right - width - space.LARGE, TOP, width, height)
        body = menu_card(kit, tr("Menu"), rect)
        actions_column = pop_right(body, ACTIONS_WIDTH, space.SMALL)
        divider = pop_right(body, space.HAIRLINE, space.SMALL)
        for id in ACTION_IDS:
            self._draw_action(kit, id, pop_top(actions_column, ITEM_HEIGHT))
        kit.box(divider, kit.theme.line)
        self._draw_player(kit, body)  # This cuts its rows off the top of what is left.
        if self._games:
            self._draw_games(kit, body)

    def _draw_action(self, kit: Kit, id: str, row: FRect) -> None:
        action = ACTIONS[id]
        theme = kit.theme
        command = self._command(id)
        if command:
            press = self._navigator.close_dialog_then(command)
            menu_row(kit, f"menu:{id}", self._label(id), row, press)
        ink = theme.ink if command else theme.disabled
        row = inset(row, space.MEDIUM)
        icon_cell = pop_left(row, space.ICON, space.MEDIUM)
        kit.icon(action.icon, icon_cell.center, space.ICON, ink)
        key = key_label(action.keys[0])
        key_cell = pop_right(row, kit.width(key, CAPTION), space.SMALL)
        kit.text(key, key_cell, CAPTION, theme.muted)
        kit.text(self._label(id), row, BODY, ink, LEFT)

    def _command(self, id: str) -> Command | None:
        """Return what an item does, or None if the item is disabled."""
        # "bring-back" reopens an unfinished game. If the data file is unreadable, we cannot rule
        # out that it has one, so the item stays enabled.
        may_have_games = bool(self._games) or self._navigator.store.file.is_unreadable
        if id == "bring-back" and not may_have_games:
            return None
        return ACTIONS[id].command_for(self._navigator)

    def _label(self, id: str) -> str:
        if id == "language":
            return LANGUAGES[other_language(self._navigator.settings)]
        if id == "mute":
            sound_is_on = self._navigator.settings.sound
            return tr("Turn the sound off") if sound_is_on else tr("Turn the sound on")
        return ACTIONS[id].label

    def _draw_player(self, kit: Kit, area: FRect) -> None:
        """Draw the player's name and the items about them, in rows that are cut off `area`."""
        navigator = self._navigator
        name = shown_name(navigator.settings.name)
        name_row = pop_top(area, ITEM_HEIGHT)
        _draw_icon_and_words(kit, name_row, "person", name, LABEL, kit.theme.accent)
        for id, icon, label, command in (
            ("someone-else", "people", tr("Someone else is playing"), opening.ask_who_is_playing),
            ("save-journey", "save", tr("Save my Journey"), opening.save_my_journey),
        ):
            row = pop_top(area, ITEM_HEIGHT)
            press = navigator.close_dialog_then(partial(command, navigator))
            menu_row(kit, f"menu:{id}", label, row, press)
            _draw_icon_and_words(kit, row, icon, label, BODY, kit.theme.ink)

    def _draw_games(self, kit: Kit, area: FRect) -> None:
        heading_row = pop_top(area, ITEM_HEIGHT)
        heading = inset(heading_row, space.MEDIUM)
        kit.text(tr("Unfinished games"), heading, TAG, kit.theme.muted, LEFT)
        for index, game in enumerate(self._games):
            row = pop_top(area, GAME_HEIGHT)
            self._draw_game(kit, f"game:{index}", row, game)

    def _draw_game(self, kit: Kit, id: str, row: FRect, game: GameSummary) -> None:
        name = puzzle_name(game.puzzle)
        press = self._navigator.close_dialog_then(partial(self._bring_back, game))
        menu_row(kit, id, name, row, press)
        lines = inset(row, space.MEDIUM, space.SMALL)
        first_line = pop_top(lines, lines.h / 2)
        kit.text(name, first_line, BODY, kit.theme.ink, LEFT)
        kit.text(tr("At move {n}", n=compact(game.moves)), lines, CAPTION, kit.theme.muted, LEFT)

    def _bring_back(self, game: GameSummary) -> None:
        self._navigator.show_the_game()
        self._navigator.unfinished_games.bring_back(game)


def _draw_icon_and_words(
    kit: Kit, row: FRect, icon: str, words: str, style: TextStyle, ink: Colour
) -> None:
    row = inset(row, space.MEDIUM)
    icon_cell = pop_left(row, space.ICON, space.MEDIUM)
    kit.icon(icon, icon_cell.center, space.ICON, ink)
    kit.paragraph(words, row, style, ink, LEFT)


def menu_row(kit: Kit, id: str, label: str, row: FRect, press: Command) -> None:
    """Draw the clickable background of one row of a menu. The caller draws its text."""
    kit.box(row, kit.with_hover_tint(id, kit.theme.card), space.INNER_RADIUS)
    kit.add(Control(id, Role.BUTTON, label, row, press))

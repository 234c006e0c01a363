"""Lists this computer's players with their stars, and renames or removes the selected one."""

from functools import partial

from pygame import FRect

from hanoi.core.message import printable
from hanoi.language.catalogue import tr
from hanoi.store.players import Player
from hanoi.ui.screens.dialogs.button_row import DialogButton
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.screens.players import star_table
from hanoi.ui.screens.players.base import TitledScreen
from hanoi.ui.screens.players.name_dialog import NameDialog
from hanoi.ui.screens.players.question import PlayerQuestion
from hanoi.ui.screens.players.roster import index_of, save_and_list_players
from hanoi.ui.screens.players.star_table import StarRow, StarTable
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_bottom, pop_left, pop_right
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit

LONGEST_NAME_ON_A_BUTTON = 16


class PlayersScreen(TitledScreen):
    """Lists the players.

    It inherits `navigator` (which opens screens and dialogs, and holds what they share).
    """

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self._table = StarTable()
        self._read_and_select(navigator.store.player_key)

    @property
    def heading(self) -> str:
        return tr("All players")

    @property
    def default_focus(self) -> str:
        return star_table.LIST_ID

    def draw_content(self, kit: Kit, area: FRect) -> None:
        footer = pop_bottom(area, space.CONTROL_HEIGHT, space.MEDIUM)
        self._table.rows = [self._row_of(player) for player in self._players]
        self._table.draw(kit, self.heading, area)
        player = self._players[self._table.selected]
        # A blank player has no name and no work, so Remove is disabled for them.
        remove = None if player.is_blank else partial(self._ask_before_removing, player)
        for id, label, icon, press in (
            ("rename", tr("Rename"), "edit", partial(self._ask_for_a_name, player)),
            ("remove", tr("Remove"), "minus", remove),
        ):
            cell = pop_left(footer, button_width(kit, label, icon), space.SMALL)
            name = f"{label}: {shown_name(player.name)}"
            button(kit, id, cell, press, label, icon, stands_alone=True, name=name)
        if removed := self._last_removed:
            name = printable(shown_name(removed.name), LONGEST_NAME_ON_A_BUTTON)
            label = tr("Bring back “{name}”", name=name)
            cell = pop_right(footer, min(footer.w, button_width(kit, label, "undo")))
            restore = partial(self._restore, removed)
            button(kit, "restore", cell, restore, label, "undo", fill=kit.theme.accent)

    def _row_of(self, player: Player) -> StarRow:
        note = tr("Playing now") if player.key == self.navigator.store.player_key else ""
        return StarRow(shown_name(player.name), note, player.progress)

    def _read_and_select(self, key: str) -> None:
        self._players = save_and_list_players(self.navigator)
        self._last_removed = self.navigator.store.players.last_removed()
        self._table.selected = index_of(key, self._players)

    def _ask_for_a_name(self, player: Player) -> None:
        rename = partial(self._rename, player)
        self.navigator.open_dialog(NameDialog(self.navigator, tr("Rename"), rename, player))

    def _rename(self, player: Player, name: str) -> None:
        self.navigator.store.players.rename(player.key, name)
        if player.key == self.navigator.store.player_key:
            self.navigator.settings.name = name
        self._read_and_select(player.key)

    def _ask_before_removing(self, player: Player) -> None:
        title = tr("Remove this player?")
        words = tr(
            "“{name}” leaves the list. Their stars and code are kept, so you can bring them back.",
            name=shown_name(player.name),
        )
        answers = [
            DialogButton("yes", tr("Remove"), partial(self._remove, player)),
            DialogButton("no", tr("Cancel"), self.navigator.close_dialog),
        ]
        self.navigator.open_dialog(PlayerQuestion(self.navigator, title, words, answers))

    def _remove(self, player: Player) -> None:
        """Remove a player. If they were playing, a new player with no name takes their place."""
        store = self.navigator.store
        store.players.remove(player.key)
        if player.key == store.player_key:
            self._play_as_and_stay(store.players.add("").key)
        self._read_and_select(store.player_key)

    def _restore(self, player: Player) -> None:
        store = self.navigator.store
        store.players.restore(player.key)
        # A blank current player is probably the stand-in for the removed one, so switch back.
        if store.players.with_key(store.player_key).is_blank:
            self._play_as_and_stay(player.key)
        self._read_and_select(player.key)

    def _play_as_and_stay(self, key: str) -> None:
        """Switch to another player. That closes this screen, so open it again."""
        self.navigator.play_as(key)
        self.navigator.open_screen(self)

"""Asks for a player's name, and refuses one that is empty or that another player has."""

from collections.abc import Callable

from hanoi.core.message import Message, Plural
from hanoi.language.catalogue import tr, translate
from hanoi.play.settings import NAME_LENGTH, tidy_name
from hanoi.store.players import Player
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 600
HEIGHT = 204
BUTTON_WIDTH = 84
LENGTH_RULE = Plural(
    "A name can have {n} character.", "A name can have {n} characters.", n=NAME_LENGTH
)


class NameDialog(Dialog):
    first_focus = "player-name"

    def __init__(
        self,
        navigator: Navigator,
        title: str,
        use_name: Callable[[str], object],
        player_to_rename: Player | None = None,
    ) -> None:
        """`player_to_rename` is None if the name is for a new player."""
        self._navigator = navigator
        self._title = title
        self._use_name = use_name
        self._own_key = player_to_rename.key if player_to_rename else None
        old_name = player_to_rename.name if player_to_rename else ""
        self._name = FieldText(NAME_LENGTH, old_name, on_change=self._forget_refusal)
        self._refusal: Message | None = None

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, self._title, WIDTH, HEIGHT, self._navigator.close_dialog)
        row = pop_top(body, space.CONTROL_HEIGHT + space.TINY, space.MEDIUM)
        ok_cell = pop_right(row, BUTTON_WIDTH, space.MEDIUM)
        field(kit, "player-name", row, self._name, tr("Name"), self._submit)
        button(kit, "ok", ok_cell, self._submit, tr("OK"), fill=kit.theme.accent)
        words = translate(self._refusal or LENGTH_RULE)
        is_error = self._refusal or self._name.overflowed
        kit.announce("refusal", words if is_error else "", body)
        kit.paragraph(words, body, BODY, kit.theme.bad if is_error else kit.theme.muted, LEFT)

    def _forget_refusal(self, typed: str) -> None:
        self._refusal = None

    def _submit(self) -> None:
        name = tidy_name(self._name.text)
        namesake = self._navigator.store.players.named(name)
        if not name:
            self._refusal = Message("Type a name first.")
        elif namesake and namesake.key != self._own_key:
            self._refusal = Message("Another player has this name. Add a surname or a number.")
        else:
            self._navigator.close_dialog()
            self._use_name(name)

"""Go to a move by its number."""

import re
from collections.abc import Callable
from unicodedata import normalize

from hanoi.language.catalogue import tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_right, cut_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH, HEIGHT = 500, 204
BUTTON_WIDTH = 84
LONGEST_NUMBER = 60  # The last move of 64 disks under the slowest rules has 41, with its commas.


class GoToDialog(Dialog):
    """Owns the number being typed, and whether it has been refused."""

    action_id = "go-to"
    first_focus = "number"

    def __init__(
        self, navigator: Navigator, last: Callable[[], int | None], go: Callable[[int], None]
    ) -> None:
        """`last` gives the highest number, or None where the solver goes on past a secret one."""
        self._last = last
        self._go_to = go
        self._navigator = navigator
        self._number = FieldText(LONGEST_NUMBER)
        self._refused = False

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Go to a move"), WIDTH, HEIGHT, self._navigator.close_dialog)
        row = cut_top(body, space.CONTROL_HEIGHT + space.TINY, space.MEDIUM)
        go = cut_right(row, BUTTON_WIDTH, space.MEDIUM)
        field(kit, "number", row, self._number, tr("Move number"), self._go)
        button(kit, "go", go, self._go, tr("Go"), fill=kit.theme.accent)
        kit.paragraph(
            self._advice(), body, BODY, kit.theme.bad if self._refused else kit.theme.muted, LEFT
        )

    def _advice(self) -> str:
        if self._last() is None:
            length = self._navigator.screen.session.timeline.length
            return tr("Type a move number. After move {n}, the solver goes on.", n=length)
        if self._refused:
            return tr("The move number must be from {first} to {last}", first=0, last=self._last())
        return tr("From 0 to {last}", last=self._last())

    def _go(self) -> None:
        digits = re.sub(r"[\s_]|[,.](?=\d{3})", "", normalize("NFKC", self._number.text))
        last = self._last()
        self._refused = not digits.isdecimal() or (last is not None and int(digits) > last)
        if not self._refused:
            self._navigator.close_dialog()
            self._go_to(int(digits))

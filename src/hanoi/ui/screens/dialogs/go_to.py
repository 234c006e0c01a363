"""Shows the dialog in which the user types the number of a move to go to."""

import re
from collections.abc import Callable
from unicodedata import normalize

from hanoi.language.catalogue import tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 500
HEIGHT = 204
BUTTON_WIDTH = 84
LONGEST_NUMBER = 60  # The highest move number has 41 characters, and a paste may add spaces.
# This matches what may group the digits of a number, as in "1 000", "1_000", "1,000" or "1.000".
_DIGIT_SEPARATOR = re.compile(r"[\s_]|[,.](?=\d{3})")


class GoToDialog(Dialog):
    action_id = "go-to"
    first_focus = "number"

    def __init__(
        self,
        navigator: Navigator,
        last_move: Callable[[], int | None],
        go_to: Callable[[int], None],
    ) -> None:
        """`last_move` returns the highest move number, and `go_to` is called with the chosen one.

        `last_move` returns None if the length of the solution must not be revealed. Then any
        number is accepted, and the solver supplies the moves that have not been made yet.
        """
        self._last_move = last_move
        self._go_to_move = go_to
        self._navigator = navigator
        self._number = FieldText(LONGEST_NUMBER)
        self._is_invalid = False

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Go to a move"), WIDTH, HEIGHT, self._navigator.close_dialog)
        row = pop_top(body, space.CONTROL_HEIGHT + space.TINY, space.MEDIUM)
        go_cell = pop_right(row, BUTTON_WIDTH, space.MEDIUM)
        field(kit, "number", row, self._number, tr("Move number"), self._submit)
        button(kit, "go", go_cell, self._submit, tr("Go"), fill=kit.theme.accent)
        ink = kit.theme.bad if self._is_invalid else kit.theme.muted
        kit.paragraph(self._instructions(), body, BODY, ink, LEFT)

    def _instructions(self) -> str:
        if self._last_move() is None:
            length = self._navigator.screen.session.timeline.length
            return tr("Type a move number. After move {n}, the solver goes on.", n=length)
        if self._is_invalid:
            return tr(
                "The move number must be from {first} to {last}", first=0, last=self._last_move()
            )
        return tr("From 0 to {last}", last=self._last_move())

    def _submit(self) -> None:
        digits = _DIGIT_SEPARATOR.sub("", normalize("NFKC", self._number.text))
        last = self._last_move()
        self._is_invalid = not digits.isdecimal() or (last is not None and int(digits) > last)
        if not self._is_invalid:
            self._navigator.close_dialog()
            self._go_to_move(int(digits))

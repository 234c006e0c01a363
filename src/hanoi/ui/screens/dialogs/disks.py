"""Shows the dialog in which the user types a number of disks, or sets it with + and −."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from pygame import FRect

from hanoi.core import count as fewest_moves
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import tr, translate
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CENTRE
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 440
HEIGHT = 232
ROW_HEIGHT = 48
STEP_WIDTH = 56
START_WIDTH = 110
MAX_DIGITS = 4  # This is more than any size needs, so that a large number gets an error message.
KEY_STEPS = {"up": 1, "down": -1, "+": 1, "-": -1}


class DisksDialog(Dialog):
    action_id = "disks"
    first_focus = "size"

    def __init__(self, navigator: Navigator, set_disks: Callable[[int], None]) -> None:
        self._navigator = navigator
        self._set_disks = set_disks
        self._puzzle = navigator.screen.session.puzzle
        self._max_disks = self._puzzle.rules.max_disks
        self._number = FieldText(MAX_DIGITS, str(self._puzzle.disks))

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("How many disks?"), WIDTH, HEIGHT, self._navigator.close_dialog)
        row = pop_top(body, ROW_HEIGHT, space.MEDIUM)
        disks = self._disks
        self._draw_controls(kit, row)
        if disks:
            kit.paragraph(self._describe_solution_length(disks), body, BODY, kit.theme.muted)
        else:
            words = tr("Type a number from 1 to {most}.", most=self._max_disks)
            kit.paragraph(words, body, BODY, kit.theme.bad)

    def use_key(self, chord: str) -> bool:
        if chord not in KEY_STEPS:
            return False
        self._step(KEY_STEPS[chord])
        return True

    def _draw_controls(self, kit: Kit, row: FRect) -> None:
        start_cell = pop_right(row, START_WIDTH, space.LARGE)
        fewer_cell = pop_left(row, STEP_WIDTH, space.SMALL)
        more_cell = pop_right(row, STEP_WIDTH, space.SMALL)
        name = tr("Fewer disks")
        button(kit, "fewer", fewer_cell, partial(self._step, -1), icon="minus", tip=name, name=name)
        field(kit, "size", row, self._number, tr("Disks"), self._start, align=CENTRE)
        name = tr("More disks")
        button(kit, "more", more_cell, partial(self._step, 1), icon="plus", tip=name, name=name)
        start = self._start if self._disks else None
        button(kit, "start", start_cell, start, tr("Start"), fill=kit.theme.accent)

    @property
    def _typed_number(self) -> int | None:
        # NFKC turns the wide digits of East Asian keyboards into ordinary ones.
        digits = normalize("NFKC", self._number.text).strip()
        return int(digits) if digits.isdecimal() else None

    @property
    def _disks(self) -> int | None:
        """Return the typed number, or None if it is not a number of disks that the rules allow."""
        number = self._typed_number
        return number if number and number <= self._max_disks else None

    def _step(self, change: int) -> None:
        current = self._puzzle.disks if self._typed_number is None else self._typed_number
        disks = max(1, min(current + change, self._max_disks))
        self._number = FieldText(MAX_DIGITS, str(disks))

    def _start(self) -> None:
        if disks := self._disks:
            self._navigator.close_dialog()
            self._set_disks(disks)

    def _describe_solution_length(self, disks: int) -> str:
        if self._puzzle.seed:
            return tr("The same seed gives a scramble of each size.")
        moves = fewest_moves(self._puzzle.resized(disks))
        return translate(
            Plural(
                "{n} disk takes {moves}:\n{time} at a move a second.",
                "{n} disks take {moves}:\n{time} at a move a second.",
                n=disks,
                moves=Plural("{n} move", "{n} moves", n=moves),
                time=formats.duration(moves),
            )
        )

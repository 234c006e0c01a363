"""Any number of disks: typed, or stepped to."""

from collections.abc import Callable
from functools import partial
from unicodedata import normalize

from hanoi.core import count
from hanoi.core.message import Plural
from hanoi.language import formats
from hanoi.language.catalogue import say, tr
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_left, cut_right, cut_top
from hanoi.ui.toolkit.drawing.styles import BODY, CENTRE
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.field import FieldText, field
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH, HEIGHT = 440, 232
ROW_HEIGHT, STEP_WIDTH, START_WIDTH = 48, 56, 110
LONGEST_NUMBER = 4  # More than a size has, so that one too large is told so.
KEY_STEPS = {"up": 1, "down": -1, "+": 1, "-": -1}


class DisksDialog(Dialog):
    """Owns the number being chosen."""

    action_id = "disks"
    first_focus = "size"

    def __init__(self, navigator: Navigator, set_disks: Callable[[int], None]) -> None:
        self._navigator = navigator
        self._set_disks = set_disks
        self._puzzle = navigator.screen.session.puzzle
        self._most = self._puzzle.rules.max_disks
        self._number = FieldText(LONGEST_NUMBER, str(self._puzzle.disks))

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("How many disks?"), WIDTH, HEIGHT, self._navigator.close_dialog)
        row, disks = cut_top(body, ROW_HEIGHT, space.MEDIUM), self._disks
        start = cut_right(row, START_WIDTH, space.LARGE)
        fewer, more = (
            cut_left(row, STEP_WIDTH, space.SMALL),
            cut_right(row, STEP_WIDTH, space.SMALL),
        )
        down, up = tr("Fewer disks"), tr("More disks")
        button(kit, "fewer", fewer, partial(self._step, -1), icon="minus", tip=down, name=down)
        field(kit, "size", row, self._number, tr("Disks"), self._start, align=CENTRE)
        button(kit, "more", more, partial(self._step, 1), icon="plus", tip=up, name=up)
        press = self._start if disks else None
        button(kit, "start", start, press, tr("Start"), fill=kit.theme.accent)
        if disks:
            kit.paragraph(self._length_of(disks), body, BODY, kit.theme.muted)
        else:
            words = tr("Type a number from 1 to {most}.", most=self._most)
            kit.paragraph(words, body, BODY, kit.theme.bad)

    def use_key(self, chord: str) -> bool:
        if chord in KEY_STEPS:
            self._step(KEY_STEPS[chord])
        return chord in KEY_STEPS

    @property
    def _disks(self) -> int | None:
        """None unless the text is a size that these rules allow."""
        digits = normalize("NFKC", self._number.text).strip()
        return int(digits) if digits.isdecimal() and 1 <= int(digits) <= self._most else None

    def _step(self, more: int) -> None:
        disks = max(1, min((self._disks or self._puzzle.disks) + more, self._most))
        self._number = FieldText(LONGEST_NUMBER, str(disks))

    def _start(self) -> None:
        if disks := self._disks:
            self._navigator.close_dialog()
            self._set_disks(disks)

    def _length_of(self, disks: int) -> str:
        if self._puzzle.seed:
            return tr("The same seed gives a scramble of each size.")
        moves = count(self._puzzle.resized(disks))
        return say(
            Plural(
                "{n} disk takes {moves}:\n{time} at a move a second.",
                "{n} disks take {moves}:\n{time} at a move a second.",
                n=disks,
                moves=Plural("{n} move", "{n} moves", n=moves),
                time=formats.duration(moves),
            )
        )

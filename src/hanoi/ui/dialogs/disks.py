"""Any number of disks."""

from functools import partial

from hanoi.core import Puzzle, count
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.ui.drawing.layout import columns, cut_top
from hanoi.ui.drawing.styles import BODY, LABEL
from hanoi.ui.state import State
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.dialog import Dialog, titled_card
from hanoi.ui.widgets.kit import Kit

PER_ROW, CELL = 8, 40


class DisksDialog(Dialog):
    """Owns the size that the arrow keys have walked to."""

    action_id = "disks"
    first_focus = "sizes"

    def __init__(self, state: State) -> None:
        self._state = state
        self._puzzle = state.session.game.puzzle
        self._lit = self._puzzle.disks

    def draw(self, kit: Kit) -> None:
        theme, most = kit.theme, self._puzzle.rules.most_disks
        rows = -(-most // PER_ROW)
        body = titled_card(kit, tr("How many disks?"), 480, rows * CELL + 170, self._state.close)
        grid = cut_top(body, rows * CELL, 12)
        kit.add(Control("sizes", grid.copy(), partial(self._choose, self._lit), key=self._key))
        cells = [cell for _ in range(rows) for cell in columns(cut_top(grid, CELL), PER_ROW)]
        told = self._lit
        for disks, cell in enumerate(cells[:most], 1):
            id, lit = f"size:{disks}", disks == self._lit
            kit.box(cell.inflate(-4, -4), kit.tinted(id, theme.accent if lit else theme.control), 9)
            kit.text(str(disks), cell, LABEL, theme.on_accent if lit else theme.ink)
            kit.add(Control(id, cell, partial(self._choose, disks), focusable=False))
            if kit.controls.hover == id:
                told = disks
        kit.paragraph(_length(self._puzzle, told), body, BODY, theme.muted)

    def _choose(self, disks: int) -> None:
        self._state.close()
        self._state.session.set_disks(disks)

    def _key(self, chord: str) -> bool:
        most = self._puzzle.rules.most_disks
        step = {"left": -1, "right": 1, "up": -PER_ROW, "down": PER_ROW, "home": -most, "end": most}
        if chord in step:
            self._lit = max(1, min(self._lit + step[chord], most))
        return chord in step


def _length(puzzle: Puzzle, disks: int) -> str:
    if puzzle.seed:
        return tr("The same seed gives a scramble of each size.")
    moves = count(puzzle.resized(disks))
    return tr(
        "{disks} {disks:disk takes|disks take} {moves} {moves:move|moves}:\n"
        "{time} at a move a second.",
        disks=disks,
        moves=moves,
        time=formats.duration(moves),
    )

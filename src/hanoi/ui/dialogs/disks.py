"""Any number of disks."""

from functools import partial

from hanoi.core import Puzzle, count
from hanoi.language import formats
from hanoi.language.catalogue import tr
from hanoi.ui.controls import Control
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.layout import columns, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.widgets import Kit

PER_ROW, CELL = 8, 40


def draw(kit: Kit, state: State) -> None:
    theme, form, puzzle = kit.theme, state.form, state.session.game.puzzle
    most = puzzle.rules.most_disks
    rows = -(-most // PER_ROW)
    body = titled(kit, state, tr("How many disks?"), 480, rows * CELL + 160)
    lit = form.page or puzzle.disks

    def choose(disks: int) -> None:
        state.close()
        state.session.set_disks(disks)

    def key(chord: str) -> bool:
        step = {"left": -1, "right": 1, "up": -PER_ROW, "down": PER_ROW, "home": -most, "end": most}
        if chord in step:
            form.page = max(1, min(lit + step[chord], most))
        return chord in step

    grid = cut_top(body, rows * CELL, 12)
    kit.add(Control("sizes", grid.copy(), partial(choose, lit), key=key))
    cells = [cell for _ in range(rows) for cell in columns(cut_top(grid, CELL), PER_ROW)]
    told = lit
    for disks, cell in enumerate(cells[:most], 1):
        id, fill = f"size:{disks}", theme.accent if disks == lit else theme.control
        kit.box(cell.inflate(-4, -4), kit.touched(id, fill), 9)
        kit.text(str(disks), cell, 16, theme.on_accent if disks == lit else theme.ink, SEMIBOLD)
        kit.add(Control(id, cell, partial(choose, disks), focusable=False))
        if kit.controls.hover == id and not form.page:
            told = disks
    kit.paragraph(_length(puzzle, told), body, 16, theme.muted)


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

"""The top bar: the title, the number of disks, the figures, and the icon buttons."""

from pygame import FRect

from hanoi.i18n import tr
from hanoi.ui import formats, sprites
from hanoi.ui.actions import action_button
from hanoi.ui.canvas import LEFT
from hanoi.ui.layout import around, columns, cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD
from hanoi.ui.widgets import Kit

QUICK_SIZES = range(3, 8)


def draw(kit: Kit, state: State, screen: FRect) -> None:
    """Takes its room from the top of `screen`."""
    theme, session = kit.theme, state.session
    bar = cut_top(screen, 66)
    kit.box(bar, theme.surface)
    kit.box(cut_top(screen, 1.4), theme.line)
    row = around(bar.center, bar.w - 36, 40)
    kit.sprite(sprites.logo(kit.px(36)), cut_left(row, 36, 12).center)
    title = tr("Tower of Hanoi")
    kit.text(title, cut_left(row, kit.width(title, 21, BOLD), 28), 21, theme.ink, BOLD, LEFT)
    kit.text(tr("Disks"), cut_left(row, kit.width(tr("Disks"), 15), 10), 15, theme.muted)
    sizes = [(disks, str(disks)) for disks in QUICK_SIZES]
    picker = cut_left(row, 38 * len(sizes) + 6, 16)
    kit.choice("disks", picker, sizes, session.game.puzzle.disks, session.set_disks)

    icons = ("help", "panel", "menu")
    for id, cell in zip(
        icons, columns(cut_right(row, 42 * len(icons), 16), len(icons)), strict=True
    ):
        action_button(kit, state, id, cell, labelled=False, fill=theme.surface)

    figures = [
        (tr("Moves"), f"{session.timeline.cursor:,}"),
        (tr("Minimum"), f"{session.timeline.minimum:,}"),
        (tr("Time"), formats.clock(session.game.seconds)),
    ]
    cells = columns(cut_right(row, min(row.w, 100 * len(figures))), len(figures), 6)
    for (label, value), cell in zip(figures, cells, strict=True):
        kit.text(label, cut_top(cell, 14, 2), 13, theme.muted)
        kit.text(value, cell.move(0, 2), 23, theme.ink, BOLD)

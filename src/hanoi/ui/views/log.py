"""The Moves panel. It reads only the rows in view, so a game of any length is quick."""

from pygame import FRect

from hanoi.i18n import tr
from hanoi.ui.canvas import LEFT, RIGHT
from hanoi.ui.layout import around, cut_left
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.widgets import Kit

ROW_HEIGHT = 32


def draw(kit: Kit, state: State, area: FRect) -> None:
    theme, session = kit.theme, state.session
    timeline, disks = session.timeline, session.game.puzzle.disks
    if not timeline.length:
        kit.circle((area.centerx, area.centery - 56), 34, theme.accent_soft)
        kit.icon("list", (area.centerx, area.centery - 56), 32, theme.accent)
        words = tr("No moves yet.\nPick up the top disk to begin!")
        kit.paragraph(words, around((area.centerx, area.centery + 20), area.w, 60), 16, theme.muted)
        return

    def select(index: int) -> None:
        session.seek(index + 1)

    number_width = max(30, kit.width(f"{timeline.length:,}", 14))
    current = timeline.cursor - 1
    for index, row in kit.rows(
        "log", area, timeline.length, ROW_HEIGHT, state.log, current, select
    ):
        move, cell = timeline.move(index + 1), row.inflate(-16, 0)
        ink = theme.ink if index <= current else theme.muted
        kit.text(f"{index + 1:,}", cut_left(cell, number_width, 12), 14, theme.muted, align=RIGHT)
        chip = around(cut_left(cell, 44, 12).center, 18 + 26 * move.disk / disks, 12)
        kit.box(chip, theme.disk(move.disk, disks), 6)
        kit.text(tr("Disk {disk}", disk=move.disk), cut_left(cell, 60, 6), 16, ink, align=LEFT)
        kit.text(f"{move.source} → {move.target}", cut_left(cell, 48), 16, ink, SEMIBOLD, LEFT)

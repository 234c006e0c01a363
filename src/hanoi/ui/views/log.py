"""The Moves panel. It reads only the rows in view, so a game of any length is quick."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.canvas import LEFT, RIGHT
from hanoi.ui.layout import around, cut_left
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.theme import ink_on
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

    number_width = max(24, kit.width(f"{timeline.length:,}", 14))
    roomy = area.w - number_width > 270
    current, ready = timeline.cursor - 1, timeline.ready
    for index, row in kit.rows(
        "log", area, timeline.length, ROW_HEIGHT, state.log, current, select
    ):
        move, cell = timeline.move(index + 1), row.inflate(-12, 0)
        ink, colour = theme.ink if index <= current else theme.muted, theme.disk(move.disk, disks)
        number = cut_left(cell, min(number_width, cell.w - 130), 10)
        kit.text(f"{index + 1:,}", number, 14, theme.muted, align=RIGHT)
        if roomy:
            kit.box(
                around(cut_left(cell, 40, 10).center, 16 + 24 * move.disk / disks, 12), colour, 6
            )
            kit.text(tr("Disk {disk}", disk=move.disk), cut_left(cell, 58, 4), 16, ink, align=LEFT)
        else:
            chip = around(cut_left(cell, 32, 10).center, 32, 20)
            kit.box(chip, colour, 9)
            kit.text(str(move.disk), chip, 14, ink_on(colour), SEMIBOLD)
        kit.text(f"{move.source} → {move.target}", cut_left(cell, 46, 4), 16, ink, SEMIBOLD, LEFT)
        if ready and (cost := timeline.cost(index + 1)):
            words = tr("detour +{n}", n=cost)
            if kit.width(words, 13, SEMIBOLD) > cell.w:
                words = f"+{cost:,}"
            kit.text(words, cell, 13, theme.warning, SEMIBOLD, RIGHT)

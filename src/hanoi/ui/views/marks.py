"""What the coach and the Recursion panel draw on the board."""

from hanoi.core import Move
from hanoi.language.catalogue import tr
from hanoi.play.textbook import Call
from hanoi.ui import sprites
from hanoi.ui.layout import around
from hanoi.ui.motion import Motion
from hanoi.ui.stage import Stage
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.theme import Colour
from hanoi.ui.widgets import Kit


def arrow(kit: Kit, stage: Stage, move: Move, colour: Colour) -> None:
    """From the top of one peg to the top of another."""
    start, end, y = stage.x(move.source), stage.x(move.target), stage.peg_top - 12
    if start == end:  # A list can ask for that.
        start, end = start - 22, end + 22
    rise = max(10, min(abs(end - start) * 0.2, y - stage.ceiling - 4))
    sprite = sprites.arch(kit.px(end - start), kit.px(rise), kit.px(4.5), colour)
    kit.sprite(sprite, ((start + end) / 2, y - rise / 2))


def roles(kit: Kit, stage: Stage, call: Call) -> None:
    names = {call.source: tr("from (src)"), call.via: tr("via"), call.target: tr("to (dst)")}
    for peg, role in names.items():
        kit.text(role, stage.caption(peg), 18, kit.theme.accent, SEMIBOLD)


def outline(kit: Kit, stage: Stage, motion: Motion, position: str, disks: int) -> None:
    """Around the smallest `disks` disks, on whichever pegs they rest."""
    for peg in stage.pegs:
        own = [d for d in range(1, disks + 1) if position[d - 1] == peg and not motion.flying(d)]
        if own:
            top, bottom = (stage.disk(disk, motion.place(disk)) for disk in (own[0], own[-1]))
            box = bottom.union(top)
            kit.dashed(
                around((box.centerx, box.centery - 3), box.w + 16, box.h + 8), kit.theme.accent, 12
            )

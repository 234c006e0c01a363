"""What the coach and the Recursion panel draw on the board."""

from hanoi.core import Move
from hanoi.language.catalogue import say
from hanoi.recursion.trace import Call
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.motion import Motion
from hanoi.ui.drawing import sprites
from hanoi.ui.drawing.layout import around
from hanoi.ui.drawing.styles import LABEL
from hanoi.ui.drawing.theme import Colour
from hanoi.ui.widgets.kit import Kit


def arrow(kit: Kit, stage: Stage, move: Move, colour: Colour) -> None:
    """From the top of one peg to the top of another."""
    start, end, y = stage.x(move.source), stage.x(move.target), stage.peg_top - 12
    if start == end:  # A list can ask for that.
        start, end = start - 22, end + 22
    rise = max(10, min(abs(end - start) * 0.2, y - stage.ceiling - 4))
    sprite = sprites.arch(kit.px(end - start), kit.px(rise), kit.px(4.5), colour)
    kit.sprite(sprite, ((start + end) / 2, y - rise / 2))


def roles(kit: Kit, stage: Stage, call: Call) -> None:
    for peg, role in call.peg_roles.items():
        kit.text(say(role), stage.caption(peg), LABEL, kit.theme.accent)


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

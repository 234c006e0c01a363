"""The finished tower jumps for joy, and throws confetti."""

from math import pi, sin
from random import Random

from hanoi.ui.board.geometry import Stage
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around

SECONDS = 1.1
HOPS = 2
HOP_SHARE = 0.8  # Of the celebration's time. The rest is a pause before the card.
HIGHEST_HOP = 44
CONFETTI_PER_STAR = 28
CONFETTI_WIDTH = 9
SIDEWAYS_SPEED, UPWARD_SPEEDS, GRAVITY = 300, (160, 460), 900  # Units and seconds.


def hop(stage: Stage, place: Point, seconds: float) -> float:
    """How far a disk at `place` is lifted. The higher it lies, the higher it jumps."""
    progress = min(seconds / (SECONDS * HOP_SHARE), 1)
    height_share = (stage.floor - place[1]) / (stage.disks * stage.pitch)
    reach = min(stage.pitch * stage.disks * 0.25, HIGHEST_HOP)
    return reach * height_share * abs(sin(progress * HOPS * pi)) * (1 - progress / 2)


def draw_confetti(canvas: Canvas, origin: Point, seconds: float, stars: int) -> None:
    """One burst, which shrinks away by the celebration's end."""
    random, colours = Random(0), canvas.theme.disks  # The same pieces in every frame.
    size = CONFETTI_WIDTH * min(1, 4 * (1 - seconds / SECONDS))
    for piece in range(CONFETTI_PER_STAR * stars):
        x = origin[0] + random.uniform(-1, 1) * SIDEWAYS_SPEED * seconds
        y = origin[1] - random.uniform(*UPWARD_SPEEDS) * seconds + GRAVITY * seconds**2 / 2
        flutter = 0.3 + 0.7 * abs(sin(seconds * random.uniform(4, 10)))
        canvas.box(around((x, y), size, size * flutter), colours[piece % len(colours)], radius=2)

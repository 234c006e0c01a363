"""Animates a win: the finished tower hops, and confetti bursts from its top.

The argument `seconds` is the time since the celebration began.
"""

from math import pi, sin
from random import Random

from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around

SECONDS = 1.1  # The whole celebration lasts this long.

HOPS = 2
HOPPING_TIME_SHARE = 0.8  # The tower hops for this fraction of the time, and then rests.
HOP_SHARE_OF_TOWER = 0.25  # The top disk hops by this fraction of the tower's height.
MAX_HOP_HEIGHT = 44

CONFETTI_PER_STAR = 28
CONFETTI_WIDTH = 9
SHRINKING_TIME_SHARE = 0.25  # The confetti shrinks to nothing in this last fraction of the time.
# Speeds are in layout units per second.
SIDEWAYS_SPEED = 300
UPWARD_SPEEDS = (160, 460)
GRAVITY = 900
SPIN_SPEEDS = (4, 10)  # These are in radians per second.


def hop_height(geometry: BoardGeometry, centre: Point, seconds: float) -> float:
    """Return how far to lift the disk at `centre`. Disks near the top of the tower hop highest."""
    progress = min(seconds / (SECONDS * HOPPING_TIME_SHARE), 1)
    tower_height = geometry.disks * geometry.disk_thickness
    fraction_up_tower = (geometry.floor - centre[1]) / tower_height
    highest = min(tower_height * HOP_SHARE_OF_TOWER, MAX_HOP_HEIGHT) * fraction_up_tower
    damping = 1 - progress / 2
    return highest * abs(sin(progress * HOPS * pi)) * damping


def draw_confetti(canvas: Canvas, origin: Point, seconds: float, stars: int) -> None:
    """Draw confetti that was thrown from `origin`. A win with more stars gets more confetti."""
    random = Random(0)  # The fixed seed gives the same pieces in every frame.
    colours = canvas.theme.disks
    fraction_left = 1 - seconds / SECONDS
    width = CONFETTI_WIDTH * min(1, fraction_left / SHRINKING_TIME_SHARE)
    for piece in range(CONFETTI_PER_STAR * stars):
        x = origin[0] + random.uniform(-1, 1) * SIDEWAYS_SPEED * seconds
        y = origin[1] - random.uniform(*UPWARD_SPEEDS) * seconds + GRAVITY * seconds**2 / 2
        # A piece seems to spin, because its height swings between 30% and 100% of its width.
        angle = seconds * random.uniform(*SPIN_SPEEDS)
        height = width * (0.3 + 0.7 * abs(sin(angle)))
        canvas.box(around((x, y), width, height), colours[piece % len(colours)], radius=2)

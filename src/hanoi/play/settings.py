"""What the user has chosen."""

from dataclasses import dataclass
from fractions import Fraction

PANELS = ("none", "moves", "recursion", "map")
TEXT_SIZES = (100, 112, 125)  # Per cent.
SLOWEST_SPEED = 1000  # Milliseconds a move.
NAME_LENGTH = 24
MIN_WINDOW = (800, 560)
MAX_WINDOW = (4096, 2400)


@dataclass
class Settings:
    """Every choice that is remembered. The names are stored, so they must not change."""

    language: str | None = None  # None follows the system.
    speed: Fraction = Fraction(500)  # Milliseconds a move.
    panel: str = "moves"
    theme: str = "light"
    sound: bool = True
    text_size: int = 100
    reduced_motion: bool = False
    name: str = ""
    to_go: bool = True
    window: tuple[int, int] | None = None

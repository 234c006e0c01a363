"""What the user has chosen."""

from dataclasses import dataclass
from fractions import Fraction

TABS = ("play", "journey", "code")
PANELS = ("none", "moves", "map")
CODE_LANGUAGES = {"python": "Python", "java": "Java", "c": "C", "dart": "Dart"}
TEXT_SIZES = (100, 112, 125)  # Per cent.
NORMAL_SPEED, SLOWEST_SPEED = 500, 1000  # Milliseconds a move.
NAME_LENGTH = 24
MOST_LIFTS_EXPLAINED = 3
MIN_WINDOW = (800, 560)
MAX_WINDOW = (4096, 2400)


@dataclass
class Settings:
    """Every choice that is remembered. The names are stored, so they must not change."""

    language: str | None = None  # None follows the system.
    second_language: str = "zh"  # The last one besides English.
    speed: Fraction = Fraction(NORMAL_SPEED)
    place: str = "play"
    panel: str = "none"
    code_language: str = "python"
    theme: str = "light"
    sound: bool = True
    text_size: int = 100
    reduced_motion: bool = False
    coach: bool = False  # Show the moves to go and the detours in a game by hand.
    show_clock: bool = True
    name: str = ""
    was_asked_name: bool = False
    has_moved: bool = False  # A disk by hand, ever.
    has_won: bool = False  # A game in Play, ever.
    lifts_explained: int = 0  # After a press on a disk that lies under others.
    has_seen_journey: bool = False
    window: tuple[int, int] | None = None  # Its size while it is not maximised.
    maximised: bool = False

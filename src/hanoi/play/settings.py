"""Defines the settings that are remembered between runs, and the values that they may have."""

from dataclasses import dataclass
from fractions import Fraction
from unicodedata import category, normalize

TABS = ("play", "journey", "code")
PANELS = ("none", "moves", "map")
CODE_LANGUAGES = {"python": "Python", "java": "Java", "c": "C", "dart": "Dart"}
TEXT_SIZES = (100, 112, 125)  # These are percentages of the normal size.
NORMAL_MILLISECONDS_A_MOVE = Fraction(500)
MOST_MILLISECONDS_A_MOVE = 1000
NAME_LENGTH = 40
MOST_LIFTS_EXPLAINED = 3  # The player is told this many times that only the top disk can move.
MIN_WINDOW = (800, 560)
MAX_WINDOW = (4096, 2400)
_UNPRINTABLE_CATEGORIES = ("Cc", "Cs")  # In Unicode, these are control characters and surrogates.
# Each player has their own value of these settings. All players share the others.
PLAYER_SETTINGS = (
    "name",
    "was_asked_name",
    "has_moved",
    "has_won",
    "lifts_explained",
    "has_seen_journey",
    "last_level",
    "has_seen_a_win",
)


@dataclass
class Settings:
    """Holds the user's choices. The names of the fields are stored, so they must not change."""

    language: str | None = None  # None means the language of the operating system.
    second_language: str = "zh"  # This is the last language used, other than English.
    speed: Fraction = NORMAL_MILLISECONDS_A_MOVE  # This is the time per move, so less is faster.
    tab: str = "play"  # This is the open tab, one of TABS.
    panel: str = "none"  # This is the panel beside the board, one of PANELS.
    code_language: str = "python"
    theme: str = "light"
    sound: bool = True
    text_size: int = 100
    reduced_motion: bool = False
    coach: bool = False  # The moves left and the wasted moves are shown during play.
    show_clock: bool = True
    name: str = ""
    was_asked_name: bool = False  # The game has asked the player for a name.
    has_moved: bool = False  # The player has moved a disk by hand at least once.
    has_won: bool = False  # The player has won at least one game on the Play screen.
    lifts_explained: int = 0  # This counts how often the player was told to lift only the top disk.
    has_seen_journey: bool = False
    last_level: str = ""  # This is the id of the level in which the player last did something.
    has_seen_a_win: bool = False  # The dialog for a win on the Play screen has been shown.
    window: tuple[int, int] | None = None  # This is the window's size when it is not maximised.
    maximised: bool = False


def tidy_name(typed: str) -> str:
    """Return a name on one line, without control characters, and cut to NAME_LENGTH."""
    one_line = _with_single_spaces(normalize("NFC", typed))
    name = "".join(letter for letter in one_line if category(letter) not in _UNPRINTABLE_CATEGORIES)
    return _with_single_spaces(name[:NAME_LENGTH])


def _with_single_spaces(text: str) -> str:
    return " ".join(text.split())

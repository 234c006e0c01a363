"""A place is one screen of the window. This file has what all of them answer to, and their list."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Flag, auto
from importlib import import_module
from typing import Any, NamedTuple

from pygame import FRect

from hanoi.ui.board.view import BoardView
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit

# Each is a class in the file of that name in `places`, which is loaded when it is first opened.
SCREENS = {
    "play": ("play.play_screen", "PlayScreen"),
    "code": ("code.textbook_screen", "TextbookScreen"),
    "tower": ("code.demonstration_screen", "DemonstrationScreen"),
    "program": ("code.program_screen", "ProgramScreen"),
    "classroom": ("marking.class_screen", "ClassScreen"),
    "student": ("marking.student_screen", "StudentScreen"),
    "journey": ("journey.map_screen", "JourneyMapScreen"),
    "level": ("journey.puzzle_screen", "PuzzleScreen"),
    "workshop": ("journey.tile_screen", "TileScreen"),
    "writing": ("journey.writing_screen", "WritingScreen"),
    "certificate": ("journey.certificate_screen", "CertificateScreen"),
}

Commands = dict[str, Command | None]  # By an action's id. None disables it for now.


class Changed(Flag):
    """What has changed since the last frame."""

    NOTHING = 0
    CLOCK = auto()
    MOTION = auto()  # Something on the board is in flight, or fades.
    POSITION = auto()  # Playback has made a move.
    EVERYTHING = auto()


class Cost(NamedTuple):
    """What an action would take from the player. Its button shows that beforehand."""

    stars: int
    words: str


class Part(NamedTuple):
    """A piece of a place. It is laid out again when what it `follows` changes, or everything."""

    name: str
    rect: FRect
    fill: Callable[[Kit, FRect], None]  # It gets a copy of `rect`, to cut up.
    follows: Changed = Changed.POSITION


class Screen(ABC):
    """Owns one screen's state. It is made with the window's `State`, and what `open_place` got."""

    tab: str  # The one in the top bar that is lit: "play", "journey" or "code".
    waits_behind_its_tab = True  # Otherwise it ends when it is left.
    board: BoardView[Any] | None = None
    own_keys: Mapping[str, str] = {}  # Further chords for some actions, by chord.

    @abstractmethod
    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        """Return its parts from back to front, which is also the order of Tab."""

    @property
    @abstractmethod
    def title(self) -> str:
        """The window's."""

    @property
    def resting_focus(self) -> str:
        """The id of the control that has the focus at first, and after a click."""
        return ""

    def commands(self) -> Commands:
        """Return what each of its actions does now. Those that work everywhere need no entry."""
        return {}

    def costs(self) -> dict[str, Cost]:
        """Return those of its actions that have one now, by their ids."""
        return {}

    def use_key(self, chord: str) -> bool:
        """Return whether it has used a key. It is asked before the actions, but not in a dialog."""
        return False

    def escape(self) -> bool:
        """Esc has nothing else to close. Return whether it has left this place."""
        return False

    def expect_a_letter(self) -> bool:
        """A letter is about to be typed. Return whether it has opened a field for it."""
        return False

    def tick(self, seconds: float) -> Changed:
        """Let time pass, and say what that has changed."""
        return Changed.NOTHING

    @property
    def needs_frames(self) -> bool:
        """Whether it needs every frame."""
        return False

    def catch_up(self) -> None:
        """Follow whatever the last command did."""

    def enter(self) -> None:
        """It has come into view, or the window has come to the front."""

    def close(self) -> None:
        """End whatever it has started."""


def new_screen(name: str, *arguments: object) -> Screen:
    module, class_name = SCREENS[name]
    place: Screen = getattr(import_module(f"hanoi.ui.screens.{module}"), class_name)(*arguments)
    return place

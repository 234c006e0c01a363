"""Defines `Screen`, the base class of everything that can fill the window.

A screen divides the window into named rectangles, its parts, such as the top bar and the board. In
each frame the renderer calls `lay_out`, and then has each part draw itself on a `Kit`, which is a
canvas that also collects buttons and other controls.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from pygame import FRect

from hanoi.play.session import Session
from hanoi.ui.board.view import BoardView, placeholder_board
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit

if TYPE_CHECKING:
    from hanoi.ui.shell.navigator import Navigator

# This maps the id of an action to what the action does now. None disables the action.
Commands = dict[str, Command | None]


class Changed(IntEnum):
    """Says how much has changed since the last frame. Use `max` to combine two values."""

    NOTHING = 0
    ANIMATION = 1  # A disk or the clock has moved on. A screen reader is not told of that.
    EVERYTHING = 2


class Cost(NamedTuple):
    """Describes the stars that an action would cost the player, for its button to show."""

    stars: int
    words: str


class Part(NamedTuple):
    """A part is a rectangle of a screen, together with the function that fills it."""

    name: str
    rect: FRect
    fill: Callable[[Kit, FRect], None]  # It is given a copy of `rect`, which it may cut up.


class Screen(ABC):
    """A screen fills the window. A subclass overrides only the hooks that it needs."""

    tab: str  # This tab of the top bar is highlighted: "play", for example.
    stays_open_when_left = True  # If false, the screen is closed as soon as it is left.
    # These keys work only on this screen. Each is mapped to the id of an action.
    extra_shortcuts: Mapping[str, str] = {}

    def __init__(self, navigator: Navigator, board: BoardView[Any] | None = None) -> None:
        """Without a `board`, a placeholder is made, so that the shell can always assume one."""
        self.navigator = navigator
        self.board: BoardView[Any] = board or placeholder_board(navigator.settings)
        self.session: Session = self.board.session

    @abstractmethod
    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        """Return the parts from back to front, which is also the order of the Tab key."""

    @property
    @abstractmethod
    def title(self) -> str:
        """Return the title of the window."""

    @property
    def default_focus(self) -> str:
        """Return the id of the control that has the focus at first, and after a click."""
        return ""

    def commands(self) -> Commands:
        """Return what each action does now. An action that works everywhere needs no entry."""
        return {}

    def costs(self) -> dict[str, Cost]:
        """Return the cost of each action that would cost stars now, by the action's id."""
        return {}

    def use_key(self, chord: str) -> bool:
        """Handle a key such as "ctrl+z" before the shortcuts see it. Return whether it was used.

        This is not called while a dialog is open.
        """
        return False

    def escape(self) -> bool:
        """Go back one step for Esc, if this screen can. Return whether it did."""
        return False

    def prepare_for_typing(self) -> bool:
        """Open a field early, if the user starts to type before it is shown. Say if we did."""
        return False

    def tick(self, seconds: float) -> Changed:
        """Let time pass, and return how much of the screen has changed."""
        return Changed.NOTHING

    @property
    def needs_frames(self) -> bool:
        """Return whether something is under way, so that the loop must not slow down."""
        return False

    def sync(self) -> None:
        """Update whatever depends on the session. This is called after every change."""

    def enter(self) -> None:
        """This is called when the screen comes into view, or the window comes to the front."""

    def close(self) -> None:
        """Stop any programs and threads that the screen has started."""

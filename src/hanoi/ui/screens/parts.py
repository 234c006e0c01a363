"""What a screen is made of."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from hanoi.ui.board.geometry import Stage
from hanoi.ui.drawing.layout import inset
from hanoi.ui.state import State
from hanoi.ui.widgets.kit import Kit

PORTRAIT = 1.1  # A window at least this much higher than wide stacks its parts.
TALLEST_PLAYFIELD = 0.95  # Of its width.


class Part(NamedTuple):
    """A piece of a screen, which is drawn again only if a changed region touches it."""

    name: str
    rect: FRect
    draw: Callable[[Kit, State, FRect], None]  # It gets a copy of `rect`, to cut up.
    overhang: float = 0  # How far beyond `rect` it may paint.

    def touches(self, region: FRect) -> bool:
        return inset(self.rect, -self.overhang, -self.overhang).colliderect(region)


class Layout(NamedTuple):
    """A screen in one window size."""

    parts: list[Part]  # From back to front, which is also the order of Tab.
    stage: Stage | None  # None on a screen without a board.
    under_top_bar: FRect  # All that playback changes.
    playfield: FRect  # All that a moving disk can cover.
    clock: FRect  # All that a new second changes.


def is_portrait(area: FRect) -> bool:
    return area.h >= area.w * PORTRAIT


def with_height_to_spare(area: FRect) -> FRect:
    """The middle of an area that is higher than a board and its words can use."""
    return inset(area, 0, max(0, area.h - area.w * TALLEST_PLAYFIELD) / 2)

"""What every place and widget is laid out with. It needs no surface, and draws nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from pygame import FRect

from hanoi.ui.drawing.canvas import Canvas, Ruler
from hanoi.ui.drawing.theme import Colour, Theme, mix
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.widgets.controls import Control, Controls

HOVER_TINT, PRESS_TINT = 0.07, 0.16

P = ParamSpec("P")


def _drawn_later(
    draw: Callable[Concatenate[Canvas, P], None],
) -> Callable[Concatenate[Kit, P], None]:
    """Turn one of the canvas's methods into one of the kit's, which only notes the call."""

    def note(kit: Kit, /, *arguments: P.args, **options: P.kwargs) -> None:
        # Laying out goes on cutting a rectangle up.
        kept: Any = [value.copy() if isinstance(value, FRect) else value for value in arguments]
        kit.draw_later(lambda canvas: draw(canvas, *kept, **options))

    return note


class Kit(Ruler):
    """Owns what one part of the window has laid out: its controls, and the strokes that draw it.

    `controls` tells what is hovered and focused. Laying out only reads it.
    """

    def __init__(self, viewport: Viewport, theme: Theme, controls: Controls) -> None:
        super().__init__(viewport.pixels_per_unit)
        self.area = viewport.area
        self.theme = theme
        self.controls = controls
        self.added: list[Control] = []
        self._strokes: list[Callable[[Canvas], object]] = []

    def add(self, control: Control) -> None:
        self.added.append(control)

    def draw_later(self, stroke: Callable[[Canvas], object]) -> None:
        self._strokes.append(stroke)

    def draw_on(self, canvas: Canvas) -> None:
        for stroke in self._strokes:
            stroke(canvas)

    def tinted(self, id: str, colour: Colour) -> Colour:
        """Return `colour` as it looks on that control now: plain, hovered or pressed."""
        if self.controls.hover != id:
            return colour
        tint = PRESS_TINT if self.controls.pressed == id else HOVER_TINT
        return mix(colour, self.theme.ink, tint)

    box = _drawn_later(Canvas.box)
    outline = _drawn_later(Canvas.outline)
    shadow = _drawn_later(Canvas.shadow)
    dim = _drawn_later(Canvas.dim)
    circle = _drawn_later(Canvas.circle)
    line = _drawn_later(Canvas.line)
    icon = _drawn_later(Canvas.icon)
    text = _drawn_later(Canvas.text)
    paragraph = _drawn_later(Canvas.paragraph)

"""What every widget and screen draws with."""

from pygame import Surface

from hanoi.ui.drawing.canvas import Canvas
from hanoi.ui.drawing.theme import Colour, Theme, mix
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.widgets.controls import Control, Controls

HOVER_TINT, PRESS_TINT = 0.07, 0.16


class Kit(Canvas):
    """A canvas with a theme, which collects the controls that are drawn on it.

    `controls` tells what is hovered and focused. Drawing only reads it.
    """

    def __init__(
        self, surface: Surface, viewport: Viewport, theme: Theme, controls: Controls
    ) -> None:
        super().__init__(surface, viewport.pixels_per_unit)
        self.area = viewport.area
        self.theme = theme
        self.controls = controls
        self._added: list[Control] = []

    def add(self, control: Control) -> None:
        self._added.append(control)

    def take_controls(self) -> list[Control]:
        """Those added since the last call."""
        added, self._added = self._added, []
        return added

    def tinted(self, id: str, colour: Colour) -> Colour:
        """`colour` as it looks on that control now: plain, hovered or pressed."""
        if self.controls.hover != id:
            return colour
        tint = PRESS_TINT if self.controls.pressed == id else HOVER_TINT
        return mix(colour, self.theme.ink, tint)

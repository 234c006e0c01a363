"""Draws the screen, the banner, the dialog and the tooltip on a surface. It needs no window.

A frame is made in two stages. Laying out gives each part a new `Kit`, which collects the part's
controls and its strokes (drawing instructions). Drawing then paints only those strokes that
differ from the last frame's.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pygame import Surface

from hanoi.ui.screens.parts import banner_card
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import theme
from hanoi.ui.toolkit.drawing.strokes import Layers, paint
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets import overlay
from hanoi.ui.toolkit.widgets.controls import Control
from hanoi.ui.toolkit.widgets.dialog import Dialog
from hanoi.ui.toolkit.widgets.kit import Kit


def draw_frame(surface: Surface, navigator: Navigator) -> None:
    """Draw one whole frame, as a window of the surface's size would show it."""
    renderer = Renderer(navigator)
    text_size = navigator.settings.text_size
    renderer.lay_out(Viewport.of(surface.size, point_size=surface.size, text_size=text_size))
    renderer.draw(surface)


class Renderer:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self.kits: list[Kit] = []  # These hold the last layout, from back to front.
        self._painted: Layers = []

    def lay_out(self, viewport: Viewport) -> None:
        """Lay everything out anew, and hand the controls to `navigator.controls`."""
        navigator = self._navigator
        self.kits = []
        with self._layer(viewport, "sky") as kit:
            kit.gradient(kit.theme.sky, kit.theme.ground)
        for part in navigator.screen.lay_out(viewport.area, viewport.pixels_per_unit):
            with self._layer(viewport, part.name) as kit:
                part.fill(kit, part.rect.copy())
        with self._layer(viewport, "banner") as kit:
            banner_card.draw(kit, navigator.banner)

        controls = [control for kit in self.kits for control in kit.added_controls]
        if dialog := navigator.dialog:
            with self._layer(viewport, "dialog") as kit:
                dialog.lay_out(kit)
            controls = self._usable_behind(dialog, controls) + kit.added_controls
        navigator.controls.all = controls
        # The focus ring and the tooltip come last, because they depend on the controls.
        with self._layer(viewport, "overlay") as kit:
            overlay.draw(kit)

    def draw(self, surface: Surface) -> None:
        """Paint the last layout, wherever it differs from what was last painted."""
        layers = [kit.strokes for kit in self.kits]
        paint(surface, layers, self._painted)
        self._painted = layers

    def invalidate(self) -> None:
        """Make the next `draw` paint everything, because the surface may have been cleared."""
        self._painted = []

    @contextmanager
    def _layer(self, viewport: Viewport, name: str) -> Iterator[Kit]:
        """Provide an empty kit to fill, and then put it in front of the earlier ones."""
        kit = Kit(viewport, theme.load(self._navigator.settings.theme), self._navigator.controls)
        yield kit
        kit.add_text_controls(name)  # These let a screen reader reach the plain text.
        self.kits.append(kit)

    def _usable_behind(self, dialog: Dialog, controls: list[Control]) -> list[Control]:
        """Return the screen's controls that can still be clicked while a dialog is open."""
        # With a screen reader, every dialog is treated as modal. Its user could not tell the
        # dialog's controls from those behind it.
        if dialog.is_modal or self._navigator.controls.screen_reader_is_on:
            return []
        return [replace(control, focusable=False) for control in controls]

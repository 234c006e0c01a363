"""Lays the place, a dialog and the overlay out, and draws them on a surface. It needs no window."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect, Surface

from hanoi.ui.screens.parts import trouble
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Part
from hanoi.ui.toolkit.drawing import theme
from hanoi.ui.toolkit.drawing.strokes import Layers, paint
from hanoi.ui.toolkit.drawing.viewport import Viewport
from hanoi.ui.toolkit.widgets import overlay
from hanoi.ui.toolkit.widgets.kit import Kit


def draw_frame(surface: Surface, state: Navigator) -> None:
    """Draw one whole picture of the state, as a window of the surface's size would show it."""
    frame = Renderer(state)
    frame.lay_out(Viewport.of(surface.size, surface.size, state.settings.text_size))
    frame.draw(surface)


class Renderer:
    """Owns each part as it was last laid out, and the picture that was last painted."""

    def __init__(self, state: Navigator) -> None:
        self._state = state
        self._kits: dict[str, Kit] = {}
        self._painted: Layers = []

    @property
    def kits(self) -> list[Kit]:
        """From back to front."""
        return list(self._kits.values())

    def lay_out(self, viewport: Viewport, changed: Changed = Changed.EVERYTHING) -> None:
        """Lay out the parts that follow what has changed, and publish the controls."""
        state, earlier, self._kits = self._state, self._kits, {}

        def add_kit(name: str, fill: Callable[..., None], *arguments: object) -> None:
            kit = Kit(viewport, theme.load(state.settings.theme), state.controls)
            fill(kit, *arguments)
            kit.add_texts(name)
            self._kits[name] = kit

        sky = Part("sky", viewport.area, _add_sky, follows=Changed.NOTHING)
        for part in sky, *state.place.lay_out(viewport.area, viewport.pixels_per_unit):
            if changed & (part.follows | Changed.EVERYTHING) or part.name not in earlier:
                add_kit(part.name, part.fill, part.rect.copy())
            else:
                self._kits[part.name] = earlier[part.name]
        add_kit("trouble", trouble.add, state)
        controls = [control for kit in self.kits for control in kit.added]
        if state.dialog:
            # By ear, it could not be told which controls lie behind it.
            behind = [] if state.dialog.is_modal or state.controls.are_read_aloud else controls
            controls = [replace(control, focusable=False) for control in behind]
            add_kit("dialog", state.dialog.lay_out)
            controls += self._kits["dialog"].added
        state.controls.all = controls
        add_kit("overlay", overlay.add)

    def draw(self, surface: Surface) -> None:
        """Paint what has been laid out, where it differs from what was last painted."""
        layers = [kit.strokes for kit in self.kits]
        paint(surface, layers, self._painted)
        self._painted = layers

    def forget_the_picture(self) -> None:
        """The surface may have lost it, so the next one is painted whole."""
        self._painted = []


def _add_sky(kit: Kit, window: FRect) -> None:
    kit.gradient(kit.theme.sky, kit.theme.ground)

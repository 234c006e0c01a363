"""Lays the place, a dialog and the overlay out, and draws them on a surface. It needs no window."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect, Surface

from hanoi.ui.drawing import theme
from hanoi.ui.drawing.canvas import Canvas
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.parts import trouble
from hanoi.ui.place import Changed
from hanoi.ui.state import State
from hanoi.ui.widgets import overlay
from hanoi.ui.widgets.kit import Kit


def draw_frame(surface: Surface, state: State) -> None:
    """Draw one whole picture of the state, as a window of the surface's size would show it."""
    frame = Frame(state)
    frame.lay_out(Viewport.of(surface.size, surface.size, state.settings.text_size))
    frame.draw(surface)


class Frame:
    """Owns each part as it was last laid out, so that a part can stay as it is."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._parts: dict[str, Kit] = {}
        self._to_draw: list[Kit] = []
        self._region = FRect()

    def lay_out(self, viewport: Viewport, changed: Changed = Changed.EVERYTHING) -> None:
        """Lay out all that lies in the changed regions, and publish the controls."""
        state = self._state
        layout = state.place.lay_out(viewport.area, viewport.pixels_per_unit)
        if layout.stage:
            state.board.stand_on(layout.stage, layout.regions[Changed.PLAYFIELD])
        first, *others = (layout.regions.get(region, viewport.area) for region in changed)
        self._region, self._to_draw = first.unionall(others), []

        def laid_out(name: str, fill: Callable[..., None], *arguments: object) -> Kit:
            kit = Kit(viewport, theme.load(state.settings.theme), state.controls)
            fill(kit, *arguments)
            kit.add_texts(name)
            self._to_draw.append(kit)
            return kit

        for part in layout.parts:
            if part.touches(self._region) or part.name not in self._parts:
                self._parts[part.name] = laid_out(part.name, part.fill, part.rect.copy())
        controls = [control for part in layout.parts for control in self._parts[part.name].added]
        controls += laid_out("trouble", trouble.add, state).added
        if state.dialog:
            # By ear, it could not be told which controls lie behind it.
            behind = [] if state.dialog.is_modal or state.controls.are_read_aloud else controls
            controls = [replace(control, focusable=False) for control in behind]
            controls += laid_out("dialog", state.dialog.lay_out).added
        state.controls.all = controls
        laid_out("overlay", overlay.add)

    def draw(self, surface: Surface) -> None:
        """Draw what has just been laid out. The rest of the surface stays as it is."""
        last = self._to_draw[-1]
        canvas = Canvas(surface, last.scale, last.theme)
        with canvas.clipped(self._region):
            canvas.gradient(last.area, last.theme.sky, last.theme.ground)
            for kit in self._to_draw:
                kit.draw_on(canvas)

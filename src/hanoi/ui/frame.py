"""Puts the screen, a dialog and the overlay together on a surface. It needs no window."""

from collections.abc import Collection

from pygame import Surface

from hanoi.ui.drawing import theme
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.screens import play
from hanoi.ui.screens.play import Part
from hanoi.ui.state import State
from hanoi.ui.widgets import overlay
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit

EVERY_PART = frozenset(Part)


def draw_frame(surface: Surface, state: State) -> None:
    """One whole picture of the state, as a window of the surface's size would show it."""
    viewport = Viewport.of(surface.size, surface.size, state.settings.text_size)
    Frame(state).show(surface, viewport)


class Frame:
    """Owns each part's controls as last drawn, so that a part can stay as it is."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._controls_of: dict[Part, list[Control]] = {}

    def show(
        self, surface: Surface, viewport: Viewport, parts: Collection[Part] = EVERY_PART
    ) -> None:
        """Bring the state up to date for this viewport, draw it, and publish its controls."""
        state = self._state
        kit = Kit(surface, viewport, theme.load(state.settings.theme), state.controls)
        layout = play.lay_out(kit, state)
        play.update(state, layout)
        if state.dialog:
            state.dialog.update()
        state.controls.all = self._draw(kit, layout, parts)
        overlay.draw(kit)

    def _draw(self, kit: Kit, layout: play.Layout, parts: Collection[Part]) -> list[Control]:
        state = self._state
        for part in Part:
            if part in parts or self._something_lies_across_parts:
                play.draw(kit, state, layout, part)
                self._controls_of[part] = kit.take_controls()
        if state.dialog:
            state.dialog.draw(kit)
            return kit.take_controls()
        return [control for part in play.TAB_ORDER for control in self._controls_of[part]]

    @property
    def _something_lies_across_parts(self) -> bool:
        state, controls = self._state, self._state.controls
        return bool(state.dialog or state.drag or controls.focus_visible or controls.with_tooltip)

"""Puts the screen, a dialog and the overlay together on a surface. It needs no window."""

from dataclasses import replace

from pygame import FRect, Surface

from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.scene import disk_targets
from hanoi.ui.drawing import space, theme
from hanoi.ui.drawing.layout import cut_top
from hanoi.ui.drawing.viewport import Viewport
from hanoi.ui.screens import code, journey, level, play
from hanoi.ui.screens.parts import Layout
from hanoi.ui.state import Screen, State
from hanoi.ui.widgets import overlay
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit

SCREENS = {
    Screen.PLAY: play.lay_out,
    Screen.CODE: code.lay_out,
    Screen.PROGRAM: code.lay_out,
    Screen.MAP: journey.lay_out,
    Screen.LEVEL: level.lay_out,
}


def draw_frame(surface: Surface, state: State) -> None:
    """One whole picture of the state, as a window of the surface's size would show it."""
    viewport = Viewport.of(surface.size, surface.size, state.settings.text_size)
    frame = Frame(state)
    frame.draw(surface, viewport, frame.prepare(viewport), viewport.area)


class Frame:
    """Owns each part's controls as last drawn, so that a part can stay as it is."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._controls_of: dict[str, list[Control]] = {}

    def prepare(self, viewport: Viewport) -> Layout:
        """Lay the screen out, and bring up to date what depends on that or is only for show."""
        state, session = self._state, self._state.session
        layout = SCREENS[state.screen](state, viewport.area, viewport.pixels_per_unit)
        if layout.stage:
            self._send_disks_to_their_places(layout.stage, layout.playfield)
        if state.shows_panel and state.settings.panel == "map":
            state.trail.follow(session.timeline)
        if state.dialog:
            state.dialog.update()
        return layout

    def _send_disks_to_their_places(self, stage: Stage, playfield: FRect) -> None:
        state, session, drag = self._state, self._state.session, self._state.drag
        held = session.held_disks
        if drag and held:  # A disk outside the playfield would not be wiped away as it flies back.
            room = playfield.copy()
            cut_top(room, (len(held) - 1) * stage.pitch + space.LARGE)
            drag = stage.bounds(held[-1], drag).clamp(room).center
        targets, dragged = disk_targets(session, stage, drag), held if drag else range(0)
        state.motion.follow(
            stage, targets, dragged, session.block, still=state.settings.reduced_motion
        )

    def draw(self, surface: Surface, viewport: Viewport, layout: Layout, region: FRect) -> None:
        """Draw all that lies in `region`, and publish the controls. The rest stays as it is."""
        state = self._state
        kit = Kit(surface, viewport, theme.load(state.settings.theme), state.controls)
        with kit.clipped(region):
            kit.gradient(kit.area, kit.theme.sky, kit.theme.ground)
            for part in layout.parts:
                if part.touches(region) or part.name not in self._controls_of:
                    part.draw(kit, state, part.rect.copy())
                    self._controls_of[part.name] = kit.take_controls()
            controls = [c for part in layout.parts for c in self._controls_of[part.name]]
            if state.dialog:
                state.dialog.draw(kit)
                behind = [] if state.dialog.is_modal else controls
                controls = [replace(c, focusable=False) for c in behind] + kit.take_controls()
            state.controls.all = controls
            overlay.draw(kit)

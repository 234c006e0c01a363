"""Puts the views together into one frame."""

from collections.abc import Collection
from enum import Enum, auto
from importlib import import_module

from pygame import FRect

from hanoi.ui.controls import Control
from hanoi.ui.layout import cut_bottom, cut_right
from hanoi.ui.motion import Motion
from hanoi.ui.stage import stage_for
from hanoi.ui.state import State
from hanoi.ui.views import board, header, message, panel, transport
from hanoi.ui.widgets import Kit


class Part(Enum):
    """In the order that Tab visits them."""

    HEADER = auto()
    BOARD = auto()
    TRANSPORT = auto()
    PANEL = auto()


WHOLE = frozenset(Part)


class Screen:
    def __init__(self, state: State, motion: Motion) -> None:
        self._state = state
        self._motion = motion
        self._controls: dict[Part, list[Control]] = {}
        self._below_header = FRect()

    def draw(self, kit: Kit, parts: Collection[Part] = WHOLE) -> None:
        """Parts that are not named stay as they are, unless something lies across them."""
        state, controls = self._state, kit.controls
        if state.dialog or state.drag or controls.focus_visible or controls.tipped():
            parts = WHOLE
        self._draw_parts(kit, parts)
        controls.all = [control for part in Part for control in self._controls[part]]
        if state.dialog:  # Each is a module, loaded on first use to keep the start quick.
            import_module(f"hanoi.ui.dialogs.{state.dialog.name.lower()}").draw(kit, state)
            if not controls.focused:
                usable = [c.id for c in controls.all if c.focusable and c.id != "close"]
                controls.focus = "again" if "again" in usable else next(iter(usable), "")
        kit.overlay()

    def _draw_parts(self, kit: Kit, parts: Collection[Part]) -> None:
        state, motion = self._state, self._motion

        def begin(part: Part) -> bool:
            if part in parts:
                kit.controls.all = self._controls[part] = []
            return part in parts

        if begin(Part.HEADER):
            self._below_header = kit.area.copy()
            header.draw(kit, state, self._below_header)
        area, puzzle, trace = self._below_header.copy(), state.session.game.puzzle, state.trace()
        if trace and motion.carrying:
            trace = state.debugger.carrying() or trace
        bar = cut_bottom(area, transport.HEIGHT)
        side = cut_right(area, panel.width(state, area))
        if begin(Part.TRANSPORT):
            transport.draw(kit, state, bar)
        if begin(Part.PANEL) and side.w:
            panel.draw(kit, state, side, trace)
        if begin(Part.BOARD):
            stage = stage_for(area, puzzle, kit.scale, blocks=state.settings.panel == "recursion")
            kit.surface.set_clip(None if state.drag else kit.pixels(area))
            board.draw(kit, state, stage, motion, trace)
            message.draw(kit, state, stage, trace)
            board.draw_disks(kit, state, stage, motion, trace)
            kit.surface.set_clip(None)

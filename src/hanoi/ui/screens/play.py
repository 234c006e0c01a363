"""The main screen: where its parts lie, and which function draws each."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from hanoi.ui.board import scene
from hanoi.ui.board.geometry import Stage, stage_for
from hanoi.ui.drawing.layout import cut_bottom, cut_right, cut_top
from hanoi.ui.screens import header, message, panel, transport
from hanoi.ui.state import State
from hanoi.ui.widgets.kit import Kit


class Part(Enum):
    """What can be redrawn alone. The board comes last, since a dragged disk passes over all."""

    HEADER = auto()
    TRANSPORT = auto()
    PANEL = auto()
    BOARD = auto()


TAB_ORDER = Part.HEADER, Part.BOARD, Part.TRANSPORT, Part.PANEL


class Layout(NamedTuple):
    header: FRect
    transport: FRect
    panel: FRect
    stage: Stage


def lay_out(kit: Kit, state: State) -> Layout:
    area = kit.area.copy()
    top = cut_top(area, header.height(kit, state))
    bottom = cut_bottom(area, transport.HEIGHT)
    side = cut_right(area, panel.width(state, area))
    carries_blocks = state.settings.panel == "recursion"
    stage = stage_for(area, state.session.game.puzzle, kit.scale, blocks=carries_blocks)
    return Layout(top, bottom, side, stage)


def update(state: State, layout: Layout) -> None:
    """Send the disks to where they now belong, and extend the map's trail."""
    targets = scene.disk_targets(state.session, layout.stage, state.drag)
    dragged = state.session.held_disk if state.drag else 0
    state.motion.follow(layout.stage, targets, dragged, still=state.settings.reduced_motion)
    if state.settings.panel == "map":
        state.trail.follow(state.session.timeline)


def draw(kit: Kit, state: State, layout: Layout, part: Part) -> None:
    if part is Part.HEADER:
        header.draw(kit, state, layout.header.copy())
    elif part is Part.TRANSPORT:
        transport.draw(kit, state, layout.transport.copy())
    elif part is Part.PANEL and layout.panel.w:
        panel.draw(kit, state, layout.panel.copy(), state.trace)
    elif part is Part.BOARD:
        stage, trace = layout.stage, state.trace
        kit.surface.set_clip(None if state.drag else kit.pixels(stage.area))
        scene.draw(kit, state.session, stage, state.motion, trace)
        message.draw(kit, state, stage, trace)
        scene.draw_disks(kit, state.session, stage, state.motion, trace)
        kit.surface.set_clip(None)

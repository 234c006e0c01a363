"""Puts the views together into one frame."""

from importlib import import_module

from hanoi.ui.layout import cut_bottom, cut_right
from hanoi.ui.motion import Motion
from hanoi.ui.stage import stage_for
from hanoi.ui.state import State
from hanoi.ui.views import board, header, message, panel, transport
from hanoi.ui.widgets import Kit


def draw(kit: Kit, state: State, motion: Motion) -> None:
    controls, area, puzzle = kit.controls, kit.area.copy(), state.session.game.puzzle
    controls.all = []
    header.draw(kit, state, area)
    bar = cut_bottom(area, transport.HEIGHT)
    side = cut_right(area, panel.width(state, area))
    stage = stage_for(area, puzzle, kit.scale, blocks=state.settings.panel == "recursion")
    trace = state.trace()
    if trace and motion.carrying:
        trace = state.debugger.carrying() or trace
    board.draw(kit, state, stage, motion, trace)
    message.draw(kit, state, stage, trace)
    transport.draw(kit, state, bar)
    if side.w:
        panel.draw(kit, state, side, trace)
    board.draw_disks(kit, state, stage, motion, trace)
    if state.dialog:  # Each is a module, loaded on first use to keep the start quick.
        import_module(f"hanoi.ui.dialogs.{state.dialog.name.lower()}").draw(kit, state)
    if state.dialog and not controls.focused:
        usable = [control.id for control in controls.all if control.focusable]
        first = "again" if "again" in usable else next((id for id in usable if id != "close"), "")
        controls.focus = first
    kit.overlay()


def draw_clock(kit: Kit, state: State) -> bool:
    """Redraws only the header, unless something may lie over it. Returns whether it did."""
    controls = kit.controls
    if state.dialog or state.drag or controls.focus_visible or controls.tipped():
        return False
    registered, controls.all = controls.all, []
    header.draw(kit, state, kit.area.copy())
    controls.all = registered
    return True

"""Puts the views together into one frame."""

from hanoi.ui.dialogs import disks, go_to, help, menu, records, settings, variants, win
from hanoi.ui.layout import cut_bottom, cut_right
from hanoi.ui.motion import Motion
from hanoi.ui.stage import stage_for
from hanoi.ui.state import Dialog, State
from hanoi.ui.views import board, header, message, panel, transport
from hanoi.ui.widgets import Kit

DIALOGS = {
    Dialog.MENU: menu.draw,
    Dialog.HELP: help.draw,
    Dialog.DISKS: disks.draw,
    Dialog.GO_TO: go_to.draw,
    Dialog.VARIANTS: variants.draw,
    Dialog.RECORDS: records.draw,
    Dialog.SETTINGS: settings.draw,
}


def draw(kit: Kit, state: State, motion: Motion) -> None:
    controls, area, puzzle = kit.controls, kit.area.copy(), state.session.game.puzzle
    controls.all = []
    header.draw(kit, state, area)
    bar = cut_bottom(area, transport.HEIGHT)
    side = cut_right(area, panel.width(state, area))
    stage = stage_for(area, puzzle, kit.scale, blocks=state.settings.panel == "recursion")
    trace = state.trace()
    board.draw(kit, state, stage, motion, trace)
    message.draw(kit, state, stage, trace)
    transport.draw(kit, state, bar)
    if side.w:
        panel.draw(kit, state, side)
    board.draw_disks(kit, state, stage, motion, trace)
    if state.dialog is Dialog.WIN:
        win.draw(kit, state, stage)
    elif state.dialog:
        DIALOGS[state.dialog](kit, state)
    if state.dialog and not controls.focused:
        usable = [control.id for control in controls.all if control.focusable]
        first = "again" if "again" in usable else next((id for id in usable if id != "close"), "")
        controls.focus = first
    kit.overlay()

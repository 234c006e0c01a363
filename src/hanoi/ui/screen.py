"""Puts the views together into one frame."""

from hanoi.ui.dialogs import help, menu, win
from hanoi.ui.layout import cut_bottom, cut_right
from hanoi.ui.motion import Motion
from hanoi.ui.stage import stage_for
from hanoi.ui.state import Dialog, State
from hanoi.ui.views import board, header, message, panel, transport
from hanoi.ui.widgets import Kit

DIALOGS = {Dialog.MENU: menu.draw, Dialog.HELP: help.draw}


def draw(kit: Kit, state: State, motion: Motion) -> None:
    controls, area, puzzle = kit.controls, kit.area.copy(), state.session.game.puzzle
    controls.all = []
    header.draw(kit, state, area)
    bar = cut_bottom(area, transport.HEIGHT)
    side = cut_right(area, panel.width(state, area))
    stage = stage_for(area, puzzle.rules.pegs, puzzle.disks, kit.scale)
    board.draw(kit, state, stage, motion)
    message.draw(kit, state, stage)
    transport.draw(kit, state, bar)
    if side.w:
        panel.draw(kit, state, side)
    board.draw_disks(kit, state, stage, motion)
    if state.dialog is Dialog.WIN:
        win.draw(kit, state, stage)
    elif state.dialog:
        DIALOGS[state.dialog](kit, state)
    if state.dialog and not controls.find(controls.focus):
        usable = [control.id for control in controls.all if control.focusable]
        controls.focus = next((id for id in usable if id != "close"), "close")
    kit.tooltip()

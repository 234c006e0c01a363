"""The bottom bar: undo and redo, Auto-solve, and the speed."""

from pygame import FRect

from hanoi.i18n import tr
from hanoi.ui import formats
from hanoi.ui.actions import ACTIONS, action_button
from hanoi.ui.canvas import RIGHT
from hanoi.ui.layout import around, cut_bottom, cut_left, cut_right
from hanoi.ui.state import State
from hanoi.ui.text import SEMIBOLD
from hanoi.ui.widgets import Kit

HEIGHT = 76


def draw(kit: Kit, state: State, bar: FRect) -> None:
    theme, session = kit.theme, state.session
    kit.box(bar, theme.surface)
    kit.box(FRect(bar.x, bar.y, bar.w, 1.4), theme.line)
    row = cut_bottom(bar.inflate(-40, -32), 44)
    for id in "restart", "undo", "redo":
        width = kit.button_width(ACTIONS[id].label, ACTIONS[id].icon)
        action_button(kit, state, id, cut_left(row, width, 8))
    speed = cut_right(row, 300, 8)
    solve = ACTIONS["solve"]
    label, icon = (tr("Stop"), "stop") if session.playing else (solve.label, solve.icon)
    button = around((bar.centerx, row.centery), 164, row.h).clamp(row)
    kit.button("solve", button, solve.bound(state), label, icon, fill=theme.accent, tip=solve.tip)

    kit.text(tr("Speed"), cut_left(speed, 50, 6), 15, theme.muted, align=RIGHT)
    kit.text(formats.speed(session.speed), cut_right(speed, 64), 15, theme.muted, SEMIBOLD, RIGHT)
    stops = len(session.speeds) - 1
    kit.slider("speed", speed, session.speed_stop, stops, session.set_speed_stop, tip="[  ]")

"""The side panel."""

from pygame import FRect

from hanoi.i18n import tr
from hanoi.ui.actions import ACTIONS
from hanoi.ui.canvas import LEFT
from hanoi.ui.layout import cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD
from hanoi.ui.views import log
from hanoi.ui.widgets import Kit


def width(state: State, screen: FRect) -> float:
    return 0 if state.settings.panel == "none" else min(380, max(310, screen.w * 0.29))


def draw(kit: Kit, state: State, area: FRect) -> None:
    theme = kit.theme
    kit.box(area, theme.surface)
    kit.box(cut_left(area, 1.4), theme.line)
    area = area.inflate(-28, -24)
    top = cut_top(area, 38, 10)
    close = cut_right(top, 36, 4)
    kit.text(tr("tab::Moves"), top.inflate(-16, 0), 17, theme.ink, BOLD, LEFT)
    tip = ACTIONS["panel"].tip
    kit.button("close-panel", close, state.toggle_panel, icon="close", fill=theme.surface, tip=tip)
    log.draw(kit, state, area)

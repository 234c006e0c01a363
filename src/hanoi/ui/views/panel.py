"""The side panel and its tabs."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.play.debugger import Trace
from hanoi.ui.actions import ACTIONS
from hanoi.ui.layout import cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.views import log
from hanoi.ui.widgets import Kit


def width(state: State, screen: FRect) -> float:
    if state.settings.panel == "none":
        return 0
    return min(480, max(330, screen.w * (0.29 if state.settings.panel == "moves" else 0.35)))


def draw(kit: Kit, state: State, area: FRect, trace: Trace | None) -> None:
    theme = kit.theme
    kit.box(area, theme.surface)
    kit.box(cut_left(area, 1.4), theme.line)
    area = area.inflate(-28, -20)
    top = cut_top(area, 36, 8)
    close = cut_right(top, 34, 4)
    tabs = [("moves", tr("tab::Moves")), ("recursion", tr("Recursion")), ("map", tr("Map"))]
    kit.choice("tab", top, tabs, state.settings.panel, state.show_panel, fill=theme.accent_soft)
    for tab in kit.controls.all[-2:]:
        tab.tip = tr("A game played with this panel open is not ranked")
    tip = ACTIONS["panel"].tip
    kit.button("close-panel", close, state.toggle_panel, icon="close", fill=theme.surface, tip=tip)
    # The larger panels load on first use, to keep the start quick.
    if state.settings.panel == "recursion":
        from hanoi.ui.views import recursion

        recursion.draw(kit, state, area, trace)
    elif state.settings.panel == "map":
        from hanoi.ui.views import map

        map.draw(kit, state, area)
    else:
        log.draw(kit, state, area)

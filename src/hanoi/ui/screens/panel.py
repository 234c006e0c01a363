"""The side panel and its tabs."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.recursion.trace import Trace
from hanoi.ui.drawing.layout import cut_left, cut_right, cut_top
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens import log, map, recursion
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button
from hanoi.ui.widgets.choice import Option, choice
from hanoi.ui.widgets.kit import Kit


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
    unranked = tr("A game played with this panel open is not ranked")
    tabs = [
        Option("moves", tr("tab::Moves")),
        Option("recursion", tr("Recursion"), unranked),
        Option("map", tr("Map"), unranked),
    ]
    choice(kit, "tab", top, tabs, state.settings.panel, state.show_panel, quiet=True)
    tip = ACTIONS["panel"].tip
    button(kit, "close-panel", close, state.toggle_panel, icon="close", fill=theme.surface, tip=tip)
    if state.settings.panel == "recursion":
        recursion.draw(kit, state, area, trace)
    elif state.settings.panel == "map":
        map.draw(kit, state, area)
    else:
        log.draw(kit, state, area)

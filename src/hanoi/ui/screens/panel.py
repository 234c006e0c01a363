"""The side panel and its tabs."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import cut_right, cut_top, inset
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens import log, map
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button
from hanoi.ui.widgets.choice import Option, choice
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import plate

TABS_HEIGHT = 36


def draw(kit: Kit, state: State, area: FRect) -> None:
    plate(kit, "side-panel", area)
    body = inset(area, space.MEDIUM, space.MEDIUM)
    top = cut_top(body, TABS_HEIGHT, space.SMALL)
    close = cut_right(top, TABS_HEIGHT, space.TINY)
    tabs = [
        Option("moves", tr("tab::Moves")),
        Option("map", tr("Map"), tr("A game played with this panel open is not ranked")),
    ]
    choice(kit, "tab", top, tabs, state.settings.panel, state.show_panel, quiet=True)
    fill, tip = kit.theme.surface, ACTIONS["panel"].tip
    button(kit, "close-panel", close, state.toggle_panel, icon="close", fill=fill, tip=tip)
    if state.settings.panel == "map":
        map.draw(kit, state, body)
    else:
        log.draw(kit, state, body)

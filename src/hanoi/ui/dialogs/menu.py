"""The menu under the top right button."""

from pygame import FRect

from hanoi.language import catalogue
from hanoi.language.catalogue import tr
from hanoi.ui import keys
from hanoi.ui.actions import ACTIONS, next_language
from hanoi.ui.canvas import LEFT, RIGHT
from hanoi.ui.controls import Control
from hanoi.ui.dialogs.frame import card
from hanoi.ui.layout import cut_left, cut_right, cut_top
from hanoi.ui.state import State
from hanoi.ui.widgets import Kit

ITEMS = (
    "settings",
    "help",
    "bring-back",
    "go-to",
    "copy",
    "paste",
    "language",
    "mute",
    "fullscreen",
    "quit",
)
WIDTH, ROW_HEIGHT = 310, 40


def draw(kit: Kit, state: State) -> None:
    theme = kit.theme
    rect = FRect(kit.area.right - WIDTH - 16, 58, WIDTH, ROW_HEIGHT * len(ITEMS) + 16)
    body = card(kit, state, rect, dim=False, radius=14).inflate(-16, -16)

    labels = {
        "language": catalogue.language_name(next_language()),
        "mute": tr("Turn the sound off") if state.settings.sound else tr("Turn the sound on"),
    }
    for id in ITEMS:
        action, row = ACTIONS[id], cut_top(body, ROW_HEIGHT)
        if run := action.bound(state):
            kit.box(row, kit.touched(f"menu:{id}", theme.card), 9)
            kit.add(Control(f"menu:{id}", row.inflate(-4, -4), state.closing(run)))
        ink, row = theme.ink if run else theme.disabled, row.inflate(-20, 0)
        kit.icon(action.icon, cut_left(row, 22, 12).center, 20, ink)
        kit.text(keys.shown(action.keys[0]), cut_right(row, 52), 14, theme.muted, align=RIGHT)
        kit.text(labels.get(id, action.label), row, 16, ink, align=LEFT)

"""The bar under the board. It grows a scrubber when there is something to watch."""

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.action import tip_for
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, cut_bottom, cut_left, cut_right, inset
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens import transport
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import divider, plate

BUTTONS_HEIGHT = space.CONTROL_HEIGHT + 2 * space.SMALL
SCRUBBER_HEIGHT = 34  # Always kept free, so that the board does not shift when it appears.
HEIGHT = SCRUBBER_HEIGHT + BUTTONS_HEIGHT + space.HUGE
ICON_BUTTON_WIDTH = 46


def draw(kit: Kit, state: State, area: FRect) -> None:
    session = state.session
    cut_bottom(area, space.MEDIUM)
    labelled = {"restart", "undo", "hint"}
    if _width(kit, state, labelled) > area.w - 2 * space.LARGE:
        labelled = {"hint"}
    has_scrubber = session.watching and session.timeline.length > 0
    height = BUTTONS_HEIGHT + (SCRUBBER_HEIGHT if has_scrubber else 0)
    bar = around(cut_bottom(area, height).center, _width(kit, state, labelled), height)
    plate(kit, "bar", bar)

    inner = inset(bar, space.SMALL, space.SMALL)
    row = cut_bottom(inner, space.CONTROL_HEIGHT, space.TINY)
    if has_scrubber:
        last, fill = session.timeline.length, kit.theme.surface
        transport.draw_scrubber(kit, state, inner, last, session.seek, fill)
    for id in "restart", "undo", "redo", "hint":
        if id == "hint":
            divider(kit, cut_left(row, space.SMALL, space.SMALL))
        cell = cut_left(row, _button_width(kit, id, labelled), space.SMALL)
        action_button(kit, state, id, cell, labelled=id in labelled)
    _draw_solve(kit, state, cut_left(row, _solve_width(kit), space.LARGE))
    cut_right(row, space.SMALL)
    transport.draw_speed(kit, state, row)


def _width(kit: Kit, state: State, labelled: set[str]) -> float:
    buttons = (_button_width(kit, id, labelled) for id in ("restart", "undo", "redo", "hint"))
    gaps = 9 * space.SMALL + space.LARGE
    return sum(buttons) + _solve_width(kit) + transport.speed_width(kit, state) + gaps


def _button_width(kit: Kit, id: str, labelled: set[str]) -> float:
    action = ACTIONS[id]
    return button_width(kit, action.label, action.icon) if id in labelled else ICON_BUTTON_WIDTH


def _solve_width(kit: Kit) -> float:
    return button_width(kit, ACTIONS["solve"].label, ACTIONS["solve"].icon)


def _draw_solve(kit: Kit, state: State, rect: FRect) -> None:
    action = ACTIONS["solve"]
    if state.session.playback.playing:
        tip = tip_for(tr("Stop"), action.keys[0])
        button(kit, "solve", rect, action.command(state), tr("Stop"), "stop", tip=tip)
    else:
        action_button(kit, state, "solve", rect)

"""Draws the bar at the top of the window.

    [Play  Journey  Code]    [Classic v | Disks 3 4 5 6 7 …]    records  panel  menu

The tabs on the left and the icons on the right are the same on every screen. Each screen draws the
middle itself, for example with `draw_puzzle_choice`. A screen begins its layout like this:

    bar, room_below = top_bar.bar_and_room_below(navigator, window, draw_middle)
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import InContext, Plural
from hanoi.language.catalogue import tr, translate
from hanoi.play import daily
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.shell.navigator import CLASS_TAB, Navigator
from hanoi.ui.shell.screen import Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import divider, draw_panel

HEIGHT = 62
ROW_HEIGHT = 46
ICON_ACTIONS = ("records", "panel", "menu")
ICON_WIDTH = 44
QUICK_SIZES = range(3, 8)  # Each of these numbers of disks has a button of its own.
SIZE_WIDTH = 38
NARROW_BAR = 1000  # In a narrower bar, a tab does not show both a label and an icon.


class _Tab(NamedTuple):
    id: str
    label: str
    icon: str
    tip: str


def bar_and_room_below(
    navigator: Navigator,
    window: FRect,
    draw_middle: Callable[[Kit, FRect], None],
    lit_icon: str = "",
) -> tuple[Part, FRect]:
    """Divide the window in two. Return the top bar, not yet drawn, and the room below it.

    `lit_icon` names the icon to highlight, such as "panel" while the side panel is open.
    """
    bar = FRect(window.x, window.y, window.w, HEIGHT)
    room_below = FRect(window.x, bar.bottom, window.w, window.h - HEIGHT)
    return Part("top bar", bar, partial(_draw_bar, navigator, draw_middle, lit_icon)), room_below


def _draw_bar(
    navigator: Navigator,
    draw_middle: Callable[[Kit, FRect], None],
    lit_icon: str,
    kit: Kit,
    bar: FRect,
) -> None:
    tabs = _tabs(navigator, is_narrow=bar.w < NARROW_BAR)
    tabs_width = sum(_width_of(kit, tab) for tab in tabs) + 2 * space.TINY
    # An icon is shown only if the current screen offers its action.
    icon_ids = [id for id in ICON_ACTIONS if ACTIONS[id].command_for(navigator)]

    row = inset(FRect(bar.x, bar.bottom - ROW_HEIGHT - space.TINY, bar.w, ROW_HEIGHT), space.LARGE)
    tabs_room = pop_left(row, tabs_width, space.SMALL)
    icons_room = pop_right(row, ICON_WIDTH * len(icon_ids), space.SMALL)
    _draw_tabs(kit, navigator, tabs_room, tabs)
    draw_middle(kit, row)
    for id in icon_ids:
        cell = inset(pop_left(icons_room, ICON_WIDTH), 0, space.TINY / 2)
        fill = kit.theme.accent_soft if id == lit_icon else kit.theme.sky
        action_button(kit, navigator, id, cell, labelled=False, fill=fill)


def _tabs(navigator: Navigator, *, is_narrow: bool) -> list[_Tab]:
    tabs = [
        _Tab("play", translate(InContext("Play", context="place")), icon="play", tip=""),
        _Tab("journey", tr("Journey"), icon="journey", tip=ACTIONS["journey"].tip),
        _Tab("code", tr("Code"), icon="code", tip=ACTIONS["code"].tip),
    ]
    if is_narrow:
        tabs = [tab._replace(icon="") for tab in tabs]
    if navigator.has_a_class:
        # Where room is short, this tab has only its icon.
        label = "" if is_narrow else tr("The class")
        tabs.append(_Tab(CLASS_TAB, label, icon="people", tip=tr("The class")))
    return tabs


def _width_of(kit: Kit, tab: _Tab) -> float:
    return button_width(kit, tab.label, tab.icon) if tab.label else ICON_WIDTH


def _draw_tabs(kit: Kit, navigator: Navigator, rect: FRect, tabs: list[_Tab]) -> None:
    draw_panel(kit, "tabs", tr("Places"), rect, raised=False)
    inner = inset(rect, space.TINY, space.TINY)
    for tab in tabs:
        is_current = tab.id == navigator.screen.tab
        fill = kit.theme.accent_soft if is_current else kit.theme.surface
        ink = kit.theme.accent if is_current else kit.theme.muted
        press = partial(navigator.show_tab, tab.id)
        cell = pop_left(inner, _width_of(kit, tab))
        button(
            kit,
            f"screen:{tab.id}",
            cell,
            press,
            tab.label,
            tab.icon,
            fill=fill,
            ink=ink,
            tip=tab.tip,
            name=tab.label or tab.tip,
            is_chosen=is_current,
        )


def draw_puzzle_choice(
    kit: Kit, navigator: Navigator, room: FRect, set_disks: Callable[[int], None]
) -> None:
    """Draw the menu of rules and the disk counts, as near the window's centre as `room` allows."""
    puzzle = navigator.screen.session.puzzle
    if daily.day_of(puzzle):
        name = tr("Daily")
    elif puzzle.seed:
        name = tr("Scrambled")
    else:
        name = translate(puzzle.rules.title)
    has_menu = ACTIONS["variants"].command_for(navigator) is not None
    menu_width = kit.width(name, LABEL) + space.ICON + 2 * space.LARGE if has_menu else 0
    sizes_width = SIZE_WIDTH * (len(QUICK_SIZES) + 1)
    width = menu_width + space.MEDIUM + sizes_width + 2 * space.TINY
    caption = tr("Disks")
    caption_width = kit.width(caption, BODY) + space.LARGE
    # If room is short, the caption is left out. If it is still short, the buttons become narrower.
    if width + caption_width > room.w:
        caption = ""
        caption_width = 0
        width = min(width, room.w)
    rect = around((kit.area.centerx, room.centery), width + caption_width, room.h).clamp(room)
    draw_panel(kit, "puzzle", tr("the puzzle"), rect, raised=False)
    inner = inset(rect, space.TINY, space.TINY)
    if has_menu:
        menu_cell = pop_left(inner, menu_width)
        divider_cell = pop_left(inner, space.MEDIUM)
        _draw_puzzle_menu(kit, navigator, menu_cell, name)
        divider(kit, divider_cell)
    caption_cell = pop_left(inner, caption_width)
    kit.text(caption, caption_cell, BODY, kit.theme.muted)
    _draw_sizes(kit, navigator, inner, set_disks)


def _draw_puzzle_menu(kit: Kit, navigator: Navigator, rect: FRect, name: str) -> None:
    action = ACTIONS["variants"]
    kit.box(rect, kit.with_hover_tint("variants", kit.theme.surface), space.CONTROL_RADIUS)
    press = action.command_for(navigator)
    kit.add(
        Control("variants", Role.BUTTON, f"{action.label}: {name}", rect, press, tip=action.tip)
    )
    inner = inset(rect, space.MEDIUM)
    arrow_cell = pop_right(inner, space.ICON)
    kit.icon("down", arrow_cell.center, space.ICON, kit.theme.muted)
    kit.text(name, inner, LABEL, kit.theme.ink, LEFT)


def _draw_sizes(
    kit: Kit, navigator: Navigator, rect: FRect, set_disks: Callable[[int], None]
) -> None:
    """Draw a button for each common disk count, and a last button for any other count."""
    *cells, last_cell = columns(rect, len(QUICK_SIZES) + 1)
    disks = navigator.screen.session.puzzle.disks
    for size, cell in zip(QUICK_SIZES, cells, strict=True):
        choose = partial(set_disks, size)
        name = translate(Plural("{n} disk", "{n} disks", n=size))
        is_chosen = size == disks
        fill = kit.theme.accent if is_chosen else kit.theme.surface
        id = f"disks:{size}"
        button(kit, id, cell, choose, str(size), fill=fill, name=name, is_chosen=is_chosen)
    label = "…" if disks in QUICK_SIZES else f"{disks}…"
    fill = kit.theme.surface if disks in QUICK_SIZES else kit.theme.accent
    action = ACTIONS["disks"]
    press = action.command_for(navigator)
    button(kit, "disks", last_cell, press, label, fill=fill, tip=action.tip, name=action.label)

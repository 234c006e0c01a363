"""Draws the bar at the top of the window.

    [Play  Journey  Code]    [Classic v | Disks 3 4 5 6 7 …]    records  panel  menu

Every screen calls `split_off`, which provides the tabs on the left and the icons on the right. The
screen fills the middle itself. Screens on which the puzzle can be chosen fill it with
`draw_puzzle_choice`.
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
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_left, pop_right, pop_top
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


def split_off(
    navigator: Navigator, area: FRect, middle: Callable[[Kit, FRect], None], lit_icon: str = ""
) -> tuple[Part, FRect]:
    """Return the bar at the top of `area` as a part of the screen, and the room below the bar.

    `middle` draws what lies between the tabs and the icons. `lit_icon` is the id of the action
    whose icon is highlighted.
    """

    def draw(kit: Kit, bar: FRect) -> None:
        strip = FRect(bar.x, bar.bottom - ROW_HEIGHT - space.TINY, bar.w, ROW_HEIGHT)
        row = inset(strip, space.LARGE)
        # An icon is shown only if the current screen offers its action.
        ids = [id for id in ICON_ACTIONS if ACTIONS[id].command_for(navigator)]
        icons_room = pop_right(row, ICON_WIDTH * len(ids), space.SMALL)
        icons = inset(icons_room, 0, space.TINY / 2)
        _draw_tabs(kit, navigator, row, is_narrow=bar.w < NARROW_BAR)
        middle(kit, row)  # The icons and the tabs have been cut off `row` by now.
        for id, cell in zip(ids, columns(icons, len(ids)), strict=True):
            fill = kit.theme.accent_soft if id == lit_icon else kit.theme.sky
            action_button(kit, navigator, id, cell, labelled=False, fill=fill)

    below_bar = area.copy()
    bar_area = pop_top(below_bar, HEIGHT)
    return Part("top bar", bar_area, draw), below_bar


def _draw_tabs(kit: Kit, navigator: Navigator, row: FRect, *, is_narrow: bool) -> None:
    """Draw a tab for each main screen, in an area that is cut off the left of `row`."""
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

    def width_of(tab: _Tab) -> float:
        return button_width(kit, tab.label, tab.icon) if tab.label else ICON_WIDTH

    rect = pop_left(row, sum(width_of(tab) for tab in tabs) + 2 * space.TINY, space.SMALL)
    draw_panel(kit, "tabs", tr("Places"), rect, raised=False)
    inner = inset(rect, space.TINY, space.TINY)
    for tab in tabs:
        is_current = tab.id == navigator.screen.tab
        fill = kit.theme.accent_soft if is_current else kit.theme.surface
        ink = kit.theme.accent if is_current else kit.theme.muted
        press = partial(navigator.show_tab, tab.id)
        cell = pop_left(inner, width_of(tab))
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
    kit.add(
        Control(
            "variants",
            Role.BUTTON,
            f"{action.label}: {name}",
            rect,
            action.command_for(navigator),
            tip=action.tip,
        )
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
    chosen_fill = kit.theme.accent
    plain_fill = kit.theme.surface
    disks = navigator.screen.session.puzzle.disks
    for size, cell in zip(QUICK_SIZES, cells, strict=True):
        choose = partial(set_disks, size)
        name = translate(Plural("{n} disk", "{n} disks", n=size))
        fill = chosen_fill if size == disks else plain_fill
        button(
            kit,
            f"disks:{size}",
            cell,
            choose,
            str(size),
            fill=fill,
            name=name,
            is_chosen=size == disks,
        )
    if disks in QUICK_SIZES:
        label = "…"
        fill = plain_fill
    else:
        label = f"{disks}…"
        fill = chosen_fill
    action = ACTIONS["disks"]
    button(
        kit,
        "disks",
        last_cell,
        action.command_for(navigator),
        label,
        fill=fill,
        tip=action.tip,
        name=action.label,
    )

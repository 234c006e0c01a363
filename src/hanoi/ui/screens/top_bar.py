"""Along the top: the places, the puzzle and its size, and three icons."""

from functools import partial

from pygame import FRect

from hanoi.journey.course import LEVELS, chapter_of, place_in_chapter
from hanoi.journey.level import Level
from hanoi.language.catalogue import say, tr
from hanoi.ui.action import tip_for
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import around, columns, cut_left, cut_right, cut_top, inset
from hanoi.ui.drawing.styles import BODY, CAPTION, LABEL, LEFT
from hanoi.ui.input.actions import ACTIONS
from hanoi.ui.screens.action_button import action_button
from hanoi.ui.state import Screen, State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.controls import Control
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import divider, plate

HEIGHT, ROW_HEIGHT = 62, 46
ICONS, ICON_WIDTH = ("records", "panel", "menu"), 44
QUICK_SIZES, SIZE_WIDTH = range(3, 8), 38
NARROWEST_WITH_ICONS = 1000
CHAPTER_WIDTH, PIPS_WIDTH, INVITATION_HEIGHT = 300, 190, 28


def draw(kit: Kit, state: State, area: FRect) -> None:
    row = FRect(area.x, area.bottom - ROW_HEIGHT - space.TINY, area.w, ROW_HEIGHT)
    row = inset(row, space.LARGE)
    ids = [id for id in ICONS if state.screen in ACTIONS[id].screens]
    icons = inset(cut_right(row, ICON_WIDTH * len(ids), space.SMALL), 0, space.TINY / 2)
    _draw_places(kit, state, row, with_icons=area.w >= NARROWEST_WITH_ICONS)
    if state.journey.level:
        _draw_chapter(kit, state, row, area.centerx, state.journey.level.level)
    elif state.screen is Screen.MAP:
        _draw_star_count(kit, state, row)
    else:
        _draw_puzzle(kit, state, row, area.centerx)
    for id, cell in zip(ids, columns(icons, len(ids)), strict=True):
        is_lit = id == "panel" and state.shows_panel
        fill = kit.theme.accent_soft if is_lit else kit.theme.sky
        action_button(kit, state, id, cell, labelled=False, fill=fill)


def draw_invitation(kit: Kit, state: State, line: FRect) -> None:
    """Under the places, for someone who has never looked at the Journey."""
    words = tr("New here? Take the Journey")
    link = FRect(line.x + space.LARGE, line.y, kit.width(words, CAPTION) + space.HUGE, line.h)
    kit.box(link, kit.tinted("invitation", kit.theme.accent_soft), line.h / 2)
    is_hovered = kit.controls.hover == "invitation"
    kit.text(words, link, CAPTION, kit.theme.ink if is_hovered else kit.theme.accent)
    kit.add(Control("invitation", link, partial(state.go_to_place, "journey")))


def _draw_star_count(kit: Kit, state: State, room: FRect) -> None:
    count = "{} / {}".format(*state.journey.progress.stars_and_most(LEVELS))
    cut_right(room, space.LARGE)
    kit.text(count, cut_right(room, kit.width(count, LABEL), space.TINY), LABEL, kit.theme.muted)
    kit.icon("star", cut_right(room, space.HUGE).center, space.HUGE, kit.theme.gold)


def _draw_chapter(kit: Kit, state: State, room: FRect, middle: float, level: Level) -> None:
    """The level's place in its chapter, in words and as pips."""
    area = around((middle, room.centery), CHAPTER_WIDTH, room.h).clamp(room)
    kit.text(say(place_in_chapter(level)), cut_top(area, area.h * 0.55), LABEL, kit.theme.muted)
    levels = chapter_of(level).levels
    pips = columns(around(area.center, PIPS_WIDTH, area.h), len(levels), space.TINY)
    for other, cell in zip(levels, pips, strict=True):
        has_star = state.journey.progress.stars_of(other)
        colour = (
            kit.theme.accent if other is level else kit.theme.gold if has_star else kit.theme.line
        )
        kit.box(around(cell.center, cell.w, space.SMALL), colour, space.TINY)


def _draw_places(kit: Kit, state: State, row: FRect, *, with_icons: bool) -> None:
    """Takes its room from the left of `row`."""
    places = [
        ("play", tr("place::Play"), "play", ""),
        ("journey", tr("Journey"), "journey", ACTIONS["journey"].tip),
        (
            "code",
            tr("Code"),
            "code",
            tip_for(tr("A game in progress then counts as assisted"), "k"),
        ),
    ]
    if not with_icons:
        places = [(place, label, "", tip) for place, label, _, tip in places]
    widths = [button_width(kit, label, icon) for _, label, icon, _ in places]
    rect = cut_left(row, sum(widths) + 2 * space.TINY, space.SMALL)
    plate(kit, "places", rect, raised=False)
    inner = inset(rect, space.TINY, space.TINY)
    for (place, label, icon, tip), width in zip(places, widths, strict=True):
        is_here = place == state.settings.place
        fill = kit.theme.accent_soft if is_here else kit.theme.surface
        ink = kit.theme.accent if is_here else kit.theme.muted
        press, cell = partial(state.go_to_place, place), cut_left(inner, width)
        button(kit, f"place:{place}", cell, press, label, icon, fill=fill, ink=ink, tip=tip)


def _draw_puzzle(kit: Kit, state: State, room: FRect, middle: float) -> None:
    """As near the `middle` as `room` allows. The word "Disks" is left out if it does not fit."""
    puzzle = state.session.game.puzzle
    name = tr("Scrambled") if puzzle.seed else say(puzzle.rules.title)
    has_menu = not state.shown_program  # A program's rules are the classic ones.
    menu_width = kit.width(name, LABEL) + space.ICON + 2 * space.LARGE if has_menu else 0
    sizes_width = SIZE_WIDTH * (len(QUICK_SIZES) + 1)
    width = menu_width + space.MEDIUM + sizes_width + 2 * space.TINY
    word = tr("Disks")
    word_width = kit.width(word, BODY) + space.LARGE
    if width + word_width > room.w:
        word, word_width, width = "", 0, min(width, room.w)
    rect = around((middle, room.centery), width + word_width, room.h).clamp(room)
    plate(kit, "puzzle", rect, raised=False)
    inner = inset(rect, space.TINY, space.TINY)
    if has_menu:
        _draw_puzzle_menu(kit, state, cut_left(inner, menu_width), name)
        divider(kit, cut_left(inner, space.MEDIUM))
    kit.text(word, cut_left(inner, word_width), BODY, kit.theme.muted)
    _draw_sizes(kit, state, inner, puzzle.disks)


def _draw_puzzle_menu(kit: Kit, state: State, rect: FRect, name: str) -> None:
    action = ACTIONS["variants"]
    kit.box(rect, kit.tinted("variants", kit.theme.surface), space.CONTROL_RADIUS)
    kit.add(Control("variants", rect, action.command(state), tip=action.tip))
    inner = inset(rect, space.MEDIUM)
    kit.icon("down", cut_right(inner, space.ICON).center, space.ICON, kit.theme.muted)
    kit.text(name, inner, LABEL, kit.theme.ink, LEFT)


def _draw_sizes(kit: Kit, state: State, rect: FRect, disks: int) -> None:
    """The usual sizes, and a last button for any other, which then shows it."""
    *cells, last_cell = columns(rect, len(QUICK_SIZES) + 1)
    lit, unlit = kit.theme.accent, kit.theme.surface
    for size, cell in zip(QUICK_SIZES, cells, strict=True):
        choose = partial(state.session.set_disks, size)
        button(kit, f"disks:{size}", cell, choose, str(size), fill=lit if size == disks else unlit)
    label, fill = ("…", unlit) if disks in QUICK_SIZES else (f"{disks}…", lit)
    action = ACTIONS["disks"]
    button(kit, "disks", last_cell, action.command(state), label, fill=fill, tip=action.tip)

"""The map of the Journey: where to go on, today's puzzle, and every level with its stars."""

from functools import partial

from pygame import FRect

from hanoi.journey import daily
from hanoi.journey.course import place_in_chapter
from hanoi.journey.level import Chapter, Level
from hanoi.journey.levels import CHAPTERS
from hanoi.language.catalogue import say, tr
from hanoi.store.progress import Reset, UndoReset
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import (
    Point,
    around,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from hanoi.ui.drawing.styles import BODY, HEADING, HEADLINE, LABEL, LEFT, TextStyle
from hanoi.ui.screens import status, top_bar
from hanoi.ui.screens.parts import Layout, Part, is_portrait
from hanoi.ui.state import State
from hanoi.ui.widgets import clipboard
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.controls import Command, Control
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.miniature import emblem
from hanoi.ui.widgets.plate import SHADOW_REACH, plate
from hanoi.ui.widgets.star_row import star_row

WIDEST = 1240
CARD_SHARE, LOWEST_CARD, HIGHEST_CARD = 0.125, 66, 100  # Of the window's height.
DAILY_SHARE, NARROWEST_DAILY = 0.34, 350
HIGHEST_ROW, FOOT_HEIGHT = 110, 34
EMBLEM_WIDTH, NAME_SHARE, TWO_LINES = 64, 0.34, 48
LARGEST_NODE, NODE_SHARE, ROAD_WIDTH, HALO = 21, 0.28, 5, 5
# In radii of a level's node. The node is raised, so that its stars can hang under it.
NODE_RISE, PLAY_ICON, STARS_DROP, STARS_WIDTH = 0.42, 1.2, 1.55, 2.6
TITLE_SHARE = 0.55  # Of the height of two lines.
CALENDAR = 30


def lay_out(state: State, window: FRect, scale: float) -> Layout:
    area = window.copy()
    top = cut_top(area, top_bar.HEIGHT)
    under_top_bar = area.copy()
    area = inset(area, max(space.LARGE, (area.w - WIDEST) / 2 + space.LARGE), space.TINY)
    height = min(max(window.h * CARD_SHARE, LOWEST_CARD), HIGHEST_CARD)
    cut_top(area, space.TINY)
    next_card = cut_top(area, height, space.MEDIUM)
    if is_portrait(window):
        daily_card = cut_top(area, height, space.MEDIUM)
    else:
        daily_card = cut_right(next_card, max(area.w * DAILY_SHARE, NARROWEST_DAILY), space.LARGE)
    foot = cut_bottom(area, FOOT_HEIGHT)
    parts = [
        Part("top bar", top, top_bar.draw),
        Part("next", next_card, _draw_next, SHADOW_REACH),
        Part("daily", daily_card, _draw_daily, SHADOW_REACH),
        Part("chapters", area, _draw_chapters, SHADOW_REACH),
        Part("foot", foot, _draw_foot),
    ]
    return Layout(parts, None, under_top_bar, under_top_bar, clock=foot)


def _draw_next(kit: Kit, state: State, card: FRect) -> None:
    plate(kit, "next-card", card)
    body, progress = inset(card, space.LARGE + space.TINY), state.journey.progress
    if level := progress.next_level:
        label = tr("Continue") if progress.level_stars else tr("Start")
        _card_button(kit, "continue", body, label, partial(state.open_level, level), is_main=True)
        _two_lines(kit, body, say(place_in_chapter(level)), say(level.says), HEADING)
    else:
        more = tr("Any level can be played again, for more stars.")
        _two_lines(kit, body, tr("You have finished the Journey!"), more, HEADING)


def _draw_daily(kit: Kit, state: State, card: FRect) -> None:
    journey = state.journey
    plate(kit, "daily-card", card)
    body = inset(card, space.LARGE)
    is_solved = journey.today in journey.progress.days
    _card_button(kit, "daily", body, tr("daily::Play"), state.play_daily)
    if is_solved and journey.todays_best:
        cell = around(
            cut_right(body, space.CONTROL_HEIGHT, space.SMALL).center,
            space.CONTROL_HEIGHT,
            space.CONTROL_HEIGHT,
        )
        icon = "check" if journey.has_copied_result else "copy"
        button(
            kit,
            "copy-result",
            cell,
            partial(_copy_result, state),
            icon=icon,
            tip=tr("Copy the result"),
        )
    else:
        kit.icon(
            "calendar", cut_left(body, CALENDAR, space.MEDIUM).center, CALENDAR, kit.theme.accent
        )
    facts = [tr("Solved") if is_solved else tr("{n} {n:disk|disks}", n=daily.DISKS)]
    if days := journey.progress.days_in_a_row(journey.today):
        facts.append(tr("{n} {n:day|days} in a row", n=days))
    _two_lines(kit, body, tr("Today's puzzle"), " · ".join(facts), HEADLINE)


def _copy_result(state: State) -> None:
    journey = state.journey
    if journey.todays_best:
        line = daily.result_line(journey.today, journey.todays_best)
        journey.has_copied_result = clipboard.write(line)


def _card_button(
    kit: Kit, id: str, body: FRect, label: str, press: Command, *, is_main: bool = False
) -> None:
    """Takes its room from the right of `body`."""
    icon, fill = ("play", kit.theme.accent) if is_main else ("", None)
    cell = cut_right(body, button_width(kit, label, icon), space.SMALL)
    button(
        kit, id, around(cell.center, cell.w, space.CONTROL_HEIGHT), press, label, icon, fill=fill
    )


def _two_lines(kit: Kit, area: FRect, title: str, detail: str, style: TextStyle) -> None:
    lines = around(area.center, area.w, TWO_LINES + (space.SMALL if style is HEADING else 0))
    kit.text(title, cut_top(lines, lines.h * TITLE_SHARE), style, kit.theme.ink, LEFT)
    kit.paragraph(detail, lines, BODY, kit.theme.muted, LEFT)


def _draw_chapters(kit: Kit, state: State, area: FRect) -> None:
    height = min(area.h / len(CHAPTERS), HIGHEST_ROW)
    for number, chapter in enumerate(CHAPTERS, 1):
        row = cut_top(area, height)
        if state.journey.selected in chapter.levels:
            plate(kit, "chapter", row)
        row = inset(row, space.LARGE)
        picture = inset(cut_left(row, EMBLEM_WIDTH, space.LARGE), 0, row.h / 6)
        colours = [kit.theme.disk(disk, len(CHAPTERS)) for disk in range(1, number + 1)]
        emblem(kit, picture, colours, len(CHAPTERS))
        name = cut_left(row, row.w * NAME_SHARE)
        _two_lines(kit, name, say(chapter.title), say(chapter.summary), HEADLINE)
        _draw_road(kit, state, row, chapter)


def _draw_road(kit: Kit, state: State, row: FRect, chapter: Chapter) -> None:
    """The chapter's levels, joined by a road that is lit as far as they have stars."""
    radius = min(row.h * NODE_SHARE, LARGEST_NODE)
    cells = columns(row, len(chapter.levels))
    y = row.centery - radius * NODE_RISE
    for level, cell in zip(chapter.levels[:-1], cells, strict=False):
        colour = kit.theme.accent if state.journey.progress.stars_of(level) else kit.theme.line
        kit.box(FRect(cell.centerx, y - ROAD_WIDTH / 2, cell.w, ROAD_WIDTH), colour)
    for level, cell in zip(chapter.levels, cells, strict=True):
        _draw_node(kit, state, level, (cell.centerx, y), radius)
        press = partial(state.open_level, level)
        kit.add(Control(f"level:{level.id}", cell, press, tip=say(level.says), focusable=False))


def _draw_node(kit: Kit, state: State, level: Level, centre: Point, radius: float) -> None:
    theme, journey, id = kit.theme, state.journey, f"level:{level.id}"
    stars, is_next = journey.progress.stars_of(level), level is journey.progress.next_level
    if level is journey.selected:
        kit.circle(centre, radius + HALO, theme.accent, width=2)
    if stars or is_next:
        kit.circle(centre, radius, kit.tinted(id, theme.accent))
    else:
        kit.circle(centre, radius, theme.peg)
        kit.circle(centre, radius - 1.5, kit.tinted(id, theme.surface))
    if is_next:
        kit.icon("play", centre, radius * PLAY_ICON, theme.on_accent)
    else:
        number = level.id.partition(".")[2]
        kit.text(
            number, around(centre, radius, radius), LABEL, theme.on_accent if stars else theme.muted
        )
    if stars:
        below = centre[0], centre[1] + radius * STARS_DROP
        star_row(kit, around(below, radius * STARS_WIDTH, radius), stars)


def _draw_foot(kit: Kit, state: State, row: FRect) -> None:
    """Reset, and the way to undo it, which stays for as long as there is something to get back."""
    journey, progress = state.journey, state.journey.progress
    status.draw_labels(kit, state, row.copy())
    row = inset(row, 0, 2)
    if progress.level_stars or progress.days:
        label, reset = tr("Reset progress"), partial(journey.change_progress, Reset())
        cell = cut_right(row, button_width(kit, label))
        button(kit, "reset", cell, reset, label, fill=kit.theme.ground, ink=kit.theme.muted)
    if progress.can_undo_reset:  # At the other end, out of the reach of a double click.
        label, undo = tr("Undo the reset"), partial(journey.change_progress, UndoReset())
        cell = cut_left(row, button_width(kit, label, "undo"))
        button(kit, "undo-reset", cell, undo, label, "undo", fill=kit.theme.accent)

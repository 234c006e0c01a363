"""Fills the top bar and the bottom row of the Journey's map, for `JourneyMapScreen`.

    top      [Someone else is playing]                            [Ann]  ★ 14 / 150
    bottom   20 levels are left on the road.                       [Reset progress]

The "road" is the row of main chapters, as opposed to the optional extras.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import Plural, printable
from hanoi.journey.course import FINAL_LEVELS, LEVELS, ROAD_LEVELS
from hanoi.language.catalogue import tr, translate
from hanoi.store.database.data_file import UNREADABLE
from hanoi.store.progress import Reset, UndoReset
from hanoi.ui.screens import opening
from hanoi.ui.screens.parts import status
from hanoi.ui.screens.parts.player_name import shown_name
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_left, pop_right
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit

BADGES_WIDTH = 110
LONGEST_NAME_SHOWN = 20
SOMEONE_ELSE_SHARE = 0.56  # The left button takes at most this share, and the name gets the rest.


def draw_top(navigator: Navigator, kit: Kit, room: FRect) -> None:
    """Draw the player's name and stars, and the button with which another player takes over."""
    _pop_and_draw_total_stars(navigator, kit, room)
    room = inset(room, 0, space.TINY)
    label = tr("Someone else is playing")
    width = min(button_width(kit, label), room.w * SOMEONE_ELSE_SHARE)
    cell = pop_left(room, width, space.SMALL)
    ask = partial(opening.ask_who_is_playing, navigator)
    button(kit, "someone-else", cell, ask, label, stands_alone=True)

    name = shown_name(navigator.settings.name)
    label = printable(name, LONGEST_NAME_SHOWN)
    cell = pop_right(room, min(button_width(kit, label, "person"), room.w))
    press = partial(opening.open_players, navigator)
    tip = f"{name} · {tr('All players')}"
    button(kit, "player", cell, press, label, "person", fill=kit.theme.sky, tip=tip, name=tip)


def _pop_and_draw_total_stars(navigator: Navigator, kit: Kit, room: FRect) -> None:
    """Draw the count of stars, and cut its cells off the right of `room`."""
    stars, most = navigator.store.progress.latest.stars_earned_and_possible(LEVELS)
    count = f"{stars} / {most}" if navigator.store.progress.has_been_read else f"? / {most}"
    cell = pop_right(room, kit.width(count, LABEL), space.TINY)
    kit.text(count, cell, LABEL, kit.theme.muted)
    star_cell = pop_right(room, space.HUGE)
    kit.icon("star", star_cell.center, space.HUGE, kit.theme.gold)


def draw_bottom(navigator: Navigator, kit: Kit, row: FRect) -> None:
    """Draw what is left to do, and the buttons for a reset and for the certificate."""
    progress_store = navigator.store.progress
    progress = progress_store.latest
    row = inset(row, 0, 2)
    if progress_store.has_been_read and (progress.level_stars or progress.days_solved):
        label = tr("Reset progress")
        cell = pop_right(row, button_width(kit, label))
        reset = partial(progress_store.change, Reset())
        button(kit, "reset", cell, reset, label, fill=kit.theme.ground, ink=kit.theme.muted)
    if progress.can_undo_reset:
        # This button is at the other end, so that a double click on Reset cannot hit it.
        label = tr("Undo the reset")
        cell = pop_left(row, button_width(kit, label, "undo"))
        undo = partial(progress_store.change, UndoReset())
        button(kit, "undo-reset", cell, undo, label, "undo", fill=kit.theme.accent)
    if progress.has_finished(FINAL_LEVELS):
        label = tr("Your certificate")
        cell = pop_left(row, button_width(kit, label, "trophy"), space.SMALL)
        press = partial(opening.open_certificate, navigator)
        button(kit, "certificate", cell, press, label, "trophy", stands_alone=True)
    if badges := status.saving_badges(kit, navigator):
        cell = pop_right(row, BADGES_WIDTH)
        status.draw_badges(kit, cell, badges)
    kit.text(_what_is_left(navigator), inset(row, space.SMALL), BODY, kit.theme.muted, LEFT)


def _what_is_left(navigator: Navigator) -> str:
    if not navigator.store.progress.has_been_read:
        cannot_be_read = translate(UNREADABLE)
        return cannot_be_read + " " + tr("Your stars will appear when it can.")
    progress = navigator.store.progress.latest
    unwon = [level for level in LEVELS if not progress.stars_of(level)]
    if on_the_road := [level for level in unwon if level in ROAD_LEVELS]:
        road_left = Plural(
            "{n} level is left on the road.",
            "{n} levels are left on the road.",
            n=len(on_the_road),
        )
        return translate(road_left)
    if unwon:
        levels_left = Plural(
            "{n} level is still to be won.", "{n} levels are still to be won.", n=len(unwon)
        )
        return translate(levels_left)
    stars, most = progress.stars_earned_and_possible(LEVELS)
    if stars < most:
        stars_left = Plural(
            "Every level is won. {n} more star is to be had.",
            "Every level is won. {n} more stars are to be had.",
            n=most - stars,
        )
        return translate(stars_left)
    return tr("You have won every level, and every star!")

"""Fills the two bars of a level of the Journey. `LevelLayout` says where they go.

The top bar shows where the level is in its chapter, and has a button that leads back to the map.
The bottom bar has Restart, Undo and Hint.
"""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from hanoi.journey.course import chapter_of
from hanoi.journey.level import Level
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.parts import bottom_bar, status
from hanoi.ui.screens.parts.bottom_bar import BarItem
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LABEL
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit

CHAPTER_WIDTH = 300
MIN_CHAPTER_WIDTH = 220  # The map's button drops its label rather than leave less room than this.
CHAPTER_TITLE_SHARE = 0.55  # The title gets this share of the height, and the pips get the rest.
PIPS_WIDTH = 190  # A pip is the small mark that stands for one level of the chapter.


class MoveCount(NamedTuple):
    text: str
    widest_text: str  # The bar keeps room for this, so that it does not grow with each move.


def draw_top(navigator: Navigator, level: Level, kit: Kit, room: FRect) -> None:
    _pop_and_draw_map_button(navigator, kit, room)
    _draw_chapter(navigator, level, kit, room)


def _pop_and_draw_map_button(navigator: Navigator, kit: Kit, room: FRect) -> None:
    """Draw the button at the right of `room`, and shrink `room` in place to what is left."""
    name = tr("All levels")
    label = name
    width = button_width(kit, label, icon="previous")
    if room.w - width < MIN_CHAPTER_WIDTH:
        label = ""
        width = space.CONTROL_HEIGHT
    cell = inset(pop_right(room, width), 0, space.TINY)
    show_map = partial(navigator.show_tab, "journey")
    button(
        kit, "all-levels", cell, show_map, label, "previous", stands_alone=True, tip=name, name=name
    )


def _draw_chapter(navigator: Navigator, level: Level, kit: Kit, room: FRect) -> None:
    """Draw the level's number and its chapter's title, over one pip for each level."""
    chapter = chapter_of(level)
    width = min(CHAPTER_WIDTH, room.w)
    area = around((kit.area.centerx, room.centery), width, room.h).clamp(room)
    title_row = pop_top(area, area.h * CHAPTER_TITLE_SHARE)
    kit.text(f"{level.id} · {translate(chapter.title)}", title_row, LABEL, kit.theme.muted)
    cells = columns(around(area.center, PIPS_WIDTH, area.h), len(chapter.levels), space.TINY)
    for level_of_pip, cell in zip(chapter.levels, cells, strict=True):
        if level_of_pip is level:
            colour = kit.theme.accent
        elif navigator.store.progress.latest.stars_of(level_of_pip):
            colour = kit.theme.gold
        else:
            colour = kit.theme.line
        kit.box(around(cell.center, cell.w, space.SMALL), colour, space.TINY)


def draw_bottom(
    navigator: Navigator, level: Level, count: MoveCount | None, kit: Kit, area: FRect
) -> None:
    """Draw the buttons and the count of moves. While saving fails, a badge at the left says so."""
    # A tooltip names the action's key, as in "Hint  (H)". But in an editor, H only types an H.
    has_letter_keys = not level.exercise
    labelled = partial(bottom_bar.labelled_button, kit, navigator)
    items = [
        labelled("restart", shortcut_in_tip=has_letter_keys),
        labelled("undo"),
        labelled("hint", shortcut_in_tip=has_letter_keys)._replace(gap_after=0),
    ]
    if count:
        width = kit.width(count.widest_text, BODY) + 2 * space.MEDIUM
        items.append(BarItem(width, partial(_draw_move_count, kit, count.text), gap_after=0))
    bar = bottom_bar.draw(kit, area, items)
    left_of_bar = FRect(area.x, bar.y, bar.x - area.x, bar.h)
    status.draw_badges(kit, left_of_bar, status.saving_badges(kit, navigator))


def _draw_move_count(kit: Kit, text: str, cell: FRect) -> None:
    kit.text(text, cell, BODY, kit.theme.muted)

"""A chapter on the map: its name, and a tower whose disks are its levels, from the bottom up."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.journey.level import Chapter, Level
from hanoi.journey.progress import Progress
from hanoi.language.catalogue import say, tr
from hanoi.play.stars import MAX_STARS
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADING, LABEL, LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

TOWER_SHARE, NARROW_TOWER_SHARE, NARROW_CARD = 0.52, 0.48, 330
NARROWEST_DISK, WIDEST_DISK = 0.5, 0.94  # Of the tower's room.
ROD_WIDTH, ROD_END, BASE_HEIGHT, THICKEST = 8, 10, 9, 34
LINE_HEIGHT, TITLE_HEIGHT, BUTTON_HEIGHT = 20, 28, 40
STAR, NUMBER_WIDTH = 13, 14


def add(
    kit: Kit,
    card: FRect,
    chapter: Chapter,
    progress: Progress,
    selected: Level,
    begun: Collection[Level],
    open_level: Callable[[Level], None],
) -> FRect:
    """Return the room that is left under its name."""
    theme, title = kit.theme, say(chapter.title)
    plate(kit, f"chapter:{chapter.number}", title, card)
    body = inset(card, space.MEDIUM, space.SMALL + 2)
    share = NARROW_TOWER_SHARE if card.w < NARROW_CARD else TOWER_SHARE
    tower = cut_right(body, body.w * share)
    cut_left(body, space.TINY)
    foot = cut_bottom(body, min(BUTTON_HEIGHT, body.h / 3))
    body.w += tower.w * (1 - NARROWEST_DISK) / 2 - space.MEDIUM  # The tower is narrow at its top.
    cut_top(body, space.TINY if body.h > 4 * LINE_HEIGHT else 0)
    kit.text(
        tr("Chapter {n}", n=chapter.number), cut_top(body, LINE_HEIGHT), TAG, theme.accent, LEFT
    )
    kit.text(title, cut_top(body, TITLE_HEIGHT), HEADING, theme.ink, LEFT)
    body.w -= space.MEDIUM
    kit.text(say(chapter.summary), cut_top(body, LINE_HEIGHT), BODY, theme.muted, LEFT)

    kit.box(cut_bottom(tower, BASE_HEIGHT, 1), theme.wood_front, BASE_HEIGHT / 2)
    count = len(chapter.levels)
    pitch = min((tower.h - ROD_END) / count, THICKEST)
    rod_height = pitch * count + ROD_END
    kit.box(
        FRect(tower.centerx - ROD_WIDTH / 2, tower.bottom - rod_height, ROD_WIDTH, rod_height + 3),
        theme.rod,
        ROD_WIDTH / 2,
    )
    for index, level in enumerate(chapter.levels):
        row, stars = cut_bottom(tower, pitch), progress.stars_of(level)
        width = row.w * (WIDEST_DISK - (WIDEST_DISK - NARROWEST_DISK) * index / (count - 1))
        disk, id = around(row.center, width, pitch - 2), f"level:{level.id}"
        _add_disk(
            kit,
            disk,
            id,
            index + 1,
            stars,
            theme.disk(count - index, count),
            is_selected=level is selected,
        )
        if level in begun:
            kit.icon("pause", (disk.centerx + space.LARGE, disk.centery), STAR + 2, theme.accent)
        label = say(
            Plural(
                "Level {id}: {says} {n} star",
                "Level {id}: {says} {n} stars",
                id=level.id,
                says=level.task,
                n=stars,
            )
        )
        press = partial(open_level, level)
        kit.add(
            Control(
                id,
                Role.BUTTON,
                label,
                inset(disk, 0, -1),
                press,
                tip=say(level.task),
                focusable=False,
                is_news=level is selected,
            )
        )
    return foot


def _add_disk(
    kit: Kit, disk: FRect, id: str, number: int, stars: int, colour: Colour, *, is_selected: bool
) -> None:
    """It is empty until its level is won."""
    theme = kit.theme
    fill = colour if stars else theme.accent_soft if is_selected else theme.surface
    ink = ink_on(colour) if stars else theme.accent if is_selected else theme.muted
    kit.box(disk, kit.tinted(id, fill), disk.h / 2)
    if is_selected or not stars:
        kit.outline(disk, theme.accent if is_selected else theme.line, disk.h / 2)
    star = min(STAR, (disk.w - NUMBER_WIDTH - space.MEDIUM) / MAX_STARS)
    line = around(disk.center, NUMBER_WIDTH + (MAX_STARS * star if stars else 0), disk.h)
    kit.text(
        str(number), cut_left(line, NUMBER_WIDTH), LABEL.sized(min(LABEL.size, disk.h * 0.8)), ink
    )
    for _ in range(stars):
        kit.icon("star", cut_left(line, star).center, star, ink)

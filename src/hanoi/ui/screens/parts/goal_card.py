"""Draws a card with a small picture of the goal, for a goal that is spread over several pegs.

A goal that is one tower needs no card, because a flag on the base marks its peg. A goal is a string
with one peg letter per disk, smallest first: "BAA" has disk 1 on B, and disks 2 and 3 on A.
"""

from collections.abc import Sequence

from pygame import FRect

from hanoi.core.message import InContext
from hanoi.language.catalogue import tr, translate
from hanoi.play.session import Session
from hanoi.ui.board.view import peg_in_words
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, HEADLINE, LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import ink_on
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

WIDTH = 560
HEIGHT = 140
COMPACT_HEIGHT = 112
COMPACT_BELOW = 560  # If the available space is no taller than this, the card is compact.
# The text takes one of these fractions of the card's width. A bare title needs the smaller one.
TEXT_SHARE = 0.42
TITLE_SHARE = 0.3
LINE_HEIGHT = 22
MOST_DISKS = 7
THICKEST_DISK = 21
# These are fractions of the width of a peg's column.
NARROWEST_DISK = 0.3
WIDEST_DISK = 0.96
ROD_WIDTH = 4
BASE_HEIGHT = 6
LETTERS_HEIGHT = 18


def pop_room(room: FRect) -> FRect:
    """Cut a strip off the top of `room`, and return the card's rectangle in that strip."""
    strip = pop_top(room, HEIGHT if room.h > COMPACT_BELOW else COMPACT_HEIGHT)
    pop_top(strip, space.SMALL)
    return around(strip.center, min(WIDTH, strip.w - 2 * space.LARGE), strip.h)


def draw(kit: Kit, card: FRect, session: Session, facts: Sequence[str] = ()) -> None:
    """Draw the card. `facts` are short lines, such as the move count. The first is emphasised."""
    goal = session.puzzle.goal
    shown_disks = _disks_to_show(session)
    omits_disks = len(shown_disks) < len(goal)
    if omits_disks:
        title = tr("Goal: {first}–{last}", first=min(shown_disks), last=max(shown_disks))
    else:
        title = translate(InContext("Goal", context="card"))
    towers = {peg: _tower_on(peg, goal, shown_disks) for peg in session.puzzle.rules.pegs}
    spoken_text = _in_words(title, towers)
    draw_panel(kit, "goal", spoken_text, card)

    body = inset(card, space.LARGE, space.SMALL)
    text_share = TEXT_SHARE if facts or omits_disks else TITLE_SHARE
    text_area = pop_left(body, body.w * text_share, space.SMALL)
    _draw_text(kit, text_area, title, facts)
    # A screen reader does not say the panel's label when it changes, so it is announced too.
    kit.announce("goal-said", spoken_text, body.inflate(space.SMALL, space.SMALL))
    _draw_picture(kit, body, towers, shown_disks, len(goal))


def _disks_to_show(session: Session) -> range:
    """Return the numbers of at most MOST_DISKS disks, largest first. The smallest disk is 1.

    If there are more, the picture shows the largest misplaced disk and those just smaller than it.
    """
    disk_count = len(session.puzzle.goal)
    if disk_count <= MOST_DISKS:
        return range(disk_count, 0, -1)
    # Near the end only small disks are misplaced, and the picture then shows disks 1 to MOST_DISKS.
    largest = max(session.timeline.largest_misplaced_disk, MOST_DISKS)
    return range(largest, largest - MOST_DISKS, -1)


def _tower_on(peg: str, goal: str, shown_disks: range) -> list[int]:
    """Return the shown disks that belong on the peg, from the bottom up."""
    return [disk for disk in shown_disks if goal[disk - 1] == peg]


def _in_words(title: str, towers: dict[str, list[int]]) -> str:
    """Describe the picture for a screen reader, with each tower read from the top down."""
    sentences = [peg_in_words(peg, list(reversed(tower))) for peg, tower in towers.items()]
    return ". ".join([title, *sentences])


def _draw_text(kit: Kit, area: FRect, title: str, facts: Sequence[str]) -> None:
    theme = kit.theme
    area = around(area.center, area.w, LINE_HEIGHT * (len(facts) + 1) + space.TINY)
    heading = pop_top(area, LINE_HEIGHT, space.TINY)
    icon_cell = pop_left(heading, space.ICON, space.SMALL)
    kit.icon("flag", icon_cell.center, space.ICON, theme.accent)
    kit.text(title, heading, HEADLINE, theme.ink, LEFT)
    for index, fact in enumerate(facts):
        row = pop_top(area, LINE_HEIGHT)
        if index == 0:
            kit.text(fact, row, HEADLINE, theme.ink, LEFT)
        else:
            kit.text(fact, row, BODY, theme.muted, LEFT)


def _draw_picture(
    kit: Kit, area: FRect, towers: dict[str, list[int]], shown_disks: range, disk_count: int
) -> None:
    """Draw the pegs. `towers` lists the disks on each peg from the bottom up."""
    letters = pop_bottom(area, LETTERS_HEIGHT)
    base = pop_bottom(area, BASE_HEIGHT)
    tallest_tower = max(len(tower) for tower in towers.values())
    disk_height = min(THICKEST_DISK, area.h / tallest_tower)
    number_style = TAG.sized(min(TAG.size, disk_height))
    for (peg, tower), column in zip(towers.items(), columns(area, len(towers)), strict=True):
        kit.box(around(column.center, ROD_WIDTH, column.h), kit.theme.rod, ROD_WIDTH / 2)
        kit.text(peg, FRect(column.x, letters.y + 2, column.w, letters.h), TAG, kit.theme.muted)
        for level, disk in enumerate(tower):
            centre = column.centerx, base.y - (level + 0.5) * disk_height
            shape = around(centre, column.w * _width_share(disk, shown_disks), disk_height - 1)
            colour = kit.theme.disk(disk, disk_count)
            kit.box(shape, colour, space.TINY + 1)
            kit.text(str(disk), shape, number_style, ink_on(colour))
    kit.box(base, kit.theme.wood_front, BASE_HEIGHT / 2)


def _width_share(disk: int, shown_disks: range) -> float:
    """Return WIDEST_DISK for the largest shown disk, down to NARROWEST_DISK for the smallest."""
    larger_disks = shown_disks.index(disk)
    relative_size = 1 - larger_disks / max(1, len(shown_disks) - 1)
    return NARROWEST_DISK + (WIDEST_DISK - NARROWEST_DISK) * relative_size

"""Draws a card with a small picture of the goal, for a goal that is not a single tower.

Drawing such a goal as faint disks on the board itself would appear to break the rules. A goal is a
string with one peg letter per disk, smallest disk first.
"""

from collections.abc import Sequence

from pygame import FRect

from hanoi.core.message import InContext
from hanoi.language.catalogue import say, tr
from hanoi.play.session import Session
from hanoi.ui.board.view import peg_in_words
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import BODY, HEADLINE, LEFT, TAG
from hanoi.ui.toolkit.drawing.theme import ink_on
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

WIDTH = 560
HEIGHT = 140
COMPACT_HEIGHT = 112
COMPACT_BELOW = 560  # In a room no taller than this, the card has the compact height.
# The text takes one of these fractions of the card's width. A bare title needs the smaller one.
WORDS_SHARE = 0.42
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


def cut_room(room: FRect) -> FRect:
    """Cut a strip off the top of `room`, and return the card's rectangle in that strip."""
    strip = cut_top(room, HEIGHT if room.h > COMPACT_BELOW else COMPACT_HEIGHT)
    cut_top(strip, space.SMALL)
    return around(strip.center, min(WIDTH, strip.w - 2 * space.LARGE), strip.h)


def add(kit: Kit, card: FRect, session: Session, facts: Sequence[str] = ()) -> None:
    """Draw the card. `facts` are short lines beside the picture, and the first is emphasised."""
    goal = session.puzzle.goal
    # If there are too many disks, show the largest misplaced disk and those just smaller than it.
    largest = min(max(session.timeline.largest_misplaced_disk, MOST_DISKS), len(goal))
    shown = range(largest, max(largest - MOST_DISKS, 0), -1)
    title = say(InContext("card", "Goal"))
    if len(shown) < len(goal):
        title = tr("Goal: {first}–{last}", first=shown[-1], last=shown[0])
    towers = {peg: [d for d in shown if goal[d - 1] == peg] for peg in session.puzzle.rules.pegs}
    in_words = (peg_in_words(peg, disks[::-1]) for peg, disks in towers.items())
    label = ". ".join([title, *in_words])
    plate(kit, "goal", label, card)

    body = inset(card, space.LARGE, space.SMALL)
    text_share = WORDS_SHARE if facts or len(shown) < len(goal) else TITLE_SHARE
    _add_text(kit, cut_left(body, body.w * text_share, space.SMALL), title, facts)
    kit.announce("goal-said", label, body.inflate(space.SMALL, space.SMALL))
    _add_picture(kit, body, towers, shown, len(goal))


def _add_text(kit: Kit, area: FRect, title: str, facts: Sequence[str]) -> None:
    theme = kit.theme
    area = around(area.center, area.w, LINE_HEIGHT * (len(facts) + 1) + space.TINY)
    heading = cut_top(area, LINE_HEIGHT, space.TINY)
    kit.icon("flag", cut_left(heading, space.ICON, space.SMALL).center, space.ICON, theme.accent)
    kit.text(title, heading, HEADLINE, theme.ink, LEFT)
    for index, fact in enumerate(facts):
        row = cut_top(area, LINE_HEIGHT)
        if index == 0:
            kit.text(fact, row, HEADLINE, theme.ink, LEFT)
        else:
            kit.text(fact, row, BODY, theme.muted, LEFT)


def _add_picture(
    kit: Kit, area: FRect, towers: dict[str, list[int]], shown: range, disks: int
) -> None:
    """Draw the pegs. `towers` lists the disks on each peg from the bottom up."""
    letters = cut_bottom(area, LETTERS_HEIGHT)
    base = cut_bottom(area, BASE_HEIGHT)
    disk_height = min(THICKEST_DISK, area.h / max(map(len, towers.values())))
    for (peg, tower), column in zip(towers.items(), columns(area, len(towers)), strict=True):
        kit.box(around(column.center, ROD_WIDTH, column.h), kit.theme.rod, ROD_WIDTH / 2)
        kit.text(peg, FRect(column.x, letters.y + 2, column.w, letters.h), TAG, kit.theme.muted)
        for level, disk in enumerate(tower):
            relative_size = 1 - shown.index(disk) / max(1, len(shown) - 1)
            width = column.w * (NARROWEST_DISK + (WIDEST_DISK - NARROWEST_DISK) * relative_size)
            cell = around(
                (column.centerx, base.y - (level + 0.5) * disk_height), width, disk_height - 1
            )
            colour = kit.theme.disk(disk, disks)
            kit.box(cell, colour, space.TINY + 1)
            kit.text(str(disk), cell, TAG.sized(min(TAG.size, disk_height)), ink_on(colour))
    kit.box(base, kit.theme.wood_front, BASE_HEIGHT / 2)

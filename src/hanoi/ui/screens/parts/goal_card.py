"""A goal that is not one tower, as a picture on a card. Its ghosts would break the rules."""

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

WIDTH, HEIGHT, LOW_HEIGHT, LOW_ROOM = 560, 140, 112, 560
WORDS_SHARE, TITLE_SHARE, LINE_HEIGHT = 0.42, 0.3, 22
MOST_DISKS, THICKEST_DISK = 7, 21
NARROWEST_DISK, WIDEST_DISK = 0.3, 0.96  # Of a peg's column.
ROD_WIDTH, BASE_HEIGHT, LETTERS_HEIGHT = 4, 6, 18


def cut_room(room: FRect) -> FRect:
    """Take the card's place from the top of `room`."""
    strip = cut_top(room, HEIGHT if room.h > LOW_ROOM else LOW_HEIGHT)
    cut_top(strip, space.SMALL)
    return around(strip.center, min(WIDTH, strip.w - 2 * space.LARGE), strip.h)


def add(kit: Kit, card: FRect, session: Session, facts: Sequence[str] = ()) -> None:
    """`facts` are short lines to go beside the picture, of which the first stands out."""
    goal, theme = session.puzzle.goal, kit.theme
    # Of a tall goal it shows the disks that have to go home next.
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
    words = cut_left(
        body,
        body.w * (WORDS_SHARE if facts or len(shown) < len(goal) else TITLE_SHARE),
        space.SMALL,
    )
    words = around(words.center, words.w, LINE_HEIGHT * (len(facts) + 1) + space.TINY)
    heading = cut_top(words, LINE_HEIGHT, space.TINY)
    kit.icon("flag", cut_left(heading, space.ICON, space.SMALL).center, space.ICON, theme.accent)
    kit.text(title, heading, HEADLINE, theme.ink, LEFT)
    for index, fact in enumerate(facts):
        style, ink = (BODY, theme.muted) if index else (HEADLINE, theme.ink)
        kit.text(fact, cut_top(words, LINE_HEIGHT), style, ink, LEFT)
    kit.announce("goal-said", label, body.inflate(space.SMALL, space.SMALL))
    _add_picture(kit, body, towers, shown, len(goal))


def _add_picture(
    kit: Kit, area: FRect, towers: dict[str, list[int]], shown: range, disks: int
) -> None:
    letters, base = cut_bottom(area, LETTERS_HEIGHT), cut_bottom(area, BASE_HEIGHT)
    pitch = min(THICKEST_DISK, area.h / max(map(len, towers.values())))
    for (peg, tower), column in zip(towers.items(), columns(area, len(towers)), strict=True):
        kit.box(around(column.center, ROD_WIDTH, column.h), kit.theme.rod, ROD_WIDTH / 2)
        kit.text(peg, FRect(column.x, letters.y + 2, column.w, letters.h), TAG, kit.theme.muted)
        for level, disk in enumerate(tower):
            rank = 1 - shown.index(disk) / max(1, len(shown) - 1)
            width = column.w * (NARROWEST_DISK + (WIDEST_DISK - NARROWEST_DISK) * rank)
            cell = around((column.centerx, base.y - (level + 0.5) * pitch), width, pitch - 1)
            colour = kit.theme.disk(disk, disks)
            kit.box(cell, colour, space.TINY + 1)
            kit.text(str(disk), cell, TAG.sized(min(TAG.size, pitch)), ink_on(colour))
    kit.box(base, kit.theme.wood_front, BASE_HEIGHT / 2)

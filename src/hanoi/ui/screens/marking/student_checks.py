"""Draws the row of the seven checks under a student's program."""

from pygame import FRect

from hanoi.core.message import InContext
from hanoi.language.catalogue import translate
from hanoi.marking.classes.summary import describe_check
from hanoi.marking.mark import Mark
from hanoi.marking.task import Check
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import TAG
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

HEIGHT = 40
_HEADINGS = {
    Check.RUNS: InContext("Runs", context="check"),
    Check.LEGAL: InContext("Legal", context="check"),
    Check.GOAL: InContext("Goal", context="check"),
    Check.SHORTEST: InContext("Shortest", context="check"),
    Check.PRINTS: InContext("Prints", context="check"),
    Check.READS_SIZE: InContext("Reads n", context="check"),
    Check.RECURSIVE: InContext("Recursive", context="check"),
}


def draw(kit: Kit, row: FRect, mark: Mark | None) -> None:
    """Draw the mark's checks. Without a mark, none of them is known."""
    theme = kit.theme
    # A check has passed (True), has failed (False) or is unknown (None). Each has an icon and ink.
    looks = {True: ("check", theme.good), False: ("close", theme.bad), None: ("minus", theme.faint)}
    widths = {check: kit.width(translate(_HEADINGS[check]), TAG) + space.MEDIUM for check in Check}
    stretch = row.w / sum(widths.values())
    for check in Check:
        cell = pop_left(row, widths[check] * stretch)
        holds = mark.checks[check] if mark else None
        words = translate(describe_check(check, holds))
        kit.add(
            Control(f"check:{check}", Role.NOTE, words, cell.copy(), tip=words, focusable=False)
        )
        heading_cell = pop_top(cell, cell.h / 2)
        kit.text(translate(_HEADINGS[check]), heading_cell, TAG, theme.muted)
        icon, ink = looks[holds]
        kit.icon(icon, cell.center, space.ICON, ink)

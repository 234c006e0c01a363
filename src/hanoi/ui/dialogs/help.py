"""The rules and the keys."""

from math import ceil

from pygame import FRect

from hanoi.i18n import tr
from hanoi.ui import keys
from hanoi.ui.actions import ACTIONS
from hanoi.ui.canvas import LEFT
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.layout import around, columns, cut_left, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD, SEMIBOLD
from hanoi.ui.widgets import Kit


def draw(kit: Kit, state: State) -> None:
    body = titled(kit, state, tr("Help"), 770, 540)
    pages = [(tr("Rules"), _rules), (tr("Keys"), _keys)]
    tabs = [(index, title) for index, (title, _) in enumerate(pages)]
    kit.choice("page", cut_top(body, 40, 14), tabs, state.form.page, state.form.turn_to)
    pages[state.form.page][1](kit, state, body)


def _rules(kit: Kit, state: State, body: FRect) -> None:
    theme = kit.theme
    _picture(kit, cut_top(body, 104, 12))
    rules = [
        tr("Bring the whole tower to the peg with the flag, in as few moves as you can."),
        tr("Move one disk at a time, and only the top disk of a peg."),
        tr("Never put a larger disk on a smaller one."),
        tr("To move, click one peg and then another, drag a disk, or press 1, 2, 3 or A, B, C."),
        tr("Stuck? Undo as far as you like, or let Auto-solve show you the way."),
    ]
    height = body.h / len(rules)
    for number, rule in enumerate(rules, 1):
        row = cut_top(body, height)
        badge = cut_left(row, 30, 14)
        kit.circle(badge.center, 15, theme.accent_soft)
        kit.text(str(number), badge, 16, theme.accent, BOLD)
        kit.paragraph(rule, row, 18, theme.ink, LEFT)


def _picture(kit: Kit, area: FRect) -> None:
    """The start and the goal, side by side."""
    theme = kit.theme
    kit.text("→", around(area.center, 50, 40), 34, theme.muted)
    for half, loaded in zip(columns(area.inflate(-80, 0), 2, 90), (0, 2), strict=True):
        floor = half.bottom - 16
        for peg, column in enumerate(columns(half, 3)):
            kit.box(FRect(column.centerx - 3, floor - 74, 6, 78), theme.peg, 3)
            for disk in (1, 2, 3) if peg == loaded else ():
                centre = (column.centerx, floor - (3.5 - disk) * 19)
                kit.slab(around(centre, 20 + 21 * disk, 18), theme.disk(disk, 3))
        kit.slab(FRect(half.x - 4, floor, half.w + 8, 9), theme.base)
        kit.icon("flag", (column.centerx + 20, floor - 72), 18, theme.good)


def _keys(kit: Kit, state: State, body: FRect) -> None:
    theme = kit.theme
    entries = [
        (("1 2 3", "A B C"), tr("Pick up, put down")),
        (("Esc",), tr("Put back, close")),
        (("Tab", "Enter"), tr("Focus, press")),
        *((tuple(map(keys.shown, action.keys[:2])), action.label) for action in ACTIONS.values()),
    ]
    per_column = ceil(len(entries) / 3)
    for index, column in enumerate(columns(body, 3, 10)):
        for chords, label in entries[index * per_column : (index + 1) * per_column]:
            row = cut_top(column, body.h / per_column)
            for chord in chords:
                cap = cut_left(row, max(24, kit.width(chord, 13, SEMIBOLD) + 10), 4)
                kit.box(around(cap.center, cap.w, 22), theme.control, 6)
                kit.text(chord, cap, 13, theme.ink, SEMIBOLD)
            cut_left(row, 3)
            kit.text(label, row, 15, theme.ink, align=LEFT)

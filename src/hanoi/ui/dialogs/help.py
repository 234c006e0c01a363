"""The rules and the keys."""

from math import ceil

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.language.catalogue import tr
from hanoi.language.formats import power
from hanoi.ui import keys
from hanoi.ui.actions import ACTIONS, STEPS
from hanoi.ui.canvas import LEFT
from hanoi.ui.dialogs.frame import titled
from hanoi.ui.layout import around, columns, cut_left, cut_top
from hanoi.ui.state import State
from hanoi.ui.text import BOLD, SEMIBOLD
from hanoi.ui.views.miniature import miniature
from hanoi.ui.widgets import Kit


def draw(kit: Kit, state: State) -> None:
    body = titled(kit, state, tr("Help"), 770, 540)
    pages = [(tr("Rules"), _rules), (tr("Keys"), _keys), (tr("Why 2ⁿ − 1?"), _count)]
    tabs = [(index, title) for index, (title, _) in enumerate(pages)]
    kit.choice("page", cut_top(body, 40, 14), tabs, state.form.page, state.form.turn_to)
    pages[state.form.page][1](kit, state, body)


def _rules(kit: Kit, state: State, body: FRect) -> None:
    theme = kit.theme
    puzzle = state.session.game.puzzle
    _picture(kit, cut_top(body, 104, 12), puzzle)
    rules = [
        tr("Bring every disk to the goal, marked with a flag, in as few moves as you can."),
        tr("Move one disk at a time, and only the top disk of a peg."),
        tr("Never put a larger disk on a smaller one."),
        tr("To move, click one peg and then another, drag a disk, or press 1, 2, 3 or A, B, C."),
        tr("Stuck? Ask for a hint, undo as far as you like, or let Auto-solve show you the way."),
    ]
    if not puzzle.rules.is_classic:
        rules.insert(3, tr("{rule}.", rule=puzzle.rules.summary))
    height = body.h / len(rules)
    for number, rule in enumerate(rules, 1):
        row = cut_top(body, height)
        badge = cut_left(row, 30, 14)
        kit.circle(badge.center, 15, theme.accent_soft)
        kit.text(str(number), badge, 16, theme.accent, BOLD)
        kit.paragraph(rule, row, 18, theme.ink, LEFT)


def _picture(kit: Kit, area: FRect, puzzle: Puzzle) -> None:
    """The start and the goal, side by side."""
    theme = kit.theme
    colours = [theme.disk(disk + 1, puzzle.disks) for disk in range(puzzle.disks)]
    kit.text("→", around(area.center, 50, 40), 34, theme.muted)
    for half, position in zip(
        columns(area.inflate(-80, -16), 2, 90), (puzzle.start, puzzle.goal), strict=True
    ):
        miniature(kit, half, position, puzzle.rules.pegs, colours)
    kit.icon("flag", (half.right + 16, half.y + 10), 20, theme.good)


def _count(kit: Kit, state: State, body: FRect) -> None:
    theme, n = kit.theme, state.session.game.puzzle.disks
    steps = [
        ("BBBA", "T(n − 1)", tr("Carry the n − 1 smaller disks out of the way")),
        ("BBBC", "1", tr("Move the largest disk")),
        ("CCCC", "T(n − 1)", tr("Carry the n − 1 smaller disks back on top")),
    ]
    words = tr(
        "Let T(n) be the fewest moves for n disks under the classic rules. No step can be spared:"
    )
    kit.paragraph(words, cut_top(body, 28, 10), 17, theme.ink)
    for (position, moves, words), cell in zip(
        steps, columns(cut_top(body, 146, 6), 3, 36), strict=True
    ):
        miniature(kit, cut_top(cell, 66, 4), position, "ABC", theme.disks)
        kit.paragraph(words, cut_top(cell, 44), 15, theme.muted)
        kit.text(moves, cell, 20, theme.accent, BOLD)
    kit.text("T(n) = 2T(n − 1) + 1,   T(1) = 1", cut_top(body, 36), 25, theme.ink, BOLD)
    words = tr("So T(n) + 1 doubles with each disk: 2, 4, 8, 16 … and T(n) = 2ⁿ − 1.")
    kit.paragraph(words, cut_top(body, 30, 8), 17, theme.ink)
    kit.box(body, theme.control, 12)
    body = body.inflate(-24, -14)
    lines = [
        f"T({k}) = 2 × {2 ** (k - 1) - 1:,} + 1 = {2**k - 1:,}" if k > 1 else "T(1) = 1"
        for k in range(max(1, n - 2), n + 1)
    ]
    height = body.h / len(lines)
    for line in lines[:-1]:
        kit.text(line, cut_top(body, height), 17, theme.muted)
    kit.text(f"{lines[-1]} = {power(2, n)} − 1", body, 19, theme.accent, BOLD)


def _keys(kit: Kit, state: State, body: FRect) -> None:
    theme = kit.theme
    entries: list[tuple[tuple[str, ...], str]] = [
        (("1–4", "A–D"), tr("Pick up, put down")),
        (("Esc",), tr("Put back, close")),
        (("Tab", "Enter"), tr("Focus, press")),
    ]
    for id, action in ACTIONS.items():
        label = tr("Recursion: {step}", step=action.label) if id in STEPS else action.label
        entries.append((tuple(map(keys.shown, action.keys[:2])), label))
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

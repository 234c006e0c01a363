"""Shows the three pages of Help: the rules, the keys, and why n disks take 2ⁿ − 1 moves."""

from math import ceil
from typing import NamedTuple

from pygame import FRect

from hanoi.core import Puzzle
from hanoi.language.catalogue import localised, tr
from hanoi.language.formats import power
from hanoi.ui.board.miniature import draw_small_board
from hanoi.ui.shell.actions import ACTIONS, key_label
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, columns, inset, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CAPTION, HEADING, LABEL, LEAD, LEFT, TAG, TITLE
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 770
HEIGHT = 544
PICTURE_HEIGHT = 104
PICTURE_GAP = 90
BADGE_SIZE = 30
KEY_COLUMNS = 3
KEY_CAP_SIZE = 22
MOST_KEYS_PER_ACTION = 2
LINE_HEIGHT = 30
STEP_HEIGHT = 142
STEP_PICTURE_HEIGHT = 62
STEP_WORDS_HEIGHT = 44
LINES_OF_WORKED_EXAMPLE = 3


class HelpDialog(Dialog):
    action_id = "help"
    first_focus = "page:rules"

    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._page = "rules"

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, tr("Help"), WIDTH, HEIGHT, self._navigator.close_dialog)
        pages = [
            Option("rules", tr("Rules")),
            Option("keys", tr("Keys")),
            Option("count", tr("Why 2ⁿ − 1?")),
        ]
        tabs = pop_top(body, space.CONTROL_HEIGHT, space.MEDIUM)
        choice(kit, "page", tabs, pages, self._page, self._show_page)
        puzzle = self._navigator.screen.session.puzzle
        if self._page == "rules":
            _draw_rules(kit, body, puzzle)
        elif self._page == "keys":
            _draw_keys(kit, body)
        else:
            _draw_proof(kit, body, puzzle.disks)

    def _show_page(self, page: str) -> None:
        self._page = page


def _draw_rules(kit: Kit, body: FRect, puzzle: Puzzle) -> None:
    picture = pop_top(body, PICTURE_HEIGHT, space.MEDIUM)
    _draw_start_and_goal(kit, picture, puzzle)
    variant_rules = [] if puzzle.rules.is_classic else [tr("{rule}.", rule=puzzle.rules.summary)]
    rules = [
        tr("Bring every disk to the goal, marked with a flag, in as few moves as you can."),
        tr("Move one disk at a time, and only the top disk of a peg."),
        tr("Never put a larger disk on a smaller one."),
        *variant_rules,
        tr("To move, click one peg and then another, drag a disk, or type the two pegs' letters."),
        tr("Stuck? Ask for a hint, undo as far as you like, or let Auto-solve show you the way."),
    ]
    height = body.h / len(rules)
    for number, rule in enumerate(rules, 1):
        row = pop_top(body, height)
        badge = pop_left(row, BADGE_SIZE, space.LARGE)
        kit.circle(badge.center, BADGE_SIZE / 2, kit.theme.accent_soft)
        kit.text(str(number), badge, LABEL, kit.theme.accent)
        kit.paragraph(rule, row, LEAD, kit.theme.ink, LEFT)


def _draw_start_and_goal(kit: Kit, area: FRect, puzzle: Puzzle) -> None:
    theme = kit.theme
    colours = [theme.disk(disk, puzzle.disks) for disk in range(1, puzzle.disks + 1)]
    start, goal = columns(inset(area, PICTURE_GAP / 2, space.SMALL), 2, PICTURE_GAP)
    draw_small_board(kit, start, puzzle.start, puzzle.rules.pegs, colours)
    kit.text("→", around(area.center, PICTURE_GAP, area.h), TITLE, theme.muted)
    draw_small_board(kit, goal, puzzle.goal, puzzle.rules.pegs, colours)
    kit.icon("flag", (goal.right + space.LARGE, goal.y + space.MEDIUM), space.ICON, theme.good)


class _KeyEntry(NamedTuple):
    keys: list[str]
    label: str


def _draw_keys(kit: Kit, body: FRect) -> None:
    entries = _key_entries()
    per_column = ceil(len(entries) / KEY_COLUMNS)
    for index, column in enumerate(columns(body, KEY_COLUMNS, space.SMALL)):
        for entry in entries[index * per_column : (index + 1) * per_column]:
            row = pop_top(column, body.h / per_column)
            _draw_key_entry(kit, row, entry)


def _key_entries() -> list[_KeyEntry]:
    entries = [
        _KeyEntry(["A–D", "1–4"], tr("Choose a peg")),
        _KeyEntry(["Esc"], tr("Put back, close")),
        _KeyEntry(["Tab", "Enter"], tr("Next control, press it")),
    ]
    for id, action in ACTIONS.items():
        # The actions with "step-" in their ids work only on the Code tab, so their labels say so.
        label = tr("Code: {step}", step=action.label) if "step-" in id else action.label
        keys = [key_label(chord) for chord in action.keys[:MOST_KEYS_PER_ACTION]]
        entries.append(_KeyEntry(keys, label))
    return entries


def _draw_key_entry(kit: Kit, row: FRect, entry: _KeyEntry) -> None:
    for key in entry.keys:
        width = max(KEY_CAP_SIZE, kit.width(key, TAG) + space.SMALL)
        cell = pop_left(row, width, space.TINY)
        cap = around(cell.center, width, KEY_CAP_SIZE)
        kit.box(cap, kit.theme.control, space.TINY)
        kit.text(key, cap, TAG, kit.theme.ink)
    pop_left(row, space.TINY)
    kit.text(entry.label, row, CAPTION, kit.theme.ink, LEFT)


def _draw_proof(kit: Kit, body: FRect, disks: int) -> None:
    """Draw three pictured steps, the formula that follows from them, and a worked example."""
    theme = kit.theme
    introduction_row = pop_top(body, LINE_HEIGHT, space.SMALL)
    steps_row = pop_top(body, STEP_HEIGHT, space.TINY)
    formula_row = pop_top(body, LINE_HEIGHT)
    conclusion_row = pop_top(body, LINE_HEIGHT, space.SMALL)
    words = tr(
        "Let T(n) be the fewest moves for n disks under the classic rules. No step can be spared:"
    )
    kit.paragraph(words, introduction_row, BODY, theme.ink)
    # A step is (position to picture, moves it takes, caption). The position "BBBA" has the three
    # smallest disks on peg B and the largest on peg A.
    steps = [
        ("BBBA", "T(n − 1)", tr("Carry the n − 1 smaller disks out of the way")),
        ("BBBC", "1", tr("Move the largest disk")),
        ("CCCC", "T(n − 1)", tr("Carry the n − 1 smaller disks back on top")),
    ]
    cells = columns(steps_row, len(steps), space.HUGE)
    for (position, moves, words), cell in zip(steps, cells, strict=True):
        picture = pop_top(cell, STEP_PICTURE_HEIGHT, space.TINY)
        caption = pop_top(cell, STEP_WORDS_HEIGHT)
        draw_small_board(kit, inset(picture, space.SMALL), position, "ABC", theme.disks)
        kit.paragraph(words, caption, BODY, theme.muted)
        kit.text(moves, cell, HEADING, theme.accent)
    kit.text("T(n) = 2T(n − 1) + 1,   T(1) = 1", formula_row, HEADING, theme.ink)
    words = tr("So T(n) + 1 doubles with each disk: 2, 4, 8, 16 … and T(n) = 2ⁿ − 1.")
    kit.paragraph(words, conclusion_row, BODY, theme.ink)
    _draw_worked_example(kit, body, disks)


def _draw_worked_example(kit: Kit, area: FRect, disks: int) -> None:
    """Show the last few steps of the recurrence, ending at the number of disks on the board."""
    kit.box(area, kit.theme.control, space.CONTROL_RADIUS)
    area = inset(area, space.MEDIUM, space.SMALL)
    first = max(1, disks - LINES_OF_WORKED_EXAMPLE + 1)
    *earlier, last = [_recurrence_line(n) for n in range(first, disks + 1)]
    height = area.h / (len(earlier) + 1)
    for line in earlier:
        row = pop_top(area, height)
        kit.text(line, row, BODY, kit.theme.muted)
    kit.text(f"{last} = {power(2, disks)} − 1", area, LABEL, kit.theme.accent)


def _recurrence_line(n: int) -> str:
    """Return one step of the recurrence, such as "T(3) = 2 × 3 + 1 = 7"."""
    if n == 1:
        return "T(1) = 1"
    return f"T({n}) = 2 × {localised(2 ** (n - 1) - 1)} + 1 = {localised(2**n - 1)}"

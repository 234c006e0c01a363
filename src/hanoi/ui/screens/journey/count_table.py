"""Draws the card of level 8.5, in which the player writes a function that counts moves.

A picture shows why four disks take 15 moves. Each step has a small board, and one term of the sum:

    [board]   count(3)         7
    [board]   the big disk   + 1
    [board]   count(3)       + 7
              count(4)        15

Under it, a table compares the right counts with those that the player's code returned:

    Disks   1   2   3   4 ...
    Right   1   3   7  15
    Yours   1   3   5   7
"""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from hanoi.core.message import InContext, printable
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import tr, translate
from hanoi.ui.board.miniature import draw_small_board
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, inset, pop_bottom, pop_left, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, CODE, HEADING, HEADLINE, LABEL, LEFT, RIGHT, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, mix
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

PICTURED_DISKS = 4
TABLE_DISK_COUNTS = range(1, 8)
TEXT_ROWS_PER_CARD = 13  # A row of text is as high as the card divided by this, within limits.
MAX_ROW_HEIGHT = 34
MIN_ROW_HEIGHT = 20

# These are for the picture.
BOARD_WIDTH_SHARE = 0.58  # A board takes this share of the card's width.
BOARD_MARGIN_SHARE = 1 / 14  # This share of a row's height is left free above and below a board.
MIN_TERM_WIDTH = 130
NUMBER_WIDTH = 38
RESTING_DISK_OPACITY = 0.3  # A disk that does not move in a step is drawn this pale.

# These are for the table.
TABLE_ROWS = 3
ROW_NAME_SHARE = 0.2  # The names of the rows take this share of the width.
COLUMN_GAP = 2
CELL_MARGIN = 2
LONGEST_VALUE = 3  # No right count has more digits, so a longer value is shown as "?".


class _PicturedStep(NamedTuple):
    position: str  # This has the peg of each disk after the step, smallest disk first.
    moved_disks: Sequence[int]
    name: str
    term: str  # This is what the step adds to the sum.


def draw(kit: Kit, card: FRect, writing: WritingSession) -> None:
    draw_panel(kit, "counts", tr("Moves for each size"), card)
    body = inset(card, space.LARGE, space.SMALL)
    row_height = min(max(body.h / TEXT_ROWS_PER_CARD, MIN_ROW_HEIGHT), MAX_ROW_HEIGHT)
    table = pop_bottom(body, TABLE_ROWS * row_height, space.TINY)
    _draw_table(kit, table, writing)
    _draw_picture(kit, body, row_height)


def _draw_picture(kit: Kit, area: FRect, row_height: float) -> None:
    """Draw a heading, then a small board and a term for each step, and then the terms' total."""
    theme = kit.theme
    steps = [
        _PicturedStep(position="BBBA", moved_disks=(1, 2, 3), name="count(3)", term="7"),
        _PicturedStep(position="BBBC", moved_disks=(4,), name=tr("the big disk"), term="+ 1"),
        _PicturedStep(position="CCCC", moved_disks=(1, 2, 3), name="count(3)", term="+ 7"),
    ]
    heading_row = pop_top(area, row_height, space.TINY)
    total_row = pop_bottom(area, row_height)
    step_height = area.h / len(steps)
    board_width = min(area.w * BOARD_WIDTH_SHARE, area.w - MIN_TERM_WIDTH)

    kit.text(tr("4 disks take three steps"), heading_row, HEADLINE, theme.ink, LEFT)
    for step in steps:
        row = pop_top(area, step_height)
        board = inset(pop_left(row, board_width, space.MEDIUM), 0, row.h * BOARD_MARGIN_SHARE)
        draw_small_board(kit, board, step.position, "ABC", _disk_colours(kit, step.moved_disks))
        _draw_term(kit, row, step.name, step.term, theme.ink)
    pop_left(total_row, board_width, space.MEDIUM)  # The total stands under the terms.
    kit.box(FRect(total_row.x, total_row.y, total_row.w, space.HAIRLINE), theme.line)
    _draw_term(kit, total_row, "count(4)", "15", theme.accent)


def _disk_colours(kit: Kit, moved_disks: Sequence[int]) -> list[Colour]:
    colours = []
    for disk in range(1, PICTURED_DISKS + 1):
        opacity = 1 if disk in moved_disks else RESTING_DISK_OPACITY
        colours.append(mix(kit.theme.card, kit.theme.disk(disk, PICTURED_DISKS), opacity))
    return colours


def _draw_term(kit: Kit, row: FRect, name: str, term: str, ink: Colour) -> None:
    """Draw one line of the sum, such as "count(3)" with "+ 7" at its right."""
    number_cell = pop_right(row, NUMBER_WIDTH)
    is_code = name.startswith("count(")
    if is_code:
        kit.text(name, row, CODE.sized(BODY.size), kit.theme.muted, LEFT)
    else:
        kit.paragraph(name, row, BODY, kit.theme.muted, LEFT)
    kit.text(term, number_cell, HEADING, ink, RIGHT)


def _draw_table(kit: Kit, area: FRect, writing: WritingSession) -> None:
    returned_by_disks = {outcome.case.disks: outcome.value for outcome in writing.outcomes}
    # `InContext` tells the translator which meaning a word has: here "Right" is not a direction.
    names = (
        tr("Disks"),
        translate(InContext("Right", context="count")),
        translate(InContext("Yours", context="count")),
    )
    row_height = area.h / TABLE_ROWS
    name_column = pop_left(area, area.w * ROW_NAME_SHARE)
    for name in names:
        kit.text(name, pop_top(name_column, row_height), TAG, kit.theme.muted, LEFT)
    count_columns = columns(area, len(TABLE_DISK_COUNTS), COLUMN_GAP)
    for disks, column in zip(TABLE_DISK_COUNTS, count_columns, strict=True):
        _draw_column(kit, column, names, disks, returned_by_disks.get(disks, ""))


def _draw_column(
    kit: Kit, column: FRect, row_names: Sequence[str], disks: int, returned: str
) -> None:
    """Draw the counts for one number of disks. `returned` is "" until the code has been run."""
    theme = kit.theme
    row_height = column.h / TABLE_ROWS
    correct = str(2**disks - 1)
    value = returned.removesuffix(".0")  # Code that returns 7.0 is right too.
    yours = printable(value) if len(value) <= LONGEST_VALUE else "?"
    texts = str(disks), correct, yours
    # A screen reader reads the column as one note: "Disks: 3, Right: 7, Yours: 5".
    named_texts = zip(row_names, texts, strict=True)
    label = ", ".join(f"{name}: {text}" for name, text in named_texts if text)
    kit.add(Control(f"count:{disks}", Role.NOTE, label, column.copy(), focusable=False))
    is_correct = yours == correct
    if yours and not is_correct:
        yours_cell = pop_bottom(column.copy(), row_height)
        kit.box(yours_cell, theme.bad_soft, space.TINY)
    inks = theme.muted, theme.ink, theme.good if is_correct else theme.bad
    for text, ink in zip(texts, inks, strict=True):
        kit.text(text, inset(pop_top(column, row_height), CELL_MARGIN), LABEL, ink, RIGHT)

"""Draws the table of level 8.5, in which the player writes a function that counts moves.

Each row has a number of disks, the right count, and the count that the player's code returned.
"""

from pygame import FRect

from hanoi.core.message import InContext, quoted
from hanoi.journey.writing.exercise import Case
from hanoi.journey.writing.session import WritingSession
from hanoi.language.catalogue import say, tr
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import columns, cut_bottom, cut_left, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import CODE, LEAD, RIGHT, TAG, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

HALVES = 2
SIZE_SHARE = 0.22  # The number of disks takes this share of a row's width.
# The table is at least this many font sizes wide, so two numbers of 20 digits fit side by side.
WIDTH_IN_FONT_SIZES = 29
TEXT_HEIGHT_SHARE = 0.7  # The text is at most this share of a row's height.
LONGEST_VALUE = 24


def add(kit: Kit, card: FRect, writing: WritingSession) -> None:
    """Add the small cases in two halves, and the largest in a full row for its long numbers."""
    *small_cases, largest_case = writing.exercise.cases
    returned = {outcome.case: outcome.value for outcome in writing.outcomes}
    plate(kit, "counts", tr("Moves for each size"), card)
    body = inset(card, space.MEDIUM, space.SMALL)
    rows_per_half = len(small_cases) // HALVES
    row_height = body.h / (rows_per_half + 2)  # The headings and the largest case add two rows.
    style = CODE.sized(min(LEAD.size, row_height * TEXT_HEIGHT_SHARE, body.w / WIDTH_IN_FONT_SIZES))

    def add_row(row: FRect, case: Case, size_width: float) -> None:
        expected = str(2**case.disks - 1)
        actual = quoted(returned.get(case, ""), LONGEST_VALUE)
        is_right = actual.removesuffix(".0") == expected
        if actual and not is_right:
            kit.box(row.copy(), kit.theme.bad_soft, space.TINY)
        ink = kit.theme.good if is_right else kit.theme.bad
        _add_cells(kit, row, (str(case.disks), expected, actual), size_width, style, ink)

    last_row = cut_bottom(body, row_height)
    headings = ("n", say(InContext("count", "Right")), say(InContext("count", "Yours")))
    halves = columns(body, HALVES, space.LARGE)
    size_width = halves[0].w * SIZE_SHARE
    for index, half in enumerate(halves):
        _add_cells(kit, cut_top(half, row_height), headings, size_width, TAG, kit.theme.muted)
        for case in small_cases[index * rows_per_half : (index + 1) * rows_per_half]:
            add_row(cut_top(half, row_height), case, size_width)
    kit.box(FRect(last_row.x, last_row.y, last_row.w, 1), kit.theme.line)
    add_row(last_row, largest_case, min(size_width, 2 * style.size))


def _add_cells(
    kit: Kit,
    row: FRect,
    texts: tuple[str, str, str],
    size_width: float,
    style: TextStyle,
    last_ink: Colour,
) -> None:
    size_cell = cut_left(row, size_width)
    cells = [size_cell, *columns(row, 2, space.TINY)]
    inks = [kit.theme.muted, kit.theme.ink, last_ink]
    for words, cell, ink in zip(texts, cells, inks, strict=True):
        kit.text(words, inset(cell, 2), style, ink, RIGHT)

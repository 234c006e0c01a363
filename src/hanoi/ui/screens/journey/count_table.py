"""The table of level 8.5: for each size, the player's number beside the right one."""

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

SIZE_SHARE, HALVES = 0.22, 2
WIDTH_IN_SIZES = 29  # Of the text. Then two numbers of twenty digits fit side by side.


def add(kit: Kit, card: FRect, writing: WritingSession) -> None:
    """The small sizes stand in two halves. The largest has a row to itself, for its digits."""
    *small, largest = writing.exercise.cases
    values = {one.case: one.value for one in writing.outcomes}
    plate(kit, "counts", tr("Moves for each size"), card)
    body, rows = inset(card, space.MEDIUM, space.SMALL), len(small) // HALVES
    pitch = body.h / (rows + 2)
    style = CODE.sized(min(LEAD.size, pitch * 0.7, body.w / WIDTH_IN_SIZES))

    def add_row(row: FRect, case: Case, size_width: float) -> None:
        right, value = str(2**case.disks - 1), quoted(values.get(case, ""), 24)
        ink = kit.theme.good if value.removesuffix(".0") == right else kit.theme.bad
        if value and ink == kit.theme.bad:
            kit.box(row.copy(), kit.theme.bad_soft, space.TINY)
        _add_cells(kit, row, (str(case.disks), right, value), size_width, style, ink)

    last = cut_bottom(body, pitch)
    for index, half in enumerate(columns(body, HALVES, space.LARGE)):
        heading, width = (
            ("n", say(InContext("count", "Right")), say(InContext("count", "Yours"))),
            half.w * SIZE_SHARE,
        )
        _add_cells(kit, cut_top(half, pitch), heading, width, TAG, kit.theme.muted)
        for case in small[index * rows : (index + 1) * rows]:
            add_row(cut_top(half, pitch), case, width)
    kit.box(FRect(last.x, last.y, last.w, 1), kit.theme.line)
    add_row(last, largest, min(width, 2 * style.size))


def _add_cells(
    kit: Kit,
    row: FRect,
    texts: tuple[str, str, str],
    size_width: float,
    style: TextStyle,
    last_ink: Colour,
) -> None:
    cells = cut_left(row, size_width), *columns(row, 2, space.TINY)
    for words, cell, ink in zip(
        texts, cells, (kit.theme.muted, kit.theme.ink, last_ink), strict=True
    ):
        kit.text(words, inset(cell, 2), style, ink, RIGHT)

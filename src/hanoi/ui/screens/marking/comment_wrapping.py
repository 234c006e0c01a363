"""Wraps a comment into rows, and says which characters each row has, so a cursor can be placed.

If six letters fit in a row, "Well done" gives [range(0, 4), range(5, 9)].
"""

from hanoi.ui.toolkit.drawing.styles import BODY
from hanoi.ui.toolkit.widgets.kit import Kit


def wrap(kit: Kit, text: str, width: float) -> list[range]:
    """Return the indexes of each row's characters, without the space or line break that ends it."""
    padding = kit.width("", BODY)  # `kit.width` adds this much to every text.
    width_of = {letter: kit.width(letter, BODY) - padding for letter in set(text)}
    rows = []
    row_start = 0
    row_width = 0.0
    for index, letter in enumerate(text):
        row_width += width_of[letter]
        if letter == "\n" or row_width > width:
            row_end, next_row_start = _break_at_or_before(text, row_start, index)
            rows.append(range(row_start, row_end))
            row_start = next_row_start
            # The new row begins with the part of the word that did not fit.
            row_width = sum(width_of[carried] for carried in text[row_start : index + 1])
    return [*rows, range(row_start, len(text))]


def _break_at_or_before(text: str, row_start: int, index: int) -> tuple[int, int]:
    """Return where a row ends that cannot take `text[index]`, and where the next row starts."""
    if text[index] == "\n":
        return index, index + 1
    last_space = text.rfind(" ", row_start, index + 1)
    if last_space != -1:
        return last_space, last_space + 1
    return index, index  # Chinese has no spaces, and a web address may be longer than a row.


def row_number_at(rows: list[range], index: int) -> int:
    """Return the number of the row on which a cursor at this index of the text stands."""
    return max(number for number, row in enumerate(rows) if row.start <= index)


def index_nearest(kit: Kit, text: str, rows: list[range], row_number: int, x: float) -> int:
    """Return the index in the text that lies nearest to `x`, in this row or the nearest row."""
    row_number = max(0, min(row_number, len(rows) - 1))
    row = rows[row_number]
    # The cursor may also stand after a row's last character, unless that place belongs to the next
    # row. It does where a row wraps without a space, as in Chinese.
    may_stand_at_end = row_number_at(rows, row.stop) == row_number
    indexes = [*row, row.stop] if may_stand_at_end or len(row) == 0 else list(row)
    return min(indexes, key=lambda index: abs(kit.width(text[row.start : index], BODY) - x))

"""Lines up the cells of a table in columns, for printing on a terminal."""

from unicodedata import category, east_asian_width


def format_table(rows: list[list[str]]) -> str:
    """Return a line for each row, with the cells in columns."""
    widths = [max(map(_terminal_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [_padded(cell, width) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _terminal_width(text))


def _terminal_width(text: str) -> int:
    """Return the number of columns that the text takes. A Chinese character takes two."""
    marks_without_width = ("Mn", "Me")  # These are accents, and some vowels of Thai and Hindi.
    letters = [letter for letter in text if category(letter) not in marks_without_width]
    wide_or_full_width = ("W", "F")
    return sum(2 if east_asian_width(letter) in wide_or_full_width else 1 for letter in letters)

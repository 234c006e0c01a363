"""Puts a move back on one line, where indented JSON gives each of its values a line."""

import re
from collections.abc import Iterable, Iterator

from hanoi.checking.tokens import clean

NumberedText = tuple[int, str]  # A line's number and its text. A plain pair, as there are millions.

_MOST_VALUES = 7  # In one move.
_VALUE_LENGTH_LIMIT = 200
_LINE_END = 80  # Only so many characters are searched for an opening, as a line may be huge.

_OPENING = re.compile(r"[\[{]\s*$")  # "moves": [
_VALUE = re.compile(r"""\s*(["']\w+["']\s*:\s*)?["']?[\w ]+["']?,?\s*""")  # "from": "A",
_CLOSING = re.compile(r"\s*[\]}]")  # },


def ends_in_opening(text: str) -> bool:
    """Whether a line ends in [ or {, so that the contents follow on further lines."""
    return bool(_OPENING.search(text[-_LINE_END:]))


def join_values(lines: Iterable[NumberedText]) -> Iterator[NumberedText]:
    """The lines, with the values of each innermost object or array joined on the first's line."""
    is_open = False
    values: list[NumberedText] = []  # The lines since the opening, held back.
    for number, text in lines:
        if is_open and len(values) < _MOST_VALUES and _is_one_value(text):
            values.append((number, text))
            continue
        if values and _CLOSING.match(text):
            first_number, _ = values[0]
            yield first_number, " ".join(value.strip() for _, value in values)
        else:
            yield from values
        values = []
        is_open = ends_in_opening(text)
        yield number, text
    yield from values


def _is_one_value(text: str) -> bool:
    return len(text) < _VALUE_LENGTH_LIMIT and bool(_VALUE.fullmatch(clean(text)))

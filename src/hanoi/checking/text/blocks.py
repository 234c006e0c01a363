"""Numbers the lines, in blocks so that thousands can be looked up in one call.

Where indented JSON gives each value of a move a line, it puts the move back on one.
"""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from hanoi.checking.text.tokens import clean

NumberedText = tuple[int, str]  # A line's number and its text. A plain pair, as there are millions.

_MOST_VALUES = 7  # In one move.
_VALUE_LENGTH_LIMIT = 200
_LINE_END = 80  # Only so many characters are searched for an opening, as a line may be huge.

_OPENING = re.compile(r"[\[{]\s*$")  # "moves": [
_VALUE = re.compile(r"""\s*(["']\w+["']\s*:\s*)?["']?[\w ]+["']?,?\s*""")  # "from": "A",
_CLOSING = re.compile(r"\s*[\]}]")  # },


_BLOCK_LINES = 8192
_JSON_SEARCH_LINES = 50  # Indented JSON is recognised if it begins within so many lines.


class Block(NamedTuple):
    """Consecutive lines, each with its number. Pieces of one line share that line's number."""

    numbers: Sequence[int]
    texts: Sequence[str]

    def lines(self) -> Iterator[NumberedText]:
        return zip(self.numbers, self.texts, strict=True)


def numbered_blocks(head: list[str], rest: Iterable[list[str]]) -> Iterator[Block]:
    """Number the lines from 1. If `head` begins indented JSON, join each move's lines too."""
    text_blocks = chain([head], rest)
    if any(_ends_in_opening(text) for text in head[:_JSON_SEARCH_LINES]):
        lines = enumerate(chain.from_iterable(text_blocks), 1)
        yield from into_blocks(_join_values(lines))
        return
    first_number = 1
    for texts in text_blocks:
        if texts:
            yield Block(range(first_number, first_number + len(texts)), texts)
        first_number += len(texts)


def into_blocks(lines: Iterator[NumberedText]) -> Iterator[Block]:
    while group := list(islice(lines, _BLOCK_LINES)):
        yield Block(compact(number for number, _ in group), [text for _, text in group])


def compact(line_numbers: Iterable[int]) -> Sequence[int]:
    """The numbers at four bytes each, since those of all the moves are kept to the end."""
    return array("I", line_numbers)


def _ends_in_opening(text: str) -> bool:
    """Whether a line ends in [ or {, so that the contents follow on further lines."""
    return bool(_OPENING.search(text[-_LINE_END:]))


def _join_values(lines: Iterable[NumberedText]) -> Iterator[NumberedText]:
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
        is_open = _ends_in_opening(text)
        yield number, text
    yield from values


def _is_one_value(text: str) -> bool:
    return len(text) < _VALUE_LENGTH_LIMIT and bool(_VALUE.fullmatch(clean(text)))

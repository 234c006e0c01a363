"""Numbered lines in blocks, so that thousands can be looked up in one call."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from hanoi.checking.joining import NumberedText, ends_in_opening, join_values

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
    if any(ends_in_opening(text) for text in head[:_JSON_SEARCH_LINES]):
        lines = enumerate(chain.from_iterable(text_blocks), 1)
        yield from into_blocks(join_values(lines))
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

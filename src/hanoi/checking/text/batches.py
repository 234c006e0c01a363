"""This module numbers the lines of a program's output, and hands them to `reader.py` in batches.

Reading one batch must be quick, because the window draws a frame between batches. A line that has
been parsed once, such as "A -> C", is cached as three bytes, called its code (see `line_codes.py`).
Cached lines cost almost nothing, so thousands of them form one batch. New lines must be parsed, so
a block that has any is cut into batches of fifty lines. Its new lines are prepared first:

    "A -> B, A -> C"            becomes "A -> B" and "A -> C", which share one line number.
    "A -> CSegmentation fault"  becomes "A -> C", and the crash detector keeps the rest.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.skipped import SkippedLines

NEW_LINES_PER_BATCH = 50  # This many lines can be parsed within one frame of the window.


class Batch(NamedTuple):
    """A batch has consecutive lines. Each of its three sequences has one item per line."""

    line_numbers: Sequence[int]
    texts: Sequence[str]
    codes: Sequence[bytes]  # A line that was not in the cache has the code b"".

    def lines(self, cache: LineCache) -> Iterator[tuple[int, str, bytes]]:
        """Yield each line's number, text and code, asking the cache again for a missing code.

        The cache fills while the batch is read. Once the first "A -> C" in it has been parsed,
        every later "A -> C" has a code.
        """
        for number, text, code in zip(self.line_numbers, self.texts, self.codes, strict=True):
            yield number, text, code or cache.codes_of([text])[0]


@dataclass(frozen=True)
class Batcher:
    """This class makes the batches of one text. It adds the lines of a crash to `skipped`."""

    parser: LineParser
    cache: LineCache
    crash_detector: CrashDetector
    skipped: SkippedLines

    def batches(self, blocks: Iterable[list[str]]) -> Iterator[Batch]:
        """Yield the batches of a text that arrives in blocks of many lines."""
        next_number = 1
        for texts in blocks:
            if not texts:
                continue
            numbers = range(next_number, next_number + len(texts))
            next_number += len(texts)
            whole_block = Batch(numbers, texts, self.cache.codes_of(texts))
            if all(whole_block.codes):
                yield whole_block
            else:
                yield from self._small_batches(whole_block)

    def _small_batches(self, whole_block: Batch) -> Iterator[Batch]:
        lines = self._prepared_lines(whole_block)
        while some_lines := list(islice(lines, NEW_LINES_PER_BATCH)):
            numbers, texts, codes = zip(*some_lines, strict=True)
            yield Batch(array("I", numbers), texts, codes)  # An array takes little memory.

    def _prepared_lines(self, batch: Batch) -> Iterator[tuple[int, str, bytes]]:
        """Yield each line's number, text and code, without crashes and with one move to a line."""
        for number, text, code in batch.lines(self.cache):
            if code or not text:  # A cached or empty line needs no preparation.
                yield number, text, code
                continue
            # The detector keeps any part that is an error message, and returns the rest.
            without_crash = self.crash_detector.take_line(number, text)
            if without_crash != text:
                self.skipped.add(number)
            if without_crash:
                for piece in self.parser.split(without_crash):
                    yield number, piece, b""

"""This module numbers the lines of a program's output, and hands them to `reader.py` in batches.

Reading one batch must be quick, because the window draws a frame between batches. Parsing a line is
slow, so the reader caches each result, as a few bytes called the "packed" line. Most lines repeat,
so the cache fills up quickly while the first batches are being read.

The text arrives in blocks of thousands of lines. A block whose lines are all in the cache is one
batch. Any other block is cut into small batches, and its uncached lines are tidied on the way:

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
from hanoi.checking.text.packed_lines import NOT_CACHED
from hanoi.checking.text.skipped import SkippedLines

LINES_PER_SMALL_BATCH = 50  # This many lines can be parsed within one frame of the window.


class Batch(NamedTuple):
    """A batch has consecutive lines. Each of its three sequences has one item per line."""

    line_numbers: Sequence[int]
    texts: Sequence[str]
    from_cache: Sequence[bytes]  # This is the packed line, or NOT_CACHED.

    def lines(self, cache: LineCache) -> Iterator[tuple[int, str, bytes]]:
        """Yield each line's number, its text, and its packed form or NOT_CACHED."""
        lines = zip(self.line_numbers, self.texts, self.from_cache, strict=True)
        for number, text, packed in lines:
            if packed == NOT_CACHED:  # An equal line may have been parsed since the batch was made.
                yield number, text, cache.look_up([text])[0]
            else:
                yield number, text, packed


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
            block = Batch(numbers, texts, self.cache.look_up(texts))
            if NOT_CACHED in block.from_cache:
                yield from self._small_batches(block)
            else:
                yield block

    def _small_batches(self, block: Batch) -> Iterator[Batch]:
        """Make each batch only when it is asked for, so that it finds more lines in the cache."""
        lines = self._tidied_lines(block)
        while some_lines := list(islice(lines, LINES_PER_SMALL_BATCH)):
            numbers, texts, packed = zip(*some_lines, strict=True)
            yield Batch(array("I", numbers), texts, packed)  # An array takes little memory.

    def _tidied_lines(self, block: Batch) -> Iterator[tuple[int, str, bytes]]:
        """Yield the same as `Batch.lines`, but without crashes and with one move to a line."""
        for number, text, packed in block.lines(self.cache):
            if packed != NOT_CACHED or not text:
                yield number, text, packed
                continue
            without_crash = self.crash_detector.strip_crash_text(number, text)
            if without_crash != text:
                self.skipped.add(number)  # The report lists a line even if only a part is skipped.
            if without_crash:
                for piece in self.parser.split(without_crash):
                    yield number, piece, NOT_CACHED

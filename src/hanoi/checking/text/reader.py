"""This module reads a program's output into a log of moves. It drives the rest of this package.

    # --disks 2        gives `flags`, the options that the text sets for itself
    Solving 2 disks    is recorded in `skipped`
    A -> B             is added to `moves`, as are the next two lines
    A -> C
    B -> C

The reader first takes a sample of lines, and learns from it the "wording": how this program writes
a move. Then it goes through all the lines in batches. Each line is packed into three bytes, which
are cached, so that even for millions of moves only a few lines need to be parsed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from hanoi.checking.moves import MoveLog
from hanoi.checking.text.batches import Batcher
from hanoi.checking.text.crashes import CrashDetector
from hanoi.checking.text.decoding import Source, line_blocks
from hanoi.checking.text.encoder import LineEncoder
from hanoi.checking.text.indented_json import with_values_joined
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.line_parser import LineParser
from hanoi.checking.text.masks import choose_masks
from hanoi.checking.text.recorder import Recorder
from hanoi.checking.text.sampling import take_sample
from hanoi.checking.text.skipped import SkippedLines
from hanoi.checking.text.tokens import LONGEST_MOVE_LINE, ParsedLine, clean
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags, read_flags

_FLAGS_SEARCH_LINES = 20  # A line such as "# --disks 3" counts only this close to the top.
# This matches a line that defines a function or a class, or a statement that prints. The name of a
# class must begin with a letter, because a student may print "class 7b: Ann".
_SOURCE_CODE = re.compile(
    r"""\s* (?:
          def\ \w+ \s* \( .* \) .* :
        | \#include \s* [<"]
        | (?:public\ |private\ |static\ )* (?: class\ [^\W\d] .* [{:] | (?:void|int)\ \w+\( )
        | function\ \w+ \s* \( .* \{
        | (?: print | printf | System\.out\.print\w* | console\.log ) \s* \(
        | (?:std::)? cout \s* <<
    )""",
    re.VERBOSE,
)
_IS_SOURCE = Message("This is a program, not its output")
_MARK_IT = Message("To run it and judge it, use “hanoi mark FILE”.")


class MoveListReader:
    """This class reads one list of moves. `read_in_steps` fills in all but the `flags`."""

    def __init__(self, source: Source, parser: LineParser, wording: Wording | None) -> None:
        """Open the list. If `wording` is None, it will be learnt. Raises HanoiError.

        `parser` parses single lines, and follows the user's --pattern and --pegs.
        """
        blocks = line_blocks(source)
        self.flags, first_block = _split_off_flags(next(blocks, []))
        self.wording = wording
        self.moves = MoveLog()
        self.skipped = SkippedLines()
        self.crash_detector = CrashDetector()
        self._parser = parser
        self._cache = LineCache()
        batcher = Batcher(parser, self._cache, self.crash_detector, self.skipped)
        self._unread_batches = batcher.batches(with_values_joined(first_block, blocks))

    def read_in_steps(self, pegs: str) -> Iterator[None]:
        """Read the list, yielding after each step. `pegs` is like "ABC". Raises Unreadable."""
        parser = self._parser
        sample = yield from take_sample(self._unread_batches, parser, pegs)
        if self.flags and not sample.lines:
            return  # The text has only its flags, like a game copied before its first move.
        _refuse_source_code(sample.lines)
        wording = self.wording or parser.learn_wording(sample.lines, pegs)
        self.wording = wording
        yield  # A caller who wants only the wording can stop here, on seeing that it is set.

        # A mask hides a part of a line that never repeats, such as a step number or a time. Then
        # "1. A -> C" and "7. A -> C" share one entry in the cache.
        self._cache.masks = choose_masks(sample.lines, parser, wording)
        encoder = LineEncoder(parser, wording, self._cache, self.crash_detector, self.skipped)
        recorder = Recorder(self.moves)
        for batch in chain(sample.batches, self._unread_batches):
            packed = encoder.encode(batch, moves_before_batch=len(self.moves))
            recorder.record(batch, packed)
            yield


def _split_off_flags(lines: list[str]) -> tuple[Flags | None, list[str]]:
    """Return the flags in a line such as "# --disks 3", and the lines with that one made blank."""
    for index, text in enumerate(lines[:_FLAGS_SEARCH_LINES]):
        if flags := read_flags(clean(text[:LONGEST_MOVE_LINE])):
            return flags, [*lines[:index], "", *lines[index + 1 :]]
    return None, lines


def _refuse_source_code(lines: Sequence[ParsedLine]) -> None:
    """Raise Unreadable if the user gave the program itself, in place of its output."""
    for line in lines:
        if _SOURCE_CODE.match(line.text):
            raise line.refusal(_IS_SOURCE, _MARK_IT)

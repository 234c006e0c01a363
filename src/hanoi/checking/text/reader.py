"""This module reads a list's text into a log of moves, and records the lines that it skips.

It first parses a sample of lines, to learn how the list words its moves. Then it turns every line
into a code of three bytes: the kind of line, and for a move its pair of pegs and its disk. For
example, "Move disk 1 from A to C" becomes b"m", the index of (A, C) in ROUTES, and 1.

The codes are cached, and each block of consecutive lines is handled with methods of `bytes`. That
is how a list of millions of lines is read without a loop in Python.

A line goes through these stages:

1. `_in_blocks` numbers it, removes any crash report, and looks up its code in the cache.
2. `_complete_codes` parses it if it has no code yet.
3. `_add_to_log` logs it if it is a move, and records the gaps between the moves.

A parsed line's shape is its words without the pegs and numbers, so "A -> C" and "B -> A" have one
shape. A title is a skipped line such as "Solution for 3 disks:", which may begin a new attempt.
"""

import re
from array import array
from collections.abc import Generator, Iterator, Sequence
from itertools import chain, compress, islice
from typing import NamedTuple

from hanoi.checking.moves import MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.crashes import SOURCE_CODE, CrashDetector
from hanoi.checking.text.decoding import Source, line_blocks
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.indented_json import with_values_joined
from hanoi.checking.text.line_cache import LineCache
from hanoi.checking.text.other_lines import OtherLineKind
from hanoi.checking.text.skipped import DAMAGED_MOVE, MOST_KEPT_LINES, SkippedLines
from hanoi.checking.text.tokens import LONGEST_MOVE, ParsedLine, clean
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, Plural
from hanoi.core.notation import Flags, read_flags

_LINES_PER_STEP = 50  # This many lines can be parsed within one frame of the window.
_SAMPLE_STEP = 300  # The sample grows by so many lines, not counting blank ones.
_MOST_LINES_WITHOUT_A_MOVE = 20_000  # More in a row are refused, since they may never end.
_FLAGS_SEARCH_LINES = 20  # A line such as "# --disks 3" counts if it is among the first so many.

_NO_MOVE_FOR_LONG = Plural(
    "{n} line in a row holds no move",
    "{n} lines in a row hold no move",
    n=_MOST_LINES_WITHOUT_A_MOVE,
)
_IS_SOURCE = Message("This is a program, not its output")
_MARK_IT = Message("To run it and judge it, use “hanoi mark FILE”.")

_CODE_LENGTH = 3
# The first byte of a code is one of these kinds. Unless it is a move, the other two repeat it.
_MOVE = b"m"
_GAP = b"g"  # The line sets two moves apart, as a blank line, a comment or a title does.
_TO_BE_COUNTED = b"c"  # The line is skipped, and has yet to be added to the count of skipped lines.
_IGNORED = b"i"  # The line needs no further handling.

# This table for `bytes.translate` turns the kind of a move into 1, and any other kind into 0.
_MOVES_AS_ONES = bytes(1 if kind == ord(_MOVE) else 0 for kind in range(256))
# After that translation, this row of zeros stands for too many lines without a move.
_TOO_LONG_WITHOUT_A_MOVE = b"\0" * (_MOST_LINES_WITHOUT_A_MOVE + 1)
_WIDEST_GAP = 255  # A wider gap is shortened to this, so that its width fits in a byte.
_WIDE_GAP = re.compile(b"%b{%d,}" % (_GAP, _WIDEST_GAP))


class _LineBlock(NamedTuple):
    """A block has consecutive lines. A line with several moves is in it as several pieces."""

    numbers: Sequence[int]  # These are line numbers. The pieces of one line share its number.
    texts: Sequence[str]
    codes: Sequence[bytes]  # A code is empty until the line has been read.


def _split_off_flags(lines: list[str]) -> tuple[Flags | None, list[str]]:
    """Return the flags in a line such as "# --disks 3", and the lines with that one made blank."""
    for index, text in enumerate(lines[:_FLAGS_SEARCH_LINES]):
        if flags := read_flags(clean(text[:LONGEST_MOVE])):
            return flags, [*lines[:index], "", *lines[index + 1 :]]
    return None, lines


class MoveListReader:
    """This class reads one list. `flags` is set at once, and `steps` fills in everything else."""

    def __init__(self, source: Source, grammar: Grammar, wording: Wording | None) -> None:
        """Read the first block. If `wording` is None, `steps` learns it. Raises HanoiError."""
        text_blocks = line_blocks(source)
        self.flags, first_lines = _split_off_flags(next(text_blocks, []))
        self.wording = wording
        self._sample: list[ParsedLine] = []  # This has the first lines that are not empty.
        self.log = MoveLog()
        self.skipped = SkippedLines()
        self.crash_detector = CrashDetector()
        self._grammar = grammar
        self._cache = LineCache()
        # This iterator is used up once: `_take_sample` takes the first blocks, and `steps` goes
        # through those again and then through the rest.
        self._blocks = self._in_blocks(with_values_joined(first_lines, text_blocks))
        self._kinds_since_move = b""  # These are the kinds of the lines after the latest move.

    def steps(self, pegs: str) -> Iterator[None]:
        """Fill the log, yielding after each short step. `pegs` is like "ABC". Raises Unreadable."""
        first_blocks = yield from self._take_sample(pegs)
        if self.flags and not self._sample:
            return  # The list is a game that was copied before its first move.
        for line in self._sample:
            if SOURCE_CODE.match(line.text):
                raise line.refusal(_IS_SOURCE, _MARK_IT)
        wording = self.wording or self._grammar.wording(self._sample, pegs)
        self.wording = wording
        yield  # A caller who wants only the wording stops here.
        self._learn_masks(wording)
        for block in chain(first_blocks, self._blocks):
            self._add_to_log(block, self._complete_codes(block, wording))
            yield

    def _in_blocks(self, text_blocks: Iterator[list[str]]) -> Iterator[_LineBlock]:
        """Yield thousands of lines at once if they are all cached, or else a few at a time."""
        next_number = 1
        for texts in filter(None, text_blocks):
            numbers = range(next_number, next_number + len(texts))
            next_number += len(texts)
            block = _LineBlock(numbers, texts, self._cache.codes_of(texts))
            if all(block.codes):
                yield block
                continue
            pieces = self._pieces(block)
            while batch := list(islice(pieces, _LINES_PER_STEP)):
                batch_numbers, batch_texts, batch_codes = zip(*batch, strict=True)
                yield _LineBlock(array("I", batch_numbers), batch_texts, batch_codes)

    def _pieces(self, block: _LineBlock) -> Iterator[tuple[int, str, bytes]]:
        """Yield the number, text and cached code of each line, leaving out crash reports.

        A line with several moves is yielded in pieces. The code is empty if it is not cached.
        """
        for number, text, code in self._lines_with_latest_codes(block):
            if code or not text:  # A cached or empty line needs no search for a crash.
                yield number, text, code
                continue
            output = self.crash_detector.take_line(number, text)
            if output != text:  # Some or all of the line is a crash report.
                self.skipped.add(number)
            if output:
                for piece in self._grammar.pieces(output):
                    yield number, piece, b""

    def _lines_with_latest_codes(self, block: _LineBlock) -> Iterator[tuple[int, str, bytes]]:
        """Yield each line's number, text and code, asking the cache again for a missing code.

        The cache fills while the block is read. Once the first "A -> C" in it has been parsed,
        every later "A -> C" has a code.
        """
        for number, text, code in zip(block.numbers, block.texts, block.codes, strict=True):
            yield number, text, code or self._cache.code_of(text)

    def _take_sample(self, pegs: str) -> Generator[None, None, list[_LineBlock]]:
        """Parse the first lines into the sample, and return the blocks that they came from.

        The sample is searched for moves each time it has grown by `_SAMPLE_STEP` lines. Once moves
        are found, it grows by one more such step. This generator yields after each block, so that
        the window can draw a frame.
        """
        blocks: list[_LineBlock] = []
        searched = 0  # This many lines of the sample have been searched for moves.
        has_moves = False
        for block in self._blocks:
            blocks.append(block)
            lines = map(self._grammar.parse, block.texts, block.numbers)
            self._sample += (line for line in lines if line.text.strip())
            unsearched_lines = self._sample[searched:]
            if len(unsearched_lines) >= _SAMPLE_STEP:
                if has_moves:
                    break
                has_moves = self._has_moves(unsearched_lines, pegs)
                searched = len(self._sample)
            # Nothing is cached yet, so a block has at most `_LINES_PER_STEP` lines.
            most_lines_read = len(blocks) * _LINES_PER_STEP
            if most_lines_read > _MOST_LINES_WITHOUT_A_MOVE:
                if not self._sample:
                    raise Unreadable(_NO_MOVE_FOR_LONG, block.numbers[-1])
                break
            yield
        return blocks

    def _has_moves(self, lines: Sequence[ParsedLine], pegs: str) -> bool:
        try:
            wording = self._grammar.wording(lines, pegs)
        except Unreadable:
            return False
        moves = list(filter(wording.is_move, lines))
        return len(moves) > 1

    def _learn_masks(self, wording: Wording) -> None:
        """Teach the cache its masks, which are the parts of a move's line that it can disregard.

        With the step number masked, "Step 12: A -> C" and "Step 48: A -> C" share one entry.
        """

        def read(text: str) -> bytes | None:
            line = self._grammar.parse(text)
            try:
                return wording.read_move(line) if wording.is_move(line) else None
            except Unreadable:
                return None

        moves = list(filter(wording.is_move, self._sample))
        one_shape = len({move.shape for move in moves}) == 1
        self._cache.learn_masks([move.text for move in moves], read, one_shape=one_shape)

    def _complete_codes(self, block: _LineBlock, wording: Wording) -> bytes:
        """Return the lines' codes, joined, working out any that are missing. Raises Unreadable."""
        if all(block.codes):
            return b"".join(block.codes)
        codes = b""
        for number, text, code in self._lines_with_latest_codes(block):
            if not code:
                kinds_so_far = codes[::_CODE_LENGTH]
                moves_before = len(self.log) + kinds_so_far.count(_MOVE)
                code = self._read(self._grammar.parse(text, number), wording, moves_before)
            codes += code
        return codes

    def _read(self, line: ParsedLine, wording: Wording, moves_before: int) -> bytes:
        """Return the code of a line that is not cached yet. Raises Unreadable."""
        if wording.is_move(line):
            code = _MOVE + wording.read_move(line)
        elif line.shape:  # The line has words or numbers, but is not a move.
            return self._skip(line, wording, moves_before)
        elif line.text.strip():  # The line has only punctuation, such as the "}," of JSON.
            code = _IGNORED * _CODE_LENGTH
        else:  # The line is blank.
            code = _GAP * _CODE_LENGTH
        self._cache.add(line.text, code, is_move=code.startswith(_MOVE))
        return code

    def _skip(self, line: ParsedLine, wording: Wording, moves_before: int) -> bytes:
        """Record a line as skipped, and return its code. Raises Unreadable for a damaged move.

        If the line is a prompt that ends in a move, the code is that move's.
        """
        self.skipped.add(line.number)
        classifier = wording.classifier  # This tells titles, boards and damaged moves apart.
        is_comment = line.text.lstrip().startswith(("# ", "// "))
        if is_comment or not classifier:  # With `--pattern`, there is no classifier.
            return _GAP * _CODE_LENGTH
        if move := classifier.move_behind_prompt(line):
            end = len(line.shape) - len(move.shape)  # The prompt ends where the move begins.
            prompt = line._replace(shape=line.shape[:end], values=line.values[:end])
            self.skipped.add_title(prompt, moves_before)
            return _MOVE + wording.read_move(move)
        kind = classifier.classify(line, wording.naming.peg_of, follows_a_move=moves_before > 0)
        crash = self.crash_detector.crash
        was_cut_off_by_crash = crash is not None and crash.line == line.number
        if kind is OtherLineKind.DAMAGED_MOVE and not was_cut_off_by_crash:
            raise line.refusal(DAMAGED_MOVE)
        # A board is a line such as "A: [3, 2]", and a trace is one such as "hanoi(2, A, C, B)".
        if kind is OtherLineKind.BOARD_OR_TRACE:
            # Once line numbers are no longer kept, a repeat of this line need only be counted, so
            # it can be cached. Until then, each repeat must come here to have its number kept.
            if self.skipped.count > MOST_KEPT_LINES:
                self._cache.add_board_or_trace(line.text, _TO_BE_COUNTED * _CODE_LENGTH)
            return _IGNORED * _CODE_LENGTH  # This line itself has been counted above.
        self.skipped.add_title(line, moves_before)
        return _GAP * _CODE_LENGTH

    def _add_to_log(self, block: _LineBlock, codes: bytes) -> None:
        """Add a block's moves to the log, and record what stands between them."""
        kinds = codes[0::_CODE_LENGTH]
        routes = codes[1::_CODE_LENGTH]
        disks = codes[2::_CODE_LENGTH]
        numbers = block.numbers
        texts = block.texts
        self._record_gaps(block, kinds)
        self.skipped.count += kinds.count(_TO_BE_COUNTED)
        if kinds.count(_MOVE) < len(kinds):  # Drop the lines that are not moves.
            is_move = kinds.translate(_MOVES_AS_ONES)
            routes = bytes(compress(routes, is_move))
            disks = bytes(compress(disks, is_move))
            numbers = array("I", compress(numbers, is_move))
            texts = list(compress(texts, is_move))
        if routes:
            self.log.add(routes, disks, numbers, texts)

    def _record_gaps(self, block: _LineBlock, kinds_in_block: bytes) -> None:
        """Record the width of the gap before each move. Raises Unreadable if moves stop coming."""
        # A gap may have begun in the block before this one.
        kinds = self._kinds_since_move + kinds_in_block
        if _TOO_LONG_WITHOUT_A_MOVE in kinds.translate(_MOVES_AS_ONES):
            raise Unreadable(_NO_MOVE_FOR_LONG, block.numbers[-1], block.texts[-1])
        _, _, self._kinds_since_move = kinds.rpartition(_MOVE)
        moves_and_gaps = kinds.translate(None, delete=_TO_BE_COUNTED + _IGNORED)
        moves_and_gaps = _WIDE_GAP.sub(_GAP * _WIDEST_GAP, moves_and_gaps)
        # For example, b"mggmg" has gaps of the widths 0 and 2 before its two moves.
        *gaps_before_moves, _ = moves_and_gaps.split(_MOVE)
        self.skipped.gaps.extend(map(len, gaps_before_moves))

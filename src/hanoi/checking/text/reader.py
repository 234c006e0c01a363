"""Streams a list as batches of moves, and keeps account of every line that is not one."""

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import chain, compress
from typing import cast

from hanoi.checking.moves import GAP_WITH_A_TITLE, ROUTES, WIDEST_GAP, Batch
from hanoi.checking.report import Unreadable
from hanoi.checking.text.blocks import Block, NumberedText, compact, into_blocks, numbered_blocks
from hanoi.checking.text.clutter import Other, size_in
from hanoi.checking.text.crashes import CrashWatch, is_source_code
from hanoi.checking.text.decoding import Source, line_blocks
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.memo import ASIDE, BLANK, Memo
from hanoi.checking.text.tokens import LONGEST_MOVE, Line, Token, clean
from hanoi.checking.text.vocabulary import Part
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags, read_flags

_SAMPLE_LINES = 600  # Counted from the first move, without blank ones.
_MOST_LINES_WITHOUT_A_MOVE = 20_000  # In a row, so that an endless stream of them is refused.
MOST_KEPT_LINES = 1000

_FLAGS_SEARCH_LINES = 20  # A `#` line of flags counts if it stands within so many lines.
_LINES_PER_PAUSE = 50  # So many can be parsed within a frame of the window.

BROKEN = Message("This line is not a move like the others. Mend it, or leave it out")
_NO_MOVE_FOR_LONG = Message("{n} lines in a row hold no move", n=_MOST_LINES_WITHOUT_A_MOVE)
_IS_SOURCE = Message("This is a program, not its output")
_MARK_IT = Message("To run it and judge it, use “hanoi mark FILE”.")
_ONE_FOR_A_MOVE = bytes(first_byte < len(ROUTES) for first_byte in range(256))
# Only the punctuation of JSON or CSV, such as "]," or ",,", or the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")


class Reader:
    """One pass over one list. It owns the lines still to be read, and what it has learnt so far.

    `flags` is known at once. All else is filled in as `batches` runs.
    """

    def __init__(self, source: Source, grammar: Grammar, wording: Wording | None) -> None:
        """With no `wording`, it learns one. Reads the first block at once. Raises HanoiError."""
        text_blocks = line_blocks(source)
        head = next(text_blocks, [])
        self.flags, self._flags_line_number = _find_flags(head)
        self.sample = Sample(grammar)
        self.wording = wording
        self.passed_over = PassedOver()
        self.crash_watch = CrashWatch()
        self._grammar = grammar
        self._blocks = numbered_blocks(head, text_blocks)
        self._memo = Memo()
        self._batcher = Batcher()
        self._lines_since_move = 0

    def batches(self, pegs: str) -> Iterator[Batch]:
        """Read all the moves. `pegs` has the rules' peg letters. Raises Unreadable.

        No batch takes long, so some are empty.
        """
        rest = yield from self._take_sample()
        lines = self.sample.filled_lines
        if self.flags and not lines:
            return  # A game copied before its first move.
        if source_line := next((line for line in lines if is_source_code(line.text)), None):
            raise source_line.refusal(_IS_SOURCE, _MARK_IT)
        self.wording = wording = self.wording or self._grammar.wording(self.sample.lines, pegs)
        self._learn_masks(wording, [line for line in lines if wording.is_move(line)])
        yield from self._read_sample(wording)
        for block in rest:
            yield from self._read_block(wording, block)

    def _take_sample(self) -> Generator[Batch, None, Iterator[Block]]:
        """Parse the first lines, and return the blocks of all the others."""
        for block in self._blocks:
            later_lines = block.lines()
            for number, text in later_lines:
                later_pieces = self._pieces(number, text)
                for _, piece in later_pieces:
                    self.sample.add(self._parse(number, piece))
                    if self.sample.is_complete:
                        return chain(into_blocks(chain(later_pieces, later_lines)), self._blocks)
                    if len(self.sample.lines) % _LINES_PER_PAUSE == 0:
                        yield Batch()
        return iter(())

    def _learn_masks(self, wording: Wording, moves: Sequence[Line]) -> None:
        def code_of(text: str) -> bytes | None:
            line = self._grammar.parse(text)
            try:
                return wording.read_move(line) if wording.is_move(line) else None
            except Unreadable:
                return None

        one_shape = len({move.shape for move in moves}) == 1
        self._memo.learn_masks([move.text for move in moves], code_of, one_shape=one_shape)

    def _read_sample(self, wording: Wording) -> Iterator[Batch]:
        for count, line in enumerate(self.sample.lines, 1):
            self._read_line(wording, line)
            if count % _LINES_PER_PAUSE == 0 and not self._batcher.moves:
                yield Batch()
        yield self._batcher.take()

    def _read_block(self, wording: Wording, block: Block) -> Iterator[Batch]:
        """All at once if the memo knows every line, as it usually does, or else line by line."""
        codes = self._memo.codes_of_all(block.texts)
        if all(codes) and (
            batch := self._batcher.batch_of(block, b"".join(cast(list[bytes], codes)))
        ):
            self.passed_over.count += codes.count(ASIDE)
            self._lines_since_move = 0
            yield batch
            return
        parsed = 0
        for (number, text), code in zip(block.lines(), codes, strict=True):
            if code := code or self._memo.code_of(text):
                self._take_known(number, text, code)
                continue
            for _, piece in self._pieces(number, text):
                if code := self._memo.code_of(piece):
                    self._take_known(number, piece, code)
                else:
                    self._read_line(wording, self._parse(number, piece))
                parsed += 1
                if parsed % _LINES_PER_PAUSE == 0:
                    yield self._batcher.take()
        yield self._batcher.take()

    def _pieces(self, number: int, text: str) -> Iterator[NumberedText]:
        """The line, or its moves if it has several. A crash's report and the flags give none."""
        if number == self._flags_line_number:
            return
        output = self.crash_watch.output_in(number, text) if text else text
        if output != text:
            self.passed_over.add(number)
        if output or not text:
            yield from ((number, piece) for piece in self._grammar.pieces(output))

    def _parse(self, number: int, text: str) -> Line:
        line = self._grammar.parse(text, number)
        if any(token.part is not Part.WALL for token in line.shape):
            return line
        if _BLANK.fullmatch(clean(text)):
            return line._replace(shape=(), values=())
        # A line such as "-----" has no tokens, but is not blank: treat it as one unknown word.
        return line._replace(shape=(Token(Part.UNKNOWN),), values=("",))

    def _read_line(self, wording: Wording, line: Line) -> None:
        """Raises Unreadable if it is a broken move."""
        if move := wording.move_behind_prompt(line):
            self.passed_over.add(line.number)  # For the prompt in it.
            self.passed_over.add_title(line, self._batcher.moves)
            self._batcher.add_title()
            self._take_known(line.number, line.text, wording.read_move(move))
        elif line.shape and not wording.is_move(line):
            self._pass_over(wording, line)
        else:
            code = wording.read_move(line) if line.shape else BLANK
            self._take_known(line.number, line.text, code)
            self._memo.add(line.text, code)

    def _take_known(self, number: int, text: str, code: bytes) -> None:
        if code not in (BLANK, ASIDE):
            self._batcher.add_move(code, number, text)
            self._lines_since_move = 0
            return
        self._count_line_without_move(number, text)
        if code == ASIDE:
            self.passed_over.add(number)
        elif not text.strip():  # The punctuation of JSON sets nothing apart.
            self._batcher.add_blank()

    def _pass_over(self, wording: Wording, line: Line) -> None:
        self._count_line_without_move(line.number, line.text)
        self.passed_over.add(line.number)
        moves_before, crash = self._batcher.moves, self.crash_watch.crash
        kind = wording.classify_other(line, follows_a_move=moves_before > 0)
        was_cut_off = crash and crash.line == line.number
        if kind is Other.BROKEN and not was_cut_off:
            raise line.refusal(BROKEN)
        if kind is Other.COMMENT:
            self._batcher.add_blank()
        elif kind is not Other.ASIDE:
            self._batcher.add_title()
            self.passed_over.add_title(line, moves_before)
        elif self.passed_over.is_full:  # From now on they are only counted.
            self._memo.add_aside(line.text)

    def _count_line_without_move(self, number: int, text: str) -> None:
        self._lines_since_move += 1
        if self._lines_since_move > _MOST_LINES_WITHOUT_A_MOVE:
            raise Unreadable(_NO_MOVE_FOR_LONG, number, text)


class Sample:
    """Owns the parsed lines, and knows how many it wants: more, while they are only a log."""

    def __init__(self, grammar: Grammar) -> None:
        self.lines: list[Line] = []
        self.filled_lines: list[Line] = []  # Those that are not blank.
        self._grammar = grammar
        self._wanted = _SAMPLE_LINES
        self._has_found_moves = False

    @property
    def is_complete(self) -> bool:
        return (
            len(self.filled_lines) == self._wanted or len(self.lines) > _MOST_LINES_WITHOUT_A_MOVE
        )

    def add(self, line: Line) -> None:
        """Raises Unreadable after too many blank lines."""
        self.lines.append(line)
        if line.shape:
            self.filled_lines.append(line)
        if self.is_complete and not self.filled_lines:
            raise Unreadable(_NO_MOVE_FOR_LONG, line.number)
        if len(self.filled_lines) == self._wanted and not self._has_found_moves:
            first_move = self._grammar.where_moves_begin(self.filled_lines[-_SAMPLE_LINES:])
            self._has_found_moves = first_move is not None
            # The last line may be a first move, so the next look includes it.
            self._wanted += _SAMPLE_LINES - 1 if first_move is None else first_move


class Batcher:
    """Collects moves into batches, and owns the gap that has opened since the last move."""

    def __init__(self) -> None:
        self.moves = 0  # In all batches so far.
        self._pending: list[tuple[bytes, int, int, str]] = []
        self._gap = 1
        self._last_line = 0

    def add_blank(self) -> None:
        self._widen_gap(1)

    def add_title(self) -> None:
        self._gap = GAP_WITH_A_TITLE

    def add_move(self, code: bytes, number: int, text: str) -> None:
        is_on_same_line = number == self._last_line and self._gap != GAP_WITH_A_TITLE
        self._pending.append((code, 0 if is_on_same_line else self._gap, number, text))
        self.moves += 1
        self._gap, self._last_line = 1, number

    def take(self) -> Batch:
        """The moves added since the last call."""
        if not self._pending:
            return Batch()
        codes, gaps, numbers, texts = zip(*self._pending, strict=True)
        self._pending = []
        joined = b"".join(codes)
        return Batch(joined[::2], joined[1::2], bytes(gaps), compact(numbers), texts)

    def batch_of(self, block: Block, codes: bytes) -> Batch | None:
        """A whole block's batch from its lines' joined codes, with no loop in Python.

        None if it has no move, or too many blank lines in a row.
        """
        kinds, disks, (numbers, texts) = codes[::2], codes[1::2], block
        is_move = kinds.translate(_ONE_FOR_A_MOVE)
        marks = kinds.translate(_ONE_FOR_A_MOVE, ASIDE[:1])  # 0 is left for blank lines alone.
        if 1 not in marks or bytes(WIDEST_GAP) in marks:
            return None
        if 0 in is_move:
            kinds, disks = bytes(compress(kinds, is_move)), bytes(compress(disks, is_move))
            numbers, texts = compact(compress(numbers, is_move)), list(compress(texts, is_move))
        *gaps, blanks_after = _gaps_in(marks)
        self._widen_gap(gaps[0] - 1)
        gaps[0] = 0 if numbers[0] == self._last_line else self._gap
        self.moves += len(kinds)
        self._gap, self._last_line = 1 + blanks_after, numbers[-1]
        return Batch(kinds, disks, bytes(gaps), numbers, texts)

    def _widen_gap(self, lines: int) -> None:
        self._gap = max(self._gap, min(self._gap + lines, WIDEST_GAP))


def _gaps_in(marks: bytes) -> list[int]:
    """With 1 for a move and 0 for a blank line, 1 0 0 1 0 gives gaps of 1 and 3, and 1 over."""
    if 0 not in marks:
        return [1] * len(marks) + [0]
    return list(map(len, marks.replace(b"\1", b"\0\1").split(b"\1")))  # Its own line counts too.


class PassedOver:
    """All such lines are counted, but only the first ones are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        self.titles: dict[int, list[Line]] = {}  # Footers too, by how many moves come before them.

    @property
    def is_full(self) -> bool:
        return len(self.line_numbers) >= MOST_KEPT_LINES

    def add(self, number: int) -> None:
        self.count += 1
        if not self.is_full:
            self.line_numbers.append(number)

    def add_title(self, line: Line, moves_before: int) -> None:
        titles = self.titles.setdefault(moves_before, [])
        if len(titles) < MOST_KEPT_LINES:
            titles.append(line)

    def has_heading_after(self, moves: int) -> bool:
        """Whether a title that names a number of disks follows so many moves."""
        # Several sizes before the first move are a trace of the calls, and so are the later ones.
        return bool(self._sizes_after(moves)) and len(self._sizes_after(0)) <= 1

    def _sizes_after(self, moves: int) -> set[int | None]:
        return set(map(size_in, self.titles.get(moves, ()))) - {None}


def _find_flags(head: list[str]) -> tuple[Flags | None, int | None]:
    """The flags of the first `#` line that has any, and that line's number. Raises PuzzleError."""
    for number, text in enumerate(head[:_FLAGS_SEARCH_LINES], 1):
        if flags := read_flags(clean(text[:LONGEST_MOVE])):
            return flags, number
    return None, None

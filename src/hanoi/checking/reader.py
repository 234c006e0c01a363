"""Streams a list as batches of moves, and keeps account of every line that is not one."""

import re
from collections.abc import Generator, Iterator, Sequence
from itertools import chain
from typing import cast

from hanoi.checking.batch import ASIDE, BLANK, Batch, Batcher
from hanoi.checking.blocks import Block, into_blocks, numbered_blocks
from hanoi.checking.crashes import CrashWatch, is_source_code
from hanoi.checking.decoding import Source, line_blocks
from hanoi.checking.errors import Unreadable, doubt_about
from hanoi.checking.grammar import Grammar
from hanoi.checking.joining import NumberedText
from hanoi.checking.lines import Line, Token
from hanoi.checking.memo import Memo
from hanoi.checking.other_lines import Other
from hanoi.checking.passed_over import PassedOver
from hanoi.checking.sample import MOST_LINES_WITHOUT_A_MOVE, NO_MOVE_FOR_LONG, Sample
from hanoi.checking.tokens import LONGEST_MOVE, clean
from hanoi.checking.vocabulary import Part
from hanoi.checking.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags, read_flags

_FLAGS_SEARCH_LINES = 20  # A `#` line of flags counts if it stands within so many lines.
_LINES_PER_PAUSE = 50  # So many can be parsed within a frame of the window.

BROKEN = Message("This line is not a move like the others. Mend it, or leave it out")
_IS_SOURCE = Message("This is a program, not its output")
_MARK_IT = Message(
    "To run it and judge it, use “hanoi mark FILE”; with --command if it is not Python."
)
# Only the punctuation of JSON or CSV, such as "]," or ",,", or the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")


class Reader:
    """One pass over one list. It owns the lines still to be read, and what it has learnt so far.

    `flags` is known at once. All else is filled in as `batches` runs.
    """

    def __init__(self, source: Source, grammar: Grammar) -> None:
        """Reads the first block, for its `#` line of flags. Raises HanoiError."""
        text_blocks = line_blocks(source)
        head = next(text_blocks, [])
        self.flags, self._flags_line_number = _find_flags(head)
        self.sample = Sample(grammar)
        self.wording: Wording | None = None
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
            raise doubt_about(source_line, _IS_SOURCE, _MARK_IT)
        self.wording = wording = self._grammar.wording(self.sample.lines, pegs)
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
            raise doubt_about(line, BROKEN)
        if kind is Other.COMMENT:
            self._batcher.add_blank()
        elif kind is not Other.ASIDE:
            self._batcher.add_title()
            self.passed_over.add_title(line, moves_before)
        elif self.passed_over.is_full:  # From now on they are only counted.
            self._memo.add_aside(line.text)

    def _count_line_without_move(self, number: int, text: str) -> None:
        self._lines_since_move += 1
        if self._lines_since_move > MOST_LINES_WITHOUT_A_MOVE:
            raise Unreadable(NO_MOVE_FOR_LONG, number, text)


def _find_flags(head: list[str]) -> tuple[Flags | None, int | None]:
    """The flags of the first `#` line that has any, and that line's number. Raises PuzzleError."""
    for number, text in enumerate(head[:_FLAGS_SEARCH_LINES], 1):
        if flags := read_flags(clean(text[:LONGEST_MOVE])):
            return flags, number
    return None, None

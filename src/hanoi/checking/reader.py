"""Streams a list as batches of moves, and keeps account of every line that is not one."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from hanoi.checking.batch import Batch, batch_of
from hanoi.checking.blocks import Block, compact, into_blocks, numbered_blocks
from hanoi.checking.decoding import Source, line_blocks
from hanoi.checking.errors import Unreadable, doubt_about
from hanoi.checking.joining import NumberedText
from hanoi.checking.lines import Line, Token
from hanoi.checking.memo import Memo
from hanoi.checking.other_lines import Other
from hanoi.checking.splitting import split_moves
from hanoi.checking.tokens import LONGEST_MOVE, clean, parse
from hanoi.checking.vocabulary import Part
from hanoi.checking.wording import Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags, read_flags

_FLAGS_SEARCH_LINES = 20  # A `#` line of flags counts if it stands within so many lines.
_SAMPLE_LINES = 600  # The wording is learnt from so many lines.
_MOST_KEPT_LINES = 1000  # Of those that are passed over.
_MOST_LINES_WITHOUT_A_MOVE = 20_000  # In a row, so that an endless stream of them is refused.

_BROKEN = Message("This line is not a move like the others. Mend it, or leave it out")
# Only the punctuation of JSON or CSV, such as "]," or ",,", or the Ctrl+Z that ends a DOS file.
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")

_ReadMove = tuple[int, str, bytes]  # A line's number, its text, and the code of its move.


@dataclass
class PassedOver:
    """The lines that are no moves. All are counted, but only the first ones are kept."""

    lines: list[Line] = field(default_factory=list)
    titles: list[Line] = field(default_factory=list)  # Those that come before the first move.
    count: int = 0

    def add(self, line: Line, *, is_title: bool) -> None:
        self.count += 1
        if len(self.lines) < _MOST_KEPT_LINES:
            self.lines.append(line)
            if is_title:
                self.titles.append(line)


class Reader:
    """One pass over one list. It owns the lines still to be read, and what it has learnt so far.

    `flags` is known at once. `wording` and `passed_over` are filled in as `batches` runs.
    """

    def __init__(self, source: Source) -> None:
        """Reads the first block, for its `#` line of flags. Raises HanoiError."""
        text_blocks = line_blocks(source)
        head = next(text_blocks, [])
        self.flags, self._flags_line_number = _find_flags(head)
        self.wording: Wording | None = None
        self.passed_over = PassedOver()
        self._blocks = numbered_blocks(head, text_blocks)
        self._memo = Memo()
        self._has_met_a_move = False
        self._lines_since_move = 0
        # The first line like a footer after a move. It is broken if another move follows.
        self._possible_footer: Line | None = None

    def batches(self, pegs: str) -> Iterator[Batch]:
        """Read all the moves. `pegs` has the rules' peg letters. Raises Unreadable."""
        sample, rest = self._take_sample()
        if self.flags and not sample:
            return  # A game copied before its first move.
        self.wording = wording = Wording(sample, pegs)
        if wording.step_slot is not None:
            moves = [line for line in sample if wording.is_move(line)]
            self._memo.ignore_step_numbers(moves, wording.step_slot)
        yield _batch(self._read_sample(wording, sample))
        for block in rest:
            yield from self._read_block(wording, block)

    def _take_sample(self) -> tuple[list[Line], Iterator[Block]]:
        """The first lines that are not blank, parsed, and the blocks of all the others."""
        sample: list[Line] = []
        for block in self._blocks:
            pieces = self._one_move_a_line(block)
            for number, text in pieces:
                if number != self._flags_line_number and (line := self._take_line(number, text)):
                    sample.append(line)
                if len(sample) == _SAMPLE_LINES:
                    return sample, chain(into_blocks(pieces), self._blocks)
        return sample, iter(())

    def _read_sample(self, wording: Wording, sample: list[Line]) -> Iterator[_ReadMove]:
        if wording.prompted_move:
            sample = _with_line_replaced(sample, wording.prompted_move)
            self.passed_over.add(wording.prompted_move, is_title=True)  # For the prompt in it.
        for line in sample:
            if code := self._read_line(wording, line):
                yield line.number, line.text, code

    def _read_block(self, wording: Wording, block: Block) -> Iterator[Batch]:
        """All at once if the memo knows every line, as it usually does, or else line by line."""
        codes = self._memo.codes_of_all(block.texts)
        if codes is not None:
            self._note_move()
            yield batch_of(codes, block.numbers, block.texts)
        else:
            for pieces in into_blocks(self._one_move_a_line(block)):
                yield _batch(self._read_each(wording, pieces))

    def _read_each(self, wording: Wording, block: Block) -> Iterator[_ReadMove]:
        for number, text in block.lines():
            if code := self._memo.code_of(text):
                self._note_move()
            elif line := self._take_line(number, text):
                code = self._read_line(wording, line)
            if code:
                yield number, text, code

    def _one_move_a_line(self, block: Block) -> Iterator[NumberedText]:
        """The block's lines, with each that holds several moves cut into pieces."""
        for number, text in block.lines():
            if not text or self._memo.code_of(text):
                yield number, text
            else:
                for piece in split_moves(text):
                    yield number, piece

    def _take_line(self, number: int, text: str) -> Line | None:
        """Count a line and parse it; None if it is blank. Raises Unreadable after too many."""
        self._lines_since_move += 1
        if self._lines_since_move > _MOST_LINES_WITHOUT_A_MOVE:
            message = Message("{n} lines in a row hold no move", n=_MOST_LINES_WITHOUT_A_MOVE)
            raise Unreadable(message, number, text)
        return _parse_unless_blank(number, text)

    def _read_line(self, wording: Wording, line: Line) -> bytes | None:
        """The code of the line's move, or None if it is passed over. Raises Unreadable."""
        if not wording.is_move(line):
            self._pass_over(line, wording.classify_other(line))
            return None
        code = wording.read_move(line)
        self._note_move()
        if line is not wording.prompted_move:  # The same text further on would be a broken line.
            self._memo.add(line.text, code)
        return code

    def _pass_over(self, line: Line, kind: Other) -> None:
        """Take note of a line that is no move. Raises Unreadable if it is a broken one."""
        if kind is Other.BROKEN:
            raise doubt_about(line, _BROKEN)
        if kind is Other.EDGE and self._has_met_a_move and not self._possible_footer:
            self._possible_footer = line
        self.passed_over.add(line, is_title=not self._has_met_a_move)

    def _note_move(self) -> None:
        """Raises Unreadable if a line that was taken for a footer came before this move."""
        if self._possible_footer:
            raise doubt_about(self._possible_footer, _BROKEN)
        self._has_met_a_move = True
        self._lines_since_move = 0


def _find_flags(head: list[str]) -> tuple[Flags | None, int | None]:
    """The flags of the first `#` line that has any, and that line's number. Raises PuzzleError."""
    for number, text in enumerate(head[:_FLAGS_SEARCH_LINES], 1):
        if flags := read_flags(clean(text[:LONGEST_MOVE])):
            return flags, number
    return None, None


def _parse_unless_blank(number: int, text: str) -> Line | None:
    if not text:
        return None
    line = parse(text, number)
    if any(token.part is not Part.WALL for token in line.shape):
        return line
    if _BLANK.fullmatch(clean(text)):
        return None
    # A line such as "-----" has no tokens, but is not blank: treat it as one unknown word.
    return line._replace(shape=(Token(Part.UNKNOWN),), values=("",))


def _with_line_replaced(lines: list[Line], new: Line) -> list[Line]:
    """The lines, with `new` in place of the last one that has its number and its text."""
    index = max(
        index
        for index, line in enumerate(lines)
        if line.number == new.number and line.text == new.text
    )
    return [*lines[:index], new, *lines[index + 1 :]]


def _batch(read_moves: Iterable[_ReadMove]) -> Batch:
    moves = list(read_moves)
    return batch_of(
        codes=b"".join(code for _, _, code in moves),
        line_numbers=compact(number for number, _, _ in moves),
        texts=[text for _, text, _ in moves],
    )

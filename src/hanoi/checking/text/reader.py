"""Streams a list into a log of moves, and keeps account of every line that is not one."""

import re
from array import array
from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from itertools import chain, compress, islice
from typing import NamedTuple

from hanoi.checking.moves import MoveLog
from hanoi.checking.report import Unreadable
from hanoi.checking.text.clutter import Other, size_in
from hanoi.checking.text.crashes import SOURCE_CODE, CrashWatch
from hanoi.checking.text.decoding import Source, line_blocks
from hanoi.checking.text.grammar import Grammar
from hanoi.checking.text.memo import Memo
from hanoi.checking.text.splitting import with_values_joined
from hanoi.checking.text.tokens import LONGEST_MOVE, Line, clean
from hanoi.checking.text.wording import Wording
from hanoi.core.message import Message, Plural
from hanoi.core.notation import read_flags

_LINES_A_STEP = 50  # So many can be parsed within a frame of the window.
_SAMPLE_STEP = 300  # The sample grows by so many lines, not counting blank ones.
_MOST_LINES_WITHOUT_A_MOVE = 20_000  # In a row, so that an endless stream of them is refused.
_FLAGS_SEARCH_LINES = 20  # A `#` line of flags counts if it stands within so many lines.
_MOST_KEPT_LINES = 1000

BROKEN = Message("This line is not a move like the others. Mend it, or leave it out")
_NO_MOVE_FOR_LONG = Plural(
    "{n} line in a row holds no move",
    "{n} lines in a row hold no move",
    n=_MOST_LINES_WITHOUT_A_MOVE,
)
_IS_SOURCE = Message("This is a program, not its output")
_MARK_IT = Message("To run it and judge it, use “hanoi mark FILE”.")

# A line's code has three bytes: its kind, and if that is a move, the route and the disk.
_MOVE = b"m"
_GAP = b"g"  # It sets two moves apart, as a blank line or a comment does.
_ASIDE = b"a"  # It is passed over, and is only counted.
_NOTHING = b"n"
_ONLY_MOVES = bytes(kind == ord(_MOVE) for kind in range(256))
_WIDE_GAP = re.compile(_GAP + b"{255,}")  # Its length is cut, so that it fits in a byte.


class _Block(NamedTuple):
    """A block has consecutive lines, or pieces of lines, which share their line's number."""

    numbers: Sequence[int]
    texts: Sequence[str]
    codes: Sequence[bytes]  # A code is empty until the line has been read.


class PassedOver:
    """Owns what stands around the moves. All such lines are counted, and the first are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.line_numbers: list[int] = []
        self.titles: dict[int, list[Line]] = {}  # Footers too, by how many moves come before them.
        self.gaps = bytearray()  # How many blank lines, comments and titles precede each move.

    def add(self, number: int) -> None:
        self.count += 1
        if self.count <= _MOST_KEPT_LINES:
            self.line_numbers.append(number)

    def add_title(self, line: Line, moves_before: int) -> None:
        """Keep a title. Raises Unreadable if titles stand in more places than runs can begin."""
        titles = self.titles.setdefault(moves_before, [])
        if len(self.titles) > _MOST_KEPT_LINES:
            raise self.titles[min(self.titles.keys() - {0})][0].refusal(BROKEN)
        if len(titles) < _MOST_KEPT_LINES:
            titles.append(line)

    def has_heading_after(self, moves: int) -> bool:
        """Return whether a title that names a number of disks follows so many moves."""
        here, at_first = (set(map(size_in, self.titles.get(n, ()))) - {None} for n in (moves, 0))
        # Several sizes before the first move are a trace of the calls, and so are the later ones.
        return bool(here) and len(at_first) <= 1


class Reader:
    """Owns one pass over one list. `flags` is known at once, and all else as `steps` runs."""

    def __init__(self, source: Source, grammar: Grammar, wording: Wording | None) -> None:
        """Read the first block. With no `wording`, it will learn one. Raises HanoiError."""
        text_blocks = line_blocks(source)
        head = next(text_blocks, [])
        self.flags = None
        for index, text in enumerate(head[:_FLAGS_SEARCH_LINES]):
            if flags := read_flags(clean(text[:LONGEST_MOVE])):
                self.flags, head[index] = flags, ""
                break
        self.wording = wording
        self._sample: list[Line] = []  # The first lines, but for the empty ones.
        self.log = MoveLog()
        self.passed_over = PassedOver()
        self.crash_watch = CrashWatch()
        self._grammar = grammar
        self._memo = Memo()
        self._blocks = self._in_blocks(with_values_joined(head, text_blocks))
        self._kinds_since_move = b""

    def steps(self, pegs: str) -> Iterator[None]:
        """Fill the log in short steps. `pegs` has the rules' peg letters. Raises Unreadable."""
        first_blocks = yield from self._take_sample(pegs)
        if self.flags and not self._sample:
            return  # A game was copied before its first move.
        for line in self._sample:
            if SOURCE_CODE.match(line.text):
                raise line.refusal(_IS_SOURCE, _MARK_IT)
        self.wording = wording = self.wording or self._grammar.wording(self._sample, pegs)
        yield  # A caller who wants only the wording stops here.
        self._learn_masks(wording)
        for block in chain(first_blocks, self._blocks):
            self._add_to_log(block, self._codes_of(block, wording))
            yield

    def _in_blocks(self, text_blocks: Iterator[list[str]]) -> Iterator[_Block]:
        """Yield thousands of lines at once if the memo knows them all, and otherwise a few."""
        numbers = range(1, 1)
        for texts in filter(None, text_blocks):
            numbers = range(numbers.stop, numbers.stop + len(texts))
            block = _Block(numbers, texts, self._memo.codes_of(texts))
            if all(block.codes):
                yield block
                continue
            pieces = self._pieces(block)
            while few := list(islice(pieces, _LINES_A_STEP)):
                their_numbers, their_texts, codes = zip(*few, strict=True)
                yield _Block(array("I", their_numbers), their_texts, codes)

    def _pieces(self, block: _Block) -> Iterator[tuple[int, str, bytes]]:
        """Yield the lines, without any report of a crash, and cut up if they hold several moves."""
        for number, text, known in zip(*block, strict=True):
            if code := known or self._memo.codes_of([text])[0]:
                yield number, text, code
                continue
            output = self.crash_watch.output_in(number, text) if text else text
            if output != text:
                self.passed_over.add(number)
            if output or not text:
                yield from ((number, piece, b"") for piece in self._grammar.pieces(output))

    def _take_sample(self, pegs: str) -> Generator[None, None, list[_Block]]:
        """Parse lines until some have held moves, and one step further. Return their blocks."""
        blocks: list[_Block] = []
        searched, has_moves = 0, False
        for block in self._blocks:
            blocks.append(block)
            lines = map(self._grammar.parse, block.texts, block.numbers)
            self._sample += (line for line in lines if line.text.strip())
            if len(latest := self._sample[searched:]) >= _SAMPLE_STEP:
                if has_moves:
                    break
                has_moves, searched = self._has_moves(latest, pegs), len(self._sample)
            if len(blocks) * _LINES_A_STEP > _MOST_LINES_WITHOUT_A_MOVE:
                if not self._sample:
                    raise Unreadable(_NO_MOVE_FOR_LONG, block.numbers[-1])
                break
            yield
        return blocks

    def _has_moves(self, lines: Sequence[Line], pegs: str) -> bool:
        with suppress(Unreadable):
            return sum(map(self._grammar.wording(lines, pegs).is_move, lines)) > 1
        return False

    def _learn_masks(self, wording: Wording) -> None:
        def read(text: str) -> bytes | None:
            line = self._grammar.parse(text)
            with suppress(Unreadable):
                return wording.read_move(line) if wording.is_move(line) else None
            return None

        moves = list(filter(wording.is_move, self._sample))
        one_shape = len({move.shape for move in moves}) == 1
        self._memo.learn_masks([move.text for move in moves], read, one_shape=one_shape)

    def _codes_of(self, block: _Block, wording: Wording) -> bytes:
        """Return the lines' codes, joined. Raises Unreadable."""
        if all(block.codes):
            return b"".join(block.codes)
        codes = b""
        for number, text, known in zip(*block, strict=True):
            code = known or self._memo.codes_of([text])[0]
            moves_before = len(self.log) + codes[::3].count(_MOVE)
            codes += code or self._read(self._grammar.parse(text, number), wording, moves_before)
        return codes

    def _read(self, line: Line, wording: Wording, moves_before: int) -> bytes:
        """Return the code of a line that the memo does not know. Raises Unreadable."""
        if wording.is_move(line):
            code = _MOVE + wording.read_move(line)
        elif not line.shape:  # The punctuation of JSON sets nothing apart.
            code = 3 * (_NOTHING if line.text.strip() else _GAP)
        else:
            return self._pass_over(line, wording, moves_before)
        self._memo.add(line.text, code, is_move=bool(line.shape))
        return code

    def _pass_over(self, line: Line, wording: Wording, moves_before: int) -> bytes:
        """Note a line that is no move, or only ends in one. Return its code. Raises Unreadable."""
        self.passed_over.add(line.number)
        clutter = wording.clutter
        if not clutter or line.text.lstrip().startswith(("# ", "// ")):
            return 3 * _GAP
        if move := clutter.move_behind_prompt(line):
            end = -len(move.shape)
            prompt = line._replace(shape=line.shape[:end], values=line.values[:end])
            self.passed_over.add_title(prompt, moves_before)
            return _MOVE + wording.read_move(move)
        kind = clutter.classify(line, wording.naming.peg_of, follows_a_move=moves_before > 0)
        crash = self.crash_watch.crash
        was_cut_off = crash and crash.line == line.number
        if kind is Other.BROKEN and not was_cut_off:
            raise line.refusal(BROKEN)
        if kind is Other.ASIDE:
            if self.passed_over.count > _MOST_KEPT_LINES:
                self._memo.add_aside(line.text, 3 * _ASIDE)
            return 3 * _NOTHING
        self.passed_over.add_title(line, moves_before)
        return 3 * _GAP

    def _add_to_log(self, block: _Block, codes: bytes) -> None:
        """Add a block's moves, and the gaps before them, with no loop in Python."""
        kinds, routes, disks = codes[::3], codes[1::3], codes[2::3]
        numbers, texts = block.numbers, block.texts
        unlogged = self._kinds_since_move + kinds
        if bytes(_MOST_LINES_WITHOUT_A_MOVE + 1) in unlogged.translate(_ONLY_MOVES):
            raise Unreadable(_NO_MOVE_FOR_LONG, numbers[-1], texts[-1])
        self._kinds_since_move = unlogged.rpartition(_MOVE)[2]
        layout = unlogged.translate(None, _ASIDE + _NOTHING)
        *gaps, _ = _WIDE_GAP.sub(255 * _GAP, layout).split(_MOVE)
        self.passed_over.gaps.extend(map(len, gaps))
        self.passed_over.count += kinds.count(_ASIDE)
        if len(gaps) < len(kinds):
            is_move = kinds.translate(_ONLY_MOVES)
            routes, disks = bytes(compress(routes, is_move)), bytes(compress(disks, is_move))
            numbers, texts = array("I", compress(numbers, is_move)), [*compress(texts, is_move)]
        if routes:
            self.log.add(routes, disks, numbers, texts)

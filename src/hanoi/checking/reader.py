"""Streams a list as batches of moves, and keeps account of every line that is not one."""

import re
from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from hanoi.checking import splitting
from hanoi.checking.decoding import Source, line_blocks
from hanoi.checking.errors import Unreadable, doubt_about
from hanoi.checking.tokens import LONGEST_MOVE, Line, clean, parse
from hanoi.checking.wording import Other, Wording
from hanoi.core.message import Message
from hanoi.core.notation import Flags, read_flags

SAMPLE_LINES, BATCH_LINES = 600, 8192
MOST_REMEMBERED = 1000
MOST_OTHER_LINES = 20_000  # In a row. An endless stream of them must not keep us reading.
ROUTES = [source + target for source in "ABCD" for target in "ABCD"]
BROKEN = Message("This line is not a move like the others. Mend it, or leave it out")
_BLANK = re.compile(r"""[\s,;"'\[\](){}\x1a]*""")


class Batch(NamedTuple):
    routes: bytes  # Indexes into ROUTES.
    disks: bytes  # As the list numbers them.
    lines: Sequence[int]
    texts: Sequence[str]


Block = tuple[Sequence[int], Sequence[str]]


class Reader:
    def __init__(self, source: Source) -> None:
        """Reads as far as the `#` line of flags, if there is one."""
        blocks = line_blocks(source)
        first = next(blocks, [])
        self.flags: Flags | None = None
        self._flags_line = 0
        for number, text in enumerate(first[:20], 1):
            if not self.flags and (flags := read_flags(clean(text[:LONGEST_MOVE]))):
                self.flags, self._flags_line = flags, number
        self._blocks = _numbered(chain([first], blocks), join=splitting.spans_lines(first[:50]))
        self.wording: Wording | None = None
        self.passed_over: list[Line] = []
        self.passed_over_count = 0
        self.titles = 0  # How many of those come before the first move.
        self._known: dict[str, bytes] = {}  # A line's text, to its route and its disk.
        self._step: re.Pattern[str] | None = None
        self._started = False
        self._maybe_footer: Line | None = None
        self._since_move = 0

    def batches(self, pegs: str) -> Iterator[Batch]:
        """Raises Unreadable."""
        sample, rest = self._sample()
        if self.flags and not sample:
            return  # A game copied before its first move.
        self.wording = wording = Wording(sample, pegs)
        self._step = wording.step
        if prompted := wording.prompted:
            index = max(i for i, line in enumerate(sample) if line[:2] == prompted[:2])
            sample[index : index + 1] = [prompted]
            self._remember(prompted)
        yield self._batch((line.number, line.text, self._read(wording, line)) for line in sample)
        for numbers, texts in rest:
            yield from self._read_block(wording, numbers, texts)

    def _sample(self) -> tuple[list[Line], Iterator[Block]]:
        sample: list[Line] = []
        for numbers, texts in self._blocks:
            pieces = self._pieces(zip(numbers, texts, strict=True))
            for number, text in pieces:
                if number != self._flags_line and (line := self._parse(number, text)):
                    sample.append(line)
                if len(sample) == SAMPLE_LINES:
                    return sample, chain(_regroup(pieces), self._blocks)
        return sample, iter(())

    def _pieces(self, lines: Iterable[splitting.Numbered]) -> Iterator[splitting.Numbered]:
        for number, text in lines:
            if not text or self._key(text) in self._known:
                yield number, text
            else:
                yield from ((number, piece) for piece in splitting.pieces(text))

    def _parse(self, number: int, text: str) -> Line | None:
        """None for a blank line."""
        self._since_move += 1
        if self._since_move > MOST_OTHER_LINES:
            raise Unreadable(
                Message("{n} lines in a row hold no move", n=MOST_OTHER_LINES), number, text
            )
        if not text:
            return None
        line = parse(number, text)
        if line.shape and any(part != "wall" for part, _ in line.shape):
            return line
        if _BLANK.fullmatch(clean(text)):
            return None
        return line._replace(shape=(("unknown", ""),), values=("",))  # Such as "-----".

    def _key(self, text: str) -> str:
        """Lines that differ only in their step number are read once."""
        return self._step.sub(r"\g<1>0", text) if self._step else text

    def _read_block(
        self, wording: Wording, numbers: Sequence[int], texts: Sequence[str]
    ) -> Iterator[Batch]:
        keys = self._key("\n".join(texts)).split("\n") if self._step else texts
        try:
            codes = b"".join(map(self._known.__getitem__, keys))
        except KeyError:
            for block in _regroup(self._pieces(zip(numbers, texts, strict=True))):
                yield self._batch(self._read_each(wording, *block))
        else:  # The usual case: nothing but moves that have been seen before.
            self._meet_move()
            yield Batch(codes[::2], codes[1::2], numbers, texts)

    def _read_each(
        self, wording: Wording, numbers: Sequence[int], texts: Sequence[str]
    ) -> Iterator[tuple[int, str, bytes]]:
        for number, text in zip(numbers, texts, strict=True):
            if code := self._known.get(self._key(text)):
                self._meet_move()
                yield number, text, code
            elif line := self._parse(number, text):
                yield number, text, self._read(wording, line)

    def _read(self, wording: Wording, line: Line) -> bytes:
        """A move's two bytes, or none for a line that is passed over."""
        found = wording.read(line)
        if not isinstance(found, Other):
            self._meet_move()
            code = bytes([ROUTES.index(found[0]), found[1]])
            if len(self._known) < 50_000 and line is not wording.prompted:
                self._known[self._key(line.text)] = code
            return code
        if found is Other.BROKEN:
            raise doubt_about(line, BROKEN)
        if found is Other.EDGE and self._started:
            self._maybe_footer = self._maybe_footer or line
        self._remember(line)
        return b""

    def _meet_move(self) -> None:
        if self._maybe_footer:
            raise doubt_about(self._maybe_footer, BROKEN)
        self._started, self._since_move = True, 0

    def _remember(self, line: Line) -> None:
        self.passed_over_count += 1
        self.titles += not self._started
        if len(self.passed_over) < MOST_REMEMBERED:
            self.passed_over.append(line)

    @staticmethod
    def _batch(read: Iterable[tuple[int, str, bytes]]) -> Batch:
        moves = [move for move in read if move[2]]
        codes = b"".join(code for *_, code in moves)
        return Batch(
            codes[::2], codes[1::2], array("I", (m[0] for m in moves)), [m[1] for m in moves]
        )


def _numbered(blocks: Iterable[list[str]], *, join: bool) -> Iterator[Block]:
    if join:
        yield from _regroup(splitting.joined(enumerate(chain.from_iterable(blocks), 1)))
        return
    first = 1
    for lines in blocks:
        if lines:
            yield range(first, first + len(lines)), lines
        first += len(lines)


def _regroup(lines: Iterator[splitting.Numbered]) -> Iterator[Block]:
    while group := list(islice(lines, BATCH_LINES)):
        yield array("I", (number for number, _ in group)), [text for _, text in group]

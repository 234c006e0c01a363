"""From bytes in any usual encoding to lines of text, a block at a time."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from hanoi.checking.errors import Unreadable
from hanoi.core.message import Message

Source = str | bytes | Iterable[str] | Iterable[bytes]
BLOCK = 1 << 16
MOST_BYTES, LONGEST_LINE = 1 << 30, 1 << 26
TOO_LARGE = Message("The list is larger than the limit of 1 GiB")
_BINARY = re.compile("[\0-\x06\x0e-\x19\x1c-\x1f]")


def line_blocks(source: Source) -> Iterator[list[str]]:
    """Raises Unreadable for binary or oversized input."""
    rest, total, split_crlf = "", 0, False
    for text in _decoded(_blocks(source)):
        if "\0" in text or (not total and len(_BINARY.findall(text)) > len(text) // 50):
            raise Unreadable(Message("This is a binary file, not text"))
        total += len(text)
        text, split_crlf = text.removeprefix("\n" * split_crlf), text.endswith("\r")
        lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        rest += lines[0]
        if len(rest) > LONGEST_LINE:
            raise Unreadable(Message("A line is longer than the limit of 64 MiB"))
        if len(lines) > 1:
            lines[0], rest = rest, lines.pop()
            yield lines
    if rest:
        yield [rest]


def _blocks(source: Source) -> Iterator[bytes]:
    pieces: Iterable[str | bytes]
    if isinstance(source, str):
        source = source.encode(errors="replace")
    if isinstance(source, bytes):
        pieces = (source[at : at + BLOCK] for at in range(0, len(source), BLOCK))
    else:
        pieces = source
    block, total = bytearray(), 0
    for piece in pieces:
        if isinstance(piece, str):
            piece = piece.removesuffix("\n").encode(errors="replace") + b"\n"
        block += piece
        total += len(piece)
        if total > MOST_BYTES:
            raise Unreadable(TOO_LARGE)
        if len(block) >= BLOCK:
            yield bytes(block)
            block.clear()
    if block:
        yield bytes(block)


def _decoded(blocks: Iterator[bytes]) -> Iterator[str]:
    first = next(blocks, b"")
    encodings = _encodings(first)
    current = _decoder(encodings)
    for block in chain([first], blocks):
        while True:
            try:
                yield current.decode(block)
                break
            except UnicodeError:
                block, current = current.getstate()[0] + block, _decoder(encodings)
    if current.getstate()[0]:
        yield "\ufffd"  # The input ends in the middle of a character.


def _decoder(encodings: list[str]) -> codecs.IncrementalDecoder:
    """The next to try. The last never fails."""
    encoding = encodings.pop(0)
    return codecs.getincrementaldecoder(encoding)("strict" if encodings else "replace")


def _encodings(head: bytes) -> list[str]:
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ["utf-32"]
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ["utf-16"]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) // 8 and min(even, odd) <= len(head) // 50:
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8-sig", "gb18030", "cp1252"]

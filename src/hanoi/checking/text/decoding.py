"""Decodes a list into lines, a block at a time, so that a long one takes little memory."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

import chardet

from hanoi.checking.report import Unreadable
from hanoi.core.errors import cannot_read
from hanoi.core.message import Message

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

# A whole text, its bytes, its lines, or its bytes in pieces of any size.
Source = str | bytes | Iterable[str] | Iterable[bytes]

BLOCK = 64 * 1024  # How many bytes, or characters, are handled at a time.
MOST_BYTES = 1024**3
LONGEST_LINE = 64 * 1024**2
_TOO_LARGE = Message("The list is larger than the limit of 1 GiB")
_BINARY = Message("This is a binary file, not text")

# What users' programs and editors write. GB18030 includes GBK. Windows-1252 is left out, because
# chardet prefers it for a Chinese list that has only a few different characters.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be gb18030"
# Programs print these, and chardet would take them for signs of a binary file.
_TERMINAL_CODES_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")


def file_blocks(path: Path | None) -> Iterator[bytes]:
    """Yield the bytes of a file, or of standard input. Raises Unreadable."""
    if not path and not sys.stdin:
        return
    try:
        if path and path.stat().st_size > MOST_BYTES:
            raise Unreadable(_TOO_LARGE)
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
            # A short block is the last, which spares a terminal's user a second Ctrl+D.
            while len(block := file.read(BLOCK)) == BLOCK:
                yield block
            yield block
    except Unreadable:
        raise
    except (OSError, ValueError) as error:
        raise Unreadable(cannot_read(path or "-", error)) from error


def decode(data: bytes) -> str:
    """Return the text, with a newline for every kind of line end. Raises Unreadable."""
    return "\n".join(chain.from_iterable(line_blocks(data)))


def line_blocks(source: Source) -> Iterator[list[str]]:
    """Yield lists of whole lines, without their ends. Raises Unreadable."""
    unfinished_line = ""
    with _open_text(source) as stream:
        while text := stream.read(BLOCK):
            if "\0" in text:
                raise Unreadable(_BINARY)
            lines = text.split("\n")
            unfinished_line += lines[0]
            if len(unfinished_line) > LONGEST_LINE:
                raise Unreadable(Message("A line is longer than the limit of 64 MiB"))
            if len(lines) > 1:
                lines[0] = unfinished_line
                unfinished_line = lines.pop()
                yield lines
    if unfinished_line:
        yield [unfinished_line]


def _open_text(source: Source) -> io.TextIOWrapper:
    """Open any source as a stream. Text passes through UTF-8, so that all share one size limit."""
    if isinstance(source, str):
        pieces, is_text = _slices(source.encode(errors="replace")), True
    elif isinstance(source, bytes):
        pieces, is_text = _slices(source), False
    else:
        items: Iterator[str | bytes] = iter(source)
        first = next(items, b"")
        pieces, is_text = map(_as_bytes, chain([first], items)), isinstance(first, str)
    blocks = _byte_blocks(pieces)
    head = next(blocks, b"")
    encoding = "utf-8-sig" if is_text else _encoding_of(head)
    if encoding is None:
        raise Unreadable(_BINARY)
    stream = io.BufferedReader(_BlockStream(chain([head], blocks)))
    return io.TextIOWrapper(stream, encoding, errors="replace")


def _encoding_of(head: bytes) -> str | None:
    """Return the encoding of an input that begins with these bytes, or None if it is no text."""
    return chardet.detect(
        head.translate(_TERMINAL_CODES_AS_SPACES),
        include_encodings=_ENCODINGS.split(),
        no_match_encoding="gb18030",
        compat_names=False,
    )["encoding"]


def _slices(data: bytes) -> Iterator[bytes]:
    return (data[start : start + BLOCK] for start in range(0, len(data), BLOCK))


def _as_bytes(item: str | bytes) -> bytes:
    """A `str` is one line, with or without its line end. Bytes stay as they are."""
    if isinstance(item, str):
        return item.removesuffix("\n").encode(errors="replace") + b"\n"
    return item


def _byte_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Join pieces until they fill a block. Raises Unreadable beyond the size limit."""
    block = bytearray()
    total = 0
    for piece in pieces:
        block += piece
        total += len(piece)
        if total > MOST_BYTES:
            raise Unreadable(_TOO_LARGE)
        if len(block) >= BLOCK:
            yield bytes(block)
            block.clear()
    if block:
        yield bytes(block)


class _BlockStream(io.RawIOBase):
    """Blocks of bytes as a readable file, which is what a text stream needs."""

    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks = blocks
        self._block = io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        """Fill `buffer` from the present block or the next. 0 bytes means the end."""
        if size := self._block.readinto(buffer):
            return size
        self._block = io.BytesIO(next(self._blocks, b""))
        return self._block.readinto(buffer)

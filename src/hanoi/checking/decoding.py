"""From a text or its bytes to lines, a block at a time, so that a long list takes little memory."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TYPE_CHECKING

import chardet

from hanoi.checking.errors import Unreadable
from hanoi.core.message import Message

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

# A whole text, its bytes, its lines, or its bytes in pieces of any size.
Source = str | bytes | Iterable[str] | Iterable[bytes]

BLOCK = 64 * 1024  # How many bytes, or characters, are handled at a time.
MOST_BYTES = 1024**3
LONGEST_LINE = 64 * 1024**2
TOO_LARGE = Message("The list is larger than the limit of 1 GiB")

# What users' programs and editors write. GB18030 includes GBK. Windows-1252 is left out, because
# chardet prefers it for a Chinese list that has only a few different characters.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *("utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    "gb18030",
)
# Control codes, except those that programs print: bell, backspace, white space, Ctrl+Z and escape.
_BINARY_CHARACTER = re.compile("[\0-\x06\x0e-\x19\x1c-\x1f]")
_MOST_BINARY_SHARE = 0.02


def line_blocks(source: Source) -> Iterator[list[str]]:
    """Lists of whole lines, without their ends. Raises Unreadable for binary or oversized input."""
    unfinished_line = ""
    for text in _text_blocks(source):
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


def _text_blocks(source: Source) -> Iterator[str]:
    """The text, with a newline for every kind of line end. Raises Unreadable for binary input."""
    with _open_text(source) as stream:
        is_head = True
        while text := stream.read(BLOCK):
            if "\0" in text or (is_head and _looks_binary(text)):
                raise Unreadable(Message("This is a binary file, not text"))
            is_head = False
            yield text


def _looks_binary(text: str) -> bool:
    return len(_BINARY_CHARACTER.findall(text)) > len(text) * _MOST_BINARY_SHARE


def _open_text(source: Source) -> io.TextIOWrapper:
    """Any source as a text stream. Text passes through UTF-8, so that all share one size limit."""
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
    return io.TextIOWrapper(
        io.BufferedReader(_BlockStream(chain([head], blocks))),
        encoding="utf-8-sig" if is_text else _encoding_of(head),
        errors="replace",
    )


def _encoding_of(head: bytes) -> str:
    """The encoding of an input that begins with these bytes."""
    encoding = chardet.detect(
        head, include_encodings=_ENCODINGS, no_match_encoding="gb18030", compat_names=False
    )["encoding"]
    # UTF-8 may follow an ASCII head. chardet calls it GB18030 if it has a few colour codes.
    if encoding in ("ascii", "gb18030") and head.isascii():
        return "utf-8"
    return encoding or "utf-8"  # It names none for text with many colour codes.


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
            raise Unreadable(TOO_LARGE)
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

"""This module detects the encoding of a list of moves, and decodes it into lines.

It is the first stage of `reader.py`. It works on one block of bytes at a time, so that a long input
takes little memory. Bytes in UTF-8, UTF-16, UTF-32 or GBK become ["A -> B", "A -> C", …].
"""

import codecs
import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path

from hanoi.checking.report import Unreadable
from hanoi.core.errors import cannot_read
from hanoi.core.message import Message

# A source is a whole text, its bytes, its lines, or its bytes in pieces of any size.
Source = str | bytes | Iterable[str] | Iterable[bytes]

BLOCK = 64 * 1024  # This many bytes are handled at a time.
MOST_BYTES = 1024**3
LONGEST_LINE = 64 * 1024**2
_TOO_LARGE = Message("The list is larger than the limit of 1 GiB")
_BINARY = Message("This is a binary file, not text")

# The chardet library chooses among these encodings. GB18030 includes GBK. Windows-1252 is left out,
# because chardet would wrongly choose it for Chinese moves, which have few different characters.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be gb18030"
# Programs print these control codes, but chardet would take them for signs of a binary file.
_TERMINAL_CODES_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")
# This matches printable ASCII, unless it is the start of a PDF file.
_PLAIN_TEXT = re.compile(rb"(?!%PDF)[ -~\t\r\n]*")


def file_blocks(path: Path | None) -> Iterator[bytes]:
    """Yield the bytes of a file, or of standard input. Raises Unreadable."""
    if not path and not sys.stdin:
        return  # A program that was started without a console has no standard input.
    try:
        if path and path.stat().st_size > MOST_BYTES:
            raise Unreadable(_TOO_LARGE)
        opened = path.open("rb") if path else nullcontext(sys.stdin.buffer)
        with opened as file:
            # Stop after a short block. Reading again would make a terminal's user repeat Ctrl+D.
            while len(block := file.read(BLOCK)) == BLOCK:
                yield block
            yield block
    except Unreadable:
        raise  # Unreadable is a subclass of ValueError, so the next clause would catch it.
    except (OSError, ValueError) as error:
        raise Unreadable(cannot_read(path or "-", error)) from error


def decode(data: bytes) -> str:
    """Return the text, with a newline for every kind of line end. Raises Unreadable."""
    return "\n".join(chain.from_iterable(line_blocks(data)))


def line_blocks(source: Source) -> Iterator[list[str]]:
    """Yield lists of whole lines, without their ends. Raises Unreadable."""
    unfinished_line = ""
    for text in _text_blocks(source):
        if "\0" in text:
            raise Unreadable(_BINARY)
        end_of_unfinished_line, *later_lines = text.split("\n")
        unfinished_line += end_of_unfinished_line
        if len(unfinished_line) > LONGEST_LINE:
            raise Unreadable(Message("A line is longer than the limit of 64 MiB"))
        if later_lines:
            # The last of them has no newline yet, so it may continue in the next block.
            yield [unfinished_line, *later_lines[:-1]]
            unfinished_line = later_lines[-1]
    if unfinished_line:
        yield [unfinished_line]


def _text_blocks(source: Source) -> Iterator[str]:
    """Yield the source as blocks of text, in which every kind of line end has become a newline.

    A source that is text already is first encoded as UTF-8, so that it has the same size limit.
    """
    pieces: Iterator[str | bytes] = iter([source] if isinstance(source, str | bytes) else source)
    first_piece = next(pieces, b"")
    is_text = isinstance(first_piece, str)
    blocks = _byte_blocks(map(_as_bytes, chain([first_piece], pieces)))
    first_block = next(blocks)
    # The "-sig" drops a byte order mark.
    encoding = "utf-8-sig" if is_text else encoding_of(first_block)
    if encoding is None:
        raise Unreadable(_BINARY)
    characters = codecs.getincrementaldecoder(encoding)(errors="replace")
    decoder = io.IncrementalNewlineDecoder(characters, translate=True)
    yield from map(decoder.decode, chain([first_block], blocks))
    yield decoder.decode(b"", final=True)


def encoding_of(head: bytes) -> str | None:
    """Return the encoding of an input that begins with these bytes, or None if it is binary."""
    if _PLAIN_TEXT.fullmatch(head):
        return "utf-8"
    # The import is late, because chardet takes longer to load than most inputs take to check.
    import chardet

    return chardet.detect(
        head.translate(_TERMINAL_CODES_AS_SPACES),
        include_encodings=_ENCODINGS.split(),
        no_match_encoding="gb18030",
        compat_names=False,
    )["encoding"]


def _as_bytes(item: str | bytes) -> bytes:
    """Return bytes unchanged. Encode a `str`, and add a newline if it does not end in one."""
    if isinstance(item, str):
        return item.removesuffix("\n").encode(errors="replace") + b"\n"
    return item


def _byte_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the bytes in full blocks, and then the rest. Raises Unreadable beyond MOST_BYTES."""
    waiting = bytearray()
    total = 0
    for piece in pieces:
        waiting += piece
        total += len(piece)
        if total > MOST_BYTES:
            raise Unreadable(_TOO_LARGE)
        while len(waiting) >= BLOCK:
            yield bytes(waiting[:BLOCK])
            del waiting[:BLOCK]
    yield bytes(waiting)

"""These tests check that a text, or its bytes in any encoding, is decoded into the right lines."""

import oracle
import pytest
from checking.test_checker import OPTIMAL, THREE, gist, write

from hanoi.checking.text import decoding
from hanoi.checking.text.decoding import BLOCK, line_blocks
from hanoi.core import check

CHINESE = "将圆盘 {d} 从 {s} 移到 {t}"
ENGLISH = "Move disk {d} from {s} to {t}"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]


def lines_of(source):
    return [line for block in line_blocks(source) for line in block]


@pytest.mark.parametrize("encoding", [*UNICODE, "gbk", "gb18030"])
@pytest.mark.parametrize("shape", [CHINESE, ENGLISH], ids=["chinese", "english"])
@pytest.mark.parametrize("disks", [1, 3, 13])
def test_encodings(encoding, shape, disks):
    lines = write(oracle.textbook(disks), shape)
    data = "\r\n".join(lines).encode(encoding)
    assert lines_of(data) == lines
    verdict = check(data)
    assert verdict.verdict == "optimal"
    assert verdict.disks == disks


@pytest.mark.parametrize("shape", ["{s}→{t}", "从{s}到{t}", "{s} 移动到 {t}"])
@pytest.mark.parametrize("disks", [1, 3, 13])
def test_gbk_with_few_different_characters(shape, disks):
    lines = write(oracle.textbook(disks), shape)
    assert lines_of("\r\n".join(lines).encode("gbk")) == lines


def test_accents_in_windows_1252_do_not_hide_the_moves():
    lines = write(THREE, "Déplacer le disque {d}: {s} -> {t}")
    assert gist("\r\n".join(lines).encode("cp1252")) == OPTIMAL


@pytest.mark.parametrize("shape", [CHINESE, ENGLISH], ids=["chinese", "english"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_colour_codes(shape, encoding):
    text = "\n".join(write(THREE, f"\x1b[32m{shape}\x1b[0m"))
    assert gist(text.encode(encoding)) == OPTIMAL


def test_a_bad_byte_among_colour_codes_is_replaced():
    assert lines_of(b"\x1b[32mA \xff C\x1b[0m") == ["\x1b[32mA \ufffd C\x1b[0m"]


@pytest.mark.parametrize("shape", ["{s} -> {t}", ENGLISH])
@pytest.mark.parametrize("title", ["Hanoi", "\x1b[1mHanoi\x1b[0m"], ids=["plain", "bold"])
def test_chinese_after_a_long_ascii_head(title, shape):
    lines = [title, *write(oracle.textbook(14), shape), "共移动16383次"]
    data = "\n".join(lines).encode()
    assert data[:BLOCK].isascii()
    assert lines_of(data) == lines


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gbk"])
def test_pieces_may_end_inside_a_character_or_a_line_end(encoding):
    lines = write(oracle.textbook(12), CHINESE)
    data = "\r\n".join(lines).encode(encoding)
    assert lines_of(data[start : start + 7] for start in range(0, len(data), 7)) == lines


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_line_end_at_the_edge_of_a_block(end):
    long_line = "x" * (BLOCK - 1)
    assert lines_of(f"{long_line}{end}y{end}".encode()) == [long_line, "y"]


@pytest.mark.parametrize("source", ["\ufeffA → C\nB", ["\ufeffA → C\n", "B"]], ids=["str", "lines"])
def test_text_needs_no_detection(source, monkeypatch):
    monkeypatch.delattr("chardet.detect")
    assert lines_of(source) == ["A → C", "B"]


@pytest.mark.parametrize(
    "data",
    [bytes(range(1, 256)) * 8, b"A -> C\nC -> A\n" * BLOCK + b"\0"],
    ids=["control codes", "a late zero"],
)
def test_binary_input_is_refused(data):
    assert "binary" in check(data).message


def test_an_endless_stream_of_moves_is_refused(monkeypatch):
    monkeypatch.setattr(decoding, "MOST_BYTES", 4 * BLOCK)
    assert "larger than the limit" in check(iter(lambda: b"A -> C\nC -> A\n", None)).message

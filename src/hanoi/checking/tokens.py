"""A line as a shape, which all the move lines of a list share, and the values in its slots."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from hanoi.checking.vocabulary import KNOWN, PLACES, ROLES, TITLE_WORDS, WORDS

NUMBER, LETTER, NAME = "number", "letter", "name"
SLOTS = (NUMBER, LETTER, NAME)
LONGEST_MOVE = 400

_COLOUR_CODE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]{0,200}(?:\x07|\x1b\\)|\x1b\(B"
_NOISE = re.compile(
    rf"{_COLOUR_CODE}|[\u200b-\u200f\ufeff\ufe0f]|第[零一二三四五六七八九十百千]+[步次]"
)
# Three or more lists of numbers after a move are a picture of the board.
_BOARD = re.compile(r"(?:[\s,|;]{0,9}(?:\w{1,9}\s?[:=]?\s{0,9})?\[[\d, ]*\]){3,4}[\s\])}]*$")
_CHINESE = "|".join(sorted((word for word in KNOWN if not word.isascii()), key=len, reverse=True))
_TOKEN = re.compile(
    r"(?P<both><[-=]*>)|(?P<right>[-=~─—–]{0,9}[>》]+)|(?P<left><+[-=~─—–]+)"
    r"|(?P<wall>[\])}][\s,]{0,9}[\[({])|(?P<decimal>\d+\.\d*[1-9]\d*(?![.\d]))"
    r"|(?P<number>(?:(?<=[\s(\[,>])-)?\d+)(?:\.0+\b|(?:st|nd|rd|th)\b)?"
    rf"|(?P<word>[A-Z]+(?![a-z])|[A-Z]?[a-zß-ÿ]+|{_CHINESE}|[^\W_]|\ufffd)"
    r"|(?P<symbol>[\u2190-\u2bff\U0001f000-\U0001faff»«])"
)

_UNSPACED = re.compile(r"from([A-D])to([A-D])")
_NUMBERED_PEGS = re.compile(r"\b([A-Za-z])\d\b.*\b\1\d\b")  # As in "T1 -> T3".
_IS_KEY = re.compile(r"""["']?\s?[:=](?![=>])""")  # As in "source": "A".

Shape = tuple[tuple[str, str], ...]  # (part, word); a slot has no word.


class Line(NamedTuple):
    number: int
    text: str
    shape: Shape
    values: tuple[str, ...]  # One for each item of the shape.


def clean(text: str) -> str:
    return unicodedata.normalize("NFKC", _NOISE.sub("", text)).strip()


def parse(number: int, text: str) -> Line:
    if len(text) > LONGEST_MOVE:
        return Line(number, text[:LONGEST_MOVE], (("overlong", ""),), ("",))
    cleaned = _UNSPACED.sub(r" from \1 to \2", clean(text))
    if numbered := _NUMBERED_PEGS.search(cleaned):
        cleaned = re.sub(rf"\b{numbered[1]}(?=\d)", "peg ", cleaned)
    tokens = _tokens(cleaned)
    if cleaned.count("[") > 2 and (board := _BOARD.search(cleaned)):
        head = _tokens(cleaned[: board.start()])
        if head and head[-1][0] in SLOTS and any(part == "target" for part, _ in head):
            tokens = head
    if tokens and cleaned.endswith(":"):
        tokens.append(("title", ":"))
    shape = tuple((part, "" if part in SLOTS else word) for part, word in tokens)
    return Line(number, text, shape, tuple(word for _, word in tokens))


def _tokens(text: str) -> list[tuple[str, str]]:
    tokens: list[tuple[str, str]] = []
    for match in _TOKEN.finditer(text):
        kind = match.lastgroup or ""
        found = match[kind]
        if kind == "symbol":
            kind = _direction(found)
        if kind == "word" and found.lower() in ROLES and _IS_KEY.match(text, match.end()):
            tokens.append((ROLES[found.lower()], found.lower()))
        elif kind == "word":
            tokens += _word(found)
        elif kind == "number":
            tokens.append((NUMBER, str(int(found))))
        elif kind in ("right", "left") and tokens:  # An arrow that opens a line is a bullet.
            tokens.append(("target" if kind == "right" else "back", "→"))
        elif kind in ("both", "wall", "decimal"):
            tokens.append((kind, ""))
    return _mark_towers(tokens)


def _direction(symbol: str) -> str:
    name = unicodedata.name(symbol, "")
    if "ARROW" not in name and "POINTING" not in name:
        return ""
    if "LEFT" in name:
        return "both" if "RIGHT" in name else "left"
    return "right" if "RIGHT" in name else "both"


def _word(found: str) -> list[tuple[str, str]]:
    word = found.lower()
    if word in ROLES or word in PLACES:
        return [(NAME, word)]
    if word in WORDS or word in TITLE_WORDS:
        return [(WORDS.get(word, "title"), word)]
    if word.isascii() and (len(word) == 1 or re.fullmatch("[a-d]{2}|[xyz]{2}", word)):
        return [(LETTER, letter) for letter in word]
    return [("unknown", word)]


def _mark_towers(tokens: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Tells of several disks at once, as in “3个盘子” or “the tower from”: that is a title."""
    for index, ((part, word), (next_part, next_word)) in enumerate(pairwise(tokens)):
        ordinal = index and tokens[index - 1][1] == "第"
        several = part == NUMBER and word != "1" and next_word == "个" and not ordinal
        if several or (word == "tower" and next_part == "source"):
            return [*tokens, ("title", "")]
    return tokens


def is_title(shape: Shape) -> bool:
    return any(part == "title" for part, _ in shape)

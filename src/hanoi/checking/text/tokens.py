"""Cuts a line into tokens, which give it a shape and values.

"Move disk 1 from A to C" has the shape `move disk NUMBER from LETTER to LETTER`. The places in
capitals are its slots, and "1", "a" and "c" are the values in them.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.context import Word, settle
from hanoi.checking.text.pegs import STAND_INS, PegNames
from hanoi.checking.text.vocabulary import (
    ARROW,
    BASE_FORMS,
    CAPITALS,
    KNOWN_WORDS,
    PLACES,
    PROMPT_WORDS,
    ROLES,
    SLOTS,
    SMALL_LETTERS,
    WORDS,
    Part,
    chinese_among,
)
from hanoi.core.message import Message


class Token(NamedTuple):
    """A token is a word, a number or a sign, in lower case, with the part that it plays."""

    part: Part
    word: str = ""


FINAL_COLON = Token(Part.TITLE, ":")
_EMPTY_SLOTS = {part: Token(part) for part in SLOTS}

Shape = tuple[Token, ...]  # A line's tokens, with the words of its slots left empty.


class Line(NamedTuple):
    """This is one line of a list, or one of the moves on a line that holds several."""

    number: int  # Counted from 1.
    text: str
    shape: Shape
    values: tuple[str, ...]  # The word of every token, slots included.

    def refusal(self, why: Message, remedy: Message | None = None) -> Unreadable:
        """Return the refusal that points at this line."""
        return Unreadable(why, self.number, self.text, remedy)

    @property
    def is_title(self) -> bool:
        """Return whether it has a sign of a title, such as "Hanoi" or a final colon."""
        return self.has(Part.TITLE)

    def has(self, *parts: Part) -> bool:
        return any(token.part in parts for token in self.shape)

    def after_questions(self) -> "Line":
        """Return the line without what it asks, since pegs that a question names make no move."""
        if not self.has(Part.QUESTION):
            return self
        end = max(place for place, token in enumerate(self.shape) if token.part is Part.QUESTION)
        # The question's tokens stay as filler, so that the others keep their places.
        shape = (Token(Part.FILLER),) * end + self.shape[end:]
        return self._replace(shape=shape, values=("",) * end + self.values[end:])

    def tokens_without_filler(self) -> list[Token]:
        """Return the tokens with their values, leaving out words such as "the" and "peg"."""
        return [
            Token(token.part, value)
            for token, value in zip(self.shape, self.values, strict=True)
            if token.part is not Part.FILLER
        ]


def group_by_shape(lines: Iterable[Line]) -> dict[Shape, list[Line]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.shape].append(line)
    return dict(groups)


LONGEST_MOVE = 400  # In characters. A longer line is not parsed.
_REMEMBERED_LINES = 1024  # A line is parsed to cut it up, to learn the wording, and to read it.

_NOISE = re.compile(
    r"""
      \x1b\[ [0-?]* [ -/]* [@-~]                     # A colour code: ESC[1;31m
    | \x1b\] [^\x07\x1b]{0,200} (?:\x07|\x1b\\)      # A terminal's title or link
    | \x1b\(B                                        # Part of what `tput sgr0` prints
    | [\u200b-\u200f\ufeff\ufe0f]                    # Invisible characters
    | \b [Nn] \.? °                                  # The sign in "disque n°1"
    | 第 [零一二三四五六七八九十百千]+ [步次]        # A step number in words: 第十二步
    """,
    re.VERBOSE,
)

# A date, a time of day, or both: "2026-12-25T09:30:01.250Z".
TIMESTAMP = re.compile(
    r"\d\d(?:\d\d[-/]\d\d[-/]\d\d(?:[T ]\d\d:\d\d:\d\d)?|:\d\d:\d\d)(?:[.,]\d{3,9}|\.\d+)?"
    r"(?:Z\b|\+\d\d:?\d\d| [AP]M\b)?"
    r"|\d:\d\d:\d\d(?:\.\d+)?"
)
# "1,000", but not two cells of a table, as in "1,100,A,C".
GROUPED_NUMBER = r"(?<![\d,])\d{1,3}(?:[,'’_]\d{3})+(?!\d|,\S)"
_GROUPED_NUMBER = re.compile(GROUPED_NUMBER)

# Chinese has no spaces, so its words are found by trying the known ones, longest first.
_CHINESE_WORDS = chinese_among(KNOWN_WORDS)
_TOKEN = re.compile(
    r"""
      (?P<two_way> <[-=]*> | <<(?![-=]) | := )       # <->, or a sign that may mean either way
    | (?P<right> [-=~─—–]{0,9} [>》]+ )              # -->
    | (?P<left> <+ [-=~─—–]+ )                       # <--
    | (?P<wall> [\])}] [\s,]{0,9} [\[({] )           # ], [
    | (?P<decimal>
          \d+ (?:\.\d+)? [ ]? [mnuμ]s\b              # 12 ms
        | \d+ \. (?: \d*[1-9]\d* | 000+ ) (?![.\d])  # 0.25, but not 2.0
      )
    | (?P<number> (?: (?<=[\s(\[,>]) - )? \d+ )      # 3, or -3 after a space or an opening
      (?: \.0+\b | (?:st|nd|rd|th)\b )?              # The end of 3.0 or 3rd is dropped
    | (?P<stand_in> [STAND_INS] )                    # For a name that --pegs gives
    | (?P<word>
          [CAPITALS]+ (?![SMALL])                    # MOVE
        | [CAPITALS]? [SMALL]+                       # Move; moveDisk is two words
        | (?![ -~]) (?: CHINESE_WORDS )              # The look ahead spares trying them all
        | [^\W_]                                     # Any other letter, alone
        | \ufffd                                     # A byte that could not be decoded
      )
    | (?P<symbol> [\u2190-\u2bff\U0001f000-\U0001faff»«] )  # Perhaps an arrow: ➜
    | (?P<stop> [?:] )                               # Perhaps the end of a prompt
    """.replace("CHINESE_WORDS", "|".join(_CHINESE_WORDS))
    .replace("STAND_INS", STAND_INS)
    .replace("CAPITALS", CAPITALS)
    .replace("SMALL", SMALL_LETTERS),
    re.VERBOSE,
)

# Three or four lists of numbers that end a line: "A: [3, 2]  B: []  C: [1]".
_BOARD = re.compile(
    r"""
    (?:
        (?: [\s,|;]{0,9} ['"]? \w{1,9} ['"]? \s? [:=]? \s{0,9} \[ [\d, ]* \] ){3,4}  # With names
      | (?: [\s,|;]{0,9} \[ [\d, ]* \] ){3,4}                                        # Without
    )
    [\s\])}]* $
    """,
    re.VERBOSE,
)
STACK = re.compile(r"\[[\d, ]*\]")
_FEWEST_PEGS = 3

_UNSPACED_MOVE = re.compile(r"from([A-D])to([A-D])")  # "fromAtoC"
_NUMBERED_PEGS = re.compile(r"\b(?P<prefix>[A-Za-z])\d\b.*\b(?P=prefix)\d\b")  # "T1 -> T3"
_ELISION = re.compile(r"(?i)\b(l|d|jusqu)['’](?=\w)")  # French writes "l'anneau" for "le anneau".
_SEVERAL_DISKS = re.compile(
    r"""
      (?i: \btower \s+ from\b )                            # The tower from A
    | (?<![第\d]) (?<!第[ ]) (?!1\D) \d+ \s* 个            # 3个盘子, but not 第3个 (the third)
    | (?<=[^\W\d][ ]) (?<!(?i:bước|buoc)[ ]) (?!1\D) \d+   # Chuyển 3 đĩa, but not Bước 3 (a step)
      [ ] (?:đĩa|dia|диска|кольца) \b (?! \D{0,5} \d )     # With a number after it, it is one disk
    """,
    re.VERBOSE,
)
# An output that cannot encode a character has a question mark in its place: "A ? C", "??1?A".
_LOST_CHARACTER = re.compile(r"(?<=\?)\?|\?\?|(?<=\w)\?\w\b|(?<= )\? (?:\w\b|[a-z])")
_NEW_SENTENCE = re.compile(rf"[.!。;(]|^\W*[{CAPITALS}][{SMALL_LETTERS}]")
_END_OF_KEY = re.compile(r"""["']?\s?[:=](?![=>])""")  # What follows the key in "source": "A".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")  # One peg, or a whole move such as "ac".


def clean(text: str) -> str:
    """Return the text without colour codes and other noise, and with no full-width characters."""
    return unicodedata.normalize("NFKC", _NOISE.sub("", text)).strip()


def parse(text: str, number: int = 0, names: PegNames | None = None) -> Line:
    """Return the text's shape and values. `number` is its line number, where that matters."""
    if len(text) > LONGEST_MOVE:
        return Line(number, text[:LONGEST_MOVE], shape=(Token(Part.OVERLONG),), values=("",))
    return Line(number, text, *_shape_and_values(text, names))


@lru_cache(maxsize=_REMEMBERED_LINES)
def _shape_and_values(text: str, names: PegNames | None) -> tuple[Shape, tuple[str, ...]]:
    cleaned = _prepare(text, names)
    tokens = _move_before_board(cleaned) or _tokens(cleaned)
    if tokens and cleaned.endswith(":"):
        tokens.append(FINAL_COLON)
    shape = [_EMPTY_SLOTS.get(token.part, token) for token in tokens]
    return tuple(shape), tuple([token.word for token in tokens])


def is_move_with_board(text: str, names: PegNames | None) -> bool:
    return len(text) <= LONGEST_MOVE and _move_before_board(_prepare(text, names)) is not None


@lru_cache(maxsize=_REMEMBERED_LINES)
def _prepare(text: str, names: PegNames | None) -> str:
    """Return the cleaned text without timestamps, and with each number and peg as one token."""
    text = TIMESTAMP.sub(" ", clean(text))
    text = _GROUPED_NUMBER.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    text = names.with_stand_ins(text) if names else text
    text = _ELISION.sub(r"\1e ", text)
    text = _UNSPACED_MOVE.sub(lambda move: f" from {move[1]} to {move[2]}", text)
    if numbered := _NUMBERED_PEGS.search(text):
        text = re.sub(rf"\b{numbered['prefix']}(?=\d)", "peg ", text)
    return text


def _move_before_board(text: str) -> list[Token] | None:
    """Return the move's tokens, if a board follows it: "A -> C  [3, 2] [] [1]"."""
    board = text.count("[") >= _FEWEST_PEGS and _BOARD.search(text)  # The search is slow.
    if not board:
        return None
    disks = re.findall(r"[1-9]\d*", " ".join(STACK.findall(board[0])))
    if len(set(disks)) < len(disks):  # They are moves: [1, 2], [1, 3], [2, 3].
        return None
    tokens = _tokens(text[: board.start()])
    is_move = any(token.part is Part.TARGET for token in tokens) and tokens[-1].part in SLOTS
    return tokens if is_move else None


def _tokens(text: str) -> list[Token]:
    """Return the tokens of a cleaned text. Punctuation that tells nothing gives none."""
    words: list[Word] = []
    end_of_value = 0  # In the text.
    prompt_length = 0  # In words.
    for match in _TOKEN.finditer(text):
        kind = _arrow_kind(match[0]) if match.lastgroup == "symbol" else match.lastgroup
        if kind == "word":
            word = match[0].lower()
            if word in ROLES and _END_OF_KEY.match(text, match.end()):
                words.append(Word(ROLES[word], word))  # As a key, a role is a cue.
            else:
                words += [Word(*token, match[0].isupper()) for token in _word_tokens(word)]
        elif kind == "stand_in":
            words.append(Word(Part.NAME, match[0]))
        elif kind == "number":
            words.append(Word(Part.NUMBER, str(int(match["number"]))))
        elif kind in ("right", "left") and words:  # An arrow that opens a line is a bullet.
            words.append(Word(Part.TARGET if kind == "right" else Part.BACK, ARROW))
        elif kind in ("two_way", "wall", "decimal"):
            words.append(Word(Part(kind)))
        elif kind == "stop" and not _LOST_CHARACTER.match(text, match.start()):
            if match[0] == "?" and _is_one_sentence(text, end_of_value, match.start()):
                words.append(Word(Part.QUESTION))
            if match[0] == "?" or any(map(_is_word_of_a_prompt, words[prompt_length:])):
                prompt_length = len(words)
        if kind != "stop" and words and words[-1].part in SLOTS:
            end_of_value = match.end()
    # A move must have the same shape behind a prompt as on a line of its own.
    settle(words[:prompt_length])
    settle(words[prompt_length:])
    tokens = [Token(word.part, word.text) for word in words]
    if _SEVERAL_DISKS.search(text):
        tokens.append(Token(Part.TITLE, "disks"))
    return tokens


def _is_one_sentence(text: str, end_of_value: int, mark: int) -> bool:
    """Return whether there is a value, and its sentence goes on up to the question mark."""
    return end_of_value > 0 and not _NEW_SENTENCE.search(text[end_of_value:mark])


def _is_word_of_a_prompt(word: Word) -> bool:
    return word.part is Part.TITLE or word.text in PROMPT_WORDS


def _arrow_kind(symbol: str) -> str | None:
    """Return "right", "left" or "two_way", if the symbol's Unicode name shows it is an arrow."""
    name = unicodedata.name(symbol, "")
    if "ARROW" not in name and "POINTING" not in name:
        return None
    if "LEFT" in name:
        return "two_way" if "RIGHT" in name else "left"
    return "right" if "RIGHT" in name else "two_way"


@lru_cache(maxsize=1024)
def _word_tokens(word: str) -> Sequence[Token]:
    """Return one token, or two for a pair of pegs."""
    word = BASE_FORMS.get(word, word)
    if word in ROLES or word in PLACES:
        return [Token(Part.NAME, word)]
    if word in WORDS:
        return [Token(WORDS[word], word)]
    if _PEG_LETTERS.fullmatch(word):
        return [Token(Part.LETTER, letter) for letter in word]
    return [Token(Part.UNKNOWN, word)]

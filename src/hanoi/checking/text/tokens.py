"""This module cuts a line into tokens, which are words, numbers and arrows.

A token that holds a number, a letter or a peg's name is called a slot. A line's shape is its tokens
with the slots left empty, so all the moves from one print statement have the same shape:

    text:    Move  disk  1       from  A       to  C
    shape:   move  disk  NUMBER  from  LETTER  to  LETTER
    values:  move  disk  1       from  a       to  c

Where a function takes `names`, those are the pegs' names that the user gave with `--pegs`.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.checking.report import Unreadable
from hanoi.checking.text.ambiguous_words import MutableToken, resolve_ambiguous_words
from hanoi.checking.text.pegs import PLACEHOLDERS, GivenPegNames
from hanoi.checking.text.vocabulary import (
    ARROW,
    BASE_FORMS,
    CAPITALS,
    KIND_OF_WORD,
    KNOWN_WORDS,
    PLACES,
    PROMPT_WORDS,
    ROLES,
    SLOTS,
    SMALL_LETTERS,
    TokenKind,
    chinese_among,
)
from hanoi.core.message import Message


class Token(NamedTuple):
    """A token is a word, a number or a sign, in lower case, together with its kind."""

    kind: TokenKind
    word: str = ""


FINAL_COLON = Token(TokenKind.TITLE, ":")
_EMPTY_SLOTS = {kind: Token(kind) for kind in SLOTS}

Shape = tuple[Token, ...]  # A shape is a line's tokens, with the words of its slots left empty.


class ParsedLine(NamedTuple):
    """This is one line of a list, or one of the moves on a line that holds several."""

    number: int  # Lines are counted from 1.
    text: str
    shape: Shape
    values: tuple[str, ...]  # This has the word of every token, including the slots.

    def refusal(self, why: Message, remedy: Message | None = None) -> Unreadable:
        """Return an error that refuses the list because of this line."""
        return Unreadable(why, self.number, self.text, remedy)

    @property
    def is_title(self) -> bool:
        """Return whether the line has a sign of a title, such as "Hanoi" or a final colon."""
        return self.has(TokenKind.TITLE)

    def has(self, *kinds: TokenKind) -> bool:
        return any(token.kind in kinds for token in self.shape)

    def starts_with(self, shape: Shape) -> bool:
        return self.shape[: len(shape)] == shape

    def ends_with(self, shape: Shape) -> bool:
        return self.shape[-len(shape) :] == shape

    def after_questions(self) -> "ParsedLine":
        """Return the line with any question blanked out, since the pegs in it are not a move."""
        if not self.has(TokenKind.QUESTION):
            return self
        marks = [i for i, token in enumerate(self.shape) if token.kind is TokenKind.QUESTION]
        last_mark = marks[-1]
        # The tokens before the mark become filler, so that the others keep their indexes.
        shape = (Token(TokenKind.FILLER),) * last_mark + self.shape[last_mark:]
        values = ("",) * last_mark + self.values[last_mark:]
        return self._replace(shape=shape, values=values)

    def tokens_without_filler(self) -> list[Token]:
        """Return the tokens with their values, leaving out words such as "the" and "peg"."""
        return [
            Token(token.kind, value)
            for token, value in zip(self.shape, self.values, strict=True)
            if token.kind is not TokenKind.FILLER
        ]


def group_by_shape(lines: Iterable[ParsedLine]) -> dict[Shape, list[ParsedLine]]:
    groups = defaultdict(list)
    for line in lines:
        groups[line.shape].append(line)
    return dict(groups)


LONGEST_MOVE = 400  # A line with more characters than this is not parsed.
# Parsing is cached, because a line is parsed to cut it up, to learn the wording, and to read it.
_REMEMBERED_LINES = 1024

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

# This matches a date, a time of day, or both, as in "2026-12-25T09:30:01.250Z".
TIMESTAMP = re.compile(
    r"""
      \d\d (?:                                             # Both forms begin with two digits
          \d\d [-/] \d\d [-/] \d\d (?: [T ] \d\d:\d\d:\d\d )?  # 2026-12-25, or 2026-12-25 09:30:01
        | :\d\d:\d\d                                       # 09:30:01
      )
      (?: [.,]\d{3,9} | \.\d+ )?                           # A fraction of a second
      (?: Z\b | \+\d\d:?\d\d | [ ][AP]M\b )?               # A time zone, or AM or PM
    | \d:\d\d:\d\d (?:\.\d+)?                              # 9:30:01.25
    """,
    re.VERBOSE,
)
# This matches "1,000", but not two cells of a table, as in "1,100,A,C".
GROUPED_NUMBER = r"(?<![\d,])\d{1,3}(?:[,'’_]\d{3})+(?!\d|,\S)"
_GROUPED_NUMBER = re.compile(GROUPED_NUMBER)

# Chinese has no spaces, so its words are found by trying the known ones, longest first.
_CHINESE_WORDS = chinese_among(KNOWN_WORDS)
# This matches one token, and the name of the group tells its type. The words PLACEHOLDERS,
# CAPITALS, SMALL and CHINESE_WORDS are replaced with real characters at the end of the pattern.
_TOKEN = re.compile(
    r"""
      (?P<two_way> <[-=]*> | <<(?![-=]) | := )       # <->, or a sign that may mean either way
    | (?P<right> [-=~─—–]{0,9} [>》]+ )              # -->
    | (?P<left> <+ [-=~─—–]+ )                       # <--
    | (?P<bracket_gap> [\])}] [\s,]{0,9} [\[({] )    # ], [
    | (?P<decimal>
          \d+ (?:\.\d+)? [ ]? [mnuμ]s\b              # 12 ms
        | \d+ \. (?: \d*[1-9]\d* | 000+ ) (?![.\d])  # 0.25, but not 2.0
      )
    | (?P<number> (?: (?<=[\s(\[,>]) - )? \d+ )      # 3, or -3 after a space or an opening
      (?: \.0+\b | (?:st|nd|rd|th)\b )?              # The end of 3.0 or 3rd is dropped
    | (?P<placeholder> [PLACEHOLDERS] )              # This replaces a name that --pegs gives
    | (?P<word>
          [CAPITALS]+ (?![SMALL])                    # MOVE
        | [CAPITALS]? [SMALL]+                       # Move; moveDisk is two words
        | (?![ -~]) (?: CHINESE_WORDS )              # Tried only if the text is not ASCII
        | [^\W_]                                     # Any other letter, alone
        | \ufffd                                     # A byte that could not be decoded
      )
    | (?P<symbol> [\u2190-\u2bff\U0001f000-\U0001faff»«] )  # Perhaps an arrow: ➜
    | (?P<colon_or_question> [?:] )                  # Perhaps the end of a prompt
    """.replace("CHINESE_WORDS", "|".join(_CHINESE_WORDS))
    .replace("PLACEHOLDERS", PLACEHOLDERS)
    .replace("CAPITALS", CAPITALS)
    .replace("SMALL", SMALL_LETTERS),
    re.VERBOSE,
)

# This matches a board, which is three or four lists at the end of a line: "A: [3, 2] B: [] C: [1]".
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
# This matches the disks of one peg, such as "[3, 2]" or "[]".
STACK = re.compile(r"\[[\d, ]*\]")
_FEWEST_PEGS = 3

_UNSPACED_MOVE = re.compile(r"from([A-D])to([A-D])")  # "fromAtoC"
_NUMBERED_PEGS = re.compile(r"\b(?P<prefix>[A-Za-z])\d\b.*\b(?P=prefix)\d\b")  # "T1 -> T3"
_ELISION = re.compile(r"(?i)\b(l|d|jusqu)['’](?=\w)")  # French writes "l'anneau" for "le anneau".
# This matches a phrase about moving several disks at once. "(?!1\D)" excludes the number 1.
_SEVERAL_DISKS = re.compile(
    r"""
      (?i: \btower \s+ from\b )                            # The tower from A
    | (?<![第\d]) (?<!第[ ]) (?!1\D) \d+ \s* 个            # 3个盘子, but not 第3个 (the third)
    | (?<=[^\W\d][ ]) (?<!(?i:bước|buoc)[ ]) (?!1\D) \d+   # Chuyển 3 đĩa, but not Bước 3 (a step)
      [ ] (?:đĩa|dia|диска|кольца) \b (?! \D{0,5} \d )     # "Disks" with no disk number after it
    """,
    re.VERBOSE,
)
# An output that cannot encode a character has a question mark in its place. This matches those.
_LOST_CHARACTER = re.compile(
    r"""
      (?<=\?) \? | \?\?                   # One of several: ??1
    | (?<=\w) \? \w\b                     # Inside a move: A?C
    | (?<=[ ]) \? [ ] (?: \w\b | [a-z] )  # Between spaces: A ? C
    """,
    re.VERBOSE,
)
# This matches the end of a sentence, or a capitalised word at the start of the text.
_NEW_SENTENCE = re.compile(rf"[.!。;(]|^\W*[{CAPITALS}][{SMALL_LETTERS}]")
_END_OF_KEY = re.compile(r"""["']?\s?[:=](?![=>])""")  # This follows the key in "source": "A".
# This matches the letter of one peg, or a whole move such as "ac".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")
# The token pattern's groups with these names give a token that has no text.
_KIND_OF_GROUP = {
    "two_way": TokenKind.TWO_WAY,
    "bracket_gap": TokenKind.BRACKET_GAP,
    "decimal": TokenKind.DECIMAL,
}


def clean(text: str) -> str:
    """Return the text without colour codes and other noise, and with no full-width characters."""
    return unicodedata.normalize("NFKC", _NOISE.sub("", text)).strip()


def parse(text: str, number: int = 0, names: GivenPegNames | None = None) -> ParsedLine:
    """Return the text's shape and values. `number` is its line number, where that matters."""
    if len(text) > LONGEST_MOVE:
        return ParsedLine(
            number, text[:LONGEST_MOVE], shape=(Token(TokenKind.OVERLONG),), values=("",)
        )
    return ParsedLine(number, text, *_shape_and_values(text, names))


@lru_cache(maxsize=_REMEMBERED_LINES)
def _shape_and_values(text: str, names: GivenPegNames | None) -> tuple[Shape, tuple[str, ...]]:
    cleaned = _prepare(text, names)
    tokens = _move_before_board(cleaned) or _tokens(cleaned)
    if tokens and cleaned.endswith(":"):
        tokens.append(FINAL_COLON)
    # A slot loses its word, and any other token stays as it is.
    shape = [_EMPTY_SLOTS.get(token.kind, token) for token in tokens]
    return tuple(shape), tuple([token.word for token in tokens])


def is_move_with_board(text: str, names: GivenPegNames | None) -> bool:
    return len(text) <= LONGEST_MOVE and _move_before_board(_prepare(text, names)) is not None


@lru_cache(maxsize=_REMEMBERED_LINES)
def _prepare(text: str, names: GivenPegNames | None) -> str:
    """Return the cleaned text without timestamps, respelled so that it is easier to cut up.

    For example, "1,000" becomes "1000", "fromAtoC" becomes "from A to C", and "T1 -> T3" becomes
    "peg 1 -> peg 3".
    """
    text = TIMESTAMP.sub(" ", clean(text))
    text = _GROUPED_NUMBER.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    if names:
        text = names.with_placeholders(text)
    text = _ELISION.sub(r"\1e ", text)  # "l'anneau" becomes "le anneau".
    text = _UNSPACED_MOVE.sub(lambda move: f" from {move[1]} to {move[2]}", text)
    if numbered := _NUMBERED_PEGS.search(text):
        text = re.sub(rf"\b{numbered['prefix']}(?=\d)", "peg ", text)
    return text


def _move_before_board(text: str) -> list[Token] | None:
    """Return the move's tokens, if a board follows it: "A -> C  [3, 2] [] [1]"."""
    if text.count("[") < _FEWEST_PEGS:  # This spares most lines the slow search.
        return None
    board = _BOARD.search(text)
    if not board:
        return None
    disks = re.findall(r"[1-9]\d*", " ".join(STACK.findall(board[0])))
    if len(set(disks)) < len(disks):  # A board has each disk once, so these lists are moves.
        return None
    tokens = _tokens(text[: board.start()])
    has_to_or_arrow = any(token.kind is TokenKind.TARGET for token in tokens)
    # A move has a "to" or an arrow, and ends with its target peg, which is a slot.
    is_move = has_to_or_arrow and tokens[-1].kind in SLOTS
    return tokens if is_move else None


def _tokens(text: str) -> list[Token]:
    """Return the tokens of a cleaned text. Most punctuation gives no token.

    A prompt is resolved separately, so that it cannot change the shape of a move behind it.
    """
    prompt, rest = _prompt_and_rest(text)
    resolve_ambiguous_words(prompt)
    resolve_ambiguous_words(rest)
    tokens = [Token(word.kind, word.text) for word in prompt + rest]
    if _SEVERAL_DISKS.search(text):  # A line that moves several disks at once is only a title.
        tokens.append(Token(TokenKind.TITLE, "disks"))
    return tokens


def _prompt_and_rest(text: str) -> tuple[list[MutableToken], list[MutableToken]]:
    """Return the tokens of the prompt that the text begins with, if any, and those after it.

    In "Enter the disks: A -> C", the prompt is "Enter the disks". A question mark always ends a
    prompt. A colon ends one only if a word such as "enter" comes before it.
    """
    tokens: list[MutableToken] = []
    end_of_slot = 0  # The latest slot ends at this index of the text.
    tokens_in_prompt = 0
    for match in _TOKEN.finditer(text):
        if match.lastgroup != "colon_or_question":
            _append_tokens(tokens, match)
            if tokens and tokens[-1].kind in SLOTS:
                end_of_slot = match.end()
        elif match[0] == ":":
            if any(map(_is_word_of_a_prompt, tokens[tokens_in_prompt:])):
                tokens_in_prompt = len(tokens)
        elif match[0] == "?" and not _LOST_CHARACTER.match(text, match.start()):
            # The QUESTION token keeps a line such as "Move A to C?" from being read as a move.
            if _question_includes_slot(text, end_of_slot, match.start()):
                tokens.append(MutableToken(TokenKind.QUESTION))
            tokens_in_prompt = len(tokens)
    return tokens[:tokens_in_prompt], tokens[tokens_in_prompt:]


def _append_tokens(words: list[MutableToken], match: re.Match[str]) -> None:
    """Append the tokens, if any, that one match of the token pattern stands for."""
    group = match.lastgroup
    if group == "symbol":
        group = _arrow_kind(match[0])
    if group == "word":
        word = match[0].lower()
        if word in ROLES and _END_OF_KEY.match(match.string, match.end()):
            words.append(MutableToken(ROLES[word], word))  # The key in "source: A" means "from".
        else:
            for token in _word_tokens(word):
                words.append(MutableToken(token.kind, token.word, match[0].isupper()))
    elif group == "placeholder":
        words.append(MutableToken(TokenKind.NAME, match[0]))
    elif group == "number":
        words.append(MutableToken(TokenKind.NUMBER, str(int(match["number"]))))
    elif group in ("right", "left") and words:  # An arrow that opens a line is only a bullet.
        kind = TokenKind.TARGET if group == "right" else TokenKind.LEFT_ARROW
        words.append(MutableToken(kind, ARROW))
    elif group in _KIND_OF_GROUP:
        words.append(MutableToken(_KIND_OF_GROUP[group]))


def _question_includes_slot(text: str, end_of_slot: int, mark: int) -> bool:
    """Return whether the question mark at the index `mark` is in the latest slot's sentence."""
    has_a_slot = end_of_slot > 0
    return has_a_slot and not _NEW_SENTENCE.search(text[end_of_slot:mark])


def _is_word_of_a_prompt(word: MutableToken) -> bool:
    return word.kind is TokenKind.TITLE or word.text in PROMPT_WORDS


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
    """Return the word's token, or two tokens if the word is a pair of pegs such as "ac"."""
    word = BASE_FORMS.get(word, word)
    if word in ROLES or word in PLACES:
        return [Token(TokenKind.NAME, word)]
    if word in KIND_OF_WORD:
        return [Token(KIND_OF_WORD[word], word)]
    if _PEG_LETTERS.fullmatch(word):
        return [Token(TokenKind.LETTER, letter) for letter in word]
    return [Token(TokenKind.UNKNOWN, word)]

"""This module cuts the text of a line into tokens for `parsing.py`, and gives each token its kind.

    "Disk 1: A --> left"  gives  DISK "disk", NUMBER "1", LETTER "a", TO "→", NAME "left"

1. A regular expression finds the words, numbers and arrows. Most punctuation gives no token.
2. The words are looked up in `vocabulary.py`.
3. `ambiguous_words.py` corrects the kind of any word whose meaning depends on its neighbours.
"""

import re
import unicodedata
from functools import lru_cache

from hanoi.checking.text.alphabets import CAPITALS, SMALL_LETTERS, chinese_among
from hanoi.checking.text.ambiguous_words import resolve_ambiguous_words
from hanoi.checking.text.given_pegs import PLACEHOLDERS
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import ARROW, Token
from hanoi.checking.text.vocabulary import (
    KIND_OF_WORD,
    KNOWN_PEG_NAMES,
    PROMPT_WORDS,
    ROLE_OF_NAME,
    VALUE_KINDS,
    TokenKind,
)

# Chinese has no spaces, so its words are found by trying the known ones, longest first.
_CHINESE_WORDS = "|".join(chinese_among({*KIND_OF_WORD, *PROMPT_WORDS, *KNOWN_PEG_NAMES}))
# These are tried in order. Each becomes a named group of `_TOKEN`.
_PATTERNS = {
    "two_way": r"<[-=]*> | <<(?![-=]) | :=",  # <->, << or :=, whose direction is unclear
    "right": r"[-=~─—–]{0,9} [>》]+",  # -->
    "left": r"<+ [-=~─—–]+",  # <--
    "bracket_gap": r"[\])}] [\s,]{0,9} [\[({]",  # ], [
    "duration": r"\d+ (?:\.\d+)? [ ]? [mnuμ]s\b",  # 12 ms
    # 0.25 is a decimal, and so is a time such as 0.000. But 2.0 may be a disk, printed as a float.
    "decimal": r"\d+ \. (?: \d*[1-9]\d* | 000+ ) (?![.\d])",
    "number": r"""
        (?P<integer> (?: (?<=[\s(\[,>]) - )? \d+ )  # 3 or -3, but the dash in 1-3 is no minus
        (?: \.0+\b | (?:st|nd|rd|th)\b )?           # The end of 3.0 or 3rd is dropped
    """,
    "placeholder": f"[{PLACEHOLDERS}]",  # `given_pegs.py` puts this for a name from --pegs.
    "word": rf"""
          [{CAPITALS}]+ (?![{SMALL_LETTERS}])       # MOVE
        | [{CAPITALS}]? [{SMALL_LETTERS}]+          # Move; moveDisk is two words
        | (?![ -~]) (?: {_CHINESE_WORDS} )          # For speed, tried only beyond ASCII
        | [^\W_]                                    # Any other letter, alone
        | \ufffd                                    # A byte that could not be decoded
    """,
    "symbol": r"[\u2190-\u2bff\U0001f000-\U0001faff»«]",  # Perhaps an arrow: ➜
    "question_mark": r"\?",
    "colon": ":",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), re.VERBOSE
)

_RIGHT_ARROW = Token(TokenKind.TO, ARROW)
_LEFT_ARROW = Token(TokenKind.LEFT_ARROW, ARROW)
_TWO_WAY_ARROW = Token(TokenKind.TWO_WAY)
# A match of one of these groups always gives the same tokens.
_TOKENS_OF_GROUP: dict[str | None, list[Token]] = {
    "right": [_RIGHT_ARROW],
    "left": [_LEFT_ARROW],
    "two_way": [_TWO_WAY_ARROW],
    "bracket_gap": [Token(TokenKind.BRACKET_GAP)],
    "duration": [Token(TokenKind.DECIMAL)],
    "decimal": [Token(TokenKind.DECIMAL)],
    "question_mark": [],
    "colon": [],
}

# In the text after a peg, a new sentence shows by its punctuation, or by a capitalised first word.
_NEW_SENTENCE = re.compile(rf"[.!。;(]|^\W*[{CAPITALS}][{SMALL_LETTERS}]")
_END_OF_KEY = re.compile(r"""["']?\s?[:=](?![=>])""")  # This follows the key in "source": "A".
# This matches the letter of one peg, or a whole move such as "ac".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")


def tokenize(text: str) -> list[Token]:
    """Return all the tokens of a line, including those of any prompt.

    Typed input is not echoed in the output, so the first move often shares its line with a prompt:
    "Número de discos: A -> C". The prompt may be in another language than the move, so the
    ambiguous words of each part are resolved separately.
    """
    finished: list[Token] = []
    part: list[Token] = []
    for match in _TOKEN.finditer(text):
        part += _tokens_of_match(match)
        if match[0] == "?" and _asks_about_a_peg(text[: match.start()]):
            part.append(Token(TokenKind.QUESTION))  # This keeps the question from being a move.
        if not finished and part in ([_RIGHT_ARROW], [_LEFT_ARROW]):
            part = []  # The first arrow in "-> Move A to C" is only a bullet.
        if _ends_a_prompt(match[0], part):
            finished += resolve_ambiguous_words(part)
            part = []
    return finished + resolve_ambiguous_words(part)


def _ends_a_prompt(sign: str, part: list[Token]) -> bool:
    """A question mark always does. A colon does after a word such as "enter" or "disks"."""
    if sign == ":":
        return any(token.kind is TokenKind.TITLE or token.word in PROMPT_WORDS for token in part)
    return sign == "?"


def _asks_about_a_peg(text: str) -> bool:
    """Return whether the text's last sentence has a token that may be a peg.

    That is so for "Move A to C", but not for "Move A to C. Again".
    """
    for match in reversed(list(_TOKEN.finditer(text))):
        if any(token.kind in VALUE_KINDS for token in _tokens_of_match(match)):
            return not _NEW_SENTENCE.search(text[match.end() :])
    return False


def _tokens_of_match(match: re.Match[str]) -> list[Token]:
    """Return the tokens that one match of `_TOKEN` stands for. There is usually one."""
    group = match.lastgroup
    if group == "word":
        word = match[0].lower()
        if word in ROLE_OF_NAME and _END_OF_KEY.match(match.string, match.end()):
            return [Token(ROLE_OF_NAME[word], word)]  # The key in "source: A" means "from".
        return _tokens_of_word(match[0])
    if group == "number":
        return [Token(TokenKind.NUMBER, str(int(match["integer"])))]
    if group == "placeholder":
        return [Token(TokenKind.NAME, match[0])]
    if group == "symbol":
        return _tokens_of_symbol(match[0])
    return _TOKENS_OF_GROUP[group]


@lru_cache(maxsize=1024)
def _tokens_of_word(written: str) -> list[Token]:
    """Return the word's token, or two tokens if the word is a pair of pegs such as "AC"."""
    word = DICTIONARY_FORMS.get(written.lower(), written.lower())
    is_capital = written.isupper()
    if word in KNOWN_PEG_NAMES:
        return [Token(TokenKind.NAME, word, is_capital)]
    if word in KIND_OF_WORD:
        return [Token(KIND_OF_WORD[word], word, is_capital)]
    if _PEG_LETTERS.fullmatch(word):
        return [Token(TokenKind.LETTER, letter, is_capital) for letter in word]
    return [Token(TokenKind.UNKNOWN, word, is_capital)]


def _tokens_of_symbol(symbol: str) -> list[Token]:
    """Return an arrow's token if the symbol's Unicode name shows that it is one, or else none."""
    name = unicodedata.name(symbol, "")
    if "ARROW" not in name and "POINTING" not in name:
        return []
    if "RIGHT" in name and "LEFT" not in name:
        return [_RIGHT_ARROW]
    if "LEFT" in name and "RIGHT" not in name:
        return [_LEFT_ARROW]
    return [_TWO_WAY_ARROW]

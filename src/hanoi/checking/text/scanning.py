"""Finds the words, numbers and arrows in a line, and makes a token of each, with its kind.

    "Disk 1: A --> middle"  gives  DISK "disk", NUMBER "1", LETTER "a", TO "→", NAME "middle"

Most punctuation gives no token. A word gets the kind that `vocabulary.py` lists for it, whatever
stands beside it.
"""

import re
import unicodedata
from functools import lru_cache

from hanoi.checking.text.alphabets import CAPITALS, SMALL_LETTERS, chinese_among
from hanoi.checking.text.given_pegs import PLACEHOLDERS
from hanoi.checking.text.russian_endings import DICTIONARY_FORMS
from hanoi.checking.text.tokens import ARROW, Token
from hanoi.checking.text.vocabulary import (
    KIND_OF_WORD,
    KNOWN_PEG_NAMES,
    PROMPT_WORDS,
    ROLE_OF_NAME,
    TokenKind,
)

# Chinese has no spaces, so its words are found by trying the known ones, longest first.
_CHINESE_WORDS = "|".join(chinese_among({*KIND_OF_WORD, *PROMPT_WORDS, *KNOWN_PEG_NAMES}))
# These are tried in order. Each becomes a named group of `TOKEN`.
_PATTERNS = {
    "two_way": r"<[-=]*> | <<(?![-=]) | :=",  # <->, << or :=, whose direction is unclear
    "right_arrow": r"[-=~─—–]{0,9} [>》]+",  # -->
    "left_arrow": r"<+ [-=~─—–]+",  # <--
    "bracket_gap": r"[\])}] [\s,]{0,9} [\[({]",  # ], [
    "duration": r"\d+ (?:\.\d+)? [ ]? [mnuμ]s\b",  # 12 ms
    "decimal": r"""
        \d+ \. (?: \d*[1-9]\d*  # 0.25, whose fraction is not zero
                 | 000+ )       # 0.000, which is a time. But 2.0 may be a disk, and is a "number"
        (?![.\d])
    """,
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
TOKEN = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()), re.VERBOSE
)

_RIGHT_ARROW = Token(TokenKind.TO, ARROW)  # It means the same as the word "to".
_LEFT_ARROW = Token(TokenKind.LEFT_ARROW, ARROW)
_TWO_WAY_ARROW = Token(TokenKind.TWO_WAY)
# A match of one of these groups always gives the same tokens.
_TOKENS_OF_GROUP: dict[str | None, list[Token]] = {
    "right_arrow": [_RIGHT_ARROW],
    "left_arrow": [_LEFT_ARROW],
    "two_way": [_TWO_WAY_ARROW],
    "bracket_gap": [Token(TokenKind.BRACKET_GAP)],
    "duration": [Token(TokenKind.DECIMAL)],
    "decimal": [Token(TokenKind.DECIMAL)],
    # These two are matched only because they may end a prompt.
    "question_mark": [],
    "colon": [],
}

_END_OF_LABEL = re.compile(r"""["']?\s?[:=](?![=>])""")  # It ends `source =` and `"source":`.
# This matches the letter of one peg, or a whole move such as "ac".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")


def tokens_of_match(match: re.Match[str]) -> list[Token]:
    """Return the tokens that one match of `TOKEN` stands for. There is usually one."""
    group = match.lastgroup
    if group == "word":
        word = match[0].lower()
        if word in ROLE_OF_NAME and _END_OF_LABEL.match(match.string, match.end()):
            # In "source: A", the word is a label and not a peg's name. It means "from".
            kind = ROLE_OF_NAME[word]  # This is FROM, VIA or TO.
            return [Token(kind, word)]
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
    is_an_arrow = "ARROW" in name or ("POINTING" in name and "MAGNIFYING" not in name)
    if not is_an_arrow:
        return []
    if "RIGHT" in name and "LEFT" not in name:
        return [_RIGHT_ARROW]
    if "LEFT" in name and "RIGHT" not in name:
        return [_LEFT_ARROW]
    return [_TWO_WAY_ARROW]

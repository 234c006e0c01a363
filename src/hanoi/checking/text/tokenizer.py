"""This module cuts the text of a line into tokens for `parsing.py`, and gives each token its kind.

    "Disk 1: A --> middle"  gives  DISK "disk", NUMBER "1", LETTER "a", TO "→", NAME "middle"

1. A regular expression finds the words, numbers and arrows. Most punctuation gives no token.
2. A bullet at the start is dropped, such as the arrow in "-> Move A to C".
3. Each match becomes a token, and a word gets the kind that `vocabulary.py` lists for it.
4. `ambiguous_words.py` corrects the kind of any word whose meaning depends on its neighbours.

What the user types is not in a program's output, so the first move often shares its line with a
prompt: "Número de discos: A -> C". The prompt may be in another language than the move, so step 4
treats the two parts separately.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import dropwhile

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
    "right_arrow": r"[-=~─—–]{0,9} [>》]+",  # -->
    "left_arrow": r"<+ [-=~─—–]+",  # <--
    "bracket_gap": r"[\])}] [\s,]{0,9} [\[({]",  # ], [
    "duration": r"\d+ (?:\.\d+)? [ ]? [mnuμ]s\b",  # 12 ms
    # 0.25 and 0.000 are decimals. But 2.0 and 2.00 are left for "number", since with only one or
    # two zeros they may be a disk that is printed as a float.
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

# In the text after a peg, a new sentence shows by its punctuation, or by a capitalised first word.
_NEW_SENTENCE = re.compile(rf"[.!。;(]|^\W*[{CAPITALS}][{SMALL_LETTERS}]")
_END_OF_LABEL = re.compile(r"""["']?\s?[:=](?![=>])""")  # It ends `source =` and `"source":`.
# This matches the letter of one peg, or a whole move such as "ac".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")


def tokenize(text: str) -> list[Token]:
    """Return all the tokens of a line, including those of any prompt."""
    matches = dropwhile(_may_be_a_bullet, _TOKEN.finditer(text))
    parts = _split_after_prompts(matches)
    return [token for part in parts for token in resolve_ambiguous_words(part)]


def _may_be_a_bullet(match: re.Match[str]) -> bool:
    """Return whether the match is a sign such as "->" or "🔄", which cannot begin a move."""
    return match.lastgroup in ("right_arrow", "left_arrow", "symbol", "question_mark", "colon")


def _split_after_prompts(matches: Iterable[re.Match[str]]) -> Iterator[list[Token]]:
    """Yield the tokens of each prompt, and then those of the rest of the line."""
    part: list[Token] = []
    for match in matches:
        part += _tokens_of_match(match)
        if match[0] == "?" and _asks_about_a_peg(match):
            part.append(Token(TokenKind.QUESTION))  # This keeps the question from being a move.
        if match[0] == "?" or (match[0] == ":" and _has_prompt_word(part)):
            yield part
            part = []
    yield part


def _has_prompt_word(tokens: list[Token]) -> bool:
    """Return whether there is a word such as "disks" or "enter"."""
    return any(token.kind is TokenKind.TITLE or token.word in PROMPT_WORDS for token in tokens)


def _asks_about_a_peg(question_mark: re.Match[str]) -> bool:
    """Return whether the last number, letter or peg name before the "?" is part of the question.

    This is True for "Move A to C?". It is False for "Move A to C. Again?", where a new sentence
    begins after the C.
    """
    text = question_mark.string[: question_mark.start()]
    for match in reversed(list(_TOKEN.finditer(text))):
        if any(token.kind in VALUE_KINDS for token in _tokens_of_match(match)):
            return not _NEW_SENTENCE.search(text[match.end() :])
    return False


def _tokens_of_match(match: re.Match[str]) -> list[Token]:
    """Return the tokens that one match of `_TOKEN` stands for. There is usually one."""
    group = match.lastgroup
    if group == "word":
        word = match[0].lower()
        if word in ROLE_OF_NAME and _END_OF_LABEL.match(match.string, match.end()):
            # In "source: A", the word is a label and not a peg's name. So it gets the kind FROM.
            return [Token(kind=ROLE_OF_NAME[word], word=word)]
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

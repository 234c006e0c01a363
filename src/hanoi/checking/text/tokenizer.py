"""This module cuts the text of a line into tokens for `parsing.py`, and gives each token its kind.

    "Disk 1: A --> left"  gives  DISK "disk", NUMBER "1", LETTER "a", TARGET "→", NAME "left"

An arrow to the right has the same kind as the word "to", TARGET, since the target peg follows it.

1. One regular expression finds the words, numbers and arrows. Most punctuation gives no token.
2. The words are looked up in `vocabulary.py`.
3. A prompt at the start of the line, such as "Enter the disks:", is set apart from what follows.
   Typed input is not echoed in the output, so a program's first move often shares its line.
4. `ambiguous_words.py` corrects the kind of any word whose meaning depends on its neighbours.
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
_CHINESE_WORDS = chinese_among({*KIND_OF_WORD, *PROMPT_WORDS, *KNOWN_PEG_NAMES})
# This matches one token, and the name of the group tells its type. The words PLACEHOLDERS,
# CAPITALS, SMALL and CHINESE_WORDS are replaced with real characters at the end of the pattern.
_TOKEN = re.compile(
    r"""
      (?P<two_way> <[-=]*> | <<(?![-=]) | := )       # <->, << or :=, whose direction is unclear
    | (?P<right> [-=~─—–]{0,9} [>》]+ )              # -->
    | (?P<left> <+ [-=~─—–]+ )                       # <--
    | (?P<bracket_gap> [\])}] [\s,]{0,9} [\[({] )    # ], [
    | (?P<decimal>
          \d+ (?:\.\d+)? [ ]? [mnuμ]s\b              # 12 ms
        | \d+ \. (?: \d*[1-9]\d* | 000+ ) (?![.\d])  # 0.25, but not 2.0
      )
    | (?P<number> (?: (?<=[\s(\[,>]) - )? \d+ )      # 3 or -3, but the dash in 1-3 is no minus
      (?: \.0+\b | (?:st|nd|rd|th)\b )?              # The end of 3.0 or 3rd is dropped
    | (?P<placeholder> [PLACEHOLDERS] )              # `given_pegs.py` puts this for a --pegs name
    | (?P<word>
          [CAPITALS]+ (?![SMALL])                    # MOVE
        | [CAPITALS]? [SMALL]+                       # Move; moveDisk is two words
        | (?![ -~]) (?: CHINESE_WORDS )              # Tried only if the text is not ASCII
        | [^\W_]                                     # Any other letter, alone
        | \ufffd                                     # A byte that could not be decoded
      )
    | (?P<symbol> [\u2190-\u2bff\U0001f000-\U0001faff»«] )  # Perhaps an arrow: ➜
    | (?P<lost_character>                            # A "?" printed for a sign such as →
          (?<=\?) \? | \? (?=\?)                     # ??1
        | (?<=\w) \? (?=\w\b)                        # A?C
        | (?<=[ ]) \? (?= [ ] (?: \w\b | [a-z] ) )   # A ? C, or left ? right
      )
    | (?P<question_mark> \? )
    | (?P<colon> : )
    """.replace("CHINESE_WORDS", "|".join(_CHINESE_WORDS))
    .replace("PLACEHOLDERS", PLACEHOLDERS)
    .replace("CAPITALS", CAPITALS)
    .replace("SMALL", SMALL_LETTERS),
    re.VERBOSE,
)

_RIGHT_ARROW = Token(TokenKind.TARGET, ARROW)
_LEFT_ARROW = Token(TokenKind.LEFT_ARROW, ARROW)
_TWO_WAY_ARROW = Token(TokenKind.TWO_WAY)
# A match of one of these groups always gives the same tokens.
_TOKENS_OF_GROUP: dict[str | None, list[Token]] = {
    "right": [_RIGHT_ARROW],
    "left": [_LEFT_ARROW],
    "two_way": [_TWO_WAY_ARROW],
    "bracket_gap": [Token(TokenKind.BRACKET_GAP)],
    "decimal": [Token(TokenKind.DECIMAL)],
    "lost_character": [],
    "question_mark": [],
    "colon": [],
}

# In the text after a peg, a new sentence shows by its punctuation, or by a capitalised first word.
_NEW_SENTENCE = re.compile(rf"[.!。;(]|^\W*[{CAPITALS}][{SMALL_LETTERS}]")
_END_OF_KEY = re.compile(r"""["']?\s?[:=](?![=>])""")  # This follows the key in "source": "A".
# This matches the letter of one peg, or a whole move such as "ac".
_PEG_LETTERS = re.compile("[a-zа-я]|[a-d]{2}|[xyz]{2}")


def tokenize(text: str) -> list[Token]:
    """Return the tokens of a line."""
    # A prompt may be in another language than the move after it, so each is resolved on its own.
    prompt, rest = _prompt_and_rest(text)
    return resolve_ambiguous_words(prompt) + resolve_ambiguous_words(rest)


def _prompt_and_rest(text: str) -> tuple[list[Token], list[Token]]:
    """Return the tokens of any prompt that the text begins with, and the tokens after it.

    In "Enter the disks: A -> C", the prompt is "Enter the disks". A question mark always ends a
    prompt, but a colon does so only if a word such as "enter" comes before it.
    """
    prompt: list[Token] = []  # This holds all the prompts so far, as a line may have several.
    rest: list[Token] = []
    for match in _TOKEN.finditer(text):
        if match.lastgroup == "question_mark":
            prompt += rest + _tokens_of_question_mark(text_before=text[: match.start()])
            rest = []
        elif match.lastgroup == "colon" and any(map(_is_word_of_a_prompt, rest)):
            prompt += rest
            rest = []
        else:
            tokens = _tokens_of_match(match)
            # The first arrow in "-> Move A to C" is only a bullet.
            is_a_bullet = not prompt and not rest and tokens in ([_RIGHT_ARROW], [_LEFT_ARROW])
            if not is_a_bullet:
                rest += tokens
    return prompt, rest


def _is_word_of_a_prompt(token: Token) -> bool:
    return token.kind is TokenKind.TITLE or token.word in PROMPT_WORDS


def _tokens_of_question_mark(text_before: str) -> list[Token]:
    """Return a QUESTION token if the question has a peg or a number in it, or else no token.

    The token keeps "Move A to C?" from passing for a move. "Move A to C. Again?" does not get one,
    because its question begins after the last peg.
    """
    for match in reversed(list(_TOKEN.finditer(text_before))):
        is_peg_or_number = any(token.kind in VALUE_KINDS for token in _tokens_of_match(match))
        if is_peg_or_number:
            text_after_it = text_before[match.end() :]
            return [] if _NEW_SENTENCE.search(text_after_it) else [Token(TokenKind.QUESTION)]
    return []


def _tokens_of_match(match: re.Match[str]) -> list[Token]:
    """Return the tokens that one match of `_TOKEN` stands for. There is usually one."""
    group = match.lastgroup
    if group == "word":
        word = match[0].lower()
        if word in ROLE_OF_NAME and _END_OF_KEY.match(match.string, match.end()):
            return [Token(ROLE_OF_NAME[word], word)]  # The key in "source: A" means "from".
        return _tokens_of_word(match[0])
    if group == "number":
        return [Token(TokenKind.NUMBER, str(int(match["number"])))]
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

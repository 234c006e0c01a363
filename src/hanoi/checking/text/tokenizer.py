"""This module cuts the text of a line into tokens for `parsing`, and gives each token its kind.

    "Disk 1: A --> left"  gives  DISK "disk", NUMBER "1", LETTER "a", TARGET "→", NAME "left"

An arrow to the right has the same kind as the word "to", TARGET, since the target peg follows it.

1. One regular expression finds the words, numbers and arrows. Most punctuation gives no token.
2. The words are looked up in `vocabulary`.
3. A prompt at the start of the line, such as "Enter the disks:", is set apart from what follows.
   Typed input is not echoed in the output, so a program's first move often shares its line.
4. `ambiguous_words` corrects the kind of any word whose meaning depends on its neighbours.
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
    VARIABLE_KINDS,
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
    | (?P<placeholder> [PLACEHOLDERS] )              # `given_pegs` puts this for a --pegs name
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

# A match of one of these groups always gives the same token.
_TOKEN_OF_GROUP = {
    "right": Token(TokenKind.TARGET, ARROW),
    "left": Token(TokenKind.LEFT_ARROW, ARROW),
    "two_way": Token(TokenKind.TWO_WAY),
    "bracket_gap": Token(TokenKind.BRACKET_GAP),
    "decimal": Token(TokenKind.DECIMAL),
}

# A program whose output cannot encode "→", for example, prints "?" in its place. This matches such
# a question mark, which ends no question.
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


def tokenize(text: str) -> list[Token]:
    """Return the tokens of a line."""
    # A prompt may be in another language than the move after it, so each is resolved on its own.
    prompt, rest = _prompt_and_rest(text)
    return resolve_ambiguous_words(prompt) + resolve_ambiguous_words(rest)


def _prompt_and_rest(text: str) -> tuple[list[Token], list[Token]]:
    """Return the tokens of any prompt that the text begins with, and the tokens after it.

    In "Enter the disks: A -> C", the prompt is "Enter the disks". A colon ends a prompt only if a
    word such as "enter" comes before it. A real question mark always ends one.
    """
    prompt: list[Token] = []  # This holds all the prompts so far, as a line may have several.
    rest: list[Token] = []
    end_of_last_peg_or_number = None  # This is an index into the text.
    for match in _TOKEN.finditer(text):
        if match[0] == ":":
            ends_a_prompt = any(map(_is_word_of_a_prompt, rest))
        elif match[0] == "?":
            ends_a_prompt = not _LOST_CHARACTER.match(text, match.start())
            # "Move A to C?" must not pass for a move, so it gets a token that marks it as a
            # question. In "Move A to C. Again?", the move is not a part of the question.
            if ends_a_prompt and _is_one_sentence(text, end_of_last_peg_or_number, match.start()):
                rest.append(Token(TokenKind.QUESTION))
        else:
            ends_a_prompt = False
            rest += _tokens_of_match(match, opens_the_line=not prompt and not rest)
            tokens_so_far = rest or prompt
            if tokens_so_far and tokens_so_far[-1].kind in VARIABLE_KINDS:
                end_of_last_peg_or_number = match.end()
        if ends_a_prompt:
            prompt += rest
            rest = []
    return prompt, rest


def _is_one_sentence(text: str, start: int | None, end: int) -> bool:
    """Return whether no new sentence begins between the two indexes. False if there is no start."""
    return start is not None and not _NEW_SENTENCE.search(text[start:end])


def _is_word_of_a_prompt(token: Token) -> bool:
    return token.kind is TokenKind.TITLE or token.word in PROMPT_WORDS


def _tokens_of_match(match: re.Match[str], *, opens_the_line: bool) -> list[Token]:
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
        group = _arrow_direction(match[0])  # From here on, "➜" is treated as "->" would be.
    is_a_bullet = opens_the_line and group in ("right", "left")  # "-> Move A to C"
    if group is None or is_a_bullet:
        return []
    return [_TOKEN_OF_GROUP[group]]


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


def _arrow_direction(symbol: str) -> str | None:
    """Return "right", "left" or "two_way", if the symbol's Unicode name shows it is an arrow."""
    name = unicodedata.name(symbol, "")
    if "ARROW" not in name and "POINTING" not in name:
        return None
    if "LEFT" in name:
        return "two_way" if "RIGHT" in name else "left"
    return "right" if "RIGHT" in name else "two_way"

"""Cuts a line of a program's output into tokens, and settles the kind of each.

1. `scanning.py` finds the words, numbers and arrows, and gives each a first kind.
2. A bullet at the start is dropped, such as the arrow in "-> Move A to C".
3. `ambiguous_words.py` corrects the kind of any word whose meaning depends on its neighbours.

A program's output lacks what the user typed, even their Enter. So the first move often shares its
line with a prompt: "Número de discos: A -> C". The prompt may be in another language than the move,
so step 3 treats the two parts separately.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import dropwhile

from hanoi.checking.text.alphabets import CAPITALS, SMALL_LETTERS
from hanoi.checking.text.ambiguous_words import resolve_ambiguous_words
from hanoi.checking.text.scanning import TOKEN, tokens_of_match
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import (
    PROMPT_WORDS,
    VALUE_KINDS,
    TokenKind,
)

_END_OF_SENTENCE = re.compile(r"[.!。;(]")
_CAPITALISED_FIRST_WORD = re.compile(rf"\W*[{CAPITALS}][{SMALL_LETTERS}]")


def tokenize(text: str) -> list[Token]:
    """Return all the tokens of a line, including those of any prompt."""
    matches = dropwhile(_may_be_a_bullet, TOKEN.finditer(text))
    parts = _split_after_prompts(matches)
    return [token for part in parts for token in resolve_ambiguous_words(part)]


def _may_be_a_bullet(match: re.Match[str]) -> bool:
    """Return whether the match is a sign such as "->" or "🔄", which cannot begin a move."""
    return match.lastgroup in ("right_arrow", "left_arrow", "symbol", "question_mark", "colon")


def _split_after_prompts(matches: Iterable[re.Match[str]]) -> Iterator[list[Token]]:
    """Yield the tokens of each prompt, and then those of the rest of the line."""
    part: list[Token] = []
    for match in matches:
        part += tokens_of_match(match)
        is_question_mark = match[0] == "?"
        if is_question_mark and _asks_about_a_peg(match):
            part.append(Token(TokenKind.QUESTION))  # This keeps the question from being a move.
        ends_a_prompt = is_question_mark or (match[0] == ":" and _has_prompt_word(part))
        if ends_a_prompt:
            yield part
            part = []
    yield part


def _has_prompt_word(tokens: list[Token]) -> bool:
    """Return whether there is a word such as "enter", or a word of titles such as "disks"."""
    return any(token.kind is TokenKind.TITLE or token.word in PROMPT_WORDS for token in tokens)


def _asks_about_a_peg(question_mark: re.Match[str]) -> bool:
    """Return whether the last number, letter or peg name before the "?" is part of the question.

    This is True for "Move A to C?". It is False for "Move A to C. Again?", where a new sentence
    begins after the C.
    """
    text = question_mark.string[: question_mark.start()]
    for match in reversed(list(TOKEN.finditer(text))):
        if any(token.kind in VALUE_KINDS for token in tokens_of_match(match)):
            rest = text[match.end() :]
            is_new_sentence = _END_OF_SENTENCE.search(rest) or _CAPITALISED_FIRST_WORD.match(rest)
            return not is_new_sentence
    return False

"""This module decides what a word with several meanings means in one line, for `tokenizer.py`.

The Spanish line "de a a c" means "from A to C". But "de" can also mean "of", and "a" can be a peg
or mean "to". A token's kind says what it does in the line: SOURCE is a word for "from", and TARGET
a word for "to". Looking the words up one by one gives the first row, and this module the second:

    de      a       a       c
    SOURCE  LETTER  LETTER  LETTER
    SOURCE  LETTER  TARGET  LETTER

The known words of the line tell which languages it may be in, and so which meanings are possible.
The rules that choose among them are in `from_or_of.py` and `letter_or_word.py`.
"""

from collections.abc import Callable, Sequence
from functools import partial

from hanoi.checking.text.from_or_of import DOUBTFUL_FROM_WORDS, confirm_from, guess_from_or_of
from hanoi.checking.text.languages import LANGUAGES, LanguageWords
from hanoi.checking.text.letter_or_word import Meanings, kind_of_letter
from hanoi.checking.text.token_context import TokenContext
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import TokenKind, word_kinds_in


class _Language:
    """This has the words by which a language is recognised, and its ambiguous words."""

    def __init__(self, words: LanguageWords) -> None:
        # Each item is a word and one of its possible kinds, such as ("a", TARGET) in Spanish.
        self.ambiguous_words = [
            *((word, TokenKind.SOURCE) for word in words.maybe_source.split()),
            *((word, TokenKind.TARGET) for word in words.maybe_target.split()),
            *((word, TokenKind.FILLER) for word in words.maybe_filler.split()),
        ]
        # An ambiguous word such as "a" could be in any language, so it does not reveal this one.
        # The exception is a word that is not ASCII, such as the Russian "с" (from).
        not_ascii = [word for word, _ in self.ambiguous_words if not word.isascii()]
        self.revealing_words = {*word_kinds_in(words), *not_ascii}


_LANGUAGES = [_Language(words) for words in LANGUAGES]
_AMBIGUOUS_WORDS = DOUBTFUL_FROM_WORDS | {
    word for language in _LANGUAGES for word, _ in language.ambiguous_words
}


def possible_meanings(words: Sequence[str]) -> Meanings:
    """Return the kinds that ambiguous words can have in a line with these words, likeliest first.

    If the line has the Spanish word "desde", the result is {"a": [TARGET], "y": [FILLER]}. If it
    has only English words, the result is empty. A language early in LANGUAGES counts as likelier.
    """
    meanings: Meanings = {}
    for language in _LANGUAGES:
        if not language.revealing_words.isdisjoint(words):
            for word, kind in language.ambiguous_words:
                meanings.setdefault(word, []).append(kind)
    return meanings


def resolve_ambiguous_words(tokens: list[Token]) -> list[Token]:
    """Return a line's tokens, with the kind of each ambiguous word corrected."""
    words = [token.word for token in tokens]
    if _AMBIGUOUS_WORDS.isdisjoint(words):
        return tokens
    meanings = possible_meanings(words)
    # Each of three passes needs the one before it. In "de a a c", the first keeps "de" as "from",
    # since a peg follows. The second can then find the "to", which confirms "from" in the third.
    tokens = _apply_rule(partial(_guess_kind_of_word, meanings=meanings), tokens)
    tokens = _apply_rule(partial(kind_of_letter, meanings=meanings), tokens)
    return _apply_rule(confirm_from, tokens)


def _guess_kind_of_word(context: TokenContext, meanings: Meanings) -> TokenKind:
    """Return the likely kind of a word such as "de"."""
    token = context.token
    # A word such as "do" has no kind yet, since it is "from" in Portuguese but "to" in Polish.
    if token.kind is TokenKind.UNKNOWN and token.word in meanings:
        likeliest = meanings[token.word][0]
        context = context._replace(token=token._replace(kind=likeliest))
    return guess_from_or_of(context)


def _apply_rule(rule: Callable[[TokenContext], TokenKind], tokens: list[Token]) -> list[Token]:
    """Return the tokens, after `rule` has chosen each ambiguous one's kind, from left to right."""
    decided: list[Token] = []
    for index, token in enumerate(tokens):
        if token.word in _AMBIGUOUS_WORDS:
            context = TokenContext(before=decided, token=token, after=tokens[index + 1 :])
            token = token._replace(kind=rule(context))
        decided.append(token)
    return decided

"""This module decides what a word with several meanings means in one line, for `tokenizer.py`.

A token's kind says what it does in its line. Some kinds cannot simply be looked up: the letter "a"
may be a peg, or the Spanish word for "to". This module corrects such kinds in four steps.
"""

from collections.abc import Callable
from functools import partial

from hanoi.checking.text.from_or_of import from_or_filler, from_or_unknown
from hanoi.checking.text.letter_or_word import kind_of_letter
from hanoi.checking.text.token_context import TokenContext
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import AMBIGUOUS_WORDS, FROM_OR_OF_WORDS, TokenKind, meanings_in


def resolve_ambiguous_words(tokens: list[Token]) -> list[Token]:
    """Return a line's tokens, with the kind of each ambiguous word corrected."""
    words = [token.word for token in tokens]
    if AMBIGUOUS_WORDS.isdisjoint(words) and FROM_OR_OF_WORDS.isdisjoint(words):
        return tokens
    meanings = meanings_in(words)

    # 1. Some words depend on the language. "Do" is "from" in Portuguese, but "to" in Polish. So it
    #    changes from UNKNOWN to FROM only if the line has other Portuguese words.
    tokens = [_translated(token, meanings.directions) for token in tokens]

    # 2. In a phrase such as "torre de destino" (target tower), "de" changes from FROM to FILLER.
    tokens = _apply_rule(from_or_filler, _is_from_or_of, tokens)

    # 3. A letter may be a word. In "de B a C" (from B to C), the "a" changes from LETTER to TO.
    tokens = _apply_rule(partial(kind_of_letter, meanings=meanings), _is_ambiguous_letter, tokens)

    # 4. A word for "from" may mean "of". In "Paso 1 de 7" (step 1 of 7), the "de" changes from FROM
    #    to UNKNOWN. This step comes last, because it needs to know which words mean "to".
    return _apply_rule(from_or_unknown, _is_from_or_of, tokens)


def _translated(token: Token, kind_of_word: dict[str, TokenKind]) -> Token:
    if token.kind is TokenKind.UNKNOWN and token.word in kind_of_word:
        return token._replace(kind=kind_of_word[token.word])
    return token


def _is_from_or_of(token: Token) -> bool:
    return token.kind is TokenKind.FROM and token.word in FROM_OR_OF_WORDS


def _is_ambiguous_letter(token: Token) -> bool:
    return len(token.word) == 1 and token.word in AMBIGUOUS_WORDS


def _apply_rule(
    rule: Callable[[TokenContext], TokenKind],
    applies_to: Callable[[Token], bool],
    tokens: list[Token],
) -> list[Token]:
    """Return the tokens, after `rule` has chosen a kind for those it applies to, in order."""
    decided: list[Token] = []
    for index, token in enumerate(tokens):
        if applies_to(token):
            context = TokenContext(before=decided, token=token, after=tokens[index + 1 :])
            token = token._replace(kind=rule(context))
        decided.append(token)
    return decided

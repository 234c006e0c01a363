"""Finds the neighbours of a word in a line, for the rules that decide what the word means.

In "from the peg A", the `next` token after "from" is "the", and the `next_significant` one is "A".
A token is significant unless it is an unknown word, or filler such as "the" and "peg".
"""

from collections.abc import Iterable
from typing import NamedTuple

from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import TokenKind

_INSIGNIFICANT_KINDS = (TokenKind.FILLER, TokenKind.UNKNOWN)
_NO_TOKEN = Token(TokenKind.NONE)  # This stands in for a neighbour beyond either end of the line.


class TokenContext(NamedTuple):
    """This is one token of a line, together with all the tokens before and after it."""

    before: list[Token]
    token: Token
    after: list[Token]

    @property
    def previous(self) -> Token:
        return self.before[-1] if self.before else _NO_TOKEN

    @property
    def next(self) -> Token:
        return self.after[0] if self.after else _NO_TOKEN

    @property
    def previous_significant(self) -> Token:
        return first_two_significant(reversed(self.before))[0]

    @property
    def next_significant(self) -> Token:
        return first_two_significant(self.after)[0]


def significant(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in _INSIGNIFICANT_KINDS]


def first_two_significant(tokens: Iterable[Token]) -> tuple[Token, Token]:
    first, second, *_ = [*significant(tokens), _NO_TOKEN, _NO_TOKEN]
    return first, second

"""This module decides whether a word such as the Spanish "de" means "from" or "of" in a line.

    de A a C        "from A to C"    The word keeps its token kind, SOURCE.
    Paso 1 de 7     "step 1 of 7"    The word gets the kind UNKNOWN, so 7 is not taken for a peg.

The word means "from" only if a peg follows it, and the line also has a word for "to".
`ambiguous_words` calls `guess_from_or_of` to check the first condition. Later, when it has found
the words for "to", it calls `confirm_from` to check the second. Both return the word's new kind.
"""

from hanoi.checking.text.languages import LANGUAGES
from hanoi.checking.text.token_context import TokenContext, first_two_significant
from hanoi.checking.text.tokens import ARROW, Token
from hanoi.checking.text.vocabulary import VARIABLE_KINDS, TokenKind, all_words

DOUBTFUL_FROM_WORDS = all_words(
    f"{language.source_or_of} {language.maybe_source}" for language in LANGUAGES
)
_KINDS_MEANING_TO = {TokenKind.TARGET, TokenKind.ON}


def guess_from_or_of(context: TokenContext) -> TokenKind:
    """Return SOURCE if the word's neighbours allow it to mean "from"."""
    if not _is_doubtful_from(context.token):
        return context.token.kind
    may_precede_a_peg = context.next_significant.kind in VARIABLE_KINDS
    if not may_precede_a_peg:  # "Número de discos" is "number of disks".
        return TokenKind.UNKNOWN
    if _is_inside_a_phrase_for_a_peg(context):
        return TokenKind.FILLER
    return TokenKind.SOURCE


def confirm_from(context: TokenContext) -> TokenKind:
    """Return SOURCE if the line as a whole agrees that the word means "from"."""
    if not _is_doubtful_from(context.token):
        return context.token.kind
    # Without a "to", the line may be in another language: the Dutch "de" is an article.
    line_has_to = any(token.kind in _KINDS_MEANING_TO for token in context.before + context.after)
    if line_has_to and not _introduces_a_count(context):
        return TokenKind.SOURCE
    return TokenKind.UNKNOWN


def _is_doubtful_from(token: Token) -> bool:
    return token.kind is TokenKind.SOURCE and token.word in DOUBTFUL_FROM_WORDS


def _is_inside_a_phrase_for_a_peg(context: TokenContext) -> bool:
    if context.previous.kind is TokenKind.VIA:
        return True  # "Con ayuda de B" is "with the help of B".
    # "La torre de destino" is "the tower of destination".
    return context.previous.kind is TokenKind.FILLER and context.next.kind is TokenKind.NAME


def _introduces_a_count(context: TokenContext) -> bool:
    """Return whether the word is followed by a number that is not a peg, as in "Paso 1 de 7"."""
    without_verbs = [token for token in context.after if token.kind is not TokenKind.VERB]
    number, after_number = first_two_significant(without_verbs)
    if number.kind is not TokenKind.NUMBER:
        return False
    if after_number.kind in (*_KINDS_MEANING_TO, TokenKind.VIA):
        return False  # "De 1 a 3" is "from 1 to 3".
    if context.next.kind is TokenKind.NUMBER:
        return not _lacks_only_the_source(context.before)
    # Other words come before the number, as in "do pino 2" (from peg 2). Then the number is a peg,
    # unless the real "from" follows it, as in "de número 2 de A" (of number 2 from A).
    return after_number.kind is TokenKind.SOURCE


def _lacks_only_the_source(start_of_line: list[Token]) -> bool:
    """Return whether the tokens have "to" but no "from", like "para 3" in "para 3 de 1"."""
    kinds = {token.kind for token in start_of_line if token.word != ARROW}
    return bool(kinds & _KINDS_MEANING_TO) and TokenKind.SOURCE not in kinds

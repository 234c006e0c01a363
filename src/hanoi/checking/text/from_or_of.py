"""This module decides whether a word such as the Spanish "de" means "from" or "of" in a line.

    de A a C           "from A to C"           The word keeps its token kind, SOURCE.
    Paso 1 de 7        "step 1 of 7"           It becomes UNKNOWN, so 7 is not taken for a peg.
    con ayuda de B     "with the help of B"    It becomes FILLER, so B stays the spare peg.

The word means "from" only if a peg follows it, and the line also has a word for "to". The module
`ambiguous_words.py` calls `guess_from_or_of` to check the first condition. Later, when it has found
the words for "to", it calls `confirm_from` to check the second. Both are called for every token,
and return its new kind, which for any other word is the kind that it had.
"""

from hanoi.checking.text.languages import LANGUAGES
from hanoi.checking.text.token_context import TokenContext, first_two_significant
from hanoi.checking.text.tokens import ARROW, Token
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind, all_words

# These may mean "from", but may also mean "of", or something else in another language.
DOUBTFUL_FROM_WORDS = all_words(
    f"{language.source_or_of} {language.maybe_source}" for language in LANGUAGES
)
_KINDS_MEANING_TO = {TokenKind.TARGET, TokenKind.ON}


def guess_from_or_of(context: TokenContext) -> TokenKind:
    """Return SOURCE if the word's neighbours allow it to mean "from"."""
    if not _is_doubtful_from(context.token):
        return context.token.kind
    may_precede_a_peg = context.next_significant.kind in VALUE_KINDS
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
    if line_has_to and not _precedes_a_number_that_is_no_peg(context):
        return TokenKind.SOURCE
    return TokenKind.UNKNOWN


def _is_doubtful_from(token: Token) -> bool:
    return token.kind is TokenKind.SOURCE and token.word in DOUBTFUL_FROM_WORDS


def _is_inside_a_phrase_for_a_peg(context: TokenContext) -> bool:
    if context.previous.kind is TokenKind.VIA:
        return True  # "Con ayuda de B" is "with the help of B".
    # "La torre de destino" is "the tower of destination".
    return context.previous.kind is TokenKind.FILLER and context.next.kind is TokenKind.NAME


def _precedes_a_number_that_is_no_peg(context: TokenContext) -> bool:
    """Return whether a number follows the word, and is a count or a disk rather than a peg."""
    without_verbs = [token for token in context.after if token.kind is not TokenKind.VERB]
    number, after_number = first_two_significant(without_verbs)
    if number.kind is not TokenKind.NUMBER:
        return False
    if after_number.kind in (*_KINDS_MEANING_TO, TokenKind.VIA):
        return False  # In "de 1 a 3" (from 1 to 3), the "to" shows that 1 is a peg.
    number_follows_directly = context.next.kind is TokenKind.NUMBER
    if number_follows_directly:
        # In "Paso 1 de 7" (step 1 of 7), it is a count. But in "para 3 de 1" (to 3 from 1), it is
        # the source peg, which the line has not yet named.
        return not _still_needs_a_source(context.before)
    # In "do pino 2" (from peg 2), it is a peg. But in "de número 2 de A" (of number 2 from A),
    # the real "from" comes after it.
    return after_number.kind is TokenKind.SOURCE


def _still_needs_a_source(tokens: list[Token]) -> bool:
    """Return whether there is a "to" but no "from". An arrow already has its source before it."""
    kinds = {token.kind for token in tokens if token.word != ARROW}
    return bool(kinds & _KINDS_MEANING_TO) and TokenKind.SOURCE not in kinds

"""This module decides whether a word such as the Spanish "de" means "from" or "of" in a line.

Such a word starts with the token kind FROM. `ambiguous_words.py` applies the two rules here to it,
and each returns its new kind:

    de A a C           "from A to C"     It stays FROM, which makes A the source peg.
    torre de destino   "target tower"    It becomes FILLER, the kind of "the" and "tower".
    Paso 1 de 7        "step 1 of 7"     It becomes UNKNOWN, so 7 is not taken for a peg.

A token is "significant" unless it is FILLER or UNKNOWN. VALUE_KINDS are the kinds that may be a
peg: a LETTER, a NUMBER, or a NAME such as "destino".
"""

from hanoi.checking.text.languages import LANGUAGES
from hanoi.checking.text.token_context import TokenContext, first_two_significant
from hanoi.checking.text.tokens import ARROW
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind, all_words

FROM_OR_OF_WORDS = all_words(f"{each.source_or_of} {each.maybe_source}" for each in LANGUAGES)
_TO_OR_ON = {TokenKind.TO, TokenKind.ON}


def filler_if_in_phrase(context: TokenContext) -> TokenKind:
    """Change the kind FROM to FILLER, if the word only joins the parts of a phrase."""
    if context.token.kind is not TokenKind.FROM:
        return context.token.kind
    if context.previous.kind is TokenKind.VIA:
        return TokenKind.FILLER  # "con ayuda de B" (with the help of B)
    if context.previous.kind is TokenKind.FILLER and context.next.kind is TokenKind.NAME:
        return TokenKind.FILLER  # "torre de destino"
    return TokenKind.FROM


def from_if_before_source(context: TokenContext) -> TokenKind:
    """Change the kind FROM to UNKNOWN, unless the source peg of a move follows the word."""
    if context.token.kind is not TokenKind.FROM:
        return context.token.kind
    return TokenKind.FROM if _source_follows(context) else TokenKind.UNKNOWN


def _source_follows(context: TokenContext) -> bool:
    line_has_to = any(token.kind in _TO_OR_ON for token in context.before + context.after)
    if not line_has_to:
        return False  # The line may be in Dutch, where "de" is "the".
    value, after_value = first_two_significant(context.after)
    if value.kind is TokenKind.NUMBER and after_value.kind is TokenKind.FROM:
        return False  # In "disco de número 2 de A" (disk of number 2 from A), a later "de" has it.
    if context.next.kind is TokenKind.NUMBER:
        # The number is a count, as in "Paso 1 de 7", unless it has a target to go with it.
        return _target_comes_next(context) or _target_came_first(context)
    return value.kind in VALUE_KINDS  # No peg follows in "número de discos" (number of disks).


def _target_comes_next(context: TokenContext) -> bool:
    """Return whether the line is like "de 1 a 3" (from 1 to 3), or "from 1 via 2 to 3"."""
    without_verbs = [token for token in context.after if token.kind is not TokenKind.VERB]
    _number, after_number = first_two_significant(without_verbs)
    return after_number.kind in (TokenKind.TO, TokenKind.ON, TokenKind.VIA)


def _target_came_first(context: TokenContext) -> bool:
    """Return whether the line is like "para 3 de 1" (to 3 from 1), and still needs its source."""
    # An arrow does not count, because its source stands before it.
    kinds = {token.kind for token in context.before if token.word != ARROW}
    return bool(kinds & _TO_OR_ON) and TokenKind.FROM not in kinds

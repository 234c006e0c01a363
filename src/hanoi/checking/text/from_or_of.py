"""This module decides whether a word such as the Spanish "de" means "from" or "of" in a line.

It matters because whatever follows a "from" is taken for the source peg. The result is the word's
token kind:

    de A a C           "from A to C"     FROM      The word introduces the source peg.
    torre de destino   "target tower"    FILLER    It is ignored, like "the" and "tower".
    Paso 1 de 7        "step 1 of 7"     UNKNOWN   It is an ordinary word, so 7 is not a peg.

`ambiguous_words.py` first asks `from_or_filler`. If the word is still FROM, it later asks
`from_or_unknown`. A `context` has the word and the tokens before and after it. Of those tokens,
the "significant" ones are all but the FILLER and UNKNOWN words.
"""

from hanoi.checking.text.token_context import TokenContext, first_two_significant
from hanoi.checking.text.tokens import ARROW
from hanoi.checking.text.vocabulary import VALUE_KINDS, TokenKind

# These introduce a target peg, as in "to C" and "put it on C". The arrow in "-> C" is a TO as well.
_TARGET_KINDS = {TokenKind.TO, TokenKind.ON}


def from_or_filler(context: TokenContext) -> TokenKind:
    """Return FILLER if the word only joins the parts of a phrase, or else FROM."""
    if context.previous.kind is TokenKind.VIA:
        return TokenKind.FILLER  # "con ayuda de B" (with the help of B)
    if context.previous.kind is TokenKind.FILLER and context.next.kind is TokenKind.NAME:
        return TokenKind.FILLER  # "torre de destino" (tower of destination)
    return TokenKind.FROM


def from_or_unknown(context: TokenContext) -> TokenKind:
    """Return FROM if the word introduces the source peg of a move, or else UNKNOWN."""
    return TokenKind.FROM if _introduces_source_peg(context) else TokenKind.UNKNOWN


def _introduces_source_peg(context: TokenContext) -> bool:
    if not any(token.kind in _TARGET_KINDS for token in context.before + context.after):
        return False  # A "from" needs a "to". This line may be in Dutch, where "de" is "the".
    first, second = first_two_significant(context.after)
    if first.kind is TokenKind.NUMBER and second.kind is TokenKind.FROM:
        # In "disco de número 2 de A" (disk of number 2 from A), only the second "de" is "from".
        return False
    if context.next.kind is TokenKind.NUMBER:
        # With no word such as "torre" before it, the number may be a total: "Paso 1 de 7".
        return _move_continues_after_number(context) or _target_came_first(context)
    return first.kind in VALUE_KINDS  # A number, a letter or a name may be a peg.


def _move_continues_after_number(context: TokenContext) -> bool:
    """Return whether the line is like "de 1 a 3" (from 1 to 3) or "de 1 por 2" (from 1 via 2)."""
    without_verbs = [token for token in context.after if token.kind is not TokenKind.VERB]
    _number, after_number = first_two_significant(without_verbs)
    return after_number.kind in _TARGET_KINDS or after_number.kind is TokenKind.VIA


def _target_came_first(context: TokenContext) -> bool:
    """Return whether a "to" but no "from" came earlier, as in "para 3 de 1" (to 3 from 1)."""
    # An arrow does not count, because the source of "1 -> 3" has been named already.
    kinds = {token.kind for token in context.before if token.word != ARROW}
    return bool(kinds & _TARGET_KINDS) and TokenKind.FROM not in kinds

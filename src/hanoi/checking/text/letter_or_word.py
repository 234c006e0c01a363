"""This module decides whether a single letter in a line is a peg or a word.

The examples are in Portuguese, and brackets mark the letter that is being decided. "De" means
"from", "para" means "to", and "haste" means "peg". The letter "a" has three uses:

    de [a] para c       from A to C     It is a peg, so its token kind is LETTER.
    de B [a] C          from B to C     It means "to", so its kind is TO.
    para [a] haste C    to the peg C    It means "the". Its kind is FILLER, as that of "haste" is.

A letter is a peg unless its neighbours show otherwise. `context.previous` and `context.next` are
the tokens right beside it. `previous_significant` and `next_significant` are the nearest tokens
that are neither filler nor unknown words.
"""

from hanoi.checking.text.token_context import TokenContext, significant
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS, Meanings, TokenKind

_PREPOSITIONS = DIRECTION_KINDS | {TokenKind.ON, TokenKind.VIA}  # "from", "to", "on", "via"
_ORDINARY_WORDS = {TokenKind.VERB, TokenKind.FILLER, TokenKind.UNKNOWN}


def kind_of_letter(context: TokenContext, meanings: Meanings) -> TokenKind:
    """Return the letter's kind. `meanings` tells which letters are words in the line's language."""
    word = context.token.word
    may_be_filler = word in meanings.fillers

    # After a preposition comes a peg or its article, but never a second preposition.
    if context.previous_significant.kind in _PREPOSITIONS:
        is_article = may_be_filler and _is_article_of_a_peg(context)
        return TokenKind.FILLER if is_article else TokenKind.LETTER
    # "B [a] C" has no other word that could reveal its language, so `meanings` is not asked.
    if word == "a" and _joins_two_pegs(context):
        return TokenKind.TO
    if word in meanings.directions:  # The letter can mean "from" or "to".
        if _is_from_or_to(context, meanings):
            return meanings.directions[word]
        return TokenKind.FILLER if _is_part_of_via(context) else TokenKind.LETTER
    return TokenKind.FILLER if may_be_filler and _leads_into_a_word(context) else TokenKind.LETTER


def _is_article_of_a_peg(context: TokenContext) -> bool:
    """Return whether the letter means "the", as in "para [a] haste C" and "de B para [a] C"."""
    letter = context.token
    if context.next.kind is TokenKind.FILLER:
        if letter.is_capital and not context.next.is_capital:
            return False  # A capital among lower-case words is a peg: "para [A] haste C".
        return _may_be_a_peg(context.next_significant)
    earlier_letters = [token for token in context.before if token.kind is TokenKind.LETTER]
    return _is_word_among_pegs(letter, [*earlier_letters, context.next])


def _is_part_of_via(context: TokenContext) -> bool:
    """Return whether the letter begins a phrase for "via", such as the Spanish "[a] través de"."""
    return not context.token.is_capital and context.next.kind is TokenKind.VIA


def _leads_into_a_word(context: TokenContext) -> bool:
    """Return whether the line is like "[O] disco" (the disk) or "[o] pino" (the peg)."""
    if context.next.kind is TokenKind.DISK:
        return True
    return not context.token.is_capital and context.next.kind in _ORDINARY_WORDS


def _is_from_or_to(context: TokenContext, meanings: Meanings) -> bool:
    """Return whether a letter that can mean "from" or "to" does so here."""
    letter, peg = context.token, context.next_significant
    if not _may_be_a_peg(peg):
        return False
    if context.previous.kind is TokenKind.NAME and context.next.word == letter.word:
        return False  # In "origem [A] a destino C" (source A to target C), this letter is the peg.
    if peg.is_capital and not letter.is_capital:
        return True  # "[a] C"
    if _joins_two_pegs(context):
        return True  # "1 [a] 3"
    # A move has a "from" and a "to". If the line has one of them, the letter is the other.
    means_to = meanings.directions[letter.word] is TokenKind.TO
    opposite = TokenKind.FROM if means_to else TokenKind.TO
    return _comes_earlier(opposite, context) or _comes_later(opposite, context, meanings)


def _comes_earlier(direction: TokenKind, context: TokenContext) -> bool:
    """Return whether the last "from" or "to" before the letter is `direction`: "de b [a] c"."""
    kinds = [token.kind for token in context.before]
    # The two pegs of a move are of one kind, unless the second is a name. In "Passo 1 de 7: [a] c"
    # (step 1 of 7), no letter comes earlier, so that "de" has no peg and is not part of the move.
    peg = context.next_significant
    has_earlier_peg = peg.kind in kinds or peg.kind is TokenKind.NAME
    directions = [kind for kind in kinds if kind in DIRECTION_KINDS]
    return has_earlier_peg and directions[-1:] == [direction]


def _comes_later(direction: TokenKind, context: TokenContext, meanings: Meanings) -> bool:
    """Return whether the first "from" or "to" after the peg is `direction`: "[a] c de b"."""
    _peg, *later_tokens = significant(context.after)
    for token in later_tokens:
        if token.kind in DIRECTION_KINDS:
            return token.kind is direction
        if meanings.directions.get(token.word) is direction:
            return True  # Letters are decided from left to right, so this one is still a LETTER.
    return False


def _joins_two_pegs(context: TokenContext) -> bool:
    """Return whether the letter is the only link between two pegs of one kind, as in "B [a] C"."""
    # The two tokens before the letter would be the first peg and its preposition.
    if any(token.kind in DIRECTION_KINDS for token in context.before[-2:] + context.after):
        return False  # Another word gives the direction, as in "from source [a], target c".
    first, second = context.previous_significant, context.next_significant
    return first.kind is second.kind and _is_word_among_pegs(context.token, [first, second])


def _is_word_among_pegs(letter: Token, others: list[Token]) -> bool:
    """Return whether the letter is lower-case, and all the others are pegs in another style.

    So "a" is a word among "B" and "C", among "1" and "3", or among "origem" and "destino". But
    among "b" and "c" it may be a peg like them.
    """
    if letter.is_capital:
        return False
    return all(_may_be_a_peg(other) and not _has_same_style(letter, other) for other in others)


def _has_same_style(lower_case_letter: Token, other: Token) -> bool:
    """Return whether `other` is a lower-case letter too, and from the same alphabet."""
    is_same_alphabet = lower_case_letter.word.isascii() == other.word.isascii()
    return other.kind is TokenKind.LETTER and not other.is_capital and is_same_alphabet


def _may_be_a_peg(token: Token) -> bool:
    return token.kind in VALUE_KINDS  # It is a letter, a number, or a name such as "destino".

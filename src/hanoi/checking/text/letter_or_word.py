"""This module decides whether a single letter in a line is a peg or a word.

In Portuguese, "de" is "from", "para" is "to", and "haste" is "peg". The letter "a" has three uses,
each with its own token kind. Throughout this file, brackets mark the letter that is being decided.

    de [a] para c       It is the peg A.     LETTER
    de B [a] C          It means "to".       TO
    para [a] haste C    It means "the".      FILLER, like "haste" and other words that add nothing

A letter is a peg unless its neighbours show otherwise. `context.next` is the very next token, and
`context.next_significant` passes over filler and unknown words. VALUE_KINDS are the kinds of token
that may be a peg: a letter, a number, or a name such as "destino".
"""

from hanoi.checking.text.token_context import TokenContext, significant
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS, Meanings, TokenKind

_KINDS_BEFORE_A_PEG = DIRECTION_KINDS | {TokenKind.ON, TokenKind.VIA}  # "from", "to", "on", "via"
_ORDINARY_WORDS = {TokenKind.VERB, TokenKind.FILLER, TokenKind.UNKNOWN}


def kind_of_letter(context: TokenContext, meanings: Meanings) -> TokenKind:
    """Return the letter's kind. `meanings` tells which letters are words in the line's language."""
    letter = context.token
    may_be_filler = letter.word in meanings.fillers
    direction = meanings.directions.get(letter.word)  # This is FROM, TO or None.

    if context.previous_significant.kind in _KINDS_BEFORE_A_PEG:
        # The letter is the expected peg, "para [a]", or else its article, "para [a] haste C".
        is_a_word = may_be_filler and _is_article(context)
        return TokenKind.FILLER if is_a_word else TokenKind.LETTER
    if letter.word == "a" and _joins_two_pegs(context):
        return TokenKind.TO  # A line such as "B [a] C" needs no other word to reveal its language.
    if direction and _is_from_or_to(context, direction, meanings):
        return direction  # "de b [a] c"
    if direction and context.next.kind is TokenKind.VIA and not letter.is_capital:
        return TokenKind.FILLER  # "[a] través de B" is "by way of B".
    if may_be_filler and not direction:  # A letter such as "o" can only mean "the" or "and".
        is_small_before_a_word = not letter.is_capital and context.next.kind in _ORDINARY_WORDS
        if is_small_before_a_word or context.next.kind is TokenKind.DISK:
            return TokenKind.FILLER  # "[o] pino" is "the peg", and "[O] disco" is "the disk".
    return TokenKind.LETTER


def _is_article(context: TokenContext) -> bool:
    """Return whether the letter means "the", so that the real peg comes after it."""
    letter, following = context.token, context.next
    if following.kind is TokenKind.FILLER:  # "para [a] haste C"
        case_fits = following.is_capital or not letter.is_capital  # But not "para [A] haste C".
        return case_fits and context.next_significant.kind in VALUE_KINDS
    # In "de B para [a] C", only its spelling shows that the letter is not one of the pegs.
    earlier_pegs = [token for token in context.before if token.kind is TokenKind.LETTER]
    return all(_looks_unlike(letter, peg) for peg in [*earlier_pegs, following])


def _is_from_or_to(context: TokenContext, direction: TokenKind, meanings: Meanings) -> bool:
    """Return whether the letter means `direction` here. It must then be followed by its peg."""
    letter, peg = context.token, context.next_significant
    if peg.kind not in VALUE_KINDS:
        return False
    if context.previous.kind is TokenKind.NAME and context.next.word == letter.word:
        return False  # In "origen [A] a destino C" (source A to target C), the second "a" is "to".

    # A move has a "from" and a "to". If the line has one of them, the letter may be the other.
    opposite = TokenKind.FROM if direction is TokenKind.TO else TokenKind.TO
    return (
        (peg.is_capital and not letter.is_capital)  # "[a] C"
        or _joins_two_pegs(context)  # "1 [a] 3"
        or _is_earlier_in_move(opposite, context)  # "de b [a] c"
        or _is_later_in_move(opposite, context, meanings)  # "[a] c de b"
    )


def _is_earlier_in_move(direction: TokenKind, context: TokenContext) -> bool:
    """Return whether `direction` is the last "from" or "to" before the letter."""
    kinds = [token.kind for token in context.before]
    directions = [kind for kind in kinds if kind in DIRECTION_KINDS]
    # The pegs of a move are alike. In "Paso 1 de 7: [a] c", no earlier letter goes with the "c".
    peg = context.next_significant
    pegs_are_alike = peg.kind in kinds or peg.kind is TokenKind.NAME  # A name goes with any peg.
    return directions[-1:] == [direction] and pegs_are_alike


def _is_later_in_move(direction: TokenKind, context: TokenContext, meanings: Meanings) -> bool:
    """Return whether `direction` is the first "from" or "to" after the letter and its peg."""
    _peg, *later_tokens = significant(context.after)
    for token in later_tokens:
        if token.kind in DIRECTION_KINDS:
            return token.kind is direction
        if meanings.directions.get(token.word) is direction:  # This letter is not yet decided.
            return True
    return False


def _joins_two_pegs(context: TokenContext) -> bool:
    """Return whether the letter is between two pegs that look unlike it, as in "B [a] C"."""
    if any(token.kind in DIRECTION_KINDS for token in context.before[-2:] + context.after):
        return False  # Another word gives the direction, as in "from source [a], target c".
    letter, first, second = context.token, context.previous_significant, context.next_significant
    are_alike = first.kind is second.kind
    return are_alike and _looks_unlike(letter, first) and _looks_unlike(letter, second)


def _looks_unlike(letter: Token, peg: Token) -> bool:
    """Return whether the letter is small, and `peg` is a peg that is written in some other way.

    The letter "a" looks unlike the pegs "C", "3" and "destino", but like the peg "c". The Russian
    "в" (to) looks unlike the peg "c", because it is from another alphabet.
    """
    if letter.is_capital or peg.kind not in VALUE_KINDS:
        return False
    is_same_alphabet = letter.word.isascii() == peg.word.isascii()
    return peg.is_capital or peg.kind is not TokenKind.LETTER or not is_same_alphabet

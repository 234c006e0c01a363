"""Decides whether a single letter in a line is a peg or a word, for `ambiguous_words.py`.

In Spanish and Portuguese, "de" is "from" and "para" is "to". The letter "a" has three uses. In all
the examples in this file, brackets mark the letter that is being decided:

    de [a] para c       It is the peg A.     Its token kind is LETTER.
    de B [a] C          It means "to".       Its token kind is TARGET.
    para [a] haste C    It means "the".      Its token kind is FILLER. ("Haste" is "peg".)

A letter is a peg unless there is evidence against that. The evidence is where the letter stands,
and whether it is written differently from the pegs around it. Other one-letter words, such as the
Russian "в" (to), follow the same rules.

VALUE_KINDS are the kinds of token that may be a peg: a number, a letter, or a name such as
"destino". A token is "significant" unless it is filler, such as "haste", or is unknown.
"""

from hanoi.checking.text.token_context import TokenContext, first_two_significant, significant
from hanoi.checking.text.tokens import Token
from hanoi.checking.text.vocabulary import DIRECTION_KINDS, VALUE_KINDS, TokenKind

# This has the kinds that each letter can have as a word, likeliest first: {"a": [TARGET, FILLER]}.
# The line's other words reveal its language. If none does, as in "A a C", the dict is empty.
Meanings = dict[str, list[TokenKind]]

_KINDS_BEFORE_A_PEG = DIRECTION_KINDS | {TokenKind.ON, TokenKind.VIA}  # "from", "to", "on", "via"
_OPPOSITE = {TokenKind.SOURCE: TokenKind.TARGET, TokenKind.TARGET: TokenKind.SOURCE}


def kind_of_letter(context: TokenContext, meanings: Meanings) -> TokenKind:
    """Return LETTER if the token is a peg, or else its kind as a word.

    The first test that passes decides.
    """
    letter = context.token
    if letter.kind is not TokenKind.LETTER:
        return letter.kind
    kinds = meanings.get(letter.word, [])
    is_always_a_peg = kinds == []  # No language that the line reveals has the letter as a word.

    if _means_to_in_an_unknown_language(context, meanings):
        return TokenKind.TARGET  # "A [a] C"
    if is_always_a_peg:
        return TokenKind.LETTER  # "de [b] para c"
    if _is_article_of_a_peg(context, kinds):
        return TokenKind.FILLER  # "para [a] haste C"
    if _stands_where_a_peg_is_expected(context):
        return TokenKind.LETTER  # "para [a]"
    if _means_from_or_to(context, meanings):
        return kinds[0]  # "de B [a] C"
    if _belongs_to_next_word(context, kinds):
        return TokenKind.FILLER  # "[o] disco"
    return TokenKind.LETTER


def _means_to_in_an_unknown_language(context: TokenContext, meanings: Meanings) -> bool:
    """Return whether the letter is an "a" that only its place between two pegs shows to be "to"."""
    return context.token.word == "a" and "a" not in meanings and _joins_two_pegs(context)


def _stands_where_a_peg_is_expected(context: TokenContext) -> bool:
    return context.previous_significant.kind in _KINDS_BEFORE_A_PEG


def _is_article_of_a_peg(context: TokenContext, kinds: list[TokenKind]) -> bool:
    """Return whether the letter is the "the" in "to the peg C". `kinds` are its meanings."""
    letter = context.token
    peg = context.next_significant
    may_be_an_article = (
        TokenKind.FILLER in kinds
        and _stands_where_a_peg_is_expected(context)
        and peg.kind in VALUE_KINDS
    )
    if not may_be_an_article:
        return False
    if context.next.kind is TokenKind.FILLER:
        if letter.is_capital:
            return context.next.is_capital  # A capital is an article only in "PARA [A] HASTE C".
        return True  # "para [a] haste C"
    if any(token.kind is TokenKind.LETTER and not token.is_capital for token in context.before):
        return False  # "de b para [a] 1" has its pegs in lower case, so "a" may be one too.
    is_directly_before_peg = context.next == peg
    return is_directly_before_peg and _looks_unlike_peg(letter, peg)  # "para [a] C"


def _belongs_to_next_word(context: TokenContext, kinds: list[TokenKind]) -> bool:
    """Return whether the letter only accompanies the next word. `kinds` are its meanings."""
    is_lower_case = not context.token.is_capital
    if context.next.kind is TokenKind.VIA:
        return is_lower_case  # In Spanish, "[a] través de B" is "by way of B".
    can_only_be_filler = kinds == [TokenKind.FILLER]
    if not can_only_be_filler:
        return False
    if context.next.kind is TokenKind.DISK:
        return True  # "[O] disco" is "the disk".
    is_ordinary_word = context.next.kind in (TokenKind.VERB, TokenKind.FILLER, TokenKind.UNKNOWN)
    return is_ordinary_word and is_lower_case  # "[e] coloque" is "and put".


def _means_from_or_to(context: TokenContext, meanings: Meanings) -> bool:
    """Return whether the letter has its likeliest meaning here, and that is "from" or "to".

    These two meanings are called directions. The first rule that applies decides.
    """
    direction = meanings[context.token.word][0]
    if direction not in DIRECTION_KINDS:
        return False  # The "o" in "[o] disco" can only mean "the".
    peg = context.next_significant
    if peg.kind not in VALUE_KINDS:
        return False  # In "b [a]", no peg follows the letter.
    if _is_peg_between_name_and_word(context):
        return False  # "origen [A] a destino C"
    if peg.is_capital and not context.token.is_capital:
        return True  # "B [a] C"
    # A move needs both "from" and "to", so the letter may supply the one that is missing.
    other_direction = _OPPOSITE[direction]
    if _last_direction(context.before) is other_direction:
        # It means "to" in "de 1 [a] 3", but not in "de b [a] 3", where 3 is no peg like "b".
        return _is_like_an_earlier_peg(peg, context.before)
    if _follows_the_peg(other_direction, context, meanings):
        return True  # It means "to" in "[a] 3 de 1", because "from" follows the peg 3.
    return _joins_two_pegs(context)  # "1 [a] 3"


def _is_peg_between_name_and_word(context: TokenContext) -> bool:
    """Return whether the letter is like that in "origen [A] a destino C" (source A to target C).

    The same letter comes twice there. The first is a peg, and the second is the word for "to".
    """
    following, after_that = first_two_significant(context.after)
    return (
        context.previous.kind is TokenKind.NAME
        and following.word == context.token.word
        and after_that.kind in VALUE_KINDS
    )


def _last_direction(tokens: list[Token]) -> TokenKind | None:
    return next((token.kind for token in reversed(tokens) if token.kind in DIRECTION_KINDS), None)


def _is_like_an_earlier_peg(peg: Token, earlier: list[Token]) -> bool:
    """Return whether the line can pair `peg` with an earlier token, as in "de 1 [a] 3".

    A number goes with a number, and a letter with a letter. A name such as "destino" goes with any.
    """
    earlier_kinds = {token.kind for token in earlier}
    has_a_name = peg.kind is TokenKind.NAME or TokenKind.NAME in earlier_kinds
    return has_a_name or peg.kind in earlier_kinds


def _follows_the_peg(direction: TokenKind, context: TokenContext, meanings: Meanings) -> bool:
    """Return whether `direction` is the next "from" or "to" after the peg that follows the letter.

    A word that is still undecided counts if `direction` is one of its meanings.
    """
    tokens_after_peg = significant(context.after)[1:]
    for token in tokens_after_peg:
        if token.kind is direction or direction in meanings.get(token.word, ()):
            return True
        if token.kind in DIRECTION_KINDS:
            return False  # The opposite direction comes first.
    return False


def _joins_two_pegs(context: TokenContext) -> bool:
    """Return whether the letter stands between two pegs that look unlike it, as in "A [a] C"."""
    two_tokens_before = context.before[-2:]  # In "from A [a] C", these are "from" and "A".
    rest_of_line = context.after
    if any(token.kind in DIRECTION_KINDS for token in two_tokens_before + rest_of_line):
        return False  # Another word already says "from" or "to".
    first = context.previous_significant
    second = context.next_significant
    if first.kind not in VALUE_KINDS or first.kind is not second.kind:
        return False
    return _looks_unlike_peg(context.token, first) and _looks_unlike_peg(context.token, second)


def _looks_unlike_peg(letter: Token, peg: Token) -> bool:
    """Return whether the letter is lower-case, while the peg is written in some other way.

    The letter "a" looks unlike the pegs "C", "3" and "destino", but like the peg "c". The Russian
    "в" looks unlike the Latin peg "d", because it is from another alphabet.
    """
    if letter.is_capital:
        return False
    is_same_alphabet = letter.word.isascii() == peg.word.isascii()
    return peg.is_capital or peg.kind is not TokenKind.LETTER or not is_same_alphabet

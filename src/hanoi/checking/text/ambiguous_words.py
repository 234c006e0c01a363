"""This module decides what an ambiguous word means, from the words around it.

In the Spanish "de a a c" (from A to C), the first "a" is a peg and the second means "to". In "Paso
1 de 7" (step 1 of 7), "de" means "of" and not "from". Each line is decided on its own, so a list of
one move is read like a long one.

In "from the peg A", the letter "A" is a slot, as any number, letter or peg name is. The word "from"
is its cue, because it says what the slot is. "The" and "peg" are filler. The examples in the
comments are Spanish or Portuguese, where "de" is "from" or "of", and "a" or "para" is "to".

In the functions below, `before` and `after` are the words on either side of the ambiguous word.
`meanings` maps each ambiguous word to the kinds that it can have in the line's language, the
likeliest first. For a Spanish line, it may hold {"a": [TARGET, FILLER]}.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from hanoi.checking.text.vocabulary import (
    AMBIGUOUS_WORDS,
    ARROW,
    DIRECTIONS,
    SLOTS,
    UNCERTAIN_SOURCE_WORDS,
    TokenKind,
    possible_kinds,
)

_CUES_OF_A_PEG = DIRECTIONS | {TokenKind.ON, TokenKind.VIA}
_CUES_OF_A_TARGET = {TokenKind.TARGET, TokenKind.ON}
# A word is called significant unless it has one of these kinds.
_INSIGNIFICANT = (TokenKind.FILLER, TokenKind.UNKNOWN)
_CUES_OF_A_LATER_PEG = _CUES_OF_A_TARGET | {TokenKind.VIA}
_OPPOSITE_DIRECTION = {TokenKind.SOURCE: TokenKind.TARGET, TokenKind.TARGET: TokenKind.SOURCE}


@dataclass
class MutableToken:
    """This is a word, a number or a sign whose kind may still be corrected."""

    kind: TokenKind
    text: str = ""  # The text is in lower case.
    is_capital: bool = False


# This stands in for a word that would lie beyond either end of the line. Its kind is one that
# no rule below looks for.
_NO_WORD = MutableToken(TokenKind.BRACKET_GAP)


def resolve_ambiguous_words(words: list[MutableToken]) -> None:
    """Correct the kind of each ambiguous word in one sentence.

    The three passes change the words in place, and each relies on the kinds set before it. In
    "de a a c", the first keeps "de" as "from", the second finds that the second "a" means "to",
    and the third confirms the "from", because the line now has a "to".
    """
    if AMBIGUOUS_WORDS.isdisjoint(word.text for word in words):
        return
    meanings = possible_kinds([word.text for word in words])
    _resolve_words(words, meanings)
    _resolve_letters(words, meanings)
    _reject_false_sources(words)


def _resolve_words(words: list[MutableToken], meanings: dict[str, list[TokenKind]]) -> None:
    """Decide the ambiguous words that cannot be the letter of a peg."""
    for index, word in enumerate(words):
        # Such a word is still UNKNOWN because its meaning depends on the line's language.
        if word.kind is TokenKind.UNKNOWN and word.text in meanings:
            word.kind = meanings[word.text][0]
        if word.kind is TokenKind.SOURCE and word.text in UNCERTAIN_SOURCE_WORDS:
            word.kind = _from_or_of(words[:index], words[index + 1 :])


def _resolve_letters(words: list[MutableToken], meanings: dict[str, list[TokenKind]]) -> None:
    """Decide for each letter whether it is a peg or a word."""
    for index, word in enumerate(words):
        if word.kind is TokenKind.LETTER and word.text in meanings:
            word.kind = _peg_or_word(words[:index], word, words[index + 1 :], meanings)
        elif word.text == "a" and _stands_between_pegs(words[:index], word, words[index + 1 :]):
            word.kind = TokenKind.TARGET  # "A a C" has no other word to show its language.


def _reject_false_sources(words: list[MutableToken]) -> None:
    """Mark a word such as "de" as unknown if the whole line shows that it does not mean "from"."""
    # Without a "to", the line may be in another language: the Dutch "de" is an article.
    has_a_target = any(word.kind in _CUES_OF_A_TARGET for word in words)
    for index, word in enumerate(words):
        if word.kind is not TokenKind.SOURCE or word.text not in UNCERTAIN_SOURCE_WORDS:
            continue
        if not has_a_target or _introduces_a_count(words[:index], words[index + 1 :]):
            word.kind = TokenKind.UNKNOWN


def _significant(words: Iterable[MutableToken]) -> list[MutableToken]:
    return [word for word in words if word.kind not in _INSIGNIFICANT]


def _next_significant(after: list[MutableToken]) -> MutableToken:
    significant = _significant(after)
    return significant[0] if significant else _NO_WORD


def _previous_significant(before: list[MutableToken]) -> MutableToken:
    significant = _significant(before)
    return significant[-1] if significant else _NO_WORD


def _next_two_significant(after: list[MutableToken]) -> tuple[MutableToken, MutableToken]:
    first, second, *_ = [*_significant(after), _NO_WORD, _NO_WORD]
    return first, second


def _from_or_of(before: list[MutableToken], after: list[MutableToken]) -> TokenKind:
    """Return the kind of a word such as "de", which is SOURCE if it may mean "from".

    If it means "of", it is FILLER inside a phrase that names a peg, and UNKNOWN anywhere else.
    """
    previous = before[-1] if before else _NO_WORD
    following = _next_significant(after)
    if following.kind not in SLOTS:  # "Número de discos" is "number of disks".
        return TokenKind.UNKNOWN
    if previous.kind is TokenKind.VIA:  # "Con ayuda de B" is "with the help of B".
        return TokenKind.FILLER
    precedes_a_name = after[0].kind is TokenKind.NAME
    if previous.kind is TokenKind.FILLER and precedes_a_name:
        return TokenKind.FILLER  # "La torre de destino" is "the tower of destination".
    return TokenKind.SOURCE


def _introduces_a_count(before: list[MutableToken], after: list[MutableToken]) -> bool:
    """Return whether "de" introduces a number that is not a peg, as in "Paso 1 de 7"."""
    # A verb may stand between the number and the next cue, so it is looked past.
    without_verbs = [word for word in after if word.kind is not TokenKind.VERB]
    number, following = _next_two_significant(without_verbs)
    if number.kind is not TokenKind.NUMBER:
        return False
    if following.kind in _CUES_OF_A_LATER_PEG:  # In "de 1 a 3", the 1 is a peg.
        return False
    has_words_between = after[0] is not number
    if has_words_between:
        # "Do pino 2" (from peg 2) names a peg. In "de número 2 de A" (of number 2 from A), the
        # second "de" names the source, so the number cannot be it.
        return following.kind is TokenKind.SOURCE
    # In "para 3 de 1" (to 3 from 1), the number is the source that the line still lacks. In every
    # other case it is a count.
    earlier_kinds = {word.kind for word in before if word.text != ARROW}
    source_is_named = TokenKind.SOURCE in earlier_kinds
    target_is_named = bool(earlier_kinds & _CUES_OF_A_TARGET)
    is_the_missing_source = target_is_named and not source_is_named
    return not is_the_missing_source


def _peg_or_word(
    before: list[MutableToken],
    letter: MutableToken,
    after: list[MutableToken],
    meanings: dict[str, list[TokenKind]],
) -> TokenKind:
    """Return LETTER if a letter such as the Spanish "a" names a peg, or else its kind as a word."""
    kinds = meanings[letter.text]
    likeliest = kinds[0]
    if _previous_significant(before).kind in _CUES_OF_A_PEG:
        # A peg must come after a cue. This letter is that peg, unless it is the peg's article.
        is_article = TokenKind.FILLER in kinds and _is_article_of_a_peg(before, letter, after)
        return TokenKind.FILLER if is_article else TokenKind.LETTER
    may_mean_from_or_to = likeliest in (TokenKind.SOURCE, TokenKind.TARGET)
    if may_mean_from_or_to and _introduces_a_peg(before, letter, after, meanings):
        return likeliest
    following = after[0] if after else _NO_WORD
    if following.kind is TokenKind.VIA and not letter.is_capital:
        return TokenKind.FILLER  # The "a" is a part of "a través de B" (by way of B).
    if kinds == [TokenKind.FILLER] and _is_article_of(following, letter):
        return TokenKind.FILLER
    return TokenKind.LETTER


def _is_article_of(word: MutableToken, letter: MutableToken) -> bool:
    """Return whether the letter is the article of the next word, like the "o" of "o disco"."""
    if word.kind is TokenKind.DISK:
        return True
    is_ordinary_word = word.kind in (TokenKind.VERB, TokenKind.FILLER, TokenKind.UNKNOWN)
    return is_ordinary_word and not letter.is_capital


def _is_article_of_a_peg(
    before: list[MutableToken], letter: MutableToken, after: list[MutableToken]
) -> bool:
    """Return whether the letter is an article, like the "a" of "para a haste C" or "para a C"."""
    peg = _next_significant(after)
    if peg.kind not in SLOTS:
        return False
    following = after[0]
    if following.kind is TokenKind.FILLER:
        # "Haste" means "peg". The letter is its article in "a haste C" and in "A HASTE C". But a
        # lone capital, as in "A haste C", is itself a peg.
        return following.is_capital or not letter.is_capital
    if any(word.kind is TokenKind.LETTER and not word.is_capital for word in before):
        return False  # This line writes its pegs in lower case, so the letter may be one of them.
    return following is peg and _looks_unlike_peg(letter, peg)


def _introduces_a_peg(
    before: list[MutableToken],
    letter: MutableToken,
    after: list[MutableToken],
    meanings: dict[str, list[TokenKind]],
) -> bool:
    """Return whether the letter means "from" or "to", and is followed by a peg."""
    peg, after_peg = _next_two_significant(after)
    if peg.kind not in SLOTS:
        return False
    follows_a_name = bool(before) and before[-1].kind is TokenKind.NAME
    is_doubled = peg.text == letter.text
    if follows_a_name and is_doubled and after_peg.kind in SLOTS:
        return False  # In "origen A a destino C", it is the second "a" that means "to".
    if peg.is_capital and not letter.is_capital:
        return True  # The pegs are capitals, so a lower-case letter is not a peg.

    direction = meanings[letter.text][0]
    opposite = _OPPOSITE_DIRECTION[direction]
    earlier_directions = [word.kind for word in before if word.kind in DIRECTIONS]
    if earlier_directions and earlier_directions[-1] is opposite:  # "de A a C"
        return _is_like_an_earlier_peg(peg, before)
    if _next_direction_may_be(opposite, after, meanings):  # "a C de A"
        return True
    return _stands_between_pegs(before, letter, after)


def _is_like_an_earlier_peg(peg: MutableToken, before: list[MutableToken]) -> bool:
    """Return whether an earlier slot is of this peg's kind. A name goes with any kind."""
    earlier_kinds = {word.kind for word in before}
    return (
        peg.kind is TokenKind.NAME or TokenKind.NAME in earlier_kinds or peg.kind in earlier_kinds
    )


def _next_direction_may_be(
    direction: TokenKind, after: list[MutableToken], meanings: dict[str, list[TokenKind]]
) -> bool:
    """Return whether the first "from" or "to" beyond the next peg may have this direction."""
    _peg, *beyond_the_peg = _significant(after)
    for word in beyond_the_peg:
        if word.kind is direction or direction in meanings.get(word.text, ()):
            return True
        if word.kind in DIRECTIONS:
            return False
    return False


def _stands_between_pegs(
    before: list[MutableToken], letter: MutableToken, after: list[MutableToken]
) -> bool:
    """Return whether the letter stands between two pegs that look unlike it, as in "A a C"."""
    first = _previous_significant(before)
    second = _next_significant(after)
    first_peg_and_its_cue = before[-2:]  # These are the words "de A" in "de A a C".
    if any(word.kind in DIRECTIONS for word in first_peg_and_its_cue + after):
        return False  # Another word gives the direction.
    are_alike = first.kind in SLOTS and first.kind is second.kind
    return are_alike and _looks_unlike_peg(letter, first) and _looks_unlike_peg(letter, second)


def _looks_unlike_peg(letter: MutableToken, peg: MutableToken) -> bool:
    """Return whether the letter is lower-case, while the peg is written in some other way.

    The letter "a" looks unlike the pegs "C", "3" and "destino", but like the peg "c". The Russian
    "в" (to) looks unlike the peg "c", because it is from another alphabet.
    """
    if letter.is_capital:
        return False
    is_same_script = letter.text.isascii() == peg.text.isascii()
    return peg.is_capital or peg.kind is not TokenKind.LETTER or not is_same_script

"""This module decides what an ambiguous word means, from the words around it.

In the Spanish "de a a c" (from A to C), the first "a" is a peg and the second means "to". In "Paso
1 de 7" (step 1 of 7), "de" means "of" and not "from". Each line is decided on its own, so a list of
one move is read like a long one.

A slot is a token that holds a number, a letter or a peg's name. A cue is a word such as "from" that
says what the next slot is. Filler is a word such as "the" or "peg". In the functions below,
`before` and `after` are the words of the line on either side of the ambiguous word.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from hanoi.checking.text.vocabulary import (
    AMBIGUOUS_WORDS,
    ARROW,
    DIRECTIONS,
    SLOTS,
    SOURCE_OR_OF,
    TokenKind,
    possible_kinds,
)

_CUES_OF_A_PEG = DIRECTIONS | {TokenKind.ON, TokenKind.VIA}
_CUES_OF_A_TARGET = {TokenKind.TARGET, TokenKind.ON}
_INSIGNIFICANT = (TokenKind.FILLER, TokenKind.UNKNOWN)
_OPPOSITE_DIRECTION = {TokenKind.SOURCE: TokenKind.TARGET, TokenKind.TARGET: TokenKind.SOURCE}


@dataclass
class MutableToken:
    """This is a word, a number or a sign whose kind may still be corrected."""

    kind: TokenKind
    text: str = ""  # The text is in lower case.
    is_capital: bool = False


_NO_WORD = MutableToken(TokenKind.BRACKET_GAP)


def resolve_ambiguous_words(words: list[MutableToken]) -> None:
    """Correct the kind of each ambiguous word in one sentence."""
    if AMBIGUOUS_WORDS.isdisjoint(word.text for word in words):
        return
    possible = possible_kinds([word.text for word in words])
    _resolve_words(words, possible)
    _resolve_letters(words, possible)
    _reject_false_sources(words)


def _resolve_words(words: list[MutableToken], possible: dict[str, list[TokenKind]]) -> None:
    """Decide the ambiguous words that cannot be the letter of a peg."""
    for index, word in enumerate(words):
        if word.kind is TokenKind.UNKNOWN and word.text in possible:
            word.kind = possible[word.text][0]  # The line's language is enough to decide.
        if word.kind is TokenKind.SOURCE and word.text in SOURCE_OR_OF:
            word.kind = _from_or_of(words[:index], words[index + 1 :])


def _resolve_letters(words: list[MutableToken], possible: dict[str, list[TokenKind]]) -> None:
    """Decide for each letter whether it is a peg or a word."""
    for index, word in enumerate(words):
        if word.kind is TokenKind.LETTER and word.text in possible:
            word.kind = _peg_or_word(words[:index], word, words[index + 1 :], possible)
        elif word.text == "a" and _stands_between_pegs(words[:index], word, words[index + 1 :]):
            word.kind = TokenKind.TARGET  # "A a C" has no other word to show its language.


def _reject_false_sources(words: list[MutableToken]) -> None:
    """Mark a word such as "de" as unknown if the whole line shows that it does not mean "from"."""
    # Without a "to", the line may be in another language: the Dutch "de" is an article.
    has_a_target = any(word.kind in _CUES_OF_A_TARGET for word in words)
    for index, word in enumerate(words):
        if word.kind is not TokenKind.SOURCE or word.text not in SOURCE_OR_OF:
            continue
        if not has_a_target or _introduces_a_count(words[:index], words[index + 1 :]):
            word.kind = TokenKind.UNKNOWN


def _significant(words: Iterable[MutableToken]) -> list[MutableToken]:
    """Return the words that are neither filler nor unknown.

    Two placeholders are appended, so that a caller can always take the first two items.
    """
    return [word for word in words if word.kind not in _INSIGNIFICANT] + [_NO_WORD, _NO_WORD]


def _from_or_of(before: list[MutableToken], after: list[MutableToken]) -> TokenKind:
    """Return the kind of a word such as "de", which is SOURCE if it may mean "from"."""
    previous = before[-1] if before else _NO_WORD
    following = _significant(after)[0]
    if following.kind not in SLOTS:  # "Número de discos"
        return TokenKind.UNKNOWN
    if previous.kind is TokenKind.VIA:  # "Con ayuda de B"
        return TokenKind.FILLER
    if (
        previous.kind is TokenKind.FILLER and after[0].kind is TokenKind.NAME
    ):  # "La torre de destino"
        return TokenKind.FILLER
    return TokenKind.SOURCE


def _introduces_a_count(before: list[MutableToken], after: list[MutableToken]) -> bool:
    """Return whether "de" introduces a number that is not a peg, as in "Paso 1 de 7"."""
    number, following, *_ = _significant(word for word in after if word.kind is not TokenKind.VERB)
    if number.kind is not TokenKind.NUMBER or following.kind in (
        TokenKind.TARGET,
        TokenKind.ON,
        TokenKind.VIA,
    ):
        return False
    if after[0] is not number:  # "Do pino 2" names a peg, and "de número 2 de A" does not.
        return following.kind is TokenKind.SOURCE
    cues = {word.kind for word in before if word.text != ARROW}
    return TokenKind.SOURCE in cues or cues.isdisjoint(_CUES_OF_A_TARGET)


def _peg_or_word(
    before: list[MutableToken],
    letter: MutableToken,
    after: list[MutableToken],
    possible: dict[str, list[TokenKind]],
) -> TokenKind:
    """Return LETTER if a letter such as the Spanish "a" names a peg, or else its kind as a word."""
    kinds = possible[letter.text]
    if _significant(reversed(before))[0].kind in _CUES_OF_A_PEG:
        # A peg must come after a cue. This letter is that peg, unless it is the peg's article.
        is_article = TokenKind.FILLER in kinds and _precedes_a_peg_name(before, letter, after)
        return TokenKind.FILLER if is_article else TokenKind.LETTER
    if kinds[0] in _OPPOSITE_DIRECTION and _introduces_a_peg(before, letter, after, possible):
        return kinds[0]
    following = after[0].kind if after else None
    if following is TokenKind.VIA and not letter.is_capital:  # "A través de B"
        return TokenKind.FILLER
    if kinds == [TokenKind.FILLER] and following in (
        TokenKind.DISK,
        TokenKind.VERB,
        TokenKind.FILLER,
        TokenKind.UNKNOWN,
    ):
        return (
            TokenKind.LETTER
            if letter.is_capital and following is not TokenKind.DISK
            else TokenKind.FILLER
        )
    return TokenKind.LETTER


def _precedes_a_peg_name(
    before: list[MutableToken], letter: MutableToken, after: list[MutableToken]
) -> bool:
    """Return whether the letter is an article, like the "a" of "para a haste C" or "para a C"."""
    peg = _significant(after)[0]
    if peg.kind not in SLOTS:
        return False
    if after[0].kind is TokenKind.FILLER:
        return after[0].is_capital or not letter.is_capital
    has_small_pegs = any(word.kind is TokenKind.LETTER and not word.is_capital for word in before)
    return after[0] is peg and _differs_from(letter, peg) and not has_small_pegs


def _introduces_a_peg(
    before: list[MutableToken],
    letter: MutableToken,
    after: list[MutableToken],
    possible: dict[str, list[TokenKind]],
) -> bool:
    """Return whether the letter means "from" or "to", and is followed by a peg."""
    opposite = _OPPOSITE_DIRECTION[possible[letter.text][0]]
    peg, *rest = _significant(after)
    if peg.kind not in SLOTS:
        return False
    follows_a_label = bool(before) and before[-1].kind is TokenKind.NAME
    if follows_a_label and peg.text == letter.text and rest[0].kind in SLOTS:
        return False  # In "origen A a destino C", the second letter is the word.
    if peg.is_capital and not letter.is_capital:
        return True  # The pegs are capitals, so a small letter is not a peg.
    earlier = _significant(reversed(before))
    directions = (word.kind for word in earlier if word.kind in DIRECTIONS)
    if next(directions, None) is opposite:  # The other peg has been named, as in "de A a C".
        earlier_slots = {word.kind for word in earlier if word.kind in SLOTS}
        has_a_name = peg.kind is TokenKind.NAME or TokenKind.NAME in earlier_slots
        return has_a_name or peg.kind in earlier_slots
    for word in rest:  # The other peg may be named later, as in "a C de A".
        if word.kind is opposite or opposite in possible.get(word.text, ()):
            return True
        if word.kind in DIRECTIONS:
            break
    return _stands_between_pegs(before, letter, after)


def _stands_between_pegs(
    before: list[MutableToken], letter: MutableToken, after: list[MutableToken]
) -> bool:
    """Return whether the letter stands between two pegs that look unlike it, as in "A a C"."""
    first = _significant(reversed(before))[0]
    second = _significant(after)[0]
    if any(word.kind in DIRECTIONS for word in before[-2:] + after):
        return False
    are_alike = first.kind in SLOTS and first.kind is second.kind
    return are_alike and _differs_from(letter, first) and _differs_from(letter, second)


def _differs_from(letter: MutableToken, peg: MutableToken) -> bool:
    """Return whether the letter is small, and the peg is not a small letter of the same script."""
    if letter.is_capital:
        return False
    is_same_script = letter.text.isascii() == peg.text.isascii()
    return peg.is_capital or peg.kind is not TokenKind.LETTER or not is_same_script

"""Settles the words whose meaning depends on the words around them.

In "de a a c", the first "a" is a peg and the second means "to". In "Paso 1 de 7", "de" means "of",
not "from". Each line is settled on its own, so a list of one move is read like a long one.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from hanoi.checking.text.vocabulary import (
    ARROW,
    DIRECTIONS,
    SLOTS,
    SOURCE_OR_OF,
    WORDS_IN_DOUBT,
    Part,
    possible_parts,
)

_CUES_OF_A_PEG = DIRECTIONS | {Part.ON, Part.VIA}
_OPPOSITE = {Part.SOURCE: Part.TARGET, Part.TARGET: Part.SOURCE}


@dataclass
class Word:
    """A word is a token whose part may still change."""

    part: Part
    text: str = ""  # In lower case.
    is_capital: bool = False


_NO_WORD = Word(Part.WALL)


def settle(words: list[Word]) -> None:
    """Give each word of one sentence the part that it plays there."""
    if WORDS_IN_DOUBT.isdisjoint(word.text for word in words):
        return
    possible = possible_parts([word.text for word in words])
    for index, word in enumerate(words):
        if word.part is Part.UNKNOWN and word.text in possible:
            word.part = possible[word.text][0]  # It is no peg, so the line's language is enough.
        if word.part is Part.SOURCE and word.text in SOURCE_OR_OF:
            word.part = _from_or_of(words[:index], words[index + 1 :])
    for index, word in enumerate(words):
        if word.part is Part.LETTER and word.text in possible:
            word.part = _peg_or_word(words[:index], word, words[index + 1 :], possible)
        elif word.text == "a" and _stands_between_pegs(words[:index], word, words[index + 1 :]):
            word.part = Part.TARGET  # "A a C" has no other word to show its language.
    # Without a "to", the line may be in another language: the Dutch "de" is an article.
    has_a_target = any(word.part in (Part.TARGET, Part.ON) for word in words)
    for index, word in enumerate(words):
        if word.part is not Part.SOURCE or word.text not in SOURCE_OR_OF:
            continue
        if not has_a_target or _introduces_a_count(words[:index], words[index + 1 :]):
            word.part = Part.UNKNOWN


def _telling(words: Iterable[Word]) -> list[Word]:
    """Return the words without filler and unknown ones. Two blanks follow, to allow indexing."""
    return [w for w in words if w.part not in (Part.FILLER, Part.UNKNOWN)] + [_NO_WORD, _NO_WORD]


def _from_or_of(before: list[Word], after: list[Word]) -> Part:
    """Return SOURCE if a word such as "de" can begin the phrase that names the source."""
    previous, following = before[-1] if before else _NO_WORD, _telling(after)[0]
    if following.part not in SLOTS:  # "Número de discos"
        return Part.UNKNOWN
    if previous.part is Part.VIA:  # "Con ayuda de B"
        return Part.FILLER
    if previous.part is Part.FILLER and after[0].part is Part.NAME:  # "La torre de destino"
        return Part.FILLER
    return Part.SOURCE


def _introduces_a_count(before: list[Word], after: list[Word]) -> bool:
    """Return whether "de" is followed by a number that no target goes with, as in "Paso 1 de 7"."""
    number, following, *_ = _telling(word for word in after if word.part is not Part.VERB)
    if number.part is not Part.NUMBER or following.part in (Part.TARGET, Part.ON, Part.VIA):
        return False
    if after[0] is not number:  # "Do pino 2" names a peg, and "de número 2 de A" does not.
        return following.part is Part.SOURCE
    cues = {word.part for word in before if word.text != ARROW}
    return Part.SOURCE in cues or not cues & {Part.TARGET, Part.ON}


def _peg_or_word(
    before: list[Word], letter: Word, after: list[Word], possible: dict[str, list[Part]]
) -> Part:
    """Return LETTER if a letter such as the Spanish "a" names a peg, and otherwise its part."""
    parts = possible[letter.text]
    if _telling(reversed(before))[0].part in _CUES_OF_A_PEG:
        # A peg is due, so this is the peg, unless it is only the peg's article.
        is_article = Part.FILLER in parts and _precedes_a_peg_name(before, letter, after)
        return Part.FILLER if is_article else Part.LETTER
    if parts[0] in _OPPOSITE and _introduces_a_peg(before, letter, after, possible):
        return parts[0]
    following = after[0].part if after else None
    if following is Part.VIA and not letter.is_capital:  # "A través de B"
        return Part.FILLER
    if parts == [Part.FILLER] and following in (Part.DISK, Part.VERB, Part.FILLER, Part.UNKNOWN):
        return Part.LETTER if letter.is_capital and following is not Part.DISK else Part.FILLER
    return Part.LETTER


def _precedes_a_peg_name(before: list[Word], letter: Word, after: list[Word]) -> bool:
    """Return whether it is the "a" of "para a haste C" or of "para a C"."""
    peg = _telling(after)[0]
    if peg.part not in SLOTS:
        return False
    if after[0].part is Part.FILLER:
        return after[0].is_capital or not letter.is_capital
    has_small_pegs = any(word.part is Part.LETTER and not word.is_capital for word in before)
    return after[0] is peg and _differs_from(letter, peg) and not has_small_pegs


def _introduces_a_peg(
    before: list[Word], letter: Word, after: list[Word], possible: dict[str, list[Part]]
) -> bool:
    """Return whether a peg follows the letter, and the rest of the line shows that it is a word."""
    opposite = _OPPOSITE[possible[letter.text][0]]
    peg, *rest = _telling(after)
    if peg.part not in SLOTS:
        return False
    follows_a_label = bool(before) and before[-1].part is Part.NAME
    if follows_a_label and peg.text == letter.text and rest[0].part in SLOTS:
        return False  # In "origen A a destino C", the second letter is the word.
    if peg.is_capital and not letter.is_capital:
        return True  # The pegs are capitals, so a small letter is none.
    earlier = _telling(reversed(before))
    cues = (word.part for word in earlier if word.part in DIRECTIONS)
    if next(cues, None) is opposite:
        kinds = {word.part for word in earlier if word.part in SLOTS}
        return peg.part in kinds or Part.NAME in (*kinds, peg.part)
    for word in rest:
        if word.part is opposite or opposite in possible.get(word.text, ()):
            return True
        if word.part in DIRECTIONS:
            break
    return _stands_between_pegs(before, letter, after)


def _stands_between_pegs(before: list[Word], letter: Word, after: list[Word]) -> bool:
    """Return whether two values of one kind surround a letter that is written unlike them."""
    first, second = _telling(reversed(before))[0], _telling(after)[0]
    is_wordless = not any(word.part in DIRECTIONS for word in before[-2:] + after)
    are_alike = first.part in SLOTS and first.part is second.part
    return is_wordless and are_alike and all(_differs_from(letter, w) for w in (first, second))


def _differs_from(letter: Word, peg: Word) -> bool:
    """Return whether the letter is small, and the peg is no small letter of the same script."""
    if letter.is_capital:
        return False
    is_same_script = letter.text.isascii() == peg.text.isascii()
    return peg.is_capital or peg.part is not Part.LETTER or not is_same_script

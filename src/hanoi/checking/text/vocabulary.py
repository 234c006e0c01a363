"""This module has the tables in which the checker looks up the words of a printed move.

Each word of a line such as "Move disk 1 from left to right" is given a `TokenKind`, which says what
the word does there. The tables merge the word lists of all the languages in `languages.py`:

    KIND_OF_WORD["from"]   is TokenKind.FROM
    KIND_OF_WORD["desde"]  is TokenKind.FROM too, since it is Spanish for "from"
"""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from hanoi.checking.text.languages import LANGUAGES, LanguageWords


class TokenKind(StrEnum):
    """A token is a word, a number or a sign. Its kind tells what it does in its line."""

    # These are the values of a line: the parts that may differ from one move to the next.
    NUMBER = auto()  # A number may be a peg, a disk or a step.
    LETTER = auto()  # A single letter may be a peg.
    NAME = auto()  # A word such as "left" or "spare" may be a peg.

    # These are keywords. A keyword says what the value after it stands for.
    FROM = auto()  # "from"
    TO = auto()  # "to" or "->"
    LEFT_ARROW = auto()  # "<-", which is followed by the source peg
    ON = auto()  # "on", which means "to" in a line that has no "to"
    VIA = auto()  # "using", which is followed by the spare peg
    DISK = auto()  # "disk"
    STEP = auto()  # "step"
    UNRELATED = auto()  # "size" or "depth", whose number is not part of the move

    # These are neither values nor keywords.
    VERB = auto()  # "move" or "put"
    AND = auto()  # "and" or "or"
    FILLER = auto()  # "the" or "peg", which say nothing about the move
    TITLE = auto()  # "Hanoi", "disks" or a final colon, which suggest that the line is not a move
    QUESTION = auto()  # The question mark in "End on B or C?"
    TWO_WAY = auto()  # "<->", or another arrow with no single direction
    BRACKET_GAP = auto()  # The "], [" between two lists
    DECIMAL = auto()  # "0.25", which can be neither a peg nor a disk
    UNKNOWN = auto()  # Any other word
    OVERLONG = auto()  # A whole line that is too long to be a move
    NONE = auto()  # The missing neighbour of a line's first or last token


VALUE_KINDS = frozenset({TokenKind.NUMBER, TokenKind.LETTER, TokenKind.NAME})
DIRECTION_KINDS = frozenset({TokenKind.FROM, TokenKind.TO, TokenKind.LEFT_ARROW})
KEYWORD_KINDS = DIRECTION_KINDS | {
    TokenKind.ON,
    TokenKind.VIA,
    TokenKind.DISK,
    TokenKind.STEP,
    TokenKind.UNRELATED,
}


def _word_kinds_in(language: LanguageWords) -> dict[str, TokenKind]:
    """Return the kinds of one language's words, such as {"from": FROM, "to": TO, …}."""
    words_by_kind = {
        TokenKind.FROM: f"{language.source} {language.source_or_of}",
        TokenKind.TO: language.target,
        TokenKind.ON: language.on,
        TokenKind.VIA: language.via,
        TokenKind.DISK: language.disk,
        TokenKind.STEP: language.step,
        TokenKind.UNRELATED: language.unrelated,
        TokenKind.VERB: language.verb,
        TokenKind.AND: language.conjunction,
        TokenKind.FILLER: language.filler,
        TokenKind.TITLE: f"{language.plural_disk} {language.task} {language.progress}",
    }
    return {word: kind for kind, words in words_by_kind.items() for word in words.split()}


def all_words(word_lists: Iterable[str]) -> frozenset[str]:
    """Return the words of several lists, so ["a b", "c"] gives {"a", "b", "c"}."""
    return frozenset(" ".join(word_lists).split())


# If two languages give a word different kinds, the later language wins.
KIND_OF_WORD = {
    word: kind for language in LANGUAGES for word, kind in _word_kinds_in(language).items()
}
TASK_WORDS = all_words(language.task for language in LANGUAGES)  # "hanoi", "solution"
PLURALS_OF_DISK = all_words(language.plural_disk for language in LANGUAGES)  # "disks", "rings"
PROMPT_WORDS = all_words(language.prompt for language in LANGUAGES)  # "enter", "choose"

# Some programs name a peg after its role: {"start": FROM, "spare": VIA, "goal": TO, …}.
_ROLES = (TokenKind.FROM, TokenKind.VIA, TokenKind.TO)
ROLE_OF_NAME = {
    name: role
    for language in LANGUAGES
    for role, names in zip(_ROLES, language.roles, strict=True)
    for name in names.split()
}
# Other programs name a peg after its position: {"left": "A", "middle": "B", "right": "C", …}.
POSITION_OF_NAME = {
    name: letter
    for language in LANGUAGES
    for letter, names in zip("ABCD", language.peg_names_by_place, strict=False)
    for name in names.split()
}
KNOWN_PEG_NAMES = frozenset({*ROLE_OF_NAME, *POSITION_OF_NAME})


def _ambiguous_words_in(language: LanguageWords) -> frozenset[str]:
    return all_words([language.maybe_source, language.maybe_target, language.maybe_filler])


def _revealing_words_in(language: LanguageWords) -> set[str]:
    """Return the words that show a line to be in the language. "A" does not, but "в" does."""
    not_ascii = [word for word in _ambiguous_words_in(language) if not word.isascii()]
    return {*_word_kinds_in(language), *not_ascii}


# These words are not in KIND_OF_WORD, because their meaning depends on the line's language. For
# example, "a" is "to" in Spanish, but in English it is probably a peg.
AMBIGUOUS_WORDS = frozenset(word for each in LANGUAGES for word in _ambiguous_words_in(each))
# These are the words for "from" that may also mean "of", such as "de".
FROM_OR_OF_WORDS = all_words(f"{each.source_or_of} {each.maybe_source}" for each in LANGUAGES)
_REVEALING_WORDS = {language: _revealing_words_in(language) for language in LANGUAGES}


class Meanings(NamedTuple):
    """This tells what the ambiguous words can mean in one line."""

    directions: dict[str, TokenKind]  # These can mean "from" or "to". Spanish has {"a": TO}.
    fillers: set[str]  # These can mean "the" or "and". Spanish has {"y"}.


def meanings_in(words_of_line: list[str]) -> Meanings:
    """Return the meanings of ambiguous words in all the languages that the line's words reveal."""
    directions: dict[str, TokenKind] = {}
    fillers: set[str] = set()
    for language, revealing_words in _REVEALING_WORDS.items():
        if not revealing_words.isdisjoint(words_of_line):
            directions |= dict.fromkeys(language.maybe_source.split(), TokenKind.FROM)
            directions |= dict.fromkeys(language.maybe_target.split(), TokenKind.TO)
            fillers.update(language.maybe_filler.split())
    return Meanings(directions, fillers)

"""This module defines the kinds of token in a line, and tells the kind of each known word.

It merges the word lists of all the `languages` into tables. For example, KIND_OF_WORD["from"] and
KIND_OF_WORD["desde"] are both TokenKind.SOURCE.

A language has three lists of words for "from":

    source         These always mean "from", as the Spanish "desde" does.
    source_or_of   These mean "from" before a peg and "of" elsewhere, as the Spanish "de" does.
    maybe_source   These may also be a peg's letter or a word of another language. For example,
                   "do" means "from" in Portuguese, but "to" in Polish.

The first two lists are in KIND_OF_WORD. The last two are in UNCERTAIN_SOURCE_WORDS.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from hanoi.checking.text.languages import LANGUAGES, RUSSIAN, LanguageWords

ARROW = "→"  # Every arrow token has this text, whichever way it points and however it is drawn.

# These are ranges of Unicode code points.
_LATIN = range(0x250)
_CYRILLIC = range(0x400, 0x500)
_VIETNAMESE = range(0x1E00, 0x1F00)
_LETTERS = [chr(code) for code in (*_LATIN, *_CYRILLIC, *_VIETNAMESE)]
# These are for use between the square brackets of a regular expression.
CAPITALS = "".join(filter(str.isupper, _LETTERS))
SMALL_LETTERS = "".join(filter(str.islower, _LETTERS))


class TokenKind(StrEnum):
    """A token's kind tells what the token does in its line."""

    # These kinds are called slots. A slot holds a value, which may differ from move to move.
    NUMBER = auto()  # A number may be a peg, a disk or a step.
    LETTER = auto()  # A single letter may be a peg.
    NAME = auto()  # A word such as "left" or "source" may be a peg.

    # These kinds are called cues. A cue says what the next slot is.
    SOURCE = auto()  # The source follows "from".
    TARGET = auto()  # The target follows "to", or an arrow to the right.
    LEFT_ARROW = auto()  # The source follows "<-".
    ON = auto()  # The target follows "on", if the line has no "to".
    VIA = auto()  # The spare peg follows "using".
    DISK = auto()  # The disk's number follows "disk".
    STEP = auto()  # The move's number follows "step".
    OTHER = auto()  # A value that is not part of the move follows "size" or "depth".

    VERB = auto()  # A verb such as "move" cancels any cue before it.
    AND = auto()  # "and" and "or" join two pegs without giving a direction.
    FILLER = auto()  # A known word such as "the" or "peg" says nothing about the move.
    TITLE = auto()  # "Hanoi", "disks" or a final colon suggests that the line is not a move.
    QUESTION = auto()  # This is the question mark in "End on B or C?".
    TWO_WAY = auto()  # An arrow such as "<->" gives no single direction.
    BRACKET_GAP = auto()  # This is the "], [" between two bracketed groups.
    DECIMAL = auto()  # A number such as "0.25" is neither a peg nor a disk.
    UNKNOWN = auto()  # This is any other word.
    OVERLONG = auto()  # This stands for a whole line that is too long to be a move.


SLOTS = frozenset({TokenKind.NUMBER, TokenKind.LETTER, TokenKind.NAME})
DIRECTIONS = frozenset({TokenKind.SOURCE, TokenKind.TARGET, TokenKind.LEFT_ARROW})
CUES = DIRECTIONS | {TokenKind.ON, TokenKind.VIA, TokenKind.DISK, TokenKind.STEP, TokenKind.OTHER}


def _all_words(groups: Iterable[str]) -> frozenset[str]:
    """Return the words of several groups, in each of which they are separated by spaces."""
    return frozenset(" ".join(groups).split())


def _kinds_in(language: LanguageWords) -> dict[str, TokenKind]:
    """Return the kind of each of the language's words, except those that depend on the context."""
    groups = {
        TokenKind.SOURCE: f"{language.source} {language.source_or_of}",
        TokenKind.TARGET: language.target,
        TokenKind.ON: language.on,
        TokenKind.VIA: language.via,
        TokenKind.DISK: language.disk,
        TokenKind.STEP: language.step,
        TokenKind.OTHER: language.other,
        TokenKind.VERB: language.verb,
        TokenKind.AND: language.conjunction,
        TokenKind.FILLER: language.filler,
        TokenKind.TITLE: f"{language.disks} {language.task} {language.progress}",
    }
    return {word: kind for kind, words in groups.items() for word in words.split()}


def _possible_kinds_in(language: LanguageWords) -> list[tuple[str, TokenKind]]:
    """Return each word that depends on the context, with a kind that it may have."""
    groups = {
        TokenKind.SOURCE: language.maybe_source,
        TokenKind.TARGET: language.maybe_target,
        TokenKind.FILLER: language.maybe_filler,
    }
    return [(word, kind) for kind, words in groups.items() for word in words.split()]


KIND_OF_WORD = {word: kind for language in LANGUAGES for word, kind in _kinds_in(language).items()}
# These words mean "from" only in some contexts, so `ambiguous_words` checks each use of them.
UNCERTAIN_SOURCE_WORDS = _all_words(
    f"{language.source_or_of} {language.maybe_source}" for language in LANGUAGES
)
TASK_WORDS = _all_words(language.task for language in LANGUAGES)
PLURALS_OF_DISK = _all_words(language.disks for language in LANGUAGES)
SUMMARY_WORDS = TASK_WORDS | PLURALS_OF_DISK
PROMPT_WORDS = _all_words(language.prompt for language in LANGUAGES)

# These peg names, such as "source", tell the peg's role, and so they decide which peg is the goal.
_ROLE_KINDS = (TokenKind.SOURCE, TokenKind.VIA, TokenKind.TARGET)
ROLES = {
    name: role
    for language in LANGUAGES
    for role, names in zip(_ROLE_KINDS, language.roles, strict=True)
    for name in names.split()
}
# These peg names, such as "left", tell where the peg stands. Each maps to the peg's letter.
PLACES = {
    name: letter
    for language in LANGUAGES
    for letter, names in zip("ABCD", language.places, strict=False)
    for name in names.split()
}
_ADJECTIVE_ENDINGS = "ый ий ой ей ая яя ую юю ого его ому ему ьего ьей ью ья".split()


def _russian_base_forms() -> dict[str, str]:
    """Map each form of a Russian peg name to the form that the word lists have.

    An adjective changes its ending, so "с левого" and "на левый" both name the left peg.
    """
    base_forms = {}
    for name in _all_words([*RUSSIAN.roles, *RUSSIAN.places]):
        # In the word lists, an adjective's ending has two letters.
        stem, listed_ending = name[:-2], name[-2:]
        is_adjective = listed_ending in _ADJECTIVE_ENDINGS
        if is_adjective:
            for ending in _ADJECTIVE_ENDINGS:
                base_forms[stem + ending] = name
    nouns = {"источника": "источник", "цели": "цель"}
    return base_forms | nouns


BASE_FORMS = _russian_base_forms()
_FIRST_CHINESE_CHARACTER = "\u2e80"


def _is_chinese(word: str) -> bool:
    """Return whether a word from the word lists starts with a Chinese character."""
    # Characters compare by code point, and the lists' other scripts all come before Chinese.
    return word[:1] >= _FIRST_CHINESE_CHARACTER


def chinese_among(words: Iterable[str]) -> list[str]:
    """Return the Chinese words, longest first, so that a search prefers the longest match."""
    chinese = [word for word in words if _is_chinese(word)]
    return sorted(chinese, key=len, reverse=True)


KNOWN_WORDS = {*KIND_OF_WORD, *PROMPT_WORDS, *ROLES, *PLACES}
# Each language has a pair: the kinds of its certain words, and those of its ambiguous words.
# The Spanish pair is ({"desde": SOURCE, …}, [("a", TARGET), ("y", FILLER)]).
_KINDS_BY_LANGUAGE = [(_kinds_in(language), _possible_kinds_in(language)) for language in LANGUAGES]
AMBIGUOUS_WORDS = UNCERTAIN_SOURCE_WORDS | {
    word for _, ambiguous in _KINDS_BY_LANGUAGE for word, _ in ambiguous
}


def possible_kinds(words: Sequence[str]) -> dict[str, list[TokenKind]]:
    """Return the kinds that each ambiguous word may have, in the languages of a line's words.

    For example, the line "de a a c" means "from A to C". Its word "de" is known in Portuguese,
    where "a" can mean "to" or "the". So the kinds returned for "a" include TARGET and FILLER.
    The line "from a to c" has only English words, so no kinds are returned for its "a".
    """
    possible: dict[str, list[TokenKind]] = {}
    for known, ambiguous in _KINDS_BY_LANGUAGE:
        # An ambiguous word that is not ASCII, such as the Russian "с", shows its own language.
        is_shown_by_script = any(word in words and not word.isascii() for word, _ in ambiguous)
        has_a_known_word = not known.keys().isdisjoint(words)
        if is_shown_by_script or has_a_known_word:
            for word, kind in ambiguous:
                possible.setdefault(word, []).append(kind)
    return possible

"""Lists the parts that a token can play in a line, and the words that play them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from hanoi.checking.text.languages import LANGUAGES, RUSSIAN, Language

ARROW = "→"  # The word of every arrow, whichever way it points and however it is drawn.

# These are the letters of the Latin and Cyrillic scripts, for use in a regular expression.
_LETTERS = [chr(code) for code in (*range(0x250), *range(0x400, 0x500), *range(0x1E00, 0x1F00))]
CAPITALS = "".join(filter(str.isupper, _LETTERS))
SMALL_LETTERS = "".join(filter(str.islower, _LETTERS))


class Part(StrEnum):
    """A part is what a token does in its line."""

    # Slots hold a value, which may differ from one move to the next.
    NUMBER = auto()  # "3": a peg, a disk or a step.
    LETTER = auto()  # "A".
    NAME = auto()  # A word that can name a peg: "left", "source".

    # Cues say what the next slot is.
    SOURCE = auto()  # "from".
    TARGET = auto()  # "to", or an arrow to the right.
    BACK = auto()  # An arrow to the left, so the source comes next.
    ON = auto()  # "on": the target, in a line that has no "to".
    VIA = auto()  # "using": the spare peg.
    DISK = auto()  # "disk".
    STEP = auto()  # "step".
    OTHER = auto()  # "size", "depth": a value that is no part of the move.

    VERB = auto()  # "move". An earlier cue does not reach past it.
    AND = auto()  # "and" or "or", which joins two pegs without giving a direction.
    FILLER = auto()  # "the", "peg": a known word that tells nothing.
    TITLE = auto()  # "Hanoi", "disks", a final colon: a sign that the line is no single move.
    QUESTION = auto()  # The question mark in "End on B or C?".
    TWO_WAY = auto()  # An arrow that points neither just left nor just right: "<->".
    WALL = auto()  # The gap between two bracketed groups: "], [".
    DECIMAL = auto()  # "0.25", which is neither a peg nor a disk.
    UNKNOWN = auto()  # Any other word.
    OVERLONG = auto()  # Stands for a whole line that is too long to be a move.


SLOTS = frozenset({Part.NUMBER, Part.LETTER, Part.NAME})
DIRECTIONS = frozenset({Part.SOURCE, Part.TARGET, Part.BACK})
CUES = DIRECTIONS | {Part.ON, Part.VIA, Part.DISK, Part.STEP, Part.OTHER}


def _all_words(groups: Iterable[str]) -> frozenset[str]:
    """Return the words of several groups, in each of which they are separated by spaces."""
    return frozenset(" ".join(groups).split())


def _parts_in(language: Language) -> dict[str, Part]:
    """Return the part of each word that means the same in any line."""
    groups = {
        Part.SOURCE: f"{language.source} {language.source_or_of}",
        Part.TARGET: language.target,
        Part.ON: language.on,
        Part.VIA: language.via,
        Part.DISK: language.disk,
        Part.STEP: language.step,
        Part.OTHER: language.other,
        Part.VERB: language.verb,
        Part.AND: language.conjunction,
        Part.FILLER: language.filler,
        Part.TITLE: f"{language.disks} {language.task} {language.progress}",
    }
    return {word: part for part, words in groups.items() for word in words.split()}


def _possible_parts_in(language: Language) -> list[tuple[str, Part]]:
    """Return each word whose context must tell, with a part that it may play."""
    groups = {
        Part.SOURCE: language.maybe_source,
        Part.TARGET: language.maybe_target,
        Part.FILLER: language.maybe_filler,
    }
    return [(word, part) for part, words in groups.items() for word in words.split()]


WORDS = {word: part for language in LANGUAGES for word, part in _parts_in(language).items()}
SOURCE_OR_OF = _all_words(
    f"{language.source_or_of} {language.maybe_source}" for language in LANGUAGES
)
TASK_WORDS = _all_words(language.task for language in LANGUAGES)
PLURALS_OF_DISK = _all_words(language.disks for language in LANGUAGES)
SUMMARY_WORDS = TASK_WORDS | PLURALS_OF_DISK
PROMPT_WORDS = _all_words(language.prompt for language in LANGUAGES)

# Names of pegs that tell the peg's role, and so fix the goal.
ROLES = {
    name: role
    for language in LANGUAGES
    for role, names in zip((Part.SOURCE, Part.VIA, Part.TARGET), language.roles, strict=True)
    for name in names.split()
}
# Names of pegs that tell where the peg stands, each with its letter.
PLACES = {
    name: letter
    for language in LANGUAGES
    for letter, names in zip("ABCD", language.places, strict=False)
    for name in names.split()
}
# A Russian adjective changes its ending, so "с левого" and "на левый" name the same peg.
_ADJECTIVE_ENDINGS = "ый ий ой ей ая яя ую юю ого его ому ему ьего ьей ью ья".split()
BASE_FORMS = {
    name[:-2] + ending: name
    for name in _all_words([*RUSSIAN.roles, *RUSSIAN.places])
    if name[-2:] in _ADJECTIVE_ENDINGS
    for ending in _ADJECTIVE_ENDINGS
} | {"источника": "источник", "цели": "цель"}


def chinese_among(words: Iterable[str]) -> list[str]:
    """Return the Chinese words, longest first, as a search of unspaced text must try them."""
    return sorted((word for word in words if word >= "\u2e80"), key=len, reverse=True)


KNOWN_WORDS = {*WORDS, *PROMPT_WORDS, *ROLES, *PLACES}
_POSSIBLE_PARTS = [(_parts_in(language), _possible_parts_in(language)) for language in LANGUAGES]
WORDS_IN_DOUBT = SOURCE_OR_OF | {word for _, pairs in _POSSIBLE_PARTS for word, _ in pairs}


def possible_parts(words: Sequence[str]) -> dict[str, list[Part]]:
    """Return the parts that doubtful words may play, in the languages of a line's other words.

    For the words of "de a a c", "a" has TARGET and FILLER. For "from a to c", it has none.
    """
    possible: dict[str, list[Part]] = {}
    for known, pairs in _POSSIBLE_PARTS:
        is_shown_by_script = any(word in words and not word.isascii() for word, _ in pairs)
        if is_shown_by_script or not known.keys().isdisjoint(words):
            for word, part in pairs:
                possible.setdefault(word, []).append(part)
    return possible

"""This module has the tables in which the checker looks up the words of a printed move.

Each word of a line such as "Move disk 1 from left to right" is given a `TokenKind`, which says what
the word does there. The tables merge the word lists of all the languages in `languages.py`:

    KIND_OF_WORD["from"]   is TokenKind.SOURCE
    KIND_OF_WORD["desde"]  is TokenKind.SOURCE too, since it is Spanish for "from"
"""

from collections.abc import Iterable
from enum import StrEnum, auto

from hanoi.checking.text.languages import LANGUAGES, LanguageWords


class TokenKind(StrEnum):
    """A token is a word, a number or a sign. Its kind tells what it does in its line."""

    # These are the values of a line: the parts that may differ from one move to the next.
    NUMBER = auto()  # A number may be a peg, a disk or a step.
    LETTER = auto()  # A single letter may be a peg.
    NAME = auto()  # A word such as "left" or "spare" may be a peg.

    # These are keywords. A keyword says what the value after it stands for.
    SOURCE = auto()  # "from"
    TARGET = auto()  # "to" or "->"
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


VALUE_KINDS = frozenset({TokenKind.NUMBER, TokenKind.LETTER, TokenKind.NAME})
DIRECTION_KINDS = frozenset({TokenKind.SOURCE, TokenKind.TARGET, TokenKind.LEFT_ARROW})
KEYWORD_KINDS = DIRECTION_KINDS | {
    TokenKind.ON,
    TokenKind.VIA,
    TokenKind.DISK,
    TokenKind.STEP,
    TokenKind.UNRELATED,
}


def word_kinds_in(language: LanguageWords) -> dict[str, TokenKind]:
    """Return the kinds of one language's words, such as {"from": SOURCE, "to": TARGET, …}."""
    words_by_kind = {
        TokenKind.SOURCE: f"{language.source} {language.source_or_of}",
        TokenKind.TARGET: language.target,
        TokenKind.ON: language.on,
        TokenKind.VIA: language.via,
        TokenKind.DISK: language.disk,
        TokenKind.STEP: language.step,
        TokenKind.UNRELATED: language.unrelated,
        TokenKind.VERB: language.verb,
        TokenKind.AND: language.conjunction,
        TokenKind.FILLER: language.filler,
        TokenKind.TITLE: f"{language.disks} {language.task} {language.progress}",
    }
    return {word: kind for kind, words in words_by_kind.items() for word in words.split()}


def all_words(word_lists: Iterable[str]) -> frozenset[str]:
    """Return the words of several lists, so ["a b", "c"] gives {"a", "b", "c"}."""
    return frozenset(" ".join(word_lists).split())


KIND_OF_WORD = {
    word: kind for language in LANGUAGES for word, kind in word_kinds_in(language).items()
}
TASK_WORDS = all_words(language.task for language in LANGUAGES)  # "hanoi", "solution"
PLURALS_OF_DISK = all_words(language.disks for language in LANGUAGES)  # "disks", "rings"
PROMPT_WORDS = all_words(language.prompt for language in LANGUAGES)  # "enter", "choose"

# Some programs name a peg after its role: {"start": SOURCE, "spare": VIA, "goal": TARGET, …}.
_ROLES = (TokenKind.SOURCE, TokenKind.VIA, TokenKind.TARGET)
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
    for letter, names in zip("ABCD", language.positions, strict=False)
    for name in names.split()
}
KNOWN_PEG_NAMES = frozenset({*ROLE_OF_NAME, *POSITION_OF_NAME})

"""This module reads the text that a program prints before its moves.

It finds the number of disks in a title such as "Solving for 4 disks". It also recognises a prompt
such as "Enter the number of disks:", and a legend such as "Source: A, target: C".
"""

import re

from hanoi.checking.text.tokens import ParsedLine, Template, clean
from hanoi.checking.text.vocabulary import PLURALS_OF_DISK, PROMPT_WORDS, ROLE_OF_NAME

# These words mean "disks". The last three can also mean one disk, unless a count is beside them.
_DISKS = "|".join([*sorted(PLURALS_OF_DISK), "диска", "кольца", "đĩa"])
# A prompt or a banner may say how many disks are allowed, which is not the size of the tower.
_AT_MOST_OR_LEAST = r"\b(?:(?:m[aá]x|m[ií]n)(?:im\w+)?|up[ ]to|most|least|than)|最多|最少|至少|超过"
_LIMIT = re.compile(
    rf"""
      \d+ (?: [-–~] | \.\.+ | [ ]to[ ] | 到 | 至 ) \d+  # "1-20"
    | (?<=[:=][ ]) \d+ [ ][-–][ ] \d+                   # "Disks: 1 - 20",
      (?! [ ]? \w )                                     # but not "Disks: 3 - 7 moves"
    | \b between [ ] \d+ [ ]and[ ] \d+
    | (?:{_AT_MOST_OR_LEAST}) (?: [ .:=] | is | of | number | {_DISKS} )* \d+  # "max. disks: 20"
    """,
    re.VERBOSE | re.IGNORECASE,
)
# This matches "Number of disks: 4" and "n = 4".
_NUMBER_AFTER_LABEL = re.compile(
    rf"""
    (?: {_DISKS} | \bn | 盘子 | 盘数 | 个数 | 数量 | 层数 )  # The label
    \s* [:=] \s*
    (?P<disks> \d{{1,3}} )
    \s* (?: $ | [,.):=*-] )                                  # No word may follow
    """,
    re.VERBOSE | re.IGNORECASE,
)
# This matches "4 disks" and "4个盘子".
_NUMBER_BEFORE_NOUN = re.compile(
    rf"""
    (?<![\d第-])  # Not the end of "120 disks", nor "第4个盘子" (the fourth disk)
    (?P<disks> [2-9] | \d\d )  # "1 đĩa" may as well be a part of a move
    [ -]?
    (?: (?:{_DISKS})\b | 个[圆盘] | 层 | 阶 )  # The noun
    """,
    re.VERBOSE | re.IGNORECASE,
)


def disk_count_in(title: ParsedLine) -> int | None:
    """Return the number of disks that a title speaks of."""
    # A limit is replaced by a word, so that the numbers on either side of it stay apart.
    text = _LIMIT.sub("some", clean(title.text))
    match = _NUMBER_AFTER_LABEL.search(text) or _NUMBER_BEFORE_NOUN.search(text)
    return int(match["disks"]) if match else None


def is_prompt(line: ParsedLine) -> bool:
    """Return whether the line asks the user for something."""
    words = set(line.words)
    return bool(words & PROMPT_WORDS) or {"number", "of"} <= words or "?" in clean(line.text)


def explains_the_pegs(line: ParsedLine, move_template: Template) -> bool:
    """Return whether the line has a label such as "source:" that the program's moves lack.

    A template has the tokens of a line, with its pegs and numbers left blank.
    """
    labels = [token for token in line.template if token.word in ROLE_OF_NAME]  # "source", "goal", …
    return any(label not in move_template for label in labels)

"""This module rewrites awkward spellings in a line, so that `parsing.py` can cut it into tokens.

"09:30:01 Step 1,000: fromAtoC"  ->  "Step 1000: from A to C"
"T1 -> T3"                       ->  "peg 1 -> peg 3"
"""

import re
from functools import lru_cache

from hanoi.checking.text.given_pegs import GivenPegNames
from hanoi.checking.text.tokens import clean

# This matches a date, a time of day, or both, as in "2026-12-25T09:30:01.250Z".
TIMESTAMP = re.compile(
    r"""
      \d (?:                                               # The first digit of either form
          \d{3} [-/] \d\d [-/] \d\d (?: [T ] \d\d:\d\d:\d\d )?  # 2026-12-25, or 2026-12-25 09:30:01
        | \d? :\d\d:\d\d                                   # 09:30:01 or 9:30:01
      )
      (?: [.,]\d{3,9} | \.\d+ )?                           # A fraction of a second
      (?: Z\b | \+\d\d:?\d\d | [ ][AP]M\b )?               # A time zone, or AM or PM
    """,
    re.VERBOSE,
)
# This matches "1,000", but not two cells of a table, as in "1,100,A,C".
GROUPED_NUMBER = r"(?<![\d,])\d{1,3}(?:[,'’_]\d{3})+(?!\d|,\S)"
_GROUPED_NUMBER = re.compile(GROUPED_NUMBER)
_UNSPACED_MOVE = re.compile(r"from([A-D])to([A-D])")  # "fromAtoC"
_NUMBERED_PEGS = re.compile(r"\b(?P<prefix>[A-Za-z])\d\b.*\b(?P=prefix)\d\b")  # "T1 -> T3"
_ELISION = re.compile(r"(?i)\b(l|d|jusqu)['’](?=\w)")  # French writes "l'anneau" for "le anneau".
# A program prints "?" for a character that its encoding lacks, such as "→". That is no question.
_LOST_CHARACTERS = re.compile(
    r"""
      \?{2,}                                     # ??1
    | (?<=\w) \? (?=\w\b)                        # A?C
    | (?<=[ ]) \? (?= [ ]\w\b | [ ][a-z] )       # A ? C, or left ? right
    """,
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def respell(text: str, given_pegs: GivenPegNames | None) -> str:
    """Return the rewritten line. `given_pegs` has any peg names that the user gave with --pegs."""
    text = TIMESTAMP.sub(" ", clean(text))
    text = _GROUPED_NUMBER.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    if given_pegs:
        text = given_pegs.with_placeholders(text)
    text = _ELISION.sub(r"\1e ", text)
    text = _UNSPACED_MOVE.sub(lambda move: f" from {move[1]} to {move[2]}", text)
    if numbered := _NUMBERED_PEGS.search(text):
        text = re.sub(rf"\b{numbered['prefix']}(?=\d)", "peg ", text)
    return _LOST_CHARACTERS.sub("*", text)  # The tokenizer ignores an asterisk.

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
    \d (?:  # Both forms share their first digit, which makes the search much faster.
        \d{3} [-/] \d\d [-/] \d\d (?: [T ] \d\d:\d\d:\d\d )?  # 2026-12-25, or 2026-12-25 09:30:01
      | \d? :\d\d:\d\d                                        # 09:30:01 or 9:30:01
    )
    (?: [.,]\d{3,9} | \.\d+ )?                                # A fraction of a second
    (?: Z\b | [+-]\d\d:?\d\d(?!:\d\d) | [ ][AP]M\b )?         # A time zone, or AM or PM
    """,
    re.VERBOSE,
)
# This matches "1,000", but not two cells of a table, as in "1,100,A,C".
THOUSANDS = re.compile(
    r"(?<![\d,])"  # No digit or comma comes before it.
    r"\d{1,3}(?:[,'’_]\d{3})+"
    r"(?!\d|,\S)"  # No digit or further cell follows.
)
_UNSPACED_MOVE = re.compile(r"from([A-D])to([A-D])")  # "fromAtoC"
_TWO_NUMBERED_PEGS = re.compile(r"\b(?P<prefix>[A-Za-z])\d\b.*\b(?P=prefix)\d\b")  # "T1 -> T3"
# French shortens "de A" to "d'A". Left like that, the "d" would be taken for a peg.
_ELISION = re.compile(r"(?i)\b(l|d|jusqu)['’](?=\w)")
# A program prints "?" for a character that its encoding lacks, such as "→". Such a "?" must go,
# because a line with a question mark is taken for a prompt.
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
    text = THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    if given_pegs:
        # Each name becomes one special character, so the later steps cannot alter a name like "T1".
        text = given_pegs.with_placeholders(text)
    text = _ELISION.sub(r"\1e ", text)
    text = _UNSPACED_MOVE.sub(lambda move: f" from {move[1]} to {move[2]}", text)
    text = _spell_out_numbered_pegs(text)
    return _LOST_CHARACTERS.sub("*", text)  # An asterisk gives no token.


def _spell_out_numbered_pegs(text: str) -> str:
    """Turn "T1 -> T3" into "peg 1 -> peg 3", so that the T is not taken for a peg."""
    found = _TWO_NUMBERED_PEGS.search(text)
    return re.sub(rf"\b{found['prefix']}(?=\d)", "peg ", text) if found else text

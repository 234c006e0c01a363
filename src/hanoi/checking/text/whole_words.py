"""Makes a regular expression that finds a name in a line, but not as a part of a longer word.

`\\b` would be too strict, because programs often print a name right beside other text:

    "red" is found in        toRed   red2   从red到   ARed
    but it is not found in   tired   redder   TIRED
"""

import re

from hanoi.checking.text.alphabets import CAPITALS, SMALL_LETTERS

_CAPITAL = f"[{CAPITALS}]"
_SMALL = f"[{SMALL_LETTERS}]"
_LETTER = f"[{CAPITALS}{SMALL_LETTERS}]"
# Each of these matches at a place, shown here as "|", where a name can neither begin nor end.
_INSIDE_A_WORD = f"(?<={_LETTER}){_SMALL}"  # ti|red
_INSIDE_CAPITALS = f"(?<={_CAPITAL}){_CAPITAL}(?!{_SMALL})"  # TI|RED
_INSIDE_A_NUMBER = r"(?<=\d)\d"  # T1|0
_EDGE_OF_A_WORD = f"(?!{_INSIDE_A_WORD})(?!{_INSIDE_CAPITALS})(?!{_INSIDE_A_NUMBER})"


def as_whole_word(name: str) -> str:
    in_any_case = f"(?i:{re.escape(name)})"
    return _EDGE_OF_A_WORD + in_any_case + _EDGE_OF_A_WORD

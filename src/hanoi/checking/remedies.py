"""The flags that would make a refused list readable, filled in from its own lines.

It is only an offer, which the user can judge. So unlike a reading, it may guess.
"""

import re
import shlex
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from hanoi.checking.lines import has_part
from hanoi.checking.pegs import choose_naming
from hanoi.checking.tokens import SPACED_LETTER, clean, parse
from hanoi.checking.vocabulary import Part
from hanoi.core.message import Message, quoted

_CHUNK = re.compile(rf"{SPACED_LETTER}+\d*|\d+|\s+|.")  # A word, a number, a space or a sign.
_PEG_COUNTS = range(2, 5)
_LONGEST_FLAG = 100
_EXAMPLE = "from {from} to {to}"

_Row = list[str]  # One line, in chunks.


def flags_for(*choices: Sequence[str]) -> Message:
    """From the first choice of lines that has any which look like moves."""
    groups = [_commonest_rows(texts) for texts in choices if texts]
    rows = next((rows for rows in groups if len(rows) > 1 and _peg_columns(rows)), groups[0])
    pegs = _peg_columns(rows)
    if not pegs:
        return Message(
            "If it prints where each move goes from and to, give its wording, such as {flags}",
            flags=f"--pattern {_for_the_shell(_EXAMPLE)}",
        )
    flags = f"--pattern {_for_the_shell(_pattern(rows, *pegs))}"
    if names := _unknown_names([(row[pegs[0]], row[pegs[1]]) for row in rows]):
        return Message(
            "Say how it words a move, and its names for A, B and C, if this is right: {flags}",
            flags=f"{flags} --pegs {_for_the_shell(','.join(names))}",
        )
    return Message("Say how it words a move, if this is right: {flags}", flags=flags)


def _commonest_rows(texts: Sequence[str]) -> list[_Row]:
    """The largest group of lines that have words, numbers and signs in the same places."""
    groups = defaultdict(list)
    for text in texts:
        row = _CHUNK.findall(re.sub(r"\s+", " ", clean(text)))
        groups[tuple("" if chunk.isalnum() else chunk for chunk in row)].append(row)
    return max(groups.values(), key=lambda rows: (bool(_peg_columns(rows)), len(rows)))


def _peg_columns(rows: list[_Row]) -> tuple[int, int] | None:
    """The places of the source and the target: two that share a few names, and always differ."""
    columns = list(zip(*rows, strict=True))
    if len(rows) == 1:
        capitals = [place for place, (chunk,) in enumerate(columns) if re.fullmatch("[A-Z]", chunk)]
        return (capitals[-2], capitals[-1]) if len(capitals) > 1 else None
    varying = [place for place, column in enumerate(columns) if len(set(column)) in _PEG_COUNTS]
    for first, second in combinations(varying, 2):
        a, b = columns[first], columns[second]
        always_differ = all(x != y for x, y in zip(a, b, strict=True))
        if always_differ and set(a) & set(b) and len({*a, *b}) in _PEG_COUNTS:
            between = parse("".join(rows[0][first : second + 1])).shape
            # Where no word tells the direction: the first two moves leave the same peg.
            is_reversed = not has_part(between, Part.TARGET) and b[0] == b[1] and a[0] != a[1]
            return (second, first) if is_reversed else (first, second)
    return None


def _pattern(rows: list[_Row], source: int, target: int) -> str:
    """The first line up to its last field, from where nothing else varies."""
    row, fields = rows[0], {source: "{from}", target: "{to}"}
    columns = list(zip(*rows, strict=True))
    others = [p for p, column in enumerate(columns) if len(set(column)) > 1 and p not in fields]
    before = [place for place in others if place < max(fields)]
    if before and _holds_disks(columns[before[-1]]):
        fields[before[-1]] = "{disk}"
        others.remove(before[-1])
    begin, end = min(fields), max(fields) + 1
    unchanging = range(max((place + 1 for place in others if place < begin), default=0), begin)
    begin = next((place for place in unchanging if row[place].isalpha()), begin)
    return "".join(fields.get(place, row[place]) for place in range(begin, end))


def _holds_disks(column: Sequence[str]) -> bool:
    """Whether these are numbers that come again, as a step's do not."""
    return all(map(str.isdecimal, column)) and len(set(column)) < len(column)


def _unknown_names(routes: list[tuple[str, str]]) -> list[str]:
    """The names as start, spare and goal; none if the checker knows their order by itself."""
    names = list(dict.fromkeys(name for route in routes for name in route))
    start, goal = routes[0][0], routes[-1][1]
    lowered = {name.lower() for name in names}
    naming = choose_naming(lowered, "ABC", start.lower())
    if naming.covers(lowered) and naming.is_ordered:
        return []
    return sorted(names, key=lambda name: (name != start, name == goal))


def _for_the_shell(text: str) -> str:
    """One argument that stays text when it is pasted into a terminal."""
    text = quoted(text, _LONGEST_FLAG)
    if sys.platform == "win32":  # Its shells have no quotes in which all of these stay text.
        return '"{}"'.format(re.sub('["“”%!$`\\\\]', "?", text))
    return shlex.quote(text)

"""Fills in a `--pattern` and `--pegs` from the lines of a refused list.

They are a guess, so the caller tries them before it offers them.
"""

import re
import shlex
import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from hanoi.checking.text.pegs import letters_of
from hanoi.checking.text.tokens import SPACED_LETTER, clean, has_part, parse
from hanoi.checking.text.vocabulary import Part
from hanoi.core.message import quoted

_CHUNK = re.compile(rf"{SPACED_LETTER}+\d*|\d+|\s+|.")  # A word, a number, a space or a sign.
_PEG_COUNTS = range(2, 5)
_LONGEST_FLAG = 100

_Row = list[str]  # One line, in chunks.


class Offer(NamedTuple):
    pattern: str
    pegs: str | None

    def __str__(self) -> str:
        pegs = f" --pegs {_for_the_shell(self.pegs)}" if self.pegs else ""
        return f"--pattern {_for_the_shell(self.pattern)}{pegs}"


def offer_for(texts: Sequence[str]) -> Offer | None:
    """Return flags for the largest group of like lines in which two columns look like pegs."""
    groups = defaultdict(list)
    for text in texts:
        row = _CHUNK.findall(re.sub(r"\s+", " ", clean(text)))
        groups[tuple("" if chunk.isalnum() else chunk for chunk in row)].append(row)
    for rows in sorted(groups.values(), key=len, reverse=True):
        if pegs := _peg_columns(rows):
            names = _unknown_names([(row[pegs[0]], row[pegs[1]]) for row in rows])
            return Offer(_pattern(rows, *pegs), ",".join(names) or None)
    return None


def _peg_columns(rows: list[_Row]) -> tuple[int, int] | None:
    """Return the places of the source and the target, which share a few names and always differ."""
    columns = list(zip(*rows, strict=True))
    varying = [place for place, column in enumerate(columns) if len(set(column)) in _PEG_COUNTS]
    for first, second in combinations(varying, 2):
        a, b = columns[first], columns[second]
        always_differ = all(x != y for x, y in zip(a, b, strict=True))
        if always_differ and set(a) & set(b) and len({*a, *b}) in _PEG_COUNTS:
            # Only a known word, as in "to C from A", turns the order round.
            between = parse("".join(rows[0][first : second + 1])).shape
            return (second, first) if has_part(between, Part.SOURCE, Part.BACK) else (first, second)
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
    """Return the names as start, spare and goal; or none, if they have an order of their own."""
    names = list(dict.fromkeys(name for route in routes for name in route))
    start, goal = routes[0][0], routes[-1][1]
    return (
        [] if letters_of(names) else sorted(names, key=lambda name: (name != start, name == goal))
    )


def _for_the_shell(text: str) -> str:
    """One argument that stays text when it is pasted into a terminal."""
    text = quoted(text, _LONGEST_FLAG)
    if sys.platform == "win32":  # Its shells have no quotes in which all of these stay text.
        return '"{}"'.format(re.sub('["“”%!$`\\\\]', "?", text))
    return shlex.quote(text)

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
from hanoi.checking.text.tokens import SPACED_LETTER, clean, parse
from hanoi.checking.text.vocabulary import Part
from hanoi.core.message import quoted

_CHUNK = re.compile(rf"{SPACED_LETTER}+\d*|\d+|\s+|.")  # A word, a number, a space or a sign.
_PEG_COUNTS = range(2, 5)
_LONGEST_FLAG = 100

_Column = tuple[str, ...]  # The chunks that like lines have at one place.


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
        columns = list(zip(*rows, strict=True))
        varying = [place for place, column in enumerate(columns) if len(set(column)) in _PEG_COUNTS]
        for source, target in combinations(varying, 2):
            if _hold_pegs(columns[source], columns[target]):
                # Only a known word, as in "to C from A", turns the order round.
                if parse("".join(rows[0][source : target + 1])).has(Part.SOURCE, Part.BACK):
                    source, target = target, source
                names = _unknown_names(columns[source], columns[target])
                return Offer(_pattern(columns, source, target), names)
    return None


def _hold_pegs(first: _Column, second: _Column) -> bool:
    """Return whether two columns share a few names, and always differ."""
    share_names = len({*first, *second}) in _PEG_COUNTS and not set(first).isdisjoint(second)
    return share_names and all(map(str.__ne__, first, second))


def _pattern(columns: list[_Column], source: int, target: int) -> str:
    """Return the first line up to its last field, from where nothing else varies."""
    row, fields = [column[0] for column in columns], {source: "{from}", target: "{to}"}
    end = max(fields) + 1
    others = [place for place in range(end) if len(set(columns[place])) > 1 and place not in fields]
    last = columns[others[-1]] if others else ()
    if all(map(str.isdecimal, last)) and len(set(last)) < len(last):  # A step never comes again.
        fields[others.pop()] = "{disk}"
    begin = min(fields)
    unchanging = range(max((place + 1 for place in others if place < begin), default=0), begin)
    begin = next((place for place in unchanging if row[place].isalpha()), begin)
    return "".join(fields.get(place, row[place]) for place in range(begin, end))


def _unknown_names(sources: _Column, targets: _Column) -> str | None:
    """Return the names as start, spare and goal; or None, if they have an order of their own."""
    names = list(dict.fromkeys(sources + targets))
    in_order = sorted(names, key=lambda name: (name != sources[0], name == targets[-1]))
    return None if letters_of(names) else ",".join(in_order)


def _for_the_shell(text: str) -> str:
    """Return one argument that stays text when it is pasted into a terminal."""
    text = quoted(text, _LONGEST_FLAG)
    if sys.platform == "win32":  # Its shells have no quotes in which all of these stay text.
        return '"{}"'.format(re.sub('["“”%!$`\\\\]', "?", text))
    return shlex.quote(text)

"""Reads a wording that the checker refuses, by the pegs that each printing call was given."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from hanoi.checking.tokens import SPACED_LETTER
from hanoi.programs.evidence import Evidence
from hanoi.programs.recording import Call, Place, Said, Transfer


class _Row(NamedTuple):
    """One text, cut into peg names and numbers, and the call that it came from."""

    values: list[str]
    call: Call
    place: Place
    owner: int


def settled_moves(account: Sequence[Said], evidence: Evidence) -> list[Transfer] | None:
    """The moves in these texts, by the pegs' values. None if that leaves a doubt too."""
    names = {peg for call in evidence.calls for peg in call.pegs} - {""}
    if len(names) < 2:
        return None
    alternatives = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    value = re.compile(rf"(?<!{SPACED_LETTER})(?:{alternatives}|\d+)(?!{SPACED_LETTER}|\d)")
    statements = defaultdict(list)  # The texts of one statement have the same columns.
    for text, place in account:
        if owner := evidence.place_in_solver(place):
            row = _Row(value.findall(text), evidence.calls[owner.call], place, owner.call)
            statements[place.line, len(row.values)].append(row)

    moves: list[tuple[_Row, tuple[int, int]]] = []
    for rows in statements.values():
        if columns := _peg_columns(rows, names):
            moves += ((row, columns) for row in rows)
    if not moves or max(Counter(row.owner for row, _ in moves).values()) > 1:
        return None  # A call that makes two moves is more likely to print one and a trace.
    # Most moves go from the call's source to its target, which tells which way the text runs.
    forwards = sum(_agrees(row, *columns) for row, columns in moves)
    backwards = sum(_agrees(row, *reversed(columns)) for row, columns in moves)
    # With no word in them, they can only run from left to right.
    has_words = any(letter.isalpha() for text, _ in account for letter in value.sub("", text))
    direction = -1 if has_words and backwards > forwards else 1
    moves.sort(key=lambda move: move[0].place.step)
    routes = ([row.values[column] for column in columns[::direction]] for row, columns in moves)
    return [Transfer(a, b, row.place) for (a, b), (row, _) in zip(routes, moves, strict=True)]


def _peg_columns(rows: list[_Row], names: set[str]) -> tuple[int, int] | None:
    """The two columns with a move's pegs, from left to right."""
    columns = [c for c in range(len(rows[0].values)) if all(row.values[c] in names for row in rows)]
    is_count = [c for c in columns if all(row.values[c] == str(row.call.count) for row in rows)]
    if len(columns) > 2 and is_count:  # Numbered pegs look like the disk's number.
        columns.remove(is_count[0])
    lists_every_peg = all(len({row.values[column] for column in columns}) > 2 for row in rows)
    if len(columns) < 2 or lists_every_peg:
        return None
    pairs = reversed(list(permutations(columns, 2)))
    best = max(pairs, key=lambda pair: sum(_agrees(row, *pair) for row in rows))
    return min(best), max(best)


def _agrees(row: _Row, source: int, target: int) -> bool:
    return (row.values[source], row.values[target]) == (row.call.pegs[0], row.call.pegs[-1])

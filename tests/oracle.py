"""Gives the tests slow but plainly correct answers, and shares no code with the product.

A position is a string with one peg letter per disk, smallest disk first. A route such as "AB" is a
move from A to B.
"""

from collections import deque
from functools import cache
from itertools import permutations, product

ROUTES = {
    "classic": ["".join(pair) for pair in permutations("ABC", 2)],
    "cyclic": ["AB", "BC", "CA"],
    "adjacent": ["AB", "BA", "BC", "CB"],
    "four-pegs": ["".join(pair) for pair in permutations("ABCD", 2)],
}


def positions(disks, pegs="ABC"):
    """Return every position of this many disks."""
    return ["".join(letters) for letters in product(pegs, repeat=disks)]


def play(position, source, target, rules="classic"):
    """Return the position after a move, or None if the move is illegal."""
    on_source = [size for size, peg in enumerate(position) if peg == source]
    on_target = [size for size, peg in enumerate(position) if peg == target]
    if source + target not in ROUTES[rules] or not on_source:
        return None
    if on_target and min(on_target) < min(on_source):
        return None
    pegs = list(position)
    pegs[min(on_source)] = target
    return "".join(pegs)


@cache
def neighbours(position, rules="classic"):
    """Return the position that each legal route leads to."""
    found = {route: play(position, *route, rules) for route in ROUTES[rules]}
    return {route: there for route, there in found.items() if there}


def distances_from(start, rules="classic"):
    """Return the fewest moves from `start` to every position, by breadth-first search."""
    distances = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        for there in neighbours(here, rules).values():
            if there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)
    return distances


def textbook(n, source="A", via="B", target="C"):
    """Return the moves of the standard recursive solution, each as (disk, source, target)."""
    if n == 0:
        return []
    first = textbook(n - 1, source, target, via)
    second = textbook(n - 1, via, source, target)
    return [*first, (n, source, target), *second]

"""Finds the stretches of a game in which moves were wasted.

A game can be too long to check move by move. So a range of moves is checked as a whole, and is
halved only if it wasted something. `timeline.py` says what "wasted" means.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

_MAX_RANGES = 256  # A long game is divided into at most this many ranges of moves.


class Detour(NamedTuple):
    """A detour starts when `begin` moves have been made, and is over when `end` have been made."""

    begin: int
    end: int
    wasted: int  # It has made the game this many moves longer.


def find_detours(length: int, total_wasted_after: Callable[[int], int]) -> list[Detour]:
    """Return the detours of a game of `length` moves, in order. Adjacent ones are joined."""
    # The first range is the next power of two above the game's length, such as 128 for 100 moves.
    # If it were the length itself, each new move would shift all the boundaries.
    whole_size = 2 ** length.bit_length()
    smallest_size = max(1, whole_size // _MAX_RANGES)

    def detours_within(begin: int, size: int) -> Iterator[Detour]:
        end = min(begin + size, length)
        if begin >= end:
            return
        wasted = total_wasted_after(end) - total_wasted_after(begin)
        if wasted == 0:
            return
        if size <= smallest_size:
            yield Detour(begin, end, wasted)
            return
        half = size // 2
        yield from detours_within(begin, half)
        yield from detours_within(begin + half, half)

    joined: list[Detour] = []
    for detour in detours_within(0, whole_size):
        if joined and joined[-1].end == detour.begin:
            previous = joined.pop()
            joined.append(Detour(previous.begin, detour.end, previous.wasted + detour.wasted))
        else:
            joined.append(detour)
    return joined

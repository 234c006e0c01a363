"""Playback speeds, in milliseconds a move. Fractions, since floats cannot count to 2^64."""

from fractions import Fraction
from functools import lru_cache

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message

SLOWEST = 1000
# Speeds go by tens, so "about ten seconds" is from 3 to 30.
_SHORT_DEMO_MS = 30_000


@lru_cache(maxsize=8)
def speeds(moves: int) -> tuple[Fraction, ...]:
    """The slider's stops, slowest first, for a solution of that many moves."""
    stops = [Fraction(ms) for ms in range(SLOWEST, 0, -100)]
    while moves * stops[-1] > _SHORT_DEMO_MS:
        stops.append(stops[-1] / 10)
    return tuple(stops)


def check_speed(speed: Fraction, moves: int) -> None:
    fastest = speeds(moves)[-1]
    if not fastest <= speed <= SLOWEST:
        raise HanoiError(
            Message(
                "For this puzzle the speed must be from {fastest:g} to {slowest:d} ms a move",
                fastest=float(fastest),
                slowest=SLOWEST,
            )
        )

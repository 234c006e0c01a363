"""Decides when the next move is due while a game plays by itself, and handles the speed slider.

The settings and the command line give a "speed" as a duration: the milliseconds that one move
takes. So 100 is faster than 500. The slider can rest only at certain speeds, its stops.

Speeds are Fractions, since a solution can have 2^64 - 1 moves, which floats cannot count exactly.
"""

from fractions import Fraction
from functools import lru_cache

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.play.settings import MOST_MILLISECONDS_A_MOVE, NORMAL_SPEED, Settings
from hanoi.play.timeline import Timeline

# The slider always has a stop at each of these multiples of the normal speed.
_MULTIPLES = ("0.5", "0.75", "1", "1.5", "2", "3", "5")
# At the slider's fastest stop, a whole solution takes at most this long.
_MAX_SOLUTION_MILLISECONDS = 30_000
# Playback waits for this part of a move's time, so that the start position is seen.
_WAIT_BEFORE_FIRST_MOVE = Fraction(1, 4)


class Playback:
    """Knows whether a game's moves are being played, and counts the time until the next one."""

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        self.playing = False
        self._timeline = timeline
        self._settings = settings
        self._part_of_next_move = Fraction(0)  # This grows with time. At 1, the next move is due.

    def start(self) -> None:
        self.playing = True
        self._part_of_next_move = 1 - _WAIT_BEFORE_FIRST_MOVE

    def stop(self) -> None:
        self.playing = False

    def advance(self, seconds: float) -> int:
        """Let time pass, and return how many moves fell due in it."""
        if not self.playing:
            return 0
        moves = self._part_of_next_move + Fraction(seconds) * 1000 / self.milliseconds_per_move
        whole_moves, self._part_of_next_move = divmod(moves, 1)
        return whole_moves

    @property
    def speeds(self) -> tuple[Fraction, ...]:
        """Return the speeds at the slider's stops for this puzzle, slowest first."""
        timeline = self._timeline
        # On four pegs, the solution's length is unknown until a table of distances has been built.
        return speeds_for(timeline.minimum if timeline.knows_distances else 0)

    @property
    def milliseconds_per_move(self) -> Fraction:
        """Return the speed that the user chose, limited to the fastest stop for this puzzle."""
        return max(self._settings.speed, self.speeds[-1])

    @property
    def multiple(self) -> Fraction:
        """Return how many times faster than normal the moves are played."""
        return NORMAL_SPEED / self.milliseconds_per_move

    @property
    def speed_stop(self) -> int:
        """Return the index in `speeds` of the present speed, or else of the next faster one."""
        speed = self.milliseconds_per_move
        slower_stops = [stop for stop in self.speeds if stop > speed]
        return len(slower_stops)

    def set_speed_stop(self, stop: int) -> None:
        self._settings.speed = self.speeds[max(0, min(stop, len(self.speeds) - 1))]

    def slower(self) -> None:
        self.set_speed_stop(self.speed_stop - 1)

    def faster(self) -> None:
        # The command line can set a speed between two stops. `speed_stop` is then already the
        # faster of the two, so adding 1 would skip it.
        is_on_a_stop = self.milliseconds_per_move in self.speeds
        self.set_speed_stop(self.speed_stop + 1 if is_on_a_stop else self.speed_stop)


@lru_cache(maxsize=8)
def speeds_for(moves: int) -> tuple[Fraction, ...]:
    """Return the slider's speeds for a solution with this many moves, slowest first.

    They run from 1000 ms down to 100 ms. A long solution gets more stops, each ten times as fast as
    the one before, until it can be played in half a minute.
    """
    stops = [NORMAL_SPEED / Fraction(multiple) for multiple in _MULTIPLES]
    while moves * stops[-1] > _MAX_SOLUTION_MILLISECONDS:
        stops.append(stops[-1] / 10)
    return tuple(stops)


def check_speed(speed: Fraction, moves: int) -> None:
    """Raise HanoiError if `speed` is outside the slider's range for a solution of `moves` moves."""
    fastest = speeds_for(moves)[-1]
    if not fastest <= speed <= MOST_MILLISECONDS_A_MOVE:
        raise HanoiError(
            Message(
                "For this puzzle the speed must be from {fastest:g} to {slowest:d} ms a move",
                fastest=float(fastest),
                slowest=MOST_MILLISECONDS_A_MOVE,
            )
        )

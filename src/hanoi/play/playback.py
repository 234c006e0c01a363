"""Decides when the next move is due while a game plays by itself, and handles the speed slider.

A speed is a multiple of the normal speed, so at speed 2 a move takes 250 ms instead of 500. The
slider can rest only at certain speeds, its stops. Beware that `settings.speed` and `--speed` are
not multiples, but milliseconds per move.

The numbers are Fractions, since a solution can have 2^64 - 1 moves, which floats cannot count.
"""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import lru_cache

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.play.settings import MOST_MILLISECONDS_A_MOVE, NORMAL_MILLISECONDS_A_MOVE, Settings
from hanoi.play.timeline import Timeline

_USUAL_SPEEDS = ("0.5", "0.75", "1", "1.5", "2", "3", "5")  # The slider always has these stops.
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
    def speed(self) -> Fraction:
        """Return the speed that the user chose, limited to the fastest stop for this puzzle."""
        chosen_milliseconds = self._settings.speed
        return min(NORMAL_MILLISECONDS_A_MOVE / chosen_milliseconds, self.speeds[-1])

    @property
    def milliseconds_per_move(self) -> Fraction:
        return _milliseconds_at(self.speed)

    @property
    def speed_stop(self) -> int:
        """Return the index in `speeds` of the present speed, or else of the next faster one."""
        return bisect_left(self.speeds, self.speed)

    def set_speed_stop(self, stop: int) -> None:
        speed = self.speeds[max(0, min(stop, len(self.speeds) - 1))]
        self._settings.speed = _milliseconds_at(speed)

    def slower(self) -> None:
        self.set_speed_stop(self.speed_stop - 1)

    def faster(self) -> None:
        """Go to the first stop above the present speed, which may itself lie between two stops."""
        self.set_speed_stop(bisect_right(self.speeds, self.speed))


@lru_cache(maxsize=8)
def speeds_for(moves: int) -> tuple[Fraction, ...]:
    """Return the slider's speeds for a solution with this many moves, slowest first.

    A long solution gets more stops (50, 500 and so on), until it can be played in half a minute.
    """
    speeds = [Fraction(speed) for speed in _USUAL_SPEEDS]
    while moves * _milliseconds_at(speeds[-1]) > _MAX_SOLUTION_MILLISECONDS:
        speeds.append(speeds[-1] * 10)
    return tuple(speeds)


def _milliseconds_at(speed: Fraction) -> Fraction:
    return NORMAL_MILLISECONDS_A_MOVE / speed


def check_speed(milliseconds_per_move: Fraction, moves: int) -> None:
    """Raise HanoiError if `--speed` is outside the slider's range for this many moves."""
    fastest = _milliseconds_at(speeds_for(moves)[-1])
    if not fastest <= milliseconds_per_move <= MOST_MILLISECONDS_A_MOVE:
        raise HanoiError(
            Message(
                "For this puzzle the speed must be from {fastest:g} to {slowest:d} ms a move",
                fastest=float(fastest),
                slowest=MOST_MILLISECONDS_A_MOVE,
            )
        )

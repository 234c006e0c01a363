"""Playing the moves that lie ahead, at the user's speed.

A speed is the milliseconds that a move takes. It is a Fraction, since floats cannot count to 2^64.
"""

from fractions import Fraction
from functools import lru_cache

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message
from hanoi.play.settings import NORMAL_SPEED, SLOWEST_SPEED, Settings
from hanoi.play.timeline import Timeline

MULTIPLES = ("0.5", "0.75", "1", "1.5", "2", "3", "5")  # Of the normal speed.
LONGEST_FASTEST_DEMO = 30_000  # Milliseconds.


class Playback:
    """Owns whether a timeline is playing, and when its next move is due."""

    def __init__(self, timeline: Timeline, settings: Settings) -> None:
        self.playing = False
        self._timeline = timeline
        self._settings = settings
        self._part_of_next_move = Fraction(0)

    def start(self) -> None:
        self.playing = True
        # Wait a quarter of a step, so that the start position is seen.
        self._part_of_next_move = Fraction(3, 4)

    def stop(self) -> None:
        self.playing = False

    def advance(self, seconds: float) -> int:
        """Let time pass, and return how many moves fell due in it."""
        if not self.playing:
            return 0
        moves = self._part_of_next_move + Fraction(seconds) * 1000 / self.speed
        whole_moves, self._part_of_next_move = divmod(moves, 1)
        return whole_moves

    @property
    def speeds(self) -> tuple[Fraction, ...]:
        """The stops of the speed slider for this puzzle, slowest first."""
        timeline = self._timeline
        return speeds_for(timeline.minimum if timeline.knows_distances else 0)

    @property
    def speed(self) -> Fraction:
        """The user's speed, or this puzzle's fastest if the user's is beyond it."""
        return max(self._settings.speed, self.speeds[-1])

    @property
    def multiple(self) -> Fraction:
        """How many times the normal speed it is."""
        return NORMAL_SPEED / self.speed

    @property
    def speed_stop(self) -> int:
        """The index of the present speed among `speeds`, or of the next faster one."""
        speed = self.speed
        return len([stop for stop in self.speeds if stop > speed])

    def set_speed_stop(self, stop: int) -> None:
        self._settings.speed = self.speeds[max(0, min(stop, len(self.speeds) - 1))]

    def slower(self) -> None:
        self.set_speed_stop(self.speed_stop - 1)

    def faster(self) -> None:
        is_on_a_stop = self.speed in self.speeds  # A flag can set a speed between two.
        self.set_speed_stop(self.speed_stop + 1 if is_on_a_stop else self.speed_stop)


@lru_cache(maxsize=8)
def speeds_for(moves: int) -> tuple[Fraction, ...]:
    """From 1000 ms down to 100, and then by tenths until `moves` take half a minute or less."""
    stops = [NORMAL_SPEED / Fraction(multiple) for multiple in MULTIPLES]
    while moves * stops[-1] > LONGEST_FASTEST_DEMO:
        stops.append(stops[-1] / 10)
    return tuple(stops)


def check_speed(speed: Fraction, moves: int) -> None:
    """Raises HanoiError if the slider for a solution of `moves` moves does not reach `speed`."""
    fastest = speeds_for(moves)[-1]
    if not fastest <= speed <= SLOWEST_SPEED:
        raise HanoiError(
            Message(
                "For this puzzle the speed must be from {fastest:g} to {slowest:d} ms a move",
                fastest=float(fastest),
                slowest=SLOWEST_SPEED,
            )
        )

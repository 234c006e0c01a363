"""Animation only follows the game: a disk flies from where it is drawn to where it belongs."""

from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from hanoi.ui.board.geometry import Stage
from hanoi.ui.toolkit.drawing.layout import Point

HAND_SECONDS = 0.42
SLIDE_SECONDS = 0.16  # Straight up or down one rod.
BLOCK_SECONDS = 0.8
SHAKE_SECONDS, SHAKE_REACH, SHAKE_SWINGS = 0.4, 10, 7
SETTLE_SHARE, SETTLE_HEIGHT = 0.2, 0.11  # Of a flight's time, and of a disk's thickness.
ARCH_SHARE, HIGHEST_ARCH = 0.1, 36  # Of the distance flown.


class Legs(NamedTuple):
    """The lengths of a flight's three parts, which share out its time."""

    up: float
    over: float
    down: float


@dataclass
class Flight:
    """Up to the `lane`, over in an arch, down, and a small bounce."""

    start: Point
    end: Point
    lane: float
    arch: float
    bounce: float
    legs: Legs
    seconds: float
    elapsed: float = 0.0  # Below zero, it has yet to begin.

    def place(self) -> Point:
        travel_time = self.seconds * (1 - SETTLE_SHARE if self.bounce else 1)
        if self.elapsed >= travel_time:
            settled = (self.elapsed - travel_time) / (self.seconds * SETTLE_SHARE)
            return self.end[0], self.end[1] - self.bounce * sin(pi * settled)
        return self._place_along(_ease(max(0, self.elapsed) / travel_time) * sum(self.legs))

    def _place_along(self, gone: float) -> Point:
        (x, y), (end_x, end_y), (up, over, down) = self.start, self.end, self.legs
        top = min(y, self.lane)
        if gone < up:
            return x, y + (top - y) * gone / up
        if gone < up + over:
            share = (gone - up) / over
            height = top + (self.lane - top) * share - self.arch * sin(pi * share) ** 0.7
            return x + (end_x - x) * (share + _ease(share)) / 2, height
        top = self.lane if over else y
        return end_x, top + (end_y - top) * ((gone - up - over) / down if down else 1)


def _ease(share: float) -> float:
    """From 0 to 1, slowly at both ends."""
    return (1 - cos(pi * share)) / 2


def _flight(start: Point, end: Point, stage: Stage, seconds: float) -> Flight:
    over, lands = abs(end[0] - start[0]), end[1] > stage.lane
    bounce = stage.pitch * SETTLE_HEIGHT if lands else 0
    if not over:
        legs = Legs(0, 0, abs(end[1] - start[1]))
        return Flight(start, end, stage.lane, 0, bounce, legs, min(seconds, SLIDE_SECONDS))
    legs = Legs(max(0, start[1] - stage.lane), over, abs(end[1] - stage.lane))
    return Flight(
        start, end, stage.lane, min(over * ARCH_SHARE, HIGHEST_ARCH), bounce, legs, seconds
    )


class Motion:
    """Owns where each disk is drawn: its target, its flight there, and any shaking."""

    def __init__(self) -> None:
        self.stage: Stage | None = None  # The one that the targets are on.
        self._targets: dict[int, Point] = {}
        self._flights: dict[int, Flight] = {}
        self._shakes: dict[int | str, float] = {}  # Seconds left, by disk or by peg.
        self._next_seconds = HAND_SECONDS
        self._next_block = 0
        self._next_delays: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._flights or self._shakes)

    @property
    def carrying(self) -> bool:
        """Whether a block is in the air, or about to be."""
        in_the_air = any(flight.seconds == BLOCK_SECONDS for flight in self._flights.values())
        return in_the_air or self._next_block > 0

    def place(self, disk: int) -> Point:
        x, y = self._unshaken_place(disk)
        return x + self.wobble(disk), y

    def is_flying(self, disk: int) -> bool:
        return disk in self._flights

    def wobble(self, thing: int | str) -> float:
        """How far to the side a shaking disk or peg is."""
        if thing not in self._shakes:
            return 0
        left = self._shakes[thing] / SHAKE_SECONDS
        return SHAKE_REACH * left * sin(left * SHAKE_SWINGS * pi)

    def snap(self) -> None:
        """Show the next position without flying to it."""
        self.stage = None

    def pace(self, seconds: float, *, block: int = 0) -> None:
        """How long the next flights take, and how many of the smallest disks fly as one."""
        self._next_seconds = seconds
        self._next_block = block if seconds else 0

    def hold_back(self, disk: int, seconds: float) -> None:
        """Let the next flight of `disk` begin that much later."""
        self._next_delays[disk] = seconds

    def shake(self, thing: int | str) -> None:
        self._shakes[thing] = SHAKE_SECONDS

    def advance(self, seconds: float) -> None:
        for flight in self._flights.values():
            flight.elapsed += seconds
        self._flights = {d: f for d, f in self._flights.items() if f.elapsed < f.seconds}
        self._shakes = {t: left - seconds for t, left in self._shakes.items() if left > seconds}

    def follow(
        self, stage: Stage, targets: dict[int, Point], dragged: range, block: int, *, still: bool
    ) -> None:
        """Start a flight for each disk whose target has changed. The `dragged` ones need none.

        The smallest `block` disks always fly as one.
        """
        block = self._next_block or block
        if stage != self.stage or still or not self._next_seconds:
            self._flights.clear()
        else:
            for disk, target in targets.items():
                if target != self._targets[disk]:
                    start = self._unshaken_place(disk)
                    self._flights[disk] = _flight(start, target, stage, self._next_seconds)
                    self._flights[disk].elapsed = -self._next_delays.get(disk, 0)
            if block > 1 and block in self._flights and targets[block] != self._targets[block]:
                self._fly_in_formation(stage, block)
        for disk in dragged:
            self._flights.pop(disk, None)
        self._next_delays.clear()
        self.stage, self._targets = stage, targets
        self._next_seconds, self._next_block = HAND_SECONDS, 0

    def _fly_in_formation(self, stage: Stage, block: int) -> None:
        """Make disks 1 to `block` keep time. A block too tall for the sky squeezes together."""
        lowest = self._flights[block]
        gap = max(0, min(stage.pitch, (stage.lane - stage.area.y) / block))
        for disk in self._flights.keys() & range(1, block + 1):
            flight = self._flights[disk]
            flight.lane, flight.arch = stage.lane - gap * (block - disk), 0
            flight.legs, flight.seconds, flight.bounce = lowest.legs, lowest.seconds, lowest.bounce

    def _unshaken_place(self, disk: int) -> Point:
        return self._flights[disk].place() if disk in self._flights else self._targets[disk]

"""Animation only follows the game: a disk flies from where it is drawn to where it belongs."""

from math import cos, pi, sin

from hanoi.ui.board.geometry import Stage
from hanoi.ui.drawing.layout import Point

HAND_SECONDS = 0.36
SLIDE_SECONDS = 0.14
SHAKE_SECONDS = 0.4
BLOCK_SECONDS = 0.9


class _Flight:
    """Up to the lane, over in an arch, and down."""

    def __init__(self, start: Point, end: Point, stage: Stage, seconds: float) -> None:
        self.start, self.end, self.lane = start, end, stage.lane
        self.elapsed = 0.0
        if over := abs(end[0] - start[0]):
            headroom = stage.lane - stage.pitch / 2 - stage.ceiling + 10
            self.arch, self.seconds = max(0, min(over * 0.1, 36, headroom)), seconds
            # The lengths that share out the time.
            self.legs = (max(0, start[1] - stage.lane), over, abs(end[1] - stage.lane))
        else:
            self.arch, self.seconds = 0, min(seconds, SLIDE_SECONDS)
            self.legs = (0, 0, abs(end[1] - start[1]))

    def point(self) -> Point:
        (x, y), (end_x, end_y), (up, over, down) = self.start, self.end, self.legs
        gone = (1 - cos(pi * self.elapsed / self.seconds)) / 2 * (up + over + down)
        top = min(y, self.lane)
        if gone < up:
            return x, y + (top - y) * gone / up
        if gone < up + over:
            share = (gone - up) / over
            across = (share + (1 - cos(pi * share)) / 2) / 2
            height = top + (self.lane - top) * share - self.arch * sin(pi * share) ** 0.7
            return x + (end_x - x) * across, height
        top = self.lane if over else y
        return end_x, top + (end_y - top) * ((gone - up - over) / down if down else 1)


class Motion:
    def __init__(self) -> None:
        self._stage: Stage | None = None
        self._targets: dict[int, Point] = {}
        self._flights: dict[int, _Flight] = {}
        self._shakes: dict[int | str, float] = {}
        self._seconds = HAND_SECONDS
        self._block = 0

    @property
    def busy(self) -> bool:
        return bool(self._flights or self._shakes)

    @property
    def carrying(self) -> bool:
        """Whether a block is in the air, or about to be."""
        return bool(self._block) or any(f.seconds == BLOCK_SECONDS for f in self._flights.values())

    def snap(self) -> None:
        """Show the next position without flying to it."""
        self._stage = None

    def pace(self, seconds: float, *, block: int = 0) -> None:
        """How long the next flights take, and how many of the smallest disks fly as one."""
        self._seconds, self._block = seconds, block if seconds else 0

    def shake(self, thing: int | str) -> None:
        self._shakes[thing] = SHAKE_SECONDS

    def advance(self, seconds: float) -> None:
        for flight in self._flights.values():
            flight.elapsed += seconds
        self._flights = {d: f for d, f in self._flights.items() if f.elapsed < f.seconds}
        self._shakes = {t: left - seconds for t, left in self._shakes.items() if left > seconds}

    def follow(self, stage: Stage, targets: dict[int, Point], dragged: int, *, still: bool) -> None:
        if stage != self._stage or still or not self._seconds:
            self._flights.clear()
        else:
            for disk, target in targets.items():
                if target != self._targets[disk]:
                    self._flights[disk] = _Flight(self.place(disk), target, stage, self._seconds)
            if self._block in self._flights:
                self._fly_in_formation(stage, self._flights[self._block])
        self._flights.pop(dragged, None)
        self._block = 0
        self._stage, self._targets, self._seconds = stage, targets, HAND_SECONDS

    def _fly_in_formation(self, stage: Stage, lowest: _Flight) -> None:
        # A block too tall for the sky squeezes together on the way over.
        gap = min(stage.pitch, (stage.lane - stage.area.y - stage.pitch / 2) / self._block)
        for disk in self._flights.keys() & range(1, self._block + 1):
            flight = self._flights[disk]
            flight.lane, flight.arch = stage.lane - gap * (self._block - disk), 0
            flight.legs, flight.seconds = lowest.legs, lowest.seconds

    def place(self, disk: int) -> Point:
        return self._flights[disk].point() if disk in self._flights else self._targets[disk]

    def flying(self, disk: int) -> bool:
        return disk in self._flights

    def wobble(self, thing: int | str) -> float:
        """How far to the side a shaking disk or peg is."""
        left = self._shakes.get(thing, 0) / SHAKE_SECONDS
        return 10 * left * sin(left * 7 * pi)

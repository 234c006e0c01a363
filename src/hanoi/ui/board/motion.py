"""Animates the disks. Each disk flies from where it is drawn to where it now belongs, its target.

The game never waits for an animation: a move is made at once, and the picture catches up.
Disks are numbered from 1, the smallest. A "block" is a stack of the smallest disks that moves as
one piece. `geometry` holds the measurements of the board. As on the screen, y grows downwards.
"""

from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing.layout import Point

PLAYER_MOVE_SECONDS = 0.42  # A move that the player makes takes this long.
SLIDE_SECONDS = 0.16  # Sliding straight up or down one rod takes at most this long.
BLOCK_SECONDS = 0.8
SHAKE_SECONDS = 0.4
SHAKE_DISTANCE = 10
SHAKE_SWINGS = 7
BOUNCE_TIME_SHARE = 0.2  # The bounce at the end takes this fraction of a flight's time.
BOUNCE_HEIGHT_SHARE = 0.11  # The bounce is as high as this fraction of a disk's thickness.
ARCH_SHARE = 0.1  # A flight arches upwards by this fraction of the distance between the rods.
MAX_ARCH_HEIGHT = 36
ARCH_EXPONENT = 0.7  # An exponent below 1 makes the arch steeper at its ends.


class FlightDistances(NamedTuple):
    """The lengths of the three parts of a flight. A longer part gets more of the time."""

    up: float
    across: float
    down: float


@dataclass
class Flight:
    """The path of one disk: up its rod, across in an arch, down the other rod, and a bounce."""

    start: Point
    end: Point
    crossing_y: float  # The disk crosses between the rods at this y, just above their tops.
    arch_height: float
    bounce_height: float
    distances: FlightDistances
    seconds: float
    elapsed: float = 0.0  # This is negative while the flight waits to begin.

    def centre(self) -> Point:
        """Return where the disk is now."""
        travel_seconds = self.seconds
        if self.bounce_height:
            travel_seconds *= 1 - BOUNCE_TIME_SHARE
        if self.elapsed < travel_seconds:
            progress = _ease(max(0, self.elapsed) / travel_seconds)
            return self._point_after(progress * sum(self.distances))
        bounce_seconds = self.seconds * BOUNCE_TIME_SHARE
        bounce_progress = (self.elapsed - travel_seconds) / bounce_seconds
        x, y = self.end
        return x, y - self.bounce_height * sin(pi * bounce_progress)

    def _point_after(self, distance: float) -> Point:
        """Return the point that lies this far along the path."""
        start_x, start_y = self.start
        end_x, end_y = self.end
        up, across, down = self.distances
        lifted_y = min(start_y, self.crossing_y)
        if distance < up:
            return start_x, start_y + (lifted_y - start_y) * distance / up
        if distance < up + across:
            progress = (distance - up) / across
            half_eased = (progress + _ease(progress)) / 2  # This rounds the path's corners.
            arch = self.arch_height * sin(pi * progress) ** ARCH_EXPONENT
            x = _between(start_x, end_x, half_eased)
            y = _between(lifted_y, self.crossing_y, progress) - arch
            return x, y
        top_y = self.crossing_y if across else start_y
        progress = (distance - up - across) / down if down else 1
        return end_x, _between(top_y, end_y, progress)


def _between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def _ease(progress: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts and ends slowly."""
    return (1 - cos(pi * progress)) / 2


def _plan_flight(start: Point, end: Point, geometry: BoardGeometry, seconds: float) -> Flight:
    crossing_y = geometry.crossing_y
    start_x, start_y = start
    end_x, end_y = end
    across = abs(end_x - start_x)
    if across:
        up = max(0, start_y - crossing_y)
        distances = FlightDistances(up, across, abs(end_y - crossing_y))
    else:  # The disk only slides along its own rod.
        distances = FlightDistances(0, 0, abs(end_y - start_y))
        seconds = min(seconds, SLIDE_SECONDS)
    arch_height = min(across * ARCH_SHARE, MAX_ARCH_HEIGHT)
    lands_on_a_rod = end_y > crossing_y
    bounce_height = geometry.disk_thickness * BOUNCE_HEIGHT_SHARE if lands_on_a_rod else 0
    return Flight(start, end, crossing_y, arch_height, bounce_height, distances, seconds)


class Motion:
    """Keeps track of where each disk is drawn, while disks fly and while disks or pegs shake."""

    def __init__(self) -> None:
        # The targets were worked out for these measurements.
        self.geometry: BoardGeometry | None = None
        self._targets: dict[int, Point] = {}
        self._flights: dict[int, Flight] = {}
        self._shake_seconds_left: dict[int | str, float] = {}  # A key is a disk or a peg's letter.
        # These three apply to the flights that the next call of `follow` starts.
        self._next_seconds = PLAYER_MOVE_SECONDS
        self._next_block = 0
        self._next_delays: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        """Whether anything is flying or shaking."""
        return bool(self._flights or self._shake_seconds_left)

    @property
    def is_moving_a_block(self) -> bool:
        """Whether a block is flying, or is about to fly."""
        # Only the flights of a block take BLOCK_SECONDS, so they are recognised by their duration.
        is_flying = any(flight.seconds == BLOCK_SECONDS for flight in self._flights.values())
        return is_flying or self._next_block > 0

    def place(self, disk: int) -> Point:
        """Return the point at which the centre of the disk is drawn now."""
        x, y = self._centre_without_shaking(disk)
        return x + self.shake_offset(disk), y

    def is_flying(self, disk: int) -> bool:
        return disk in self._flights

    def shake_offset(self, disk_or_peg: int | str) -> float:
        """Return how far shaking has shifted the disk or the peg sideways."""
        if disk_or_peg not in self._shake_seconds_left:
            return 0
        share_left = self._shake_seconds_left[disk_or_peg] / SHAKE_SECONDS
        amplitude = SHAKE_DISTANCE * share_left  # The swings die away as the time runs out.
        return amplitude * sin(share_left * SHAKE_SWINGS * pi)

    def skip_next_flights(self) -> None:
        """Make the disks jump to their next targets instead of flying there."""
        self.geometry = None  # `follow` starts no flights when it finds the measurements changed.

    def pace(self, seconds: float, *, block_size: int = 0) -> None:
        """Set how long the next flights take, and how many disks fly together as a block."""
        self._next_seconds = seconds
        self._next_block = block_size if seconds else 0

    def delay_next_flight(self, disk: int, seconds: float) -> None:
        """Delay the start of the disk's next flight."""
        self._next_delays[disk] = seconds

    def shake(self, disk_or_peg: int | str) -> None:
        self._shake_seconds_left[disk_or_peg] = SHAKE_SECONDS

    def advance(self, seconds: float) -> None:
        """Let time pass, and forget the flights and the shakes that have ended."""
        for disk, flight in list(self._flights.items()):
            flight.elapsed += seconds
            if flight.elapsed >= flight.seconds:
                del self._flights[disk]
        self._shake_seconds_left = {
            disk_or_peg: left - seconds
            for disk_or_peg, left in self._shake_seconds_left.items()
            if left > seconds
        }

    def follow(
        self,
        geometry: BoardGeometry,
        targets: dict[int, Point],
        dragged: range,
        block_size: int,
        *,
        still: bool,
    ) -> None:
        """Set the disks' targets, and start a flight for each disk whose target has changed.

        The `dragged` disks follow the pointer without flying. The smallest `block_size` disks fly
        together. If `still` is true, or the board's measurements have changed, no disk flies.
        A block that was set with `pace` takes precedence over `block_size`.
        """
        is_instant = self._next_seconds == 0
        if geometry != self.geometry or still or is_instant:
            self._flights.clear()
        else:
            self._start_flights(geometry, targets, self._next_block or block_size)
        for disk in dragged:
            self._flights.pop(disk, None)
        self.geometry = geometry
        self._targets = targets
        self._next_seconds = PLAYER_MOVE_SECONDS
        self._next_block = 0
        self._next_delays.clear()

    def _start_flights(
        self, geometry: BoardGeometry, targets: dict[int, Point], block_size: int
    ) -> None:
        moved = [disk for disk, target in targets.items() if target != self._targets[disk]]
        for disk in moved:
            start = self._centre_without_shaking(disk)
            flight = _plan_flight(start, targets[disk], geometry, self._next_seconds)
            flight.elapsed = -self._next_delays.get(disk, 0)
            self._flights[disk] = flight
        largest_disk_of_block = block_size
        if block_size > 1 and largest_disk_of_block in moved:
            self._keep_block_together(geometry, block_size)

    def _keep_block_together(self, geometry: BoardGeometry, block_size: int) -> None:
        """Give disks 1 to `block_size` the timing of the largest one, and stack their paths.

        If there is too little room above the rods, the disks overlap while they cross.
        """
        largest = self._flights[block_size]
        room_above = geometry.crossing_y - geometry.area.y
        height_per_disk = max(0, min(geometry.disk_thickness, room_above / block_size))
        for disk, flight in self._flights.items():
            if disk > block_size:
                continue
            disks_below = block_size - disk
            flight.crossing_y = geometry.crossing_y - height_per_disk * disks_below
            flight.arch_height = 0
            flight.distances = largest.distances
            flight.seconds = largest.seconds
            flight.bounce_height = largest.bounce_height

    def _centre_without_shaking(self, disk: int) -> Point:
        if disk in self._flights:
            return self._flights[disk].centre()
        return self._targets[disk]

"""Works out the path along which a disk flies from one point of the board to another.

A disk goes up its rod, across in an arch, and down the other rod, where it bounces once. `Motion`
makes a `Flight` with `plan_flight`, and then asks for its `centre` in each frame. As on the screen,
y grows downwards.
"""

from dataclasses import dataclass
from math import cos, pi, sin
from typing import NamedTuple

from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing.layout import Point

SLIDE_SECONDS = 0.16  # Sliding straight up or down one rod takes at most this long.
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
    start: Point
    end: Point
    crossing_y: float  # The disk crosses between the rods at this y, just above their tops.
    arch_height: float
    bounce_height: float
    distances: FlightDistances
    seconds: float
    elapsed: float = 0.0  # This is negative while the flight waits to begin.
    is_part_of_a_block: bool = False  # A block is a stack of disks that flies as one piece.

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
        lifted_y = min(start_y, self.crossing_y)  # A disk that starts above the rods need not rise.
        if distance < up:  # The disk is on its way up.
            return start_x, start_y + (lifted_y - start_y) * distance / up
        if distance < up + across:  # The disk is crossing to the other rod.
            progress = (distance - up) / across
            half_eased = (progress + _ease(progress)) / 2  # This rounds the path's corners.
            arch = self.arch_height * sin(pi * progress) ** ARCH_EXPONENT
            x = _between(start_x, end_x, half_eased)
            y = _between(lifted_y, self.crossing_y, progress) - arch
            return x, y
        # The disk is on its way down, or is only sliding along its own rod.
        top_y = self.crossing_y if across else start_y
        progress = (distance - up - across) / down if down else 1
        return end_x, _between(top_y, end_y, progress)


def _between(start: float, end: float, progress: float) -> float:
    return start + (end - start) * progress


def _ease(progress: float) -> float:
    """Map progress from 0 to 1 onto a curve that starts and ends slowly."""
    return (1 - cos(pi * progress)) / 2


def plan_flight(start: Point, end: Point, geometry: BoardGeometry, seconds: float) -> Flight:
    crossing_y = geometry.crossing_y
    start_x, start_y = start
    end_x, end_y = end
    across = abs(end_x - start_x)
    if across:
        up = max(0, start_y - crossing_y)
        distances = FlightDistances(up, across, abs(end_y - crossing_y))
    else:  # The disk only slides along its own rod.
        distances = FlightDistances(up=0, across=0, down=abs(end_y - start_y))
        seconds = min(seconds, SLIDE_SECONDS)
    arch_height = min(across * ARCH_SHARE, MAX_ARCH_HEIGHT)
    lands_on_a_rod = end_y > crossing_y  # A disk that is being lifted ends above the rods.
    bounce_height = geometry.disk_thickness * BOUNCE_HEIGHT_SHARE if lands_on_a_rod else 0
    return Flight(start, end, crossing_y, arch_height, bounce_height, distances, seconds)

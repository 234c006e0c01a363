"""Keeps track of where each disk is drawn, while disks fly and while disks or pegs shake.

The game never waits for an animation: a move is made at once, and the picture catches up. In each
frame, `BoardView` tells `follow` where every disk belongs, which is called its target. A disk whose
target has changed starts to fly there, and `centre_of` returns where it is now.

Before that call, `pace`, `delay_next_flight` and `skip_next_flights` may say how the disks should
fly. What they say applies to one call of `follow`, and is then forgotten.

Disks are numbered from 1, the smallest. A "block" is a stack of the smallest disks that flies as
one piece. Some levels have a block throughout, and `follow` is given its size. A single jump over
many moves, as by Step Over, can also carry a block, and `pace` is given the size of that one.
"""

from dataclasses import dataclass, field
from math import pi, sin

from hanoi.ui.board.flight import Flight, plan_flight
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.toolkit.drawing.layout import Point

PLAYER_MOVE_SECONDS = 0.42  # A move that the player makes takes this long.
BLOCK_SECONDS = 0.8
SHAKE_SECONDS = 0.4
SHAKE_DISTANCE = 10
SHAKE_SWINGS = 7


@dataclass
class _NextFlights:
    """Holds the options for the flights that the next call of `Motion.follow` starts."""

    seconds: float = PLAYER_MOVE_SECONDS
    jump_block_size: int = 0  # This is 0 unless a jump carries a block.
    delay_of_disk: dict[int, float] = field(default_factory=dict)
    are_skipped: bool = False


class Motion:
    def __init__(self) -> None:
        # These are the board's measurements at the last call of `follow`.
        self.geometry: BoardGeometry | None = None
        self._targets: dict[int, Point] = {}
        self._flights: dict[int, Flight] = {}
        self._shake_seconds_left: dict[int | str, float] = {}  # A key is a disk or a peg's letter.
        self._next = _NextFlights()

    @property
    def busy(self) -> bool:
        """Whether anything is flying or shaking."""
        return bool(self._flights or self._shake_seconds_left)

    @property
    def is_moving_a_block(self) -> bool:
        """Whether a block that a jump carries is flying, or is about to fly."""
        is_flying = any(flight.is_of_a_jump_block for flight in self._flights.values())
        return is_flying or self._next.jump_block_size > 0

    def centre_of(self, disk: int) -> Point:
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
        self._next.are_skipped = True

    def pace(self, seconds: float, *, block_size: int = 0) -> None:
        """Set how long the next flights take, and how many disks fly together as a block."""
        self._next.seconds = seconds
        self._next.jump_block_size = block_size if seconds else 0  # Nothing flies in no time.

    def delay_next_flight(self, disk: int, seconds: float) -> None:
        self._next.delay_of_disk[disk] = seconds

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

        The `dragged` disks follow the pointer without flying. `block_size` is the size of the
        level's block, or 1. If `still` is true, the user wants no animation.
        """
        is_instant = self._next.are_skipped or self._next.seconds == 0
        is_resized = geometry != self.geometry
        if still or is_instant or is_resized:
            self._flights.clear()  # A disk without a flight is drawn at its target.
        else:
            self._start_flights(geometry, targets, self._next.jump_block_size or block_size)
        for disk in dragged:
            self._flights.pop(disk, None)
        self.geometry = geometry
        self._targets = targets
        self._next = _NextFlights()

    def _start_flights(
        self, geometry: BoardGeometry, targets: dict[int, Point], block_size: int
    ) -> None:
        moved = [disk for disk, target in targets.items() if target != self._targets[disk]]
        for disk in moved:
            start = self._centre_without_shaking(disk)
            flight = plan_flight(start, targets[disk], geometry, self._next.seconds)
            # A flight waits at its start while its elapsed time is negative.
            flight.elapsed = -self._next.delay_of_disk.get(disk, 0)
            flight.is_of_a_jump_block = self._next.jump_block_size > 0
            self._flights[disk] = flight
        largest_disk_of_block = block_size
        if block_size > 1 and largest_disk_of_block in moved:
            self._keep_block_together(geometry, block_size)

    def _keep_block_together(self, geometry: BoardGeometry, block_size: int) -> None:
        """Give disks 1 to `block_size` the timing of the largest one, and stack their paths.

        The largest crosses between the rods at the usual height, `crossing_y`, and each smaller
        disk crosses one thickness higher. If there is too little room for that, they overlap.
        """
        largest = self._flights[block_size]
        room_above = geometry.crossing_y - geometry.area.y
        height_per_disk = max(0, min(geometry.disk_thickness, room_above / block_size))
        for disk, flight in self._flights.items():
            if disk > block_size:
                continue
            disks_below = block_size - disk
            flight.crossing_y = geometry.crossing_y - height_per_disk * disks_below
            flight.arch_height = 0  # The block crosses in a straight line.
            flight.distances = largest.distances
            flight.seconds = largest.seconds
            flight.bounce_height = largest.bounce_height

    def _centre_without_shaking(self, disk: int) -> Point:
        if disk in self._flights:
            return self._flights[disk].centre()
        return self._targets[disk]

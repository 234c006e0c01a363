"""Keeps track of where each disk is drawn, while disks fly and while disks or pegs shake.

The game never waits for an animation: a move is made at once, and the picture catches up. In each
frame, `BoardView` tells `set_targets` where every disk belongs, which is called its target. A disk
whose target has changed starts to fly there, and `centre_of` returns where it is now.

Before that call, the game may change `next_flight_options` to say how the disks should fly. They
apply to one call of `set_targets`, which then restores the defaults.

Disks are numbered from 1, the smallest. A "block" is a stack of the smallest disks that flies as
one piece, as when the debugger's Step Over moves a whole tower at once.
"""

from collections.abc import Collection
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
class FlightOptions:
    seconds: float = PLAYER_MOVE_SECONDS
    block_size: int = 0  # The disks from 1 up to this one fly as a block.
    delay_of_disk: dict[int, float] = field(default_factory=dict)
    are_skipped: bool = False  # If this is true, the disks appear at their targets at once.


class Motion:
    def __init__(self) -> None:
        # These are the board's measurements at the last call of `set_targets`.
        self.geometry: BoardGeometry | None = None
        self.next_flight_options = FlightOptions()
        self._targets: dict[int, Point] = {}
        self._flights: dict[int, Flight] = {}
        self._shake_seconds_left: dict[int | str, float] = {}  # A key is a disk or a peg's letter.

    @property
    def busy(self) -> bool:
        """Whether anything is flying or shaking."""
        return bool(self._flights or self._shake_seconds_left)

    @property
    def is_moving_a_block(self) -> bool:
        """Whether a block is flying, or is about to fly."""
        is_flying = any(flight.is_part_of_a_block for flight in self._flights.values())
        return is_flying or self.next_flight_options.block_size > 0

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

    def skip_next_flights(self) -> None:
        """Make the next call of `set_targets` put the disks at their targets at once."""
        self.next_flight_options.are_skipped = True

    def set_targets(
        self, geometry: BoardGeometry, targets: dict[int, Point], dragged: Collection[int]
    ) -> None:
        """Start a flight for each disk whose target has changed, unless it is being `dragged`."""
        options = self.next_flight_options
        is_resized = geometry != self.geometry
        if options.are_skipped or options.seconds == 0 or is_resized:
            self._flights.clear()  # A disk without a flight is drawn at its target.
        else:
            self._start_flights(geometry, targets, options)
        for disk in dragged:
            self._flights.pop(disk, None)
        self.geometry = geometry
        self._targets = targets
        self.next_flight_options = FlightOptions()

    def _start_flights(
        self, geometry: BoardGeometry, targets: dict[int, Point], options: FlightOptions
    ) -> None:
        moved = [disk for disk, target in targets.items() if target != self._targets[disk]]
        for disk in moved:
            start = self._centre_without_shaking(disk)
            flight = plan_flight(start, targets[disk], geometry, options.seconds)
            # A flight waits at its start while its elapsed time is negative.
            flight.elapsed = -options.delay_of_disk.get(disk, 0)
            flight.is_part_of_a_block = disk <= options.block_size
            self._flights[disk] = flight
        has_block_moved = options.block_size in moved  # Its size is also its largest disk's number.
        if options.block_size > 1 and has_block_moved:
            self._keep_block_together(geometry, options.block_size)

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
            flight.distances = largest.distances  # All the disks now turn at the same moments.
            flight.seconds = largest.seconds
            flight.bounce_height = largest.bounce_height

    def _centre_without_shaking(self, disk: int) -> Point:
        if disk in self._flights:
            return self._flights[disk].centre()
        return self._targets[disk]

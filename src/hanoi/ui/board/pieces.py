"""Draws single pieces of the board, such as a disk, a rod or an outline.

The argument `geometry` holds the measurements of the board. Disks are numbered from 1, the
smallest, and all are equally thick. A disk's top is drawn as an ellipse, and the disk's `depth` is
half the height of that ellipse.
"""

from collections.abc import Sequence

from hanoi.ui.board import solids
from hanoi.ui.board.geometry import BoardGeometry
from hanoi.ui.board.solids import Cylinder
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.drawing.styles import HEADING, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on

MIN_THICKNESS_FOR_DETAILS = 13
# The size of a disk's number is a fraction of the disk's thickness, within limits.
NUMBER_SHARE = 0.5
SMALLEST_NUMBER = 12
LARGEST_NUMBER = 25
# The radius of a check mark's circle is also a fraction of the thickness, up to a limit.
CHECK_MARK_SHARE = 0.36
LARGEST_CHECK_MARK = 11
# The mark's distance from the middle of the disk, and its icon's size, are multiples of the radius.
CHECK_MARK_OFFSET = 3.5
CHECK_MARK_ICON = 1.4
# The mark lies below the disk's centre by this fraction of the disk's depth. That is less than 1,
# because a disk's side curves up towards its ends.
CHECK_MARK_DROP = 0.85
HOLE_TO_ROD_WIDTH = 1.45
GHOST_LINE_WIDTH = 2
TAG_WIDTH = 28
TAG_HEIGHT = 20
TAG_GAP = 8


def are_disks_thick(geometry: BoardGeometry) -> bool:
    """Return whether the disks are thick enough for details: numbers, marks, rings, shadows."""
    return geometry.disk_thickness >= MIN_THICKNESS_FOR_DETAILS


def draw_disk(
    canvas: Canvas, geometry: BoardGeometry, disk: int, centre: Point, opacity: float = 1
) -> None:
    colour = canvas.theme.disk(disk, geometry.disks)
    shape = geometry.shape(disk)
    hole_width = canvas.px(geometry.rod_width * HOLE_TO_ROD_WIDTH)
    sprite = solids.disk(_cylinder(canvas, geometry, disk), hole_width, colour)
    if opacity < 1:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * opacity))
    canvas.sprite(sprite, centre)
    if are_disks_thick(geometry) and opacity == 1:
        size = min(max(geometry.disk_thickness * NUMBER_SHARE, SMALLEST_NUMBER), LARGEST_NUMBER)
        # The number is on the front of the disk's side, which curves down by the disk's depth.
        side = around((centre[0], centre[1] + shape.depth), shape.width, geometry.disk_thickness)
        canvas.text(str(disk), side, HEADING.sized(size), ink_on(colour))


def draw_check_mark(canvas: Canvas, geometry: BoardGeometry, disk: int, centre: Point) -> None:
    """Draw a check mark beside the disk's number, to show that the disk need not move again."""
    shape = geometry.shape(disk)
    radius = min(geometry.disk_thickness * CHECK_MARK_SHARE, LARGEST_CHECK_MARK)
    x = centre[0] + min(CHECK_MARK_OFFSET * radius, shape.width / 2 - radius)
    y = centre[1] + shape.depth * CHECK_MARK_DROP
    canvas.circle((x, y), radius, canvas.theme.surface)
    canvas.icon("check", (x, y), CHECK_MARK_ICON * radius, canvas.theme.good)


def draw_number_tag(canvas: Canvas, geometry: BoardGeometry, disk: int, centre: Point) -> None:
    """Draw the number of a disk beside it, for a disk that is too thin to write on."""
    left = centre[0] + geometry.shape(disk).width / 2 + TAG_GAP
    halfway_to_next_peg = centre[0] + geometry.spacing / 2
    x = min(left + TAG_WIDTH / 2, halfway_to_next_peg - TAG_WIDTH / 2)
    tag = around((x, centre[1] - TAG_HEIGHT / 2), TAG_WIDTH, TAG_HEIGHT)
    canvas.box(tag, canvas.theme.ink, TAG_HEIGHT / 2)
    canvas.text(str(disk), tag, TAG, canvas.theme.surface)


def draw_contact_shadow(
    canvas: Canvas, width: float, depth: float, centre: Point, blur: float
) -> None:
    """Draw the soft shadow under a resting disk or rod."""
    sprite = solids.contact_shadow(canvas.px(width), canvas.px(depth), canvas.px(blur))
    canvas.sprite(sprite, centre)


def draw_rod(
    canvas: Canvas, geometry: BoardGeometry, x: float, bottom_y: float, colour: Colour
) -> None:
    """Draw a rod from its top down to `bottom_y`, where it enters the base or a disk."""
    width = max(1, canvas.px(geometry.rod_width))
    # `round` would send a half to the even pixel, which is sometimes left and sometimes right.
    left = int(x * canvas.scale - width / 2 + 0.5)
    top = canvas.px(geometry.rod_top)
    bottom = canvas.px(bottom_y)
    if bottom <= top:
        return
    # One sprite of the full-length rod serves for every length. Two pieces of it are drawn: the
    # shaft, from `top` to `bottom`, and the curved foot, just below `bottom`.
    foot_height = solids.rod_foot_height(width)
    full_shaft_height = canvas.px(geometry.floor) - top
    sprite = solids.rod(width, full_shaft_height + foot_height, colour)
    shaft_area = left, top, width, bottom - top
    canvas.blit(sprite, (left, top), clip=shaft_area)

    # The foot is the lowest part of the sprite, so the sprite must end where the foot is to end.
    foot_area = left, bottom, width, foot_height
    foot_bottom = bottom + foot_height
    sprite_top = foot_bottom - sprite.height
    canvas.blit(sprite, (left, sprite_top), clip=foot_area)


def draw_ghost_tower(
    canvas: Canvas,
    geometry: BoardGeometry,
    disks: Sequence[int],
    peg: str,
    level: int,
    colour: Colour,
) -> None:
    """Draw a dashed outline of the disks, largest first, as if they lay on `level` other disks."""
    cylinders = tuple(_cylinder(canvas, geometry, disk) for disk in disks)
    disks_below_centre = level + len(disks) / 2
    centre = geometry.x(peg), geometry.floor - disks_below_centre * geometry.disk_thickness
    line_width = max(1, canvas.px(GHOST_LINE_WIDTH))
    thickness_in_pixels = geometry.disk_thickness * canvas.scale
    canvas.sprite(solids.ghost_tower(cylinders, thickness_in_pixels, line_width, colour), centre)


def draw_outline(
    canvas: Canvas,
    geometry: BoardGeometry,
    disk: int,
    centre: Point,
    colour: Colour,
    *,
    line_width: float = 2,
    gap: float = 0,
    fill_opacity: float = 0,
) -> None:
    """Draw the outline of a disk at `centre`, enlarged by `gap` on each side."""
    width, thickness, depth = _cylinder(canvas, geometry, disk)
    size = Cylinder(width + 2 * canvas.px(gap), thickness, depth + canvas.px(gap))
    sprite = solids.outline(size, max(1, canvas.px(line_width)), colour, fill_opacity)
    canvas.sprite(sprite, centre)


def _cylinder(canvas: Canvas, geometry: BoardGeometry, disk: int) -> Cylinder:
    """Return the disk's size in pixels. The width is even, so that a tower's disks line up."""
    width, thickness, depth = geometry.shape(disk)
    return Cylinder(
        2 * max(1, canvas.px(width / 2)), max(1, canvas.px(thickness)), canvas.px(depth)
    )

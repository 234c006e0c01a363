"""Draws one disk, one rod or one ghost at its place on the stage."""

from collections.abc import Sequence

from hanoi.ui.board import solids
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.solids import Cylinder
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import Point, around
from hanoi.ui.toolkit.drawing.styles import HEADING, TAG
from hanoi.ui.toolkit.drawing.theme import Colour, ink_on

NUMBERED_PITCH = 13  # Thinner disks have no room for a number.
NUMBER_SHARE, SMALLEST_NUMBER, LARGEST_NUMBER = 0.5, 12, 25
GHOST_LINE_WIDTH = 2
TICK_SHARE, LARGEST_TICK = 0.36, 11  # Its radius, of the disk's thickness.
HOLE_SHARE = 1.45  # Of the rod's width.
TAG_WIDTH, TAG_HEIGHT, TAG_GAP = 28, 20, 8


def has_numbers(stage: Stage) -> bool:
    return stage.pitch >= NUMBERED_PITCH


def draw_disk(canvas: Canvas, stage: Stage, disk: int, place: Point, opacity: float = 1) -> None:
    colour, shape = canvas.theme.disk(disk, stage.disks), stage.shape(disk)
    hole_width = canvas.px(stage.rod_width * HOLE_SHARE)
    sprite = solids.disk(_cylinder(canvas, stage, disk), hole_width, colour)
    if opacity < 1:
        sprite = sprite.copy()
        sprite.set_alpha(round(255 * opacity))
    canvas.sprite(sprite, place)
    if has_numbers(stage) and opacity == 1:
        size = min(max(stage.pitch * NUMBER_SHARE, SMALLEST_NUMBER), LARGEST_NUMBER)
        side = around((place[0], place[1] + shape.depth), shape.width, shape.thickness)
        canvas.text(str(disk), side, HEADING.sized(size), ink_on(colour))


def draw_tick(canvas: Canvas, stage: Stage, disk: int, place: Point) -> None:
    """Beside the number of a disk that is home."""
    width, thickness, depth = stage.shape(disk)
    radius = min(thickness * TICK_SHARE, LARGEST_TICK)
    centre = place[0] + min(3.5 * radius, width / 2 - radius), place[1] + depth * 0.85
    canvas.circle(centre, radius, canvas.theme.surface)
    canvas.icon("check", centre, 1.4 * radius, canvas.theme.good)


def draw_tag(canvas: Canvas, stage: Stage, disk: int, place: Point) -> None:
    """A thin disk's number, worn beside it."""
    left = place[0] + stage.shape(disk).width / 2 + TAG_GAP
    x = min(left + TAG_WIDTH / 2, place[0] + stage.spacing / 2 - TAG_WIDTH / 2)
    tag = around((x, place[1] - TAG_HEIGHT / 2), TAG_WIDTH, TAG_HEIGHT)
    canvas.box(tag, canvas.theme.ink, TAG_HEIGHT / 2)
    canvas.text(str(disk), tag, TAG, canvas.theme.surface)


def draw_contact_shadow(
    canvas: Canvas, width: float, depth: float, centre: Point, blur: float
) -> None:
    canvas.sprite(
        solids.contact_shadow(canvas.px(width), canvas.px(depth), canvas.px(blur)), centre
    )


def draw_rod(canvas: Canvas, stage: Stage, x: float, down_to: float, colour: Colour) -> None:
    """The part of a rod that shows above the surface at the height `down_to`."""
    width, top = max(1, canvas.px(stage.rod_width)), canvas.px(stage.rod_top)
    foot = solids.rod_foot(width)
    sprite = solids.rod(width, canvas.px(stage.floor) - top + foot, colour)
    left, length = int(x * canvas.scale - width / 2 + 0.5), canvas.px(down_to) - top
    if length > 0:
        canvas.blit(sprite, (left, top), (left, top, width, length))
        end = top + length
        canvas.blit(sprite, (left, end + foot - sprite.height), (left, end, width, foot))


def draw_ghost_tower(
    canvas: Canvas, stage: Stage, disks: Sequence[int], peg: str, level: int, colour: Colour
) -> None:
    """`disks`, largest first, as they would stand on `level` others."""
    layers = tuple(_cylinder(canvas, stage, disk) for disk in disks)
    centre = stage.x(peg), stage.floor - (level + len(disks) / 2) * stage.pitch
    pen = max(1, canvas.px(GHOST_LINE_WIDTH))
    canvas.sprite(solids.ghost_tower(layers, stage.pitch * canvas.scale, pen, colour), centre)


def draw_outline(
    canvas: Canvas,
    stage: Stage,
    disk: int,
    place: Point,
    colour: Colour,
    *,
    line_width: float = 2,
    gap: float = 0,
    fill_opacity: float = 0,
) -> None:
    """A line around where a disk is or would be, `gap` away from it."""
    width, thickness, depth = _cylinder(canvas, stage, disk)
    size = Cylinder(width + 2 * canvas.px(gap), thickness, depth + canvas.px(gap))
    pen = max(1, canvas.px(line_width))
    canvas.sprite(solids.outline(size, pen, colour, fill_opacity), place)


def _cylinder(canvas: Canvas, stage: Stage, disk: int) -> Cylinder:
    """In pixels. The width is even, so that all the disks of a tower have one centre."""
    width, thickness, depth = stage.shape(disk)
    return Cylinder(
        2 * max(1, canvas.px(width / 2)), max(1, canvas.px(thickness)), canvas.px(depth)
    )

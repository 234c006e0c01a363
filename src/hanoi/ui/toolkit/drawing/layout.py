"""Ways to divide a rectangle. A `cut` takes off a strip and a gap, and returns the strip."""

from pygame import FRect

Point = tuple[float, float]

PORTRAIT = 1.1  # A window at least this much higher than wide stacks its parts.
STACKED_CARD = 0.9  # In a squarer window, a board beside a card would be too narrow.
TALLEST_PLAYFIELD = 0.95  # Of its width.


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.y += height + gap
    rect.h -= height + gap
    return strip


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    rect.h -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.w, height)


def cut_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.x += width + gap
    rect.w -= width + gap
    return strip


def cut_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    rect.w -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.h)


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    """`count` columns of equal width."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(rect: FRect, sides: float, top_and_bottom: float = 0) -> FRect:
    """A copy of `rect` with these margins taken off."""
    return rect.inflate(-2 * sides, -2 * top_and_bottom)


def is_portrait(area: FRect) -> bool:
    return area.h >= area.w * PORTRAIT


def stacks_a_card(window: FRect) -> bool:
    return window.h >= window.w * STACKED_CARD


def with_height_to_spare(area: FRect) -> FRect:
    """The middle of an area that is higher than a board and its words can use."""
    return inset(area, 0, max(0, area.h - area.w * TALLEST_PLAYFIELD) / 2)

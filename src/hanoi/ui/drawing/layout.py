"""Ways to divide a rectangle. A `cut` takes off a strip and a gap, and returns the strip."""

from pygame import FRect

Point = tuple[float, float]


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

"""Divides rectangles into the parts of a layout.

Each `pop_` function removes a strip and a gap from one side of a rectangle, and returns the strip.
The rectangle is changed in place:

    body = FRect(0, 0, 200, 100)
    title = pop_top(body, 30, gap=10)  # title is (0, 0, 200, 30), and body is (0, 40, 200, 60).
"""

from pygame import FRect

Point = tuple[float, float]

# These three numbers are ratios of height to width.
PORTRAIT_RATIO = 1.1
NEARLY_SQUARE_RATIO = 0.9
TALLEST_CONTENT_RATIO = 0.95


def pop_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, rect.w, height)
    rect.y += height + gap
    rect.h -= height + gap
    return strip


def pop_bottom(rect: FRect, height: float, gap: float = 0) -> FRect:
    rect.h -= height + gap
    return FRect(rect.x, rect.bottom + gap, rect.w, height)


def pop_left(rect: FRect, width: float, gap: float = 0) -> FRect:
    strip = FRect(rect.x, rect.y, width, rect.h)
    rect.x += width + gap
    rect.w -= width + gap
    return strip


def pop_right(rect: FRect, width: float, gap: float = 0) -> FRect:
    rect.w -= width + gap
    return FRect(rect.right + gap, rect.y, width, rect.h)


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    """Split the rectangle into `count` columns of equal width."""
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def around(centre: Point, width: float, height: float) -> FRect:
    """Return a rectangle of this size that is centred on the point."""
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(rect: FRect, sides: float, top_and_bottom: float = 0) -> FRect:
    """Return a copy of the rectangle with these margins taken off."""
    return rect.inflate(-2 * sides, -2 * top_and_bottom)


def is_portrait(area: FRect) -> bool:
    return area.h >= area.w * PORTRAIT_RATIO


def is_too_narrow_for_two_columns(window: FRect) -> bool:
    """Return whether the window is nearly square or taller, so two columns would be cramped."""
    return window.h >= window.w * NEARLY_SQUARE_RATIO


def without_extra_height(area: FRect) -> FRect:
    """Return a tall area trimmed at the top and bottom until it is roughly square.

    An area that is not tall keeps its size.
    """
    extra_height = max(0, area.h - area.w * TALLEST_CONTENT_RATIO)
    return inset(area, 0, extra_height / 2)

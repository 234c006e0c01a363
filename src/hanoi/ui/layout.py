"""The scale for a window, and ways to divide a rectangle."""

from pygame import FRect

from hanoi.play.settings import MIN_WINDOW


def scale_for(width: float, height: float, text_size: int) -> float:
    """Points per layout unit. Small windows tighten before they shrink; large ones magnify."""
    scale = max(min(width / 1000, height / 680, 1), min(width / 1280, height / 800))
    scale = min(scale * text_size / 100, width / MIN_WINDOW[0], height / MIN_WINDOW[1])
    # Coarse steps let a window being resized reuse its sprites.
    return max(int(scale * 20 + 1e-6) / 20, 0.5)


def fits(width: float, height: float, scale: float) -> bool:
    """Whether a window has room for the smallest layout at that scale."""
    return width >= MIN_WINDOW[0] * scale and height >= MIN_WINDOW[1] * scale


def cut_top(rect: FRect, height: float, gap: float = 0) -> FRect:
    """Remove a strip, and a gap after it, from `rect`. Returns the strip."""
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
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def around(centre: tuple[float, float], width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)

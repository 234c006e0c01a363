"""Drawing in layout units. The only place that turns them into pixels."""

import pygame
from pygame import FRect, Rect, Surface

from hanoi.ui import sprites, text
from hanoi.ui.text import REGULAR
from hanoi.ui.theme import Colour, mix

Point = tuple[float, float]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LEADING = 1.35
SMALL_BOX = (280, 80)  # Pixels. Up to here one cached sprite is quicker than seven pieces.


class Canvas:
    def __init__(self, surface: Surface, area: FRect, scale: float) -> None:
        self.surface = surface
        self.scale = scale
        self.area = area

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        left, top = round(rect.x * scale), round(rect.y * scale)
        return Rect(left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top)

    def sprite(self, sprite: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (int(x + 0.5), int(y + 0.5)))

    # Shapes

    def box(self, rect: FRect, colour: Colour, radius: float = 0) -> None:
        box = self.pixels(rect)
        corner = min(round(radius * self.scale), box.w // 2, box.h // 2)
        if corner > 0 and box.w <= SMALL_BOX[0] and box.h <= SMALL_BOX[1]:
            self.surface.blit(sprites.small_box(box.w, box.h, corner, colour), box)
        else:
            sprites.paint_box(self.surface, box, corner, colour)

    def outline(self, rect: FRect, colour: Colour, radius: float, width: float = 2) -> None:
        box, stroke = self.pixels(rect), max(1, self.px(width))
        corner = min(self.px(radius), box.w // 2, box.h // 2)
        sprites.paint_corners(self.surface, box, sprites.circle(corner, colour, stroke))
        for y in box.y, box.bottom - stroke:
            sprites.fill(self.surface, Rect(box.x + corner, y, box.w - 2 * corner, stroke), colour)
        for x in box.x, box.right - stroke:
            sprites.fill(self.surface, Rect(x, box.y + corner, stroke, box.h - 2 * corner), colour)

    def gradient(self, rect: FRect, top: Colour, bottom: Colour, bands: int = 16) -> None:
        box = self.pixels(rect)
        for band in range(bands):
            y, below = box.h * band // bands, box.h * (band + 1) // bands
            tone = mix(top, bottom, band / (bands - 1))
            sprites.fill(self.surface, Rect(box.x, box.y + y, box.w, below - y), tone)

    def dim(self, colour: Colour) -> None:
        self.surface.fill(colour, special_flags=pygame.BLEND_RGB_MULT)

    def dashed(self, rect: FRect, colour: Colour, radius: float) -> None:
        size = self.px(rect.w), self.px(rect.h)
        self.sprite(sprites.dashed_box(*size, self.px(radius), self.px(2), colour), rect.center)

    def slab(self, rect: FRect, colour: Colour) -> None:
        self.sprite(sprites.slab(self.px(rect.w), max(1, self.px(rect.h)), colour), rect.center)

    def shadow(self, rect: FRect, blur: float, opacity: float) -> None:
        width, height, radius = self.px(rect.w), self.px(rect.h), self.px(min(rect.h / 2, 26))
        sprite = sprites.shadow(width, height, radius, self.px(blur), opacity)
        self.sprite(sprite, (rect.centerx, rect.centery + blur * 0.35))

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        self.sprite(sprites.circle(max(1, self.px(radius)), colour, self.px(width)), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        ends = ((x * self.scale - 0.5, y * self.scale - 0.5) for x, y in (start, end))
        pygame.draw.aaline(self.surface, colour, next(ends), next(ends), max(1, self.px(width)))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    # Text

    def width(self, words: str, size: float, weight: str = REGULAR) -> float:
        return (text.width(words, self.px(size), weight) + 1) / self.scale

    def text(
        self,
        words: str,
        rect: FRect,
        size: float,
        colour: Colour,
        weight: str = REGULAR,
        align: float = CENTRE,
    ) -> None:
        """One line, centred on the rectangle's height and shrunk to its width if need be."""
        scale = self.scale
        room = rect.w * scale
        shown, points, width = text.fit(words, round(size * scale), weight, room)
        x = rect.x * scale + (room - width) * align
        self.stamp(shown, round(x), round(rect.centery * scale), points, weight, colour)

    def stamp(self, words: str, x: int, y: int, size: int, weight: str, colour: Colour) -> None:
        """All text lands here, in pixels, which lets tests inspect it."""
        sprite, middle = text.render(words, size, weight, colour)
        self.surface.blit(sprite, (x, y - middle))

    def lines(self, words: str, width: float, size: float) -> tuple[str, ...]:
        return text.wrap(words, self.px(size), REGULAR, int(width * self.scale))

    def paragraph(
        self, words: str, rect: FRect, size: float, colour: Colour, align: float = CENTRE
    ) -> None:
        """Wrapped lines, centred on the rectangle's height and shrunk to it if need be."""
        while len(lines := self.lines(words, rect.w, size)) * size * LEADING > rect.h and size > 11:
            size -= 1
        pitch = size * LEADING
        top = rect.centery - len(lines) * pitch / 2
        for index, line in enumerate(lines):
            row = FRect(rect.x, top + index * pitch, rect.w, pitch)
            self.text(line, row, size, colour, align=align)

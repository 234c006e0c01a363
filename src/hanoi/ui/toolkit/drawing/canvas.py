"""Provides the canvas, on which shapes and text are drawn.

The canvas takes lengths in layout units, and multiplies them by its `scale` to get pixels. It does
not paint at once. It records each drawing call as a "stroke", which `strokes.paint` paints later.
"""

from pygame import BLEND_RGB_MULT, FRect, Rect, Surface

from hanoi.ui.toolkit.drawing import brushes, fitting, fonts, sprites
from hanoi.ui.toolkit.drawing.layout import Point
from hanoi.ui.toolkit.drawing.strokes import Box, Stroke
from hanoi.ui.toolkit.drawing.styles import CENTRE, TextStyle
from hanoi.ui.toolkit.drawing.theme import Colour, Theme

LINE_SPACING = 1.35  # The lines of a paragraph are this many times the text size apart.
SMALLEST_PARAGRAPH_SIZE = 11
ROUNDING_TOLERANCE = 0.01
# The ends of a line are rounded to a quarter of a pixel, so that many lines share a cached sprite.
STEPS_PER_PIXEL = 4
LARGEST_SHADOW_RADIUS = 26
SHADOW_DROP = 0.35  # A shadow lies lower than its box, by this fraction of its blur.
SHADOW_OVERLAP = 9  # A shadow reaches this far under its box, to fill in behind round corners.


class Canvas:
    """Records drawing calls in the list `strokes`. Drawing may reach outside `area`."""

    def __init__(self, area: FRect, scale: float, theme: Theme) -> None:
        self.area = area
        self.scale = scale  # This is the number of pixels in one layout unit.
        self.theme = theme
        self.strokes: list[Stroke] = []

    def px(self, length: float) -> int:
        """Convert a length from layout units to whole pixels."""
        return round(length * self.scale)

    def width(self, words: str, style: TextStyle) -> float:
        """Return the width that `text` needs to show the words without shrinking them."""
        # One pixel is added, so that rounding cannot make the room too narrow.
        return (fonts.width(words, self._font_size(style), style.face) + 1) / self.scale

    def lines(self, words: str, width: float, style: TextStyle) -> tuple[str, ...]:
        """Return the words wrapped into lines of at most this width."""
        return fitting.wrap(words, self._font_size(style), style.face, int(width * self.scale))

    def height(self, words: str, width: float, style: TextStyle) -> float:
        """Return the height that `paragraph` needs to show the words at full size."""
        return len(self.lines(words, width, style)) * style.size * LINE_SPACING

    def _font_size(self, style: TextStyle) -> int:
        return max(1, self.px(style.size))

    def pixels(self, rect: FRect) -> Box:
        """Convert a rectangle to pixels. Each edge is rounded, so that neighbours leave no gap."""
        scale = self.scale
        left, top = round(rect.x * scale), round(rect.y * scale)
        return left, top, round(rect.right * scale) - left, round(rect.bottom * scale) - top

    def clipped_strokes(self) -> list[Stroke]:
        """Return the strokes, clipped so that they paint nothing outside `area`."""
        area = Rect(self.pixels(self.area))
        clipped: list[Stroke] = []
        for box, function, arguments in self.strokes:
            x, y, width, height = area.clip(box)
            clipped.append(((x, y, width, height), function, arguments))
        return clipped

    def sprite(self, sprite: Surface, centre: Point) -> None:
        """Draw a ready-made picture, centred on a point."""
        x = centre[0] * self.scale - sprite.width / 2
        y = centre[1] * self.scale - sprite.height / 2
        self.blit(sprite, (int(x + 0.5), int(y + 0.5)))

    def blit(self, sprite: Surface, top_left: tuple[int, int], clip: Box | None = None) -> None:
        """Draw a ready-made picture. Unlike elsewhere, `top_left` and `clip` are in pixels."""
        box = clip or (*top_left, *sprite.size)
        self.strokes.append((box, Surface.blit, (sprite, top_left)))

    # Shapes

    def box(self, rect: FRect, colour: Colour, radius: float = 0) -> None:
        """Draw a filled rectangle with round corners."""
        box = self.pixels(rect)
        corner_radius = self._corner_radius(box, radius)
        self.strokes.append((box, brushes.rounded_box, (box, corner_radius, colour)))

    def outline(self, rect: FRect, colour: Colour, radius: float, width: float = 2) -> None:
        """Draw the border of a rectangle with round corners."""
        box = self.pixels(rect)
        corner_radius = self._corner_radius(box, radius)
        line_width = max(1, self.px(width))
        self.strokes.append((box, brushes.outline, (box, corner_radius, line_width, colour)))

    def gradient(self, top: Colour, bottom: Colour) -> None:
        """Fill the whole `area` with a colour that fades from top to bottom."""
        self.strokes.append((self.pixels(self.area), brushes.gradient, (top, bottom)))

    def dim(self, colour: Colour) -> None:
        """Darken everything drawn so far, by multiplying it by `colour`."""
        self.strokes.append((self.pixels(self.area), Surface.fill, (colour, None, BLEND_RGB_MULT)))

    def shadow(self, rect: FRect, blur: float, opacity: float) -> None:
        """Draw the shadow of a rounded box, except for the middle, which the box will cover."""
        radius = min(rect.h / 2, LARGEST_SHADOW_RADIUS)
        size = self.px(rect.w), self.px(rect.h)
        sprite = sprites.shadow(*size, self.px(radius), self.px(blur), opacity)
        centre = Rect(self.pixels(rect.move(0, blur * SHADOW_DROP))).center
        top_left = sprite.get_rect(center=centre).topleft
        overlap = min(radius, SHADOW_OVERLAP)
        covered = self.pixels(rect.inflate(-2 * overlap, -2 * overlap))
        box = (*top_left, *sprite.size)
        self.strokes.append((box, brushes.shadow, (sprite, top_left, covered)))

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        """Draw a filled circle, or a ring if a line `width` is given."""
        self.sprite(sprites.circle(max(1, self.px(radius)), colour, self.px(width)), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        line_width = max(1, self.px(width))
        steps_per_unit = self.scale * STEPS_PER_PIXEL
        x0, y0, x1, y1 = (
            round(coordinate * steps_per_unit) / STEPS_PER_PIXEL for coordinate in (*start, *end)
        )
        left = int(min(x0, x1)) - line_width
        top = int(min(y0, y1)) - line_width
        # The ends are sorted, so that a line has the same sprite in both directions.
        first, last = sorted([(x0 - left, y0 - top), (x1 - left, y1 - top)])
        self.blit(sprites.line(first, last, line_width, colour), (left, top))

    def arrow(self, start: Point, end: Point, rise: float, width: float, colour: Colour) -> None:
        """Draw a curved arrow between two points at the same height.

        The arrow bends upwards by `rise`, or downwards if `rise` is negative.
        """
        span = self.px(end[0] - start[0])
        sprite = sprites.curved_arrow(span, self.px(rise), max(1, self.px(width)), colour)
        self.sprite(sprite, ((start[0] + end[0]) / 2, start[1] - rise / 2))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.sprite(sprites.icon(name, self.px(size), colour), centre)

    def _corner_radius(self, box: Box, radius: float) -> int:
        """Convert the radius to pixels, and limit it to half of the box's shorter side."""
        _, _, width, height = box
        return max(0, min(self.px(radius), width // 2, height // 2))

    # Text

    def text(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        """Draw one line of text, centred vertically. The text is shrunk if it is too wide."""
        self._draw_text_line(words, rect, style, colour, align)

    def paragraph(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float = CENTRE
    ) -> None:
        """Draw wrapped text, centred vertically. The text is shrunk if it is too tall."""
        max_height = rect.h + ROUNDING_TOLERANCE
        while (
            self.height(words, rect.w, style) > max_height and style.size > SMALLEST_PARAGRAPH_SIZE
        ):
            style = style.sized(style.size - 1)
        lines = self.lines(words, rect.w, style)
        line_height = style.size * LINE_SPACING
        top = rect.centery - len(lines) * line_height / 2
        for index, line in enumerate(lines):
            row = FRect(rect.x, top + index * line_height, rect.w, line_height)
            # This avoids `text`, which a subclass overrides to collect texts for a screen reader.
            self._draw_text_line(line, row, style, colour, align)

    def _draw_text_line(
        self, words: str, rect: FRect, style: TextStyle, colour: Colour, align: float
    ) -> None:
        max_width = rect.w * self.scale
        shown, size = fitting.fit(words, self._font_size(style), style.face, max_width)
        width = fonts.width(shown, size, style.face)
        left = round(rect.x * self.scale + (max_width - width) * align)
        top = self.px(rect.centery) - fonts.middle_of_a_capital(size)
        box = (left, top, *fonts.sprite_size(width, size))
        self.strokes.append((box, brushes.text, (shown, (left, top), size, style.face, colour)))

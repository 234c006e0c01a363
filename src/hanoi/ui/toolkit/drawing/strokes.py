"""Paints a picture onto a surface, and repaints only the areas that have changed.

A picture is described by lists of strokes. A stroke is one drawing call that has been recorded to
be made later, such as "fill this box with red". Strokes can be compared, so the difference between
two frames is known before any pixel is painted.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from pygame import Rect, Surface

# A box is (x, y, width, height) in pixels. Unlike a Rect, it is hashable.
Box = tuple[int, int, int, int]
# A stroke is (box, function, arguments). It is painted by calling `function(surface, *arguments)`
# while the surface is clipped to the box.
Stroke = tuple[Box, Callable[..., object], tuple[object, ...]]
# The layers of a picture are ordered from back to front.
Layers = Sequence[list[Stroke]]

# Changed areas within this many pixels of each other are merged, as one area is quicker to paint.
MERGE_DISTANCE = 48


def paint(surface: Surface, layers: Layers, shown: Layers = ()) -> None:
    """Paint `layers` where they differ from `shown`, the picture that the surface has now.

    The back layer has to be opaque, or the old picture shows through.
    """
    areas = _merge_nearby(_changed_boxes(shown, layers)) if shown else [surface.get_rect()]
    strokes = list(chain.from_iterable(layers))
    boxes = [Rect(box) for box, _, _ in strokes]
    for area in areas:
        for index in area.collidelistall(boxes):
            box, function, arguments = strokes[index]
            surface.set_clip(area.clip(box))
            function(surface, *arguments)
    surface.set_clip(None)


def _changed_boxes(old_layers: Layers, new_layers: Layers) -> Iterator[Box]:
    for old, new in zip_longest(old_layers, new_layers):
        if old != new:
            for box, _, _ in _changed_strokes(old or [], new or []):
                yield box


def _changed_strokes(old: list[Stroke], new: list[Stroke]) -> Iterator[Stroke]:
    """Yield the strokes that were added or removed, and the strokes whose order has changed."""
    added_or_removed = set(old) ^ set(new)
    yield from added_or_removed
    old_order = [stroke for stroke in old if stroke not in added_or_removed]
    new_order = [stroke for stroke in new if stroke not in added_or_removed]
    for old_stroke, new_stroke in zip_longest(old_order, new_order):
        if old_stroke == new_stroke:
            continue
        if old_stroke:
            yield old_stroke
        if new_stroke:
            yield new_stroke


def _merge_nearby(boxes: Iterable[Box]) -> list[Rect]:
    """Return rectangles that cover all the boxes and do not overlap each other."""
    areas: list[Rect] = []
    for box in boxes:
        area = Rect(box)
        if area.w <= 0 or area.h <= 0:
            continue
        while True:
            neighbour = area.inflate(2 * MERGE_DISTANCE, 2 * MERGE_DISTANCE).collidelist(areas)
            if neighbour == -1:
                break
            area.union_ip(areas.pop(neighbour))
        areas.append(area)
    return areas

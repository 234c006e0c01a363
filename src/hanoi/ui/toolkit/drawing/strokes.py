"""A picture is a list of strokes. Comparing two lists shows which pixels have to be painted."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, zip_longest

from pygame import Rect, Surface

Box = tuple[int, int, int, int]  # In pixels. Unlike a Rect, it can be in a set.
# The box that it is clipped to, its brush, and what that is called with after the surface.
Stroke = tuple[Box, Callable[..., object], tuple[object, ...]]
Layers = Sequence[list[Stroke]]  # From back to front.

JOINED_GAP = 48  # Changes that lie this close are painted as one, which saves more than it costs.


def paint(surface: Surface, layers: Layers, shown: Layers = ()) -> None:
    """Paint `layers` on a surface that has `shown` on it, but only where the two differ.

    The back layer has to be opaque, or the old picture shows through.
    """
    strokes = list(chain.from_iterable(layers))
    boxes = [Rect(box) for box, _, _ in strokes]
    for area in _joined(_changed_boxes(shown, layers)) if shown else [surface.get_rect()]:
        for index in area.collidelistall(boxes):
            box, brush, arguments = strokes[index]
            surface.set_clip(area.clip(box))
            brush(surface, *arguments)
    surface.set_clip(None)


def _changed_boxes(shown: Layers, layers: Layers) -> Iterator[Box]:
    for old, new in zip_longest(shown, layers):
        if old != new:
            yield from (box for box, _, _ in _differing(old or [], new or []))


def _differing(old: list[Stroke], new: list[Stroke]) -> Iterator[Stroke]:
    """Those that only one list has, and those that the two have in another order."""
    in_one = set(old) ^ set(new)
    yield from in_one
    old_order = [stroke for stroke in old if stroke not in in_one]
    new_order = [stroke for stroke in new if stroke not in in_one]
    for before, now in zip_longest(old_order, new_order):
        if before != now:
            yield from filter(None, (before, now))


def _joined(boxes: Iterable[Box]) -> list[Rect]:
    """Rectangles that cover all the boxes, and do not overlap."""
    areas: list[Rect] = []
    for area in map(Rect, boxes):
        if area.w <= 0 or area.h <= 0:
            continue
        while (index := area.inflate(2 * JOINED_GAP, 2 * JOINED_GAP).collidelist(areas)) >= 0:
            area.union_ip(areas.pop(index))
        areas.append(area)
    return areas

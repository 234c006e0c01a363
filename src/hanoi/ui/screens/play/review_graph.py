"""The moves to go over the course of a game, with a dot at each detour."""

from itertools import pairwise

from pygame import FRect

from hanoi.play.review import DistanceSample, Review
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, inset
from hanoi.ui.toolkit.widgets.kit import Kit

LINE_WIDTH = 3
DOT_RADIUS, SMALL_DOT_RADIUS, DOT_RIM = 6, 3.5, 2
MANY_DETOURS = 24


def add(kit: Kit, area: FRect, review: Review) -> None:
    theme, plot = kit.theme, inset(area, DOT_RADIUS, DOT_RADIUS)
    length, farthest = review.curve[-1].moves, max(sample.to_go for sample in review.curve)

    def point(sample: DistanceSample) -> Point:
        across, up = sample.moves / length, sample.to_go / farthest
        return plot.x + plot.w * across, plot.bottom - plot.h * up

    kit.box(FRect(plot.x, plot.bottom, plot.w, space.HAIRLINE), theme.line)
    for start, end in pairwise(_corners(review.curve)):
        is_detour = end.moves + end.to_go > start.moves + start.to_go
        kit.line(point(start), point(end), theme.detour if is_detour else theme.accent, LINE_WIDTH)
    radius = DOT_RADIUS if len(review.detours) < MANY_DETOURS else SMALL_DOT_RADIUS
    for detour in reversed(review.detours):  # The first is explained, so it lies on top.
        is_first = detour is review.detours[0]
        rim = theme.ink if is_first else theme.card
        kit.circle(point(detour), (DOT_RADIUS if is_first else radius) + DOT_RIM, rim)
        kit.circle(point(detour), DOT_RADIUS if is_first else radius, theme.detour)


def _corners(curve: list[DistanceSample]) -> list[DistanceSample]:
    """The curve without the samples that lie in the middle of a straight stretch."""

    def bends(before: DistanceSample, at: DistanceSample, after: DistanceSample) -> bool:
        rise_before, rise_after = at.to_go - before.to_go, after.to_go - at.to_go
        return rise_before * (after.moves - at.moves) != rise_after * (at.moves - before.moves)

    triples = zip(curve, curve[1:], curve[2:], strict=False)
    return [curve[0], *(at for before, at, after in triples if bends(before, at, after)), curve[-1]]

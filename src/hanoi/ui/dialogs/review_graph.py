"""The moves to go over the course of a game, with a dot at each detour."""

from itertools import pairwise

from pygame import FRect

from hanoi.play.review import Review, Sample
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import Point, inset
from hanoi.ui.widgets.kit import Kit

LINE_WIDTH = 3
DOT_RADIUS, SMALL_DOT_RADIUS, DOT_RIM = 6, 3.5, 2
MANY_DETOURS = 24


def draw(kit: Kit, area: FRect, review: Review) -> None:
    theme, plot = kit.theme, inset(area, DOT_RADIUS, DOT_RADIUS)
    length, farthest = review.curve[-1].moves, max(sample.to_go for sample in review.curve)

    def point(sample: Sample) -> Point:
        across, up = sample.moves / length, sample.to_go / farthest
        return plot.x + plot.w * across, plot.bottom - plot.h * up

    kit.box(FRect(plot.x, plot.bottom, plot.w, space.HAIRLINE), theme.line)
    corners = [point(sample) for sample in _corners(review.curve)]
    for start, end in pairwise(corners):
        kit.line(start, end, theme.accent, LINE_WIDTH)
    for corner in corners:
        kit.circle(corner, LINE_WIDTH / 2, theme.accent)
    radius = DOT_RADIUS if len(review.detours) < MANY_DETOURS else SMALL_DOT_RADIUS
    for detour in reversed(review.detours):  # The first is explained, so it lies on top.
        is_first = detour is review.detours[0]
        rim = theme.ink if is_first else theme.card
        kit.circle(point(detour), (DOT_RADIUS if is_first else radius) + DOT_RIM, rim)
        kit.circle(point(detour), DOT_RADIUS if is_first else radius, theme.detour)


def _corners(curve: list[Sample]) -> list[Sample]:
    """The curve without the samples in the middle of a stretch that wastes nothing."""
    totals = [sample.moves + sample.to_go for sample in curve]
    return [
        sample
        for index, sample in enumerate(curve)
        if index in (0, len(curve) - 1) or totals[index - 1] != totals[index + 1]
    ]

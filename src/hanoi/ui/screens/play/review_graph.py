"""Draws the graph after a win, which shows how many moves were still needed at each point.

A perfect game is a straight line that falls to zero. A "detour" is a run of moves that did not
bring the goal nearer. It is drawn in another colour, with a dot at its first move.
"""

from itertools import pairwise

from pygame import FRect

from hanoi.core.message import Plural
from hanoi.language.catalogue import localised, translate
from hanoi.play.review import DistanceSample, Review
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import Point, inset, pop_bottom, pop_left, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION, RIGHT
from hanoi.ui.toolkit.widgets.kit import Kit

LABEL_HEIGHT = 16
LINE_WIDTH = 3
DOT_RADIUS = 6
SMALL_DOT_RADIUS = 3.5
DOT_RIM = 2
MANY_DETOURS = 24  # With at least this many detours, the dots are smaller.


def draw(kit: Kit, area: FRect, review: Review) -> None:
    theme = kit.theme
    total_moves = review.curve[-1].moves
    most_to_go = max(sample.to_go for sample in review.curve)
    moves_made = translate(Plural("{n} move", "{n} moves", n=total_moves))
    x_axis = pop_bottom(area, LABEL_HEIGHT)
    kit.text(moves_made, x_axis, CAPTION, theme.muted, RIGHT)
    top_label = localised(most_to_go)
    y_axis = pop_left(area, kit.width(top_label, CAPTION), space.TINY)
    top_cell = pop_top(y_axis, LABEL_HEIGHT)
    bottom_cell = pop_bottom(y_axis, LABEL_HEIGHT)
    kit.text(top_label, top_cell, CAPTION, theme.muted, RIGHT)
    kit.text("0", bottom_cell, CAPTION, theme.muted, RIGHT)
    plot = inset(area, DOT_RADIUS, DOT_RADIUS)

    def point(sample: DistanceSample) -> Point:
        across = sample.moves / total_moves
        up = sample.to_go / most_to_go
        return plot.x + plot.w * across, plot.bottom - plot.h * up

    kit.box(FRect(plot.x, plot.bottom, plot.w, space.HAIRLINE), theme.line)
    for start, end in pairwise(_corners(review.curve)):
        # A good move adds one to `moves` and takes one from `to_go`. Only a detour raises the sum.
        is_detour = end.moves + end.to_go > start.moves + start.to_go
        kit.line(
            point(start), point(end), theme.highlight if is_detour else theme.accent, LINE_WIDTH
        )
    other_radius = DOT_RADIUS if len(review.detours) < MANY_DETOURS else SMALL_DOT_RADIUS
    # The dialog explains the first detour, so that one is drawn last, on top of the others.
    for detour in reversed(review.detours):
        is_first = detour is review.detours[0]
        radius = DOT_RADIUS if is_first else other_radius
        kit.circle(point(detour), radius + DOT_RIM, theme.ink if is_first else theme.card)
        kit.circle(point(detour), radius, theme.highlight)


def _corners(curve: list[DistanceSample]) -> list[DistanceSample]:
    """Return the ends of the curve, and the samples at which its slope changes."""
    corners = [curve[0]]
    for before, sample, after in zip(curve, curve[1:], curve[2:], strict=False):
        rise_before = sample.to_go - before.to_go
        rise_after = after.to_go - sample.to_go
        run_before = sample.moves - before.moves
        run_after = after.moves - sample.moves
        # Cross-multiplying compares the two slopes exactly, which dividing would not.
        if rise_before * run_after != rise_after * run_before:
            corners.append(sample)
    return [*corners, curve[-1]]

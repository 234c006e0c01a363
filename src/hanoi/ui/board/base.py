"""Draws the wooden base, with the pegs' letters and a flag at the goal peg.

If the rules forbid some moves, arrows show the routes that are allowed. A route is two peg letters:
"AB" allows a move from A to B. The argument `geometry` holds the measurements of the board.
"""

from pygame import FRect

from hanoi.core.rules import Rules
from hanoi.language.catalogue import tr
from hanoi.ui.board.base_sprite import base_sprite
from hanoi.ui.board.geometry import CAPTION_HEIGHT, BoardGeometry
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import around, inset, pop_left
from hanoi.ui.toolkit.drawing.styles import HEADING, LABEL, LEFT, TAG

SHADOW_BLUR = 30
SHADOW_OPACITY = 0.2
LETTER_WIDTH = 22
FLAG_SIZE = 17
ARROW_THICKNESS = 3
# These three widths are fractions of the distance between two pegs.
HALF_ARROW_SHARE = 0.1
LABEL_SHARE = 0.94
LABEL_SHARE_BETWEEN_ARROWS = 0.7


def draw(canvas: Canvas, geometry: BoardGeometry, rules: Rules, goal_peg: str) -> None:
    """Draw the base. `goal_peg` is "" if the goal is not a single tower."""
    front = geometry.front
    canvas.shadow(inset(front, space.MEDIUM).move(0, space.SMALL), SHADOW_BLUR, SHADOW_OPACITY)
    x, y, width, height = canvas.pixels(geometry.base)
    canvas.blit(base_sprite(width, height, canvas.px(front.h), canvas.theme), (x, y))

    label_share = LABEL_SHARE if rules.allows_every_route else LABEL_SHARE_BETWEEN_ARROWS
    for peg in geometry.pegs:
        rect = around((geometry.x(peg), front.centery), geometry.spacing * label_share, front.h)
        _draw_label(canvas, rect, peg, is_goal=peg == goal_peg)
    if rules.allows_every_route:  # Every move is allowed, so no arrows are needed.
        return
    for route in sorted(rules.routes):
        start_x, end_x = geometry.x(route[0]), geometry.x(route[1])
        if _skips_a_peg(route, rules):
            _draw_arrow_under_base(canvas, start_x, end_x, geometry.base.bottom + space.SMALL)
        else:
            _draw_arrow_between_letters(canvas, start_x, end_x, front.centery)


def has_arrow_under_base(rules: Rules) -> bool:
    """Return whether an arrow is drawn under the base, so that room must be left for it."""
    return not rules.allows_every_route and any(
        _skips_a_peg(route, rules) for route in rules.routes
    )


def _skips_a_peg(route: str, rules: Rules) -> bool:
    return abs(rules.pegs.index(route[0]) - rules.pegs.index(route[1])) > 1


def _draw_label(canvas: Canvas, rect: FRect, peg: str, *, is_goal: bool) -> None:
    """Draw the peg's letter. The goal peg also gets a flag, and the word "Goal" if that fits."""
    colour = canvas.theme.on_wood
    word = tr("Goal")
    width: float = LETTER_WIDTH
    if is_goal:
        width += space.SMALL + FLAG_SIZE + space.TINY + canvas.width(word, LABEL)
    line = around(rect.center, min(width, rect.w), rect.h)
    letter_cell = pop_left(line, LETTER_WIDTH, space.SMALL)
    canvas.text(peg, letter_cell, HEADING, colour)
    if is_goal:
        flag_cell = pop_left(line, FLAG_SIZE, space.TINY)
        canvas.icon("flag", flag_cell.center, FLAG_SIZE, colour)
        # `canvas.text` shrinks a word to fit. It is left out if it would be smaller than TAG.
        if line.w >= canvas.width(word, TAG):
            canvas.text(word, line, LABEL, colour, LEFT)


def _draw_arrow_under_base(canvas: Canvas, start_x: float, end_x: float, y: float) -> None:
    sag = CAPTION_HEIGHT - space.MEDIUM
    canvas.arrow((start_x, y), (end_x, y), -sag, ARROW_THICKNESS, canvas.theme.muted)


def _draw_arrow_between_letters(canvas: Canvas, start_x: float, end_x: float, y: float) -> None:
    middle = (start_x + end_x) / 2
    to_head = (end_x - start_x) * HALF_ARROW_SHARE
    canvas.box(around((middle, y), 2 * abs(to_head), ARROW_THICKNESS), canvas.theme.on_wood)
    head_icon = "right" if to_head > 0 else "left"
    canvas.icon(head_icon, (middle + to_head, y), space.ICON, canvas.theme.on_wood)

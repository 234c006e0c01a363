"""The wooden base, and what is written on it: the letters, the goal and the open routes."""

from pygame import FRect

from hanoi.core.rules import Rules
from hanoi.language.catalogue import tr
from hanoi.ui.board import solids
from hanoi.ui.board.geometry import CAPTION_HEIGHT, Stage
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.canvas import Canvas
from hanoi.ui.toolkit.drawing.layout import around, cut_left, inset
from hanoi.ui.toolkit.drawing.styles import HEADING, LABEL, LEFT, TAG

SHADOW_BLUR, SHADOW_OPACITY = 30, 0.2
LETTER_WIDTH, FLAG = 22, 17
ROUTE_WIDTH, ROUTE_SHARE = 3, 0.1  # An arrow reaches this share of the spacing to each side.


def draw(canvas: Canvas, stage: Stage, rules: Rules, flag: str) -> None:
    front, (x, y, width, height) = stage.front, canvas.pixels(stage.base)
    canvas.shadow(inset(front, space.MEDIUM).move(0, space.SMALL), SHADOW_BLUR, SHADOW_OPACITY)
    canvas.blit(solids.base(width, height, canvas.px(front.h), canvas.theme), (x, y))
    label_share = 0.94 if rules.is_free else 0.9 - 2 * ROUTE_SHARE
    for peg in stage.pegs:
        label = around((stage.x(peg), front.centery), stage.spacing * label_share, front.h)
        _draw_letter(canvas, label, peg, is_goal=peg == flag)
    if not rules.is_free:
        _draw_routes(canvas, stage, rules)


def has_long_route(rules: Rules) -> bool:
    """Whether a route passes a peg by, and so is drawn under the base."""
    return not rules.is_free and any(_is_long(route, rules) for route in rules.routes)


def _draw_letter(canvas: Canvas, label: FRect, peg: str, *, is_goal: bool) -> None:
    ink, word = canvas.theme.on_wood, tr("Goal")
    goal_width = space.SMALL + FLAG + space.TINY + canvas.width(word, LABEL) if is_goal else 0
    line = around(label.center, min(LETTER_WIDTH + goal_width, label.w), label.h)
    canvas.text(peg, cut_left(line, LETTER_WIDTH, space.SMALL), HEADING, ink)
    if is_goal:
        canvas.icon("flag", cut_left(line, FLAG, space.TINY).center, FLAG, ink)
        if line.w >= canvas.width(word, TAG):
            canvas.text(word, line, LABEL, ink, LEFT)


def _draw_routes(canvas: Canvas, stage: Stage, rules: Rules) -> None:
    """Between neighbours, an arrow on the base. A longer route runs underneath it."""
    for route in sorted(rules.routes):
        start, end = stage.x(route[0]), stage.x(route[1])
        if _is_long(route, rules):
            y = stage.base.bottom + space.SMALL
            rise = -(CAPTION_HEIGHT - space.MEDIUM)
            canvas.arrow((start, y), (end, y), rise, ROUTE_WIDTH, canvas.theme.muted)
        else:
            x, y, reach = (start + end) / 2, stage.front.centery, (end - start) * ROUTE_SHARE
            canvas.box(around((x, y), 2 * abs(reach), ROUTE_WIDTH), canvas.theme.on_wood)
            head = "right" if reach > 0 else "left"
            canvas.icon(head, (x + reach, y), space.ICON, canvas.theme.on_wood)


def _is_long(route: str, rules: Rules) -> bool:
    return abs(rules.pegs.index(route[0]) - rules.pegs.index(route[1])) > 1

"""Draws the board in a level of the Journey, which has a large flag on top of the goal peg."""

from typing import Any

from pygame import FRect

from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.toolkit.widgets.kit import Kit

FLAG_SHARE = 0.14  # The flag's size is this share of the distance between two pegs.
# The foot of the flag's pole is this far from the icon's centre, in shares of the icon's size.
POLE_LEFT = 0.25
POLE_DOWN = 0.3


def draw_board_with_flag(kit: Kit, playfield: FRect, level: ActiveLevel[Any], scene: Scene) -> None:
    """Draw the board and its flag. After a win that ends a chapter, every peg throws confetti."""
    geometry = level.board.geometry
    if goal_peg := level.session.goal_peg:
        size = geometry.spacing * FLAG_SHARE
        centre = geometry.x(goal_peg) + size * POLE_LEFT, geometry.rod_top - size * POLE_DOWN
        kit.icon("flag", centre, size, kit.theme.accent)
    confetti_pegs = level.session.puzzle.rules.pegs if level.last_win_ended_chapter else ""
    level.board.draw(kit, playfield, scene, confetti_pegs)

"""What makes a puzzle differ from the classic one: its open routes, and a scattered goal."""

from pygame import FRect

from hanoi.core import Board, Puzzle
from hanoi.core.rules import Rules
from hanoi.language.catalogue import tr
from hanoi.language.names import puzzle_name
from hanoi.ui.board.geometry import BASE_HEIGHT, Stage
from hanoi.ui.drawing.layout import around, cut_left, cut_top
from hanoi.ui.drawing.styles import CAPTION, LABEL, LEFT, RIGHT, Face, TextStyle
from hanoi.ui.drawing.theme import ink_on
from hanoi.ui.widgets.kit import Kit


def routes(kit: Kit, stage: Stage, rules: Rules) -> None:
    """Between neighbours, an arrow on the base. A longer route runs underneath it."""
    y = stage.floor + BASE_HEIGHT / 2
    for route in sorted(rules.routes):
        start, end = stage.x(route[0]), stage.x(route[1])
        way = 1 if end > start else -1
        if abs(end - start) < stage.column_width * 1.5:
            middle, reach = (start + end) / 2, way * stage.column_width * 0.2
            ink = ink_on(kit.theme.base)
            kit.box(around((middle, y), 2 * abs(reach), 3), ink)
            kit.icon("right" if way > 0 else "left", (middle + reach, y), 20, ink)
        else:
            below, ink = y + BASE_HEIGHT / 2 + 17, kit.theme.muted
            kit.box(around(((start + end) / 2, below), abs(end - start), 3), ink)
            for x in start, end:
                kit.box(FRect(x - 1.5, below - 12, 3, 13.5), ink)
            # One head only: more would read as routes between the pegs that it passes.
            kit.icon("up", (end, below - 12), 20, ink)


def picture(kit: Kit, stage: Stage, area: FRect, puzzle: Puzzle, position: str) -> None:
    """The goal in small, each tower under the peg that it belongs on."""
    theme, goal = kit.theme, Board(puzzle.goal, puzzle.rules)
    kit.box(area, theme.card, 14)
    kit.outline(area, theme.line, 14, 1)
    body = area.inflate(-24, -12)
    heading = cut_top(body, 18)
    kit.icon("flag", cut_left(heading, 16, 5).center, 16, theme.good)
    kit.text(tr("Goal"), heading, LABEL, theme.good, LEFT)
    if puzzle.seed:
        kit.text(puzzle_name(puzzle), heading, LABEL, theme.muted, RIGHT)
    towers = {peg: goal.tower(peg).disks for peg in stage.pegs}
    tallest = max(map(len, towers.values()))
    floor = body.bottom - 3
    pitch = min(20, (floor - body.y) / (tallest + 0.2))
    if pitch < 12:  # Too thin for numbers, so they are listed beneath.
        floor -= 16
        pitch = (floor - body.y) / (tallest + 0.2)
    for peg, tower in towers.items():
        x = stage.x(peg)
        kit.box(FRect(x - 2, body.y + 2, 4, floor - body.y), theme.peg, 2)
        for level, disk in enumerate(tower):
            width = stage.disk(disk, (0, 0)).w * 0.62
            shape = around((x, floor - (level + 0.5) * pitch), width, pitch - (pitch > 5))
            colour = theme.disk(disk, puzzle.disks)
            kit.box(shape, colour, pitch / 2)
            if pitch >= 12:
                kit.text(
                    str(disk), shape, TextStyle(min(14, pitch * 0.85), Face.BOLD), ink_on(colour)
                )
        if pitch < 12:
            # The largest disks that are not yet in place are the ones that matter next.
            wanted = [str(disk) for disk in tower if len(tower) <= 6 or position[disk - 1] != peg]
            listed = " ".join(wanted[:6]) + f" (+{len(wanted) - 6})" * (len(wanted) > 6)
            kit.text(
                listed, around((x, floor + 12), stage.column_width - 30, 14), CAPTION, theme.ink
            )
    kit.box(FRect(body.x, floor, body.w, 3), theme.peg, 1.5)

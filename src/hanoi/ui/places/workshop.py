"""A level of the Journey in which the function's gaps are filled with tiles, and it is run."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.function import HEADER, LINES, PEG_TILES, Gap, Line, Tile
from hanoi.journey.level import Level
from hanoi.journey.machine import Call
from hanoi.journey.workshop import Workshop
from hanoi.language.catalogue import say, tr
from hanoi.ui.actions import tip_for
from hanoi.ui.board.geometry import Stage
from hanoi.ui.board.scene import Scene
from hanoi.ui.drawing import space
from hanoi.ui.drawing.layout import (
    Point,
    around,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    is_portrait,
)
from hanoi.ui.drawing.styles import CAPTION, CODE, LEFT, TextStyle
from hanoi.ui.drawing.theme import Colour, mix
from hanoi.ui.place import Commands, Part
from hanoi.ui.places.with_level import WithLevel
from hanoi.ui.state import State
from hanoi.ui.widgets.button import button, button_width
from hanoi.ui.widgets.controls import Control, Role
from hanoi.ui.widgets.kit import Kit
from hanoi.ui.widgets.plate import SHADOW_REACH, plate

CARD_SHARE, NARROWEST_CARD, WIDEST_CARD = 0.48, 470, 620
STEP_OF_KEY = {"left": -1, "right": 1, "up": -1, "down": 1}
TALLEST = 450
CAPTION_SHARE, TILE_MARGIN_SHARE = 0.55, 0.12  # Of the height of a line of code.
ROWS = 5 + 3 * CAPTION_SHARE  # The lines of code, and the three captions.
LINE_LETTERS = 43  # The longest line with its tiles is as wide as so many letters.
LETTER_WIDTH = 0.6  # Of the text's size.
SPACED_LETTER_WIDTH = 0.7  # The same, with a share of the room between two pegs' names.
PEG_TILE_LETTERS, NUMBER_TILE_LETTERS = 7.6, 6.4
TILE_TINT = 0.28
TILE_DISKS = {Tile.SOURCE: 4, Tile.SPARE: 1, Tile.TARGET: 3}  # Whose colour each name borrows.
CAPTIONS = {
    Line.FIRST_CALL: Message("Clear the smaller disks out of the way"),
    Line.MOVE: Message("Move the big disk"),
    Line.SECOND_CALL: Message("Put the smaller disks back on top"),
}
# What an empty gap is for.
_HOW_MANY, _FROM, _VIA, _TO = Message("how many"), Message("from"), Message("via"), Message("to")
PROMPTS = dict(
    zip(
        Gap,
        (_HOW_MANY, _HOW_MANY, _FROM, _VIA, _TO, _FROM, _TO, _HOW_MANY, _FROM, _VIA, _TO),
        strict=True,
    )
)


class WorkshopPlace(WithLevel[Workshop]):
    def __init__(self, state: State, level: Level) -> None:
        super().__init__(state, level, Workshop)

    def commands(self) -> Commands:
        workshop = self.session
        return {
            "undo": workshop.undo if workshop.can_undo else None,
            "redo": workshop.redo if workshop.can_redo else None,
            "restart": workshop.restart,
            "hint": None if workshop.is_won else workshop.give_hint,
        }

    def use_key(self, chord: str) -> bool:
        """A digit places that tile of the tray, counted from the left."""
        workshop = self.session
        tiles = {str(number): tile for number, tile in enumerate(workshop.selected_gap.tiles, 1)}
        if chord in tiles:
            workshop.place(tiles[chord])
        elif chord in STEP_OF_KEY:
            workshop.select_neighbour(STEP_OF_KEY[chord])
        elif chord in ("backspace", "delete"):
            workshop.clear()
        elif chord in ("enter", "space"):
            workshop.run()
        else:
            return super().use_key(chord)
        return True

    def how_to_get_three_stars(self) -> str:
        return tr("For three stars, find every tile yourself before the first run.")

    def cards_in(self, room: FRect, window: FRect) -> list[Part]:
        return [
            Part("function", _cut_card(room, is_portrait(window)), self._add_function, SHADOW_REACH)
        ]

    def scene(self, kit: Kit) -> Scene:
        return super().scene(kit)._replace(takes_moves=False)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        super().add_board(kit, playfield)
        _add_peg_names(kit, self.board.stage, self.session)

    def _add_function(self, kit: Kit, area: FRect) -> None:
        workshop = self.session
        plate(kit, "function", tr("Code"), area)
        body = inset(area, space.LARGE, space.MEDIUM)
        style = CODE.sized(min(CODE.size, body.w / LINE_LETTERS / LETTER_WIDTH))
        tray = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        kit.box(cut_bottom(body, space.HAIRLINE, space.TINY), kit.theme.line)
        pitch = body.h / ROWS
        kit.text(HEADER, cut_top(body, pitch), style, kit.theme.ink, LEFT)
        cut_left(body, space.LARGE)
        for line in Line:
            caption = (
                cut_top(body, pitch * CAPTION_SHARE).move(0, space.TINY)
                if line in CAPTIONS
                else None
            )
            row = cut_top(body, pitch)
            if workshop.lit_line is line:
                kit.box(inset(row, -space.SMALL, 1), kit.theme.accent_soft, space.INNER_RADIUS)
                kit.icon("play", (row.x - space.LARGE, row.centery), space.LARGE, kit.theme.accent)
            if caption:
                kit.text(
                    say(CAPTIONS[line]),
                    caption.move(0, -space.TINY),
                    CAPTION,
                    kit.theme.muted,
                    LEFT,
                )
            self._add_line(kit, inset(row, 0, pitch * TILE_MARGIN_SHARE), line, style)
        self._add_tray(kit, tray, style)
        tiles = {f"tile:{tile.name}": tile for tile in Tile}
        tiles |= {f"gap:{gap.name}": tile for gap, tile in workshop.filling.items()}
        if (point := kit.controls.dragged_to) and (tile := tiles.get(kit.controls.pressed)):
            _add_tile(
                kit, around(point, _tile_width(tile, style), space.CONTROL_HEIGHT), tile, style
            )

    def _add_line(self, kit: Kit, row: FRect, line: Line, style: TextStyle) -> None:
        workshop = self.session
        before, gaps, behind = LINES[line]
        kit.text(before, cut_left(row, kit.width(before, style)), style, kit.theme.ink, LEFT)
        for gap in gaps:
            if gap is not gaps[0]:
                kit.text(",", cut_left(row, kit.width(",", style)), style, kit.theme.ink, LEFT)
            cell = cut_left(row, _tile_width(gap.tiles[0], style))
            if tile := workshop.filling.get(gap):
                _add_tile(kit, cell, tile, style)
            if gap in workshop.level.gaps:
                self._add_gap(kit, cell, gap)
        kit.text(behind, row, style, kit.theme.ink, LEFT)

    def _add_gap(self, kit: Kit, cell: FRect, gap: Gap) -> None:
        """A place that the player fills has a frame, which is bold on the selected one."""
        workshop, id = self.session, f"gap:{gap.name}"
        if gap not in workshop.filling:
            kit.box(cell, kit.tinted(id, kit.theme.surface), space.INNER_RADIUS)
            kit.text(say(PROMPTS[gap]), inset(cell, space.TINY), CAPTION, kit.theme.muted)
        if gap is workshop.selected_gap:
            kit.outline(inset(cell, -1, -1), kit.theme.accent, space.INNER_RADIUS, width=3)
        else:
            kit.outline(cell, kit.theme.peg, space.INNER_RADIUS, width=1.5)
        tile = workshop.filling.get(gap)
        drop = partial(_drop, kit, workshop, partial(workshop.swap, gap)) if tile else None
        label = f"{say(PROMPTS[gap])}: {tile or tr('empty')}"
        select = partial(workshop.select, gap)
        kit.add(Control(id, Role.OPTION, label, cell, select, drop=drop, focusable=False))

    def _add_tray(self, kit: Kit, row: FRect, style: TextStyle) -> None:
        """The tiles that fit the selected gap."""
        workshop = self.session
        label, icon = (tr("Skip"), "skip") if workshop.is_running else (tr("Run"), "play")
        run = cut_right(row, button_width(kit, tr("Skip"), "play"), space.SMALL)
        tiles = workshop.selected_gap.tiles
        for number, tile in enumerate(tiles, 1):
            id = f"tile:{tile.name}"
            width = min(_tile_width(tile, style), row.w / (len(tiles) - number + 1) - space.TINY)
            cell = inset(cut_left(row, width, space.TINY if len(tiles) > 3 else space.SMALL), 0, 2)
            _add_tile(kit, cell, tile, style, id)
            drop = partial(_drop, kit, workshop, partial(workshop.place, tile))
            tip = tr("Click it, drag it to a gap, or press {key}", key=number)
            kit.add(
                Control(
                    id, Role.BUTTON, tile, cell, partial(workshop.place, tile), drop=drop, tip=tip
                )
            )
        button(
            kit,
            "run",
            run,
            workshop.run,
            label,
            icon,
            fill=kit.theme.accent,
            tip=tip_for(label, "enter"),
        )


def _cut_card(room: FRect, is_under_the_board: bool) -> FRect:
    if is_under_the_board:
        strip = cut_bottom(room, TALLEST + space.HUGE)
        return around(strip.center, min(strip.w - 2 * space.LARGE, WIDEST_CARD), TALLEST)
    cut_right(room, space.LARGE)
    strip = cut_right(room, min(max(room.w * CARD_SHARE, NARROWEST_CARD), WIDEST_CARD))
    return around(strip.center, strip.w, min(strip.h - space.LARGE, TALLEST))


def _add_peg_names(kit: Kit, stage: Stage, workshop: Workshop) -> None:
    """Under each peg, what the running call names it. A wrong call can give one peg two names."""
    step, style = (
        workshop.step,
        CODE.sized(min(CODE.size, stage.spacing / PEG_TILE_LETTERS / SPACED_LETTER_WIDTH)),
    )
    call = step.calls[-1] if step else Call(stage.disks, *stage.pegs)
    for peg in stage.pegs:
        cell = inset(stage.caption(peg), 0, 2).move(0, space.TINY)
        for tile in (tile for tile in PEG_TILES if call.peg(tile) == peg):
            _add_tile(kit, around(cell.center, _tile_width(tile, style), cell.h), tile, style)
            cell = cell.move(0, cell.h + 2)
    if step:
        height = max(stage.area.y + space.LARGE, stage.lane - stage.pitch - space.HUGE)
        above = around((stage.base.centerx, height), stage.base.w, space.HUGE)
        kit.text(str(call), above, CODE, kit.theme.accent)


def _drop(kit: Kit, workshop: Workshop, put_in: Callable[[Gap], None], point: Point) -> None:
    ids = [control.id for control in kit.controls.at(point)]
    for gap in workshop.level.gaps:
        if f"gap:{gap.name}" in ids:
            put_in(gap)


def _add_tile(kit: Kit, cell: FRect, tile: Tile, style: TextStyle, id: str = "tile") -> None:
    kit.box(cell, kit.tinted(id, _colour(kit, tile)), space.INNER_RADIUS)
    kit.text(tile, inset(cell, 2), style, kit.theme.ink)


def _colour(kit: Kit, tile: Tile) -> Colour:
    if tile not in TILE_DISKS:
        return kit.theme.control
    return mix(kit.theme.surface, kit.theme.disks[TILE_DISKS[tile]], TILE_TINT)


def _tile_width(tile: Tile, style: TextStyle) -> float:
    letters = PEG_TILE_LETTERS if tile in PEG_TILES else NUMBER_TILE_LETTERS
    return letters * style.size * LETTER_WIDTH

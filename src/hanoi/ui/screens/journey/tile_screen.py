"""A level of the Journey in which the function's gaps are filled with tiles, and it is run."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from hanoi.journey.level import Level
from hanoi.journey.tiles.function import Tile
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import tr
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.journey.function_card import FunctionCard, drop_tile
from hanoi.ui.screens.journey.with_level import WithLevel, cut_card
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.tiles import add_peg_names, add_tile, tile_width
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, CODE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

STEP_OF_KEY = {"left": -1, "right": 1, "up": -1, "down": 1}
TRAY_TEXT, KEY_TEXT, NARROWEST_TILE_WITH_KEY = 17, 11, 64


class TileScreen(WithLevel[TileSession]):
    own_keys: Mapping[str, str] = {"enter": "run", "space": "run", "i": "step", "page down": "step"}

    def __init__(self, state: Navigator, level: Level) -> None:
        super().__init__(state, level, TileSession)
        self._function = FunctionCard(self.session)

    def commands(self) -> Commands:
        workshop = self.session
        return {
            "undo": workshop.undo if workshop.can_undo else None,
            "redo": workshop.redo if workshop.can_redo else None,
            "restart": workshop.restart,
            "hint": None if workshop.is_won else workshop.give_hint,
            "run": workshop.run,
            "step": workshop.step_once,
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
        else:
            return super().use_key(chord)
        return True

    def cards_in(self, room: FRect, window: FRect) -> list[Part]:
        return [Part("function", cut_card(room, window), self._add_card)]

    def scene(self, kit: Kit) -> Scene:
        return super().scene(kit)._replace(takes_moves=False)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        """The pegs wear the names of the running call, and otherwise of the outermost."""
        super().add_board(kit, playfield)
        stage, step = self.board.stage, self.session.step
        add_peg_names(kit, stage, step.calls[-1][1:] if step else stage.pegs)
        if step:
            height = max(stage.area.y + space.LARGE, stage.lane - stage.pitch - space.HUGE)
            above = around((stage.base.centerx, height), stage.base.w, space.HUGE)
            kit.text(str(step.calls[-1]), above, CODE, kit.theme.accent)

    def _add_card(self, kit: Kit, area: FRect) -> None:
        plate(kit, "function", tr("Code"), area)
        body = inset(area, space.HUGE, space.MEDIUM)
        tray = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        kit.box(cut_bottom(body, space.HAIRLINE, space.TINY), kit.theme.line)
        self._function.add(kit, body)
        self._add_tray(kit, inset(tray, -space.SMALL))
        tiles = {f"tile:{tile.name}": tile for tile in Tile}
        tiles |= {f"gap:{gap.name}": tile for gap, tile in self.session.filling.items()}
        if (point := kit.controls.dragged_to) and (tile := tiles.get(kit.controls.pressed)):
            in_hand = around(point, tile_width(tile, TRAY_TEXT), space.CONTROL_HEIGHT)
            add_tile(kit, in_hand, tile, TRAY_TEXT)

    def _add_tray(self, kit: Kit, row: FRect) -> None:
        """The tiles that fit the selected gap, each with its key; and Step and Run."""
        workshop = self.session
        label, icon = (tr("Skip"), "skip") if workshop.is_running else (tr("Run"), "play")
        run = cut_right(row, button_width(kit, tr("Skip"), "play"), space.TINY)
        step = cut_right(row, button_width(kit, ACTIONS["step"].label), space.SMALL)
        tiles = workshop.selected_gap.tiles
        width = min(tile_width(tiles[0], TRAY_TEXT) + space.SMALL, row.w / len(tiles) - space.TINY)
        for number, tile in enumerate(tiles, 1):
            id, cell = f"tile:{tile.name}", cut_left(row, width, space.TINY)
            add_tile(kit, cell, tile, TRAY_TEXT, id)
            corner = FRect(cell.x + space.TINY, cell.y + 1, KEY_TEXT, KEY_TEXT + 2)
            if width > NARROWEST_TILE_WITH_KEY:
                kit.text(str(number), corner, CAPTION.sized(KEY_TEXT), kit.theme.ink, LEFT)
            place = partial(workshop.place, tile)
            kit.add(
                Control(
                    id,
                    Role.BUTTON,
                    tile,
                    cell,
                    place,
                    drop=partial(drop_tile, kit.controls, workshop, place),
                )
            )
        action_button(kit, self.state, "step", step)
        tip = tip_for(label, "enter")
        button(kit, "run", run, workshop.run, label, icon, fill=kit.theme.accent, tip=tip)

"""Shows a level of the Journey in which the player fills the gaps of a function, and runs it.

A "tile" is a piece of code, such as `n - 1`, that fits into a gap. The "tray" is the row under
the function that offers the tiles for the selected gap.
"""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from hanoi.journey.level import Level
from hanoi.journey.tiles.function import Tile
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import tr
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.function_card import FunctionCard, drop_tile
from hanoi.ui.screens.journey.level_layout import LevelLayout, add_board_with_flag, cut_card
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.tiles import add_peg_names, add_tile, tile_width
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around, cut_bottom, cut_left, cut_right, inset
from hanoi.ui.toolkit.drawing.styles import CAPTION, CODE, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.plate import plate

GAP_STEP_OF_KEY = {"left": -1, "right": 1, "up": -1, "down": 1}
TILE_TEXT_SIZE = 17
DIGIT_TEXT_SIZE = 11
NARROWEST_TILE_WITH_DIGIT = 64


class TileScreen(BoardScreen[TileSession]):
    tab = "journey"
    is_kept_when_left = False
    extra_shortcuts: Mapping[str, str] = {
        "enter": "run",
        "space": "run",
        "i": "step",
        "page down": "step",
    }

    def __init__(self, navigator: Navigator, level: Level) -> None:
        self._active_level = ActiveLevel(navigator, level, TileSession)
        super().__init__(navigator, self._active_level.board)
        self._function = FunctionCard(self.session)

    @property
    def title(self) -> str:
        return self._active_level.title

    def commands(self) -> Commands:
        session = self.session
        return {
            "undo": session.undo if session.can_undo else None,
            "redo": session.redo if session.can_redo else None,
            "restart": session.restart,
            "hint": None if session.is_won else session.give_hint,
            "run": session.run,
            "step": session.step_once,
        }

    def costs(self) -> dict[str, Cost]:
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Place a tile of the tray with its digit, select a gap with the arrows, or clear it."""
        session = self.session
        tray = session.selected_gap.tiles
        tile_of_digit = {str(number): tile for number, tile in enumerate(tray, 1)}
        if chord in tile_of_digit:
            session.place(tile_of_digit[chord])
        elif chord in GAP_STEP_OF_KEY:
            session.select_neighbour(GAP_STEP_OF_KEY[chord])
        elif chord in ("backspace", "delete"):
            session.clear()
        else:
            return super().use_key(chord)
        return True

    def sync(self) -> None:
        super().sync()
        self._active_level.save_draft()

    def announce_win(self) -> None:
        self._active_level.announce_win()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        return LevelLayout(self, self._active_level.level, self._cut_cards).parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return super().scene(kit)._replace(takes_moves=False)

    def add_board(self, kit: Kit, playfield: FRect) -> None:
        """Draw the board, and label its pegs as the running call names them."""
        add_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        geometry = self.board.geometry
        if not self.session.step:
            add_peg_names(kit, geometry, geometry.pegs)
            return
        call = self.session.step.calls[-1]
        add_peg_names(kit, geometry, call[1:])  # A call is a number of disks, and then three pegs.
        y = max(geometry.area.y + space.LARGE, geometry.crossing_y - geometry.pitch - space.HUGE)
        above_board = around((geometry.base.centerx, y), geometry.base.w, space.HUGE)
        kit.text(str(call), above_board, CODE, kit.theme.accent)

    def _cut_cards(self, room: FRect, window: FRect) -> list[Part]:
        return [Part("function", cut_card(room, window), self._add_card)]

    def _add_card(self, kit: Kit, area: FRect) -> None:
        plate(kit, "function", tr("Code"), area)
        body = inset(area, space.HUGE, space.MEDIUM)
        bottom_row = cut_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        kit.box(cut_bottom(body, space.HAIRLINE, space.TINY), kit.theme.line)
        self._function.add(kit, body)
        self._add_tray_and_buttons(kit, inset(bottom_row, -space.SMALL))
        self._add_dragged_tile(kit)

    def _add_tray_and_buttons(self, kit: Kit, row: FRect) -> None:
        run_cell = cut_right(row, button_width(kit, tr("Skip"), "play"), space.TINY)
        step_cell = cut_right(row, button_width(kit, ACTIONS["step"].label), space.SMALL)
        tiles = self.session.selected_gap.tiles
        natural_width = tile_width(tiles[0], TILE_TEXT_SIZE) + space.SMALL
        width = min(natural_width, row.w / len(tiles) - space.TINY)
        for digit, tile in enumerate(tiles, 1):
            self._add_tray_tile(kit, cut_left(row, width, space.TINY), tile, digit)

        action_button(kit, self.navigator, "step", step_cell)
        label, icon = (tr("Skip"), "skip") if self.session.is_running else (tr("Run"), "play")
        tip = tip_for(label, "enter")
        button(kit, "run", run_cell, self.session.run, label, icon, fill=kit.theme.accent, tip=tip)

    def _add_tray_tile(self, kit: Kit, cell: FRect, tile: Tile, digit: int) -> None:
        id = f"tile:{tile.name}"
        add_tile(kit, cell, tile, TILE_TEXT_SIZE, id)
        if cell.w > NARROWEST_TILE_WITH_DIGIT:
            corner = FRect(cell.x + space.TINY, cell.y + 1, DIGIT_TEXT_SIZE, DIGIT_TEXT_SIZE + 2)
            kit.text(str(digit), corner, CAPTION.sized(DIGIT_TEXT_SIZE), kit.theme.ink, LEFT)
        place_tile = partial(self.session.place, tile)
        drop = partial(drop_tile, kit.controls, self.session, place_tile)
        kit.add(Control(id, Role.BUTTON, tile, cell, place_tile, drop=drop))

    def _add_dragged_tile(self, kit: Kit) -> None:
        """Draw the tile that is being dragged out of the tray or out of a gap, if there is one."""
        tile_of_control = {f"tile:{tile.name}": tile for tile in Tile}
        for gap, tile in self.session.filling.items():
            tile_of_control[f"gap:{gap.name}"] = tile
        dragged = tile_of_control.get(kit.controls.pressed)
        if dragged and kit.controls.dragged_to:
            width = tile_width(dragged, TILE_TEXT_SIZE)
            rect = around(kit.controls.dragged_to, width, space.CONTROL_HEIGHT)
            add_tile(kit, rect, dragged, TILE_TEXT_SIZE)

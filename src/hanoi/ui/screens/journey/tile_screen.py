"""Shows a level of the Journey in which the player fills the gaps of a function, and runs it.

A "tile" is a piece of code, such as `n - 1`, that fits into a gap. The "tray" is the row under
the function that offers the tiles for the selected gap.

Besides the board there are two cards. The function card has the function, the tray and Run. The
calls card lists the calls that are under way, or else explains the names of the three pegs.
"""

from functools import partial

from pygame import FRect

from hanoi.core.message import Message
from hanoi.journey.level import Level
from hanoi.journey.tiles.function import Tile, TileLine
from hanoi.journey.tiles.session import TileSession
from hanoi.language.catalogue import tr, translate
from hanoi.stepping.level_captions import pegs_among
from hanoi.stepping.level_run import LevelFrame
from hanoi.ui.board.scene import Scene
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.journey import calls_card, level_stepping, tile_keys
from hanoi.ui.screens.journey.active_level import ActiveLevel
from hanoi.ui.screens.journey.function_card import FunctionCard, gap_at
from hanoi.ui.screens.journey.level_board import draw_board_with_flag
from hanoi.ui.screens.journey.level_layout import LevelLayout, pop_code_area
from hanoi.ui.screens.journey.level_stepping import LevelStepping
from hanoi.ui.screens.journey.tile_keys import TileKeys
from hanoi.ui.screens.parts.tiles import draw_peg_names, draw_tile, tile_width
from hanoi.ui.shell.actions import tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    Point,
    around,
    inset,
    pop_bottom,
    pop_left,
    pop_right,
    pop_top,
)
from hanoi.ui.toolkit.drawing.styles import BODY, LEAD, LEFT
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel

GAP_STEP_OF_KEY = {"left": -1, "right": 1, "up": -1, "down": 1}
PEGS_BEFORE_A_RUN = {"source": "A", "spare": "B", "target": "C"}
TILE_TEXT_SIZE = 17
STEP_BUTTONS_HEIGHT = 36
MIN_HEIGHT_FOR_CALLS_HEADING = 150  # With less room, the calls are listed without their heading.
TALLEST_MEANING = 48  # This limits the height of each row of MEANINGS.
MEANING_TEXT_SHARE = 0.48  # The text is at most this share of its row's height.
MEANINGS = {  # These explain the code's three names for the pegs in everyday words.
    Tile.SOURCE: Message("start: where the tower stands"),
    Tile.SPARE: Message("helper: where disks can wait"),
    Tile.TARGET: Message("goal: where the tower must go"),
}


class TileScreen(BoardScreen[TileSession]):
    """Shows a level in which tiles fill the gaps of a function.

    From `BoardScreen` it inherits `session` (the `TileSession` that is shown) and `board` (the view
    that draws it).
    """

    tab = "journey"
    stays_open_when_left = False  # The Journey tab leads back to the map instead.
    extra_shortcuts = level_stepping.SHORTCUTS | {"enter": "run", "space": "run"}

    def __init__(self, navigator: Navigator, level: Level) -> None:
        self._active_level = ActiveLevel(navigator, level, TileSession)
        super().__init__(navigator, self._active_level.board)
        self._function_card = FunctionCard(self.session)
        self._stepping = LevelStepping(navigator, self.board)
        self._keys = TileKeys(self.session)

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
            **self._stepping.commands(),
        }

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        return self._active_level.costs()

    def use_key(self, chord: str) -> bool:
        """Place a tile by its key, select a gap with the arrows, or clear it."""
        session = self.session
        if self._keys.use(chord):
            return True
        if chord in GAP_STEP_OF_KEY:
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
        # While the player steps, a sentence about the next line replaces the level's question.
        draw_sentence = self._draw_sentence if self._stepping.sentence else None
        layout = LevelLayout(
            self,
            self._active_level.level,
            self._pop_code_cards,
            draw_instead_of_question=draw_sentence,
        )
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return super().scene(kit)._replace(takes_moves=False)

    def draw_board(self, kit: Kit, playfield: FRect) -> None:
        """Draw the board, and label the pegs source, spare and target as the running call does."""
        draw_board_with_flag(kit, playfield, self._active_level, self.scene(kit))
        frames = self._frames
        pegs = pegs_among(frames[-1].call.arguments) if frames else PEGS_BEFORE_A_RUN
        draw_peg_names(kit, self.board.geometry, pegs)

    @property
    def _frames(self) -> list[LevelFrame]:
        """Return the calls to show: all that are under way, or only the outermost."""
        frames = self._stepping.frames
        return frames if self.session.shows_inner_calls else frames[:1]

    def _draw_sentence(self, kit: Kit, area: FRect) -> None:
        area = inset(area, space.LARGE, space.TINY)
        kit.announce("sentence", self._stepping.sentence, area)
        kit.paragraph(self._stepping.sentence, area, LEAD, kit.theme.ink)

    def _pop_code_cards(self, room: FRect, window: FRect) -> list[Part]:
        """Cut the two cards off `room`. What remains of `room` is for the board."""
        card = pop_code_area(room, window, self.navigator.settings.text_size)
        calls_area = calls_card.pop_area(room, card)
        return [
            Part("function", card, self._draw_function_card),
            Part("calls", calls_area, self._draw_calls_card),
        ]

    def _draw_calls_card(self, kit: Kit, area: FRect) -> None:
        """List the calls that are under way, or else say what the pegs' names mean."""
        body = calls_card.draw_background(kit, area)
        buttons = pop_bottom(body, STEP_BUTTONS_HEIGHT, space.TINY)
        if self.session.shows_inner_calls and self._frames:
            if body.h >= MIN_HEIGHT_FOR_CALLS_HEADING:
                calls_card.draw_heading(kit, body)
            disks = self.session.puzzle.disks
            calls_card.draw_calls(kit, body, self._frames, disks, shows_line_numbers=False)
        else:
            _draw_peg_meanings(kit, body)
        self._stepping.draw_buttons(kit, buttons)

    def _draw_function_card(self, kit: Kit, area: FRect) -> None:
        draw_panel(kit, "function", tr("Code"), area)
        body = inset(area, space.HUGE, space.MEDIUM)
        bottom_row = pop_bottom(body, space.CONTROL_HEIGHT, space.SMALL)
        divider = pop_bottom(body, space.HAIRLINE, space.TINY)
        kit.box(divider, kit.theme.line)
        frames = self._frames
        running_line = TileLine(frames[-1].line) if frames else None
        self._function_card.draw(kit, body, running_line)
        widened_row = inset(bottom_row, -space.SMALL)  # It reaches into the card's side margins.
        self._draw_tray_and_run(kit, widened_row)
        self._draw_dragged_tile(kit)

    def _draw_tray_and_run(self, kit: Kit, row: FRect) -> None:
        # Run turns into Skip during a run. Its width stays the same, so the tiles do not move.
        run_cell = pop_right(row, button_width(kit, tr("Skip"), "play"), space.TINY)
        tiles = self.session.selected_gap.tiles
        natural_width = tile_width(tiles[0], TILE_TEXT_SIZE) + space.SMALL
        width = min(natural_width, row.w / len(tiles) - space.TINY)
        for tile in tiles:
            cell = pop_left(row, width, space.TINY)
            self._draw_tray_tile(kit, cell, tile)

        label, icon = (tr("Skip"), "skip") if self.session.is_auto_playing else (tr("Run"), "play")
        tip = tip_for(label, "enter")
        button(kit, "run", run_cell, self.session.run, label, icon, fill=kit.theme.accent, tip=tip)

    def _draw_tray_tile(self, kit: Kit, cell: FRect, tile: Tile) -> None:
        id = f"tile:{tile.name}"
        draw_tile(kit, cell, tile, TILE_TEXT_SIZE, id)

        def drop(point: Point) -> None:
            if gap := gap_at(point, kit.controls):
                self.session.place(tile, gap)

        place_in_selected_gap = partial(self.session.place, tile)
        label = tile.value
        tip = f"{label}  ({tile_keys.keys_for(tile)})"
        kit.add(Control(id, Role.BUTTON, label, cell, place_in_selected_gap, drop=drop, tip=tip))

    def _draw_dragged_tile(self, kit: Kit) -> None:
        """Draw the tile that is being dragged out of the tray or out of a gap, if there is one."""
        tile_of_control = {f"tile:{tile.name}": tile for tile in Tile}
        for gap, tile in self.session.filling.items():
            tile_of_control[f"gap:{gap.name}"] = tile
        dragged = tile_of_control.get(kit.controls.pressed)
        if dragged and kit.controls.dragged_to:
            width = tile_width(dragged, TILE_TEXT_SIZE)
            rect = around(kit.controls.dragged_to, width, space.CONTROL_HEIGHT)
            draw_tile(kit, rect, dragged, TILE_TEXT_SIZE)


def _draw_peg_meanings(kit: Kit, body: FRect) -> None:
    """Show each of the three names beside what it means in the player's language."""
    row_height = min(body.h / len(MEANINGS), TALLEST_MEANING)
    body = around(body.center, body.w, row_height * len(MEANINGS))
    size = min(LEAD.size, row_height * MEANING_TEXT_SHARE)
    for tile, meaning in MEANINGS.items():
        row = pop_top(body, row_height)
        cell = pop_left(row, tile_width(tile, size), space.SMALL)
        draw_tile(kit, inset(cell, 0, row_height / 10), tile, size)
        kit.paragraph(translate(meaning), row, BODY.sized(size), kit.theme.ink, LEFT)

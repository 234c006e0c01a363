"""Shows the game: the board, the move count, the bar of buttons and the optional side panel.

    top bar
    status (the move count)   |
    message                   |  side panel
    board                     |
    bottom bar

Each of these is a `Part`: a name, a rectangle, and a function that draws into the rectangle. The
`pop_` functions take a strip off a rectangle, which shrinks, and return the strip.

`settings.panel` names the side panel's open tab, "moves" or "map", or is "none" if it is closed.
"""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr
from hanoi.play.play_session import PlaySession
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.geometry import BoardGeometry, fit_board
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import bottom_bar, goal_card, message, status, top_bar
from hanoi.ui.screens.parts.current_game import CurrentGame
from hanoi.ui.screens.parts.solution_cost import cost_of_seeing_the_solution
from hanoi.ui.screens.play import play_bar
from hanoi.ui.screens.play.advice import advice_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import (
    around,
    inset,
    is_portrait,
    pop_bottom,
    pop_right,
    pop_top,
    without_extra_height,
)
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

if TYPE_CHECKING:
    from hanoi.ui.screens.play.side_panel import SidePanel

SHORT_WINDOW = 720  # In a shorter window, the move count takes one line instead of two.
PANEL_WIDTH_SHARE = 0.3
NARROWEST_PANEL = 320
WIDEST_PANEL = 440
PORTRAIT_PANEL_SHARE = 0.4
INVITATION_HEIGHT = 28
BADGES_CENTRE_SHARE = 0.3  # On the goal's card, the badges are centred this far from the left.
# The board's shadow may reach this far down behind the bottom bar.
SHADOW_ROOM = bottom_bar.UPPER_ROW_HEIGHT + space.LARGE


class _Areas(NamedTuple):
    """The rectangles of the diagram above, except for the top bar."""

    column: FRect  # This is the room left by the bars and the panel. It holds the next three.
    status: FRect
    message: FRect
    board: FRect
    panel: FRect | None
    bottom_bar: FRect


class PlayScreen(BoardScreen[PlaySession]):
    """Shows the game that is played by hand.

    From `BoardScreen` it inherits `session` (the `PlaySession` that is shown), `board` (the view
    that draws it) and `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "play"
    # A presenter's remote control sends these keys.
    extra_shortcuts: Mapping[str, str] = {"page down": "redo", "page up": "undo"}

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator, navigator.play_board)
        self._controller = CurrentGame(navigator)  # This runs the game's commands and its clock.
        self._tab_to_reopen = "moves"  # The side panel opens at this one of its tabs.

    def commands(self) -> Commands:
        return {**self._controller.commands(), "panel": self._toggle_panel}

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        costs = self._controller.costs()
        cost = cost_of_seeing_the_solution(self.session.game)
        would_reveal = not self._has_panel and self._shows_the_solution(self._tab_to_reopen)
        if cost and would_reveal and self.session.game.unfinished:
            costs["panel"] = cost
        return costs

    def enter(self) -> None:
        self.sync()

    def sync(self) -> None:
        super().sync()
        self._controller.sync()
        self.session.solution_is_visible = self._shows_the_solution(self.navigator.settings.panel)

    def tick(self, seconds: float) -> Changed:
        is_new_second = self._controller.advance_clock(seconds)
        changed = super().tick(seconds)
        if is_new_second and self.navigator.settings.show_clock:
            return max(changed, Changed.ANIMATION)  # At least the clock has to be drawn again.
        return changed

    def prepare_for_typing(self) -> bool:
        """If the player types their name while a win is celebrated, skip to the win's dialog."""
        if self._controller.is_about_to_ask_for_a_name:
            return self.skip_celebration()
        return False

    def announce_win(self) -> None:
        self._controller.announce_win()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        navigator = self.navigator
        highlighted_icon = "panel" if self._has_panel else ""
        top_part, under_top_bar = top_bar.bar_and_room_below(
            navigator, window, self._draw_puzzle_choice, highlighted_icon
        )
        areas = self._measure(under_top_bar, window)
        geometry = self._fit_board_in(areas.board, scale)
        board_column, panel_area = areas.column, areas.panel
        if room_beside_dialog := self._room_beside_dialog(window, geometry):
            # The board moves out from behind the dialog, and the panel is hidden to make room.
            between_bars = under_top_bar.copy()
            pop_bottom(between_bars, play_bar.HEIGHT)
            board_column, panel_area = room_beside_dialog.clip(between_bars), None
            geometry = self._fit_board_in(board_column, scale)

        # A click anywhere above or below a peg chooses it, down to the bottom of the window.
        peg_click_area = areas.column.copy()
        peg_click_area.h = areas.bottom_bar.bottom - areas.column.top
        parts = [top_part, Part("pegs", peg_click_area, self.board.add_peg_controls)]
        dialog_hides_messages = navigator.dialog and navigator.dialog.hides_messages
        if not dialog_hides_messages:
            parts.append(Part("status", areas.status, self._draw_status))
            parts.append(Part("message", areas.message, self._draw_message))
        if self._invites_to_the_journey and not panel_area:
            line = FRect(window.x, top_part.rect.bottom, window.w, INVITATION_HEIGHT)
            parts.append(Part("invitation", line, self._draw_invitation))
        playfield = _drawing_area(board_column, top_y=areas.status.bottom)
        parts.append(self.board_part(geometry, playfield))
        draw_bar = partial(play_bar.draw, navigator, self._controller)
        parts.append(Part("bar", areas.bottom_bar, draw_bar))
        if panel_area:
            parts.append(Part("panel", panel_area, self.side_panel.draw))
        return parts

    def _measure(self, under_top_bar: FRect, window: FRect) -> _Areas:
        column = under_top_bar.copy()
        bar_area = pop_bottom(column, play_bar.HEIGHT)
        panel_area = _pop_panel(column) if self._has_panel else None
        board_area = without_extra_height(column)  # This is a copy, and at most about square.
        status_area = self._pop_status(board_area, window)
        message_area = pop_top(board_area, message.HEIGHT)
        return _Areas(column, status_area, message_area, board_area, panel_area, bar_area)

    def _room_beside_dialog(self, window: FRect, geometry: BoardGeometry) -> FRect | None:
        """Return where the board should move if a dialog would cover its towers, or else None."""
        dialog = self.navigator.dialog
        if not dialog:
            return None
        towers = geometry.bounds_of_towers(self.session.timeline.position)
        return dialog.room_for_board(window, towers)

    def _fit_board_in(self, room: FRect, scale: float) -> BoardGeometry:
        puzzle = self.session.puzzle
        return fit_board(room, puzzle, scale, has_captions=has_arrow_under_base(puzzle.rules))

    # Above the board

    def _draw_puzzle_choice(self, kit: Kit, room: FRect) -> None:
        top_bar.draw_puzzle_choice(kit, self.navigator, room, self.session.set_disks)

    @property
    def _needs_goal_card(self) -> bool:
        """A goal on one peg is shown by a flag. A goal on several pegs needs a picture."""
        return not self.session.flagged_peg

    def _pop_status(self, room: FRect, window: FRect) -> FRect:
        if self._needs_goal_card:
            return goal_card.pop_room(room)
        return pop_top(room, status.ONE_LINE_HEIGHT if window.h < SHORT_WINDOW else status.HEIGHT)

    def _draw_status(self, kit: Kit, area: FRect) -> None:
        """Draw the move count and the badges, either on the goal's card or by themselves."""
        badges = self._controller.badges(kit)
        if self._needs_goal_card:
            goal_card.draw(kit, area, self.session, status.as_short_lines(self.session))
            badges_centre = area.x + area.w * BADGES_CENTRE_SHARE, area.top
            status.draw_badges(kit, around(badges_centre, area.w, status.BADGES_HEIGHT), badges)
        else:
            status.draw(kit, self.session, area, badges)

    def _draw_message(self, kit: Kit, area: FRect) -> None:
        words = message.notice_or_hint(self.session) or advice_for(self.session)
        message.draw(kit, self.navigator, area, words)

    @property
    def _invites_to_the_journey(self) -> bool:
        """Whether to show a link to the Journey, the game's course. Only a new player sees it."""
        session = self.session
        if self.navigator.settings.has_seen_journey or self.navigator.dialog:
            return False
        is_untouched = session.timeline.length == 0 and not session.held_peg
        return is_untouched and session.puzzle.disks == DEFAULT_DISKS

    def _draw_invitation(self, kit: Kit, line: FRect) -> None:
        words = tr("New here? Take the Journey")
        link = FRect(line.x + space.LARGE, line.y, kit.width(words, CAPTION) + space.HUGE, line.h)
        kit.box(link, kit.with_hover_tint("invitation", kit.theme.accent_soft), line.h / 2)
        is_hovered = kit.controls.hover == "invitation"
        kit.text(words, link, CAPTION, kit.theme.ink if is_hovered else kit.theme.accent)
        open_journey = partial(self.navigator.show_tab, "journey")
        kit.add(Control("invitation", Role.BUTTON, words, link, open_journey))

    # The side panel

    @cached_property
    def side_panel(self) -> "SidePanel":
        # This is imported here because the panel is usually closed at startup.
        from hanoi.ui.screens.play.side_panel import SidePanel

        return SidePanel(self.session, self._toggle_panel)

    @property
    def _has_panel(self) -> bool:
        return self.navigator.settings.panel != "none"

    def _shows_the_solution(self, panel_tab: str) -> bool:
        """Return whether this tab is the Map of all positions, which reveals the shortest way.

        The Map exists only for the classic rules.
        """
        return panel_tab == "map" and self.session.puzzle.rules.is_classic

    def _toggle_panel(self) -> None:
        settings = self.navigator.settings
        if self._has_panel:
            self._tab_to_reopen = settings.panel
            settings.panel = "none"
        else:
            settings.panel = self._tab_to_reopen


def _drawing_area(column: FRect, top_y: float) -> FRect:
    """Return where the board may draw: from `top_y` to the end of its shadow below the column."""
    bottom = column.bottom + SHADOW_ROOM
    return FRect(column.x, top_y, column.w, bottom - top_y)


def _pop_panel(area: FRect) -> FRect:
    """Take the panel's room from the right of `area`, or from the bottom in a tall window."""
    if is_portrait(area):
        strip = pop_bottom(area, area.h * PORTRAIT_PANEL_SHARE)
        return inset(strip, space.LARGE, space.SMALL)
    width = min(max(area.w * PANEL_WIDTH_SHARE, NARROWEST_PANEL), WIDEST_PANEL)
    pop_right(area, space.LARGE)  # This leaves a margin at the window's edge.
    strip = pop_right(area, width)
    return inset(strip, 0, space.SMALL)

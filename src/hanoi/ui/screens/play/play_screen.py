"""Shows the game: the board, the move count, the bar of buttons and the optional side panel.

`play_layout.py` says where each of these goes. `lay_out` makes a `Part` of each: a name, a
rectangle, and a function that draws into the rectangle.

`settings.panel` says what the side panel shows: "moves", "map", or "none" if it is closed.
"""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from hanoi.core.puzzle import DEFAULT_DISKS
from hanoi.language.catalogue import tr
from hanoi.play.play_session import PlaySession
from hanoi.ui.board.base import has_arrow_under_base
from hanoi.ui.board.geometry import BoardGeometry, fit_board
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import goal_card, message, status, top_bar
from hanoi.ui.screens.parts.current_game import CurrentGame
from hanoi.ui.screens.parts.solution_cost import cost_of_seeing_the_solution
from hanoi.ui.screens.play import play_bar, play_layout
from hanoi.ui.screens.play.advice import advice_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Changed, Commands, Cost, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import around
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.controls import Control, Role
from hanoi.ui.toolkit.widgets.kit import Kit

if TYPE_CHECKING:
    from hanoi.ui.screens.play.side_panel import SidePanel

INVITATION_HEIGHT = 28
BADGES_CENTRE_SHARE = 0.3  # On the goal's card, the badges are centred this far from the left.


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
        self._current_game = CurrentGame(navigator)  # It has the game's commands and its clock.
        self._panel_to_reopen = "moves"  # This is what the side panel last showed.

    def commands(self) -> Commands:
        return {**self._current_game.commands(), "panel": self._toggle_panel}

    def costs(self) -> dict[str, Cost]:
        """Return what the player would lose by each command, such as a star for a hint."""
        costs = self._current_game.costs()
        cost = cost_of_seeing_the_solution(self.session.game)
        would_reveal = not self._has_panel and self._shows_the_solution(self._panel_to_reopen)
        if cost and would_reveal and self.session.game.unfinished:
            costs["panel"] = cost
        return costs

    def enter(self) -> None:
        self.sync()

    def sync(self) -> None:
        super().sync()
        self._current_game.sync()
        self.session.solution_is_visible = self._shows_the_solution(self.navigator.settings.panel)

    def tick(self, seconds: float) -> Changed:
        is_new_second = self._current_game.advance_clock(seconds)
        changed = super().tick(seconds)
        if is_new_second and self.navigator.settings.show_clock:
            return max(changed, Changed.ANIMATION)  # At least the clock has to be drawn again.
        return changed

    def prepare_for_typing(self) -> bool:
        """If the player types their name while a win is celebrated, skip to the win's dialog."""
        if self._current_game.is_about_to_ask_for_a_name:
            return self.skip_celebration()
        return False

    def announce_win(self) -> None:
        self._current_game.announce_win()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        navigator = self.navigator
        highlighted_icon = "panel" if self._has_panel else ""
        top, room = top_bar.bar_and_room_below(
            navigator, window, self._draw_puzzle_choice, highlighted_icon
        )
        layout = play_layout.measure(
            room, window, has_panel=self._has_panel, has_goal_card=self._needs_goal_card
        )
        geometry = self._fit_board_in(layout.board, scale)
        if beside_dialog := self._room_beside_dialog(window, geometry):
            layout = play_layout.with_board_moved(layout, room, beside_dialog)
            geometry = self._fit_board_in(layout.board, scale)

        parts = [top, Part("pegs", layout.pegs, self.board.add_peg_controls)]
        dialog_hides_messages = navigator.dialog and navigator.dialog.hides_messages
        if not dialog_hides_messages:
            parts.append(Part("status", layout.status, self._draw_status))
            parts.append(Part("message", layout.message, self._draw_message))
        if self._invites_to_the_journey and not layout.panel:
            line = FRect(window.x, top.rect.bottom, window.w, INVITATION_HEIGHT)
            parts.append(Part("invitation", line, self._draw_invitation))
        parts.append(self.board_part(geometry, layout.playfield))
        draw_bar = partial(play_bar.draw, navigator, self._current_game)
        parts.append(Part("bar", layout.bottom_bar, draw_bar))
        if layout.panel:
            parts.append(Part("panel", layout.panel, self.side_panel.draw))
        return parts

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
        return not self.session.goal_peg

    def _draw_status(self, kit: Kit, area: FRect) -> None:
        """Draw the move count and the badges, either on the goal's card or by themselves."""
        badges = self._current_game.badges(kit)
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

    def _shows_the_solution(self, panel: str) -> bool:
        """Return whether the panel is the Map of all positions, which reveals the shortest way.

        The Map exists only for the classic rules.
        """
        return panel == "map" and self.session.puzzle.rules.is_classic

    def _toggle_panel(self) -> None:
        settings = self.navigator.settings
        if self._has_panel:
            self._panel_to_reopen = settings.panel
            settings.panel = "none"
        else:
            settings.panel = self._panel_to_reopen

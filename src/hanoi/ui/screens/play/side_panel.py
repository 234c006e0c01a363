"""Shows the panel beside the board on the Play screen, with tabs for the moves and the Map.

The Map is a diagram of all the puzzle's positions. It reveals the shortest solution, so a game that
is played with it loses stars. A line under the tabs warns of that while the game has stars to lose.
"""

from pygame import FRect

from hanoi.core.message import InContext
from hanoi.language.catalogue import tr, translate
from hanoi.play.play_session import PlaySession
from hanoi.ui.screens.parts.solution_cost import cost_of_seeing_the_solution
from hanoi.ui.screens.play import move_log
from hanoi.ui.screens.play.position_map import PositionMap
from hanoi.ui.shell.actions import ACTIONS
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_right, pop_top
from hanoi.ui.toolkit.drawing.styles import CAPTION
from hanoi.ui.toolkit.widgets.button import button
from hanoi.ui.toolkit.widgets.choice import Option, choice
from hanoi.ui.toolkit.widgets.controls import Command
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import draw_panel
from hanoi.ui.toolkit.widgets.scrolling import ScrollPosition

TABS_HEIGHT = 36
WARNING_HEIGHT = 20


class SidePanel:
    """Keeps the list's scroll position and the Map's selection while the panel is closed."""

    def __init__(self, session: PlaySession, close: Command) -> None:
        self._session = session
        self._close = close
        self.log_scroll = ScrollPosition()
        self._map = PositionMap(session)

    def draw(self, kit: Kit, area: FRect) -> None:
        settings = self._session.settings
        draw_panel(kit, "side-panel", ACTIONS["panel"].label, area)
        body = inset(area, space.MEDIUM, space.MEDIUM)
        top = pop_top(body, TABS_HEIGHT, space.SMALL)
        corner = pop_right(top, TABS_HEIGHT, space.TINY)
        tabs = [
            Option("moves", translate(InContext("Moves", context="tab"))),
            Option("map", tr("Map"), tr("A game played with this panel open is not ranked")),
        ]
        choice(kit, "tab", top, tabs, settings.panel, self._select_tab, quiet=True)
        button(
            kit,
            "close-panel",
            corner,
            self._close,
            icon="close",
            fill=kit.theme.surface,
            tip=ACTIONS["panel"].tip,
            name=tr("Close"),
        )
        if warning := self._warning():
            row = pop_top(body, WARNING_HEIGHT, space.TINY)
            kit.announce("map-cost", warning, row)
            kit.text(warning, row, CAPTION, kit.theme.muted)
        if settings.panel == "map":
            self._map.draw(kit, body)
        else:
            move_log.draw(kit, self._session, body, self.log_scroll)

    def _select_tab(self, tab: str) -> None:
        self._session.settings.panel = tab

    def _warning(self) -> str:
        """Return a warning of what opening the Map would cost, or "" if it is free."""
        cost = cost_of_seeing_the_solution(self._session.game)
        has_a_map = self._session.puzzle.rules.is_classic
        return tr("{label}: {text}", label=tr("Map"), text=cost.words) if cost and has_a_map else ""

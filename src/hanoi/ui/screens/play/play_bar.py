"""Draws the bar of buttons under the board on the Play screen.

    [Restart] [Undo] [Redo] | [Hint] [Auto-solve]   the slider for speed

While the player watches a solution or a replay, a row above the buttons has the "scrubber". That is
a slider which goes through the moves, like the one in a video player.
"""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.ui.screens.parts import bottom_bar, playback_controls
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.bottom_bar import BarItem
from hanoi.ui.screens.parts.current_game import CurrentGame
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.shell.actions import ACTIONS, tip_for
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.widgets.button import button, button_width
from hanoi.ui.toolkit.widgets.kit import Kit
from hanoi.ui.toolkit.widgets.panel import divider

# The scrubber's row is always reserved, so that the board does not shift when it appears.
HEIGHT = bottom_bar.UPPER_ROW_HEIGHT + bottom_bar.ROW_HEIGHT + space.HUGE
ICON_BUTTON_WIDTH = 46


def draw(navigator: Navigator, game: CurrentGame, kit: Kit, area: FRect) -> None:
    session = navigator.play_session
    items = _items(navigator, kit, is_compact=False)
    if bottom_bar.width_of(items) > area.w - 2 * space.LARGE:
        items = _items(navigator, kit, is_compact=True)
    draw_scrubber = None
    if session.watching and session.timeline.length > 0:
        track = Track(session.timeline.length, session.seek, marks=game.detours())
        fill = kit.theme.surface
        draw_scrubber = partial(playback_controls.draw_scrubber, kit, navigator, track, fill)
    bottom_bar.draw(kit, area, items, draw_scrubber)


def _items(navigator: Navigator, kit: Kit, *, is_compact: bool) -> list[BarItem]:
    """Return the bar's items. In a compact bar, Restart and Undo show only their icons."""
    labelled = partial(bottom_bar.labelled_button, kit, navigator)
    icon = partial(bottom_bar.icon_button, kit, navigator, width=ICON_BUTTON_WIDTH)
    solve_width = button_width(kit, ACTIONS["solve"].label, ACTIONS["solve"].icon)
    return [
        icon("restart") if is_compact else labelled("restart"),
        icon("undo") if is_compact else labelled("undo"),
        icon("redo"),
        BarItem(space.SMALL, partial(divider, kit)),
        labelled("hint"),
        BarItem(solve_width, partial(_draw_solve_button, navigator, kit), gap_after=space.LARGE),
        bottom_bar.speed_slider(kit, navigator.play_session.playback),
    ]


def _draw_solve_button(navigator: Navigator, kit: Kit, rect: FRect) -> None:
    """Draw Auto-solve, which turns into Stop while the moves play."""
    action = ACTIONS["solve"]
    if navigator.play_session.playback.playing:
        tip = tip_for(tr("Stop"), action.keys[0])
        button(kit, "solve", rect, action.command_for(navigator), tr("Stop"), "stop", tip=tip)
    else:
        action_button(kit, navigator, "solve", rect)

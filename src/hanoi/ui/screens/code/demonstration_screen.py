"""Steps through a recursive function on a tower of its own, leaving the player's game untouched.

The function is either the textbook's, or the one that the player has built from tiles.
"""

from functools import partial

from pygame import FRect

from hanoi.language.catalogue import tr
from hanoi.stepping.demonstration import Demonstration
from hanoi.stepping.sources import FUNCTION_FROM_TILES, TextbookSource
from hanoi.ui.board.scene import Scene
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.board_screen import BoardScreen
from hanoi.ui.screens.parts import code_card, playback_controls
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.code_layout import CodeLayout
from hanoi.ui.screens.parts.playback_controls import Track
from hanoi.ui.screens.parts.stepper_view import StepperView
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands, Part
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import inset, pop_right
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.kit import Kit


class DemonstrationScreen(BoardScreen[Demonstration]):
    """Shows a recursive function at work. Both kinds of function are a `TextbookSource`.

    From `BoardScreen` it inherits `session` (the `Demonstration` that is shown), `board` (the view
    that draws it) and `navigator` (which opens screens and dialogs, and holds what they share).
    """

    tab = "code"
    stays_open_when_left = False  # It is closed as soon as it is left.

    def __init__(self, navigator: Navigator, disks: int, function: TextbookSource) -> None:
        super().__init__(navigator, BoardView(Demonstration(disks, function, navigator.settings)))
        # The view asks for the stepper each time, since a new number of disks brings a new one.
        self.stepper_view = StepperView(navigator, self.board, lambda: self.session.stepper)
        self._is_players_function = function is FUNCTION_FROM_TILES

    def commands(self) -> Commands:
        return {
            **playback_controls.watching_commands(
                self.navigator, self.session, self.session.set_disks
            ),
            **self.stepper_view.commands(),
            "close-screen": partial(self.navigator.show_tab, "code"),
        }

    def sync(self) -> None:
        super().sync()
        self.stepper_view.sync()

    def lay_out(self, window: FRect, scale: float) -> list[Part]:
        track = Track(self.session.timeline.length, self.session.seek)
        layout = CodeLayout(self, self._fill_card, self.stepper_view.board_message(), track)
        return layout.parts(window, scale)

    def scene(self, kit: Kit) -> Scene:
        return self.stepper_view.annotate_scene(super().scene(kit))

    def _fill_card(self, kit: Kit, body: FRect) -> None:
        header = code_card.pop_header(body)
        corner = pop_right(header, code_card.HEADER_HEIGHT)
        heading = tr("Your function") if self._is_players_function else tr("On a plain tower")
        kit.text(heading, inset(header, space.TINY), HEADLINE, kit.theme.ink, LEFT)
        fill = kit.theme.surface
        action_button(kit, self.navigator, "close-screen", corner, labelled=False, fill=fill)
        self.stepper_view.draw(kit, body)

"""The Code screen with a function on a plain tower of its own. The game in Play waits."""

from functools import partial

from pygame import FRect

from hanoi.core.message import Message
from hanoi.language.catalogue import say
from hanoi.stepping.demonstration import Demonstration
from hanoi.stepping.sources import BUILT, TextbookSource
from hanoi.stepping.stepper import Stepper
from hanoi.ui.board.view import BoardView
from hanoi.ui.screens.code.with_code import HEADER_HEIGHT, WithCode, watching_commands
from hanoi.ui.screens.parts import status, top_bar, transport
from hanoi.ui.screens.parts.action_button import action_button
from hanoi.ui.screens.parts.status import Badge
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.screen import Commands
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import cut_right, cut_top, inset
from hanoi.ui.toolkit.drawing.styles import HEADLINE, LEFT
from hanoi.ui.toolkit.widgets.kit import Kit


class DemonstrationScreen(WithCode[Demonstration]):
    waits_behind_its_tab = False

    def __init__(self, state: Navigator, disks: int, function: TextbookSource) -> None:
        super().__init__(state, BoardView(Demonstration(disks, function, state.settings)))
        self._heading = (
            Message("Your function") if function is BUILT else Message("On a plain tower")
        )

    @property
    def stepper(self) -> Stepper | None:
        return self.session.stepper

    def commands(self) -> Commands:
        return {
            **watching_commands(self.state, self.session, self.session.set_disks),
            **self.code_commands(),
            "close-program": partial(self.state.show_tab, "code"),
        }

    def labels(self, kit: Kit) -> list[Badge]:
        return status.saving_badges(kit, self.state)

    def add_puzzle(self, kit: Kit, room: FRect) -> None:
        top_bar.add_puzzle(kit, self.state, room, self.session.set_disks)

    def add_scrubber(self, kit: Kit, row: FRect) -> None:
        session = self.session
        transport.add_scrubber(
            kit, self.state, row, session.timeline.length, session.seek, kit.theme.accent
        )

    def add_card(self, kit: Kit, body: FRect) -> None:
        row = cut_top(body, HEADER_HEIGHT, space.SMALL)
        close = cut_right(row, HEADER_HEIGHT)
        kit.text(say(self._heading), inset(row, space.TINY), HEADLINE, kit.theme.ink, LEFT)
        action_button(
            kit, self.state, "close-program", close, labelled=False, fill=kit.theme.surface
        )
        self.add_function(kit, body)

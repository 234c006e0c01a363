"""Shows a question about a player, with a button for each answer."""

from hanoi.ui.screens.dialogs.button_row import DialogButton, draw_choices
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_bottom
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.dialog import Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 600
HEIGHT = 250


class PlayerQuestion(Dialog):
    def __init__(
        self, navigator: Navigator, title: str, words: str, answers: list[DialogButton]
    ) -> None:
        """Each answer closes the dialog. The first has the focus."""
        self._navigator = navigator
        self._title = title
        self._words = words
        self._answers = [
            answer._replace(command=navigator.close_dialog_then(answer.command))
            for answer in answers
        ]
        self.first_focus = answers[0].id

    def lay_out(self, kit: Kit) -> None:
        body = titled_card(kit, self._title, WIDTH, HEIGHT, self._navigator.close_dialog)
        buttons = pop_bottom(body, space.CONTROL_HEIGHT, space.MEDIUM)
        kit.announce("question", self._words, body)
        kit.paragraph(self._words, body, BODY, kit.theme.ink, LEFT)
        draw_choices(kit, buttons, self._answers)

"""Shows a dialog that explains a problem, with a button for each way to go on."""

from hanoi.ui.screens.dialogs.button_row import DialogButton, draw_choices
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.toolkit.drawing import space
from hanoi.ui.toolkit.drawing.layout import pop_top
from hanoi.ui.toolkit.drawing.styles import BODY, LEFT
from hanoi.ui.toolkit.widgets.dialog import TITLE_HEIGHT, Dialog, titled_card
from hanoi.ui.toolkit.widgets.kit import Kit

WIDTH = 640


class QuestionDialog(Dialog):
    def __init__(
        self, navigator: Navigator, title: str, paragraphs: list[str], choices: list[DialogButton]
    ) -> None:
        """The first choice is the one that is recommended, and has the focus."""
        self.first_focus = choices[0].id
        self._navigator = navigator
        self._title = title
        self._paragraphs = paragraphs
        self._choices = choices

    def lay_out(self, kit: Kit) -> None:
        # The text is measured before the card is drawn, so this repeats `titled_card`'s margins.
        text_width = min(WIDTH, kit.area.w - 2 * space.SMALL) - 2 * space.HUGE
        heights = [kit.height(words, text_width, BODY) for words in self._paragraphs]
        text_height = sum(heights) + space.MEDIUM * len(heights)
        margins = 2 * space.HUGE + 2 * space.MEDIUM
        height = TITLE_HEIGHT + text_height + space.CONTROL_HEIGHT + margins
        body = titled_card(kit, self._title, WIDTH, height, self._navigator.close_dialog)
        kit.announce("question-text", " ".join(self._paragraphs), body.copy())
        for words, words_height in zip(self._paragraphs, heights, strict=True):
            cell = pop_top(body, words_height, space.MEDIUM)
            kit.paragraph(words, cell, BODY, kit.theme.ink, LEFT)
        pop_top(body, space.MEDIUM)
        draw_choices(kit, body, self._choices)

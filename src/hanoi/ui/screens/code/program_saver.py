"""Carries out Save and "Save as" for `ProgramScreen`, and tells the user how that went."""

from collections.abc import Callable
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.editing.document import Document
from hanoi.language.catalogue import tr, translate
from hanoi.running.languages.pasted import ending_for
from hanoi.ui.screens.dialogs.button_row import DialogButton
from hanoi.ui.screens.dialogs.question import QuestionDialog
from hanoi.ui.shell.navigator import Navigator


def path_of(document: Document) -> Path:
    """Return the program's path. If it has no file yet, guess the ending from its code."""
    if document.has_a_file:
        return document.path
    ending = ending_for(document.text.value)
    return document.path.with_suffix(ending) if ending else document.path


class ProgramSaver:
    def __init__(
        self, navigator: Navigator, document: Document, after_saving: Callable[[], None]
    ) -> None:
        self._navigator = navigator
        self._document = document
        self._after_saving = after_saving

    def save(self) -> None:
        if self._document.has_a_file:
            self._save_to(self._document.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        file_name = path_of(self._document).name
        self._navigator.file_dialog.ask_where_to_save(tr("Save as"), file_name, self._save_to)

    def _save_to(self, path: Path) -> None:
        banner = self._navigator.banner
        is_new_file = not self._document.has_a_file or path != self._document.path
        try:
            self._document.encoded_text()  # This only checks that the text can be encoded.
        except HanoiError as error:  # Saving elsewhere would not help, so it is not offered.
            banner.feedback = error.message
            return
        try:
            # If another editor has changed the file, a copy of that version is kept.
            copy_of_other_version = self._document.save(path)
        except HanoiError as error:
            self._offer_to_save_elsewhere(error.message)
            return
        if copy_of_other_version:
            banner.feedback = Message(
                "Saved. The other program's version is kept as {name}.",
                name=printable_path(copy_of_other_version.name),
            )
        elif is_new_file:
            banner.feedback = Message("Saved as {path}", path=printable_path(path))
        self._after_saving()

    def _offer_to_save_elsewhere(self, why: Message) -> None:
        navigator = self._navigator
        choices = [
            DialogButton(
                "save-elsewhere", tr("Save as"), navigator.close_dialog_then(self.save_as)
            ),
            DialogButton("go-back", tr("Go back"), navigator.close_dialog),
        ]
        title = tr("Your work is not saved")
        navigator.open_dialog(QuestionDialog(navigator, title, [translate(why)], choices))

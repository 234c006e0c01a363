"""Stops a quit that would lose typed work, and offers to save that work elsewhere.

This happens only while the data file cannot be written, as on a full disk. There are three steps:

1. The user quits. The window stays open, with the dialog "Your work is not saved".
2. The user chooses "Save elsewhere" and a folder, and the work is written there as ordinary files.
3. The dialog "Your work is saved" lists those files. The next quit goes ahead.
"""

import sys
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.language.catalogue import tr, translate
from hanoi.ui.screens.dialogs.button_row import DialogButton
from hanoi.ui.screens.dialogs.question import QuestionDialog
from hanoi.ui.shell.navigator import Navigator
from hanoi.ui.shell.unsaved_work import UnsavedWork, find_unsaved_work, save_in_folder

MOST_LISTED = 5  # No more lines fit in the smallest window.


class QuitGuard:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._saved_elsewhere: UnsavedWork | None = None

    def stop_quit_if_work_is_unsaved(self) -> None:
        """If typed work would be lost, keep the window open and ask the user what to do."""
        work = self._unsaved_work()
        failure = self._navigator.store.writer.failure
        if work and failure:
            self._navigator.window_status.cancel_close()
            self._show_not_saved(work, why=failure)

    def report_lost_work(self) -> bool:
        """As the program ends, list any unsaved work on stderr, and return whether there is any."""
        work = self._unsaved_work()
        if not work:
            return False
        for description in work.descriptions:
            print(f"hanoi: {tr('Not saved: {what}', what=description)}", file=sys.stderr)
        return True

    def _unsaved_work(self) -> UnsavedWork | None:
        """Return the work that is neither in the data file nor saved elsewhere."""
        work = find_unsaved_work(self._navigator.store.writer)
        return None if work == self._saved_elsewhere else work

    def _show_not_saved(self, work: UnsavedWork, why: Message) -> None:
        navigator = self._navigator
        navigator.banner.dismiss_all()  # It would cover the dialog, and only repeat `why`.
        names = [translate(description) for description in work.descriptions]
        paragraphs = [translate(why), tr("If you quit now, you lose:"), *_bullet_lines(names)]

        def ask_for_a_folder() -> None:
            navigator.file_dialog.ask_for_a_folder_to_save_in(tr("Save elsewhere"), save_in)

        def save_in(folder: Path) -> None:
            # The window stays usable while a folder is being chosen, so there may be newer work.
            self._save_elsewhere(self._unsaved_work() or work, folder)

        quit_anyway = navigator.window_status.close_without_asking
        choices = [
            DialogButton("save-elsewhere", tr("Save elsewhere"), ask_for_a_folder),
            DialogButton("quit-anyway", tr("Quit anyway"), quit_anyway),
        ]
        self._ask(tr("Your work is not saved"), paragraphs, choices)

    def _save_elsewhere(self, work: UnsavedWork, folder: Path) -> None:
        try:
            paths = save_in_folder(self._navigator, work, folder)
        except HanoiError as error:
            self._show_not_saved(work, why=error.message)
            return
        self._saved_elsewhere = work
        paragraphs = [
            tr("These files are now in {path}:", path=printable_path(folder)),
            *_bullet_lines([printable_path(path.name) for path in paths]),
        ]
        quit_now = DialogButton("quit-now", tr("Quit"), self._navigator.window_status.close)
        self._ask(tr("Your work is saved"), paragraphs, [quit_now])

    def _ask(self, title: str, paragraphs: list[str], choices: list[DialogButton]) -> None:
        """Open a dialog with these choices and "Go back"."""
        navigator = self._navigator
        go_back = DialogButton("go-back", tr("Go back"), navigator.close_dialog)
        navigator.open_dialog(QuestionDialog(navigator, title, paragraphs, [*choices, go_back]))


def _bullet_lines(names: list[str]) -> list[str]:
    """Return a list with bullets. Of eight names it shows five, and ends in "(+3)"."""
    lines = [f"• {name}" for name in names[:MOST_LISTED]]
    if len(names) > MOST_LISTED:
        lines[-1] += f"  (+{len(names) - MOST_LISTED})"
    return lines

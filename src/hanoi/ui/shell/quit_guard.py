"""Stops a quit that would lose typed work, and offers to save that work elsewhere.

This happens only while the data file cannot be written, as on a full disk.
"""

import sys
from functools import partial
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import printable_path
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
        work = self._work_at_stake()
        failure = self._navigator.store.writer.failure
        if work and failure:
            self._navigator.window_status.cancel_close()
            self._ask_what_to_do(work, why=translate(failure))

    def report_lost_work(self) -> bool:
        """List on standard error the work that is being lost. Return whether there is any."""
        work = self._work_at_stake()
        if not work:
            return False
        for description in work.descriptions:
            print(f"hanoi: {tr('Not saved: {what}', what=description)}", file=sys.stderr)
        return True

    def _work_at_stake(self) -> UnsavedWork | None:
        """Return the work that a quit would lose, unless it has been saved elsewhere."""
        work = find_unsaved_work(self._navigator.store.writer)
        return None if work == self._saved_elsewhere else work

    def _ask_what_to_do(self, work: UnsavedWork, why: str) -> None:
        """Open the dialog that lists the work. `why` says why the work could not be saved."""
        navigator = self._navigator
        navigator.banner.dismiss_all()  # It would cover the dialog, which also says `why`.
        names = [translate(description) for description in work.descriptions]
        paragraphs = [why, tr("If you quit now, you lose:"), *_bullet_lines(names)]
        choices = [
            DialogButton(
                "save-elsewhere", tr("Save elsewhere"), partial(self._ask_for_a_folder, work)
            ),
            DialogButton(
                "quit-anyway", tr("Quit anyway"), navigator.window_status.close_without_asking
            ),
            DialogButton("go-back", tr("Go back"), navigator.close_dialog),
        ]
        title = tr("Your work is not saved")
        navigator.open_dialog(QuestionDialog(navigator, title, paragraphs, choices))

    def _ask_for_a_folder(self, work: UnsavedWork) -> None:
        save = partial(self._save, work)
        self._navigator.file_dialog.ask_for_a_folder_to_save_in(tr("Save elsewhere"), save)

    def _save(self, work: UnsavedWork, folder: Path) -> None:
        navigator = self._navigator
        work = self._work_at_stake() or work  # The user may have gone back and typed meanwhile.
        try:
            paths = save_in_folder(navigator, work, folder)
        except HanoiError as error:
            self._ask_what_to_do(work, why=translate(error.message))
            return
        self._saved_elsewhere = work
        paragraphs = [
            tr("These files are now in {path}:", path=printable_path(folder)),
            *_bullet_lines([printable_path(path.name) for path in paths]),
        ]
        choices = [
            DialogButton("quit-now", tr("Quit"), navigator.window_status.close),
            DialogButton("go-back", tr("Go back"), navigator.close_dialog),
        ]
        title = tr("Your work is saved")
        navigator.open_dialog(QuestionDialog(navigator, title, paragraphs, choices))


def _bullet_lines(names: list[str]) -> list[str]:
    """Return a line with a bullet for each of the first names, and count those that are left out.

    Of eight names, five are listed, and the fifth line ends in "(+3)".
    """
    lines = [f"• {name}" for name in names[:MOST_LISTED]]
    if len(names) > MOST_LISTED:
        lines[-1] += f"  (+{len(names) - MOST_LISTED})"
    return lines

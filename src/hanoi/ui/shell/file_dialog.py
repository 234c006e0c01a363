"""Asks the user for a path to open or to save to, without blocking the window.

`try_to_ask` shows the system's dialog on a thread, and returns at once. `App` calls `tick` in each
frame. Once the user has chosen a path, `tick` passes it to the callback of `try_to_ask`.

If the system has no dialog, or its dialog fails, files are saved in the user's documents folder.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread

import platformdirs

from hanoi.core.message import Message, join_sentences, printable
from hanoi.editing.safe_files import unused_path
from hanoi.ui.shell.banner import Banner

LONGEST_REASON = 160


class FileDialog:
    """Shows at most one dialog at a time, and passes the chosen path to a callback."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._chosen_path = ""
        self._error: Exception | None = None
        self._on_chosen: Callable[[Path], object] | None = None
        self._on_failure: Callable[[], object] | None = None
        self._last_folder = Path()

    def try_to_ask(
        self,
        kind: str,
        title: str,
        on_chosen: Callable[[Path], object],
        name: str = "",
        on_failure: Callable[[], object] | None = None,
    ) -> bool:
        """Open a dialog, unless one is open already. Return whether this system has dialogs.

        `kind` names a function of crossfiledialog, such as "save_file". `name` is a suggested file
        name. A later `tick` calls `on_chosen` or `on_failure`, unless the user cancels.
        """
        try:
            import crossfiledialog
        except Exception:  # The import looks for a backend, and can fail with any exception.
            return False
        from hanoi.ui.shell.system_dialog import choose_path

        def wait_for_the_user() -> None:
            try:
                show = getattr(crossfiledialog, kind)
                self._chosen_path = choose_path(show, title, name, self._last_folder.absolute())
            except Exception as error:  # Each backend has exceptions of its own.
                self._error = error

        if not self._thread:
            self._chosen_path = ""
            self._error = None
            self._on_chosen = on_chosen
            self._on_failure = on_failure
            self._thread = Thread(target=wait_for_the_user, daemon=True)
            self._thread.start()
        return True

    def ask_where_to_save(
        self, title: str, default_name: str, save: Callable[[Path], object]
    ) -> None:
        """Ask for a path, add the suffix of `default_name` if it is missing, and call `save`."""
        default = Path(default_name)

        def add_suffix_and_save(path: Path) -> None:
            if path.suffix.lower() != default.suffix.lower():
                path = unused_path(path.with_name(path.name + default.suffix))
            save(path)

        def fall_back() -> None:
            save(unused_path(_documents_folder() / default))

        if not self.try_to_ask("save_file", title, add_suffix_and_save, default_name, fall_back):
            fall_back()

    def ask_for_a_folder_to_save_in(self, title: str, save: Callable[[Path], object]) -> None:
        save_in_documents = partial(save, _documents_folder())
        if not self.try_to_ask("choose_folder", title, save, on_failure=save_in_documents):
            save_in_documents()

    def tick(self, banner: Banner) -> bool:
        """Return whether the dialog has just closed. If so, act on its answer or its failure."""
        if not self._thread or self._thread.is_alive():
            return False
        self._thread = None
        if self._error:
            self._go_on_without_the_dialog(banner)
        elif self._chosen_path and self._on_chosen:
            path = Path(self._chosen_path)
            self._last_folder = path.parent
            self._on_chosen(path)
        return True

    def _go_on_without_the_dialog(self, banner: Banner) -> None:
        """Report the failure, followed by what was done instead or what the user can do instead."""
        why = printable(str(self._error), LONGEST_REASON)
        failure = Message("The dialog for files failed ({why}).", why=why)
        instead: Message | None
        if self._on_failure:
            # The callback saves the file elsewhere, with feedback such as "Saved as marks.csv".
            # The banner holds only one message, so that feedback is joined to the failure below.
            banner.feedback = None
            self._on_failure()
            instead = banner.feedback
        else:
            instead = Message("Drop a file on this window.")
        if instead:
            banner.feedback = join_sentences(failure, instead)
        else:
            banner.feedback = failure


def _documents_folder() -> Path:
    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()

"""Shows the system's file dialog. It runs on a thread, so that the window keeps responding.

The crossfiledialog library shows the dialog, with whichever backend the system has.
"""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

import platformdirs

from hanoi.editing.safe_files import unused_path


class FileDialog:
    """Shows at most one dialog at a time, and passes the chosen path to a callback."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._chosen_path = ""
        self._on_chosen: Callable[[Path], object] | None = None

    def ask(
        self, kind: str, title: str, on_chosen: Callable[[Path], object], name: str = ""
    ) -> bool:
        """Open a dialog, unless one is open already. Return False if the system has none.

        `kind` names a function of crossfiledialog, such as "save_file". `name` is a suggested file
        name. A later `tick` calls `on_chosen`, unless the user cancels.
        """
        try:
            import crossfiledialog
        except Exception:  # The import looks for a backend, and can fail with any exception.
            return False

        def wait_for_the_user() -> None:
            with suppress(Exception):  # On macOS, Cancel raises an exception.
                show = getattr(crossfiledialog, kind)
                chosen = _show_with_name(name, show, title) if name else show(title)
                self._chosen_path = chosen or ""

        if not self._thread:
            self._chosen_path = ""
            self._on_chosen = on_chosen
            self._thread = Thread(target=wait_for_the_user, daemon=True)
            self._thread.start()
        return True

    def ask_where_to_save(
        self, title: str, default_name: str, save: Callable[[Path], object]
    ) -> None:
        """Ask for a path, add the suffix of `default_name` if it is missing, and call `save`.

        If the system has no dialog, the file is saved in the user's documents folder.
        """
        default = Path(default_name)

        def save_with_suffix(path: Path) -> None:
            if path.suffix.lower() != default.suffix:
                path = unused_path(path.with_name(path.name + default.suffix))
            save(path)

        if not self.ask("save_file", title, save_with_suffix, default_name):
            documents = platformdirs.user_documents_path()
            folder = documents if documents.is_dir() else Path.home()
            save(unused_path(folder / default))

    def tick(self) -> bool:
        """Return whether the dialog has just closed. If a path was chosen, call the callback."""
        if not self._thread or self._thread.is_alive():
            return False
        self._thread = None
        if self._chosen_path and self._on_chosen:
            self._on_chosen(Path(self._chosen_path))
        return True


def _show_with_name(name: str, save_file: Any, title: str) -> Any:
    """Show the save dialog with a name filled in, so that the user need not type.

    Each backend takes the name in a different way, and some cannot take it at all.
    """
    match save_file.__module__.rpartition(".")[2]:
        case "win32":
            return save_file(title, default_name=name)
        case "kdialog":
            return save_file(title, start_dir=name)
        case "zenity":
            run = import_module(save_file.__module__).run_zenity
            return run("file-selection", "save", "confirm-overwrite", title=title, filename=name)
    return save_file(title)

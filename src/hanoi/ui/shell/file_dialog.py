"""The system's own dialog for choosing a file. It runs on a thread, so the window stays alive."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import Any

import platformdirs

from hanoi.editing.safe_files import unused_path


class FileDialog:
    """Owns the one dialog that may be open, and what is to be done with its answer."""

    def __init__(self) -> None:
        self._thread: Thread | None = None
        self._answer = ""
        self._use: Callable[[Path], object] | None = None

    def ask(self, kind: str, title: str, use: Callable[[Path], object], name: str = "") -> bool:
        """`kind` names a function of crossfiledialog. Return False if the system has no dialog."""
        try:
            import crossfiledialog
        except Exception:  # Importing it is what looks for a helper, and has no error of one kind.
            return False

        def wait_for_the_user() -> None:
            with suppress(Exception):  # On macOS, that is how Cancel arrives.
                show = getattr(crossfiledialog, kind)
                self._answer = (_suggesting(name, show, title) if name else show(title)) or ""

        if not self._thread:
            self._answer, self._use = "", use
            self._thread = Thread(target=wait_for_the_user, daemon=True)
            self._thread.start()
        return True

    def ask_where_to_save(
        self, title: str, usual_name: str, save: Callable[[Path], object]
    ) -> None:
        """The name gets the usual one's ending. With no dialog, it goes in the user's documents."""
        usual = Path(usual_name)

        def save_with_its_ending(path: Path) -> None:
            has_it = path.suffix.lower() == usual.suffix
            save(path if has_it else unused_path(path.with_name(path.name + usual.suffix)))

        if not self.ask("save_file", title, save_with_its_ending, usual_name):
            documents = platformdirs.user_documents_path()
            save(unused_path((documents if documents.is_dir() else Path.home()) / usual))

    def tick(self) -> bool:
        """Act on an answer. Return whether the dialog has closed."""
        if not self._thread or self._thread.is_alive():
            return False
        self._thread = None
        if self._answer and self._use:
            self._use(Path(self._answer))
        return True


def _suggesting(name: str, save_file: Any, title: str) -> Any:
    """Show it with a name filled in, so that the mouse is enough. Each helper has its own way."""
    match save_file.__module__.rpartition(".")[2]:
        case "win32":
            return save_file(title, default_name=name)
        case "kdialog":
            return save_file(title, start_dir=name)
        case "zenity":
            run = import_module(save_file.__module__).run_zenity
            return run("file-selection", "save", "confirm-overwrite", title=title, filename=name)
    return save_file(title)

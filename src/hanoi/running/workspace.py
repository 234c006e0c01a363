"""Gives a student's program a temporary copy of its files, so that it cannot harm the originals.

A `Runner` has one workspace for all its runs. If a run changes the copy, `refresh` makes a new one,
so that every run starts from the same files. A workspace has two temporary folders:

    first folder/work/    the copies of the student's files
    first folder/tmp/     the program's own temporary files
    second folder/        what compilers build, which is kept when the copy is made anew
"""

import os
import shutil
import stat
from contextlib import ExitStack, suppress
from pathlib import Path

from hanoi.core.errors import cannot_read
from hanoi.core.message import Message
from hanoi.running.disk_space import needing_room, paths_under, size_of, temporary_folder
from hanoi.running.failure import CannotRun, not_the_students_fault
from hanoi.running.files import ProgramFiles

# Every copy gets this date, so that any write to it shows, however coarse the disk's clock is.
_DATE_OF_A_COPY = 1_000_000_000


class Workspace(ExitStack):
    """Owns the temporary folders. It is an ExitStack of them, so closing it removes them."""

    def __init__(self, files: ProgramFiles, program: Path, edited: bytes | None) -> None:
        """Copy the files. `edited` is unsaved code that replaces `program`. Raises CannotRun."""
        super().__init__()
        self.files = files
        self._program = program
        self._edited = edited
        # Closing this inner stack removes only the copy, so that a new one can be made.
        self._copy_cleanup = self.enter_context(ExitStack())
        try:
            self.build_folder = self.enter_context(temporary_folder())
            self._make_copy()
        except BaseException:
            self.close()
            raise

    @property
    def variables(self) -> dict[str, str]:
        """The environment variables that make a program keep its temporary files in here."""
        return dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(self.temporary_files))

    @property
    def temporary_files(self) -> Path:
        return self._root / "tmp"

    def path_in_copy(self, original: Path) -> Path:
        """Return where the copy of a file or a folder lies, until the next call of `refresh`."""
        return self._root / "work" / original.relative_to(self.files.folder)

    def refresh(self) -> None:
        """Make a new copy if a run has changed this one in any way. Raises CannotRun."""
        if self._snapshot() != self._fresh_snapshot:
            self._make_copy()

    def bytes_added(self) -> int:
        """Return how much the copy has grown since it was made."""
        return sum(map(size_of, paths_under(self._root))) - self._fresh_size

    def _make_copy(self) -> None:
        self._copy_cleanup.close()
        self._root = self._copy_cleanup.enter_context(temporary_folder())
        with needing_room():
            self.temporary_files.mkdir()
            for original in {*self.files.paths, self._program}:
                self._copy_file(original)
        self._fresh_snapshot = self._snapshot()
        self._fresh_size = sum(map(size_of, self._fresh_snapshot))

    def _copy_file(self, original: Path) -> None:
        """Raises OSError if the copy cannot be written, or CannotRun if the original is gone."""
        copy = self.path_in_copy(original)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if original == self._program and self._edited is not None:
            copy.write_bytes(self._edited)
        else:
            try:
                original_file = original.open("rb")
            except OSError as error:
                why = Message("{why}.", why=cannot_read(original.name, error))
                raise CannotRun(not_the_students_fault(why)) from error
            with original_file, copy.open("wb") as copied_file:
                shutil.copyfileobj(original_file, copied_file)
            if original.stat().st_mode & stat.S_IXUSR:
                copy.chmod(0o755)
        os.utime(copy, (_DATE_OF_A_COPY, _DATE_OF_A_COPY))

    def _snapshot(self) -> dict[Path, tuple[int, ...]]:
        """Return enough about every file and folder of the copy to notice any change to it."""
        snapshot: dict[Path, tuple[int, ...]] = {}
        for path in paths_under(self._root):
            with suppress(OSError):
                status = path.lstat()
                if stat.S_ISDIR(status.st_mode):
                    snapshot[path] = (status.st_mode,)
                else:
                    snapshot[path] = (status.st_mode, status.st_size, status.st_mtime_ns)
        return snapshot

"""Connects the text in the editor with the program file that it came from.

Until the user saves the edits to that file, they are kept as a draft in the game's database, so
closing the window loses nothing. Saving keeps the file's encoding and line endings.

Another program may change the file while there are unsaved edits here. To notice that, we keep a
digest of the "base", which is what the file held when the edits began.
"""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol

from hanoi.core.errors import INVALID_DATA, HanoiError
from hanoi.core.message import Message, printable
from hanoi.editing.safe_files import check_writable, unused_path, write_whole
from hanoi.editing.text import Text, is_editable


class ProgramFile(Protocol):
    """Lists what a document has to know about the file that it edits."""

    path: Path
    encoding: str | None  # If this is None, the file cannot be edited.


class StoredDraft(Protocol):
    """Lists what a document needs from the draft in which its unsaved edits are kept."""

    versions: list[Any]  # Each is a dict as `Document.save_draft` makes it. The newest is last.

    def save(self, value: object) -> None: ...


class Document:
    """Holds the editor's text, and remembers what the file held when it was last read or saved."""

    def __init__(self, file: ProgramFile, open_draft: Callable[[Path], StoredDraft]) -> None:
        """Open the file, and restore any unsaved edits. A missing file is a new program."""
        self.path = file.path
        # This stays true if the file is deleted later. It is false only for a new program.
        self.has_a_file = file.path.exists()
        # This is stored in the draft, so that a program that was left open can be reopened.
        self.is_open = True
        self._open_draft = open_draft  # Saving under another path needs that path's draft.
        self._draft = open_draft(self.path)
        self._time_and_size = self._file_time_and_size()  # A change of these reveals a write.
        self._note_file_contents(file)
        self.text = Text(self._saved_text)
        self.text.move_to(0)
        with suppress(*INVALID_DATA):  # A damaged draft is ignored.
            self._restore_draft()

    def _note_file_contents(self, file: ProgramFile) -> None:
        """Note the file's text and its encoding, but leave the editor's text alone."""
        data = self._file_data()
        self._base_digest = _digest(data)  # This is empty if there is no file.
        self._encoding = file.encoding or "utf-8"
        text, is_lossless = _decode(data or b"", self._encoding)
        first_line_end = re.search(r"\r\n|\r|\n", text)
        self._newline = first_line_end[0] if first_line_end else os.linesep
        self._saved_text = re.sub(r"\r\n?", "\n", text)
        self.can_be_edited = bool(file.encoding) and is_lossless and is_editable(self._saved_text)

    def _restore_draft(self) -> None:
        """Put the newest version of the draft in the editor. Undo leads to the older versions."""
        versions = self._draft.versions
        if not versions:
            return
        # Everything is read first, so that a damaged draft raises before anything has changed.
        codes = [str(version["code"]) for version in versions]
        base_digest = str(versions[-1]["base"])
        for code in codes:
            self.text.replace_all(code)
        self._base_digest = base_digest
        self.can_be_edited = True  # The draft was typed here, whatever the file holds now.
        if self._base_digest:  # The draft of a new program, which never had a file, has no base.
            self.has_a_file = True

    @property
    def has_edits(self) -> bool:
        return self.text.value != self._saved_text

    @property
    def has_changed_elsewhere(self) -> bool:
        """Whether another program has changed the file while there are unsaved edits here."""
        if not self.has_edits:
            return False
        data = self._file_data()
        return data is not None and _digest(data) != self._base_digest

    def encoded_text(self) -> bytes:
        """Return the text with the file's encoding and line ends. Raises HanoiError."""
        try:
            return self.text.value.replace("\n", self._newline).encode(self._encoding)
        except UnicodeError as error:
            letter = error.object[error.start] if isinstance(error, UnicodeEncodeError) else "?"
            message = Message(
                "The file's encoding, {encoding}, has no “{letter}”. Take that out.",
                encoding=self._encoding,
                letter=printable(letter),
            )
            raise HanoiError(message) from None

    def read(self, file: ProgramFile) -> None:
        """Replace the text with the contents of the file, as an edit that can be undone."""
        self._note_file_contents(file)
        cursor = self.text.cursor  # Replacing the text would move the cursor to its end.
        self.text.replace_all(self._saved_text)
        self.text.move_to(cursor)

    def poll_for_outside_change(self) -> bool:
        """Return whether another program has written the file since the last call."""
        time_and_size = self._file_time_and_size()
        # A missing file is no change, because some editors remove a file before they write it.
        if time_and_size is None or time_and_size == self._time_and_size:
            return False
        self._time_and_size = time_and_size
        return True

    def save_draft(self) -> None:
        """Store the unsaved edits as a draft, or delete the draft if there are no edits."""
        draft = {
            "path": str(self.path),
            "code": self.text.value,
            "base": self._base_digest,
            "is_open": self.is_open,
        }
        self._draft.save(draft if self.has_edits else None)

    def save(self, path: Path) -> Path | None:
        """Write the text to `path`. Raises HanoiError.

        If that overwrites another program's changes, they are first copied to a new file, whose
        path is returned.
        """
        data = self.encoded_text()
        backup = None
        if path == self.path and self.has_changed_elsewhere:
            check_writable(path)  # A save that is refused must not leave a copy behind.
            backup = unused_path(path.with_stem(f"{path.stem}-other"))
            write_whole(backup, self._file_data() or b"")
        write_whole(path, data)
        self._saved_text = self.text.value
        self._draft.save(None)  # Delete the old path's draft, since its edits are now saved.
        self.path = path
        self.has_a_file = True
        self._base_digest = _digest(data)
        self._draft = self._open_draft(path)
        self._time_and_size = self._file_time_and_size()
        return backup

    def _file_data(self) -> bytes | None:
        with suppress(OSError, ValueError):
            return self.path.read_bytes()
        return None

    def _file_time_and_size(self) -> tuple[int, int] | None:
        with suppress(OSError, ValueError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_size
        return None


def _decode(data: bytes, encoding: str) -> tuple[str, bool]:
    """Return the text ("" if it cannot be decoded), and whether it encodes to the same bytes."""
    try:
        text = data.decode(encoding)
    except UnicodeError:
        return "", False
    return text, text.encode(encoding) == data


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()

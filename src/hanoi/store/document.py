"""A program in the editor, and its file. Edits are kept as a draft until they are saved."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, quoted
from hanoi.editing.text import Text, is_editable
from hanoi.editing.versions import merged
from hanoi.editing.whole_file import unused_path, write_whole
from hanoi.store.database.errors import INVALID_DATA
from hanoi.store.drafts import Draft
from hanoi.store.store import Store
from hanoi.store.unsaved import item_for


class ProgramFile(Protocol):
    """What a document has to know about the file that it edits."""

    path: Path
    lexer: str  # This is the name that Pygments has for the file's language.
    encoding: str | None  # If it is None, the file cannot be edited.


class Document:
    """Owns the text, and what the file held when it was last read or written."""

    def __init__(self, store: Store, file: ProgramFile) -> None:
        """A file that does not exist is a new program."""
        self.path, self.has_a_file = file.path, file.path.exists()
        self.is_open = True
        self._store, self._draft = store, Draft(store, item_for(self.path))
        self._stamp = self._file_stamp()
        self.text = Text()
        self.read(file)
        self.text = Text(self.text.value)  # Undo must not lead back to an empty page.
        self.text.move_to(0)
        with suppress(*INVALID_DATA):
            if versions := self._draft.versions:
                comment = "#" if file.lexer == "python" else "//"
                self.text.replace_all(merged([str(v["code"]) for v in versions], comment))
                self._base, self.can_be_edited = str(versions[-1]["base"]), True
                self.has_a_file |= bool(self._base)

    @property
    def has_edits(self) -> bool:
        return self.text.value != self._saved_text

    @property
    def has_changed_elsewhere(self) -> bool:
        """Whether the file holds something that the edits were not made to."""
        return self.has_edits and _digest(self._file_data()) not in (self._base, "")

    def data(self) -> bytes:
        """Return the text with the file's encoding and line ends. Raises HanoiError."""
        try:
            return self.text.value.replace("\n", self._newline).encode(self._encoding)
        except UnicodeError as error:
            letter = error.object[error.start] if isinstance(error, UnicodeEncodeError) else "?"
            words = Message(
                "The file's encoding, {encoding}, has no “{letter}”. Take that out.",
                encoding=self._encoding,
                letter=quoted(letter),
            )
            raise HanoiError(words) from None

    def read(self, file: ProgramFile) -> None:
        """Take the file's text, as a step that can be undone."""
        data, text = self._file_data() or b"", None
        self._encoding, self._base = file.encoding or "utf-8", _digest(self._file_data())
        with suppress(UnicodeError):
            text = data.decode(self._encoding)
        is_faithful = text is not None and text.encode(self._encoding) == data
        line_end = re.search(r"\r\n|\r|\n", text or "")
        self._newline = line_end[0] if line_end else os.linesep
        self._saved_text = re.sub(r"\r\n?", "\n", text or "")
        self.can_be_edited = bool(file.encoding) and is_faithful and is_editable(self._saved_text)
        cursor = self.text.cursor
        self.text.replace_all(self._saved_text)
        self.text.move_to(cursor)

    def has_been_written(self) -> bool:
        """Return whether another program has written the file since the last call."""
        earlier, self._stamp = self._stamp, self._file_stamp() or self._stamp
        return self._stamp != earlier  # Some editors remove the file before they write it.

    def keep(self) -> None:
        """Store the edits in the game's own file."""
        draft = {
            "path": str(self.path),
            "code": self.text.value,
            "base": self._base,
            "is_open": self.is_open,
        }
        self._draft.save(draft if self.has_edits else None)

    def save(self, path: Path) -> Path | None:
        """Return where a version that was written elsewhere has been kept. Raises HanoiError."""
        data, aside = self.data(), None
        if path == self.path and self.has_changed_elsewhere:
            aside = unused_path(path.with_stem(f"{path.stem}-other"))
            write_whole(aside, self._file_data() or b"")
        write_whole(path, data)
        self._saved_text = self.text.value
        self.keep()
        self.path, self.has_a_file, self._base = path, True, _digest(data)
        self._draft, self._stamp = Draft(self._store, item_for(path)), self._file_stamp()
        return aside

    def _file_data(self) -> bytes | None:
        with suppress(OSError, ValueError):
            return self.path.read_bytes()
        return None

    def _file_stamp(self) -> tuple[int, int] | None:
        with suppress(OSError, ValueError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_size
        return None


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()

"""Lists the files of a folder or a zip, and refuses what cannot safely be unpacked."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import IO, NamedTuple

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, Plural, quoted, quoted_path

MOST_FILES, MOST_BYTES = 50_000, 1024**3
TOO_MANY_FILES = Plural(
    "There are more than the limit of {n} file",
    "There are more than the limit of {n} files",
    n=MOST_FILES,
)
TOO_LARGE = Message("Unpacked, it is larger than the limit of 1 GiB")
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)
DAMAGED = Message("The zip is damaged")
UNPACK_IT_FIRST = Message("Only a zip can be opened here, so this one must be unpacked first")
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")
SIGNATURE = b"hanoi feedback"  # The comment of a zip of feedback.
_HEAD_OF_A_TABLE = "file,verdict,diagnosis,".encode("utf-8-sig")
_LARGEST_DIRECTORY = MOST_FILES * 400  # Bytes.
_IS_ENCRYPTED, _HAS_UTF_8_NAME = 0x1, 0x800
# A name without that flag is in the encoding of the system that wrote it. The last never fails.
_NAME_ENCODINGS = "utf-8", "gb18030", "cp437"
_CLUTTER = re.compile(r"[.].*|~\$.*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini", re.DOTALL)
_BUILD_FOLDERS = {"venv", "node_modules", "site-packages", "CMakeFiles", "cmake-build-debug"}

Names = tuple[str, ...]


class Entry(NamedTuple):
    names: Names  # Those of its folders, and its own.
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # A folder has none.
    is_a_link: bool = False


def is_clutter(name: str) -> bool:
    """Whether a system or a tool has made it, and not a student."""
    return bool(_CLUTTER.fullmatch(name)) or name in _BUILD_FOLDERS


def is_our_own(path: Path) -> bool:
    """Whether it is a table or a feedback that an earlier marking has written."""
    if path.suffix.lower() not in (".csv", ".zip") or not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(len(_HEAD_OF_A_TABLE))
        file.seek(max(0, path.stat().st_size - len(SIGNATURE)))
        return head == _HEAD_OF_A_TABLE or file.read() == SIGNATURE


def entries_of_folder(folder: Path, names: Names = ()) -> Iterator[Entry]:
    """No link is followed. Raises OSError."""
    for path in sorted(folder.iterdir()):
        own, status = (*names, path.name), path.lstat()
        if is_clutter(path.name) or is_our_own(path):
            continue
        if stat.S_ISDIR(status.st_mode):
            yield Entry(own)
            yield from entries_of_folder(path, own)
        elif stat.S_ISREG(status.st_mode):
            yield Entry(own, status.st_size, partial(io.FileIO, path))
        else:
            yield Entry(own, is_a_link=True)


class ZipReader(io.BufferedReader):
    """zipfile reads a whole directory at once, so the size of one read limits its memory."""

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _LARGEST_DIRECTORY:
            raise HanoiError(TOO_MANY_FILES)
        return super().read(size)


def entries_of_zip(file: ZipReader) -> list[Entry]:
    """No entry gives more bytes than its `size`. Raises HanoiError, or one of DAMAGE."""
    archive, entries = zipfile.ZipFile(file), []
    encoding = _encoding_of_names(archive.infolist())
    for info in archive.infolist():
        name = (
            info.orig_filename
            if info.flag_bits & _HAS_UTF_8_NAME
            else _bytes_of(info).decode(encoding)
        )
        names = tuple(
            part
            for part in re.split(r"[/\\]", unicodedata.normalize("NFC", name))
            if part not in ("", ".")
        )
        if ".." in names or re.match(r"[/\\]|[A-Za-z]:[/\\]", name):
            raise HanoiError(Message("The name “{name}” leads out of the zip", name=quoted(name)))
        if not names or any(map(is_clutter, names)):  # Its folders may be all that a student has.
            entries.append(Entry(tuple(takewhile(lambda name: not is_clutter(name), names))))
            continue
        if stat.S_ISLNK(info.external_attr >> 16):
            raise HanoiError(link_in_words(names))
        if info.flag_bits & _IS_ENCRYPTED:
            raise HanoiError(Message("The zip is locked with a password"))
        # With other methods, zipfile may fill the memory from one small block.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise HanoiError(
                Message("The zip is packed in a rare way, so it must be unpacked first")
            )
        is_a_folder = name.endswith(("/", "\\"))
        entries.append(
            Entry(names)
            if is_a_folder
            else Entry(names, info.file_size, partial(archive.open, info))
        )
    return [entry for entry in entries if entry.names]


def link_in_words(names: Names) -> Message:
    return Message("“{name}” is a link, and no file of its own", name=quoted_path(names[-1]))


def _bytes_of(info: zipfile.ZipInfo) -> bytes:
    return info.orig_filename.encode("cp437")


def _encoding_of_names(infos: list[zipfile.ZipInfo]) -> str:
    names = b"/".join(_bytes_of(info) for info in infos if not info.flag_bits & _HAS_UTF_8_NAME)
    return next(
        code for code in _NAME_ENCODINGS if names.decode(code, "ignore").encode(code) == names
    )

"""Lists the files and folders in a zip, and refuses a zip that cannot be unpacked safely.

    with ReadLimitedFile(Path("class.zip")) as file:
        entries_of_zip(file)

For a zip that holds "ann/hanoi.py" and "bob/.DS_Store", that gives:

    Entry(("ann", "hanoi.py"), size=178, open=...)
    Entry(("bob",), is_a_folder=True)

Clutter such as ".DS_Store" is left out. Its folder is kept, so that Bob is still listed.
"""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from functools import partial
from itertools import takewhile
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, escape_invalid_bytes, printable
from hanoi.language.catalogue import language
from hanoi.marking.classes.entries import (
    DEEPEST_FOLDER,
    MOST_FILES,
    TOO_MANY_FILES,
    Entry,
    PathParts,
    is_clutter,
    link_problem,
    too_deep_entry,
)

# zipfile raises any of these when it reads a damaged zip.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)
DAMAGED = Message("The zip is damaged")

# A zip's index is its list of files. Each file takes 46 bytes there, plus its path and some extras.
_INDEX_BYTES_PER_FILE = 400
_MOST_INDEX_BYTES = MOST_FILES * _INDEX_BYTES_PER_FILE
# These are two bits in the `flag_bits` of a member of a zip.
_ENCRYPTED_FLAG = 0x1
_UTF_8_FLAG = 0x800
# Windows writes the names in a zip in a "code page", an encoding that depends on its language.
_CODE_PAGES = {
    "zh": "gb18030",
    "ru": "cp866",
    "es": "cp850",
    "pt": "cp850",
    "fr": "cp850",
    "de": "cp850",
}


class ReadLimitedFile(io.BufferedReader):
    """A file that refuses any very large read, so that a zip's index cannot fill the memory.

    zipfile reads the whole index at once. It reads without a size only near the end of the file.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MOST_INDEX_BYTES:
            raise HanoiError(TOO_MANY_FILES)
        return super().read(size)


def entries_of_zip(file: ReadLimitedFile) -> list[Entry]:
    """Return everything in the zip. zipfile never reads more bytes of an entry than its `size`.

    Raises HanoiError, or one of ZIP_ERRORS.
    """
    archive = zipfile.ZipFile(file)
    encoding = _encoding_of_names(archive.infolist())
    entries = [
        _zip_entry(archive, info, _decoded_path(info, encoding)) for info in archive.infolist()
    ]
    # The zip's own root has an empty path, and so has clutter that lies directly in the root.
    return [entry for entry in entries if entry.parts]


def _zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: str) -> Entry:
    """Return the entry for one member of a zip. Raises HanoiError."""
    parts = _split_path(path)
    if any(is_clutter(name) for name in parts):
        # "bob/.git/config" becomes the folder "bob".
        parts_before_clutter = tuple(takewhile(lambda name: not is_clutter(name), parts))
        return _zip_folder_entry(parts_before_clutter)
    is_the_root = not parts
    if is_the_root or path.endswith(("/", "\\")):
        return _zip_folder_entry(parts)

    *folders, file_name = parts
    _check_can_be_unpacked(info, file_name)
    if len(folders) > DEEPEST_FOLDER:
        return too_deep_entry(parts)
    is_executable = bool(_unix_mode(info) & stat.S_IXUSR)
    return Entry(parts, info.file_size, partial(archive.open, info), is_executable=is_executable)


def _zip_folder_entry(parts: PathParts) -> Entry:
    if len(parts) > DEEPEST_FOLDER:
        return too_deep_entry(parts)
    return Entry(parts, is_a_folder=True)


def _split_path(path: str) -> PathParts:
    """Split a path at either kind of slash. Raises HanoiError if it leads out of the zip."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path))
    is_absolute = re.match(r"[/\\]|[A-Za-z]:[/\\]", path)  # It begins like "/" or "C:\".
    if is_absolute or ".." in parts:
        raise HanoiError(Message("The name “{name}” leads out of the zip", name=printable(path)))
    return tuple(escape_invalid_bytes(part) for part in parts if part not in ("", "."))


def _check_can_be_unpacked(info: zipfile.ZipInfo, name: str) -> None:
    """Raise HanoiError if the member is a link, is encrypted or is compressed in a rare way."""
    if stat.S_ISLNK(_unix_mode(info)):
        raise HanoiError(link_problem(name))
    if info.flag_bits & _ENCRYPTED_FLAG:
        raise HanoiError(Message("The zip is locked with a password"))
    # With bzip2 or LZMA, zipfile does not limit how much memory one small block expands into.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise HanoiError(Message("The zip is packed in a rare way, so it must be unpacked first"))


def _unix_mode(info: zipfile.ZipInfo) -> int:
    """Return the member's type and permissions. They are 0 in a zip that Windows has made."""
    return info.external_attr >> 16  # The zip format keeps them in the upper 16 of 32 bits.


def _encoding_of_names(infos: list[zipfile.ZipInfo]) -> str:
    """Guess the encoding of the names that are not flagged as UTF-8."""
    paths = [_path_bytes(info) for info in infos if not info.flag_bits & _UTF_8_FLAG]
    # chardet guesses the encoding of a sample. ASCII names would mislead it, so they are left out.
    names = [name for path in paths for name in path.split(b"/")]
    sample = b"\n".join(name for name in names if not name.isascii())
    if not sample:
        return "utf-8"

    import chardet  # It is slow to load, and most zips do not need it.

    guess = chardet.detect(sample, include_encodings=_likely_encodings(), no_match_encoding="utf-8")
    return guess["encoding"] or "utf-8"  # chardet gives None for what looks like binary data.


def _likely_encodings() -> set[str]:
    """Return UTF-8 and the code page of the teacher's language, or else all our code pages."""
    if language() in _CODE_PAGES:
        return {"utf-8", _CODE_PAGES[language()]}
    return {"utf-8", *_CODE_PAGES.values()}


def _decoded_path(info: zipfile.ZipInfo, encoding: str) -> str:
    """Return the member's path. Bytes that do not decode are kept, so that names stay different."""
    if info.flag_bits & _UTF_8_FLAG:
        return info.orig_filename
    return _path_bytes(info).decode(encoding, "surrogateescape")


def _path_bytes(info: zipfile.ZipInfo) -> bytes:
    """Return the bytes of a path with no UTF-8 flag, which zipfile has decoded as cp437."""
    return info.orig_filename.encode("cp437")

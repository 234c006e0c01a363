"""Lists the files and folders in a folder or a zip, so that later steps can treat both alike.

"Clutter" is what a system or a tool has made, such as ".DS_Store". It is left out, but the folder
around it is kept, since a student may have handed in nothing else. So a zip that holds
"ann/hanoi.py" and "bob/.DS_Store" is listed as:

    Entry(("ann", "hanoi.py"), size=178, open=...)
    Entry(("bob",), is_a_folder=True)

Nothing is unpacked here, but a zip that cannot be unpacked safely is refused.
"""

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

from hanoi.core.errors import HanoiError, cannot_read
from hanoi.core.message import Message, Plural, printable, printable_name, printable_path
from hanoi.language.catalogue import language

MOST_FILES = 50_000
MOST_ENTRIES = 2 * MOST_FILES  # This counts the folders too.
MOST_BYTES = 1024**3
DEEPEST_FOLDER = 32  # This is counted from the top of the folder or the zip that is listed.

TOO_MANY_FILES = Plural(
    "There are more than the limit of {n} file",
    "There are more than the limit of {n} files",
    n=MOST_FILES,
)
TOO_LARGE = Message("Unpacked, it is larger than the limit of 1 GiB")
DAMAGED = Message("The zip is damaged")
UNPACK_IT_FIRST = Message("Only a zip can be opened here, so this one must be unpacked first")
_TOO_DEEP = Message("Folders lie more than {n} deep in each other", n=DEEPEST_FOLDER)

# zipfile raises any of these when it reads a damaged zip.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError)
OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz")

# The class's folder may also hold the teacher's files: a gradebook, or the marks and the feedback
# that this program wrote earlier. They are recognised by their first or last bytes, and skipped.
SIGNATURE = b"hanoi feedback"  # These are the last bytes of a zip of feedback that we wrote.
_START_OF_OUR_CSV = "file,verdict,diagnosis,".encode("utf-8-sig")
_SEP = r"[,;\t]"  # This is what separates the cells of a CSV file.
# These match lines that begin "Student,ID,", "Last Name,First Name,Username," and "Participant 7,".
_CANVAS_HEADER = rf"(Student|LastName{_SEP}FirstName){_SEP}ID{_SEP}"
_BLACKBOARD_HEADER = rf"Last Name{_SEP}First Name{_SEP}Username{_SEP}"
_MOODLE_ROW = rf"(Participante?|Teilnehmer/in|Участник|参与者|Người tham gia) ?\d+{_SEP}"
_START_OF_A_GRADEBOOK = re.compile(
    rf"^({_CANVAS_HEADER}|{_BLACKBOARD_HEADER}|{_MOODLE_ROW})", re.MULTILINE
)
_GRADEBOOK_HEAD_BYTES = 4096

_CLUTTER_PREFIXES = (".", "~$")  # These begin hidden files, and Microsoft Office's lock files.
_SYSTEM_FILES = {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}
_BUILD_FOLDERS = {"venv", "node_modules", "site-packages", "CMakeFiles", "cmake-build-debug"}

_INDEX_BYTES_PER_FILE = 400  # A zip's index is its list of files, with their names and sizes.
_MOST_INDEX_BYTES = MOST_FILES * _INDEX_BYTES_PER_FILE
# These are two bits in the `flag_bits` of a member of a zip.
_ENCRYPTED_FLAG = 0x1
_UTF_8_FLAG = 0x800
# Windows encodes the names in a zip according to its language. This maps languages to encodings.
_CODE_PAGES = {
    "zh": "gb18030",
    "ru": "cp866",
    "es": "cp850",
    "pt": "cp850",
    "fr": "cp850",
    "de": "cp850",
}

Names = tuple[str, ...]  # A path that is split into its parts, such as ("ann", "hanoi.py").


class Entry(NamedTuple):
    """A file or a folder that has been listed."""

    names: Names
    size: int = 0
    open: Callable[[], IO[bytes]] | None = None  # Only a file can be opened.
    is_a_folder: bool = False
    is_executable: bool = False
    problem: Message | None = None  # If it is set, the student who owns the entry is not marked.


def is_clutter(name: str) -> bool:
    """Return whether a system or a tool has made the file or folder, and not a student."""
    return name.startswith(_CLUTTER_PREFIXES) or name in _SYSTEM_FILES or name in _BUILD_FOLDERS


def is_marker_output(path: Path) -> bool:
    """Return whether an earlier marking wrote the file, as its CSV of marks or zip of feedback."""
    if path.suffix.lower() not in (".csv", ".zip") or not path.is_file():
        return False
    with path.open("rb") as file:
        first_bytes = file.read(len(_START_OF_OUR_CSV))
        file.seek(max(0, path.stat().st_size - len(SIGNATURE)))
        last_bytes = file.read()
    return first_bytes == _START_OF_OUR_CSV or last_bytes == SIGNATURE


def looks_like_a_gradebook(path: Path) -> bool:
    """Return whether the file begins as the gradebook of a known school system does."""
    if path.suffix.lower() != ".csv" or not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_GRADEBOOK_HEAD_BYTES)
    texts = (head.decode(encoding, "replace") for encoding in ("utf-8-sig", "utf-16"))
    return any(_START_OF_A_GRADEBOOK.search(text.replace('"', "")) for text in texts)


def _link_message(name: str) -> Message:
    return Message("“{name}” is a link, and no file of its own", name=printable_path(name))


def _too_deep_entry(folders: Names) -> Entry:
    """Return an entry for the first of these nested folders that lies deeper than the limit."""
    return Entry(folders[: DEEPEST_FOLDER + 1], is_a_folder=True, problem=_TOO_DEEP)


# Folders


def entries_of_folder(folder: Path, parents: Names = ()) -> Iterator[Entry]:
    """Yield everything below the folder, without following links. `parents` begin each path.

    Raises OSError if this folder cannot be read. Anything inside it that cannot be read
    becomes an entry with a `problem`.
    """
    for path in sorted(folder.iterdir()):
        if is_clutter(path.name):
            continue
        names = (*parents, path.name)
        try:
            yield from _entries_at(path, names)
        except OSError as error:
            yield Entry(names, problem=cannot_read(path.name, error))


def _entries_at(path: Path, names: Names) -> Iterator[Entry]:
    """Yield the entry for one path and, if it is a folder, for everything below it."""
    status = path.lstat()
    if stat.S_ISDIR(status.st_mode):
        if len(names) > DEEPEST_FOLDER:
            yield _too_deep_entry(names)
        else:
            yield Entry(names, is_a_folder=True)
            yield from entries_of_folder(path, names)
        return
    is_an_ordinary_file = stat.S_ISREG(status.st_mode)
    if not is_an_ordinary_file:
        yield Entry(names, problem=_link_message(path.name))
        return
    if is_marker_output(path) or looks_like_a_gradebook(path):
        return  # The file is the teacher's, and no student's.
    is_executable = bool(status.st_mode & stat.S_IXUSR)
    yield Entry(names, status.st_size, partial(io.FileIO, path), is_executable=is_executable)


# Zips


class ZipReader(io.BufferedReader):
    """Opens a zip, and refuses one whose list of files would fill the memory.

    zipfile reads that whole list at once, so it is enough to limit the size of one read.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(io.FileIO(path))

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MOST_INDEX_BYTES:
            raise HanoiError(TOO_MANY_FILES)
        return super().read(size)


def entries_of_zip(file: ZipReader) -> list[Entry]:
    """Return everything in the zip. Reading an entry never gives more bytes than its `size`.

    Raises HanoiError, or one of ZIP_ERRORS.
    """
    archive = zipfile.ZipFile(file)
    encoding = _encoding_of_names(archive.infolist())
    entries = [_zip_entry(archive, info, _path_of(info, encoding)) for info in archive.infolist()]
    return [entry for entry in entries if entry.names]  # An empty path stands for the zip itself.


def _zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: str) -> Entry:
    """Return the entry for one member of a zip. Raises HanoiError."""
    names = _split_path(path)
    if any(is_clutter(name) for name in names):
        folders_around_clutter = tuple(takewhile(lambda name: not is_clutter(name), names))
        return _zip_folder_entry(folders_around_clutter)
    is_the_root = not names
    if is_the_root or path.endswith(("/", "\\")):
        return _zip_folder_entry(names)

    *folders, file_name = names
    _check_can_be_unpacked(info, file_name)
    if len(folders) > DEEPEST_FOLDER:
        return _too_deep_entry(names)
    is_executable = bool(_unix_mode(info) & stat.S_IXUSR)
    return Entry(names, info.file_size, partial(archive.open, info), is_executable=is_executable)


def _zip_folder_entry(names: Names) -> Entry:
    if len(names) > DEEPEST_FOLDER:
        return _too_deep_entry(names)
    return Entry(names, is_a_folder=True)


def _split_path(path: str) -> Names:
    """Split a path from any system into names. Raises HanoiError if it leads out of the zip."""
    parts = re.split(r"[/\\]", unicodedata.normalize("NFC", path))
    is_absolute = re.match(r"[/\\]|[A-Za-z]:[/\\]", path)  # It begins like "/" or "C:\".
    if is_absolute or ".." in parts:
        raise HanoiError(Message("The name “{name}” leads out of the zip", name=printable(path)))
    return tuple(printable_name(part) for part in parts if part not in ("", "."))


def _check_can_be_unpacked(info: zipfile.ZipInfo, name: str) -> None:
    """Raise HanoiError if the member is a link, is encrypted or is compressed in a rare way."""
    if stat.S_ISLNK(_unix_mode(info)):
        raise HanoiError(_link_message(name))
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
    paths = [_raw_path(info) for info in infos if not info.flag_bits & _UTF_8_FLAG]
    # chardet guesses the encoding of a sample. ASCII names would mislead it, so they are left out.
    names = [name for path in paths for name in path.split(b"/")]
    sample = b"\n".join(name for name in names if not name.isascii())
    if not sample:
        return "utf-8"

    import chardet  # It is slow to load, and most zips do not need it.

    guess = chardet.detect(sample, include_encodings=_likely_encodings(), no_match_encoding="utf-8")
    return guess["encoding"] or "utf-8"  # It is None if chardet takes the names for binary data.


def _likely_encodings() -> set[str]:
    """Return UTF-8 and the code page of the teacher's language, or else all our code pages."""
    if language() in _CODE_PAGES:
        return {"utf-8", _CODE_PAGES[language()]}
    return {"utf-8", *_CODE_PAGES.values()}


def _path_of(info: zipfile.ZipInfo, encoding: str) -> str:
    """Return the member's path. Bytes that do not decode are kept, so that names stay different."""
    if info.flag_bits & _UTF_8_FLAG:
        return info.orig_filename
    return _raw_path(info).decode(encoding, "surrogateescape")


def _raw_path(info: zipfile.ZipInfo) -> bytes:
    """Return the bytes of a path with no UTF-8 flag, which zipfile has decoded as cp437."""
    return info.orig_filename.encode("cp437")

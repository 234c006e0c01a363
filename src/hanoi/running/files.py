"""Chooses the files that a student's program may need, such as its modules and its input files.

`Workspace` copies these files, and the program runs among the copies.
"""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

_MOST_FILES_BESIDE = 200
_LARGEST_FILE_BESIDE = 1_000_000  # This is in bytes.
_MOST_NAMES_SEARCHED = 20_000
_BYTES_EXAMINED = 1024  # This much of a file is read to tell whether it is text.
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")  # A text in UTF-16 begins with one of these.


class ProgramFiles(NamedTuple):
    """The student's original files that a program may use. It only ever gets copies of them."""

    folder: Path
    paths: Sequence[Path]  # They all lie somewhere below `folder`.


def files_beside(
    program: Path, text: str, folder: Path, is_left_out: Callable[[Path], bool] = lambda _: False
) -> ProgramFiles:
    """Return the files for a program that was handed in as one file, and not as a folder or zip.

    They are the small text files in `folder`, including source files. A subfolder is searched too
    if the program's `text` mentions its name. Hidden files are left out. If there are too many
    files, those that the text mentions are preferred.
    """
    # "my-lib" in the text may name a folder "my-lib", or a folder "my" or "lib".
    words = set(re.findall(r"[\w-]+", text)) | set(re.findall(r"\w+", text))
    found = islice(_files_in(folder, words, is_left_out), _MOST_NAMES_SEARCHED)
    mentioned_first = sorted(found, key=lambda path: (path.stem not in text, path))
    usable = (path for path in mentioned_first if path != program and not is_left_out(path))
    small_texts = filter(_is_small_text, usable)
    return ProgramFiles(folder, list(islice(small_texts, _MOST_FILES_BESIDE)))


def _files_in(
    folder: Path, subfolder_names: set[str], is_left_out: Callable[[Path], bool]
) -> Iterator[Path]:
    for parent, subfolders, names in os.walk(folder):
        subfolders[:] = [  # `os.walk` enters only the subfolders that stay in this list.
            name
            for name in subfolders
            if name in subfolder_names and not is_left_out(Path(parent, name))
        ]
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def _is_small_text(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE_BESIDE:
            with path.open("rb") as file:
                head = file.read(_BYTES_EXAMINED)
            # A zero byte is the sign of a binary file, except in UTF-16.
            return b"\0" not in head or head.startswith(_UTF_16_MARKS)
    return False

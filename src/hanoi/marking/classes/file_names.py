"""Makes file names safe on every operating system, and finds paths that would then collide.

Windows forbids the "?" in "why?.py", so `safe_name` gives "why_.py". That collides with a file
"Why_.py" in the same folder, because Windows and macOS ignore case.
"""

import re
import unicodedata
from collections.abc import Iterable

from hanoi.core.errors import HanoiError
from hanoi.core.message import Message, printable_path
from hanoi.marking.classes.entries import PathParts

_FORBIDDEN_CHARACTER = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
# On Windows, a name such as "con" or "con.py" stands for a device.
_DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def safe_name(name: str) -> str:
    """Avoid what Windows forbids in a name: "why?.py" gives "why_.py", and "con" gives "_con"."""
    if _DEVICE_NAME.match(name):
        name = f"_{name}"
    return _FORBIDDEN_CHARACTER.sub("_", name)


def check_no_paths_collide(paths: Iterable[tuple[PathParts, bool]]) -> None:
    """Raise HanoiError if two paths would be the same on some system, as "a.py" and "A.py" would.

    Each item is a pair (path, is_a_folder). Only a folder may be listed twice, and only with the
    same spelling.
    """
    files: set[PathParts] = set()
    folder_spellings: dict[PathParts, str] = {}
    for path, is_a_folder in paths:
        comparable_path = tuple(map(_comparable, path))
        # For "src/a.py", we check the folder "src" and then the file "src/a.py".
        for depth, name in enumerate(path, 1):
            path_so_far = comparable_path[:depth]
            names_a_folder = is_a_folder or depth < len(path)
            if names_a_folder:
                first_spelling = folder_spellings.setdefault(path_so_far, name)
                collides = path_so_far in files or name != first_spelling
            else:
                collides = path_so_far in files or path_so_far in folder_spellings
                files.add(path_so_far)
            if collides:
                shown = printable_path(name)
                raise HanoiError(Message("Two files or folders have the name “{name}”", name=shown))


def _comparable(name: str) -> str:
    """Return the safe name without the differences that Windows or macOS ignores, such as case."""
    name_on_windows = safe_name(name).rstrip(". ")  # Windows saves "a.py." as "a.py".
    return unicodedata.normalize("NFC", name_on_windows).lower()

"""Shortens the paths in a text, so that feedback does not reveal the teacher's folders.

"No such file: /home/ann/week3/disks.txt" becomes "No such file: …/disks.txt".
"""

import re
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir

# This matches the "/home/ann/" of "/home/ann/hanoi.py", or the "C:\Users\Ann\" of a Windows path.
_FOLDERS_OF_A_PATH = re.compile(
    r"""(?: \b[A-Za-z]: | (?<![\w/\\…]) )  # It begins with a drive, or not inside another word.
        (?: [/\\]+ \w [^\s/\\'"]* ){2,}    # It has at least two folders.
        [/\\]+""",
    re.VERBOSE,
)
# This matches the "/a/Year 9" of "/a/Year 9/hanoi.py", but only the "/a" of "/a/x.txt is in b/c".
_SUBFOLDERS = r"""(?: [/\\]+ (?: [^\s/\\'"]+ | [\w\ ,()-]*[\w)] ) (?=[/\\]) )*"""


def shorten_paths(text: str) -> str:
    # `_FOLDERS_OF_A_PATH` cannot match a folder with a space in its name, such as "/home/Ann Lee".
    # So we first look for the exact names of the home folder and the like, with their subfolders.
    for folder in _folders_of_this_computer():
        is_the_root = not Path(folder).name  # Replacing "/" would spoil every slash in the text.
        if not is_the_root:
            # Python doubles each backslash of a path in an error message.
            exact_name = r"[/\\]{1,2}".join(map(re.escape, re.split(r"[/\\]+", folder)))
            text = re.sub(rf"{exact_name} (?!\w) {_SUBFOLDERS}", "…", text, flags=re.VERBOSE)
    return _FOLDERS_OF_A_PATH.sub("…/", text)


def _folders_of_this_computer() -> list[str]:
    folders = []
    with suppress(OSError):  # A computer whose disks are full has no temporary folder.
        folders += [str(Path(gettempdir()).resolve()), gettempdir()]
    return [*folders, sys.prefix, sys.base_prefix, str(Path.cwd()), str(Path.home())]

"""Fills in the command that a teacher has given with `--command`, for one run of one program.

The command runs in a copy of the student's folder, so that is where its relative paths lead:

    A word         becomes
    {n}            the number of disks
    {file}         the whole path of the student's program
    run.sh         its whole path, if it is in the teacher's folder. It would not be found otherwise
    anything else  itself
"""

import os
import re
from collections.abc import Sequence
from pathlib import Path

# This matches "{file}" and "./{file}". The path that replaces them is absolute, so "./" must go.
_FILE_PLACEHOLDER = re.compile(r"(?:(?<!\.)\./)?\{file\}")


def filled_in(words: Sequence[str], program: Path, size: int) -> list[str]:
    # Some words mean something of the student's, even if the teacher's folder has the same name.
    students_paths = [Path()]  # This is the "." of `go run .`.
    if not any("{file}" in word for word in words):
        students_paths.append(Path(program.name))  # This is the "main.js" of `node main.js`.

    result = []
    for word in words:
        if _names_a_file_of_the_teacher(word) and Path(word) not in students_paths:
            result.append(str(Path(word).absolute()))
        else:
            with_size = word.replace("{n}", str(size))
            result.append(_FILE_PLACEHOLDER.sub(lambda _: str(program), with_size))
    return result


def _names_a_file_of_the_teacher(word: str) -> bool:
    # A bare word such as "node" is a command, even if the teacher has a folder of that name.
    looks_like_a_path = "." in word or os.sep in word
    return looks_like_a_path and "{" not in word and os.path.lexists(word)

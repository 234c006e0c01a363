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
    has_placeholder = any("{file}" in word for word in words)
    result = []
    for word in words:
        # A command without {file} names the student's program itself, as `node main.js` does. The
        # teacher's own main.js must not be run instead, even if this student has no such file.
        names_the_program = not has_placeholder and Path(word).suffix == program.suffix
        if _names_a_file_of_the_teacher(word) and not names_the_program:
            result.append(str(Path(word).absolute()))
        else:
            with_size = word.replace("{n}", str(size))
            result.append(_FILE_PLACEHOLDER.sub(lambda _: str(program), with_size))
    return result


def _names_a_file_of_the_teacher(word: str) -> bool:
    if Path(word) == Path():  # The "." of `go run .` is the student's folder.
        return False
    # A bare word such as "node" is a command, even if the teacher has a folder of that name.
    looks_like_a_path = "." in word or os.sep in word
    return looks_like_a_path and "{" not in word and os.path.lexists(word)

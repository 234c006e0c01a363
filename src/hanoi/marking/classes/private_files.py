"""Keeps a student's program from reading their classmates' work or marks.

With `hanoi mark ann.py bob.py`, Ann's program may use the files in its folder, such as a helper
"tower.py". But it must not be given "bob.py", a gradebook, or the marks from an earlier run.
"""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from hanoi.core.errors import HanoiError
from hanoi.marking.classes.teachers_files import is_marker_output, looks_like_a_gradebook
from hanoi.running.files import ProgramFiles, files_beside
from hanoi.running.languages import open_source_file
from hanoi.running.languages.source_file import normalised


class PrivateFiles:
    """Holds the paths that no program may read, such as those of all the files being marked."""

    def __init__(self, paths: Iterable[str]) -> None:
        self._real_paths = {os.path.realpath(path) for path in paths}

    def add(self, path: Path) -> None:
        self._real_paths.add(os.path.realpath(path))

    def public_files_beside(self, program: Path, command: Sequence[str]) -> ProgramFiles:
        """Return the files that the program may use.

        `command` has the words of the teacher's own command for running a program, if there is one.
        It is given as in `hanoi mark --command "node {file}"`.
        """
        program = normalised(program)
        with suppress(HanoiError):
            if program.is_file():
                source = open_source_file(program, command)
                return files_beside(program, source.text, source.project_folder, self._is_private)
        # A program that we cannot read gets no files.
        return ProgramFiles(program.parent, paths=[])

    def _is_private(self, path: Path) -> bool:
        try:
            is_listed = os.path.realpath(path) in self._real_paths
            return is_listed or is_marker_output(path) or looks_like_a_gradebook(path)
        except OSError:
            return True  # A file that cannot be checked might be private.

"""The files that a command is given."""

import glob
import os
from collections.abc import Iterable


def expanded(names: Iterable[str]) -> list[str]:
    """The names with `*` and `?` filled in, as the shells of Windows leave that to the program.

    A name that is a file's own, or that matches none, stays as it is.
    """
    return [match for name in names for match in _matches(name) or [name]]


def _matches(name: str) -> list[str]:
    if os.path.lexists(name):
        return []
    return sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207  (it takes whole paths)

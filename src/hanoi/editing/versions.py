"""Deals with unfinished work that has several versions, such as code from two windows.

`DraftVersion` is one version as it is stored. `text_with_history` takes the code of several, and
lets Undo lead from the newest to the older ones, so that none of them is lost.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanoi.editing.text import Text


class DraftVersion(NamedTuple):
    """Holds one version of the unfinished work in a level or a program."""

    item: str  # This says what the work is for: a level's id, or a name for the program.
    stamp: str  # This is the version's random id.
    time: float  # This is when it was saved, in seconds since 1970.
    ancestors: list[str]  # These are the stamps of the versions that were edited into this one.
    body: Any  # This is the work itself, as JSON data.


def text_with_history(earlier: Sequence[str], newest: str) -> Text:
    """Return a text that shows `newest`. Undo leads back through `earlier`, from last to first."""
    versions = [version for version in earlier if version] + [newest]
    # A text that occurs several times is kept only in its last place.
    oldest, *later = [
        version for index, version in enumerate(versions) if version not in versions[index + 1 :]
    ]
    text = Text(oldest)
    for version in later:
        text.replace_all(version)  # Each of these is one edit that Undo can take back.
    return text

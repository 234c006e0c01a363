"""Describes the stored versions of some work, and opens several so that none is lost."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hanoi.editing.text import Text
from hanoi.language.catalogue import tr


class DraftVersion(NamedTuple):
    """Holds one version of the unfinished work in a level or a program."""

    item: str  # This is the level's id, or it names the program.
    stamp: str  # This is the version's random id.
    time: float  # This is when it was saved, in seconds since 1970.
    ancestors: list[str]  # These are the stamps of the versions that were edited into this one.
    body: Any  # This is the work itself, as JSON data.


def text_with_history(earlier: Sequence[str], newest: str) -> Text:
    """Return a text that shows `newest`. Undo leads back through `earlier`, from last to first."""
    newest_first = [newest, *filter(None, reversed(earlier))]
    oldest, *later = reversed(dict.fromkeys(newest_first))  # This drops repeats.
    text = Text(oldest)
    for version in later:
        text.replace_all(version)
    return text


def merged(versions: Sequence[str], comment: str = "#") -> str:
    """Return the last of `versions`, followed by each different version as a comment.

    `comment` is what starts a comment line in the program's language.
    """
    distinct_versions = list(dict.fromkeys(reversed(versions)))
    newest, *others = distinct_versions
    blocks = [newest]
    for other in others:
        lines = [tr("Another window left this version:"), *other.split("\n")]
        blocks.append("\n".join(f"{comment} {line}" for line in lines))
    return "\n\n".join(blocks)

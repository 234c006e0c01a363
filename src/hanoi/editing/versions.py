"""Merges the versions of one program that several windows have saved, so that none is lost."""

from collections.abc import Sequence

from hanoi.language.catalogue import tr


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

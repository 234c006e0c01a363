"""Keeps two windows' versions of one program, where both can be seen."""

from collections.abc import Sequence

from hanoi.language.catalogue import tr


def merged(versions: Sequence[str], comment: str = "#") -> str:
    """Return the last version, with each different one after it as a comment."""
    newest, *others = dict.fromkeys(reversed(versions))
    title = tr("Another window left this version:")
    blocks = (
        "\n".join(f"{comment} {line}" for line in [title, *other.split("\n")]) for other in others
    )
    return "\n\n".join([newest, *blocks])

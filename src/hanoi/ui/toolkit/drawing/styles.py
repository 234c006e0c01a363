"""Defines the text styles that the screens use, and the ways to align a line of text."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

# An alignment is the fraction of the spare width that goes to the left of the text.
LEFT = 0.0
CENTRE = 0.5
RIGHT = 1.0


class Face(StrEnum):
    """A typeface."""

    REGULAR = "Regular"
    SEMIBOLD = "Semibold"
    BOLD = "Bold"
    MONO = "Mono"


class TextStyle(NamedTuple):
    size: float  # The size is in layout units, which the canvas scales to pixels.
    face: Face = Face.REGULAR

    def sized(self, size: float) -> TextStyle:
        """Return the same style at another size."""
        return self._replace(size=size)


CAPTION = TextStyle(14)
TAG = TextStyle(14, Face.SEMIBOLD)
BODY = TextStyle(16)
LABEL = TextStyle(16, Face.SEMIBOLD)
LEAD = TextStyle(18)
HEADLINE = TextStyle(18, Face.SEMIBOLD)
HEADING = TextStyle(22, Face.BOLD)
TITLE = TextStyle(30, Face.BOLD)
FIGURE = TextStyle(40, Face.BOLD)
CODE = TextStyle(18, Face.MONO)

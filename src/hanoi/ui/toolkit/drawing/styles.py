"""The named text styles, and how a line is aligned."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

# The share of the spare width that lies to the left of the text.
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Face(StrEnum):
    REGULAR = "Regular"
    SEMIBOLD = "Semibold"
    BOLD = "Bold"
    MONO = "Mono"


class TextStyle(NamedTuple):
    size: float  # In layout units.
    face: Face = Face.REGULAR

    def sized(self, size: float) -> TextStyle:
        """For text whose size follows the thing that it is written on."""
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

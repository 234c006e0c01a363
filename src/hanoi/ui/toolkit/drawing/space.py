"""Defines the standard gaps, and the sizes that widgets share.

All are in layout units, which the canvas scales to pixels.
"""

# Gaps and margins use one of these five sizes.
TINY = 4
SMALL = 8
MEDIUM = 12
LARGE = 16
HUGE = 24

HAIRLINE = 1.4
ICON = 20
CONTROL_HEIGHT = 42
CONTROL_RADIUS = 11
INNER_RADIUS = 8  # A row or a cell inside a control has corners of this radius.

"""The one scale for gaps and margins, and the sizes that widgets share. All in layout units."""

TINY = 4
SMALL = 8
MEDIUM = 12
LARGE = 16
HUGE = 24

HAIRLINE = 1.4
ICON = 20
CONTROL_HEIGHT = 42
CONTROL_RADIUS = 11
INNER_RADIUS = 8  # Of a row or a cell within a control.

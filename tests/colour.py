"""These helpers compute WCAG contrast, and simulate colour blindness (Machado et al., 2009)."""

from itertools import combinations
from math import dist

from pygame import Color

VISIONS = {
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protan": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deutan": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritan": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# Linear sRGB to XYZ, each row divided by the white point's.
XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))


def linear(colour):
    shares = [value / 255 for value in Color(colour)[:3]]
    return [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]


def times(matrix, vector):
    return [min(1, max(0, sum(a * b for a, b in zip(r, vector, strict=True)))) for r in matrix]


def contrast(one, other):
    dark, light = sorted(times(XYZ, linear(colour))[1] for colour in (one, other))
    return (light + 0.05) / (dark + 0.05)


def lab(colour, vision):
    xyz = times(XYZ, times(VISIONS[vision], linear(colour)))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def closest_pair(colours, vision):
    """The least CIE76 difference between two of the colours. About 2 is just noticeable."""
    return min(dist(*pair) for pair in combinations([lab(c, vision) for c in colours], 2))
